"""Outlines: how they are stored, and how they are traced round pixels and painted back."""

import warnings
from collections.abc import Sequence
from typing import Annotated, Any, Literal

import numpy as np
import rasterio
import shapely
from affine import Affine
from numpy.typing import NDArray
from pydantic import PlainSerializer, PlainValidator
from rasterio.errors import NotGeoreferencedWarning
from rasterio.features import rasterize, shapes
from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import Extent, Grid

Kind = Literal["built", "demolished"]
Shape = Annotated[
    BaseGeometry,
    PlainValidator(
        lambda given: given if isinstance(given, BaseGeometry) else shapely.from_wkb(bytes.fromhex(given))
    ),
    PlainSerializer(lambda shape: shape.wkb.hex(), return_type=str, when_used="json"),
]

# rasterio silences this round its own scratch rasters, but in a way that threads undo for each other.
warnings.filterwarnings("ignore", category=NotGeoreferencedWarning, module="rasterio.features")

SHEET_PX = 1024
_OFF_CENTRE = Affine.translation(1.4142e-4, 1.7321e-4)
"""On a border through its very centre, rounding would pick a pixel's side, and so would the extent."""


def painted(shapes: Sequence[Any] | NDArray[Any], grid: Grid, extent: Extent) -> NDArray[np.uint8]:
    """1 at the pixels whose centres lie in a shape, or the shape's own value where it is (shape, value)."""
    canvas = np.zeros(extent.shape, np.uint8)
    if len(shapes):
        rasterize(shapes, out=canvas, transform=grid.transform(extent) @ _OFF_CENTRE)
    return canvas


def pixel_outlines(
    rows: NDArray[np.intp], cols: NDArray[np.intp], numbers: NDArray[Any], extent: Extent
) -> NDArray[Any]:
    """For each object from 0 up, its polygon in grid columns and rows.

    `rows` and `cols` count from the corner of `extent`, and each object's pixels are joined by their edges.
    GDAL is slow to start and slow over empty ground, so the objects are packed on one sheet to be traced.
    """
    count, spots = int(numbers.max()) + 1, np.array([cols, rows])
    first, last = np.full((2, count), max(extent.shape)), np.zeros((2, count), int)
    for axis in (0, 1):
        np.minimum.at(first[axis], numbers, spots[axis])
        np.maximum.at(last[axis], numbers, spots[axis] + 1)
    widths, heights = last - first
    corners, room = np.zeros((2, count), int), max(SHEET_PX, int(widths.max()))
    left = top = bottom = 0
    for number in np.argsort(-heights, kind="stable").tolist():
        if left + widths[number] > room:
            left, top = 0, bottom
        corners[:, number] = left, top
        left, bottom = left + widths[number], max(bottom, top + heights[number])

    sheet = np.zeros((bottom, (corners[0] + widths).max()), np.int32)
    sheet[*(spots + (corners - first)[:, numbers])[::-1]] = numbers + 1
    with rasterio.Env():
        traced = sorted((int(value) - 1, shape["coordinates"]) for shape, value in shapes(sheet, sheet > 0))
    rings = [(number, ring) for number, polygon in traced for ring in polygon]
    owners, lengths = np.array([(number, len(ring)) for number, ring in rings]).T
    back = (first - corners).T + np.array([extent.col, extent.row])
    corners_xy = np.array([xy for _, ring in rings for xy in ring]) + back[owners.repeat(lengths)]
    joined = shapely.linearrings(corners_xy, indices=np.arange(len(rings)).repeat(lengths))
    return np.asarray(shapely.polygons(joined, indices=owners))


def traced_classes(classes: NDArray[np.uint8], extent: Extent) -> tuple[tuple[int, BaseGeometry], ...]:
    """Each piece that is not 0, with its value, in grid columns and rows."""
    if not classes.any():
        return ()
    with rasterio.Env():
        found = shapes(classes, classes > 0, transform=Affine.translation(extent.col, extent.row))
        return tuple((int(number), shapely.geometry.shape(outline)) for outline, number in found)


def traced_ground(valid: NDArray[np.bool_], extent: Extent) -> tuple[BaseGeometry, ...]:
    if valid.all():
        return (extent.outline(),)
    return tuple(piece for _, piece in traced_classes(valid.astype(np.uint8), extent))
