"""Random training crops, varied as scenes vary: heading, scale, light, haze, sharpness, roofs and fields."""

from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.pixels import FILL
from wastescope.segment.alignment import find_shift
from wastescope.segment.training.labels import IGNORE, Tile

Image = NDArray[np.float32]

FOCUS_SHARE = 0.65
"""Crops taken round a building, or round something mistaken for one. The rest fall anywhere."""
SHEET_METAL = np.array(
    [(0.25, 0.42, 0.75), (0.4, 0.58, 0.8), (0.7, 0.3, 0.25), (0.75, 0.45, 0.35)], np.float32
)
"""Blue and red roofs, common in China and rare in public labelled imagery."""


class Crops:
    def __init__(self, tiles: Sequence[Tile], side_px: int) -> None:
        self.tiles, self.side_px = tiles, side_px
        self.labels = [tile.labels for tile in tiles]
        self.focus = [_spots(labels == 1) for labels in self.labels]
        # A dataset's weight is its share of the crops. Within it, built-up tiles are drawn more often.
        odds = [(len(spots) + 100.0) ** 0.6 for spots in self.focus]
        totals: Counter[str] = Counter()
        for tile, chance in zip(tiles, odds, strict=True):
            totals[tile.dataset.name] += round(chance)
        self.odds = np.array(
            [o * t.dataset.weight / totals[t.dataset.name] for t, o in zip(tiles, odds, strict=True)]
        )
        self.odds /= self.odds.sum()

    def learn_from(self, index: int, predicted: NDArray[np.bool_]) -> None:
        """Use a tile's current prediction to line up its labels, and to find its hard negatives."""
        self.labels[index] = labels = aligned_labels(self.tiles[index], predicted)
        self.focus[index] = _spots((labels == 1) | (predicted & (labels == 0)))

    def batch(self, size: int, rng: np.random.Generator) -> tuple[Image, NDArray[np.uint8]]:
        """Images (crop, row, column, band) from 0 to 1, and their labels."""
        crops = [self._crop(index, rng) for index in rng.choice(len(self.tiles), size, p=self.odds)]
        return np.stack([image for image, _ in crops]), np.stack([labels for _, labels in crops])

    def _crop(self, index: int, rng: np.random.Generator) -> tuple[Image, NDArray[np.uint8]]:
        labels, spots, side = self.labels[index], self.focus[index], self.side_px
        if len(spots) and rng.random() < FOCUS_SHARE:
            row, col = spots[rng.integers(len(spots))] + rng.integers(-side * 3 // 8, side * 3 // 8, 2)
        else:
            row, col = rng.integers(labels.shape)
        # Quarter turns need no interpolation, and so show the network pixels as sharp as a scene's.
        angle, scale = float(90 * rng.integers(4)), 1.0
        if rng.random() < 0.75:
            angle, scale = rng.uniform(0, 360), np.exp(rng.uniform(-0.3, 0.3))
        matrix = cv2.getRotationMatrix2D((float(col), float(row)), angle, scale)
        matrix[:, 2] += (side // 2 - col, side // 2 - row)
        if rng.random() < 0.5:
            matrix = matrix[::-1].copy()
        rgb = cv2.warpAffine(self.tiles[index].rgb, matrix, (side, side), borderValue=(FILL,) * 3)
        drawn = np.asarray(
            cv2.warpAffine(labels, matrix, (side, side), flags=cv2.INTER_NEAREST, borderValue=(IGNORE,)),
            np.uint8,
        )

        image: Image = rgb.astype(np.float32) / np.float32(255)
        if rng.random() < 0.12:
            image = _repaint_roofs(image, drawn, rng)
        if rng.random() < 0.1:
            image = _plough(image, drawn, rng)
        image = _restretch(image, rng) if rng.random() < 0.2 else _relight(image, rng)
        image = _refocus(image, rng).clip(0, 1)
        image[cv2.inRange(rgb, (FILL,) * 3, (FILL,) * 3).astype(bool) & (drawn == IGNORE)] = FILL / 255
        return image, drawn


def aligned_labels(tile: Tile, predicted: NDArray[np.bool_]) -> NDArray[np.uint8]:
    if not tile.dataset.align:
        return tile.labels
    rows, cols = find_shift(tile.labels == 1, predicted) or (0, 0)
    matrix = np.array([[1, 0, cols], [0, 1, rows]], np.float64)
    moved = cv2.warpAffine(
        tile.labels, matrix, tile.labels.shape[::-1], flags=cv2.INTER_NEAREST, borderValue=(IGNORE,)
    )
    return np.where(tile.labels == IGNORE, IGNORE, moved).astype(np.uint8)


def _spots(mask: NDArray[np.bool_]) -> NDArray[np.intp]:
    return np.argwhere(mask[::4, ::4]) * 4


def _repaint_roofs(image: Image, labels: NDArray[np.uint8], rng: np.random.Generator) -> Image:
    count, roofs = cv2.connectedComponents((labels == 1).view(np.uint8))
    chosen = rng.random((count,)) < 0.4
    chosen[0] = False
    paint = SHEET_METAL[rng.integers(len(SHEET_METAL), size=count)][np.asarray(roofs)]
    cover = cv2.GaussianBlur(chosen[np.asarray(roofs)].astype(np.float32), (3, 3), 0.7)[..., None]
    return np.asarray(image + cover * (paint * (0.55 + image[..., 1:2]) - image), np.float32)


def _plough(image: Image, labels: NDArray[np.uint8], rng: np.random.Generator) -> Image:
    """Rows of crops on one side of a line. A network that has not seen them takes them for roofs."""
    offsets = np.indices(labels.shape).transpose(1, 2, 0) - len(labels) / 2
    turns = rng.uniform(0, 2 * np.pi, 2)
    turns[0] = turns[0] if rng.random() < 0.6 else rng.integers(2) * np.pi / 2 + rng.normal(0, 0.05)
    across, inward = (offsets @ np.array([np.cos(turns), np.sin(turns)])).transpose(2, 0, 1)
    clear = cv2.erode((labels == 0).view(np.uint8), np.ones((11, 11), np.uint8)).astype(bool)
    field = (clear & (inward > rng.uniform(-0.5, 0.1) * len(labels)))[..., None]
    soil = image + rng.uniform(0.3, 1) * (image.mean((0, 1)) * rng.uniform(0.8, 1.3) - image)
    rows = np.sin(2 * np.pi * across / np.exp(rng.uniform(0.8, 2.1)))[..., None] * rng.uniform(0.04, 0.3)
    return np.where(field, soil * (1 + rows), image).astype(np.float32)


def _relight(image: Image, rng: np.random.Generator) -> Image:
    saturation = np.exp(rng.uniform(-0.6, 0.5))
    mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.025, (3, 3))
    mix *= np.exp(rng.uniform(-0.45, 0.55))
    # Contrast turns about a mid grey; the offset is haze or underexposure.
    offset = 0.38 - mix @ np.full(3, 0.38) + rng.uniform(-0.09, 0.14) + rng.normal(0, 0.018, 3)
    lit = np.asarray(cv2.transform(image, np.column_stack([mix, offset]))).clip(0, 1)
    return np.asarray(lit ** np.float32(np.exp(rng.uniform(-0.25, 0.25))), np.float32)


def _restretch(image: Image, rng: np.random.Generator) -> Image:
    """As exports are often made: each band stretched on its own, then over- or underexposed."""
    low, high = np.percentile(image[::4, ::4], [2, 98], axis=(0, 1)).astype(np.float32)
    floor, ceiling = rng.uniform(-0.1, 0.35), rng.uniform(0.7, 1.15)
    stretched = (floor + (ceiling - floor) * (image - low) / np.maximum(high - low, 0.15)).clip(0, 1)
    return np.asarray(stretched ** np.exp(rng.uniform(-0.7, 0.7) + rng.normal(0, 0.1, 3)), np.float32)


def _refocus(image: Image, rng: np.random.Generator) -> Image:
    if (draw := rng.random()) < 0.2:
        image = np.asarray(cv2.GaussianBlur(image, (5, 5), rng.uniform(0.4, 1.1)))
    elif draw < 0.45:
        image = np.asarray(image + rng.uniform(0.3, 1.5) * (image - cv2.GaussianBlur(image, (5, 5), 1)))
    if rng.random() < 0.25:
        image = image + rng.uniform(0.004, 0.025) * rng.standard_normal((*image.shape[:2], 1), np.float32)
    return image
