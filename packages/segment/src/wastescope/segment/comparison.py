"""The change job: align a block's two dates, and outline what one shows and the other does not.

The two directions are one function with its arguments swapped, so swapping the dates swaps built and
demolished exactly.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.features import shapes

from wastescope.core.grid import Extent
from wastescope.core.jobs import ChangeJob, Kind, Shape
from wastescope.core.masks import CELL_PX, CONTEXT_PX, NODATA, is_building, read_probability
from wastescope.core.store import Store
from wastescope.core.values import Value
from wastescope.segment.alignment import find_shift

# Chosen on the Santa Rosa training tiles (docs/method.md).
MIN_PRESENT_PCT = 70
MAX_ABSENT_PCT = 25
_PART_CORE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (9, 9))
"""A changed part must hold this disc, which the rims left by lean and misplacement do not."""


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


class Comparison(Value):
    shifts: tuple[Shift, ...]
    """For each cell that holds a building."""
    fragments: tuple[Fragment, ...]


def change(job: ChangeJob, store: Store) -> None:
    def make(_: object) -> Comparison:
        extent = job.extent.snapped(CELL_PX)
        before, after = (
            read_probability(store, m, extent.padded(CONTEXT_PX)) for m in (job.before, job.after)
        )
        return compare(before, after, extent)

    store.once("comparisons", job.key, Comparison, make)


def compare(before: NDArray[np.uint8], after: NDArray[np.uint8], extent: Extent) -> Comparison:
    """`extent` is whole cells, and both percent arrays cover it with `CONTEXT_PX` to spare."""
    shifts = []
    for cell in extent.squares(CELL_PX):
        index = cell.padded(CONTEXT_PX).within(extent.padded(CONTEXT_PX))
        first, second = is_building(before[index]), is_building(after[index])
        if first.any() or second.any():
            shifts.append(Shift(cell.row, cell.col, *find_shift(first, second)))
    back = [shift._replace(south_px=-shift.south_px, east_px=-shift.east_px) for shift in shifts]
    fragments = (
        *_only_in(before, after, extent, shifts, "demolished"),
        *_only_in(after, before, extent, back, "built"),
    )
    return Comparison(shifts=tuple(shifts), fragments=fragments)


def _only_in(
    own: NDArray[np.uint8], other: NDArray[np.uint8], extent: Extent, shifts: list[Shift], kind: Kind
) -> Iterator[Fragment]:
    outer = extent.padded(CONTEXT_PX)
    buildings, parts, facing = (np.zeros(extent.shape, np.uint8) for _ in range(3))
    for row, col, south_px, east_px in shifts:
        cell = Extent(row, col, CELL_PX, CELL_PX)
        near = cell.padded(len(_PART_CORE))
        aligned = other[near.moved(south_px, east_px).within(outer)]
        seen = (other[near.within(outer)] != NODATA) & (aligned != NODATA)
        standing = is_building(own[near.within(outer)]) & seen
        lacking = (standing & (aligned < MAX_ABSENT_PCT)).view(np.uint8)
        here, inner = cell.within(extent), cell.within(near)
        buildings[here], facing[here] = standing[inner], aligned[inner]
        parts[here] = cv2.morphologyEx(lacking, cv2.MORPH_OPEN, _PART_CORE)[inner]

    for whole, found in ((True, buildings), (False, parts)):
        for outline, cut, evidence in _objects(found, own[extent.within(outer)], facing, extent):
            yield Fragment(kind=kind, whole=whole, outline=outline, cut=cut, evidence=evidence)


def _objects(
    found: NDArray[np.uint8], own: NDArray[np.uint8], facing: NDArray[np.uint8], extent: Extent
) -> Iterator[tuple[Shape, bool, Evidence]]:
    """Objects that show change, and all that the border cuts: those are judged once they are joined."""
    if not found.any():
        return
    count, labelled, boxes, _ = cv2.connectedComponentsWithStats(found, connectivity=4)
    labels, inside = np.asarray(labelled), found.view(bool)
    numbers = labels[inside]
    present, absent = (np.bincount(numbers, percent[inside], count).tolist() for percent in (own, facing))
    for number, (left, top, width, height, pixels) in enumerate(boxes.tolist()[1:], 1):
        evidence = Evidence(pixels, int(present[number]), int(absent[number]))
        cut = not (left and top and left + width < extent.width and top + height < extent.height)
        if cut or evidence.shows_change:
            body = labels[top : top + height, left : left + width] == number
            place = Affine.translation(extent.col + left, extent.row + top)
            outline, _ = next(shapes(body.view(np.uint8), mask=body, transform=place))
            yield shapely.geometry.shape(outline), cut, evidence
