"""Which part of a file holds imagery, found without reading all of it."""

from typing import Any

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.features import shapes
from rasterio.windows import Window
from shapely.geometry.base import BaseGeometry

from wastescope.core.blanks import FRINGE_PX, WHITE, longest_run
from wastescope.core.errors import InputError
from wastescope.core.geotiffs import block_ends
from wastescope.core.grid import Extent
from wastescope.core.locations import Location
from wastescope.core.pixels import to_colour
from wastescope.core.scene import Scaling

SAMPLE_PX = 1024
COLLAR_RUN_M = 300
"""A white stretch of a scene's edge longer than this, or than half the edge, is no roof."""


def stored_cover(dataset: Any, path: Location) -> BaseGeometry:
    """The blocks that a sparse GeoTIFF stores, in pixel coordinates; all of any other raster."""
    whole = shapely.box(0, 0, dataset.width, dataset.height)
    file_size, truncated = path.stat().st_size, InputError(f"{path} is truncated. Copy or download it again.")
    # GDAL reads past the end of these as zeros.
    raw_size = dataset.width * dataset.height * dataset.count * np.dtype(dataset.dtypes[0]).itemsize
    if dataset.driver in ("ENVI", "EHdr") and file_size < raw_size:
        raise truncated
    if dataset.driver != "GTiff":
        return whole
    if (ends := block_ends(dataset)).max() > file_size:
        raise truncated
    stored, (height, width) = ends > 0, dataset.block_shapes[0]
    if stored.all() or not stored.any():
        return whole
    return shapely.intersection(outline_of(stored, Affine.scale(width, height)), whole)


def read_sample(
    dataset: Any, bands: list[int], cover: BaseGeometry | None
) -> tuple[NDArray[Any], NDArray[np.bool_], Affine]:
    """Evenly spaced pixels (band, row, column), the file's mask there, and their place in the scene."""
    part = Extent(0, 0, *dataset.shape) if cover is None else Extent.around(*shapely.bounds(cover))
    height, width = min(part.height, SAMPLE_PX), min(part.width, SAMPLE_PX)
    how = {"window": Window(part.col, part.row, part.width, part.height), "out_shape": (height, width)}
    place = Affine(part.width / width, 0, part.col, 0, part.height / height, part.row)
    return dataset.read(bands, **how), dataset.read_masks(bands[0], **how) > 0, place


def white_collar(
    dataset: Any, bands: list[int], scaling: Scaling, gsd_m: float, cover: BaseGeometry
) -> BaseGeometry | None:
    """The flat white that reaches a scene's edge, if it takes in a corner or is too long to be a roof."""

    def is_white(values: NDArray[Any]) -> NDArray[np.bool_]:
        return np.asarray((to_colour(values, scaling) >= WHITE).all(-1))

    height, width = dataset.shape
    edges = [(0, 0, width, 1), (0, height - 1, width, 1), (0, 0, 1, height), (width - 1, 0, 1, height)]
    if not any(_is_collar(is_white(dataset.read(bands, window=Window(*e))).ravel(), gsd_m) for e in edges):
        return None
    sample, _, place = read_sample(dataset, bands, cover)
    _, labels = cv2.connectedComponents(is_white(sample).view(np.uint8))
    rim = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    collar = outline_of(np.isin(labels, rim[rim > 0]), place)
    # Generous, since the reader still tests each pixel inside it.
    step = max(place.a, place.e)
    return collar.buffer(3 * step + 2 * FRINGE_PX, quad_segs=1).simplify(step)


def _is_collar(white_edge: NDArray[np.bool_], gsd_m: float) -> bool:
    longest = longest_run(white_edge)
    return bool(white_edge[0] or white_edge[-1] or longest > min(COLLAR_RUN_M / gsd_m, len(white_edge) / 2))


def outline_of(mask: NDArray[np.bool_], transform: Affine) -> BaseGeometry:
    found = shapes(mask.view(np.uint8), mask=mask, transform=transform)
    return shapely.union_all([shapely.geometry.shape(outline) for outline, _ in found])
