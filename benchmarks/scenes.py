"""Large benchmark scenes, pieced together from real imagery."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from rasterio.enums import Resampling
from rasterio.windows import Window

PIECE_PX = 512
ON_GRID = "EPSG:32610", Affine(0.8, 0, 520_000, 0, -0.8, 4_264_000)
IN_DEGREES = "EPSG:4326", Affine(9.17e-6, 0, -122.77, 0, -7.21e-6, 38.52)
"""Also 0.8 m, so the same pixels have to be warped."""


def read_pieces(images: Sequence[Path]) -> list[np.ndarray]:
    """A square of each 0.45 m image, at 0.8 m."""
    pieces = []
    for image in images:
        with rasterio.open(image) as source:
            side = round(PIECE_PX * 0.8 / 0.45)
            shape = (3, PIECE_PX, PIECE_PX)
            pieces.append(
                source.read(window=Window(0, 0, side, side), out_shape=shape, resampling=Resampling.average)
            )
    return pieces


def write_scene(
    path: Path, pieces: Sequence[np.ndarray], side_px: int, place: tuple[str, Affine] = ON_GRID
) -> Path:
    """A tiled, DEFLATE-compressed GeoTIFF of the pieces, repeated in a fixed random order and turn."""
    rng = np.random.default_rng(0)
    options = {
        "tiled": True,
        "compress": "deflate",
        "zlevel": 1,
        "bigtiff": "if_safer",
        "num_threads": "all_cpus",
    }
    with rasterio.open(path, "w", "GTiff", side_px, side_px, 3, *place, "uint8", **options) as scene:
        for row in range(0, side_px, PIECE_PX):
            for col in range(0, side_px, PIECE_PX):
                piece = np.rot90(pieces[rng.integers(len(pieces))], rng.integers(4), axes=(1, 2))
                piece = piece[:, : side_px - row, : side_px - col]
                scene.write(piece, window=Window(col, row, piece.shape[2], piece.shape[1]))
    return path
