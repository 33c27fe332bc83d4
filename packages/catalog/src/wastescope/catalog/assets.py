"""Serving the files of catalogued items, whole or by range. A request names an item, and never a path."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, StreamingResponse

from wastescope.catalog.errors import NotFoundError
from wastescope.catalog.index import Index, find_item
from wastescope.core.locations import Location, is_file, locate
from wastescope.core.paths import SIDECARS

PIECE_BYTES = 4 * 2**20
# A report, or anything else that a browser would show, must not act with the API's own origin.
_GUARDS = {"Content-Security-Policy": "sandbox allow-popups", "X-Content-Type-Options": "nosniff"}


def asset_routes(index: Index, may_serve: Callable[[Location], bool]) -> APIRouter:
    router = APIRouter()

    @router.get("/assets/{collection}/{item_id}/{key}/{name}", response_class=Response)
    @router.head("/assets/{collection}/{item_id}/{key}/{name}", include_in_schema=False)
    def asset(collection: str, item_id: str, key: str, name: str, request: Request) -> Response:
        listed = find_item(index, collection, item_id)["assets"].get(key, {"href": ""})
        file = _named(listed["href"], name)
        if not (file and may_serve(file) and is_file(file)):
            raise NotFoundError(f'The item has no file "{name}" that can be served as its "{key}".')
        kind = listed["href"].endswith(name) and listed.get("type")
        media_type = kind if kind and kind.isascii() and kind.isprintable() else "application/octet-stream"
        if isinstance(file, Path):
            return FileResponse(file, headers=_GUARDS, media_type=media_type)
        return _from_s3(file, media_type, request)

    return router


def _named(href: str, name: str) -> Location | None:
    """The asset, or a sidecar: GDAL asks for a world file or a mask by a name that it works out."""
    if not re.match(r"/|s3://|\w:\\", href) or "\0" in name:
        return None
    asset = locate(href)
    beside = name.startswith(f"{asset.stem}.") and name.lower().endswith(SIDECARS)
    return asset.with_name(name) if name == asset.name or beside else None


def _from_s3(file: Location, media_type: str, request: Request) -> Response:
    """One range at most. Asked for several, it gives the whole file, as HTTP allows."""
    assert not isinstance(file, Path)
    size = file.stat().st_size
    start, stop, status, headers = 0, size, 200, _GUARDS | {"Accept-Ranges": "bytes"}
    if wanted := re.fullmatch(
        r"bytes=(?:(\d{1,18})-(\d{0,18})|-(\d{1,18}))", request.headers.get("range", "")
    ):
        first, last, tail = wanted.groups()
        start = max(size - int(tail), 0) if tail else int(first)
        stop = min(int(last) + 1, size) if last else size
        if start >= stop:
            return Response(status_code=416, headers={"Content-Range": f"bytes */{size}"})
        status, headers["Content-Range"] = 206, f"bytes {start}-{stop - 1}/{size}"
    headers["Content-Length"] = str(stop - start)

    def pieces() -> Iterator[bytes]:
        for at in range(start, stop, PIECE_BYTES) if request.method == "GET" else ():
            yield file.fs.cat_file(file.path, start=at, end=min(at + PIECE_BYTES, stop))

    return StreamingResponse(pieces(), status, headers, media_type)
