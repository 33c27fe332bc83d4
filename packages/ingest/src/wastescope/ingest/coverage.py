"""Which part of a file holds imagery, found without reading all of it."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.enums import Interleaving
from rasterio.features import shapes
from rasterio.windows import Window
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError
from wastescope.core.grid import Extent
from wastescope.core.pixels import FRINGE_PX, WHITE

SAMPLE_PX = 1024
COLLAR_RUN_M = 300
"""A white stretch of a scene's edge longer than this, or than half the edge, is no roof."""


def stored_cover(dataset: Any, path: Path) -> BaseGeometry:
    """The blocks that a sparse GeoTIFF stores, in pixel coordinates; all of any other raster."""
    whole = shapely.box(0, 0, dataset.width, dataset.height)
    if dataset.driver != "GTiff":
        return whole
    height, width = dataset.block_shapes[0]
    stored = np.zeros((-(-dataset.height // height), -(-dataset.width // width)), bool)
    file_size = path.stat().st_size
    for band in dataset.indexes if dataset.interleaving is Interleaving.band else [1]:
        for row, col in np.ndindex(stored.shape):
            if offset := dataset.get_tag_item(f"BLOCK_OFFSET_{col}_{row}", "TIFF", band):
                stored[row, col] = True
                if (
                    int(offset) + int(dataset.get_tag_item(f"BLOCK_SIZE_{col}_{row}", "TIFF", band))
                    > file_size
                ):
                    raise InputError(f"{path} is truncated. Copy or download it again.")
    if stored.all() or not stored.any():
        return whole
    return shapely.intersection(_outline(stored, Affine.scale(width, height)), whole)


def read_sample(
    dataset: Any, bands: list[int], cover: BaseGeometry
) -> tuple[NDArray[Any], NDArray[np.bool_], Affine]:
    """Evenly spaced pixels (band, row, column), the file's mask there, and their place in the scene."""
    part = Extent.around(*shapely.bounds(cover))
    height, width = min(part.height, SAMPLE_PX), min(part.width, SAMPLE_PX)
    how = {"window": Window(part.col, part.row, part.width, part.height), "out_shape": (height, width)}
    place = Affine(part.width / width, 0, part.col, 0, part.height / height, part.row)
    return dataset.read(bands, **how), dataset.read_masks(bands[0], **how) > 0, place


def white_collar(dataset: Any, bands: list[int], gsd_m: float, cover: BaseGeometry) -> BaseGeometry | None:
    """The region of flat white that reaches the edge of an 8-bit scene, if it is too long to be a roof."""
    height, width = dataset.shape
    edges = [(0, 0, width, 1), (0, height - 1, width, 1), (0, 0, 1, height), (width - 1, 0, 1, height)]
    if not any(_is_collar_edge(dataset, bands, Window(*edge), gsd_m) for edge in edges):
        return None
    sample, _, place = read_sample(dataset, bands, cover)
    _, labels = cv2.connectedComponents(np.asarray((sample >= WHITE).all(0), np.uint8))
    rim = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    collar = _outline(np.isin(labels, rim[rim > 0]), place)
    # Generous, since the reader still tests each pixel inside it.
    step = max(place.a, place.e)
    return collar.buffer(3 * step + 2 * FRINGE_PX, quad_segs=1).simplify(step)


def _is_collar_edge(dataset: Any, bands: list[int], edge: Window, gsd_m: float) -> bool:
    white = (dataset.read(bands, window=edge) >= WHITE).all(0).ravel()
    bounds = np.flatnonzero(np.diff(white, prepend=False, append=False))
    longest = (bounds[1::2] - bounds[::2]).max(initial=0)
    both_corners = white[0] and white[-1]
    return bool(both_corners or longest > min(COLLAR_RUN_M / gsd_m, len(white) / 2))


def _outline(mask: NDArray[np.bool_], transform: Affine) -> BaseGeometry:
    found = shapes(mask.view(np.uint8), mask=mask, transform=transform)
    return shapely.union_all([shapely.geometry.shape(outline) for outline, _ in found])
