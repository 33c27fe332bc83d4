"""The changes that count: the model's, less those that flicker, as people have corrected them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import batched, chain, compress, pairwise
from typing import NamedTuple, get_args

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
BATCH = 5000


class Revised(NamedTuple):
    merged: Changes
    batches: Callable[[], Iterator[list[Change]]]
    """The changes, read afresh each time, so that they need not all be in memory."""

    def changes(self) -> Iterator[Change]:
        return chain.from_iterable(self.batches())


class _Step(NamedTuple):
    """One correction's edits of one kind."""

    kind: Kind
    edited: shapely.STRtree
    added: list[Change]


def revised_changes(job: EstimateJob, store: Store) -> list[Revised]:
    """For each of the job's pairs. With several, two at a time are held whole to look for flicker."""
    flickers: list[set[int]] = [set() for _ in job.pairs]

    def steady(number: int) -> Iterator[tuple[int, Change]]:
        numbered = enumerate(read_changes(store, job.pairs[number].changes))
        return (found for found in numbered if found[0] not in flickers[number])

    for both in pairwise(range(len(job.pairs))):
        if leap := job.pairs[both[1]].leap:
            first, second = (dict(steady(number)) for number in both)
            flags = _flickering(
                ([*first.values()], [*second.values()]), [*read_changes(store, leap)], job.grid
            )
            for number, changes, flagged in zip(both, (first, second), flags, strict=True):
                flickers[number].update(compress(changes, flagged))

    def revised(number: int, pair: Pair) -> Revised:
        merged = store.read("changes", pair.changes, Changes)
        steps, least_m2 = list(_steps(pair, merged, job, store)), job.campaign.change.min_area_m2

        def batches() -> Iterator[list[Change]]:
            for batch in batched(steady(number), BATCH, strict=False):
                yield _cleared([change for _, change in batch], steps, least_m2)
            yield [
                change
                for done, step in enumerate(steps, 1)
                for change in _cleared(step.added, steps[done:], least_m2)
            ]

        return Revised(merged, batches)

    return [revised(number, pair) for number, pair in enumerate(job.pairs)]


def _flickering(
    pairs: tuple[list[Change], list[Change]], leap: Sequence[Change], grid: Grid
) -> list[NDArray[np.bool_]]:
    """In two consecutive pairs, the changes that undo each other and leave the ground as it was."""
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
    return suspects


def _covered(outlines: Sequence[BaseGeometry], by: Sequence[BaseGeometry]) -> NDArray[np.float64]:
    """The share of each shape."""
    own, others = np.array(outlines, object), np.array(by, object)
    here, there = shapely.STRtree(others).query(own, "intersects")
    common = shapely.area(shapely.intersection(own[here], others[there]))
    return np.asarray(np.bincount(here, common, len(own)) / shapely.area(own))


def _steps(pair: Pair, merged: Changes, job: EstimateJob, store: Store) -> Iterator[_Step]:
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
            changes = []
            # Outlines that a person let overlap count once.
            for index, outline in enumerate(added):
                earlier = shapely.union_all([shape for shape in added[:index] if shape.intersects(outline)])
                if not (
                    new := _observed(outline.difference(earlier), pair, merged, job.grid, store)
                ).is_empty:
                    rows, cols = shift_at(new)
                    shift_px = (rows, cols) if kind == "demolished" else (-rows, -cols)
                    changes.append(Change(kind=kind, outline=new, confidence=None, shift_px=shift_px))
            yield _Step(kind, shapely.STRtree(edited), changes)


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


def _cleared(changes: list[Change], steps: Sequence[_Step], least_m2: float) -> list[Change]:
    """A change that lies mostly on edited ground goes whole. Any other loses only that ground."""
    for kind, edited, _ in steps:
        kept = []
        for change in changes:
            if change.kind != kind or not len(near := edited.query(change.outline, "intersects")):
                kept.append(change)
                continue
            rest = polygonal(change.outline.difference(shapely.union_all(edited.geometries[near])))
            if rest.area > 0.999 * change.outline.area:
                kept.append(change)
            elif rest.area >= max(MOSTLY * change.outline.area, least_m2):
                kept.append(change.model_copy(update={"outline": rest}))
        changes = kept
    return changes
