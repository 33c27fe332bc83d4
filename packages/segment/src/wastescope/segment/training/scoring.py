"""A model's scores on labelled tiles, through the same windows as a campaign."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wastescope.core.card import Card, Scores
from wastescope.core.masks import is_building
from wastescope.segment.runtime import Runner
from wastescope.segment.training.crops import aligned_labels
from wastescope.segment.training.labels import IGNORE, Tile
from wastescope.segment.training.recipe import ALL
from wastescope.segment.windows import predict_image


def predict_tiles(tiles: Sequence[Tile], card: Card, runner: Runner) -> list[NDArray[np.bool_]]:
    return [is_building(predict_image(tile.rgb, card, runner)) for tile in tiles]


def score(tiles: Sequence[Tile], predictions: Sequence[NDArray[np.bool_]]) -> dict[str, Scores]:
    """For each dataset, and under `ALL` for all of them."""
    counts: dict[str, NDArray[np.int64]] = defaultdict(lambda: np.zeros(4, np.int64))
    for tile, predicted in zip(tiles, predictions, strict=True):
        labels = aligned_labels(tile, predicted)
        counts[tile.dataset.name] += np.bincount((2 * labels + predicted)[labels != IGNORE], minlength=4)
    counts[ALL] = sum(counts.values(), np.zeros(4, np.int64))
    return {name: scores_from(*counted.tolist()) for name, counted in counts.items()}


def scores_from(true_background: int, false_building: int, missed: int, true_building: int) -> Scores:
    def share(part: int, whole: int) -> float | None:
        return round(part / whole, 4) if whole else None

    wrong = false_building + missed
    return Scores(
        pixels=true_background + wrong + true_building,
        iou=share(true_building, true_building + wrong),
        f1=share(2 * true_building, 2 * true_building + wrong),
        precision=share(true_building, true_building + false_building),
        recall=share(true_building, true_building + missed),
    )
