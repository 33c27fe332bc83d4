"""The change job: align a block's two dates, and outline what one shows and the other does not.

The two directions are one function with its arguments swapped, so swapping the dates swaps built and
demolished exactly.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
import rasterio
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.features import shapes

from wastescope.core.grid import Extent
from wastescope.core.jobs import ChangeJob, Kind, Shape
from wastescope.core.masks import (
    CELL_PX,
    CONTEXT_PX,
    MAX_SHIFT_PX,
    NODATA,
    PATCH_PX,
    WITNESS_PX,
    in_steps,
    is_building,
    read_grey,
    read_probability,
    witness_extent,
)
from wastescope.core.store import Store
from wastescope.core.values import Value
from wastescope.segment.alignment import FIRM_OVERLAP_PX, NEAR_PX, find_shift
from wastescope.segment.matching import Shifts

# Chosen on training tiles (docs/method.md).
MIN_PRESENT_PCT = 75
MAX_ABSENT_PCT = 15
_PART_CORE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (9, 9))
"""A changed part must hold this disc, which the rims left by lean and misplacement do not."""
SPARE_PX = CONTEXT_PX + MAX_SHIFT_PX


class Evidence(NamedTuple):
    """Sums over an object's pixels, so that the evidence of its fragments adds up."""

    pixels: int
    present_pct: int
    absent_pct: int

    @property
    def shows_change(self) -> bool:
        return (
            self.present_pct >= MIN_PRESENT_PCT * self.pixels
            and self.absent_pct <= MAX_ABSENT_PCT * self.pixels
        )


class Fragment(Value):
    """As much of an object as lies in one block."""

    kind: Kind
    whole: bool
    """A building, as against the part of one that the other date lacks."""
    outline: Shape
    """In grid columns and rows."""
    cut: bool
    """It reaches the block's border, so it may go on in the next."""
    evidence: Evidence


class Shift(NamedTuple):
    """The later date lies this many pixels south and east of the earlier, in the cell at (row, col)."""

    row: int
    col: int
    south_px: int
    east_px: int
    measured: bool = True
    """In the cell's own pictures or buildings."""
    residual_px: float | None = None
    """Between the shifts that the two give."""


class Comparison(Value):
    shifts: tuple[Shift, ...]
    """For each cell that holds a building."""
    fragments: tuple[Fragment, ...]
    built_up_cells: int
    """Those with enough buildings on both dates to show how well the dates agree."""
    misplaced_cells: int
    unaligned: tuple[Extent, ...]
    """Cells of raw imagery whose shift could not be found."""


def change(job: ChangeJob, store: Store) -> None:
    def make(_: object) -> Comparison:
        outer = job.extent.padded(SPARE_PX)
        before, after = (read_probability(store, masks, outer) for masks in (job.before, job.after))
        with rasterio.Env():  # or each outline would set GDAL up afresh
            return _compare(before, after, _picture_shifts(job, store), job)

    store.once("comparisons", job.key, Comparison, make)


def _picture_shifts(job: ChangeJob, store: Store) -> Shifts:
    """From the job's witnesses alone: what lies beyond them is there or not by the block size."""
    extent = witness_extent(job.extent, bool(job.raw))
    heard = np.zeros(in_steps(extent).shape, np.uint8)
    for cell in job.witnesses:
        heard[in_steps(cell.overlap(extent)).within(in_steps(extent))] = 1
    before, after = (read_grey(store, masks, extent) * heard for masks in (job.before, job.after))
    return Shifts(before, after, extent)


