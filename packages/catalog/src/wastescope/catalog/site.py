"""The map and the review page, which are plain files."""

from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse

from wastescope.catalog.errors import NotFoundError

FOLDER = Path(__file__).parent / "pages"
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Not the system's own table, which on Windows may call a script plain text."""
_GUARDS = {
    # No other host is ever asked for anything, and no other site can frame a page to borrow its keys.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def add_pages(app: FastAPI) -> None:
    files = {file.relative_to(FOLDER).as_posix(): file for file in FOLDER.rglob("*") if file.suffix in TYPES}

    @app.get("/pages/{name:path}", include_in_schema=False)
    async def page(name: str) -> Response:
        if name not in files:
            raise NotFoundError(f'There is no page "{name}".')
        caching = "max-age=86400" if name.startswith("maplibre/") else "no-cache"
        return FileResponse(
            files[name], headers=_GUARDS | {"Cache-Control": caching}, media_type=TYPES[files[name].suffix]
        )

    @app.get("/map", include_in_schema=False)
    async def map_page() -> Response:
        return await page("map.html")

    @app.get("/review", include_in_schema=False)
    async def review_page() -> Response:
        return await page("review.html")
