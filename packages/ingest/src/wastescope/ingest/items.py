"""A scene as a STAC item, and a STAC item as a scene to ingest."""

from collections.abc import Mapping
from typing import Any

import pystac

from wastescope.core.errors import InputError
from wastescope.core.gcj import plain_crs
from wastescope.core.grid import WGS84
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import file_name, is_web
from wastescope.core.products import DatedScene
from wastescope.core.reading import Reading
from wastescope.core.stac import (
    DIGEST,
    EO,
    RASTER,
    READING,
    SCENE,
    STAMP,
    VIEW,
    add_asset,
    add_projection,
    item_crs,
    item_interval,
    new_item,
    stamp_of,
)
from wastescope.core.values import validated
from wastescope.ingest.bands import COLOURS

_NAMES = ("source", "visual", "image")
_ROLES = ("visual", "data")


def scene_item(job: IngestJob, dated: DatedScene) -> pystac.Item:
    scene = dated.scene
    properties = dated.properties | {
        "title": scene.name,
        "gsd": scene.gsd_m,
        "eo:cloud_cover": None if scene.cloud_share is None else round(100 * scene.cloud_share, 2),
        DIGEST: scene.digest,
        READING: job.model_dump(
            mode="json", include=set(Reading.model_fields) - {"date"}, exclude_defaults=True
        ),
        "wastescope:bands": dict(zip(COLOURS, scene.rgb_bands, strict=True)),
        "wastescope:scaling": scene.scaling.model_dump(mode="json"),
        "wastescope:notes": list(dated.notes) or None,
        "wastescope:simulated": scene.simulated,
        STAMP: stamp_of(scene.path) if scene.pixels_path == scene.path and not is_web(scene.path) else None,
        SCENE: scene.model_dump(mode="json", exclude={"path", "pixels_path"}, exclude_defaults=True),
    }
    item = new_item("scenes", dated.id, scene.footprint(WGS84), (dated.acquired, dated.acquired), properties)
    add_projection(item, plain_crs(scene.crs), scene.shape, scene.transform)
    is_tiff = file_name(scene.pixels_path).lower().endswith((".tif", ".tiff"))
    image = add_asset(item, "image", scene.pixels_path, pystac.MediaType.GEOTIFF if is_tiff else None, "data")
    if scene.pixels_path != scene.path:
        add_asset(item, "source", scene.path, None, "source")
    if scene.making:
        image.media_type = pystac.MediaType.COG if scene.raw else image.media_type
        image.roles = ["data", "visual"]
        image.extra_fields["eo:bands"] = [{"name": colour, "common_name": colour} for colour in COLOURS]
        band = {"data_type": "uint8", "nodata": 0, "spatial_resolution": scene.gsd_m}
        image.extra_fields["raster:bands"] = [band] * 3
    fields = [*item.properties, *image.extra_fields]
    extensions = {"eo:": EO, "view:": VIEW, "raster:": RASTER}
    item.stac_extensions += [
        uri for start, uri in extensions.items() if any(f.startswith(start) for f in fields)
    ]
    return item


def image_asset(item: Mapping[str, Any], wanted: str | None = None) -> Mapping[str, Any]:
    """The one that is named, or else the one that holds all the colours."""
    assets: Mapping[str, Mapping[str, Any]] = item["assets"]
    if wanted:
        names = [wanted] if wanted in assets else []
    else:
        names = [name for name in _NAMES[READING not in item["properties"] :] if name in assets]
        for role in _ROLES:
            held = [name for name, asset in assets.items() if role in asset.get("roles", [])]
            names += held if len(held) == 1 else []
        names += list(assets) if len(assets) == 1 else []
    if not names:
        raise InputError(
            f"The item {item['id']} has the assets {', '.join(assets) or '(none)'}. "
            'Name the one that holds red, green and blue with asset = "...".'
        )
    return assets[names[0]]


def item_job(item: Mapping[str, Any], asset: Mapping[str, Any], href: str, **said: Any) -> IngestJob:
    """`said` outranks what the item says of its bands and coordinate system."""
    properties = item["properties"]
    bands = asset.get("bands") or asset.get("eo:bands") or []
    names = [str(b.get("eo:common_name") or b.get("common_name") or b.get("name")).lower() for b in bands]
    told: dict[str, Any] = {"crs": item_crs(asset) or item_crs(properties)}
    # An alpha band is seldom listed, so three colours in the usual order are left to the file.
    if set(COLOURS) <= set(names) and tuple(names) != COLOURS:
        told["bands"] = names
    fields = {"path": href, "item": item["id"], "acquired": item_interval(item)[0]}
    return validated(
        IngestJob, ({} if READING in properties else told) | said | fields, f"The item {item['id']}"
    )
