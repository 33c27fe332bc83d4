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
    percent = np.full(extent.shape, NODATA, np.uint8)
    for mask in masks:
        if (part := mask.extent.overlap(extent)).pixels:
            with open_raster(mask.path(store)) as dataset:
                percent[part.within(extent)] = dataset.read(
                    1, window=Window.from_slices(*part.within(mask.extent))
                )
    return percent


def read_grey(store: Store, masks: Sequence[Mask], extent: Extent) -> NDArray[np.uint8]:
    grey = np.zeros(in_steps(extent).shape, np.uint8)
    for mask in masks:
        if (part := in_steps(mask.extent.overlap(extent))).pixels:
            with open_raster(mask.path(store).with_name(GREY_FILE)) as dataset:
                window = Window.from_slices(*part.within(in_steps(mask.extent)))
                grey[part.within(in_steps(extent))] = dataset.read(1, window=window)
    return grey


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
