"""Catalogued scenes in Web Mercator, in the colours that the model saw."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from rasterio.features import rasterize
from rasterio.transform import from_bounds
from rasterio.vrt import WarpedVRT
from shapely.geometry.base import BaseGeometry

from wastescope.catalog.index import Record
from wastescope.core.gcj import offset_crs
from wastescope.core.grid import WGS84, reproject
from wastescope.core.locations import Location, is_web, locate
from wastescope.core.pixels import Pixels, to_colour
from wastescope.core.roots import Roots
from wastescope.core.scene import DRIVERS, Scaling, open_raster
from wastescope.core.stac import OFFSET, item_crs

MERCATOR = "EPSG:3857"

Bounds = tuple[float, float, float, float]


class Source(NamedTuple):
    file: Location
    drivers: list[str] | None
    footprint: BaseGeometry
    """In Web Mercator."""
    properties: Record

    def read(self, bounds: Bounds, side_px: int) -> Pixels:
        from rio_tiler.reader import part  # which takes a second that the API alone does not need

        properties = self.properties
        box: BaseGeometry = shapely.box(*bounds)
        if properties.get(OFFSET):
            box = reproject(box, MERCATOR, offset_crs(MERCATOR))
        with open_raster(self.file, self.drivers) as dataset, ExitStack() as stack:
            if not dataset.crs:  # the campaign said which it is in
                dataset = stack.enter_context(WarpedVRT(dataset, src_crs=item_crs(properties)))
            image = part(
                dataset,
                box.bounds,
                side_px,
                side_px,
                dst_crs=MERCATOR,
                indexes=[properties["wastescope:bands"][colour] for colour in ("red", "green", "blue")],
                resampling_method="bilinear",
                reproject_method="bilinear",
            ).array
        valid = np.asarray(~np.ma.getmaskarray(image).all(0))
        if not self.footprint.covers(shapely.box(*bounds)):  # a collar that no tag marks
            valid &= (
                rasterize([self.footprint], valid.shape, transform=from_bounds(*bounds, side_px, side_px)) > 0
            )
        return Pixels(to_colour(image.data, Scaling(**properties["wastescope:scaling"])), valid)


def scene_of(item: Record, roots: Roots, may_serve: Callable[[Location], bool]) -> Source | None:
    """None if its file is not the API's to serve. Only under the roots may it be a mosaic of others."""
    href = item["assets"].get("image", {}).get("href")
    if (
        not href
        or is_web(href)
        or "wastescope:bands" not in item["properties"]
        or not may_serve(file := locate(href))
    ):
        return None
    if is_ours := roots.holds(file):
        roots.check_raster(file)
    footprint = reproject(shapely.geometry.shape(item["geometry"]), WGS84, MERCATOR)
    return Source(file, None if is_ours else DRIVERS, footprint, item["properties"])


class Imagery:
    def __init__(self, sources: Sequence[Source]) -> None:
        """The preferred first."""
        self._sources, self._index = sources, shapely.STRtree([source.footprint for source in sources])

    def render(self, bounds: Bounds, side_px: int) -> tuple[bytes, str]:
        """The file and its media type."""
        rgb, valid = np.zeros((side_px, side_px, 3), np.uint8), np.zeros((side_px, side_px), bool)
        for number in sorted(self._index.query(shapely.box(*bounds), "intersects")):
            pixels = self._sources[number].read(bounds, side_px)
            cv2.copyTo(pixels.rgb, (pixels.valid & ~valid).view(np.uint8), rgb)
            if (valid := valid | pixels.valid).all():
                return cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 88])[
                    1
                ].tobytes(), "image/jpeg"
        return cv2.imencode(".png", np.dstack([rgb[..., ::-1], valid * np.uint8(255)]))[
            1
        ].tobytes(), "image/png"
