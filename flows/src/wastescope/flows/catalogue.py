"""A run's static STAC catalogue."""

import datetime as dt
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pystac

from wastescope.core.locations import Location, as_prefix
from wastescope.core.stac import COLLECTIONS, new_collection, widened


def write_catalogue(folder: Path, title: str, items: Sequence[dict[str, Any]], out: Location) -> None:
    """Links to the run's own files are relative, so the run can be moved whole."""

    def write(record: dict[str, Any], path: Path, *links: tuple[str, str]) -> None:
        added = [
            {
                "rel": rel,
                "href": href,
                "type": pystac.MediaType.GEOJSON if rel == "item" else pystac.MediaType.JSON,
            }
            for rel, href in links
        ]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(record | {"links": record["links"] + added}, ensure_ascii=False), "utf-8")

    def moved(asset: dict[str, Any]) -> dict[str, Any]:
        inside = asset["href"].removeprefix(as_prefix(out))
        return asset if inside == asset["href"] else asset | {"href": f"../../{Path(inside).as_posix()}"}

    root, children = ("root", "../catalog.json"), []
    for name in COLLECTIONS:
        if members := {item["id"]: item for item in items if item["collection"] == name}:
            for item in members.values():
                assets = {key: moved(asset) for key, asset in item["assets"].items()}
                above = [(rel, "./collection.json") for rel in ("parent", "collection")]
                write(item | {"assets": assets}, folder / name / f"{item['id']}.json", root, *above)
            below = [("item", f"./{item_id}.json") for item_id in members]
            collection = widened(new_collection(name), list(members.values()))
            write(collection, folder / name / "collection.json", root, ("parent", root[1]), *below)
            children.append(("child", f"./{name}/collection.json"))
    catalog = pystac.Catalog("wastescope", f"Scenes, masks and waste estimates of {title}", title)
    fields: dict[str, Any] = catalog.to_dict(include_self_link=False) | {"links": []}
    fields["updated"] = pystac.utils.datetime_to_str(dt.datetime.now(dt.UTC))
    write(fields, folder / "catalog.json", ("root", "./catalog.json"), *children)
