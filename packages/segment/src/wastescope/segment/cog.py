"""Writing one byte a pixel to a Cloud Optimized GeoTIFF, a chunk at a time."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np
import rasterio
import rasterio.shutil
from numpy.typing import NDArray
from rasterio.windows import Window

from wastescope.core.errors import WriteError
from wastescope.core.grid import Extent, Grid
from wastescope.core.locations import publish
from wastescope.core.masks import NODATA
from wastescope.core.scene import GDAL_ERRORS

TILE_PX = 512
_MAKER = {"TIFFTAG_SOFTWARE": "wastescope"}

Write = Callable[[Extent, NDArray[np.uint8]], None]


@contextmanager
def writing_cog(
    path: Path,
    grid: Grid,
    extent: Extent,
    compression: Literal["deflate", "zstd"],
    classes: dict[str, tuple[int, int, int]] | None = None,
) -> Iterator[Write]:
    """Gives a function that any thread may call. Ground that is never written is `NODATA`.

    Every GIS reads DEFLATE; ZSTD is several times faster.
    """
    turn = threading.Lock()
    layout = {"sparse_ok": True, "bigtiff": "if_safer"}
    profile = {
        "crs": grid.crs,
        "transform": grid.transform(extent),
        "nodata": NODATA,
        "dtype": "uint8",
        "tiled": True,
        "blockxsize": TILE_PX,
        "blockysize": TILE_PX,
    }
    with _draft_of(path) as draft:
        with rasterio.open(
            draft, "w", "GTiff", extent.width, extent.height, 1, **profile, **layout
        ) as target:
            target.update_tags(**_MAKER)
            if classes:
                target.write_colormap(1, dict(enumerate(classes.values())))
                target.update_tags(1, **{f"CLASS_{number}": name for number, name in enumerate(classes)})

            def write(part: Extent, values: NDArray[np.uint8]) -> None:
                with turn:
                    target.write(values, 1, window=Window.from_slices(*part.within(extent)))

            try:
                yield write
            except BaseException:
                with turn:  # the other chunks are still running, and may be writing
                    target.close()
                raise
            # The COG driver would build them too, but through a compressed file of its own.
            if levels := ((max(extent.shape) - 1) // TILE_PX).bit_length():
                target.build_overviews([2**level for level in range(1, levels + 1)])
        options = {"compress": compression, "level": 1, "num_threads": "all_cpus"}
        rasterio.shutil.copy(
            draft, finished := draft.with_stem("finished"), driver="COG", **options, **layout
        )
        publish(finished, path)


def is_own_cog(path: Path) -> bool:
    try:
        with rasterio.open(path) as dataset:
            return bool(_MAKER.items() <= dataset.tags().items())
    except GDAL_ERRORS:
        return False


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    try:
        with TemporaryDirectory(prefix=".wastescope-", dir=path.parent) as folder:
            yield Path(folder) / "draft.tif"
    except GDAL_ERRORS as error:
        raise WriteError(path, error.__cause__ or error) from error