def _compare(
    before: NDArray[np.uint8], after: NDArray[np.uint8], pictures: Shifts, job: ChangeJob
) -> Comparison:
    """Both percent arrays cover the job's extent with `SPARE_PX` to spare."""
    extent, outer, raw = job.extent, job.extent.padded(SPARE_PX), set(job.raw)
    shifts, in_place, unaligned = [], [], []
    for cell in job.cells:
        near = cell.padded(CONTEXT_PX)
        if cell not in raw and not any(is_building(p[near.within(outer)]).any() for p in (before, after)):
            continue
        basis, rough = pictures.of(cell, WITNESS_PX // PATCH_PX if cell in raw else 1)
        if basis == "none" and cell in raw:
            unaligned.append(cell)
            continue
        # Each date goes half way, so that neither is the one that stays.
        rows, cols = (round(length / 2) for length in rough)
        first = is_building(before[near.moved(-rows, -cols).within(outer)])
        second = is_building(after[near.moved(rows, cols).within(outer)])
        fine = find_shift(first, second)
        shift = (2 * rows + fine[0], 2 * cols + fine[1]) if fine else (round(rough[0]), round(rough[1]))
        residual_px = math.dist(shift, rough) if fine and basis != "none" else None
        shifts.append(Shift(cell.row, cell.col, *shift, bool(fine) or basis == "measured", residual_px))
        smaller, larger = sorted(int(np.count_nonzero(mask)) for mask in (first, second))
        if smaller >= max(FIRM_OVERLAP_PX, larger // 2):
            in_place.append(fine is not None and max(map(abs, fine)) <= NEAR_PX)
    back = [shift._replace(south_px=-shift.south_px, east_px=-shift.east_px) for shift in shifts]
    fragments = (
        *_only_in(before, after, extent, shifts, "demolished"),
        *_only_in(after, before, extent, back, "built"),
    )
    return Comparison(
        shifts=tuple(shifts),
        fragments=fragments,
        built_up_cells=len(in_place),
        misplaced_cells=in_place.count(False),
        unaligned=tuple(unaligned),
    )


def _only_in(
    own: NDArray[np.uint8], other: NDArray[np.uint8], extent: Extent, shifts: list[Shift], kind: Kind
) -> Iterator[Fragment]:
    outer = extent.padded(SPARE_PX)
    buildings, parts, facing = (np.zeros(extent.shape, np.uint8) for _ in range(3))
    for row, col, south_px, east_px, *_ in shifts:
        cell = Extent(row, col, CELL_PX, CELL_PX)
        near = cell.padded(len(_PART_CORE))
        aligned = other[near.moved(south_px, east_px).within(outer)]
        standing = is_building(own[near.within(outer)]) & (aligned != NODATA)
        lacking = (standing & (aligned < MAX_ABSENT_PCT)).view(np.uint8)
        here, inner = cell.within(extent), cell.within(near)
        buildings[here], facing[here] = standing[inner], aligned[inner]
        parts[here] = cv2.morphologyEx(lacking, cv2.MORPH_OPEN, _PART_CORE)[inner]

    for whole, found in ((True, buildings), (False, parts)):
        for box, body, evidence in _objects(found, own[extent.within(outer)], facing):
            cut = box.padded(1).overlap(Extent(0, 0, *extent.shape)) != box.padded(1)
            place = Affine.translation(extent.col + box.col, extent.row + box.row)
            outline, _ = next(shapes(body.view(np.uint8), mask=body, transform=place))
            yield Fragment(
                kind=kind, whole=whole, outline=shapely.geometry.shape(outline), cut=cut, evidence=evidence
            )


def _objects(
    found: NDArray[np.uint8], own: NDArray[np.uint8], facing: NDArray[np.uint8]
) -> Iterator[tuple[Extent, NDArray[np.bool_], Evidence]]:
    """Objects that show change, and all that the border cuts: those are judged once they are joined."""
    if not len(spots := np.flatnonzero(found.view(bool))):
        return
    # OpenCV's own statistics visit every pixel, and most are background.
    count, labelled = cv2.connectedComponents(found, connectivity=4)
    labels = np.asarray(labelled, np.int32)
    rows, cols = np.divmod(spots, found.shape[1])
    numbers = labels.ravel()[spots]
    sums = [
        np.bincount(numbers, weights, count) for weights in (None, own[rows, cols], facing.ravel()[spots])
    ]
    first, last = np.full((2, count), max(found.shape)), np.zeros((2, count), int)
    for axis, positions in enumerate((rows, cols)):
        np.minimum.at(first[axis], numbers, positions)
        np.maximum.at(last[axis], numbers, positions + 1)

    on_border = set(np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]]).tolist())
    for number, row in enumerate(np.vstack([*sums, first, last]).astype(int).T.tolist()[1:], 1):
        if (evidence := Evidence(*row[:3])).shows_change or number in on_border:
            box = Extent.between(*row[3:])
            yield box, labels[box.row : box.bottom, box.col : box.right] == number, evidence
