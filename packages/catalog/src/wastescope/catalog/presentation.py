"""Stored records as the API shows them: with its own links, and with assets that it serves."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from pathlib import PurePath
from typing import Any
from urllib.parse import quote, unquote

import orjson
from fastapi import Response

from wastescope.catalog.index import Record
from wastescope.core.stac import stored_href

JSON, GEOJSON, SCHEMA = "application/json", "application/geo+json", "application/schema+json"
QUERYABLES = "http://www.opengis.net/def/rel/ogc/1.0/queryables"
_OWN_RELATIONS = {"self", "root", "parent", "collection", "items", "item", QUERYABLES}
_SIBLING = re.compile(r"\.\./([^/]+)/([^/]+)\.json")


def answer(record: Record, media_type: str = JSON, status: int = 200, **headers: str) -> Response:
    """Past FastAPI's own encoder, which would take longer than the search."""
    return Response(orjson.dumps(record), status, headers, media_type)


def link(rel: str, href: str, media_type: str = JSON, **more: Any) -> Record:
    return {"rel": rel, "href": href, "type": media_type, **more}


@lru_cache(maxsize=4096)
def escaped(name: str) -> str:
    return quote(name, safe="")


def shown_collection(collection: Record, base: str) -> Record:
    own = f"{base}collections/{escaped(collection['id'])}"
    links = [link("self", own), link("root", base), link("parent", base)]
    links += [link("items", f"{own}/items", GEOJSON), link(QUERYABLES, f"{own}/queryables", SCHEMA)]
    return collection | {"links": links + collection["links"]}


def shown_item(item: Record, base: str, buckets: tuple[str, ...]) -> Record:
    """It is changed in place. `buckets` are the S3 prefixes that the API can read."""
    collection, name = escaped(item["collection"]), escaped(item["id"])
    parent = f"{base}collections/{collection}"
    for source in item["links"]:
        if sibling := _SIBLING.fullmatch(source["href"]):
            source["href"] = f"{base}collections/{sibling[1]}/items/{sibling[2]}"
    own = [link("self", f"{parent}/items/{name}", GEOJSON), link("root", base)]
    item["links"][:0] = [*own, link("parent", parent), link("collection", parent)]
    for key, asset in item["assets"].items():
        href = asset["href"]
        if "://" not in href or href.startswith(buckets):
            file = escaped(PurePath(href).name)
            asset["href"] = f"{base}assets/{collection}/{name}/{escaped(key)}/{file}"
            asset.setdefault("alternate", {})["storage"] = {"href": href}
    return item


def as_stored(record: Record, base: str | None = None) -> Record:
    """Without what the API or a static catalogue adds, so that what was fetched can be sent back."""

    def sibling(href: str) -> str:
        found = base and re.fullmatch(re.escape(base) + "collections/([^/]+)/items/([^/]+)", href)
        return f"../{found[1]}/{found[2]}.json" if found else href

    def kept(asset: Record) -> Record:
        others = {name: copy for name, copy in asset.get("alternate", {}).items() if name != "storage"}
        bare = {name: value for name, value in asset.items() if name != "alternate"}
        is_ours = base and unquote(asset["href"]).startswith(f"{base}assets/")
        return (
            bare | {"href": stored_href(asset)} | ({"alternate": others} if others else {})
            if is_ours
            else asset
        )

    links = [
        old | {"href": sibling(old["href"])} for old in record["links"] if old["rel"] not in _OWN_RELATIONS
    ]
    assets = (
        {"assets": {name: kept(asset) for name, asset in record["assets"].items()}}
        if record.get("assets") is not None
        else {}
    )
    return {name: value for name, value in record.items() if name != "assets"} | {"links": links} | assets


def with_fields(item: Record, include: Collection[str], exclude: Collection[str]) -> Record:
    """The fields extension. The more exact of two paths wins, and between equals `include` does."""

    def pick(record: Record, prefix: str, wanted: bool) -> Iterable[tuple[str, Any]]:
        for name, value in record.items():
            path = prefix + name
            keep = path in include or (wanted and path not in exclude)
            if isinstance(value, dict) and any(p.startswith(f"{path}.") for p in (*include, *exclude)):
                if (inner := dict(pick(value, f"{path}.", keep))) or keep:
                    yield name, inner
            elif keep:
                yield name, value

    known_by = {
        name: item[name] for name in ("type", "stac_version", "id", "collection") if name not in exclude
    }
    return known_by | dict(pick(item, "", not include))
