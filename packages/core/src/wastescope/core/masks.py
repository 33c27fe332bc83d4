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

CELL_PX = 256
"""Shifts and ground scale are taken on this fixed lattice, so that the block size cannot change them."""
CONTEXT_PX = 32
"""How far beyond a cell the comparison of two dates looks."""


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


def masks_near(masks: Sequence[Mask], extent: Extent) -> tuple[Mask, ...]:
    return tuple(mask for mask in masks if mask.extent.overlap(extent).pixels)


def is_building(percent: NDArray[np.uint8]) -> NDArray[np.bool_]:
    # As signed bytes NODATA is -1, so one comparison does.
    return percent.view(np.int8) >= BUILDING_PCT
