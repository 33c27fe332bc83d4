"""The routes of the review page, and who may save through them."""

import asyncio
from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, Query, Request, Response

from wastescope.catalog.errors import ForeignError, UnauthorisedError
from wastescope.catalog.index import Index, find_item
from wastescope.catalog.presentation import answer
from wastescope.catalog.requests import Sent, bears
from wastescope.core.desk import Ask, Desk
from wastescope.core.settings import Settings
from wastescope.core.stac import RUN
from wastescope.core.values import validated

Reviewer = Annotated[str, Query(description="Any name, by which people who share a sample are told apart")]


def review_routes(index: Index, desk: Desk, settings: Settings) -> APIRouter:
    router, token = APIRouter(prefix="/reviews", tags=["Reviews"]), settings.catalog_token

    async def admit(request: Request) -> None:
        if token:
            if not bears(request, token.get_secret_value()):
                raise UnauthorisedError("Saving needs the catalog's token.")
            return
        headers = request.headers
        proxied = any(name == "forwarded" or name.startswith("x-forwarded-") for name in headers)
        # A website can point a name of its own at this machine, so the name that was asked for counts too.
        if proxied or not (_is_loopback(settings.catalog_host) and _is_loopback(request.url.hostname or "")):
            raise UnauthorisedError("Saving from other machines needs a token. Set WASTESCOPE_CATALOG_TOKEN.")
        is_json = headers.get("content-type", "").partition(";")[0].strip() == "application/json"
        if not is_json or urlsplit(headers.get("origin", str(request.url))).netloc != request.url.netloc:
            raise ForeignError("Only this server's own pages may save, and only as application/json.")

    async def asked(pair_id: str, reviewer: str, deed: Any) -> Response:
        pair = (await asyncio.to_thread(find_item, index, "changes", pair_id))["properties"]
        periods = pair.get("period_from"), pair.get("period_to")
        question = {"folder": pair.get(RUN), "periods": periods, "reviewer": reviewer, "deed": deed}
        return answer(await desk(validated(Ask, question, "The request")))

    @router.get("/{pair_id}")
    async def look(pair_id: str, reviewer: Reviewer = "") -> Response:
        """How the review of an item of `changes` stands, and the next samples."""
        return await asked(pair_id, reviewer, {"action": "look"})

    @router.post("/{pair_id}", dependencies=[Depends(admit)])
    async def act(pair_id: str, sent: Sent, reviewer: Reviewer = "") -> Response:
        """Draw a sample, answer, undo an answer, or apply the answers to the results."""
        return await asked(pair_id, reviewer, sent)

    return router


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
