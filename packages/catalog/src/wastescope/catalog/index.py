"""What the API needs of a database."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from wastescope.catalog.errors import NotFoundError
from wastescope.catalog.search import Page, Search

Record = dict[str, Any]
SEARCH_S = 30
"""A search that takes longer is refused."""


class Writer(Protocol):
    def put_collection(self, collection: Record) -> None: ...

    def put_items(self, items: Sequence[Record]) -> None: ...

    def remove(self, collection: str, item_id: str | None) -> None:
        """With no id, the whole collection. It need not be there."""

    def note(self, publication: str, published: str) -> None:
        """Record that a publication has been applied."""


class Index(Protocol):
    """Any thread may call it."""

    blocks: bool
    """Even a lookup by id waits on something, and must be kept off the event loop."""

    def collections(self) -> list[Record]: ...

    def item(self, collection: str, item_id: str) -> Record | None: ...

    def search(self, search: Search) -> Page: ...

    def applied(self) -> dict[str, str]:
        """When each publication that it holds was published."""

    def writing(self) -> AbstractContextManager[Writer]:
        """One transaction, with every other writer kept out."""

    def close(self) -> None: ...


def find_collection(index: Index, name: str) -> Record:
    for collection in index.collections():
        if collection["id"] == name:
            return collection
    raise NotFoundError(f'There is no collection "{name}".')


def find_item(index: Index, collection: str, item_id: str) -> Record:
    if (item := index.item(collection, item_id)) is None:
        raise NotFoundError(f'There is no item "{item_id}" in "{collection}".')
    return item
