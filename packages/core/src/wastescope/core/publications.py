"""What the catalog is to hold, kept in storage. Its database is only an index of these.

Applying every publication, oldest first, gives the whole catalog.
"""

import datetime as dt
from collections.abc import Sequence
from typing import Any

import pystac
from pydantic import AwareDatetime, ConfigDict, Field, ValidationError

from wastescope.core.errors import InputError, check_format
from wastescope.core.jobs import IndexJob
from wastescope.core.locations import Location, literally, matching
from wastescope.core.store import Store
from wastescope.core.values import Value, checked_key, content_key
from wastescope.core.writing import write_whole

FORMAT = 1
FOLDER = "catalog"


class Publication(Value):
    format: int = FORMAT
    name: str
    """A content key. A later publication of the same name takes this one's place in storage."""
    published: AwareDatetime = Field(default_factory=lambda: dt.datetime.now(dt.UTC))
    collections: tuple[dict[str, Any], ...] = ()
    items: tuple[dict[str, Any], ...] = ()
    """Assets are absolute paths or addresses. A link to another item is ../collection/id.json."""
    removed: tuple[tuple[str, str | None], ...] = ()
    """(collection, item id). With no id, the whole collection."""
    withdrawn: tuple[str, ...] = ()
    """Scenes that campaigns are to use no more. They stay, marked deprecated, for what rests on them."""
    supersedes: dict[str, str | bool] | None = None
    """Estimates and changes that have these properties, and are not among `items`, are out of date."""

    def write(self, store: Store) -> IndexJob:
        write_whole(_location(store, self.name), self.model_dump_json().encode())
        return IndexJob(publication=self.name, published=self.published)


def lasting(items: Sequence[dict[str, Any]]) -> Publication:
    """Of items that campaigns share, so that no rerun takes them out of the catalog."""
    now = {"updated": pystac.utils.datetime_to_str(dt.datetime.now(dt.UTC))}
    unique = {f"{i['collection']}/{i['id']}": i | {"properties": i["properties"] | now} for i in items}
    return Publication(name=content_key(sorted(unique)), items=tuple(unique.values()))


class _Stamp(Value):
    model_config = ConfigDict(extra="ignore")

    format: int
    published: AwareDatetime


def published_at(store: Store, name: str) -> dt.datetime:
    """Much quicker than reading the items too."""
    return _read(store, name)[0].published


def read_publication(store: Store, name: str) -> Publication:
    return Publication.model_validate_json(_read(store, name)[1])


def publication_names(store: Store) -> list[str]:
    return [file.stem for file in matching(literally(store.home / FOLDER) / ("[0-9a-f]" * 24 + ".json"))]


def _location(store: Store, name: str) -> Location:
    return store.home / FOLDER / f"{checked_key(name)}.json"


def _read(store: Store, name: str) -> tuple[_Stamp, bytes]:
    file = _location(store, name)
    try:
        stamp = _Stamp.model_validate_json(text := file.read_bytes())
    except ValidationError as error:
        raise InputError(
            f"{file} is damaged. Restore it, or delete it and run its campaign again."
        ) from error
    check_format(stamp.format, FORMAT, file)
    return stamp, text
