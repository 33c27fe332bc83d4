"""Working out how to read a georeferenced raster."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from pyproj import Geod
from pyproj.exceptions import ProjError
from rasterio.enums import MaskFlags
from rasterio.transform import xy

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, transformer
from wastescope.core.pixels import holds_data
from wastescope.core.scene import SIMULATED_TAG, Scaling, Scene, open_raster
from wastescope.core.values import content_key
from wastescope.ingest.bands import COLOURS, band_roles
from wastescope.ingest.coverage import read_sample, stored_cover, white_collar
from wastescope.ingest.radiometry import choose_scaling

MAX_SIDE_PX = 500_000


@contextmanager
def open_scene(path: Path) -> Iterator[Any]:
    if not path.is_file():
        raise InputError(f"{path} does not exist or is not a file. Check the path.")
    with open_raster(path) as dataset:
        if max(dataset.shape) > MAX_SIDE_PX:
            raise InputError(f"{path} is over {MAX_SIDE_PX:,} pixels across. Split it into smaller scenes.")
        yield dataset


def inspect_scene(path: Path | str, bands: Sequence[str] | None = None) -> Scene:
    """Describe a raster without hashing or copying it. `bands` names each band, where the file does not."""
    path = Path(path).absolute()
    with open_scene(path) as dataset:
        crs, gsd_m = _georeferencing(dataset, path)
        roles = band_roles(dataset, bands, path)
        rgb = [roles.index(colour) + 1 for colour in COLOURS]
        cover = stored_cover(dataset, path)
        flags = dataset.mask_flag_enums[rgb[0] - 1]
        has_mask = MaskFlags.per_dataset in flags and MaskFlags.alpha not in flags

        alpha = roles.index("alpha") + 1 if "alpha" in roles else None
        if alpha and not bands and not _is_transparency(read_sample(dataset, [alpha], cover)[0]):
            alpha = None

        scaling, collar = Scaling(), None
        if dataset.dtypes[0] == "uint8":
            collar = white_collar(dataset, rgb, gsd_m, cover)
        else:
            sample, unmasked, _ = read_sample(dataset, rgb, cover)
            valid = holds_data(sample, dataset.nodata) & (unmasked if has_mask or alpha else True)
            scaling = choose_scaling(
                sample[:, valid], dataset.scales[rgb[0] - 1], dataset.offsets[rgb[0] - 1]
            )

        compression = dataset.tags(ns="IMAGE_STRUCTURE").get("COMPRESSION", dataset.driver)
        return Scene(
            path=path,
            pixels_path=path,
            digest=file_signature(dataset.files),
            crs=crs,
            transform=dataset.transform[:6],
            shape=dataset.shape,
            gsd_m=gsd_m,
            rgb_bands=tuple(rgb),
            alpha_band=alpha,
            has_mask=has_mask,
            nodata=dataset.nodata if dataset.nodata is not None and math.isfinite(dataset.nodata) else None,
            lossy=any(name in compression for name in ("JPEG", "JP2", "WEBP")),
            scaling=scaling,
            cover=shapely.to_wkt(cover),
            white_collar=None if collar is None or collar.is_empty else shapely.to_wkt(collar, 1),
            simulated=SIMULATED_TAG in dataset.tags(),
        )


def file_signature(files: Sequence[str]) -> str:
    """Changes with any write to these files, even one that puts the modification time back."""
    stats = [(name, Path(name).stat()) for name in files]
    return content_key([(name, s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for name, s in stats])


def _georeferencing(dataset: Any, path: Path) -> tuple[str, float]:
    """The CRS, and the ground size of the central pixel."""
    if not dataset.crs or dataset.transform.is_identity or dataset.transform.is_degenerate:
        remedy = (
            "It has only a sensor model or control points, so orthorectify it first."
            if dataset.rpcs or dataset.gcps[0]
            else "Georeference it, or restore its world and .aux.xml files."
        )
        raise InputError(f"{path} has no map coordinates. {remedy}")
    code = dataset.crs.to_epsg(confidence_threshold=100)
    crs = f"EPSG:{code}" if code else dataset.crs.to_wkt(version="WKT2_2019")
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


def _is_transparency(band: Any) -> bool:
    """Real alpha is nearly all clear or opaque. Near infrared that was tagged as alpha is not."""
    return bool(((band == 0) | (band == max(band.max(), 255))).mean() > 0.9)
