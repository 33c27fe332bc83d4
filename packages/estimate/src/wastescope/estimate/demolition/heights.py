"""Buildings' heights, from a raster."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from rasterio.enums import Resampling
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError
from wastescope.core.evidence import File
from wastescope.core.grid import Grid
from wastescope.core.heights import read_heights
from wastescope.core.outlines import painted
from wastescope.estimate.rates import MOST_STOREYS

ROOF_SHARE = 0.3
LEAST_HEIGHT_M = 2
GROUND_M = 15
"""Where nearly all of a raster is higher than this, it holds elevations and not heights."""
SQUARE_PX = 2048


def heights_under(outlines: Sequence[BaseGeometry], files: Sequence[File], grid: Grid) -> list[float | None]:
    """The median under each outline, where enough of it is higher than a wall."""
    extents, squares = [grid.extent(outline) for outline in outlines], defaultdict(list)
    for n, extent in enumerate(extents):
        squares[extent.row // SQUARE_PX, extent.col // SQUARE_PX].append(n)
    found: list[float | None] = [None] * len(outlines)
    for members in squares.values():
        whole = grid.extent(shapely.geometrycollections([outlines[n] for n in members]))
        heights_m = read_heights([file.path for file in files], grid, whole, Resampling.nearest)
        for n in members:
            under = heights_m[extents[n].within(whole)][painted([outlines[n]], grid, extents[n]).view(bool)]
            if len(roof := under[under >= LEAST_HEIGHT_M]) >= max(ROOF_SHARE * len(under), 1):
                found[n] = round(float(np.median(roof)), 1)
    return found


def check_heights(dataset: Any, path: object) -> None:
    """Elevations, taken for heights, would make a tower of every shed."""
    sample = dataset.read(
        1, out_shape=tuple(np.minimum(dataset.shape, 512)), masked=True, out_dtype="float32"
    )
    values = sample.compressed() * dataset.scales[0] + dataset.offsets[0]
    if not len(values := values[np.isfinite(values) & (values > -500)]):
        return
    lowest, highest = np.percentile(values, [1, 99])
    if (len(values) > sample.size / 2 and lowest > GROUND_M) or highest > 4 * MOST_STOREYS:
        raise InputError(
            f"{path} runs from {lowest:.0f} to {highest:.0f}, which are not metres above the ground. "
            "If it is a surface model, subtract the terrain from it."
        )
