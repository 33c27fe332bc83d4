"""The API's read routes."""

import asyncio
import datetime as dt
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from fastapi import Request, Response
from pydantic import field_validator, model_validator
from stac_fastapi.extensions.filter.client import AsyncBaseFiltersClient
from stac_fastapi.types.core import AsyncBaseCoreClient
from stac_fastapi.types.rfc3339 import str_to_interval
from stac_fastapi.types.search import BaseSearchPostRequest

from wastescope.catalog.index import Index, Record, find_collection, find_item
from wastescope.catalog.presentation import (
    GEOJSON,
    answer,
    escaped,
    link,
    shown_collection,
    shown_item,
    with_fields,
)
from wastescope.catalog.queryables import schemas
from wastescope.catalog.search import Search, parse_box, parse_filter, parse_geometry, parse_json
from wastescope.core.errors import InputError

CRS84 = "http://www.opengis.net/def/crs/OGC/1.3/CRS84"
MAX_FIELDS = 100
DEFAULT_FIELDS = {"geometry", "bbox", "links", "assets"}
DEFAULT_FIELDS |= {f"properties.{name}" for name in ("datetime", "start_datetime", "end_datetime")}


class SearchBody(BaseSearchPostRequest):
    query: Any = None
    """Only so that it is refused. Ignored, it would match everything."""

    @model_validator(mode="before")
    @classmethod
    def _an_object(cls, given: Any) -> Any:
        if not isinstance(given, dict):  # stac-pydantic's own checks take that for granted
            raise InputError("A search is a JSON object, sent as application/json.")
        return given

    @field_validator("collections", "ids", mode="before")
    @classmethod
    def _one_or_more(cls, given: Any) -> Any:
        return [given] if isinstance(given, str) else given


class Reader(AsyncBaseCoreClient):
    def __init__(self, index: Index, buckets: tuple[str, ...]) -> None:
        super().__init__()
        self.index, self.buckets = index, buckets

    async def landing_page(self, **given: Any) -> Any:
        page, base = await super().landing_page(**given), str(given["request"].base_url)
        page["links"] += [
            link("child", f"{base}collections/{escaped(c['id'])}", title=c.get("title", c["id"]))
            for c in await asyncio.to_thread(self.index.collections)
        ]
        return page

    async def all_collections(self, **given: Any) -> Any:
        base = str(given["request"].base_url)
        found = [shown_collection(c, base) for c in await asyncio.to_thread(self.index.collections)]
        return answer(
            {"collections": found, "links": [link("self", f"{base}collections"), link("root", base)]}
        )

    async def get_collection(self, collection_id: str, **given: Any) -> Any:
        collection = await asyncio.to_thread(find_collection, self.index, collection_id)
        return answer(shown_collection(collection, str(given["request"].base_url)))

    async def get_item(self, item_id: str, collection_id: str, **given: Any) -> Any:
        look = partial(find_item, self.index, collection_id, item_id)
        item = await asyncio.to_thread(look) if self.index.blocks else look()
        return answer(shown_item(item, str(given["request"].base_url), self.buckets), GEOJSON)

    async def item_collection(self, collection_id: str, *_: Any, **given: Any) -> Any:
        await asyncio.to_thread(find_collection, self.index, collection_id)
        parent = f"{given['request'].base_url}collections/{escaped(collection_id)}"
        links = [link("collection", parent), link("parent", parent)]
        return await self.get_search(collections=[collection_id], links=links, **given)

    async def get_search(self, *_: Any, **given: Any) -> Any:
        text, shape, fields = given["filter_expr"], given.get("intersects"), given["fields"] or []
        given["intersects"] = parse_json(shape, "intersects") if shape else None
        given["filter_expr"] = parse_filter(text, given["filter_lang"]) if text else None
        # A + that was typed into an address arrives as a space.
        sorts = [(name.lstrip("+- "), name.startswith("-")) for name in given["sortby"] or []]
        include = {name.lstrip("+ ") for name in fields if not name.startswith("-")}
        return await self._page(given, sorts, include, {name[1:] for name in fields if name.startswith("-")})

    async def post_search(self, search_request: Any, **given: Any) -> Any:
        given |= dict(search_request)
        if search_request.intersects:
            given["intersects"] = search_request.intersects.model_dump(exclude_none=True)
        sorts = [(sort.field, sort.direction == "desc") for sort in search_request.sortby or []]
        if (fields := search_request.fields) is None:
            raise InputError("fields is null. Leave it out, or give it include or exclude.")
        include, exclude = fields.include or (), fields.exclude or ()
        if exclude and not include and "include" in fields.model_fields_set:
            include = DEFAULT_FIELDS - exclude  # as the extension recommends
        return await self._page(given, sorts, include, exclude)

    async def _page(
        self,
        given: Record,
        sorts: Sequence[tuple[str, bool]],
        include: Collection[str],
        exclude: Collection[str],
    ) -> Response:
        request: Request = given["request"]
        box, shape = given["bbox"], given["intersects"]
        if box and shape:
            raise InputError("Give bbox or intersects, and not both.")
        if given["filter_crs"] not in (None, CRS84):
            raise InputError(f"The only filter-crs is {CRS84}.")
        if len(include) + len(exclude) > MAX_FIELDS:
            raise InputError(f"Name at most {MAX_FIELDS} fields.")
        if "query" in request.query_params or given.get("query"):
            raise InputError("The query extension is not offered. Use filter, with CQL2.")
        when = str_to_interval(given["datetime"] or None)
        try:
            start, end = (
                t and t.astimezone(dt.UTC) for t in (when if isinstance(when, tuple) else (when, when))
            )
        except OverflowError as error:
            raise InputError("The datetime is out of range. Write an open end as two dots.") from error
        search = Search(
            given.get("collections") or (),
            given.get("ids") or (),
            parse_box(box) if box else None if shape is None else parse_geometry(shape),
            start,
            end,
            given["filter_expr"],
            sorts,
            given["limit"] or Search().limit,
            given["token"],
        )
        page = await asyncio.to_thread(self.index.search, search)

        base = str(request.base_url)
        items = [shown_item(item, base, self.buckets) for item in page.items]
        if include or exclude:
            items = [with_fields(item, include, exclude) for item in items]
        links = [link("self", str(request.url), GEOJSON), link("root", base), *given.get("links", [])]
        if page.token and request.method == "GET":
            links.append(
                link("next", str(request.url.include_query_params(token=page.token)), GEOJSON, method="GET")
            )
        elif page.token:
            body = parse_json((await request.body()).decode(), "The body") | {"token": page.token}
            links.append(link("next", str(request.url), GEOJSON, method="POST", body=body))
        found = {"type": "FeatureCollection", "features": items, "numberReturned": len(items), "links": links}
        return answer(found, GEOJSON)


class Queryables(AsyncBaseFiltersClient):
    def __init__(self, index: Index) -> None:
        self.index = index

    async def get_queryables(self, collection_id: str | None = None, **given: Any) -> Record:
        if collection_id:
            await asyncio.to_thread(find_collection, self.index, collection_id)
        return {
            "$schema": "https://json-schema.org/draft/2019-09/schema",
            "$id": str(given["request"].url.replace(query="")),
            "type": "object",
            "title": "Queryables",
            "properties": schemas(collection_id),
            "additionalProperties": True,
        }
