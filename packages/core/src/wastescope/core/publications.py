"""What the catalog is to hold, kept in storage. Its database is only an index of these.

Applying every publication, oldest first, gives the whole catalog.
"""

import datetime as dt
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import pystac
from pydantic import AwareDatetime, ConfigDict, Field
from pydantic_core import from_json

from wastescope.core.errors import InputError, check_format
from wastescope.core.jobs import IndexJob
from wastescope.core.locations import Location, literally, matching
from wastescope.core.store import Store
from wastescope.core.values import Value, checked_key, content_key
from wastescope.core.writing import write_whole

FORMAT = 1
FOLDER = "catalog"
_HEAD_BYTES = 256
"""They hold the fields of `_Stamp`, which every format must keep at the start."""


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
    """From the first bytes of its file, which is much quicker than reading the items too."""
    with (location := _location(store, name)).open("rb") as file:
        return _stamp(file.read(_HEAD_BYTES), location).published


def read_publication(store: Store, name: str) -> Publication:
    _stamp((text := (location := _location(store, name)).read_bytes())[:_HEAD_BYTES], location)
    with _undamaged(location):
        return Publication.model_validate_json(text)


def publication_names(store: Store) -> list[str]:
    return [file.stem for file in matching(literally(store.home / FOLDER) / ("[0-9a-f]" * 24 + ".json"))]


def _location(store: Store, name: str) -> Location:
    return store.home / FOLDER / f"{checked_key(name)}.json"


def _stamp(head: bytes, file: Location) -> _Stamp:
    with _undamaged(file):
        stamp = _Stamp.model_validate(from_json(head, allow_partial=True))
    check_format(stamp.format, FORMAT, file)
    return stamp


@contextmanager
def _undamaged(file: Location) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(
            f"{file} is damaged. Restore it, or delete it and run its campaign again."
        ) from error
