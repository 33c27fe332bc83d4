"""Reading polygons and one attribute from any vector format that GDAL opens."""

import warnings
from typing import Any, NamedTuple

import numpy as np
import pyogrio
import shapely
from numpy.typing import NDArray
from pyogrio.errors import DataLayerError, DataSourceError
from pyproj import CRS

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, polygonal, transformer
from wastescope.core.locations import Location, gdal_name

MAX_FEATURES = 5_000_000
MAX_EDGE_M = 500
"""Longer edges get more vertices, because a straight line in one CRS is a curve in another."""


class Layer(NamedTuple):
    shapes: NDArray[Any]
    """In WGS 84. One that encloses no area is empty."""
    repaired: NDArray[np.bool_]
    fields: dict[str, NDArray[Any]]


def read_polygons(path: Location, layer: str | None = None, where: str | None = None) -> Layer:
    if not path.exists():
        raise InputError(f"{path} does not exist. Check the path.")
    try:
        names = [name for name, geometry_type in pyogrio.list_layers(gdal_name(path)) if geometry_type]
        if not names:
            raise InputError(f"{path} holds no geometry. Give a file of polygons.")
        if layer not in names and (layer or len(names) > 1):
            raise InputError(
                f"{path} has the layers {', '.join(names)}. "
                "Name one, with zone_layer in a campaign or layer in a recipe."
            )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", RuntimeWarning)  # GDAL's notes on rings that get repaired
            meta, _, wkb, columns = pyogrio.raw.read(
                gdal_name(path),
                layer=layer or names[0],
                where=where,
                force_2d=True,
                max_features=MAX_FEATURES + 1,
            )
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (DataSourceError, DataLayerError, ValueError) as error:
        raise InputError(f"{path} cannot be read as a vector file: {error}. Export it again.") from error
    if len(wkb) > MAX_FEATURES:
        raise InputError(f"{path} has over {MAX_FEATURES:,} features. Split it.")
    crs = CRS(meta["crs"]) if meta["crs"] else None
    if not (crs and (crs.is_geographic or crs.is_projected)):
        raise InputError(f"{path} has no coordinate system. Assign one, or restore its .prj file.")

    shapes = shapely.from_wkb(wkb, on_invalid="fix")
    if len(others := np.flatnonzero((shapely.get_dimensions(shapes) != 2) | shapely.is_empty(shapes))):
        raise InputError(f"{path}: feature {others[0] + 1} is not a polygon. Remove it, or redraw it as one.")
    convert = transformer(meta["crs"], WGS84).transform
    lon, lat = convert(*shapely.get_coordinates(shapes).T)
    if not ((np.abs(lon) <= 360) & (np.abs(lat) <= 90)).all():
        raise InputError(
            f"{path} has coordinates that are impossible in {meta['crs'][:40]}. "
            "Assign its true coordinate system, and check that longitude comes first."
        )
    # First, because segmentize makes its own repairs, which lose half of a ring that crosses itself.
    repaired = ~shapely.is_valid(shapes)
    for index in np.flatnonzero(
        repaired | (shapely.get_type_id(shapes) == shapely.GeometryType.GEOMETRYCOLLECTION)
    ):
        shapes[index] = polygonal(shapes[index])
    shapes = shapely.segmentize(shapes, MAX_EDGE_M / (111_000 if crs.is_geographic else 1))
    shapes = shapely.transform(shapes, lambda xy: np.column_stack(convert(*xy.T)))
    return Layer(shapes, repaired, dict(zip(meta["fields"], columns, strict=True)))
