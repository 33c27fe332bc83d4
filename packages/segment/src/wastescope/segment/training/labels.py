"""Labelled images, brought to a model's scale and cut into tiles."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.card import Subject
from wastescope.core.errors import InputError, listed
from wastescope.core.grid import WGS84, Extent, Grid, polygonal, reproject
from wastescope.core.mosaic import read_mosaic
from wastescope.core.outlines import painted
from wastescope.core.paths import find_local_files
from wastescope.core.scene import InspectScene
from wastescope.core.vectors import read_polygons
from wastescope.segment.boxes import Box
from wastescope.segment.training.annotations import Sheet
from wastescope.segment.training.datasets import HULL, Dataset, Imagery, expand
from wastescope.segment.training.faults import Faults
from wastescope.segment.training.legend import Legend
from wastescope.segment.training.painting import Painting, paint, painted_shapes
from wastescope.segment.training.pairing import find_labelled
from wastescope.segment.training.tiles import CHANGED, IGNORE, STANDING, UNSURE, Tile, View, with_changes

TILE_PX = 1024
BOX_TILE_PX = 4096
"""Larger, because a box that is cut counts twice."""
HULL_MARGIN_DEGREES = 0.0003
COPY_MARK = re.compile(r"\.rf\.\w+$")
"""Roboflow names each augmented copy of an image so."""
MAX_PIXELS = 2_000_000_000
"""Tiles are held in memory, at four bytes a pixel."""


def read_tiles(
    datasets: Sequence[Dataset], source: Path, subject: Subject, inspect: InspectScene
) -> list[Tile]:
    """Paths lie beside `source`. Every fault in the labels is reported at once."""
    tiles, pixels, faults = [], 0, Faults()
    for dataset in datasets:
        if subject.task != "buildings" and (dataset.later or dataset.align):
            raise InputError(f'{source}: "{dataset.name}" has later or align, which are for building models.')
        read = _on_the_map if dataset.is_mapped else _on_the_pixels
        for tile in read(dataset, source, subject, inspect, faults):
            if (pixels := pixels + tile.pixels) > MAX_PIXELS:
                raise InputError(f"{source} names over {MAX_PIXELS:,} labelled pixels. Name fewer images.")
            if not dataset.is_labelled or all((view.labels != IGNORE).any() for view in tile.views):
                tiles.append(tile)
    faults.raise_any()
    if any(dataset.is_labelled for dataset in datasets) and not any(tile.kinds for tile in tiles):
        raise no_examples(source, subject.classes[1:])
    return tiles


def no_examples(source: Path, classes: Sequence[str]) -> InputError:
    return InputError(
        f"{source}: no pixel of its images is labelled as {listed(classes)}. Check that the labels lie "
        "on the images, and the datasets' values; or leave that out of classes."
    )


def _tile(
    dataset: Dataset,
    image: Path,
    place: str,
    dates: Sequence[Painting],
    ground: BaseGeometry | None,
    simulated: bool,
) -> Tile:
    labels = [date.view.labels for date in dates]
    if dataset.changes:
        unseen = (labels[0] == IGNORE) | (labels[1] == IGNORE)
        labels = [np.select([unseen, labels[0] == STANDING], [IGNORE, CHANGED], UNSURE).astype(np.uint8)] * 2
    elif dataset.later:
        labels = [with_changes(*labels), with_changes(*labels[::-1])]
    views = tuple(map(View, (date.view.rgb for date in dates), labels, strict=True))
    return Tile(dataset, image.name, place, views, simulated, tuple(dates[0].boxes), ground)


def _on_the_map(
    dataset: Dataset, source: Path, subject: Subject, inspect: InspectScene, _: Faults
) -> Iterator[Tile]:
    """Later scenes are read under the earlier ones, whatever their names."""
    if not subject.resolution_m:
        raise InputError(f'{source}: "{dataset.name}" has footprints, and the model is for photos.')
    layers = [_layer(dataset, date, subject.classes, source.parent) for date in dataset.dates]
    area = _area(dataset, layers[0][0], source.parent)
    images = [find_local_files([expand(date.images or "")], source.parent, source) for date in dataset.dates]
    later = [[inspect(image) for image in date] for date in images[1:]]
    for image, scene in zip(images[0], map(inspect, images[0]), strict=True):
        grid = scene.utm_grid(subject.resolution_m)
        for extent in _cut(grid.extent(scene.footprint(grid.crs)), subject):
            box = reproject(grid.box(extent), grid.crs, WGS84)
            labelled = reproject(polygonal(area.intersection(box.envelope.buffer(1e-4))), WGS84, grid.crs)
            if not labelled.area:
                continue
            dates = []
            for scenes, (tree, numbers) in zip([[scene], *later], layers, strict=True):
                rgb, valid = read_mosaic(scenes, grid, extent)
                shapes = [
                    (_in_pixels(tree.geometries[n], grid, extent), numbers[n])
                    for n in sorted(tree.query(box))
                ]
                drawn, boxes = painted_shapes(shapes, extent.shape, subject)
                drawn[~(valid & painted([labelled], grid, extent).view(bool))] = IGNORE
                dates.append(_part(Painting(View(rgb, drawn), boxes), Extent(0, 0, *extent.shape)))
            yield _tile(
                dataset,
                image,
                _group(dataset, image) or _square(grid, extent),
                dates,
                box.intersection(scene.footprint(WGS84)),
                scene.simulated,
            )


def _layer(
    dataset: Dataset, date: Imagery, classes: tuple[str, ...], folder: Path
) -> tuple[shapely.STRtree, list[int]]:
    """Polygons in WGS 84, and each one's class."""
    path = folder / expand(dataset.changes or date.footprints or "")
    if dataset.changes and path.is_dir() and path.suffix != ".gdb":
        raise InputError(f"{path} is a folder of masks. Give the ground size of the images' pixels too.")
    shapes, _, fields = read_polygons(path, date.layer, date.where)
    if not dataset.class_field and len(classes) == 2:
        return shapely.STRtree(shapes), [1] * len(shapes)
    if dataset.class_field not in fields:
        raise InputError(
            f"{path}: set class_field to the field that holds the class. It has {listed(list(fields))}."
        )
    names = ["" if value is None else str(value).removesuffix(".0") for value in fields[dataset.class_field]]
    legend = Legend(dataset, classes, labels=names)
    return shapely.STRtree(shapes), [legend.number(name, path) for name in names]


