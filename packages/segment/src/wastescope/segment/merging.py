"""The merge job: join objects across block borders, and only then judge them and filter by size."""

from collections.abc import Sequence
from typing import Any, get_args

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.campaign import ChangeLimits
from wastescope.core.changes import Alignment, Change, Changes, cell_of
from wastescope.core.grid import Grid
from wastescope.core.jobs import MergeJob
from wastescope.core.outlines import Kind
from wastescope.core.store import Store
from wastescope.segment.comparison import Comparison, Shift
from wastescope.segment.fragments import Evidence, Fragment

MIN_GONE_PCT = 65
"""An object's mean score. Chosen on training tiles (docs/method.md)."""


def merge(job: MergeJob, store: Store) -> Changes:
    def make(_: object) -> Changes:
        return joined_changes(
            [store.read("comparisons", k, Comparison) for k in job.comparisons], job.grid, job.limits
        )

    return store.once("changes", job.key, Changes, make)


def joined_changes(blocks: Sequence[Comparison], grid: Grid, limits: ChangeLimits) -> Changes:
    """In an order and form that do not depend on where the blocks' borders fell."""
    shifts = sorted(shift for block in blocks for shift in block.shifts)
    by_cell = {(shift.row, shift.col): (shift.south_px, shift.east_px) for shift in shifts}
    changes, doubts = [], []
    for kind in get_args(Kind):
        fragments = [f for block in blocks for f in block.fragments if f.kind == kind]
        for outline, area_m2, evidence in _objects(fragments, grid):
            gone_pct = evidence.gone_pct / evidence.pixels
            if gone_pct >= MIN_GONE_PCT and area_m2 >= (
                limits.min_part_m2 if evidence.attached else limits.min_area_m2
            ):
                # Rounding may put a point on a cell's very border into its neighbour.
                south_px, east_px = by_cell.get(cell_of(outline, grid), (0, 0))
                shift_px = (south_px, east_px) if kind == "demolished" else (-south_px, -east_px)
                changes.append(
                    Change(kind=kind, outline=outline, confidence=round(gone_pct / 100, 3), shift_px=shift_px)
                )
            else:
                doubts.append((*grid.extent(outline)[:2], round(area_m2 * gone_pct / 100, 1)))
    built_up = sum(block.built_up_cells for block in blocks)
    return Changes(
        changes=tuple(changes),
        doubts=tuple(doubts),
        shifts=tuple(shift[:4] for shift in shifts if shift.south_px or shift.east_px),
        misplaced_share=sum(block.misplaced_cells for block in blocks) / built_up if built_up else None,
        alignment=_alignment(shifts, grid),
        unaligned=tuple(sorted(cell for block in blocks for cell in block.unaligned)),
    )


def _alignment(shifts: Sequence[Shift], grid: Grid) -> Alignment:
    lengths = [
        float(np.hypot(s.south_px, s.east_px)) for s in shifts if s.measured or s.south_px or s.east_px
    ]
    residuals = [shift.residual_px for shift in shifts if shift.residual_px is not None]

    def metres(lengths_px: list[float], percentile: int) -> float | None:
        return (
            round(float(np.percentile(lengths_px, percentile)) * grid.resolution_m, 2) if lengths_px else None
        )

    return Alignment(
        shift_m=metres(lengths, 50),
        largest_shift_m=metres(lengths, 100),
        residual_m=metres(residuals, 50),
        measured_share=round(sum(shift.measured for shift in shifts) / len(shifts), 4) if shifts else None,
    )


def _objects(fragments: list[Fragment], grid: Grid) -> list[tuple[BaseGeometry, float, Evidence]]:
    """Outlines in the grid's CRS, with their true square metres."""
    objects = [(f.outline, f.evidence) for f in fragments if not f.cut] + _joined(
        [f for f in fragments if f.cut]
    )
    in_pixels = np.array([outline for outline, _ in objects], dtype=object)
    to_map = (grid.resolution_m, -grid.resolution_m)
    outlines: Any = shapely.transform(
        shapely.simplify(shapely.normalize(in_pixels), 0), lambda xy: xy * to_map
    )
    areas_m2 = grid.ground_area_m2(outlines).tolist()
    return [(outlines[i], areas_m2[i], objects[i][1]) for i in np.lexsort(shapely.bounds(outlines).T[::-1])]


def _joined(fragments: list[Fragment]) -> list[tuple[BaseGeometry, Evidence]]:
    """Fragments that share an edge are one object. A shared corner is not enough, as inside a block."""
    if not fragments:
        return []
    outlines = [fragment.outline for fragment in fragments]
    objects = shapely.get_parts(shapely.disjoint_subset_union_all(outlines))
    fragment_index, object_index = shapely.STRtree(objects).query(
        shapely.point_on_surface(outlines), "within"
    )
    sums = np.zeros((len(objects), len(Evidence._fields)), np.int64)
    np.add.at(sums, object_index, np.array([fragment.evidence for fragment in fragments])[fragment_index])
    return [(outline, Evidence(*row)) for outline, row in zip(objects, sums.tolist(), strict=True)]
