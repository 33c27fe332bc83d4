"""The map and the review page, which are plain files, and the list of routes."""

from html import escape
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse, HTMLResponse

from wastescope.catalog.errors import NotFoundError

FOLDER = Path(__file__).parent / "pages"
TYPES = {".html": "text/html", ".css": "text/css", ".svg": "image/svg+xml"}
TYPES |= dict.fromkeys((".js", ".mjs"), "text/javascript")
"""Not the system's own table, which on Windows may call a script plain text."""
_GUARDS = {
    # No other host is ever asked for anything, and no other site can frame a page to borrow its keys.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
_DOCS = "swagger_ui_html"
"""The name by which stac-fastapi's landing page links to it."""
_ROUTES = """<!doctype html><html lang=en><meta charset=utf-8><title>Wastescope API</title>
<meta name=viewport content="width=device-width, initial-scale=1"><link rel=icon href=pages/icon.svg>
<link rel=stylesheet href=pages/pages.css><body class=routes><h1>Wastescope API</h1>
<p>The <a href=api>OpenAPI document</a> gives each parameter and body.</p>{}"""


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

    # In place of Swagger UI, whose scripts a browser would fetch from another host.
    app.router.routes[:] = [route for route in app.router.routes if getattr(route, "name", "") != _DOCS]

    @app.get("/api.html", name=_DOCS, include_in_schema=False)
    async def routes() -> Response:
        rows = "".join(
            f"<h2>{method.upper()} {escape(path)}</h2>"
            f"<p>{escape(route['summary'])}</p>"
            f"<p class=quiet>{escape(', '.join(given['name'] for given in route.get('parameters', ())))}</p>"
            for path, methods in app.openapi()["paths"].items()
            for method, route in methods.items()
        )
        return HTMLResponse(_ROUTES.format(rows), headers=_GUARDS)
