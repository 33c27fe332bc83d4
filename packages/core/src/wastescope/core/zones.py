"""Reading a campaign's zones. What is repaired is named, so that the report can say so."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely
from pyproj import CRS
from pyproj.exceptions import ProjError
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError, listed
from wastescope.core.grid import WGS84, Grid, polygonal, reproject
from wastescope.core.locations import Location
from wastescope.core.observations import Zone
from wastescope.core.vectors import read_polygons

MAX_ZONES = 20_000
MAX_SCALE_ERROR = 0.05
SLIVER_SHARE = 1e-3
"""Neighbours drawn apart overlap a little. Less than this share of the smaller is not worth a note."""


def read_zones(
    path: Location,
    name_field: str,
    layer: str | None = None,
    crs: str | None = None,
    encoding: str | None = None,
) -> tuple[list[Zone], list[str]]:
    """The zones in the file's order, and notes on them. Features that share a name are one zone."""
    shapes, mended, fields = read_polygons(path, layer, None, crs, encoding)
    if not 0 < len(shapes) <= MAX_ZONES:
        raise InputError(f"{path} has {len(shapes):,} zones. Give from 1 to {MAX_ZONES:,}.")
    matches = [name_field] if name_field in fields else [f for f in fields if f.lower() == name_field.lower()]
    if not matches:
        raise InputError(
            f'{path} has no field "{name_field}". '
            f"Set zone_name to one of: {', '.join(fields) or '(it has none)'}."
        )

    parts: dict[str, list[BaseGeometry]] = defaultdict(list)
    repaired = []
    for number, (given, shape) in enumerate(zip(fields[matches[0]].tolist(), shapes, strict=True), 1):
        name = "" if given is None or given != given else " ".join(str(given).split())
        if not name:
            raise InputError(f'{path}: feature {number} has no "{name_field}". Name it, or remove it.')
        if (outline := polygonal(shape)).is_empty:
            raise InputError(f'{path}: the zone "{name}" has no area. Redraw it, or remove it.')
        parts[name].append(outline)
        if mended[number - 1]:
            repaired.append(name)

    zones = [Zone(name=name, outline=shapely.union_all(outlines)) for name, outlines in parts.items()]
    findings = {
        "Outlines that crossed themselves were repaired": repaired,
        "Features that share a name were joined into one zone": [n for n, p in parts.items() if len(p) > 1],
        "These zones overlap. Each is reported whole, and the totals count the ground once": overlapping(
            zones
        ),
    }
    return zones, [f"{finding}: {listed(names)}." for finding, names in findings.items() if names]


def overlapping(zones: Sequence[Zone]) -> list[str]:
    outlines = np.array([zone.outline for zone in zones])
    pairs = shapely.STRtree(outlines).query(outlines, "intersects")
    first, second = pairs[:, pairs[0] < pairs[1]]
    shared = shapely.area(shapely.intersection(outlines[first], outlines[second]))
    real = shared > SLIVER_SHARE * np.minimum(shapely.area(outlines[first]), shapely.area(outlines[second]))
    return [zones[index].name for index in np.union1d(first[real], second[real])]


def grid_for(zones: Sequence[Zone], crs: str | None, resolution_m: float, source: Location) -> Grid:
    """One grid for all the zones: in `crs`, or else in the UTM zone of their middle."""
    lon, lat = shapely.bounds([zone.outline for zone in zones]).reshape(-1, 2).T
    # Longitudes are taken round the first, so that zones either side of 180° stay neighbours.
    lon = lon[0] + (lon - lon[0] + 180) % 360 - 180
    grid = Grid.utm((lon.min() + lon.max()) / 2, (lat.min() + lat.max()) / 2, resolution_m)
    try:
        grid = Grid(crs=CRS(crs).to_string(), resolution_m=resolution_m) if crs else grid
        corners = shapely.get_coordinates(reproject(shapely.multipoints(np.c_[lon, lat]), WGS84, grid.crs))
        in_metres = CRS(grid.crs).is_projected and CRS(grid.crs).axis_info[0].unit_name == "metre"
        fits = (
            in_metres and len(corners) and np.abs(grid.ground_scale(*corners.T) - 1).max() <= MAX_SCALE_ERROR
        )
    except ProjError as error:
        raise InputError(f'{source}: grid_crs "{crs}" is not known. Write it like "EPSG:4548".') from error
    if not fits:
        remedy = (
            "Remove grid_crs, or name a local projection in metres."
            if crs
            else "Split the campaign by region."
        )
        raise InputError(f"{source}: {grid.crs} does not keep true scale over these zones. {remedy}")
    return grid
