"""Reading scenes onto the grid, each place once.

GDAL reads and OpenCV resamples: that is faster than GDAL's warper, whose approximations also vary
with the window.
"""

import math
from collections.abc import Sequence

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray

from wastescope.core.grid import Extent, Grid, transformer
from wastescope.core.pixels import FILL, Pixels, read_window
from wastescope.core.scene import Scene

LATTICE_PX = 128
"""Coordinates are exact at this spacing and linear between, so they do not depend on the extent read."""
KERNEL_PX = 5
SUBPIXELS = 64


def read_mosaic(scenes: Sequence[Scene], grid: Grid, extent: Extent) -> Pixels:
    """Where scenes overlap, the first valid one wins. Ground that none shows is `FILL`."""
    mosaic = None
    for scene in touching(scenes, grid, extent):
        part = extent.overlap(grid.extent(scene.footprint(grid.crs)).padded(1))
        index = part.within(extent)
        if not part.pixels or (mosaic and mosaic.valid[index].all()):
            continue
        pixels = _resample(scene, grid, part)
        if not mosaic and part == extent and pixels.valid.all():
            return pixels
        rgb, valid = mosaic = mosaic or _nothing(extent)
        new = pixels.valid & ~valid[index]
        cv2.copyTo(pixels.rgb, new.view(np.uint8), rgb[index])
        valid[index] |= new
    return mosaic or _nothing(extent)


def touching(scenes: Sequence[Scene], grid: Grid, extent: Extent) -> list[Scene]:
    if not scenes:
        return []
    hits = shapely.intersects(grid.box(extent), [scene.footprint(grid.crs) for scene in scenes])
    return [scene for scene, hit in zip(scenes, hits, strict=True) if hit]


def _resample(scene: Scene, grid: Grid, extent: Extent) -> Pixels:
    lattice = extent.snapped(LATTICE_PX)
    node_rows = np.arange(lattice.row, lattice.bottom + 1, LATTICE_PX)
    node_cols = np.arange(lattice.col, lattice.right + 1, LATTICE_PX)
    grid_cols, grid_rows = np.meshgrid(node_cols, node_rows)
    x, y = transformer(grid.crs, scene.crs).transform(
        grid_cols * grid.resolution_m, grid_rows * -grid.resolution_m
    )
    a, b, c, d, e, f = (~Affine(*scene.transform))[:6]
    cols, rows = a * x + b * y + c, d * x + e * y + f

    down, across = round(rows[0, 0] - lattice.row), round(cols[0, 0] - lattice.col)
    if max(np.abs(rows - grid_rows - down).max(), np.abs(cols - grid_cols - across).max()) < 1e-3:
        return _copy(scene, extent.moved(down, across))

    ratio = grid.resolution_m / scene.gsd_m
    shrink = max(1, min(int(ratio), *scene.shape))
    rows, cols = rows / shrink, cols / shrink
    source = (
        Extent.around(cols.min(), rows.min(), cols.max(), rows.max())
        .padded(KERNEL_PX)
        .overlap(Extent(0, 0, scene.shape[0] // shrink, scene.shape[1] // shrink))
    )
    if not source.pixels:
        return _nothing(extent)

    def spread(nodes: NDArray[np.float64]) -> NDArray[np.float32]:
        """Node values at each pixel's centre, on OpenCV's axes, where centres are whole numbers."""
        down = _weights(extent.row, extent.height, node_rows)
        across = _weights(extent.col, extent.width, node_cols)
        # On a fixed step, float32 holds a position exactly wherever the source window starts.
        steps = down @ ((nodes - 0.5) * SUBPIXELS) @ across.T
        positions: NDArray[np.float32] = np.rint(steps, out=steps).astype(np.float32)
        positions /= SUBPIXELS
        return positions

    map_x, map_y = spread(cols - source.col), spread(rows - source.row)
    pixels = read_window(scene, source, shrink)
    # Bilinear sampling alone would alias what is left of the reduction after whole-pixel averaging.
    sigma = 0.35 * math.sqrt(max((ratio / shrink) ** 2 - 1, 0))

    def sample(image: NDArray[np.uint8]) -> NDArray[np.uint8]:
        smooth = cv2.GaussianBlur(image, (KERNEL_PX, KERNEL_PX), sigma) if sigma > 0.3 else image
        return np.asarray(cv2.remap(smooth, map_x, map_y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))

    valid = (map_x >= -0.5 - source.col) & (map_x < scene.shape[1] / shrink - 0.5 - source.col)
    valid &= (map_y >= -0.5 - source.row) & (map_y < scene.shape[0] / shrink - 0.5 - source.row)
    if pixels.valid.all():
        return Pixels(sample(pixels.rgb), valid)
    # Dividing by the share of valid pixels keeps whatever lies under the mask out of its neighbours.
    mask = pixels.valid.view(np.uint8) * np.uint8(255)
    share = sample(mask)
    summed = sample(np.asarray(cv2.copyTo(pixels.rgb, mask)))
    return Pixels(np.asarray(cv2.divide(summed, cv2.merge([share] * 3), scale=255)), valid & (share > 127))


def _weights(start: int, length: int, nodes: NDArray[np.int64]) -> NDArray[np.float64]:
    """(pixel, node) weights of linear interpolation."""
    centres = np.arange(start, start + length) + 0.5
    return np.asarray(np.maximum(1 - np.abs(centres[:, None] - nodes) / LATTICE_PX, 0))


def _copy(scene: Scene, wanted: Extent) -> Pixels:
    """Pixels of a scene that already lies on the grid. `wanted` counts the scene's own pixels."""
    if (shown := wanted.overlap(Extent(0, 0, *scene.shape))) == wanted:
        return read_window(scene, wanted)
    result = _nothing(wanted)
    if shown.pixels:
        for target, read in zip(result, read_window(scene, shown), strict=True):
            target[shown.within(wanted)] = read
    return result


def _nothing(extent: Extent) -> Pixels:
    return Pixels(np.full((*extent.shape, 3), FILL, np.uint8), np.zeros(extent.shape, bool))
