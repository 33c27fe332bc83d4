"""Scores from counts: of pixels for masks, and of objects for boxes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wastescope.core.card import BoxScores, ClassScores, Cutoff, Scores
from wastescope.segment.boxes import Box

MATCH_IOU = 0.5
THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)

Counts = NDArray[np.int64]


def confusion(truth: NDArray[np.generic], found: NDArray[np.generic], classes: int) -> Counts:
    """With the true class by row. A pixel whose truth is no class is left out."""
    pairs = truth.astype(np.int32) * classes + found.astype(np.int32)
    return np.bincount(pairs.ravel(), minlength=classes**2)[: classes**2].reshape(classes, classes)


def scores_from(counts: Counts, classes: Sequence[str]) -> Scores:
    """A mean leaves out a class that is neither labelled nor found. One that is missed counts as 0."""
    total, right = int(counts.sum()), counts.diagonal()
    true, found = counts.sum(1), counts.sum(0)
    present = true + found > 0
    with np.errstate(invalid="ignore"):
        measures = {
            "iou": right / (true + found - right),
            "f1": 2 * right / (true + found),
            "precision": right / found,
            "recall": right / true,
            # The MT-AENet paper, eq. 24: the mean of the two rates of error.
            "ber": ((true - right) / true + (found - right) / (total - true)) / 2,
        }

    def mean(values: NDArray[np.float64], first: int, zero_if_undefined: bool = True) -> float | None:
        values = values[first:][present[first:]]
        if np.isnan(values).all():
            return None
        return _rounded(np.nan_to_num(values).mean() if zero_if_undefined else np.nanmean(values))

    return Scores(
        **{name: mean(values, 1, name != "ber") for name, values in measures.items()},
        pixels=total,
        accuracy=_share(int(right.sum()), total),
        miou=mean(measures["iou"], 0),
        classes={
            name: ClassScores(**{measure: _rounded(values[n]) for measure, values in measures.items()})
            for n, name in enumerate(classes)
        },
        confusion=counts.tolist(),
    )


class Verdict(NamedTuple):
    kind: int
    score: float
    right: bool


def verdicts(found: Iterable[Box], truth: Sequence[Box]) -> list[Verdict]:
    """The surest box first, each takes the free true box of its class that it fits best."""
    free, judged = list(truth), []
    for box in sorted(found, key=lambda box: -box.score):
        fits = [_iou(box, true) * (true.kind == box.kind) for true in free]
        if right := max(fits, default=0) >= MATCH_IOU:
            del free[int(np.argmax(fits))]
        judged.append(Verdict(box.kind, box.score, right))
    return judged


def box_scores_from(judged: Sequence[Verdict], truth: Sequence[Box], classes: Sequence[str]) -> BoxScores:
    by_class = {
        name: average_precision([v for v in judged if v.kind == kind], sum(box.kind == kind for box in truth))
        for kind, name in enumerate(classes[1:], 1)
    }
    cutoffs = []
    for threshold in THRESHOLDS:
        kept = [verdict.right for verdict in judged if verdict.score >= threshold]
        found, right = len(kept), sum(kept)
        cutoffs.append(
            Cutoff(
                threshold=threshold,
                found=found,
                right=right,
                precision=_share(right, found),
                recall=_share(right, len(truth)),
            )
        )
    known = [ap for ap in by_class.values() if ap is not None]
    return BoxScores(
        objects=len(truth), ap=_share(sum(known), len(known)), classes=by_class, cutoffs=tuple(cutoffs)
    )


def average_precision(judged: Sequence[Verdict], objects: int) -> float | None:
    """The precision at each right box's score, summed over the true objects. It is not interpolated."""
    scores, right = (np.sort([v.score for v in judged if v.right or any_box]) for any_box in (True, False))
    precision = (len(right) - right.searchsorted(right)) / (len(scores) - scores.searchsorted(right))
    return _share(precision.sum(), objects)


def _iou(first: Box, second: Box) -> float:
    width = min(first.right, second.right) - max(first.left, second.left)
    height = min(first.bottom, second.bottom) - max(first.top, second.top)
    if min(width, height) <= 0:
        return 0
    return width * height / (first.outline.area + second.outline.area - width * height)


def _share(part: float, whole: float) -> float | None:
    return _rounded(part / whole) if whole else None


def _rounded(value: float) -> float | None:
    return None if np.isnan(value) else round(float(value), 4)
