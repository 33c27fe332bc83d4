"""The changes that count: the model's, less those that flicker, as people have corrected them."""

from collections.abc import Sequence
from itertools import compress, pairwise
from typing import get_args

import numpy as np
import shapely
from numpy.typing import NDArray
from rasterio.features import shapes
from shapely.geometry.base import BaseGeometry

from wastescope.core.changes import Change, Changes, read_changes
from wastescope.core.grid import WGS84, Grid, polygonal, reproject
from wastescope.core.jobs import EstimateJob
from wastescope.core.masks import NODATA, read_probability
from wastescope.core.observations import Pair
from wastescope.core.outlines import Kind
from wastescope.core.review import Edit
from wastescope.core.store import Store

MOSTLY = 0.5
REBUILT = 0.25
"""The share of a building that must differ between the first period and the third."""


def revised_changes(job: EstimateJob, store: Store) -> list[Changes]:
    """For each of the job's pairs."""
    merged = [read_changes(store, pair.changes) for pair in job.pairs]
    kept = [list(found.changes) for found in merged]
    for first, second in pairwise(range(len(merged))):
        if leap := job.pairs[second].leap:
            lasting = read_changes(store, leap).changes
            kept[first], kept[second] = _without_flicker((kept[first], kept[second]), lasting, job.grid)
    return [
        found.model_copy(update={"changes": _corrected(changes, pair, found, job, store)})
        for pair, found, changes in zip(job.pairs, merged, kept, strict=True)
    ]


def _without_flicker(
    pairs: tuple[list[Change], list[Change]], leap: Sequence[Change], grid: Grid
) -> list[list[Change]]:
    """Two consecutive pairs, less the changes that undo each other and leave the ground as it was."""
    middle, suspects = [], []
    for changes, outer in zip(pairs, ("demolished", "built"), strict=True):
        middle.append(np.array([c.across(grid) if c.kind == outer else c.outline for c in changes], object))
        lasting = _covered([c.outline for c in changes], [c.outline for c in leap if c.kind == outer])
        suspects.append(np.array([c.kind != outer for c in changes], bool) | (lasting < REBUILT))
    is_built = [np.array([c.kind == "built" for c in changes], bool) for changes in pairs]
    for side in (0, 1, 0, 1):  # twice, so that none goes whose partner stays
        for built in (True, False):
            mine, theirs = (
                suspects[side] & (is_built[side] == built),
                suspects[1 - side] & (is_built[1 - side] != built),
            )
            suspects[side][mine] = (
                _covered(list(middle[side][mine]), list(middle[1 - side][theirs])) >= MOSTLY
            )
    return [list(compress(changes, ~flickers)) for changes, flickers in zip(pairs, suspects, strict=True)]


def _covered(outlines: Sequence[BaseGeometry], by: Sequence[BaseGeometry]) -> NDArray[np.float64]:
    """The share of each shape."""
    own, others = np.array(outlines, object), np.array(by, object)
    here, there = shapely.STRtree(others).query(own, "intersects")
    common = shapely.area(shapely.intersection(own[here], others[there]))
    return np.asarray(np.bincount(here, common, len(own)) / shapely.area(own))


def _corrected(
    changes: list[Change], pair: Pair, merged: Changes, job: EstimateJob, store: Store
) -> tuple[Change, ...]:
    """Edits go by place, so they hold when another model outlines the same building a little differently."""

    def placed(edits: Sequence[Edit], kind: Kind) -> list[BaseGeometry]:
        mine = (edit for edit in edits if edit.kind == kind and edit.dates.are_same(dates))
        return [polygonal(reproject(edit.outline, WGS84, job.grid.crs)) for edit in mine]

    dates, shift_at = pair.dates, merged.shift_finder(job.grid)
    for correction in job.corrections:
        for kind in get_args(Kind):
            added = placed(correction.added, kind)
            if not (edited := placed(correction.removed, kind) + added):
                continue
            changes = _cleared(changes, kind, edited, job.campaign.change.min_area_m2)
            # Outlines that a person let overlap count once.
            for index, outline in enumerate(added):
                earlier = shapely.union_all([shape for shape in added[:index] if shape.intersects(outline)])
                if not (
                    new := _observed(outline.difference(earlier), pair, merged, job.grid, store)
                ).is_empty:
                    rows, cols = shift_at(new)
                    shift_px = (rows, cols) if kind == "demolished" else (-rows, -cols)
                    changes.append(Change(kind=kind, outline=new, confidence=None, shift_px=shift_px))
    return tuple(changes)


def _observed(shape: BaseGeometry, pair: Pair, merged: Changes, grid: Grid, store: Store) -> BaseGeometry:
    if (shape := polygonal(shapely.intersection(shape, pair.covered))).is_empty:
        return shape
    hidden: list[BaseGeometry] = [
        grid.box(cell) for cell in merged.unaligned if cell.overlap(grid.extent(shape)).pixels
    ]
    for part in (square.overlap(grid.extent(shape)) for square in grid.extent(shape).squares(4096)):
        before, after = (read_probability(store, seen.masks, part) for seen in (pair.before, pair.after))
        if (unseen := (before == NODATA) | (after == NODATA)).any():
            found = shapes(unseen.view(np.uint8), unseen, transform=grid.transform(part))
            hidden += [shapely.geometry.shape(outline) for outline, _ in found]
    return polygonal(shape.difference(shapely.union_all(hidden))) if hidden else shape


def _cleared(changes: list[Change], kind: Kind, edited: list[BaseGeometry], least_m2: float) -> list[Change]:
    """A change that lies mostly on edited ground goes whole. Any other loses only that ground."""
    index, kept = shapely.STRtree(edited), []
    for change in changes:
        if change.kind != kind or not len(near := index.query(change.outline, "intersects")):
            kept.append(change)
            continue
        rest = polygonal(change.outline.difference(shapely.union_all(index.geometries[near])))
        if rest.area > 0.999 * change.outline.area:
            kept.append(change)
        elif rest.area >= max(MOSTLY * change.outline.area, least_m2):
            kept.append(change.model_copy(update={"outline": rest}))
    return kept
