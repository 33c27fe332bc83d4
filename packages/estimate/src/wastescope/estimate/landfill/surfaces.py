"""The volume of a dump from two elevation models."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.evidence import File
from wastescope.core.grid import Extent, Grid
from wastescope.core.heights import read_heights
from wastescope.core.outlines import painted
from wastescope.estimate.landfill.piles import Volumes

RIM_M = 10, 60
"""The ground at these distances from the waste is taken to have stayed as it was."""
LEAST_COVER, LEAST_RIM_COVER = 0.9, 0.25
MOST_PX = 2000
LEAST_ERROR_M = 0.05


class Surfaces(NamedTuple):
    grid: Grid
    extent: Extent
    above_m: NDArray[np.float32]
    """The earlier surface, over a plane through the rim."""
    rise_m: NDArray[np.float32]
    error_m: float
    is_heaped: bool
    """A dump in a pit lies below its rim, so its whole volume cannot be told."""

    @classmethod
    def read(
        cls, waste: BaseGeometry, before: Sequence[File], after: Sequence[File], crs: str
    ) -> Self | None:
        """None where they do not cover the waste and some of its rim.

        Two surveys seldom share a vertical datum, so their median difference on the rim is taken off.
        """
        inner, outer = (shapely.buffer(shapely.simplify(waste, 1), reach_m) for reach_m in RIM_M)
        west, south, east, north = outer.bounds
        grid = Grid(crs=crs, resolution_m=max(1, max(east - west, north - south) / MOST_PX))
        extent = grid.extent(outer)
        earlier, later = (
            read_heights([file.path for file in files], grid, extent) for files in (before, after)
        )
        rise_m, known = later - earlier, ~np.isnan(later - earlier)
        inside, rim = (
            painted([shape], grid, extent).view(bool) for shape in (waste, outer.difference(inner))
        )
        if not inside.any() or known[inside].mean() < LEAST_COVER or known[rim].mean() < LEAST_RIM_COVER:
            return None
        rim &= known
        rise_m -= np.median(rise_m[rim])
        # The rim's spread is taken to hold over the whole pile at once, which is the safe side.
        error_m = max(1.4826 * float(np.median(np.abs(rise_m[rim]))), LEAST_ERROR_M)
        above_m = earlier - _plane(earlier, rim)
        is_heaped = (
            min(np.nanmean(above_m[inside]), np.nanmean((above_m + rise_m)[inside])) > -2 * error_m - 0.2
        )
        return cls(grid, extent, above_m, rise_m, error_m, bool(is_heaped))

    def volumes(self, earlier: BaseGeometry, either: BaseGeometry) -> Volumes:
        """Of a part of the site, from the waste of the earlier period and that of either."""
        from_m3 = max(self._summed(self.above_m, earlier), 0) if self.is_heaped else None
        error_m3 = self.error_m * float(self.grid.ground_area_m2(either)[0])
        return Volumes(from_m3, self._summed(self.rise_m, either), error_m3)

    def _summed(self, heights_m: NDArray[np.float32], waste: BaseGeometry) -> float:
        """A void takes the mean of the rest."""
        inside = painted([] if waste.is_empty else [waste], self.grid, self.extent).view(bool) & ~np.isnan(
            self.rise_m
        )
        return float(heights_m[inside].mean() * self.grid.ground_area_m2(waste)[0]) if inside.any() else 0


def _plane(heights_m: NDArray[np.float32], rim: NDArray[np.bool_]) -> NDArray[np.float32]:
    """Fitted twice, the second time without the trees and roofs that stand out of the first."""
    rows, cols = np.nonzero(rim)
    terms, values = np.c_[rows, cols, np.ones(len(rows))], heights_m[rim]
    off = np.abs(values - terms @ np.linalg.lstsq(terms, values)[0])
    close = off <= np.median(off)
    down, across, level = np.linalg.lstsq(terms[close], values[close])[0]
    return np.asarray(
        np.add.outer(down * np.arange(len(rim)), across * np.arange(rim.shape[1])) + level, np.float32
    )
