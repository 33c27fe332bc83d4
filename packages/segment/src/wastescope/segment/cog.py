"""Masks as Cloud Optimized GeoTIFFs of one byte a pixel."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import rasterio

from wastescope.core.geotiffs import Write, writing_cog
from wastescope.core.grid import Extent, Grid
from wastescope.core.masks import NODATA
from wastescope.core.palette import class_colours
from wastescope.core.scene import GDAL_ERRORS

_MAKER = {"TIFFTAG_SOFTWARE": "wastescope"}


@contextmanager
def writing_mask(
    path: Path, grid: Grid, extent: Extent, compress: str, classes: tuple[str, ...] = ()
) -> Iterator[Write]:
    """Its parts are (row, column)."""

    def describe(mask: Any) -> None:
        mask.update_tags(**_MAKER)
        if classes:
            mask.write_colormap(1, dict(enumerate(class_colours(len(classes)))))
            mask.update_tags(1, **{f"CLASS_{number}": name for number, name in enumerate(classes)})

    with writing_cog(path, grid, extent, {"count": 1, "nodata": NODATA}, compress, describe) as write:
        yield lambda part, values: write(part, values[None])


def is_own_cog(path: Path) -> bool:
    try:
        with rasterio.open(path) as dataset:
            return bool(_MAKER.items() <= dataset.tags().items())
    except GDAL_ERRORS:
        return False
