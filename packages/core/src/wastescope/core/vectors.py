"""Reading polygons and their attributes from any vector format, into WGS 84."""

import re
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from wastescope.core.errors import InputError
from wastescope.core.features import read_features
from wastescope.core.gcj import GCJ, in_china, offset_crs
from wastescope.core.grid import WGS84, polygonal, transformer
from wastescope.core.locations import Location

MAX_EDGE_M = 500
"""Longer edges get more vertices, because a straight line in one CRS is a curve in another."""


class Layer(NamedTuple):
    shapes: NDArray[Any]
    """In WGS 84. One that encloses no area is empty."""
    repaired: NDArray[np.bool_]
    fields: dict[str, NDArray[Any]]


def read_polygons(
    path: Location,
    layer: str | None = None,
    where: str | None = None,
    crs: str | None = None,
    encoding: str | None = None,
    points: bool = False,
) -> Layer:
    """`crs` and `encoding` are for a file that names none. GCJ-02 goes on top of the CRS that it names.

    With `points`, those are taken too.
    """
    features = read_features(path, layer, where, encoding is not None, points)
    name = features.crs or (WGS84 if crs == GCJ else crs)
    # GeoJSON that names no CRS is taken for WGS 84, so there the user's word must win.
    if crs not in (None, GCJ) and path.suffix.lower() in (".geojson", ".json") and name == WGS84:
        name = crs
    if not (name and ((system := CRS(name)).is_geographic or system.is_projected)):
        raise InputError(f"{path} has no coordinate system. Assign one, or restore its .prj file.")

    shapes = shapely.force_2d(shapely.from_wkb(features.wkb, on_invalid="fix"))
    wanted = np.isin(shapely.get_dimensions(shapes), (0, 2) if points else 2)
    if len(others := np.flatnonzero(~wanted | shapely.is_empty(shapes))):
        raise InputError(f"{path}: feature {others[0] + 1} is not a polygon. Remove it, or redraw it as one.")
    convert = transformer(offset_crs(name) if crs == GCJ else name, WGS84).transform
    lon, lat = convert(*shapely.get_coordinates(shapes).T)
    if not ((np.abs(lon) <= 360) & (np.abs(lat) <= 90)).all():
        raise InputError(
            f"{path} has coordinates that are impossible in {name[:40]}. "
            "Assign its true coordinate system, and check that longitude comes first."
        )
    # First, because segmentize makes its own repairs, which lose half of a ring that crosses itself.
    repaired = ~shapely.is_valid(shapes)
    for index in np.flatnonzero(
        repaired | (shapely.get_type_id(shapes) == shapely.GeometryType.GEOMETRYCOLLECTION)
    ):
        shapes[index] = polygonal(shapes[index])
    shapes = shapely.segmentize(shapes, MAX_EDGE_M / (111_000 if system.is_geographic else 1))
    shapes = shapely.transform(shapes, lambda xy: np.column_stack(convert(*xy.T)))
    fields = features.fields
    if usual := features.unstated_encoding:
        ways = [usual]
        if in_china(lon, lat).all():
            # Chinese editions of ArcGIS write GBK, and do not say so. A short name may pass for UTF-8.
            has_utf8 = re.search(
                "[\xe4-\xe9][\x80-\xbf]{2}", "".join(str(v) for c in fields.values() for v in c)
            )
            ways = ["utf-8", "gb18030"] if has_utf8 else ["gb18030", "utf-8"]
        fields = _decoded(fields, [encoding] if encoding else ways, path)
    return Layer(shapes, repaired, fields)


def _decoded(
    fields: dict[str, NDArray[Any]], encodings: list[str], path: Location
) -> dict[str, NDArray[Any]]:
    def text(value: Any) -> Any:
        return value.encode("latin-1").decode(encodings[0]) if isinstance(value, str) else value

    try:
        return {text(name): np.array([*map(text, column)], column.dtype) for name, column in fields.items()}
    except (UnicodeDecodeError, LookupError) as error:
        if encodings[1:]:
            return _decoded(fields, encodings[1:], path)
        raise InputError(
            f"{path} does not say how its text is encoded, and it is not {encodings[0]}. Restore its .cpg "
            'file, or write zones = { path = "...", encoding = "cp1252" } with the right one.'
        ) from error
