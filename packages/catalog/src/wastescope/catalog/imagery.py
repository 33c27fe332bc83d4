"""Catalogued scenes in Web Mercator, in the colours that the model saw."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from rasterio.features import rasterize
from rasterio.transform import from_bounds
from rasterio.vrt import WarpedVRT
from shapely.geometry.base import BaseGeometry

from wastescope.catalog.errors import ConflictError, NotFoundError
from wastescope.catalog.index import Record
from wastescope.core.gcj import offset_crs
from wastescope.core.grid import WGS84, reproject
from wastescope.core.locations import Location, is_file, is_web, locate
from wastescope.core.pixels import WHITE, Pixels, to_colour
from wastescope.core.roots import Roots
from wastescope.core.scene import DRIVERS, Scaling, open_raster
from wastescope.core.stac import CLOUDS, OFFSET, STAMP, item_crs, stamp_of

MERCATOR = "EPSG:3857"

Bounds = tuple[float, float, float, float]


class Source(NamedTuple):
    file: Location | None
    """None if it is not the API's to serve."""
    drivers: list[str] | None
    footprint: BaseGeometry
    clouds: BaseGeometry
    """Both in Web Mercator."""
    properties: Record

    def read(self, bounds: Bounds, side_px: int) -> tuple[Pixels, NDArray[np.bool_]]:
        """With where it shows the ground itself, and neither cloud nor an untagged gap."""
        from rio_tiler.reader import part  # which takes a second that the API alone does not need

        properties, name = self.properties, self.properties.get("title", "A scene")
        if not (self.file and is_file(self.file)):
            raise NotFoundError(
                f"{name} cannot be served. Check that it is there, and add its folder to WASTESCOPE_ROOTS."
            )
        if STAMP in properties and properties[STAMP] != stamp_of(self.file):
            raise ConflictError(f"{name} has changed since the campaign read it. Run the campaign again.")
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

        def inside(shape: BaseGeometry) -> NDArray[np.bool_]:
            shown = [shape] if shape.intersects(shapely.box(*bounds)) else []
            transform, canvas = from_bounds(*bounds, side_px, side_px), np.zeros((side_px, side_px), np.uint8)
            return np.asarray(rasterize(shown, out=canvas, transform=transform) if shown else canvas).view(
                bool
            )

        rgb = to_colour(image.data, Scaling(**properties["wastescope:scaling"]))
        valid = np.asarray(~np.ma.getmaskarray(image).all(0))
        if not self.footprint.covers(shapely.box(*bounds)):
            valid &= inside(self.footprint)
        blank = cv2.add(cv2.inRange(rgb, (0,) * 3, (1,) * 3), cv2.inRange(rgb, (WHITE,) * 3, (255,) * 3))
        return Pixels(rgb, valid), valid & (blank == 0) & ~inside(self.clouds)


def scene_of(item: Record, roots: Roots, may_serve: Callable[[Location], bool]) -> Source:
    """Only under the roots may it be a mosaic of other files."""
    href, properties = item["assets"].get("image", {}).get("href"), item["properties"]
    file = locate(href) if href and not is_web(href) and "wastescope:bands" in properties else None
    file = file if file and may_serve(file) else None
    is_ours = bool(file and roots.holds(file) and is_file(file))
    if file and is_ours:
        roots.check_raster(file)
    footprint, clouds = (
        reproject(shape, WGS84, MERCATOR)
        for shape in (
            shapely.geometry.shape(item["geometry"]),
            shapely.from_wkt(properties.get(CLOUDS, "POLYGON EMPTY")),
        )
    )
    return Source(file, None if is_ours else DRIVERS, footprint, clouds, properties)


class Imagery:
    def __init__(self, sources: Sequence[Source]) -> None:
        """The preferred first."""
        self._sources, self._index = sources, shapely.STRtree([source.footprint for source in sources])

    def render(self, bounds: Bounds, side_px: int) -> tuple[bytes, str]:
        """The file and its media type. As for the model, a clear scene wins over a preferred one's cloud."""
        rgb = np.zeros((side_px, side_px, 3), np.uint8)
        valid, clear = np.zeros((2, side_px, side_px), bool)
        for number in sorted(self._index.query(shapely.box(*bounds), "intersects")):
            pixels, shows = self._sources[number].read(bounds, side_px)
            cv2.copyTo(pixels.rgb, (shows & ~clear | pixels.valid & ~valid).view(np.uint8), rgb)
            valid, clear = valid | pixels.valid, clear | shows
            if clear.all():
                break
        if valid.all():
            return cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 88])[
                1
            ].tobytes(), "image/jpeg"
        return cv2.imencode(".png", np.dstack([rgb[..., ::-1], valid * np.uint8(255)]))[
            1
        ].tobytes(), "image/png"
