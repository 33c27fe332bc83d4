"""The STAC API, tiles, reviews and pages, put together."""

import asyncio
import re
import time
from collections.abc import Callable
from typing import Any

from fastapi import FastAPI, Response
from prometheus_client import Histogram
from stac_fastapi.api.app import StacApi
from stac_fastapi.api.middleware import ProxyHeaderMiddleware
from stac_fastapi.api.models import ItemCollectionUri, create_get_request_model, create_post_request_model
from stac_fastapi.extensions import (
    FieldsExtension,
    FilterExtension,
    SortExtension,
    TokenPaginationExtension,
)
from stac_fastapi.extensions.fields import FieldsConformanceClasses as Fields
from stac_fastapi.extensions.filter import FilterConformanceClasses as Filter
from stac_fastapi.extensions.sort import SortConformanceClasses as Sort
from stac_fastapi.types.config import ApiSettings
from stac_fastapi.types.extension import ApiExtension
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wastescope.catalog.assets import asset_routes
from wastescope.catalog.errors import STATUSES, TooLargeError
from wastescope.catalog.index import Index
from wastescope.catalog.presentation import answer
from wastescope.catalog.reading import Queryables, Reader, SearchBody
from wastescope.catalog.reviews import review_routes
from wastescope.catalog.site import add_pages
from wastescope.catalog.tiles import tile_routes
from wastescope.catalog.transactions import Transactions
from wastescope.core.desk import Desk
from wastescope.core.locations import Location
from wastescope.core.roots import Roots
from wastescope.core.settings import Settings
from wastescope.core.store import Store

MAX_BODY_BYTES = 32 * 2**20
_SECONDS = Histogram("wastescope_request_seconds", "Time to answer", ["route", "status"])


def create_app(
    index: Index,
    store: Store,
    roots: Roots,
    settings: Settings,
    desk: Desk,
    may_serve: Callable[[Location], bool] | None = None,
) -> FastAPI:
    """Files are served from `roots`, unless `may_serve` decides."""
    filters = [
        Filter.FILTER,
        Filter.SEARCH,
        Filter.ITEMS,
        Filter.CQL2_TEXT,
        Filter.CQL2_JSON,
        Filter.BASIC_CQL2,
    ]
    filters += [Filter.ADVANCED_COMPARISON_OPERATORS, Filter.BASIC_SPATIAL_FUNCTIONS]
    sorts: list[str] = [Sort.ITEM_SEARCH_SORT, Sort.FEATURES_SORT]
    sorts += [name.replace("v1.1.0", "v1.0.0") for name in sorts]  # pystac-client knows only this version
    searching: list[ApiExtension] = [
        FilterExtension(client=Queryables(index), conformance_classes=list(filters)),
        SortExtension(conformance_classes=sorts),
        FieldsExtension(conformance_classes=[Fields.SEARCH, Fields.ITEMS]),
        TokenPaginationExtension(),
    ]
    api_settings, extensions = ApiSettings(root_path=settings.catalog_root_path.rstrip("/")), list(searching)
    if settings.catalog_token:
        extensions.append(Transactions(index, store, roots, settings.catalog_token.get_secret_value()))

    async def health() -> dict[str, str]:
        await asyncio.to_thread(index.collections)
        return {"status": "UP"}

    app = StacApi(
        settings=api_settings,
        client=Reader(index, roots.buckets),
        extensions=extensions,
        search_get_request_model=create_get_request_model(searching),
        search_post_request_model=create_post_request_model(searching, SearchBody),
        items_get_request_model=create_get_request_model(searching, ItemCollectionUri),
        # No CORS: another website must not read the figures through a visitor's browser.
        middlewares=[Middleware(ProxyHeaderMiddleware), Middleware(_Front)],
        health_check=health,
    ).app
    app.include_router(asset_routes(index, may_serve or roots.holds))
    app.include_router(tile_routes(index, roots, may_serve or roots.holds))
    app.include_router(review_routes(index, desk, settings))
    add_pages(app)
    for error in STATUSES:
        app.add_exception_handler(error, _refusal)
    return app


async def _refusal(_: Any, error: Exception) -> Response:
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    description = str(error).encode(errors="replace").decode()
    return answer(
        {"code": type(error).__name__, "description": description}, "application/json", status, **headers
    )


class _Front:
    """Before the routes: a proxy's prefix, the limit on a body, and the time taken."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers, start, status = dict(scope["headers"]), time.perf_counter(), 500
        if re.fullmatch(rb"(/[\w.~-]+)+/?", prefix := headers.get(b"x-forwarded-prefix", b"")):
            scope["root_path"] = prefix.decode().rstrip("/")
        # A proxy may have taken the prefix off, and a link to this very page needs it back.
        if (root := scope.get("root_path")) and not f"{scope['path']}/".startswith(f"{root}/"):
            scope["path"] = root + scope["path"]

        async def sending(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        # The server reads no more than the stated length, so a body must state one.
        if b"transfer-encoding" in headers or int(headers.get(b"content-length", 0)) > MAX_BODY_BYTES:
            error = TooLargeError(f"A body needs a Content-Length of at most {MAX_BODY_BYTES // 2**20} MiB.")
            return await (await _refusal(None, error))(scope, receive, send)
        try:
            return await self.app(scope, receive, sending)
        finally:
            route = getattr(scope.get("route"), "name", "none")
            _SECONDS.labels(route, status).observe(time.perf_counter() - start)
