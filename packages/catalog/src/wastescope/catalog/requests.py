"""A request's body and token, as every route that writes takes them."""

import hmac
import re
from typing import Annotated, Any

import orjson
from fastapi import Depends, Request

from wastescope.core.errors import InputError


async def _sent(request: Request) -> Any:
    text = await request.body()
    if re.search(rb"(?<!\\)(\\\\)*\\u0000", text):
        raise InputError("The body has a NUL in its text. Remove it.")
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise InputError(f"The body is not JSON: {error}.") from error


Sent = Annotated[Any, Depends(_sent)]


def bears(request: Request, token: str) -> bool:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and hmac.compare_digest(given.encode("latin-1"), token.encode())
