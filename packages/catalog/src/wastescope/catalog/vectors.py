"""Vector tiles from a run's GeoPackages, through their spatial indexes."""

import atexit
import shutil
import threading
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import mapbox_vector_tile
import numpy as np
import pyogrio
import shapely

from wastescope.catalog.errors import NotFoundError
from wastescope.core.features import vector_name
from wastescope.core.grid import MERCATOR, reproject, transformer
from wastescope.core.locations import Location, is_file
from wastescope.core.values import content_key

STEPS = 4096
MARGIN = 32
"""Round a tile, in steps, so that lines run on across its edge."""
TOLERANCE = 6
"""In steps: under a pixel of the tile."""

_opening = threading.Lock()


def outline_tile(files: Mapping[str, Location], periods: Sequence[str], bounds: Sequence[float]) -> bytes:
    """Changes between the two periods, and piles and tanks in either."""
    with _opening:
        opened = {name: _opened(file) for name, file in files.items()}
    layers = [
        {"name": name, "features": list(_features(*own, periods, bounds))} for name, own in opened.items()
    ]
    return bytes(
        mapbox_vector_tile.encode(
            layers, default_options={"y_coord_down": True, "check_winding_order": False}
        )
    )


def _features(
    file: str, crs: str, periods: Sequence[str], bounds: Sequence[float]
) -> Iterator[dict[str, Any]]:
    west, south, east, north = bounds
    step_m = (east - west) / STEPS
    near = reproject(
        shapely.box(west, south, east, north).buffer(MARGIN * step_m, join_style="mitre"), MERCATOR, crs
    )
    if near.is_empty:
        return
    meta, ids, wkb, columns = pyogrio.raw.read(file, bbox=near.bounds, return_fids=True)
    fields = dict(zip(meta["fields"], columns, strict=True))
    if "period" in fields:
        own = np.isin(fields["period"], periods)
    else:
        own = (fields["period_from"] == periods[0]) & (fields["period_to"] == periods[1])

    def in_steps(xy: Any) -> Any:
        return (np.column_stack(transformer(crs, MERCATOR).transform(*xy.T)) - (west, north)) / (
            step_m,
            -step_m,
        )

    shapes = shapely.transform(shapely.simplify(shapely.from_wkb(wkb[own]), TOLERANCE * step_m / 2), in_steps)
    shapes = shapely.orient_polygons(
        shapely.clip_by_rect(shapes, -MARGIN, -MARGIN, STEPS + MARGIN, STEPS + MARGIN)
    )
    rows = zip(*(column[own].tolist() for column in fields.values()), strict=True)
    for number, shape, row in zip(ids[own].tolist(), shapes, rows, strict=True):
        if shape.geom_type.endswith("Polygon") and not shape.is_empty:
            known = {
                field: value
                for field, value in zip(fields, row, strict=True)
                if value is not None and value == value
            }
            yield {"id": number, "geometry": shape, "properties": known}


@lru_cache(maxsize=64)
def _opened(file: Location) -> tuple[str, str]:
    """A local file's name, and its CRS. A stored one never changes, and in S3 a lookup is many requests."""
    if not is_file(file):
        raise NotFoundError(f"{file.name} is no longer in the store. Run the campaign again.")
    with file.open("rb") as source:
        # GDAL would follow a file of another format, under this name, to whatever it points at.
        if source.read(16) != b"SQLite format 3\0":
            raise NotFoundError(f"{file.name} is not a GeoPackage.")
        if not isinstance(path := file, Path):
            source.seek(0)
            with (path := _copies() / f"{content_key(str(file))}.gpkg").open("wb") as copy:
                shutil.copyfileobj(source, copy)
    return (name := vector_name(path)), pyogrio.read_info(name)["crs"]


@cache
def _copies() -> Path:
    atexit.register(shutil.rmtree, folder := mkdtemp(prefix="wastescope-"), ignore_errors=True)
    return Path(folder)
