"""The sampling frame: all observed ground in the zones, each place in exactly one stratum.

In and round mapped change the units are pixels, judged as points. The rest is cut into patches, which
screen for missed change far faster than points could.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.changes import Change, Changes
from wastescope.core.grid import Extent, Grid, polygonal
from wastescope.core.masks import NODATA, is_building, read_probability
from wastescope.core.observations import Pair
from wastescope.core.outlines import Kind, painted
from wastescope.core.store import Store
from wastescope.estimate.areas import THREADS

PATCH_M = 96
STEP_PX = 4
"""Patches keep at least this far from mapped change, on a lattice of this step."""
SHEET = 16
SURE = 0.9
_REACH = np.ones((13, 13), np.uint8)


class Points(NamedTuple):
    """A stratum of pixels, with a guess at its shares of change. A bad guess only widens the interval."""

    name: str
    demolished: float
    built: float
    mapped: Kind | None = None


POINTS = (
    Points("demolished, sure", 0.93, 0.005, "demolished"),
    Points("demolished, doubtful", 0.65, 0.005, "demolished"),
    Points("built, sure", 0.005, 0.9, "built"),
    Points("built, doubtful", 0.005, 0.6, "built"),
    Points("rim of demolished", 0.2, 0.002),
    Points("rim of built", 0.002, 0.2),
    Points("near change", 0.03, 0.01),
)
NEAR, PATCH = len(POINTS), len(POINTS) + 1
"""Pixels are coded by their stratum, counting from 1."""


class Square(NamedTuple):
    """One of a fixed lattice. It holds at most one patch."""

    extent: Extent
    pixel_m2: float
    counts: NDArray[np.intp]
    """Of its pixels, by code."""
    suspicion_m2: float
    """A guess at the change that its patch hides."""
    packed: bytes
    """Its codes, or nothing if it is all one patch."""


class _Clues(NamedTuple):
    """By square."""

    doubts_m2: Mapping[Extent, float]
    near_change: set[Extent]


def unpacked(extent: Extent, packed: bytes) -> NDArray[np.uint8]:
    return np.frombuffer(zlib.decompress(packed), np.uint8).reshape(extent.shape)


def lay_frame(
    district: BaseGeometry, pair: Pair, merged: Changes, changes: Sequence[Change], grid: Grid, store: Store
) -> list[Square]:
    """The squares that hold observed ground. All is placed as the earlier date shows it."""
    side_px = max(int(PATCH_M / grid.resolution_m) // STEP_PX, 1) * STEP_PX
    ground = polygonal(shapely.intersection(district, pair.covered.buffer(2 * grid.resolution_m)))
    outlines = shapely.STRtree([c.on_earlier(grid) for c in changes])
    lost = shapely.STRtree([grid.box(cell) for cell in merged.unaligned])
    doubts: dict[Extent, float] = defaultdict(float)
    for row, col, likely_m2 in merged.doubts:
        doubts[Extent(row, col, 1, 1).snapped(side_px)] += likely_m2
    clues = _Clues(
        doubts, {s for o in outlines.geometries for s in grid.extent(o).padded(side_px).squares(side_px)}
    )

    def squares(sheet: Extent) -> list[Square]:
        wide = sheet.padded(2 * STEP_PX)
        box = grid.box(wide)
        if (part := polygonal(shapely.intersection(ground, box))).is_empty:
            return []
        before, after = (read_probability(store, seen.masks, wide) for seen in (pair.before, pair.after))
        near = np.sort(outlines.query(box))
        codes = _codes([changes[i] for i in near], outlines.geometries[near], before, after, grid, wide)
        codes *= painted([part], grid, wide) & ~painted(lost.geometries[lost.query(box)], grid, wide)
        codes[(before == NODATA) | (after == NODATA)] = 0
        inner = sheet.within(wide)
        return list(_cut(codes[inner], before[inner], after[inner], sheet, side_px, clues, grid))

    sheets = sorted({sheet for block in pair.blocks for sheet in block.squares(SHEET * side_px)})
    with ThreadPoolExecutor(THREADS) as pool:
        return [square for found in pool.map(squares, sheets) for square in found]


def _codes(
    changes: Sequence[Change],
    outlines: NDArray[np.object_],
    before: NDArray[np.uint8],
    after: NDArray[np.uint8],
    grid: Grid,
    extent: Extent,
) -> NDArray[np.uint8]:
    codes = np.full(extent.shape, PATCH, np.uint8)
    if not changes:
        return codes
    layers = [
        painted(
            [
                (o, 1 if (c.confidence or 1) >= SURE else 2)
                for c, o in zip(changes, outlines, strict=True)
                if c.kind == kind
            ],
            grid,
            extent,
        )
        for kind in ("demolished", "built")
    ]
    either = cv2.dilate(layers[0] | layers[1], np.ones((STEP_PX, STEP_PX), np.uint8), anchor=(0, 0))
    near = cv2.dilate(np.ascontiguousarray(either[::STEP_PX, ::STEP_PX]), np.ones((3, 3), np.uint8))
    codes[near.repeat(STEP_PX, 0).repeat(STEP_PX, 1) > 0] = NEAR
    for number in (1, 0):
        codes[cv2.dilate(layers[number], np.ones((5, 5), np.uint8)) > 0] = 5 + number
    for number, percent in ((1, after), (0, before)):
        codes[layers[number] > 0] = 2 + 2 * number
        codes[(layers[number] == 1) & (percent >= 100 * SURE)] = 1 + 2 * number
    return codes


def _cut(
    codes: NDArray[np.uint8],
    before: NDArray[np.uint8],
    after: NDArray[np.uint8],
    sheet: Extent,
    side_px: int,
    clues: _Clues,
    grid: Grid,
) -> Iterator[Square]:
    pixel_m2 = float(grid.ground_area_m2(grid.box(sheet))[0]) / sheet.pixels
    dates = [cv2.threshold(percent, 100, 0, cv2.THRESH_TOZERO_INV)[1] for percent in (before, after)]
    # Any sign of a building that the other date has nowhere near.
    hints = (
        np.maximum(*(cv2.subtract(own, cv2.dilate(other, _REACH)) for own, other in (dates, dates[::-1]))) > 2
    )
    buildings = is_building(before) | is_building(after)
    for square in sheet.squares(side_px):
        index = square.within(sheet)
        if not (own := codes[index].copy()).any():
            continue
        counts = np.zeros(PATCH + 1, np.intp)
        counts[PATCH] = square.pixels
        if not (whole := bool((own == PATCH).all())):
            # A patch is in one piece. What mapped change or nodata cuts off from it is left to points.
            _, pieces = cv2.connectedComponents((own == PATCH).view(np.uint8), connectivity=4)
            numbers = np.asarray(pieces, np.int32)
            own[(own == PATCH) & (numbers != np.bincount(numbers.ravel(), minlength=2)[1:].argmax() + 1)] = (
                NEAR
            )
            counts = np.bincount(own.ravel(), minlength=PATCH + 1)
        patch = own == PATCH
        # Fitted on training tiles, and then evened out, since other models miss other things.
        suspect_px = (
            (0.07 if square in clues.near_change else 0.008) * np.count_nonzero(hints[index] & patch)
            + 0.001 * np.count_nonzero(buildings[index] & patch)
            + 0.01 * counts[1:5].sum()
            + 0.00015 * counts[PATCH]
        )
        suspicion_m2 = float(suspect_px * pixel_m2 + clues.doubts_m2.get(square, 0))
        yield Square(
            square, pixel_m2, counts, suspicion_m2, b"" if whole else zlib.compress(own.tobytes(), 1)
        )
