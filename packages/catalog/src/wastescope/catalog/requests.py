"""A request's body and token, as every route that writes takes them."""

import hmac
import re
from typing import Annotated, Any

from fastapi import Depends, Request

from wastescope.catalog.search import parse_json
from wastescope.core.errors import InputError


async def _sent(request: Request) -> Any:
    text = await request.body()
    if re.search(rb"(?<!\\)(\\\\)*\\u0000", text):
        raise InputError("The body has a NUL in its text. Remove it.")
    return parse_json(text, "The body")


Sent = Annotated[Any, Depends(_sent)]


def bears(request: Request, token: str) -> bool:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and hmac.compare_digest(given.encode("latin-1"), token.encode())
