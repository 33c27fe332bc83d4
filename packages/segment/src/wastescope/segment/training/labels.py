"""Labelled images, brought to a model's resolution and cut into tiles."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, Extent, polygonal, reproject
from wastescope.core.mosaic import read_mosaic
from wastescope.core.outlines import painted
from wastescope.core.paths import find_local_files
from wastescope.core.scene import InspectScene
from wastescope.core.vectors import read_polygons
from wastescope.segment.training.recipe import HULL, Dataset, MaskValue, expand
from wastescope.segment.training.tiles import CHANGED, IGNORE, STANDING, UNSURE, Tile, View, with_changes

TILE_PX = 1024
HULL_MARGIN_DEGREES = 0.0003
MAX_PIXELS = 1_000_000_000
"""Tiles are held in memory, at four bytes a pixel."""


def read_tiles(
    datasets: Sequence[Dataset], recipe: Path, resolution_m: float, inspect: InspectScene
) -> list[Tile]:
    tiles, pixels = [], 0
    for dataset in datasets:
        images = [find_local_files([expand(date.images)], recipe.parent, recipe) for date in dataset.dates]
        labels = [
            recipe.parent / expand(dataset.changes or date.footprints or date.masks or "")
            for date in dataset.dates
        ]
        for tile in (
            _with_masks(dataset, images, labels, resolution_m)
            if dataset.is_plain
            else _with_footprints(dataset, images, labels, recipe.parent, resolution_m, inspect)
        ):
            if (pixels := pixels + sum(view.labels.size for view in tile.views)) > MAX_PIXELS:
                raise InputError(f"{recipe} names over {MAX_PIXELS:,} labelled pixels. Name fewer images.")
            if all((view.labels != IGNORE).any() for view in tile.views):
                tiles.append(tile)
    if not any(tile.has_buildings for tile in tiles):
        raise InputError(
            f"{recipe}: no pixel of its images is labelled as a building. "
            "Check that the footprints lie on the images, and the building values of the masks."
        )
    return tiles


def _tile(dataset: Dataset, place: str, views: Sequence[View], simulated: bool = False) -> Tile:
    """From views whose labels say only marked, unmarked or `IGNORE`."""
    labels = [view.labels for view in views]
    if dataset.changes:
        unseen = (labels[0] == IGNORE) | (labels[1] == IGNORE)
        labels = [np.select([unseen, labels[0] == STANDING], [IGNORE, CHANGED], UNSURE).astype(np.uint8)] * 2
    elif dataset.later:
        labels = [with_changes(*labels), with_changes(*labels[::-1])]
    return Tile(dataset, place, tuple(map(View, (view.rgb for view in views), labels)), simulated)


def _with_footprints(
    dataset: Dataset,
    images: list[list[Path]],
    labels: list[Path],
    folder: Path,
    resolution_m: float,
    inspect: InspectScene,
) -> Iterator[Tile]:
    """Later scenes are read under the earlier ones, whatever their names."""
    if dataset.changes and labels[0].is_dir() and labels[0].suffix != ".gdb":
        raise InputError(f"{labels[0]} is a folder of masks. Give the ground size of the images' pixels too.")
    layers = [
        shapely.STRtree(read_polygons(path, date.layer, date.where).shapes)
        for path, date in zip(labels, dataset.dates, strict=True)
    ]
    area = _area(dataset, layers[0], folder)
    later = [[inspect(image) for image in date] for date in images[1:]]
    for scene in map(inspect, images[0]):
        grid = scene.utm_grid(resolution_m)
        for extent in _cut(grid.extent(scene.footprint(grid.crs))):
            box = reproject(grid.box(extent), grid.crs, WGS84)
            if not (
                labelled := reproject(
                    polygonal(area.intersection(box.envelope.buffer(1e-4))), WGS84, grid.crs
                )
            ).area:
                continue
            views = []
            for scenes, layer in zip([[scene], *later], layers, strict=True):
                rgb, valid = read_mosaic(scenes, grid, extent)
                near = layer.geometries[layer.query(box)]
                drawn = painted([reproject(shape, WGS84, grid.crs) for shape in near], grid, extent)
                drawn[~(valid & painted([labelled], grid, extent).view(bool))] = IGNORE
                views.append(View(rgb, drawn))
            row, col = (extent.row + extent.bottom) // TILE_PX, (extent.col + extent.right) // TILE_PX
            yield _tile(dataset, f"{grid.crs} {row} {col}", views, scene.simulated)


def _area(dataset: Dataset, labels: shapely.STRtree, folder: Path) -> BaseGeometry:
    """In WGS 84."""
    if dataset.area == HULL:
        return shapely.GeometryCollection(list(labels.geometries)).convex_hull.buffer(HULL_MARGIN_DEGREES)
    if dataset.area:
        return shapely.union_all(read_polygons(folder / expand(dataset.area)).shapes)
    return shapely.box(-360, -90, 360, 90)


def _with_masks(
    dataset: Dataset, images: list[list[Path]], folders: list[Path], resolution_m: float
) -> Iterator[Tile]:
    if dataset.changes and folders[0].is_file():
        raise InputError(
            f"{folders[0]} is no folder of masks. With polygons, leave out the images' pixel size."
        )
    pictures = [{image.stem: image for image in date} for date in images]
    masks = [
        {mask.stem: mask for mask in find_local_files(["*"], folder, f'masks of "{dataset.name}"')}
        for folder in folders
    ]
    for first in images[0]:
        views: list[View] = []
        for named, drawn, folder in zip(pictures, masks, folders, strict=True):
            if first.stem not in named:
                raise InputError(f"{first} has no later image of the same name. Add one, or move the image.")
            if first.stem not in drawn:
                raise InputError(
                    f"{first} has no mask of the same name in {folder}. Add one, or move the image."
                )
            image = named[first.stem] if views else first
            views.append(_plain_view(dataset, image, drawn[first.stem], resolution_m))
        if views[0].labels.shape != views[-1].labels.shape:
            raise InputError(f"{image} is not the size of {first}. Cut both to the same ground.")
        whole = Extent(0, 0, *views[0].labels.shape)
        for part in _cut(whole):
            cut = [View(*(layer[part.within(whole)].copy() for layer in view)) for view in views]
            yield _tile(dataset, first.stem, cut)


def _plain_view(dataset: Dataset, image: Path, mask_path: Path, resolution_m: float) -> View:
    rgb, mask = _decode(image), _decode(mask_path)
    if rgb.dtype != np.uint8:
        raise InputError(f"{image} is not 8-bit. Convert it, or label it with footprints.")
    if rgb.shape != mask.shape:
        raise InputError(f"{mask_path} is not the size of {image}. Export the mask again.")
    classes = _classes(mask, dataset, mask_path)

    scale = (dataset.resolution_m or resolution_m) / resolution_m
    size = [max(round(side * scale), 1) for side in (rgb.shape[1], rgb.shape[0])]
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    building, background = (np.asarray(cv2.resize(c, size, interpolation=method)) for c in classes)
    labels = np.where(building + background > 0.5, building > background, IGNORE).astype(np.uint8)
    return View(np.asarray(cv2.resize(rgb, size, interpolation=method), np.uint8), labels)


def _classes(mask: NDArray[np.uint8], dataset: Dataset, path: Path) -> list[NDArray[np.float32]]:
    """Where a mask says building, and where background. Other values, such as blended edges, are neither."""

    def among(values: Sequence[MaskValue]) -> NDArray[np.bool_]:
        found = np.zeros(mask.shape[:2], bool)
        for value in values:
            found |= (mask == (tuple(bytes.fromhex(value[1:])) if isinstance(value, str) else value)).all(2)
        return found

    background = among(dataset.background)
    building = ~background if dataset.building is None else among(dataset.building)
    if dataset.building is None and (mask[building] != mask[building][:1]).any():
        raise InputError(
            f"{path} has more than two values. Say which are which in its dataset, "
            'such as building = [255] or ["#3C1098"], and background = [0].'
        )
    return [building.astype(np.float32), background.astype(np.float32)]


def _decode(path: Path) -> NDArray[np.uint8]:
    data = np.fromfile(path, np.uint8)
    flags = cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
    if not data.size or (image := cv2.imdecode(data, flags)) is None:
        raise InputError(f"{path} cannot be read as an image. Copy or export it again.")
    return np.ascontiguousarray(image[..., ::-1])


def _cut(extent: Extent) -> Iterator[Extent]:
    """Equal parts of at most `TILE_PX` a side."""
    rows = (
        np.linspace(extent.row, extent.bottom, -(-extent.height // TILE_PX) + 1).round().astype(int).tolist()
    )
    cols = np.linspace(extent.col, extent.right, -(-extent.width // TILE_PX) + 1).round().astype(int).tolist()
    for top, bottom in pairwise(rows):
        for left, right in pairwise(cols):
            yield Extent.between(top, left, bottom, right)
