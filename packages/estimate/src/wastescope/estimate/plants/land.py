"""Each zone's residential land and water, from a model of land cover."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.evidence import LandCover
from wastescope.core.grid import polygonal
from wastescope.core.masks import NODATA
from wastescope.core.objects import CLASSES_FILE
from wastescope.core.outlines import painted
from wastescope.core.scene import open_raster
from wastescope.core.store import Store

KINDS = {"residential": ("residential", "building"), "water": ("water",)}
"""The classes that may stand for each, the best first."""


def class_of(kind: str, classes: Sequence[str]) -> int | None:
    folded = [name.casefold().removesuffix("s") for name in classes]
    return next((folded.index(name) for name in KINDS[kind] if name in folded), None)


def covered_m2(
    shapes: Sequence[BaseGeometry], cover: LandCover, period: str, store: Store
) -> list[dict[str, float]]:
    """For each shape, the kinds that the model knows. One of which it saw nothing has none."""
    index, totals = shapely.STRtree(shapes), np.zeros((len(shapes), NODATA + 1))
    for mask in cover.masks.get(period, ()):
        with open_raster(store.folder("finds", mask.key) / CLASSES_FILE) as dataset:
            classes, block = dataset.read(1), cover.grid.box(mask.extent)
        for n in index.query(block, "intersects"):
            if (part := polygonal(shapes[n] & block)).area:
                extent = cover.grid.extent(part).overlap(mask.extent)
                inside = classes[extent.within(mask.extent)][painted([part], cover.grid, extent).view(bool)]
                pixel_m2 = cover.grid.resolution_m**2 * cover.grid.ground_area_m2(part)[0] / part.area
                totals[n] += pixel_m2 * np.bincount(inside, minlength=NODATA + 1)
    numbers = {kind: number for kind in KINDS if (number := class_of(kind, cover.classes)) is not None}
    return [
        {kind: float(own[number]) for kind, number in numbers.items()} if own[:NODATA].any() else {}
        for own in totals
    ]
