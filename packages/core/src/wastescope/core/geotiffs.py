"""Writing GeoTIFFs so that no failure goes unseen, and COGs a part at a time."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np
import rasterio
import rasterio.shutil
from affine import Affine
from numpy.typing import NDArray
from rasterio.enums import Interleaving
from rasterio.windows import Window

from wastescope.core.errors import WriteError
from wastescope.core.grid import Extent, Grid
from wastescope.core.scene import GDAL_ERRORS
from wastescope.core.writing import publish

TILE_PX = 512
COLOUR = {"count": 3, "nodata": 0, "photometric": "rgb"}
_PROBE_BYTES = 2**16
_LAYOUT = {"sparse_ok": True, "bigtiff": "if_safer"}

Write = Callable[[Extent, NDArray[np.uint8]], None]
"""Takes a part and its (band, row, column), from any thread."""


@contextmanager
def creating(
    path: Path, crs: str, transform: Affine, shape: tuple[int, ...], **profile: Any
) -> Iterator[Any]:
    """A sparse, tiled GeoTIFF of bytes."""
    place = {"crs": crs, "transform": transform, "height": shape[0], "width": shape[1]}
    try:
        with rasterio.open(
            path, "w+", "GTiff", dtype="uint8", tiled=True, **place, **_LAYOUT, **profile
        ) as file:
            yield file
    except GDAL_ERRORS as error:
        raise WriteError(path, error.__cause__ or error) from error
    _check_whole(path)


def copy_raster(source: Any, path: Path, driver: str, **options: Any) -> None:
    """`source` is a draft's path, or a user's open file, whose damage is left for its opener to name."""
    try:
        # What is left of a failed copy keeps the disk full, which shows the cause.
        with rasterio.Env(GTIFF_DELETE_ON_ERROR=False, GDAL_DISABLE_READDIR_ON_OPEN=False):
            rasterio.shutil.copy(source, path, driver, num_threads="all_cpus", **_LAYOUT | options)
    except GDAL_ERRORS as error:
        _check_room(path)
        if isinstance(source, Path):
            raise WriteError(path, error.__cause__ or error) from error
        raise
    _check_whole(path)


def block_ends(dataset: Any) -> NDArray[np.int64]:
    """For each block of a GeoTIFF, as (row, column), where it ends in the file, or 0 if it is left out."""
    height, width = dataset.block_shapes[0]
    ends = np.zeros((-(-dataset.height // height), -(-dataset.width // width)), np.int64)
    for band in dataset.indexes if dataset.interleaving is Interleaving.band else [1]:
        for row, col in np.ndindex(ends.shape):
            if offset := dataset.get_tag_item(f"BLOCK_OFFSET_{col}_{row}", "TIFF", band):
                size = dataset.get_tag_item(f"BLOCK_SIZE_{col}_{row}", "TIFF", band)
                ends[row, col] = max(ends[row, col], int(offset) + int(size))
    return ends


def _check_whole(path: Path) -> None:
    """GDAL may say nothing when the disk fills, and the lost tiles would read as nodata.

    Room is not proof enough, since a job that fails beside this one frees some.
    """
    _check_room(path)
    with suppress(*GDAL_ERRORS), rasterio.open(path) as dataset:
        if block_ends(dataset).max() <= path.stat().st_size:
            return
    raise WriteError(path, "it was cut short")


def _check_room(path: Path) -> None:
    try:
        with path.open("ab") as file:
            size = file.tell()
            file.write(bytes(_PROBE_BYTES))
            file.truncate(size)
    except OSError as error:
        raise WriteError(path, error.strerror) from error


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    """A scratch folder, of which the user need never hear."""
    try:
        with TemporaryDirectory(prefix=".wastescope-", dir=path.parent) as scratch:
            yield Path(scratch)
    except WriteError as error:
        raise WriteError(path, error.cause) from error


@contextmanager
def writing_cog(
    path: Path,
    grid: Grid,
    extent: Extent,
    profile: dict[str, Any],
    compress: str,
    describe: Callable[[Any], None] = lambda _: None,
) -> Iterator[Write]:
    """The overviews are made as each part arrives. Ground that is never written is nodata.

    They average colour, whose parts are whole tiles, and sample a single band. Every GIS reads DEFLATE, and
    ZSTD is several times faster.
    """
    levels = range(((max(extent.shape) - 1) // TILE_PX).bit_length() + 1)
    is_colour, turn = profile["count"] > 1, threading.Lock()
    with _drafting(path) as scratch:
        names = [scratch / f"{level}.tif" for level in levels]
        with ExitStack() as opened:
            drafts = [
                opened.enter_context(
                    creating(
                        name,
                        grid.crs,
                        grid.transform(extent) @ Affine.scale(2**level),
                        tuple(-(-side >> level) for side in extent.shape),
                        blockxsize=TILE_PX,
                        blockysize=TILE_PX,
                        **profile,
                    )
                )
                for level, name in zip(levels, names, strict=True)
            ]
            describe(drafts[0])

            def write(part: Extent, bands: NDArray[np.uint8]) -> None:
                row, col = part.row - extent.row, part.col - extent.col
                for draft in drafts:
                    with turn:
                        draft.write(bands, window=Window(col, row, *bands.shape[:0:-1]))
                    bands, row, col = (
                        _halved(bands[:, row % 2 :, col % 2 :], is_colour),
                        -(-row // 2),
                        -(-col // 2),
                    )
                    if not bands.size:
                        return

            try:
                yield write
            finally:
                with turn:  # after a failure the other parts are still running, and may be writing
                    for draft in drafts:
                        draft.close()

        # Where a pyramid beside a file has its own beside it, GDAL reads the chain as one.
        for level, name in enumerate(names[1:], 1):
            name.rename(f"{names[0]}{'.ovr' * level}")
        packing = {"compress": compress, "level": 1, "predictor": 2 if is_colour else "no"}
        copy_raster(
            names[0],
            finished := scratch / "finished.tif",
            "COG",
            overviews="force_use_existing",
            **packing,
        )
        publish(finished, path)


def _halved(bands: NDArray[np.uint8], averaged: bool) -> NDArray[np.uint8]:
    picked = bands[:, ::2, ::2]
    if averaged and picked.size:
        return np.array(
            [cv2.resize(band, picked.shape[:0:-1], interpolation=cv2.INTER_AREA) for band in bands]
        )
    return np.ascontiguousarray(picked)