def _in_pixels(shape: BaseGeometry, grid: Grid, extent: Extent) -> BaseGeometry:
    return shapely.transform(
        reproject(shape, WGS84, grid.crs),
        lambda xy: xy * (1, -1) / grid.resolution_m - (extent.col, extent.row),
    )


def _area(dataset: Dataset, labels: shapely.STRtree, folder: Path) -> BaseGeometry:
    """In WGS 84."""
    if dataset.area == HULL:
        return shapely.GeometryCollection(list(labels.geometries)).convex_hull.buffer(HULL_MARGIN_DEGREES)
    if dataset.area:
        return shapely.union_all(read_polygons(folder / expand(dataset.area)).shapes)
    return shapely.box(-360, -90, 360, 90)


def _on_the_pixels(
    dataset: Dataset, source: Path, subject: Subject, inspect: InspectScene, faults: Faults
) -> Iterator[Tile]:
    if dataset.changes and (path := source.parent / expand(dataset.changes)).is_file():
        raise InputError(f"{path} is no folder of masks. With polygons, leave out the images' pixel size.")
    earlier, *others = (
        find_labelled(dataset, date, source, subject.task == "boxes", faults) for date in dataset.dates
    )
    later = [{found.image.stem: found for found in date} for date in others]
    labels = [found.label for date in (earlier, *others) for found in date]
    names = {drawn.label for label in labels if isinstance(label, Sheet) for drawn in label.drawn}
    legend = Legend(dataset, subject.classes, [label for label in labels if isinstance(label, Path)], names)
    for first in earlier:
        with faults.noting():
            if not all(first.image.stem in date for date in later):
                raise InputError(
                    f"{first.image} has no later image of the same name. Add one, or move the image."
                )
            found = [first, *(date[first.image.stem] for date in later)]
            dates = [paint(each, legend, subject, inspect) for each in found]
            if dates[0].view.labels.shape != dates[-1].view.labels.shape:
                raise InputError(
                    f"{found[-1].image} is not the size of {first.image}. Cut both to the same ground."
                )
            place, ground = _group(dataset, first.image), None
            if scene := dates[0].scene:
                grid, ground = scene.utm_grid(subject.resolution_m or 1), scene.footprint(WGS84)
                place = place or _square(grid, grid.extent(scene.footprint(grid.crs)))
            place = place or COPY_MARK.sub("", first.image.stem)
            for part in _cut(Extent(0, 0, *dates[0].view.labels.shape), subject):
                parts = [_part(date, part) for date in dates]
                yield _tile(dataset, first.image, place, parts, ground, bool(scene and scene.simulated))


def _part(painting: Painting, part: Extent) -> Painting:
    """With the boxes that it shows, cut to its edges."""
    view = View(*(layer[part.within(Extent(0, 0, 0, 0))].copy() for layer in painting.view))
    boxes = []
    for box in painting.boxes:
        sides = np.subtract(box[:4], (part.col, part.row) * 2).clip(0, (part.width, part.height) * 2)
        left, top, right, bottom = sides.tolist()
        if (
            min(right - left, bottom - top) >= 1
            and view.labels[int((top + bottom) / 2), int((left + right) / 2)] != IGNORE
        ):
            boxes.append(Box(left, top, right, bottom, box.kind))
    return Painting(view, boxes)


def _group(dataset: Dataset, image: Path) -> str | None:
    if not dataset.group:
        return None
    if not (found := dataset.group.search(image.stem)):
        raise InputError(f'The name of {image} does not match the group of "{dataset.name}". Change either.')
    return found[1 if dataset.group.groups else 0]


def _square(grid: Grid, extent: Extent) -> str:
    return f"{grid.crs} {(extent.row + extent.bottom) // TILE_PX} {(extent.col + extent.right) // TILE_PX}"


def _cut(extent: Extent, subject: Subject) -> Iterator[Extent]:
    """Into equal parts. A photo stays whole, so that it is scored through the windows that it is used in."""
    most_px = subject.photo_px or (BOX_TILE_PX if subject.task == "boxes" else TILE_PX)
    rows, cols = (
        np.linspace(start, stop, -((start - stop) // most_px) + 1).round().astype(int).tolist()
        for start, stop in ((extent.row, extent.bottom), (extent.col, extent.right))
    )
    for top, bottom in pairwise(rows):
        for left, right in pairwise(cols):
            yield Extent.between(top, left, bottom, right)
