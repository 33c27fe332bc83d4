"""Reading a window of one scene as 8-bit colour, together with where it is valid."""

from functools import lru_cache
from typing import Any, NamedTuple

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.enums import Resampling
from rasterio.features import rasterize
from rasterio.windows import Window

from wastescope.core.blanks import BLANK_SIDE_PX, WHITE, between, blank, may_go_on, reach_px, white_side_px
from wastescope.core.grid import Extent
from wastescope.core.scene import Scaling, Scene, open_raster

FILL = 115
"""The grey that stands in for unobserved ground. Networks are trained to see nothing in it."""

STRIP_PX = 512


class Pixels(NamedTuple):
    rgb: NDArray[np.uint8]
    """(row, column, band)"""
    valid: NDArray[np.bool_]


def read_window(scene: Scene, extent: Extent, shrink: int = 1) -> Pixels:
    """Read `extent`, counted in pixels that each average `shrink` x `shrink` of the scene's own.

    Whether a pixel is valid does not depend on the extent that it is read in.
    """
    whole = Extent(0, 0, scene.shape[0] // shrink, scene.shape[1] // shrink)
    white_px = white_side_px(scene.gsd_m * shrink)
    outer, widest = (extent.padded(reach_px(side)).overlap(whole) for side in (BLANK_SIDE_PX, white_px))
    # Overviews come and go, and were resampled in unknown ways. The result must not depend on them.
    with open_raster(scene.pixels_path, overview_level="NONE") as dataset:
        rgb, valid = read_stored(dataset, scene, outer, shrink)
        if outer != widest and may_go_on(rgb, white_px):
            rgb, valid = read_stored(dataset, scene, outer := widest, shrink)
        is_bytes = dataset.dtypes[0] == "uint8"
    if is_bytes and (black := blank(rgb, 0, BLANK_SIDE_PX, scene.lossy)) is not None:
        valid &= ~black
    if (white := blank(rgb, WHITE, white_px, scene.lossy)) is not None:
        valid &= ~white
    if scene.white_collar and (white := blank(rgb, WHITE, BLANK_SIDE_PX, scene.lossy)) is not None:
        valid &= ~(white & _inside(scene.white_collar, outer, shrink))
    if scene.clouds:
        valid &= ~_inside(scene.clouds, outer, shrink)
    return Pixels(rgb[extent.within(outer)], valid[extent.within(outer)])


def read_stored(dataset: Any, scene: Scene, extent: Extent, shrink: int) -> Pixels:
    """Valid wherever the file says so, even in an untagged collar or under cloud."""
    if shrink > 1 and extent.height > (rows := max(STRIP_PX // shrink, 1)):
        # GDAL shrinks one band after another, and would decode again what has left its cache.
        tops = range(extent.row // rows * rows, extent.bottom, rows)
        strips = [Extent(top, extent.col, rows, extent.width).overlap(extent) for top in tops]
        layers = zip(*(read_stored(dataset, scene, strip, shrink) for strip in strips), strict=True)
        return Pixels(*map(np.concatenate, layers))
    window = Window(extent.col * shrink, extent.row * shrink, extent.width * shrink, extent.height * shrink)
    how = {"window": window, "out_shape": extent.shape, "resampling": Resampling.average}
    bands = dataset.read(scene.rgb_bands, **how)
    valid = np.ones(extent.shape, bool)
    if scene.has_mask:
        valid &= dataset.read_masks(scene.rgb_bands[0], **how) > 127
    if scene.alpha:
        valid &= dataset.read(scene.alpha.band, **how) > scene.alpha.opaque / 2

    rgb = to_colour(bands, scene.scaling)
    if bands.dtype != np.uint8:
        valid &= holds_data(bands, scene.nodata)
    elif scene.nodata is not None:
        valid &= ~between(rgb, scene.nodata, scene.nodata)
    return Pixels(rgb, valid)


def to_colour(bands: NDArray[Any], scaling: Scaling) -> NDArray[np.uint8]:
    """Stored (band, row, column) values to 8-bit (row, column, band)."""
    planes = list(bands) if scaling.kind == "none" else [scaling.apply(b, i) for i, b in enumerate(bands)]
    return np.asarray(cv2.merge(planes), np.uint8)


def holds_data(bands: NDArray[Any], nodata: float | None) -> NDArray[np.bool_]:
    """Where bands (band, row, column) of more than 8 bits are neither nodata nor an untagged collar."""
    blank = (bands <= 0).all(0)
    if nodata is not None:
        blank |= (bands == nodata).all(0)
    if bands.dtype.kind == "f":
        blank |= ~np.isfinite(bands).all(0)
    else:
        blank |= (bands == np.iinfo(bands.dtype).max).all(0)
    return np.asarray(~blank)


def _inside(wkt: str, extent: Extent, shrink: int) -> NDArray[np.bool_]:
    """Which pixels lie in a shape that is given in the scene's own pixels."""
    parts, drawn = _parts(wkt), np.zeros(extent.shape, np.uint8)
    if len(near := parts.geometries[parts.query(extent.outline(shrink))]):
        rasterize(
            near, out=drawn, transform=Affine.scale(shrink) @ Affine.translation(extent.col, extent.row)
        )
    return drawn.view(bool)


@lru_cache(maxsize=64)
def _parts(wkt: str) -> shapely.STRtree:
    return shapely.STRtree(shapely.get_parts(shapely.from_wkt(wkt)))
