"""Reading a window of one scene as 8-bit colour, together with where it is valid."""

from typing import Any, NamedTuple

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.enums import Resampling
from rasterio.features import rasterize
from rasterio.windows import Window

from wastescope.core.grid import Extent
from wastescope.core.scene import Scene, open_raster

FILL = 115
"""The grey that stands in for unobserved ground. Networks are trained to see nothing in it."""

BLANK_SIDE_PX = 9
"""No real ground is flat black, or flat white inside a collar, over a square this large."""
FRINGE_PX = 16
"""How far JPEG compression smears a collar: one block of its colour channels."""
FRINGE_LEVELS = 32
MARGIN_PX = BLANK_SIDE_PX + FRINGE_PX + 2
"""Validity this near the edge of a window depends on what lies outside it."""
WHITE = 254


class Pixels(NamedTuple):
    rgb: NDArray[np.uint8]
    """(row, column, band)"""
    valid: NDArray[np.bool_]


def read_window(scene: Scene, extent: Extent, shrink: int = 1) -> Pixels:
    """Read `extent`, counted in pixels that each average `shrink` x `shrink` of the scene's own."""
    window = Window(extent.col * shrink, extent.row * shrink, extent.width * shrink, extent.height * shrink)
    how = {"window": window, "out_shape": extent.shape, "resampling": Resampling.average}
    # Overviews come and go, and were resampled in unknown ways. The result must not depend on them.
    with open_raster(scene.pixels_path, overview_level="NONE") as dataset:
        bands = dataset.read(scene.rgb_bands, **how)
        valid = np.ones(extent.shape, bool)
        if scene.has_mask:
            valid &= dataset.read_masks(scene.rgb_bands[0], **how) > 127
        if scene.alpha_band:
            valid &= dataset.read(scene.alpha_band, **how) > 127

    if bands.dtype != np.uint8:
        valid &= holds_data(bands, scene.nodata)
        return Pixels(_interleave([scene.scaling.apply(b, i) for i, b in enumerate(bands)]), valid)

    rgb = _interleave(list(bands))
    if scene.nodata is not None:
        valid &= ~_between(rgb, scene.nodata, scene.nodata)
    if (black := _blank(rgb, (0, 1), (0, FRINGE_LEVELS), scene.lossy)) is not None:
        valid &= ~black
    if (
        scene.white_collar
        and (white := _blank(rgb, (WHITE, 255), (255 - FRINGE_LEVELS, 255), scene.lossy)) is not None
    ):
        to_scene = Affine(shrink, 0, window.col_off, 0, shrink, window.row_off)
        collar = rasterize(
            [shapely.from_wkt(scene.white_collar)], extent.shape, transform=to_scene, dtype="uint8"
        )
        valid &= ~(white & collar.astype(bool))
    return Pixels(rgb, valid)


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


def _interleave(bands: list[NDArray[np.uint8]]) -> NDArray[np.uint8]:
    return np.asarray(cv2.merge(bands), np.uint8)


def _between(rgb: NDArray[np.uint8], low: float, high: float) -> NDArray[np.bool_]:
    return np.asarray(cv2.inRange(rgb, (low,) * 3, (high,) * 3) > 0)


def _blank(
    rgb: NDArray[np.uint8], flat: tuple[int, int], fringe: tuple[int, int], lossy: bool
) -> NDArray[np.bool_] | None:
    """Flat areas of one colour with their compression fringe, or None if there are none."""

    def square(side: int) -> NDArray[np.uint8]:
        return np.ones((side, side), np.uint8)

    # Every such square holds two by two pixels of this sparse lattice, which clears most windows at once.
    sparse = rgb[:: BLANK_SIDE_PX // 2, :: BLANK_SIDE_PX // 2, 1]
    if not cv2.erode(
        ((sparse >= flat[0]) & (sparse <= flat[1])).view(np.uint8), square(2), anchor=(0, 0)
    ).any():
        return None
    core = cv2.erode(_between(rgb, *flat).view(np.uint8), square(BLANK_SIDE_PX))
    if not cv2.countNonZero(core):
        return None
    near = cv2.dilate(core, square(BLANK_SIDE_PX + 2 * FRINGE_PX))
    blank = cv2.bitwise_and(near, _between(rgb, *fringe).view(np.uint8))
    return np.asarray(cv2.dilate(blank, square(5)) if lossy else blank).view(bool)
