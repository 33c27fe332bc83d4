"""Labelled images, brought to a model's resolution and cut into tiles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from rasterio.features import rasterize

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, Extent, reproject
from wastescope.core.mosaic import read_mosaic
from wastescope.core.paths import find_local_files
from wastescope.core.scene import InspectScene
from wastescope.core.vectors import read_polygons
from wastescope.segment.training.recipe import Dataset, MaskValue, expand

IGNORE = 255
TILE_PX = 1024
MAX_PIXELS = 1_000_000_000
"""Tiles are held in memory, at four bytes a pixel."""


@dataclass(frozen=True)
class Tile:
    dataset: Dataset
    place: str
    """Equal for tiles of the same ground, so that two dates of it never straddle a split."""
    rgb: NDArray[np.uint8]
    labels: NDArray[np.uint8]
    """0 background, 1 building, `IGNORE`."""
    simulated: bool = False


def read_tiles(
    datasets: Sequence[Dataset], recipe: Path, resolution_m: float, inspect: InspectScene
) -> list[Tile]:
    tiles, pixels = [], 0
    for dataset in datasets:
        images = find_local_files([expand(dataset.images)], recipe.parent, recipe)
        labels = recipe.parent / expand(dataset.footprints or dataset.masks or "")
        for tile in (
            _with_footprints(dataset, images, labels, resolution_m, inspect)
            if dataset.footprints
            else _with_masks(dataset, images, labels, resolution_m)
        ):
            if (pixels := pixels + tile.labels.size) > MAX_PIXELS:
                raise InputError(f"{recipe} names over {MAX_PIXELS:,} labelled pixels. Name fewer images.")
            if (tile.labels != IGNORE).any():
                tiles.append(tile)
    if not any((tile.labels == 1).any() for tile in tiles):
        raise InputError(
            f"{recipe}: no pixel of its images is labelled as a building. "
            "Check that the footprints lie on the images, and the building values of the masks."
        )
    return tiles


def _with_footprints(
    dataset: Dataset, images: list[Path], labels: Path, resolution_m: float, inspect: InspectScene
) -> Iterator[Tile]:
    footprints = shapely.STRtree(read_polygons(labels, dataset.layer, dataset.where).shapes)
    for image in images:
        scene = inspect(image)
        grid = scene.utm_grid(resolution_m)
        for extent in _cut(grid.extent(scene.footprint(grid.crs))):
            rgb, valid = read_mosaic([scene], grid, extent)
            near = footprints.geometries[footprints.query(reproject(grid.box(extent), grid.crs, WGS84))]
            drawn = np.zeros(extent.shape, np.uint8)
            if len(near):
                rasterize(
                    [reproject(s, WGS84, grid.crs) for s in near], out=drawn, transform=grid.transform(extent)
                )
            drawn[~valid] = IGNORE
            row, col = (extent.row + extent.bottom) // TILE_PX, (extent.col + extent.right) // TILE_PX
            yield Tile(dataset, f"{grid.crs} {row} {col}", rgb, drawn, scene.simulated)


def _with_masks(dataset: Dataset, images: list[Path], folder: Path, resolution_m: float) -> Iterator[Tile]:
    masks = {mask.stem: mask for mask in find_local_files(["*"], folder, f'masks of "{dataset.name}"')}
    for image in images:
        if image.stem not in masks:
            raise InputError(f"{image} has no mask of the same name in {folder}. Add one, or move the image.")
        rgb, mask = _decode(image), _decode(masks[image.stem])
        if rgb.dtype != np.uint8:
            raise InputError(f"{image} is not 8-bit. Convert it, or label it with footprints.")
        if rgb.shape != mask.shape:
            raise InputError(f"{masks[image.stem]} is not the size of {image}. Export the mask again.")
        classes = _classes(mask, dataset, masks[image.stem])

        scale = (dataset.resolution_m or resolution_m) / resolution_m
        size = [max(round(side * scale), 1) for side in (rgb.shape[1], rgb.shape[0])]
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        rgb = np.asarray(cv2.resize(rgb, size, interpolation=method), np.uint8)
        building, background = (np.asarray(cv2.resize(c, size, interpolation=method)) for c in classes)
        labels = np.where(building + background > 0.5, building > background, IGNORE).astype(np.uint8)
        whole = Extent(0, 0, *labels.shape)
        for part in _cut(whole):
            yield Tile(dataset, image.stem, rgb[part.within(whole)].copy(), labels[part.within(whole)].copy())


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
