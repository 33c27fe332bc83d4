"""The API's write routes. What they accept is published to storage too, so a rebuild keeps it."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from stac_fastapi.extensions.transaction import TransactionConformanceClasses
from stac_fastapi.types.extension import ApiExtension

from wastescope.catalog.entries import checked_collection, checked_item, patched
from wastescope.catalog.errors import ConflictError, UnauthorisedError
from wastescope.catalog.index import Index, Record, find_collection, find_item
from wastescope.catalog.indexing import apply
from wastescope.catalog.presentation import GEOJSON, answer, shown_collection, shown_item
from wastescope.catalog.requests import Sent, bears
from wastescope.core.locations import locate
from wastescope.core.publications import Publication
from wastescope.core.roots import Roots
from wastescope.core.stac import COLLECTIONS
from wastescope.core.store import Store
from wastescope.core.values import content_key


class Transactions(ApiExtension):
    """stac-fastapi's own routes parse a body before they look at the token, rewrite times and drop nulls."""

    def __init__(self, index: Index, store: Store, roots: Roots, token: str) -> None:
        super().__init__(conformance_classes=list(TransactionConformanceClasses))
        self.index, self.store, self.roots, self._token = index, store, roots, token

    def register(self, app: FastAPI) -> None:
        router = APIRouter(prefix="/collections", tags=["Transactions"], dependencies=[Depends(self._admit)])
        router.post("", status_code=201)(self.create_collection)
        router.post("/{collection}/items", status_code=201)(self.create_items)
        changes: dict[str, tuple[Callable[..., None], ...]] = {
            "/{collection}": (self.replace_collection, self.patch_collection, self.delete_collection),
            "/{collection}/items/{item_id}": (self.replace_item, self.patch_item, self.delete_item),
        }
        for path, endpoints in changes.items():
            for method, endpoint in zip(("PUT", "PATCH", "DELETE"), endpoints, strict=True):
                router.add_api_route(
                    path, endpoint, methods=[method], status_code=204, response_class=Response
                )
        app.include_router(router)

    def create_items(self, collection: str, sent: Sent, request: Request) -> Response:
        """One item, or a FeatureCollection of them."""
        several = isinstance(sent, dict) and isinstance(sent.get("features"), list)
        items = [
            self._item(one, collection, None, request) for one in (sent["features"] if several else [sent])
        ]

        def new() -> Record:
            find_collection(self.index, collection)
            seen = set()
            for name in (item["id"] for item in items):
                if name in seen or self.index.item(collection, name):
                    raise ConflictError(f'"{collection}" already has an item "{name}". Replace it with PUT.')
                seen.add(name)
            return {"items": items}

        self._publish(("items", collection, [item["id"] for item in items]), new)
        if several:
            return Response(status_code=201)
        stored = find_item(self.index, collection, items[0]["id"])
        shown = shown_item(stored, str(request.base_url), self.roots.buckets)
        return answer(shown, GEOJSON, 201, Location=shown["links"][0]["href"])

    def replace_item(self, collection: str, item_id: str, sent: Sent, request: Request) -> None:
        self._change_item(collection, item_id, request, lambda _: sent)

    def patch_item(self, collection: str, item_id: str, sent: Sent, request: Request) -> None:
        """A JSON Patch or a JSON Merge Patch."""
        self._change_item(collection, item_id, request, lambda old: patched(old, sent))

    def delete_item(self, collection: str, item_id: str) -> None:
        if self.index.item(collection, item_id):
            self._publish(("items", collection, [item_id]), lambda: {"removed": [(collection, item_id)]})

    def create_collection(self, sent: Sent, request: Request) -> Response:
        record = checked_collection(sent, None)

        def new() -> Record:
            if any(known["id"] == record["id"] for known in self.index.collections()):
                raise ConflictError(f'There is already a collection "{record["id"]}". Replace it with PUT.')
            return {"collections": [record]}

        self._publish(("collection", record["id"]), new)
        shown = shown_collection(record, str(request.base_url))
        return answer(shown, status=201, Location=shown["links"][0]["href"])

    def replace_collection(self, collection: str, sent: Sent) -> None:
        self._change_collection(collection, lambda _: sent)

    def patch_collection(self, collection: str, sent: Sent) -> None:
        self._change_collection(collection, lambda old: patched(old, sent))

    def delete_collection(self, collection: str) -> None:
        """With its items."""
        # Under a name of its own, so that a new collection of the same id does not bring the items back.
        self._publish(("removal", collection), lambda: {"removed": [(self._own(collection)["id"], None)]})

    async def _admit(self, request: Request) -> None:
        if not bears(request, self._token):
            raise UnauthorisedError("Changing the catalog needs the header Authorization: Bearer TOKEN.")

    def _own(self, collection: str) -> Record:
        if collection in COLLECTIONS:
            raise ConflictError(f'"{collection}" is kept by the services. Only its items can be changed.')
        return find_collection(self.index, collection)

    def _change_item(
        self, collection: str, item_id: str, request: Request, change: Callable[[Record], Any]
    ) -> None:
        def changed() -> Record:
            new = change(find_item(self.index, collection, item_id))
            return {"items": [self._item(new, collection, item_id, request)]}

        self._publish(("items", collection, [item_id]), changed)

    def _change_collection(self, collection: str, change: Callable[[Record], Any]) -> None:
        self._publish(
            ("collection", collection),
            lambda: {"collections": [checked_collection(change(self._own(collection)), collection)]},
        )

    def _publish(self, subject: object, content: Callable[[], Record]) -> None:
        """`content` is called with other writers kept out, so that what it has read stays true."""
        with self.index.writing() as writer:
            publication = Publication(name=content_key(subject), **content())
            apply(self.index, writer, publication)  # first, so that storage gets nothing that it refuses
            publication.write(self.store)

    def _item(self, sent: Any, collection: str, item_id: str | None, request: Request) -> Record:
        item = checked_item(sent, collection, item_id, str(request.base_url))
        old = (item_id and self.index.item(collection, item_id)) or {"assets": {}}
        for href in {a["href"] for a in item["assets"].values()} - {
            a["href"] for a in old["assets"].values()
        }:
            if href.startswith(("/", "file:")):
                self.roots.check(locate(href))
        return item
