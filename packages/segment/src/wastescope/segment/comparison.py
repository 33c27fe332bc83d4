"""The change job: align a block's two dates, and outline what one shows and the other does not.

The two directions are one function with its arguments swapped, so swapping the dates swaps built and
demolished exactly.
"""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from wastescope.core.grid import Extent
from wastescope.core.jobs import ChangeJob
from wastescope.core.masks import (
    CONTEXT_PX,
    DESCRIPTOR_FILE,
    GREY_FILE,
    MAX_SHIFT_PX,
    PATCH_PX,
    WITNESS_PX,
    in_steps,
    is_building,
    read_coarse,
    read_probability,
    witness_extent,
)
from wastescope.core.store import Store
from wastescope.core.values import Value
from wastescope.segment.alignment import FIRM_OVERLAP_PX, NEAR_PX, find_shift
from wastescope.segment.fragments import SPARE_PX, Fragment, only_in
from wastescope.segment.graph import PairRunner
from wastescope.segment.matching import Shifts
from wastescope.segment.runtime import load_pair_head
from wastescope.segment.windows import Survey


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
        outer, head = job.extent.padded(SPARE_PX), load_pair_head(job.model)
        before, after = (
            Survey(
                read_probability(store, masks, outer),
                read_coarse(store, masks, outer, DESCRIPTOR_FILE) if head else None,
            )
            for masks in (job.before, job.after)
        )
        return compare(before, after, _picture_shifts(job, store), head, job.extent, job.cells, set(job.raw))

    store.once("comparisons", job.key, Comparison, make)


def _picture_shifts(job: ChangeJob, store: Store) -> Shifts:
    """From the job's witnesses alone: what lies beyond them is there or not by the block size."""
    extent = witness_extent(job.extent, bool(job.raw))
    heard = np.zeros(in_steps(extent).shape, np.uint8)
    for cell in job.witnesses:
        heard[in_steps(cell.overlap(extent)).within(in_steps(extent))] = 1
    before, after = (
        read_coarse(store, masks, extent, GREY_FILE)[0] * heard for masks in (job.before, job.after)
    )
    return Shifts(before, after, extent)


def compare(
    earlier: Survey,
    later: Survey,
    pictures: Shifts,
    head: PairRunner | None,
    extent: Extent,
    cells: Sequence[Extent],
    raw: Collection[Extent] = (),
) -> Comparison:
    """Both surveys cover `extent` with `SPARE_PX` to spare."""
    before, after, outer = earlier.percent, later.percent, extent.padded(SPARE_PX)
    shifts, in_place, unaligned = [], [], []
    for cell in cells:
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
        shift = (
            max(-MAX_SHIFT_PX, min(shift[0], MAX_SHIFT_PX)),
            max(-MAX_SHIFT_PX, min(shift[1], MAX_SHIFT_PX)),
        )
        residual_px = math.dist(shift, rough) if fine and basis != "none" else None
        shifts.append(Shift(cell.row, cell.col, *shift, bool(fine) or basis == "measured", residual_px))
        smaller, larger = sorted(int(np.count_nonzero(mask)) for mask in (first, second))
        if smaller >= max(FIRM_OVERLAP_PX, larger // 2):
            in_place.append(fine is not None and max(map(abs, fine)) <= NEAR_PX)
    fragments = (
        *only_in(earlier, later, extent, [s[:4] for s in shifts], "demolished", head),
        *only_in(
            later, earlier, extent, [(s.row, s.col, -s.south_px, -s.east_px) for s in shifts], "built", head
        ),
    )
    return Comparison(
        shifts=tuple(shifts),
        fragments=fragments,
        built_up_cells=len(in_place),
        misplaced_cells=in_place.count(False),
        unaligned=tuple(unaligned),
    )
