"""Stored masks: for each block and period, the building probability in whole percent."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rasterio.windows import Window

from wastescope.core.grid import Extent
from wastescope.core.locations import Location
from wastescope.core.scene import open_raster
from wastescope.core.store import Store
from wastescope.core.values import Value

NODATA = 255
BUILDING_PCT = 50
FILE = "probability.tif"
GREY_FILE, GREY_STEP = "grey.tif", 4
"""The imagery's brightness, at every so many pixels and with 0 for nodata, to align the dates by."""
DESCRIPTOR_FILE, DESCRIPTOR_BANDS, DESCRIPTOR_LEVELS = "descriptors.tif", 8, 7
"""What the network saw, on the grid of `GREY_FILE`, for its pair head. A byte less `DESCRIPTOR_LEVELS`,
over that number, runs from -1 to 1. The file holds two to a byte, and so is written three times as fast."""

CELL_PX = 256
"""Shifts and ground scale are taken on this fixed lattice, so that the block size cannot change them."""
CONTEXT_PX = 32
"""How far beyond a cell the comparison of two dates looks, once they are aligned."""
PATCH_PX = 512
"""The pictures of two dates are matched on this fixed lattice."""
MAX_SHIFT_PX = 128
WITNESS_PX = 2 * PATCH_PX
"""How far from a patch its shift may be borrowed."""


class Mask(Value):
    key: str
    extent: Extent

    def path(self, store: Store) -> Location:
        return store.folder("masks", self.key) / FILE


def read_probability(store: Store, masks: Sequence[Mask], extent: Extent) -> NDArray[np.uint8]:
    """Percent over `extent`, and `NODATA` where no mask covers it."""
    percent = np.full((1, *extent.shape), NODATA, np.uint8)
    _fill(percent, extent, [(mask.path(store), mask.extent) for mask in masks])
    return np.asarray(percent[0])


def read_coarse(store: Store, masks: Sequence[Mask], extent: Extent, file: str) -> NDArray[np.uint8]:
    """`GREY_FILE` or `DESCRIPTOR_FILE` as (band, row, column), and `blank` where no mask covers it."""
    layers = packed(blank(extent, file), file)
    _fill(layers, in_steps(extent), [(m.path(store).with_name(file), in_steps(m.extent)) for m in masks])
    return layers if file == GREY_FILE else np.concatenate([layers >> 4, layers & 15])


def packed(layers: NDArray[np.uint8], file: str) -> NDArray[np.uint8]:
    """As the file holds them."""
    half = DESCRIPTOR_BANDS // 2
    return layers if file == GREY_FILE else layers[:half] * np.uint8(16) + layers[half:]


def blank(extent: Extent, file: str) -> NDArray[np.uint8]:
    bands, nothing = (1, 0) if file == GREY_FILE else (DESCRIPTOR_BANDS, DESCRIPTOR_LEVELS)
    return np.full((bands, *in_steps(extent).shape), nothing, np.uint8)


def _fill(layers: NDArray[np.uint8], extent: Extent, files: Sequence[tuple[Location, Extent]]) -> None:
    for path, held in files:
        if (part := held.overlap(extent)).pixels:
            with open_raster(path) as dataset:
                layers[:, *part.within(extent)] = dataset.read(window=Window.from_slices(*part.within(held)))


def in_steps(extent: Extent) -> Extent:
    """On the grid of `GREY_FILE`."""
    return Extent(*(n // GREY_STEP for n in extent))


def witness_extent(extent: Extent, has_raw: bool) -> Extent:
    """The patches from which the shifts within `extent` are measured or borrowed."""
    return extent.snapped(PATCH_PX).padded(WITNESS_PX if has_raw else PATCH_PX)


def masks_near(masks: Sequence[Mask], extent: Extent) -> tuple[Mask, ...]:
    return tuple(mask for mask in masks if mask.extent.overlap(extent).pixels)


def is_building(percent: NDArray[np.uint8]) -> NDArray[np.bool_]:
    # As signed bytes NODATA is -1, so one comparison does.
    return percent.view(np.int8) >= BUILDING_PCT
