"""The API's write routes. What they accept is published to storage first, so a rebuild keeps it."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import json_merge_patch
import jsonpatch
import orjson
import stac_pydantic
from fastapi import Request, Response
from pydantic import ValidationError
from stac_fastapi.extensions.transaction.client import AsyncBaseTransactionsClient

from wastescope.catalog.errors import ConflictError, NotFoundError
from wastescope.catalog.index import Index, Record
from wastescope.catalog.indexing import apply
from wastescope.catalog.presentation import GEOJSON, as_stored, shown_collection, shown_item
from wastescope.catalog.queryables import PROPERTIES, kind_of
from wastescope.catalog.reading import answer, find_collection, find_item
from wastescope.catalog.search import parse_geometry
from wastescope.core.errors import InputError
from wastescope.core.locations import locate
from wastescope.core.publications import Publication
from wastescope.core.roots import Roots
from wastescope.core.stac import COLLECTIONS, item_interval
from wastescope.core.store import Store
from wastescope.core.values import content_key


class Transactions(AsyncBaseTransactionsClient):
    """Each takes the JSON as it was sent: stac-fastapi's models rewrite times and drop nulls."""

    def __init__(self, index: Index, store: Store, roots: Roots) -> None:
        self.index, self.store, self.roots = index, store, roots

    async def create_item(self, collection_id: str, item: Any, **given: Any) -> Any:
        request: Request = given["request"]
        await find_collection(self.index, collection_id)
        sent = await _sent(request)
        several = sent.get("type") == "FeatureCollection"
        given_items = sent["features"] if several else [sent]
        items = await asyncio.to_thread(
            lambda: [self._item(i, collection_id, None, request) for i in given_items]
        )

        def all_new() -> None:
            seen = set()
            for name in (one["id"] for one in items):
                if name in seen or self.index.item(collection_id, name):
                    raise ConflictError(
                        f'"{collection_id}" already has an item "{name}". Replace it with PUT.'
                    )
                seen.add(name)

        await self._publish(("items", collection_id, [one["id"] for one in items]), all_new, items=items)
        if several:
            return Response(status_code=201)
        stored = await find_item(self.index, collection_id, items[0]["id"])
        shown = shown_item(stored, str(request.base_url), self.roots.buckets)
        return answer(shown, GEOJSON, 201, Location=shown["links"][0]["href"])

    async def update_item(self, collection_id: str, item_id: str, item: Any, **given: Any) -> Any:
        await find_item(self.index, collection_id, item_id)
        await self._replace(await _sent(given["request"]), collection_id, item_id, given["request"])

    async def patch_item(self, collection_id: str, item_id: str, patch: Any, **given: Any) -> Any:
        patched = _patched(
            await find_item(self.index, collection_id, item_id), await _sent(given["request"], list)
        )
        patched.get("properties", {}).setdefault("datetime", None)  # a merge patch has no way to write a null
        await self._replace(patched, collection_id, item_id, given["request"])

    async def delete_item(self, item_id: str, collection_id: str, **given: Any) -> Any:
        with suppress(NotFoundError):  # deleting twice is deleting
            await find_item(self.index, collection_id, item_id)
            await self._publish(("items", collection_id, [item_id]), removed=[(collection_id, item_id)])

    async def create_collection(self, collection: Any, **given: Any) -> Any:
        record = _collection(await _sent(given["request"]), None)

        def is_new() -> None:
            if any(known["id"] == record["id"] for known in self.index.collections()):
                raise ConflictError(f'There is already a collection "{record["id"]}". Replace it with PUT.')

        await self._publish(("collection", record["id"]), is_new, collections=[record])
        shown = shown_collection(record, str(given["request"].base_url))
        return answer(shown, status=201, Location=shown["links"][0]["href"])

    async def update_collection(self, collection_id: str, collection: Any, **given: Any) -> Any:
        await self._own(collection_id)
        await self._publish(
            ("collection", collection_id),
            collections=[_collection(await _sent(given["request"]), collection_id)],
        )

    async def patch_collection(self, collection_id: str, patch: Any, **given: Any) -> Any:
        patched = _patched(await self._own(collection_id), await _sent(given["request"], list))
        await self._publish(("collection", collection_id), collections=[_collection(patched, collection_id)])

    async def delete_collection(self, collection_id: str, **given: Any) -> Any:
        await self._own(collection_id)
        # Under a name of its own, so that a new collection of the same id does not bring the items back.
        await self._publish(("removal", collection_id), removed=[(collection_id, None)])

    async def _own(self, collection_id: str) -> Record:
        if collection_id in COLLECTIONS:
            raise ConflictError(f'"{collection_id}" is kept by the services. Only its items can be changed.')
        return await find_collection(self.index, collection_id)

    async def _replace(self, sent: Record, collection: str, item_id: str, request: Request) -> None:
        item = await asyncio.to_thread(self._item, sent, collection, item_id, request)
        await self._publish(("items", collection, [item_id]), items=[item])

    async def _publish(
        self, subject: object, check: Callable[[], None] = lambda: None, **content: Any
    ) -> None:
        def write() -> None:
            with self.index.writing() as writer:
                check()
                publication = Publication(name=content_key(subject), **content)
                apply(self.index, writer, publication)  # first, so that storage gets nothing that it refuses
                publication.write(self.store)

        await asyncio.to_thread(write)

    def _item(self, sent: Record, collection: str, item_id: str | None, request: Request) -> Record:
        item = _valid(
            stac_pydantic.Item, sent | {"collection": sent.get("collection") or collection}, item_id
        )
        if item["collection"] != collection:
            raise InputError(
                f'The item says that it is in "{item["collection"]}", and not in "{collection}".'
            )
        parse_geometry(item["geometry"] or {"type": "none"})
        for name, value in item["properties"].items():
            if name in PROPERTIES and value is not None and kind_of(value) != PROPERTIES[name].kind:
                raise InputError(f"The property {name} must be a {PROPERTIES[name].kind}.")
        start, end = _interval(item)
        if start > end:
            raise InputError("The item ends before it starts. Swap start_datetime and end_datetime.")
        stored = as_stored(item, str(request.base_url))
        known = self.index.item(collection, item["id"]) or {"assets": {}}
        for href in {a["href"] for a in stored["assets"].values()} - {
            a["href"] for a in known["assets"].values()
        }:
            if href.startswith(("/", "file:")):
                self.roots.check(locate(href))
        return stored


