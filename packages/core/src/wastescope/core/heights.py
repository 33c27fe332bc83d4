"""Reading rasters of elevation or height onto a grid, in metres."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyproj
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.enums import Resampling
from rasterio.warp import reproject
from rasterio.windows import Window

from wastescope.core.errors import InputError
from wastescope.core.grid import Extent, Grid, transformer
from wastescope.core.locations import Location
from wastescope.core.scene import open_raster

MAX_READ_PX = 4096
LOWEST_M, HIGHEST_M = -500, 9000
"""Anything else marks a void, whether or not the file says so."""

Metres = NDArray[np.float32]


def read_heights(
    paths: Sequence[Location], grid: Grid, extent: Extent, method: Resampling = Resampling.bilinear
) -> Metres:
    """From the first file that has a value there, and NaN where none has."""
    heights_m = np.full(extent.shape, np.nan, np.float32)
    for path in paths:
        with open_raster(path) as dataset:
            np.copyto(heights_m, resampled(dataset, grid, extent, method), where=np.isnan(heights_m))
    return heights_m


def check_placed(dataset: Any, path: Location) -> None:
    if not dataset.crs or dataset.transform.is_identity or dataset.transform.is_degenerate:
        raise InputError(f"{path} has no coordinate system, so its heights cannot be placed. Assign one.")


def resampled(dataset: Any, grid: Grid, extent: Extent, method: Resampling = Resampling.bilinear) -> Metres:
    """Voids are taken out first, or they would be blended with their neighbours."""
    system = pyproj.CRS(dataset.crs)
    unit_m = system.axis_info[2].unit_conversion_factor if len(system.axis_info) == 3 else 1
    crs = system.to_2d()
    result = np.full(extent.shape, np.nan, np.float32)
    border = shapely.get_coordinates(shapely.segmentize(grid.box(extent), 1000))
    cols, rows = ~dataset.transform @ transformer(grid.crs, crs.to_wkt()).transform(*border.T)
    if not np.isfinite([cols, rows]).all():
        return result
    part = (
        Extent.around(cols.min(), rows.min(), cols.max(), rows.max())
        .padded(2)
        .overlap(Extent(0, 0, *dataset.shape))
    )
    if not part.pixels:
        return result
    window, shape = (
        Window(part.col, part.row, part.width, part.height),
        np.minimum(part.shape, MAX_READ_PX),
    )
    stored = dataset.read(1, window=window, out_shape=tuple(shape), masked=True, out_dtype="float32")
    heights_m = (stored.filled(np.nan) * dataset.scales[0] + dataset.offsets[0]) * unit_m
    heights_m[~((heights_m > LOWEST_M) & (heights_m < HIGHEST_M))] = np.nan
    place = (
        dataset.transform @ Affine.translation(part.col, part.row) @ Affine.scale(*(part.shape / shape)[::-1])
    )
    reproject(
        heights_m,
        result,
        src_transform=place,
        src_crs=crs.to_wkt(),
        src_nodata=np.nan,
        dst_transform=grid.transform(extent),
        dst_crs=grid.crs,
        dst_nodata=np.nan,
        resampling=method,
    )
    return result
