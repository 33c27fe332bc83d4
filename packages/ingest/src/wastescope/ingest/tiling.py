"""A tiled copy of a scene that cannot be read a window at a time."""

from pathlib import Path

from wastescope.core.geotiffs import copy_raster
from wastescope.core.products import PIXELS
from wastescope.core.scene import Scene, open_raster

MAX_STRIP_PX = 4096


def tiled(scene: Scene, folder: Path) -> Scene:
    """The scene as it is, or with its pixels copied into `folder`.

    A compressed strip, JPEG or PNG is decoded across its whole width, and would be again for each chunk.
    """
    with open_raster(scene.path) as dataset:
        raw = dataset.driver in ("GTiff", "ENVI", "EHdr") and dataset.compression is None
        if raw or dataset.block_shapes[0][1] <= MAX_STRIP_PX:
            return scene
        copy_raster(
            dataset, folder / PIXELS, "GTiff", tiled=True, sparse_ok=False, compress="zstd", zstd_level=1
        )
    return scene.model_copy(update={"pixels_path": folder / PIXELS})