def _interval(item: Record) -> Any:
    try:
        return item_interval(item)
    except (AttributeError, KeyError, OverflowError, ValueError) as error:
        raise InputError("The item's times must be text such as 2020-06-01T03:00:00Z.") from error


async def _sent(request: Request, *other_types: type) -> Any:
    text = await request.body()
    try:
        sent = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise InputError(f"The body is not JSON: {error}.") from error
    if not isinstance(sent, (dict, *other_types)) or re.search(rb"(?<!\\)(\\\\)*\\u0000", text):
        raise InputError("The body must be a JSON object, with no NUL in its text.")
    return sent


def _patched(record: Record, patch: Any) -> Record:
    try:
        patched = (
            jsonpatch.apply_patch(record, patch)
            if isinstance(patch, list)
            else json_merge_patch.merge(record, patch)
        )
        return dict(patched)
    except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException, TypeError, ValueError) as error:
        raise InputError(f"The patch does not apply: {error}") from error


def _collection(sent: Record, collection_id: str | None) -> Record:
    return as_stored(_valid(stac_pydantic.Collection, sent, collection_id))


def _valid(model: Any, record: Record, expected_id: str | None) -> Record:
    try:
        model.model_validate(record)
    except ValidationError as error:
        problems = "; ".join(f"{'.'.join(map(str, p['loc']))}: {p['msg']}" for p in error.errors()[:5])
        raise InputError(f"It is not a valid STAC {model.__name__}: {problems}") from error
    if not re.fullmatch(r"(?!\.+$)[^/\x00-\x1f]{1,250}", record["id"]):
        raise InputError("An id has up to 250 characters, and no slash.")
    if expected_id not in (None, record["id"]):
        raise InputError(f'The id is "{record["id"]}" in the body, and "{expected_id}" in the address.')
    return record
