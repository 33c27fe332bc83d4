"""The STAC vocabulary that services share, and where an item lies in a static catalogue."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import pystac
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.locations import Location

COLLECTIONS = {
    "scenes": "The imagery that was read",
    "models": "The models that read the imagery and photos",
    "coefficients": "The factors that turned areas into tonnes",
    "masks": "Building probability for each block and period",
    "changes": "Built and demolished outlines for each pair of periods",
    "estimates": "Areas and tonnes for each zone and pair of periods",
    "landfill": "Area, volume and mass for each dump and pair of periods",
    "plants": "Tanks and capacity for each treatment plant and pair of periods",
    "loads": "The materials in photos of loads, for each pair of periods",
}
RESULTS = "estimates", "changes", "landfill", "plants", "loads"
"""The collections that a campaign's next run replaces."""
PROJECTION = "https://stac-extensions.github.io/projection/v2.0.0/schema.json"
EO = "https://stac-extensions.github.io/eo/v1.1.0/schema.json"
VIEW = "https://stac-extensions.github.io/view/v1.0.0/schema.json"
RASTER = "https://stac-extensions.github.io/raster/v1.1.0/schema.json"
MLM = "https://stac-extensions.github.io/mlm/v1.4.0/schema.json"

Interval = tuple[dt.datetime, dt.datetime]

ANYWHERE = shapely.box(-180, -90, 180, 90)
ANY_TIME = dt.datetime(1900, 1, 1, tzinfo=dt.UTC), dt.datetime(2999, 12, 31, tzinfo=dt.UTC)
CAMPAIGN = "wastescope:campaign"
READING = "wastescope:reading"
DIGEST = "wastescope:digest"
YEARLY = "wastescope:yearly"
SCENES = "wastescope:scenes"
"""Of a pair: the ids of each period's scenes, the preferred first."""
RUN = "wastescope:run"
"""Of a pair that the services worked out: the folder of its results, and of its review."""
SCENE = "wastescope:scene"
"""How its image is read: a `Scene` with no paths."""
STAMP = "wastescope:stamp"
"""Of a scene that is read from the user's own file, which may be replaced."""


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


def add_asset(
    item: pystac.Item, name: str, path: Location, media_type: str | None, *roles: str
) -> pystac.Asset:
    asset = pystac.Asset(str(path), media_type=media_type, roles=list(roles))
    item.add_asset(name, asset)
    return asset


def add_projection(item: pystac.Item, crs: str, shape: tuple[int, int], transform: Iterable[float]) -> None:
    item.stac_extensions.append(PROJECTION)
    item.properties |= (
        {"proj:code": crs} if crs.startswith("EPSG:") else {"proj:code": None, "proj:wkt2": crs}
    )
    item.properties |= {"proj:shape": list(shape), "proj:transform": list(transform)[:6]}


def item_crs(properties: Mapping[str, Any]) -> str | None:
    """An item's coordinate system, in whichever version of the projection extension it was written."""
    epsg = properties.get("proj:epsg")
    crs: str | None = properties.get("proj:code") or (f"EPSG:{epsg}" if epsg else properties.get("proj:wkt2"))
    return crs


def stamp_of(file: Location) -> str:
    found = file.stat()
    return f"{found.st_size} {int(found.st_mtime)}"


def as_json(item: pystac.Item) -> dict[str, Any]:
    """With its links and assets as they were given."""
    return item.to_dict(include_self_link=False, transform_hrefs=False)


def stored_href(asset: Mapping[str, Any]) -> str:
    """Where an asset lies, whether or not the API has put its own address in front."""
    href: str = asset.get("alternate", {}).get("storage", asset)["href"]
    return href


def item_interval(item: Mapping[str, Any]) -> Interval:
    """In UTC."""
    properties = item["properties"]
    start, end = (
        dt.datetime.fromisoformat((properties.get(name) or properties["datetime"]).upper()).astimezone(dt.UTC)
        for name in ("start_datetime", "end_datetime")
    )
    return start, end


def new_collection(name: str) -> dict[str, Any]:
    """It spans all places and times until it is `widened` for the first time."""
    extent = pystac.Extent(pystac.SpatialExtent([list(ANYWHERE.bounds)]), pystac.TemporalExtent([None, None]))
    collection = pystac.Collection(
        name, COLLECTIONS.get(name, name), extent, name.capitalize(), license="other"
    )
    return collection.to_dict(include_self_link=False) | {"links": []}


def widened(collection: dict[str, Any], items: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """With an extent that also takes in `items`."""
    boxes = [(*box[:2], *box[len(box) // 2 :][:2]) for box in (item["bbox"] for item in items)]
    times = [moment for item in items for moment in item_interval(item)]
    extent = collection["extent"]
    if all(interval := extent["temporal"]["interval"][0]):
        boxes.append(tuple(extent["spatial"]["bbox"][0]))
        times += map(dt.datetime.fromisoformat, interval)
    west, south, east, north = zip(*boxes, strict=True)
    return collection | {
        "extent": {
            "spatial": {"bbox": [[min(west), min(south), max(east), max(north)]]},
            "temporal": {"interval": [[pystac.utils.datetime_to_str(end(times)) for end in (min, max)]]},
        }
    }
