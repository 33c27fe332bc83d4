"""A model's scores on labelled tiles, through the same windows and comparison as a campaign."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, get_args

import numpy as np
from dask.system import CPU_COUNT
from numpy.typing import NDArray

from wastescope.core.campaign import ChangeLimits
from wastescope.core.card import BUILDINGS, BoxScores, Card, Scores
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
from wastescope.segment.merging import Merger
from wastescope.segment.runtime import Runner
from wastescope.segment.training.datasets import ALL
from wastescope.segment.training.metrics import (
    Counts,
    Verdict,
    box_scores_from,
    confusion,
    scores_from,
    verdicts,
)
from wastescope.segment.training.tiles import CHANGED, IGNORE, Tile, built, label_shifts, moved
from wastescope.segment.windows import Survey, classify_image, detect_image, predict_image

TRUE_TO_SCALE = "+proj=cea"
Mask = NDArray[np.bool_]


class Marks(NamedTuple):
    """For each dataset, and under `ALL` for all of them."""

    masks: dict[str, Scores] = {}
    changes: dict[str, Scores] = {}
    """Built and demolished together."""
    boxes: dict[str, BoxScores] = {}

    @property
    def headline(self) -> float | None:
        """The IoU of masks where they are labelled, or else of changes; or the average precision of boxes."""
        return self.boxes[ALL].ap if self.boxes else (self.masks or self.changes)[ALL].iou


def marks_of(
    tiles: Sequence[Tile], card: Card, runner: Runner, head: PairRunner | None = None, changes: bool = True
) -> Marks:
    if not tiles:
        return Marks()
    if card.task == "buildings":
        return score(tiles, survey_tiles(tiles, card, runner), card, head, changes)
    if card.task == "classes":

        def counted(tile: Tile) -> tuple[Tile, Counts]:
            rgb, labels = tile.views[0]
            return tile, confusion(labels, classify_image(rgb, card, runner), len(card.classes))

        return Marks(_pooled(_each(counted, tiles), card.classes))

    def judged(tile: Tile) -> list[Verdict]:
        rgb, labels = tile.views[0]
        boxes = detect_image(rgb, card, runner)
        shown = [
            b for b in boxes if labels[int((b.top + b.bottom) / 2), int((b.left + b.right) / 2)] != IGNORE
        ]
        return verdicts(shown, tile.boxes)

    found = list(zip(tiles, _each(judged, tiles), strict=True))
    boxes = {}
    for name in dict.fromkeys([*(tile.dataset.name for tile in tiles), ALL]):
        own = [pair for pair in found if name in (ALL, pair[0].dataset.name)]
        truth = [box for tile, _ in own for box in tile.boxes]
        boxes[name] = box_scores_from([v for _, each in own for v in each], truth, card.classes)
    return Marks(boxes=boxes)


def sample_of(tiles: Sequence[Tile], pixels: int) -> list[Tile]:
    """Spread over all of them, with those that show something first, up to so many pixels."""
    shuffled = [tiles[n] for n in np.random.default_rng(0).permutation(len(tiles))]
    ranked = sorted(shuffled, key=lambda tile: not tile.kinds)
    return ranked[: max(int(np.cumsum([tile.pixels for tile in ranked]).searchsorted(pixels, "right")), 1)]


def survey_tiles(tiles: Sequence[Tile], card: Card, runner: Runner) -> list[list[Survey]]:
    return _each(lambda tile: [predict_image(view.rgb, card, runner) for view in tile.views], tiles)


def _each[T](work: Callable[[Tile], T], tiles: Sequence[Tile]) -> list[T]:
    with ThreadPoolExecutor(CPU_COUNT) as pool:
        return list(pool.map(work, tiles))


def score(
    tiles: Sequence[Tile],
    surveys: Sequence[Sequence[Survey]],
    card: Card,
    head: PairRunner | None,
    changes: bool = True,
) -> Marks:
    buildings, changed = [], []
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
        if changes and len(dates) == 2:
            truth, mapped = (
                (labels[0] == CHANGED) | (labels[1] == CHANGED),
                changes_in(tile, dates, card, head),
            )
            changed.append((tile, _counts(truth, mapped[0] | mapped[1], seen[0] & seen[1])))
    return Marks(_pooled(buildings, BUILDINGS), _pooled(changed, ("unchanged", "changed")))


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
    found = list(Merger(grid, ChangeLimits()).changes([compared]))
    return np.array(
        [painted([c.outline for c in found if c.kind == kind], grid, image) for kind in get_args(Kind)], bool
    )


def _counts(truth: Mask, found: Mask, seen: Mask) -> Counts:
    return confusion(truth[seen], found[seen], 2)


def _pooled(counted: Iterable[tuple[Tile, Counts]], classes: Sequence[str]) -> dict[str, Scores]:
    counts = defaultdict(list)
    for tile, found in counted:
        counts[tile.dataset.name].append(found)
    if counts:
        counts[ALL] = [found for each in counts.values() for found in each]
    return {name: scores_from(np.sum(found, 0), classes) for name, found in counts.items()}
