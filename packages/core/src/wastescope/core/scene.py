"""A scene: one georeferenced image, with all that is needed to read it as 8-bit colour."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
import rasterio
import shapely
from numpy.typing import NDArray
from rasterio._err import CPLE_BaseError
from rasterio.errors import RasterioError
from rasterio.io import DatasetReader
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError, PassingError
from wastescope.core.grid import WGS84, Grid, polygonal, reproject
from wastescope.core.locations import Location, Readable, file_name, gdal_name, is_file, is_web
from wastescope.core.values import Value, content_key

GDAL_ERRORS = RasterioError, CPLE_BaseError
SIMULATED_TAG = "WASTESCOPE_SIMULATED"
DRIVERS = ["GTiff", "JPEG", "PNG", "JP2OpenJPEG", "WEBP", "BMP", "HFA", "ENVI", "EHdr", "NITF", "SRTMHGT"]
"""Formats that hold their own pixels. GDAL has dozens of others that merely say where pixels are."""


class Scaling(Value):
    """How stored values become 8 bits: `low` to `high` is 0 to 1, raised to `power`, times 255."""

    kind: Literal["none", "bit-depth", "reflectance", "stretch"] = "none"
    low: tuple[float, float, float] = (0, 0, 0)
    high: tuple[float, float, float] = (255, 255, 255)
    power: float = 1

    def apply(self, values: NDArray[Any], band: int) -> NDArray[np.uint8]:
        if values.dtype == np.uint16 and values.size > 2**17:
            return self.apply(np.arange(2**16, dtype=np.uint16), band).take(values)
        share = (values.astype(np.float32) - self.low[band]) / (self.high[band] - self.low[band])
        share = np.fmin(np.fmax(share, 0), 1)  # unlike clip, these turn NaN into a bound
        return (share**self.power * 255 + 0.5).astype(np.uint8)


class Alpha(Value):
    band: int
    opaque: float


class Scene(Value):
    path: Readable
    """The file or folder that the user named."""
    pixels_path: Readable
    """The same file, or what ingest made of it where it cannot be read a window at a time."""
    digest: str
    """Changes whenever the file or one of its sidecars does."""
    making: str | None = None
    """Changes with whatever else went into the pixels, such as a DEM."""
    crs: str
    transform: tuple[float, float, float, float, float, float]
    shape: tuple[int, int]
    gsd_m: float
    """Ground size of a pixel along its longer side."""
    rgb_bands: tuple[int, int, int]
    alpha: Alpha | None = None
    has_mask: bool = False
    nodata: float | None = None
    lossy: bool = False
    scaling: Scaling = Scaling()
    cover: str
    """WKT, in pixel coordinates, of the part of the file that holds data."""
    white_collar: str | None = None
    """WKT, in pixel coordinates, of the region in which flat white is not imagery."""
    clouds: str | None = None
    """WKT, in pixel coordinates, of cloud and its shadow."""
    cloud_share: float | None = None
    """Of the imagery. None where it was not looked for."""
    raw: bool = False
    """It was placed by its sensor model alone, and so may be tens of metres off."""
    simulated: bool = False

    @property
    def name(self) -> str:
        return file_name(self.path)

    @property
    def key(self) -> str:
        """Names the pixels, wherever the file lies."""
        return content_key(self.model_dump(exclude={"path", "pixels_path"}))

    def footprint(self, crs: str) -> BaseGeometry:
        return _footprint(self.cover, self.transform, max(self.shape), self.crs, crs)

    def utm_grid(self, resolution_m: float) -> Grid:
        centre = reproject(shapely.centroid(self.footprint(self.crs)), self.crs, WGS84)
        lon, lat = shapely.get_coordinates(centre)[0]
        return Grid.utm(lon, lat, resolution_m)


InspectScene = Callable[[Path], Scene]
"""How a service that may not import ingest is handed its reader."""


@lru_cache(maxsize=65_536)
def _footprint(
    cover: str, transform: tuple[float, ...], side_px: int, source: str, target: str
) -> BaseGeometry:
    a, b, c, d, e, f = transform
    # Straight edges bend in another CRS, so they need vertices along the way.
    outline = shapely.segmentize(shapely.from_wkt(cover), max(side_px / 16, 256))
    return polygonal(reproject(affine_transform(outline, [a, b, d, e, c, f]), source, target))


@contextmanager
def open_raster(path: Location, driver: list[str] | None = None, **options: str) -> Iterator[Any]:
    """A dataset whose damage raises an error naming the file, and is never read as nodata."""
    guards: dict[str, object] = {}
    if is_web(path):
        driver, guards = driver or DRIVERS, {"GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR"}
    try:
        # libjpeg only warns of a truncated file, and fills the rest with grey.
        # Direct reading of a remote file would be a request for each row.
        with (
            rasterio.Env(
                GDAL_ERROR_ON_LIBJPEG_WARNING=True, GTIFF_DIRECT_IO=isinstance(path, Path), **guards
            ),
            DatasetReader(gdal_name(path), driver, **options) as dataset,
        ):
            yield dataset
    except GDAL_ERRORS as error:
        cause = str(error.__cause__ or error).rstrip(".")
        if is_web(path) and ("response_code=200" in cause or "Range downloading" in cause):
            raise InputError(
                f"{path} is on a server that sends only whole files. Download it first."
            ) from error
        # To GDAL, a dropped connection looks like a damaged file.
        certain = isinstance(path, Path) or "not recognized" in cause or not is_file(path)
        raise (InputError if certain else PassingError)(
            f"{path} cannot be read as a raster: {cause}. "
            "If it is missing or damaged, copy or download it again."
        ) from error
