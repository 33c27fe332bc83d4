"""Working out how to read a georeferenced raster."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import shapely
from pyproj import Geod
from pyproj.exceptions import ProjError
from rasterio.crs import CRS
from rasterio.enums import MaskFlags
from rasterio.errors import CRSError
from rasterio.transform import xy
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError
from wastescope.core.gcj import GCJ, offset_crs
from wastescope.core.grid import WGS84, transformer
from wastescope.core.locations import Location, is_file, locate_readable
from wastescope.core.scene import SIMULATED_TAG, Alpha, Scene, open_raster
from wastescope.ingest.bands import band_roles, colour_bands
from wastescope.ingest.coverage import read_sample, stored_cover, white_collar
from wastescope.ingest.files import beside, file_signature, scene_files
from wastescope.ingest.radiometry import choose_scaling

MAX_SIDE_PX = 500_000
MAX_PIXEL_DEGREES = 1e-3
"""No image has pixels this small in metres or feet."""


@contextmanager
def open_scene(path: Location, driver: list[str] | None = None) -> Iterator[Any]:
    if not is_file(path):
        raise InputError(f"{path} does not exist or is not a file. Check the path.")
    with open_raster(path, driver) as dataset:
        if max(dataset.shape) > MAX_SIDE_PX:
            raise InputError(f"{path} is over {MAX_SIDE_PX:,} pixels across. Split it into smaller scenes.")
        yield dataset


def inspect_scene(path: Location | str, bands: Sequence[str] | None = None, crs: str | None = None) -> Scene:
    """Describe a raster without hashing or copying it. `bands` and `crs` are for a file that lacks them."""
    path = locate_readable(path)
    with open_scene(path) as dataset:
        crs, gsd_m = georeferencing(dataset, path, crs)
        roles = band_roles(dataset, bands, path)
        rgb = colour_bands(roles)
        cover = stored_cover(dataset, path)
        flags = dataset.mask_flag_enums[rgb[0] - 1]
        has_mask = MaskFlags.per_dataset in flags and MaskFlags.alpha not in flags

        alpha = _alpha(dataset, roles.index("alpha") + 1, bool(bands), cover) if "alpha" in roles else None

        scaling = choose_scaling(dataset, rgb, cover, masked=bool(has_mask or alpha))
        collar = white_collar(dataset, rgb, scaling, gsd_m, cover)

        compression = dataset.tags(ns="IMAGE_STRUCTURE").get("COMPRESSION", dataset.driver)
        return Scene(
            path=path,
            pixels_path=path,
            digest=file_signature(scene_files(dataset)),
            crs=crs,
            transform=dataset.transform[:6],
            shape=dataset.shape,
            gsd_m=gsd_m,
            rgb_bands=tuple(rgb),
            alpha=alpha,
            has_mask=has_mask,
            nodata=dataset.nodata if dataset.nodata is not None and math.isfinite(dataset.nodata) else None,
            lossy=any(name in compression for name in ("JPEG", "JP2", "WEBP")),
            scaling=scaling,
            cover=shapely.to_wkt(cover),
            white_collar=None if collar is None or collar.is_empty else shapely.to_wkt(collar, 1),
            simulated=SIMULATED_TAG in dataset.tags(),
        )


def is_placed(dataset: Any) -> bool:
    return not (dataset.transform.is_identity or dataset.transform.is_degenerate)


def georeferencing(dataset: Any, path: Location, said: str | None) -> tuple[str, float]:
    """The CRS, and the ground size of the central pixel."""
    if not is_placed(dataset):
        remedy = (
            "It has only a sensor model, so put it through wastescope ingest first."
            if dataset.rpcs
            else "It has only control points, so warp it first, such as with gdalwarp."
            if dataset.gcps[0]
            else "Georeference it, or restore its world file or .rpb. If it is a map tile, name its folder."
        )
        raise InputError(f"{path} has no map coordinates. {remedy}")
    system = dataset.crs or _unstated_crs(dataset, path, said)
    code = system.to_epsg(confidence_threshold=100)
    crs = f"EPSG:{code}" if code else system.to_wkt(version="WKT2_2019")
    crs = offset_crs(crs) if said == GCJ else crs
    row, col = dataset.height // 2, dataset.width // 2
    try:
        lon, lat = transformer(crs, WGS84).transform(
            *xy(dataset.transform, [row + 1, row, row], [col, col, col + 1])
        )
        sides_m = Geod(ellps="WGS84").line_lengths(lon, lat)
    except ProjError:
        sides_m = [math.nan]
    if not np.isfinite(sides_m).all():
        raise InputError(f"{path} lies nowhere on Earth in {crs[:40]}. Assign its true coordinate system.")
    return crs, round(float(max(sides_m)), 4)


def _unstated_crs(dataset: Any, path: Location, said: str | None) -> CRS:
    """A world file has no room for one."""
    if prj := beside(path, ".prj"):
        try:
            return CRS.from_wkt(prj.read_text(encoding="utf-8-sig"))
        except (CRSError, UnicodeDecodeError) as error:
            raise InputError(f"{prj} does not hold a coordinate system. Restore it, or delete it.") from error
    if said not in (None, GCJ):
        return CRS.from_user_input(said)
    west, south, east, north = dataset.bounds
    if (
        max(dataset.res) < MAX_PIXEL_DEGREES
        and max(abs(west), abs(east), 2 * abs(south), 2 * abs(north)) <= 180
    ):
        return CRS.from_user_input(WGS84)
    raise InputError(
        f"{path} does not say which coordinate system it is in. Restore its .prj file, or add a line such as "
        'crs = "EPSG:3857" to its period, or give --crs.'
    )


def _alpha(dataset: Any, band: int, named_by_user: bool, cover: BaseGeometry) -> Alpha | None:
    """Real alpha is nearly all clear or opaque. Near infrared that was tagged as alpha is not."""
    sample = read_sample(dataset, [band], cover)[0]
    opaque = float(sample.max())
    if named_by_user or ((sample == 0) | (sample == opaque)).mean() > 0.9:
        return Alpha(band=band, opaque=opaque)
    return None
