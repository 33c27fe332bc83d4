"""Tiles of a pair's imagery and outlines. A request names an item of `changes`, and never a file."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response

from wastescope.catalog.errors import NotFoundError
from wastescope.catalog.imagery import Bounds, Imagery
from wastescope.catalog.index import Index, find_item
from wastescope.catalog.vectors import outline_tile
from wastescope.core.grid import HALF_WORLD_M
from wastescope.core.locations import Location, is_web, locate
from wastescope.core.roots import Roots
from wastescope.core.stac import SCENES

TILE_PX = 512
FIRST_ZOOM = 14
"""Wider tiles would read whole scenes, which seldom have overviews, and more outlines than can be seen."""

Zoom = Annotated[int, Path(ge=FIRST_ZOOM, le=22)]
Number = Annotated[int, Path(ge=0, lt=2**22)]
Metres = Annotated[float, Query(ge=-HALF_WORLD_M, le=HALF_WORLD_M)]
Date = Literal["before", "after"]
_KEPT = {"Cache-Control": "private, max-age=3600"}


def tile_routes(index: Index, roots: Roots, may_serve: Callable[[Location], bool]) -> APIRouter:
    router = APIRouter(prefix="/tiles/{pair_id}", tags=["Tiles"], default_response_class=Response)

    @lru_cache(maxsize=64)
    def imagery(scene_ids: tuple[str, ...], _: object) -> Imagery:
        """Kept for a minute, since a run may record its scenes anew."""
        return Imagery([find_item(index, "scenes", name) for name in scene_ids], roots, may_serve)

    def picture(pair_id: str, date: Date, bounds: Bounds) -> Response:
        pair = find_item(index, "changes", pair_id)
        if SCENES not in pair["properties"]:
            raise NotFoundError(f'"{pair_id}" names no scenes.')
        own = imagery(
            tuple(pair["properties"][SCENES][date == "after"]),
            (str(pair["assets"].get("changes")), time.monotonic() // 60),
        )
        content, media_type = own.render(bounds, TILE_PX)
        return Response(content, headers=_KEPT, media_type=media_type)

    @router.get("/outlines/{z}/{x}/{y}")
    def outlines(pair_id: str, z: Zoom, x: Number, y: Number) -> Response:
        """A Mapbox vector tile with the layers changes, piles and tanks."""
        pair = find_item(index, "changes", pair_id)
        hrefs = {
            name: asset["href"] for name, asset in pair["assets"].items() if asset["href"].endswith(".gpkg")
        }
        files = {
            name: file for name, href in hrefs.items() if not is_web(href) and may_serve(file := locate(href))
        }
        periods = pair["properties"].get("period_from"), pair["properties"].get("period_to")
        content = outline_tile(files, periods, _bounds(z, x, y))
        return Response(content, headers=_KEPT, media_type="application/vnd.mapbox-vector-tile")

    @router.get("/{date}/{z}/{x}/{y}")
    def tile(pair_id: str, date: Date, z: Zoom, x: Number, y: Number) -> Response:
        """One period's scenes, as JPEG, or as PNG where they do not fill the tile."""
        return picture(pair_id, date, _bounds(z, x, y))

    @router.get("/{date}/view")
    def view(
        pair_id: str, date: Date, x: Metres, y: Metres, side: Annotated[float, Query(ge=10, le=2000)]
    ) -> Response:
        """The same, of a square round a point of Web Mercator."""
        return picture(pair_id, date, (x - side / 2, y - side / 2, x + side / 2, y + side / 2))

    return router


def _bounds(z: int, x: int, y: int) -> Bounds:
    if max(x, y) >= 2**z:
        raise NotFoundError(f"Zoom {z} has no tile {x}, {y}.")
    side = 2 * HALF_WORLD_M / 2**z
    return (
        x * side - HALF_WORLD_M,
        HALF_WORLD_M - (y + 1) * side,
        (x + 1) * side - HALF_WORLD_M,
        HALF_WORLD_M - y * side,
    )
