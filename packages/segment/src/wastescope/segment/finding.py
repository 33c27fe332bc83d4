"""The find and join jobs: piles, plants, tanks and land cover in one period."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import Extent, Grid
from wastescope.core.jobs import FindJob, JoinJob
from wastescope.core.masks import NODATA
from wastescope.core.mosaic import read_mosaic
from wastescope.core.objects import CLASSES_FILE, SETTLING, Found, Objects
from wastescope.core.outlines import Shape, traced_classes, traced_ground
from wastescope.core.store import Store
from wastescope.core.values import Value
from wastescope.segment import circles
from wastescope.segment.boxes import Sighting, merged
from wastescope.segment.cog import writing_mask
from wastescope.segment.engine import Source, compute
from wastescope.segment.runtime import open_bundle_of


class Finds(Value):
    """Of some squares, in the grid's columns and rows. Nothing is yet judged by its size."""

    seen: tuple[Shape, ...] = ()
    pieces: tuple[tuple[int, Shape], ...] = ()
    """Each with its place among the model's classes."""
    sightings: tuple[Sighting, ...] = ()
    rounds: tuple[circles.Circle, ...] = ()


def find(job: FindJob, store: Store, scheduler: str | None = None) -> Finds:
    def make(folder: Path) -> Finds:
        if job.traced or not job.model:
            return finds_of(job, scheduler)
        with writing_mask(folder / CLASSES_FILE, job.grid, job.extent, "zstd") as write:
            compute(Source(job.scenes, job.grid, job.model).classes, list(job.squares), write, scheduler)
        return Finds()

    return store.once("finds", job.key, Finds, make)


def finds_of(job: FindJob, scheduler: str | None = None) -> Finds:
    found: dict[Extent, Finds] = {}
    compute(partial(_in_square, job), list(job.squares), found.__setitem__, scheduler)
    return _together([found[square] for square in job.squares])


def join(job: JoinJob, store: Store) -> Objects:
    def make(_: Path) -> Objects:
        return joined([store.read("finds", key, Finds) for key in job.finds], job)

    return store.once("objects", job.key, Objects, make)


def joined(blocks: Sequence[Finds], job: JoinJob) -> Objects:
    """In an order and form that do not depend on where the blocks' borders fell."""
    finds, by_class = _together(blocks), defaultdict(list)
    for number, piece in finds.pieces:
        by_class[number].append(piece)
    found: list[tuple[str, Any, float | None]] = [
        (job.classes[number], part, None)
        for number, pieces in by_class.items()
        for part in shapely.get_parts(_whole(pieces))
    ]
    boxes = merged(finds.sightings) if finds.sightings else []
    found += [(job.classes[box.kind], box.outline, box.score) for box in boxes if box.score >= job.threshold]
    found += [
        (SETTLING, shapely.Point(tank.col, tank.row).buffer(tank.radius_px), tank.score)
        for tank in circles.in_plants(sorted(finds.rounds))
    ]
    outlines = _on_map([outline for _, outline, _ in found], job.grid)
    kept = [
        Found(kind=kind, outline=outline, score=score and round(score, 4))
        for (kind, _, score), outline, area_m2 in zip(
            found, outlines, job.grid.ground_area_m2(outlines), strict=True
        )
        if area_m2 >= job.min_area_m2
    ]
    return Objects(
        found=tuple(sorted(kept, key=lambda one: (-(one.score or 0), one.kind, one.outline.bounds))),
        kinds=job.classes[1:],
        seen=_on_map([_whole(finds.seen)], job.grid)[0] if finds.seen else shapely.Polygon(),
        source=job.source,
    )


def _in_square(job: FindJob, square: Extent) -> Finds:
    if not (job.model or job.traced):
        return Finds(seen=traced_ground(read_mosaic(job.scenes, job.grid, square).valid, square))
    if not job.model:
        haloed = square.padded(circles.HALO_PX)
        rgb, valid = read_mosaic(job.scenes, job.grid, haloed)
        moved = [
            tank._replace(col=tank.col + haloed.col, row=tank.row + haloed.row)
            for tank in circles.circles_in(rgb, valid)
        ]
        own = [t for t in moved if square.col <= t.col < square.right and square.row <= t.row < square.bottom]
        return Finds(seen=traced_ground(valid[square.within(haloed)], square), rounds=tuple(own))
    source = Source(job.scenes, job.grid, job.model)
    if open_bundle_of(job.model).card.task == "boxes":
        sightings, valid = source.sightings(square)
        return Finds(seen=traced_ground(valid, square), sightings=tuple(sightings))
    classes = source.classes(square)
    valid = classes != NODATA
    return Finds(seen=traced_ground(valid, square), pieces=traced_classes(classes * valid, square))


def _together(parts: Sequence[Finds]) -> Finds:
    return Finds.model_construct(
        None,
        **{name: tuple(one for part in parts for one in getattr(part, name)) for name in Finds.model_fields},
    )


def _whole(pieces: Sequence[BaseGeometry]) -> BaseGeometry:
    return shapely.simplify(shapely.normalize(shapely.disjoint_subset_union_all(pieces)), 0)


def _on_map(outlines: Sequence[BaseGeometry], grid: Grid) -> Any:
    return shapely.transform(
        np.array(outlines, object), lambda xy: xy * (grid.resolution_m, -grid.resolution_m)
    )
