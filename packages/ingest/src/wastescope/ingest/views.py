"""A view: an image, and where each point of the ground lies in it."""

import math
from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import Geod
from rasterio.transform import RPCTransformer
from rasterio.windows import Window

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, Extent, transformer
from wastescope.core.locations import Location
from wastescope.core.pixels import holds_data
from wastescope.core.scene import open_raster
from wastescope.ingest.coverage import stored_cover
from wastescope.ingest.inspection import georeferencing, is_placed, open_scene

Values = NDArray[np.float64]
GEOD = Geod(ellps="WGS84")
_CUBIC_PX = 3


class View:
    """Columns and rows count from the image's corner. Heights are above the ellipsoid."""

    def __init__(
        self, path: Location, bands: list[int], crs: str | None = None, level_1a: bool = False
    ) -> None:
        """A `level_1a` image is a GeoTIFF that goes by its RPCs, whatever rough placing it may also have."""
        self.path, self.bands, self.driver = path, bands, ["GTiff"] if level_1a else None
        with open_scene(path, self.driver) as dataset:
            stored_cover(dataset, path)  # which refuses a truncated file
            if max(bands) > dataset.count:
                raise InputError(
                    f"{path} has {dataset.count} bands, and needs {max(bands)}. Download it again."
                )
            self.shape, self.nodata, self.transform = dataset.shape, dataset.nodata, dataset.transform
            self.rpcs = dataset.rpcs if level_1a or not is_placed(dataset) else None
            if level_1a and not self.rpcs:
                raise InputError(f"{path} has a damaged .rpb file. Download it again.")
            self.crs = WGS84 if self.rpcs else georeferencing(dataset, path, crs)[0]
        self.mean_height_m = float(self.rpcs.height_off) if self.rpcs else 0.0

        row, col = (side / 2 for side in self.shape)
        lon, lat = self.to_ground(
            col + np.array([0, 0, 100]), row + np.array([100, 0, 0]), self.mean_height_m
        )
        if not np.isfinite([lon, lat]).all() or (self.rpcs and not abs(self.rpcs.lat_off) < 90):
            raise InputError(f"{path} has RPCs that lead nowhere on Earth. Restore its .rpb file.")
        self.centre = float(lon[1]), float(lat[1])
        self.gsd_m = float(np.mean(GEOD.line_lengths(lon, lat))) / 100

    def to_image(self, lon: Values, lat: Values, height_m: Values) -> tuple[Values, Values]:
        """Columns and rows."""
        if not self.rpcs:
            cols, rows = ~self.transform @ transformer(WGS84, self.crs).transform(lon, lat)
        else:
            with RPCTransformer(self.rpcs) as model:
                rows, cols = model.rowcol(lon.ravel(), lat.ravel(), height_m.ravel(), op=np.positive)
        return np.reshape(cols, lon.shape), np.reshape(rows, lon.shape)

    def to_ground(self, cols: Any, rows: Any, height_m: Any) -> tuple[Values, Values]:
        """Longitudes and latitudes."""
        if not self.rpcs:
            lon, lat = transformer(self.crs, WGS84).transform(*self.transform @ (cols, rows))
        else:
            with RPCTransformer(self.rpcs, RPC_PIXEL_ERROR_THRESHOLD=1e-3, RPC_MAX_ITERATIONS=50) as model:
                lon, lat = model.xy(rows, cols, np.broadcast_to(height_m, np.shape(cols)), offset="ul")
        return np.asarray(lon), np.asarray(lat)

    def footprint(self, heights: Callable[[Values, Values], Values] | None = None) -> shapely.Polygon:
        """In WGS 84: on the given ground, or else at the mean height."""
        border = shapely.segmentize(shapely.box(0, 0, *self.shape[::-1]), max(self.shape) / 64)
        cols, rows = shapely.get_coordinates(border).T
        lon, lat = self.to_ground(cols, rows, self.mean_height_m)
        for _ in range(5 if heights else 0):
            lon, lat = self.to_ground(cols, rows, heights and heights(lon, lat))
        if not np.isfinite([lon, lat]).all():
            raise InputError(f"{self.path} has RPCs that do not hold at its edges. Restore its .rpb file.")
        return shapely.Polygon(np.c_[lon, lat])

    def line_of_sight(self) -> tuple[float, float]:
        """From the image's centre to the sensor, in degrees: from the vertical, and clockwise from north."""
        row, col = (np.full(2, side / 2) for side in self.shape)
        lon, lat = self.to_ground(col, row, self.mean_height_m + np.array([0, 100]))
        azimuth, _, distance_m = GEOD.inv(lon[0], lat[0], lon[1], lat[1])
        return math.degrees(math.atan(distance_m / 100)), azimuth % 360

    def sample(
        self, cols: Values, rows: Values, step_px: int
    ) -> tuple[list[NDArray[Any]], NDArray[np.bool_]]:
        """Each band on a grid, and where it is valid.

        `cols` and `rows` are where the centres of the grid's squares of `step_px` lie in the image. The outer
        ring of squares serves only to interpolate, and is left out of the result.
        """
        height, width = (side * step_px for side in cols.shape)
        whole = Extent(0, 0, *self.shape)
        wanted = Extent.around(cols.min(), rows.min(), cols.max(), rows.max()).padded(_CUBIC_PX)
        if not (part := wanted.overlap(whole)).pixels:
            nothing = np.zeros((height - 2 * step_px, width - 2 * step_px), np.uint16)
            return [nothing] * len(self.bands), nothing > 0
        with open_raster(self.path, self.driver, overview_level="NONE") as dataset:
            bands = dataset.read(self.bands, window=Window(part.col, part.row, part.width, part.height))

        # To OpenCV, a pixel's centre is a whole number.
        nodes = np.dstack([cols - part.col - 0.5, rows - part.row - 0.5]).astype(np.float32)
        places: Any = cv2.resize(nodes, (width, height))[step_px:-step_px, step_px:-step_px]

        def warped(image: NDArray[Any], how: int, border: int) -> NDArray[Any]:
            return np.asarray(cv2.remap(image, places, None, how, borderMode=border))

        held = bands.any(0) if bands.dtype == np.uint8 else holds_data(bands, self.nodata)
        if bands.dtype not in (np.uint8, np.uint16):
            bands = np.where(held, bands, 0).astype(np.float32)
        planes = [warped(band, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE) for band in bands]
        if part == wanted and held.all():
            return planes, np.ones(planes[0].shape, bool)
        # A speck is a dead pixel or a deep shadow. Near a real gap, the interpolation draws on it.
        filled = cv2.dilate(held.view(np.uint8), np.ones((3, 3), np.uint8))
        sure = cv2.erode(filled, np.ones((7, 7), np.uint8))
        return planes, warped(np.asarray(sure), cv2.INTER_NEAREST, cv2.BORDER_CONSTANT).view(bool)
