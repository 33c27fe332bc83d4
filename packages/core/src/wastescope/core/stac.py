"""The STAC vocabulary that services share, and where an item lies in a static catalogue."""

import datetime as dt
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pystac
import shapely
from shapely.geometry.base import BaseGeometry

COLLECTIONS = {
    "scenes": "The imagery that was read",
    "models": "The model that found the buildings",
    "masks": "Building probability for each block and period",
    "changes": "Built and demolished outlines for each pair of periods",
    "estimates": "Areas and tonnes for each zone and pair of periods",
}
PROJECTION = "https://stac-extensions.github.io/projection/v2.0.0/schema.json"
MLM = "https://stac-extensions.github.io/mlm/v1.4.0/schema.json"

Interval = tuple[dt.datetime, dt.datetime]


def new_item(
    collection: str,
    item_id: str,
    footprint: BaseGeometry,
    when: Interval,
    properties: dict[str, Any],
    sources: Iterable[tuple[str, str]] = (),
) -> pystac.Item:
    """`footprint` is in WGS 84, and `sources` are (collection, id). Unknown properties are left out."""
    start, end = when
    item = pystac.Item(
        item_id,
        shapely.geometry.mapping(shapely.orient_polygons(footprint)),
        shapely.bounds(footprint).tolist(),
        start if start == end else None,
        {name: value for name, value in properties.items() if value is not None},
        start_datetime=None if start == end else start,
        end_datetime=None if start == end else end,
        collection=collection,
    )
    for source, source_id in sources:
        item.add_link(pystac.Link("derived_from", f"../{source}/{source_id}.json", pystac.MediaType.GEOJSON))
    return item


def add_asset(item: pystac.Item, name: str, path: Path, media_type: str | None, *roles: str) -> pystac.Asset:
    asset = pystac.Asset(str(path), media_type=media_type, roles=list(roles))
    item.add_asset(name, asset)
    return asset


def add_projection(item: pystac.Item, crs: str, shape: tuple[int, int], transform: Iterable[float]) -> None:
    item.stac_extensions.append(PROJECTION)
    item.properties |= (
        {"proj:code": crs} if crs.startswith("EPSG:") else {"proj:code": None, "proj:wkt2": crs}
    )
    item.properties |= {"proj:shape": list(shape), "proj:transform": list(transform)[:6]}
