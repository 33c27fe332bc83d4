"""Finding scenes in the catalog, and withdrawing them from it."""

from collections.abc import Sequence
from typing import Any

import pystac_client
from pystac_client.exceptions import APIError

from wastescope.core.errors import InputError, PassingError
from wastescope.core.locations import locate_readable
from wastescope.core.publications import Publication
from wastescope.core.settings import read_settings
from wastescope.core.stac import stored_href
from wastescope.core.values import content_key
from wastescope.flows.dispatch import Dispatch

TIMEOUT_S = 60


def current_items(address: str, **search: Any) -> list[dict[str, Any]]:
    """Those that match and have not been withdrawn."""
    try:
        found = pystac_client.Client.open(address, timeout=TIMEOUT_S).search(limit=500, **search)
        return [item for item in found.items_as_dicts() if not item["properties"].get("deprecated")]
    except APIError as error:
        raise PassingError(
            f"The catalog at {address} cannot be searched: {error}. Check WASTESCOPE_CATALOG_URL."
        ) from error


def withdraw_scenes(names: Sequence[str]) -> list[str]:
    """Keep scenes, each named by its item's id or its file, out of yearly campaigns. Gives the ids."""
    settings = read_settings()
    dispatch = Dispatch(settings, "(withdraw)")
    dispatch.await_indexing()
    items = current_items(settings.catalog_address, collections=["scenes"])
    files = {item["id"]: {*map(stored_href, item["assets"].values())} for item in items}
    ids: list[str] = []
    for name in names:
        # A file has several items if it was read in several ways.
        named = {str(locate_readable(name))}.union(*(files[i] for i in files if i == name))
        found = [item for item, own in files.items() if item == name or own & named]
        if not found:
            raise InputError(f"No scene in use has the id or the file {name}. Nothing was withdrawn.")
        ids += found
    with dispatch.reporting():
        dispatch.index([Publication(name=content_key("withdrawn", ids), withdrawn=tuple(ids))])
    return list(dict.fromkeys(ids))
