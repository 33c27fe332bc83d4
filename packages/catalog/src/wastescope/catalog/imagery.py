"""Catalogued scenes in Web Mercator, read just as the model read them.

That leaves out the same cloud and collars, and takes a fraction of rio-tiler's time (docs/benchmarks.md).
"""

import math
from collections.abc import Callable, Sequence

import cv2
import numpy as np
import shapely

from wastescope.catalog.errors import ConflictError, NotFoundError
from wastescope.catalog.index import Record
from wastescope.core.grid import MERCATOR, WGS84, Extent, Grid, reproject
from wastescope.core.locations import Location, is_file, is_web, locate
from wastescope.core.mosaic import read_mosaic
from wastescope.core.roots import Roots
from wastescope.core.scene import DRIVERS, Scene, open_raster
from wastescope.core.stac import SCENE, STAMP, stamp_of
from wastescope.core.values import validated

Bounds = tuple[float, float, float, float]


class Imagery:
    def __init__(self, items: Sequence[Record], roots: Roots, may_serve: Callable[[Location], bool]) -> None:
        """The items of one period's scenes, the preferred first."""
        self._items, self._roots, self._may_serve = items, roots, may_serve
        self._index = shapely.STRtree([shapely.geometry.shape(item["geometry"]) for item in items])

    def render(self, bounds: Bounds, side_px: int) -> tuple[bytes, str]:
        """The file and its media type."""
        near = sorted(self._index.query(reproject(shapely.box(*bounds), MERCATOR, WGS84), "intersects"))
        step_m = (bounds[2] - bounds[0]) / side_px
        extent = Extent(round(-bounds[3] / step_m), round(bounds[0] / step_m), side_px, side_px)
        rgb, valid = read_mosaic(
            [self._scene(self._items[n]) for n in near], Grid(crs=MERCATOR, resolution_m=step_m), extent
        )
        bgr = cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)
        if valid.all():
            return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 88])[1].tobytes(), "image/jpeg"
        return cv2.imencode(".png", np.dstack([bgr, valid * np.uint8(255)]))[1].tobytes(), "image/png"

    def _scene(self, item: Record) -> Scene:
        href, properties = item["assets"].get("image", {}).get("href"), item["properties"]
        name = properties.get("title", item["id"])
        if not (
            href
            and SCENE in properties
            and not is_web(href)
            and self._may_serve(file := locate(href))
            and is_file(file)
        ):
            raise NotFoundError(
                f"{name} cannot be served. Check that it is there, and add its folder to WASTESCOPE_ROOTS."
            )
        if STAMP in properties and properties[STAMP] != stamp_of(file):
            raise ConflictError(f"{name} has changed since the campaign read it. Run the campaign again.")
        if self._roots.holds(file):
            self._roots.check_raster(file)
        else:  # it must then hold its own pixels
            with open_raster(file, DRIVERS):
                pass
        scene = validated(Scene, {**properties[SCENE], "path": file, "pixels_path": file}, name)
        # Mercator's metres are shorter than the ground's.
        return scene.model_copy(update={"gsd_m": scene.gsd_m / math.cos(math.radians(item["bbox"][1]))})
