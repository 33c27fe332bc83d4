"""Which jobs a campaign needs. Blocks away from the zones or the imagery are never planned."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.campaign import ChangeLimits
from wastescope.core.card import Model
from wastescope.core.grid import Extent, Grid, polygonal
from wastescope.core.jobs import ChangeJob, MaskJob, MergeJob
from wastescope.core.masks import CELL_PX, CONTEXT_PX, MAX_SHIFT_PX, masks_near, witness_extent
from wastescope.core.mosaic import touching
from wastescope.core.observations import Observation, Pair, Zone
from wastescope.core.products import DatedScene

BLOCK_PX = 4096
RIM_PX = 128
"""Cells this near a zone are compared too, to complete the roofs astride its border."""
REACH_PX = RIM_PX + CELL_PX + CONTEXT_PX + MAX_SHIFT_PX


class Plan(NamedTuple):
    masks: dict[str, list[MaskJob]]
    """By period."""
    changes: list[ChangeJob]
    merges: list[MergeJob]
    observations: list[Observation]
    pairs: list[Pair]

    @property
    def mask_jobs(self) -> list[MaskJob]:
        """Each once, though periods may share a scene."""
        return list({job.key: job for jobs in self.masks.values() for job in jobs}.values())


def plan(
    periods: Mapping[str, Sequence[DatedScene]],
    zones: Sequence[Zone],
    grid: Grid,
    model: Model,
    halo_px: int,
    limits: ChangeLimits,
    block_px: int = BLOCK_PX,
) -> Plan:
    """`periods` are oldest first."""
    district = shapely.union_all([zone.on(grid) for zone in zones])
    imaged = {
        name: shapely.union_all([d.scene.footprint(grid.crs) for d in dated])
        for name, dated in periods.items()
    }
    covered = {(a, b): polygonal(shapely.intersection(imaged[a], imaged[b])) for a, b in pairwise(periods)}
    wanted = {names: polygonal(shapely.intersection(both, district)) for names, both in covered.items()}
    blocks = {names: _blocks(ground, grid, block_px) for names, ground in wanted.items()}

    masks: dict[str, list[MaskJob]] = {}
    seen = {}
    for name, dated in periods.items():
        scenes = [d.scene for d in dated]
        needed = sorted({block for names, found in blocks.items() if name in names for block in found})
        masks[name] = []
        for block in needed:
            # From this period's scenes alone, so that the job is the same in any campaign.
            near = touching(scenes, grid, block.padded(halo_px))
            if extent := _reached(
                shapely.union_all([scene.footprint(grid.crs) for scene in near]), block, grid
            ):
                masks[name].append(MaskJob(grid=grid, extent=extent, scenes=tuple(near), model=model))
        seen[name] = Observation(
            period=name, scenes=tuple(dated), masks=tuple(job.mask for job in masks[name])
        )

    changes: list[ChangeJob] = []
    merges: list[MergeJob] = []

    def compared(first: str, last: str, ground: BaseGeometry, near: list[Extent]) -> str:
        found = (_change_job(b, ground, seen[first], seen[last], grid, model) for b in near)
        changes.extend(jobs := [job for job in found if job])
        merges.append(MergeJob(grid=grid, comparisons=tuple(job.key for job in jobs), limits=limits))
        return merges[-1].key

    pairs: list[Pair] = []
    for (earlier, later), both in covered.items():
        ground, leap = wanted[earlier, later], None
        if pairs:  # to tell a building that flickers from one that was rebuilt
            thrice = polygonal(shapely.intersection(wanted[pairs[-1].periods], ground))
            leap = compared(pairs[-1].before.period, later, thrice, _blocks(thrice, grid, block_px))
        pairs.append(
            Pair(
                before=seen[earlier],
                after=seen[later],
                covered=both,
                blocks=tuple(blocks[earlier, later]),
                changes=compared(earlier, later, ground, blocks[earlier, later]),
                leap=leap,
            )
        )
    return Plan(masks, changes, merges, list(seen.values()), pairs)


def _change_job(
    block: Extent, wanted: BaseGeometry, before: Observation, after: Observation, grid: Grid, model: Model
) -> ChangeJob | None:
    """Cells are chosen one by one, so that the same ground is compared whatever the block size."""
    shapely.prepare(wanted)
    if not (cells := [c for c in block.squares(CELL_PX) if wanted.intersects(grid.box(c.padded(RIM_PX)))]):
        return None
    extent = grid.extent(shapely.multipolygons([grid.box(cell) for cell in cells]))
    raw_scenes = [dated.scene for dated in (*before.scenes, *after.scenes) if dated.scene.raw]
    raw = tuple(cell for cell in cells if touching(raw_scenes, grid, cell))
    near = witness_extent(extent, bool(raw))
    witnesses = tuple(c for c in near.squares(CELL_PX) if wanted.intersects(grid.box(c.padded(REACH_PX))))
    earlier, later = (masks_near(seen.masks, near) for seen in (before, after))
    return ChangeJob(
        extent=extent,
        cells=tuple(cells),
        before=earlier,
        after=later,
        witnesses=witnesses,
        raw=raw,
        model=model,
    )


def _blocks(wanted: BaseGeometry, grid: Grid, block_px: int) -> list[Extent]:
    parts = [part for part in shapely.get_parts(wanted) if not part.is_empty]
    shapely.prepare(parts)
    return sorted(
        {
            block
            for part in parts
            for block in grid.extent(part).padded(REACH_PX).squares(block_px)
            if part.intersects(grid.box(block.padded(REACH_PX)))
        }
    )


def _reached(shape: BaseGeometry, block: Extent, grid: Grid) -> Extent | None:
    """The cells of a block that lie round the shape."""
    inside = polygonal(shapely.intersection(shape, grid.box(block)))
    cells = None if inside.is_empty else grid.extent(inside).snapped(CELL_PX).overlap(block)
    return cells if cells and cells.pixels else None  # a sliver, which rounding left over the border
