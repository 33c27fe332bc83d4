"""A picture of some ground, with the means to draw outlines over it in SVG."""

import base64
import math
from typing import Any, NamedTuple, Self

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import Extent, Grid

# Trying every filter takes nearly half the time, and a map's flat colours need none.
_PNG = [cv2.IMWRITE_PNG_COMPRESSION, 6, cv2.IMWRITE_PNG_FILTER, cv2.IMWRITE_PNG_FILTER_NONE]


class Frame(NamedTuple):
    """Its grid is in the campaign's CRS, at whatever resolution fits the picture."""

    grid: Grid
    extent: Extent

    @classmethod
    def round(
        cls, shape: BaseGeometry, crs: str, size: tuple[int, int], spare: float, least_m: float = 0
    ) -> Self:
        """`size` is width and height in pixels, and `spare` the share of them left round the shape."""
        west, south, east, north = shape.bounds
        width, height = size
        resolution_m = max((east - west) / width, (north - south) / height) * (1 + spare)
        resolution_m = max(resolution_m, least_m / width)
        row, col = round(-(north + south) / 2 / resolution_m), round((east + west) / 2 / resolution_m)
        return cls(
            Grid(crs=crs, resolution_m=resolution_m),
            Extent(row - height // 2, col - width // 2, height, width),
        )

    def pixels(self, shape: Any) -> NDArray[np.float64]:
        """(x, y) of each vertex."""
        return shapely.get_coordinates(shape) * (1, -1) / self.grid.resolution_m - (
            self.extent.col,
            self.extent.row,
        )

    def path(self, shape: BaseGeometry) -> str:
        visible = shapely.clip_by_rect(shape, *self.grid.box(self.extent.padded(4)).bounds)
        rings = shapely.get_rings(shapely.get_parts(shapely.simplify(visible, self.grid.resolution_m / 3)))
        return "".join(
            "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in self.pixels(ring)) + "Z" for ring in rings
        )

    @property
    def scale_bar(self) -> tuple[float, str]:
        """A round length of at most a quarter of the width: in pixels, and in words."""
        most_m = self.extent.width * self.grid.resolution_m / 4
        power = 10 ** math.floor(math.log10(most_m))
        length_m = max(step * power for step in (1, 2, 5) if step * power <= most_m)
        return (
            length_m / self.grid.resolution_m,
            f"{length_m / 1000:g} km" if length_m >= 1000 else f"{length_m:g} m",
        )


def data_url(rgb: NDArray[np.uint8], kind: str) -> str:
    """`kind` is jpeg or png."""
    options = [cv2.IMWRITE_JPEG_QUALITY, 85] if kind == "jpeg" else _PNG
    _, data = cv2.imencode(f".{kind}", np.ascontiguousarray(rgb[..., ::-1]), options)
    return f"data:image/{kind};base64,{base64.b64encode(data.tobytes()).decode()}"
