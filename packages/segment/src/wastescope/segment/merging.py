"""The merge job: join objects across block borders, and only then judge them and filter by size."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import get_args

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.campaign import ChangeLimits
from wastescope.core.changes import OUTLINES, Alignment, Change, Changes, cell_of
from wastescope.core.grid import Extent, Grid
from wastescope.core.jobs import MergeJob
from wastescope.core.outlines import Kind
from wastescope.core.store import Store
from wastescope.segment.comparison import Comparison, Shift
from wastescope.segment.fragments import Evidence, Fragment

MIN_GONE_PCT = 65
"""An object's mean score. Chosen on training tiles (docs/method.md)."""


def merge(job: MergeJob, store: Store) -> None:
    """The changes wait on disk, so that a district of any size needs little more memory than one block."""

    def make(folder: Path) -> Changes:
        merger, places = Merger(job.grid, job.limits), []
        with TemporaryFile(dir=folder) as waiting, (folder / OUTLINES).open("wb") as ordered:
            for change in merger.changes(store.read("comparisons", k, Comparison) for k in job.comparisons):
                places.append((change.kind, *change.outline.bounds, waiting.tell()))
                waiting.write(change.model_dump_json().encode() + b"\n")
            for *_, offset in sorted(places):  # an order in which the blocks' borders play no part
                waiting.seek(offset)
                ordered.write(waiting.readline())
        return merger.rest()

    store.once("changes", job.key, Changes, make)


class Merger:
    def __init__(self, grid: Grid, limits: ChangeLimits) -> None:
        self._grid, self._limits = grid, limits
        self._shifts: dict[tuple[int, int], Shift] = {}
        self._doubts: list[tuple[int, int, float]] = []
        self._unaligned: list[Extent] = []
        self._built_up = self._misplaced = 0

    def changes(self, blocks: Iterable[Comparison]) -> Iterator[Change]:
        """Those inside each block as it comes, and last those that cross a border."""
        cut: list[Fragment] = []
        for block in blocks:
            self._shifts |= {shift[:2]: shift for shift in block.shifts}
            self._unaligned += block.unaligned
            self._built_up += block.built_up_cells
            self._misplaced += block.misplaced_cells
            cut += [fragment for fragment in block.fragments if fragment.cut]
            yield from self._judged([(f.kind, f.outline, f.evidence) for f in block.fragments if not f.cut])
        for kind in get_args(Kind):
            yield from self._judged([(kind, *found) for found in _joined([f for f in cut if f.kind == kind])])

    def rest(self) -> Changes:
        """All but the changes themselves, once they have been taken."""
        shifts = sorted(self._shifts.values())
        return Changes(
            doubts=tuple(sorted(self._doubts)),
            shifts=tuple(shift[:4] for shift in shifts if shift.south_px or shift.east_px),
            misplaced_share=self._misplaced / self._built_up if self._built_up else None,
            alignment=_alignment(shifts, self._grid),
            unaligned=tuple(sorted(self._unaligned)),
        )

    def _judged(self, objects: Sequence[tuple[Kind, BaseGeometry, Evidence]]) -> Iterator[Change]:
        """From outlines in columns and rows."""
        grid, in_pixels = self._grid, np.array([outline for _, outline, _ in objects], dtype=object)
        to_map = (grid.resolution_m, -grid.resolution_m)
        outlines = shapely.transform(
            shapely.simplify(shapely.normalize(in_pixels), 0), lambda xy: xy * to_map
        )
        areas_m2 = grid.ground_area_m2(outlines).tolist()
        for (kind, _, evidence), outline, area_m2 in zip(objects, outlines, areas_m2, strict=True):
            gone_pct = evidence.gone_pct / evidence.pixels
            least_m2 = self._limits.min_part_m2 if evidence.attached else self._limits.min_area_m2
            if gone_pct >= MIN_GONE_PCT and area_m2 >= least_m2:
                # Rounding may put a point on a cell's very border into its neighbour.
                shift = self._shifts.get(cell_of(outline, grid))
                south_px, east_px = shift[2:4] if shift else (0, 0)
                shift_px = (south_px, east_px) if kind == "demolished" else (-south_px, -east_px)
                yield Change(
                    kind=kind, outline=outline, confidence=round(gone_pct / 100, 3), shift_px=shift_px
                )
            else:
                self._doubts.append((*grid.extent(outline)[:2], round(area_m2 * gone_pct / 100, 1)))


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
