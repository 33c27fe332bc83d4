"""Writing one byte a pixel to a Cloud Optimized GeoTIFF, a chunk at a time."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import rasterio
import rasterio.shutil
from numpy.typing import NDArray
from rasterio.windows import Window

from wastescope.core.grid import Extent, Grid
from wastescope.core.masks import NODATA
from wastescope.core.store import replacing

Write = Callable[[Extent, NDArray[np.uint8]], None]


@contextmanager
def writing_cog(
    path: Path, grid: Grid, extent: Extent, colours: dict[int, tuple[int, int, int]] | None = None
) -> Iterator[Write]:
    """Gives a function that any thread may call. Ground that is never written is `NODATA`."""
    turn = threading.Lock()
    layout = {"sparse_ok": True, "bigtiff": "if_safer"}
    with TemporaryDirectory(prefix=".wastescope-", dir=path.parent) as folder:
        draft = Path(folder) / "draft.tif"
        place = {"crs": grid.crs, "transform": grid.transform(extent), "nodata": NODATA, "dtype": "uint8"}
        with rasterio.open(
            draft, "w", "GTiff", extent.width, extent.height, 1, tiled=True, **place, **layout
        ) as target:
            if colours:
                target.write_colormap(1, colours)

            def write(part: Extent, values: NDArray[np.uint8]) -> None:
                with turn:
                    target.write(values, 1, window=Window.from_slices(*part.within(extent)))

            yield write
        with replacing(path) as partial:
            rasterio.shutil.copy(
                draft,
                partial,
                driver="COG",
                compress="deflate",
                level=1,
                resampling="nearest",
                num_threads="all_cpus",
                **layout,
            )
