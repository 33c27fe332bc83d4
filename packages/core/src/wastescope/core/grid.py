"""The fixed grid: one lattice of pixels for each CRS and resolution, anchored at the CRS's origin."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

import numpy as np
import shapely
from affine import Affine
from numpy.typing import ArrayLike, NDArray
from pyproj import Proj, Transformer
from shapely.geometry.base import BaseGeometry

from wastescope.core.gcj import add_offset, plain_crs, remove_offset
from wastescope.core.values import Value

WGS84, MERCATOR = "EPSG:4326", "EPSG:3857"
HALF_WORLD_M = math.pi * 6_378_137
"""In Web Mercator."""


class Extent(NamedTuple):
    """A rectangle of pixels. On the grid, rows count south from the origin and columns east."""

    row: int
    col: int
    height: int
    width: int

    @classmethod
    def between(cls, top: int, left: int, bottom: int, right: int) -> Self:
        return cls(top, left, max(bottom - top, 0), max(right - left, 0))

    @classmethod
    def around(cls, left: float, top: float, right: float, bottom: float) -> Self:
        """The whole pixels that hold bounds given in pixels; rounding noise adds no row or column."""
        noise = 1e-4
        top, left = math.floor(top + noise), math.floor(left + noise)
        return cls.between(
            top, left, max(math.ceil(bottom - noise), top + 1), max(math.ceil(right - noise), left + 1)
        )

    @property
    def bottom(self) -> int:
        return self.row + self.height

    @property
    def right(self) -> int:
        return self.col + self.width

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def pixels(self) -> int:
        return self.height * self.width

    def outline(self, scale: float = 1) -> shapely.Polygon:
        """In columns and rows, each so many times over."""
        return shapely.box(self.col * scale, self.row * scale, self.right * scale, self.bottom * scale)

    def padded(self, margin: int) -> Extent:
        return Extent(self.row - margin, self.col - margin, self.height + 2 * margin, self.width + 2 * margin)

    def moved(self, rows: int, cols: int) -> Extent:
        return Extent(self.row + rows, self.col + cols, self.height, self.width)

    def overlap(self, other: Extent) -> Extent:
        top, left = max(self.row, other.row), max(self.col, other.col)
        return Extent.between(top, left, min(self.bottom, other.bottom), min(self.right, other.right))

    def within(self, outer: Extent) -> tuple[slice, slice]:
        """The index of this extent in an array that covers `outer`."""
        top, left = self.row - outer.row, self.col - outer.col
        return slice(top, top + self.height), slice(left, left + self.width)

    def snapped(self, size: int) -> Extent:
        """Grown outwards to multiples of `size`."""
        top, left = self.row // size * size, self.col // size * size
        return Extent.between(top, left, -(-self.bottom // size) * size, -(-self.right // size) * size)

    def squares(self, size: int) -> Iterator[Extent]:
        """The squares of the fixed lattice of that size which this extent touches, row by row."""
        whole = self.snapped(size)
        for row in range(whole.row, whole.bottom, size):
            for col in range(whole.col, whole.right, size):
                yield Extent(row, col, size, size)


class Grid(Value):
    crs: str
    resolution_m: float

    @classmethod
    def utm(cls, lon: float, lat: float, resolution_m: float) -> Self:
        zone = int((lon + 180) % 360 // 6) + 1
        return cls(crs=f"EPSG:{(32600 if lat >= 0 else 32700) + zone}", resolution_m=resolution_m)

    def transform(self, extent: Extent) -> Affine:
        size = self.resolution_m
        return Affine(size, 0, extent.col * size, 0, -size, -extent.row * size)

    def box(self, extent: Extent) -> shapely.Polygon:
        size = self.resolution_m
        return shapely.box(extent.col * size, -extent.bottom * size, extent.right * size, -extent.row * size)

    def extent(self, shape: BaseGeometry) -> Extent:
        """The pixels under the bounds of a shape in the grid's CRS."""
        west, south, east, north = shapely.bounds(shape) / self.resolution_m
        return Extent.around(west, -north, east, -south)

    def ground_scale(self, x: ArrayLike, y: ArrayLike) -> NDArray[np.float64]:
        """Square metres on the ellipsoid for each square metre on the map, at points of the map."""
        projection = _projection(self.crs)
        lon, lat = projection(x, y, inverse=True)
        return 1 / np.asarray(projection.get_factors(lon, lat).areal_scale, dtype=np.float64)

    def ground_area_m2(self, shapes: Any) -> NDArray[np.float64]:
        """True areas of shapes in the grid's CRS, each scaled at its centroid.

        That is exact to one part in 10,000 for a shape up to 200 km wide.
        """
        shapes = np.atleast_1d(np.asarray(shapes, dtype=object))
        area: NDArray[np.float64] = shapely.area(shapes)
        if (solid := area > 0).any():
            area[solid] *= self.ground_scale(*shapely.get_coordinates(shapely.centroid(shapes[solid])).T)
        return area


@lru_cache(maxsize=16)
def _projection(crs: str) -> Proj:
    return Proj(crs)


class _ThroughOffset(NamedTuple):
    source_crs: str
    target_crs: str

    def transform(self, x: Any, y: Any) -> Any:
        source, target = plain_crs(self.source_crs), plain_crs(self.target_crs)
        lon, lat = map(np.asarray, transformer(source, WGS84).transform(x, y))
        if source != self.source_crs:
            lon, lat = remove_offset(lon, lat)
        if target != self.target_crs:
            lon, lat = add_offset(lon, lat)
        return transformer(WGS84, target).transform(lon, lat)


@lru_cache(maxsize=64)
def transformer(source_crs: str, target_crs: str) -> Transformer | _ThroughOffset:
    if (plain_crs(source_crs), plain_crs(target_crs)) != (source_crs, target_crs):
        return _ThroughOffset(source_crs, target_crs)
    return Transformer.from_crs(source_crs, target_crs, always_xy=True)


def reproject(shape: BaseGeometry, source_crs: str, target_crs: str) -> BaseGeometry:
    """The shape with its vertices moved, or an empty one where the target CRS cannot show it."""
    convert = transformer(source_crs, target_crs).transform
    moved = shapely.transform(shape, lambda xy: np.column_stack(convert(*xy.T)))
    return moved if np.isfinite(shapely.get_coordinates(moved)).all() else shapely.Polygon()


def reproject_each(shapes: Sequence[BaseGeometry], source_crs: str, target_crs: str) -> NDArray[Any]:
    """Many small shapes at once, which the target CRS can show."""
    return np.asarray(
        shapely.get_parts(reproject(shapely.GeometryCollection(shapes), source_crs, target_crs))
    )


def polygonal(shape: BaseGeometry) -> BaseGeometry:
    """A valid shape of polygons alone: crossings repaired, stray lines and points dropped."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    repaired = shapely.make_valid(
        parts[shapely.get_dimensions(parts) == 2], method="structure", keep_collapsed=False
    )
    return shapely.union_all(repaired) if len(repaired) else shapely.Polygon()
