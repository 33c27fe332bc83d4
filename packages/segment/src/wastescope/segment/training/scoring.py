"""A model's scores on labelled tiles, through the same windows and comparison as a campaign."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, get_args

import numpy as np
from dask.system import CPU_COUNT
from numpy.typing import NDArray

from wastescope.core.campaign import ChangeLimits
from wastescope.core.card import Card, Scores
from wastescope.core.grid import Extent, Grid
from wastescope.core.masks import (
    CELL_PX,
    DESCRIPTOR_FILE,
    GREY_STEP,
    NODATA,
    PATCH_PX,
    blank,
    in_steps,
    is_building,
)
from wastescope.core.outlines import Kind, painted
from wastescope.core.pixels import Pixels
from wastescope.segment.comparison import compare
from wastescope.segment.fragments import SPARE_PX
from wastescope.segment.graph import PairRunner
from wastescope.segment.matching import Shifts, grey_of
from wastescope.segment.merging import joined_changes
from wastescope.segment.runtime import Runner
from wastescope.segment.training.recipe import ALL
from wastescope.segment.training.tiles import CHANGED, IGNORE, Tile, built, label_shifts, moved
from wastescope.segment.windows import Survey, predict_image

TRUE_TO_SCALE = "+proj=cea"
Mask = NDArray[np.bool_]


class Marks(NamedTuple):
    """For each dataset, and under `ALL` for all of them."""

    buildings: dict[str, Scores]
    changes: dict[str, Scores]
    """Built and demolished together."""

    @property
    def iou(self) -> float | None:
        """Of buildings, where they are labelled."""
        return (self.buildings or self.changes)[ALL].iou


def survey_tiles(tiles: Sequence[Tile], card: Card, runner: Runner) -> list[list[Survey]]:
    with ThreadPoolExecutor(CPU_COUNT) as pool:
        return list(pool.map(lambda tile: [predict_image(v.rgb, card, runner) for v in tile.views], tiles))


def score(
    tiles: Sequence[Tile], surveys: Sequence[Sequence[Survey]], card: Card, head: PairRunner | None
) -> Marks:
    buildings, changes = [], []
    for tile, dates in zip(tiles, surveys, strict=True):
        found = [is_building(survey.percent) for survey in dates]
        labels = [
            moved(v.labels, shift, IGNORE)
            for v, shift in zip(tile.views, label_shifts(tile, found), strict=True)
        ]
        seen = [
            (drawn != IGNORE) & (view.labels != IGNORE)
            for drawn, view in zip(labels, tile.views, strict=True)
        ]
        if not tile.dataset.changes:
            buildings += [
                (tile, _counts(built(a), b, c)) for a, b, c in zip(labels, found, seen, strict=True)
            ]
        if len(dates) == 2:
            truth, mapped = (
                (labels[0] == CHANGED) | (labels[1] == CHANGED),
                changes_in(tile, dates, card, head),
            )
            changes.append((tile, _counts(truth, mapped[0] | mapped[1], seen[0] & seen[1])))
    return Marks(_pooled(buildings), _pooled(changes))


def changes_in(tile: Tile, dates: Sequence[Survey], card: Card, head: PairRunner | None) -> Mask:
    """(built or demolished, row, column), as a campaign with default limits would find them."""
    image = Extent(0, 0, *tile.views[0].labels.shape)
    extent, patches = image.snapped(CELL_PX), image.snapped(PATCH_PX)
    outer, whole = extent.padded(SPARE_PX), Extent(*(n * GREY_STEP for n in in_steps(image)))
    surveys, greys = [], []
    for (rgb, labels), (percent, descriptors) in zip(tile.views, dates, strict=True):
        wide = Survey(np.full(outer.shape, NODATA, np.uint8), blank(outer, DESCRIPTOR_FILE))
        wide.percent[image.within(outer)] = np.where(labels == IGNORE, NODATA, percent)
        if wide.descriptors is not None and descriptors is not None:
            wide.descriptors[:, *in_steps(image).within(in_steps(outer))] = descriptors
        surveys.append(wide)
        greys.append(np.zeros(in_steps(patches).shape, np.uint8))
        if whole.pixels:
            index = whole.within(image)
            greys[-1][in_steps(whole).within(in_steps(patches))] = grey_of(
                Pixels(rgb[index], labels[index] != IGNORE)
            )

    grid = Grid(crs=TRUE_TO_SCALE, resolution_m=card.resolution_m)
    compared = compare(
        surveys[0],
        surveys[1],
        Shifts(greys[0], greys[1], patches),
        head,
        extent,
        list(extent.squares(CELL_PX)),
    )
    found = joined_changes([compared], grid, ChangeLimits()).changes
    return np.array(
        [painted([c.outline for c in found if c.kind == kind], grid, image) for kind in get_args(Kind)], bool
    )


def _counts(truth: Mask, found: Mask, seen: Mask) -> NDArray[np.int64]:
    return np.bincount((2 * truth + found)[seen], minlength=4)


def _pooled(counted: Iterable[tuple[Tile, NDArray[np.int64]]]) -> dict[str, Scores]:
    counts: dict[str, NDArray[np.int64]] = defaultdict(lambda: np.zeros(4, np.int64))
    for tile, found in counted:
        counts[tile.dataset.name] += found
    if counts:
        counts[ALL] = sum(counts.values(), np.zeros(4, np.int64))
    return {name: scores_from(*found.tolist()) for name, found in counts.items()}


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
