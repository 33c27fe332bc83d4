"""The merge job: join objects across block borders, and only then judge them and filter by size."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, get_args

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.campaign import ChangeLimits
from wastescope.core.grid import Grid
from wastescope.core.jobs import Alignment, Change, Changes, Kind, MergeJob
from wastescope.core.masks import CELL_PX
from wastescope.core.store import Store
from wastescope.segment.comparison import Comparison, Evidence, Fragment, Shift


def merge(job: MergeJob, store: Store) -> Changes:
    def make(_: object) -> Changes:
        blocks = [store.read("comparisons", key, Comparison) for key in job.comparisons]
        shifts = {(shift.row, shift.col): shift for block in blocks for shift in block.shifts}
        changes = find_changes([f for block in blocks for f in block.fragments], shifts, job.grid, job.limits)
        built_up = sum(block.built_up_cells for block in blocks)
        misplaced_share = sum(block.misplaced_cells for block in blocks) / built_up if built_up else None
        return Changes(
            changes=tuple(changes),
            misplaced_share=misplaced_share,
            alignment=_alignment(list(shifts.values()), job.grid),
            unaligned=tuple(sorted(cell for block in blocks for cell in block.unaligned)),
        )

    return store.once("changes", job.key, Changes, make)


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


def find_changes(
    fragments: Sequence[Fragment], shifts: Mapping[tuple[int, int], Shift], grid: Grid, limits: ChangeLimits
) -> Iterator[Change]:
    """In an order and form that do not depend on where the blocks' borders fell."""
    for kind in get_args(Kind):
        wholes = _judged(
            [f for f in fragments if f.kind == kind and f.whole], shifts, grid, limits.min_area_m2
        )
        parts = _judged(
            [f for f in fragments if f.kind == kind and not f.whole], shifts, grid, limits.min_part_m2
        )
        # A part lies wholly inside its building, and must not count again if that changed too.
        counted = shapely.STRtree([whole.outline for whole in wholes])
        parts = [p for p in parts if not len(counted.query(shapely.point_on_surface(p.outline), "within"))]
        yield from sorted(wholes + parts, key=lambda change: change.outline.bounds)


def _judged(
    fragments: list[Fragment], shifts: Mapping[tuple[int, int], Shift], grid: Grid, min_area_m2: float
) -> list[Change]:
    objects = [(f.outline, f.evidence) for f in fragments if not f.cut] + _joined(
        [f for f in fragments if f.cut]
    )
    objects = [(outline, evidence) for outline, evidence in objects if evidence.shows_change]
    in_pixels = np.array([outline for outline, _ in objects], dtype=object)
    to_map = (grid.resolution_m, -grid.resolution_m)
    outlines: Any = shapely.transform(
        shapely.simplify(shapely.normalize(in_pixels), 0), lambda xy: xy * to_map
    )

    def shift_px(outline: BaseGeometry) -> tuple[int, int]:
        spot = shapely.point_on_surface(outline)
        cell = (int(length / grid.resolution_m // CELL_PX) * CELL_PX for length in (-spot.y, spot.x))
        # Rounding may put a point on a cell's very border into its neighbour.
        shift = shifts.get((next(cell), next(cell)), Shift(0, 0, 0, 0))
        sign = 1 if fragments[0].kind == "demolished" else -1
        return sign * shift.south_px, sign * shift.east_px

    return [
        Change(
            kind=fragments[0].kind,
            outline=outline,
            confidence=round((evidence.present_pct - evidence.absent_pct) / evidence.pixels / 100, 3),
            shift_px=shift_px(outline),
        )
        for outline, area_m2, (_, evidence) in zip(
            outlines, grid.ground_area_m2(outlines), objects, strict=True
        )
        if area_m2 >= min_area_m2
    ]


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
