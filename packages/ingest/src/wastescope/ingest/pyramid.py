"""Writing 8-bit colour to a Cloud Optimized GeoTIFF, with the overviews made as each window arrives."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np
import rasterio
import rasterio.shutil
from affine import Affine
from numpy.typing import NDArray
from rasterio.windows import Window

from wastescope.core.errors import WriteError
from wastescope.core.grid import Extent, Grid
from wastescope.core.scene import GDAL_ERRORS

TILE_PX = 512
MAX_LEVELS = 7
_LAYOUT = {"sparse_ok": True, "bigtiff": "if_safer"}
_PACKING = {"compress": "zstd", "predictor": 2, "num_threads": "all_cpus"}


@contextmanager
def creating_colour(
    path: Path, crs: str, transform: Affine, shape: tuple[int, int], **options: Any
) -> Iterator[Any]:
    """A sparse, tiled GeoTIFF in which 0 is nodata."""
    profile = {"nodata": 0, "tiled": True, "photometric": "rgb", **_LAYOUT, **options}
    try:
        with rasterio.open(
            path, "w+", "GTiff", shape[1], shape[0], 3, crs, transform, "uint8", **profile
        ) as file:
            yield file
    except GDAL_ERRORS as error:
        raise WriteError(path, error.__cause__ or error) from error


@contextmanager
def writing_pyramid(
    path: Path, grid: Grid, extent: Extent
) -> Iterator[Callable[[Extent, NDArray[np.uint8]], None]]:
    """Gives any thread a function of a part and its (band, row, column). Both extents are whole tiles."""
    levels = range(min(((max(extent.shape) - 1) // TILE_PX).bit_length(), MAX_LEVELS) + 1)
    turn = threading.Lock()
    with TemporaryDirectory(dir=path.parent) as scratch:
        names = [Path(scratch) / f"{level}.tif" for level in levels]
        with ExitStack() as opened:
            drafts = [
                opened.enter_context(
                    creating_colour(
                        name,
                        grid.crs,
                        grid.transform(extent) @ Affine.scale(2**level),
                        (extent.height >> level, extent.width >> level),
                        blockxsize=TILE_PX,
                        blockysize=TILE_PX,
                    )
                )
                for level, name in zip(levels, names, strict=True)
            ]

            def write(part: Extent, bands: NDArray[np.uint8]) -> None:
                for level, draft in enumerate(drafts):
                    row, col, height, width = (n >> level for n in part.moved(-extent.row, -extent.col))
                    if level:
                        bands = np.array(
                            [cv2.resize(b, (width, height), interpolation=cv2.INTER_AREA) for b in bands]
                        )
                    with turn:
                        draft.write(bands, window=Window(col, row, width, height))

            yield write

        # Where a pyramid beside a file has its own beside it, GDAL reads the chain as one.
        for level, name in enumerate(names[1:], 1):
            name.rename(f"{names[0]}{'.ovr' * level}")
        try:
            rasterio.shutil.copy(
                names[0], path, driver="COG", overviews="force_use_existing", level=1, **_LAYOUT, **_PACKING
            )
        except GDAL_ERRORS as error:
            raise WriteError(path, error.__cause__ or error) from error
