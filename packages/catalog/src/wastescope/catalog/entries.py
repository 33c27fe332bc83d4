"""Checking the items and collections that users send."""

import re
from typing import Any

import json_merge_patch
import jsonpatch
import stac_pydantic
from pydantic import BaseModel, ValidationError

from wastescope.catalog.index import Record
from wastescope.catalog.presentation import as_stored
from wastescope.catalog.queryables import PROPERTIES, kind_of
from wastescope.catalog.search import parse_geometry
from wastescope.core.errors import InputError
from wastescope.core.stac import item_interval


def checked_item(sent: Any, collection: str, item_id: str | None, base: str) -> Record:
    """As it is to be stored. `base` is the API's address."""
    if isinstance(sent, dict) and isinstance(sent.get("properties"), dict):
        # A merge patch has no way to write the null of an interval.
        sent = (
            {"assets": {}, "collection": collection}
            | sent
            | {"properties": {"datetime": None} | sent["properties"]}
        )
    item = _valid(stac_pydantic.Item, sent, item_id)
    if item["collection"] != collection:
        raise InputError(f'The item says that it is in "{item["collection"]}", and not in "{collection}".')
    if not item["geometry"]:
        raise InputError("The item has no geometry. Give it its footprint.")
    parse_geometry(item["geometry"])
    for name, value in item["properties"].items():
        if name in PROPERTIES and value is not None and kind_of(value) != PROPERTIES[name].kind:
            raise InputError(f"The property {name} must be a {PROPERTIES[name].kind}.")
    try:
        start, end = item_interval(item)
        stored = as_stored(item, base)
        if not all(isinstance(asset.get("alternate", {}), dict) for asset in stored["assets"].values()):
            raise TypeError("an asset's alternate must be an object")
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
        raise InputError(f"The item's times or assets cannot be read: {error}.") from error
    if start > end:
        raise InputError("The item ends before it starts. Swap start_datetime and end_datetime.")
    return stored


def checked_collection(sent: Any, collection_id: str | None) -> Record:
    return as_stored(_valid(stac_pydantic.Collection, sent, collection_id))


def patched(record: Record, patch: Any) -> Any:
    try:
        apply = jsonpatch.apply_patch if isinstance(patch, list) else json_merge_patch.merge
        return apply(record, patch)
    except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException, TypeError, ValueError) as error:
        raise InputError(f"The patch does not apply: {error}") from error


def _valid(model: type[BaseModel], sent: Any, expected_id: str | None) -> Record:
    if not isinstance(sent, dict):
        raise InputError(f"A STAC {model.__name__} is a JSON object.")
    record: Record = {"links": []} | sent
    try:
        model.model_validate(record)
    except ValidationError as error:
        problems = "; ".join(f"{'.'.join(map(str, p['loc']))}: {p['msg']}" for p in error.errors()[:5])
        raise InputError(f"It is not a valid STAC {model.__name__}: {problems}") from error
    if (
        not re.fullmatch(r"(?!\.+$)[^/\x00-\x1f]{1,250}", str(record.get("id", "")))
        or kind_of(record["id"]) != "string"
    ):
        raise InputError("An id is text of up to 250 characters, with no slash.")
    if expected_id not in (None, record["id"]):
        raise InputError(f'The id is "{record["id"]}" in the body, and "{expected_id}" in the address.')
    return record
