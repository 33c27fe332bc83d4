"""The changes that count: the model's, less those that flicker, as people have corrected them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import get_args

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import WGS84, Grid, polygonal, reproject
from wastescope.core.jobs import Change, Changes, EstimateJob, Pair
from wastescope.core.outlines import Kind
from wastescope.core.review import Edit
from wastescope.core.store import Store

MOSTLY = 0.5
REBUILT = 0.25
"""The share of a building that must differ between the first period and the third."""


def revised_changes(job: EstimateJob, store: Store) -> list[Changes]:
    """For each of the job's pairs."""
    merged = [store.read("changes", pair.changes, Changes) for pair in job.pairs]
    kept = [np.ones(len(found.changes), bool) for found in merged]
    for first, second in pairwise(range(len(merged))):
        if leap := job.pairs[second].leap:
            dates = (
                merged[first].changes,
                merged[second].changes,
                store.read("changes", leap, Changes).changes,
            )
            for index, flickers in zip((first, second), _flickering(*dates, job.grid), strict=True):
                kept[index] &= ~flickers
    return [
        found.model_copy(
            update={
                "changes": _corrected(
                    [c for c, keep in zip(found.changes, keeps, strict=True) if keep], pair, found, job
                )
            }
        )
        for pair, found, keeps in zip(job.pairs, merged, kept, strict=True)
    ]


def _flickering(
    first: Sequence[Change], second: Sequence[Change], leap: Sequence[Change], grid: Grid
) -> list[NDArray[np.bool_]]:
    """Of two consecutive pairs, the changes that the other undoes, leaving the ground as it was."""
    pairs = first, second
    middle = [
        [c.across(grid) if c.kind == outer else c.outline for c in changes]
        for changes, outer in zip(pairs, ("demolished", "built"), strict=True)
    ]
    flickers = []
    for side, outer in enumerate(("demolished", "built")):
        own, other, changes, others = middle[side], middle[1 - side], pairs[side], pairs[1 - side]
        undone = np.zeros(len(changes), bool)
        for kind in get_args(Kind):
            mine = [index for index, change in enumerate(changes) if change.kind == kind]
            opposite = [shape for shape, change in zip(other, others, strict=True) if change.kind != kind]
            undone[mine] = _covered([own[index] for index in mine], opposite) >= MOSTLY
            if kind == outer:
                lasting = [change.outline for change in leap if change.kind == kind]
                undone[mine] &= _covered([changes[index].outline for index in mine], lasting) < REBUILT
        flickers.append(undone)
    return flickers


def _covered(shapes: Sequence[BaseGeometry], by: Sequence[BaseGeometry]) -> NDArray[np.float64]:
    """The share of each shape."""
    own, others = np.array(shapes, object), np.array(by, object)
    here, there = shapely.STRtree(others).query(own, "intersects")
    common = shapely.area(shapely.intersection(own[here], others[there]))
    return np.asarray(np.bincount(here, common, len(own)) / shapely.area(own))


def _corrected(changes: list[Change], pair: Pair, merged: Changes, job: EstimateJob) -> tuple[Change, ...]:
    """Edits go by place, so they hold when another model outlines the same building a little differently."""

    def placed(edits: Sequence[Edit], kind: Kind) -> list[BaseGeometry]:
        mine = (edit for edit in edits if (edit.periods, edit.kind) == (pair.periods, kind))
        return [polygonal(reproject(edit.outline, WGS84, job.grid.crs)) for edit in mine]

    shift_at = merged.shift_finder(job.grid)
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
                    new := polygonal(shapely.intersection(outline.difference(earlier), pair.covered))
                ).is_empty:
                    rows, cols = shift_at(new)
                    shift_px = (rows, cols) if kind == "demolished" else (-rows, -cols)
                    changes.append(Change(kind=kind, outline=new, confidence=None, shift_px=shift_px))
    return tuple(changes)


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
