"""Random training crops, in pairs of two dates. A tile of one date is paired with itself."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.pixels import FILL
from wastescope.segment.training.looks import Image, varied
from wastescope.segment.training.splicing import Pair, spliced
from wastescope.segment.training.tiles import (
    GROUND,
    IGNORE,
    Found,
    Labels,
    Tile,
    View,
    built,
    completed,
    growth_of,
)

FOCUS_SHARE = 0.7
"""Crops taken round a building, or round something mistaken for one. The rest fall anywhere."""
SPLICED_SHARE = {1: 0.8, 2: 0.6}
"""By a tile's number of dates."""
SLIP_PX = 4
"""How far the dates may lie apart after alignment, the descriptors' own step included."""


class Crops:
    def __init__(self, tiles: Sequence[Tile], side_px: int) -> None:
        self.tiles, self.side_px = tiles, side_px
        self.learn_from([[np.zeros(view.labels.shape, bool) for view in tile.views] for tile in tiles])
        # Built-up tiles are drawn more often.
        self.odds = odds_of(tiles, [(len(spots) + 100.0) ** 0.6 for spots in self.focus])

    def learn_from(self, found: Sequence[Found]) -> None:
        """Use each tile's current predictions to complete its labels, and to find its hard negatives."""
        growth = growth_of(self.tiles, found)
        self.views = [completed(tile, seen, growth) for tile, seen in zip(self.tiles, found, strict=True)]
        self.focus = [
            np.concatenate(
                [
                    _spots(built(v.labels) | (s & (v.labels == GROUND)))
                    for v, s in zip(views, seen, strict=True)
                ]
            )
            for views, seen in zip(self.views, found, strict=True)
        ]

    def batch(self, size: int, rng: np.random.Generator) -> tuple[Image, Labels]:
        """Images (crop, row, column, band) from 0 to 1, and their labels. The second half pairs the first."""
        pairs = [self._pair(index, rng) for index in rng.choice(len(self.tiles), size // 2, p=self.odds)]
        crops = [pair[date] for date in (0, 1) for pair in pairs]
        return np.stack([image for image, _ in crops]), np.stack([labels for _, labels in crops])

    def _pair(self, index: int, rng: np.random.Generator) -> list[tuple[Image, Labels]]:
        pair = self._cut(index, FOCUS_SHARE, rng)
        if rng.random() < SPLICED_SHARE[len(self.views[index])]:
            pair = spliced(pair, self._cut(rng.choice(len(self.tiles), p=self.odds), 0.5, rng), rng)
        crops = []
        for view in pair:
            top, left = rng.integers(SLIP_PX + 1, size=2)
            window = np.s_[top : top + self.side_px, left : left + self.side_px]
            crops.append(varied(View(*(layer[window].copy() for layer in view)), rng))
        return crops

    def _cut(self, index: int, focus_share: float, rng: np.random.Generator) -> Pair:
        views, spots, side = self.views[index], self.focus[index], self.side_px + SLIP_PX
        shape = np.array(views[0].labels.shape)
        if len(spots) and rng.random() < focus_share:
            centre = spots[rng.integers(len(spots))] + rng.integers(-side * 3 // 8, side * 3 // 8, 2)
        else:
            centre = rng.integers(shape)
        edge = np.minimum(side * 3 // 8, shape // 2)
        row, col = centre.clip(edge, shape - edge)
        # Quarter turns need no interpolation, and so show the network pixels as sharp as a scene's.
        angle, scale = float(90 * rng.integers(4)), 1.0
        if rng.random() < 0.7:
            # Enlarged houses stand in for the sheds and blocks that the labelled imagery lacks.
            angle, scale = rng.uniform(0, 360), np.exp(rng.uniform(-0.3, 0.3 if rng.random() < 0.9 else 1))
        matrix = cv2.getRotationMatrix2D((float(col), float(row)), angle, scale)
        matrix[:, 2] += (side // 2 - col, side // 2 - row)
        if rng.random() < 0.5:
            matrix = matrix[::-1].copy()
        cut = [
            View(
                warped(rgb, matrix, side, cv2.INTER_CUBIC, FILL),
                warped(labels, matrix, side, cv2.INTER_NEAREST, IGNORE),
            )
            for rgb, labels in views
        ]
        return cut[0], cut[-1]


def odds_of(tiles: Sequence[Tile], appeal: Sequence[float]) -> NDArray[np.float64]:
    """A dataset's weight is its share of the crops. Within it, tiles are drawn by their appeal."""
    totals: defaultdict[str, float] = defaultdict(float)
    for tile, chance in zip(tiles, appeal, strict=True):
        totals[tile.dataset.name] += chance
    odds = np.array(
        [a * t.dataset.weight / totals[t.dataset.name] for t, a in zip(tiles, appeal, strict=True)]
    )
    return np.asarray(odds / odds.sum())


def warped(layer: NDArray[Any], matrix: Any, side: int, method: int, fill: int) -> NDArray[Any]:
    return np.asarray(cv2.warpAffine(layer, matrix, (side, side), flags=method, borderValue=(fill,) * 3))


def _spots(mask: NDArray[np.bool_]) -> NDArray[np.intp]:
    return np.argwhere(mask[::4, ::4]) * 4
