import numpy as np
import pytest
from sklearn import metrics

from wastescope.segment.boxes import Box
from wastescope.segment.training.metrics import (
    Verdict,
    average_precision,
    box_scores_from,
    confusion,
    scores_from,
    verdicts,
)


@pytest.mark.parametrize("count", [2, 5])
def test_scores_of_masks_are_scikit_learns(count):
    rng = np.random.default_rng(count)
    truth = rng.choice([*range(count), 255], 5000).astype(np.uint8)
    found = np.where(rng.random(5000) < 0.6, truth % count, rng.integers(count, size=5000)).astype(np.uint8)
    found[found == 4] = 0  # a class that is never found counts against the means
    scores = scores_from(confusion(truth, found, count), list("abcde"[:count]))

    truth, found = truth[truth != 255], found[truth != 255]
    named = {"labels": range(1, count), "average": "macro", "zero_division": 0}
    balanced = [metrics.balanced_accuracy_score(truth == n, found == n) for n in range(1, count)]
    assert np.array_equal(scores.confusion, metrics.confusion_matrix(truth, found))
    assert scores.model_dump(exclude={"confusion", "classes"}) == pytest.approx(
        {
            "pixels": len(truth),
            "iou": metrics.jaccard_score(truth, found, **named),
            "f1": metrics.f1_score(truth, found, **named),
            "precision": metrics.precision_score(truth, found, **named),
            "recall": metrics.recall_score(truth, found, **named),
            "ber": 1 - np.mean(balanced),
            "accuracy": metrics.accuracy_score(truth, found),
            "miou": metrics.jaccard_score(truth, found, average="macro"),
        },
        abs=1e-4,
    )
    by_class = [each.iou for each in scores.classes.values()]
    assert by_class == pytest.approx(metrics.jaccard_score(truth, found, average=None), abs=1e-4)


def test_a_class_that_is_neither_there_nor_found_has_no_score():
    scores = scores_from(np.array([[8, 0, 0], [1, 1, 0], [0, 0, 0]]), ["background", "a", "b"])
    assert (scores.iou, scores.recall, scores.classes["b"].iou) == (0.5, 0.5, None)
    assert scores_from(np.array([[8, 0], [0, 0]]), ["background", "a"]).iou is None


def test_average_precision_is_scikit_learns_and_counts_what_was_missed():
    rng = np.random.default_rng(0)
    scores = rng.random(300).round(1)  # with ties
    right = rng.random(300) < scores
    judged = [Verdict(1, score, bool(hit)) for score, hit in zip(scores, right, strict=True)]
    expected = metrics.average_precision_score(right, scores)
    assert average_precision(judged, right.sum()) == pytest.approx(expected, abs=1e-4)
    assert average_precision(judged, 2 * right.sum()) == pytest.approx(expected / 2, abs=1e-4)
    assert (average_precision([], 3), average_precision(judged, 0)) == (0, None)


def test_an_object_is_found_once_by_a_box_of_its_class_that_fits_it():
    truth = [Box(0, 0, 10, 10, 1), Box(50, 0, 60, 10, 1), Box(0, 50, 10, 60, 2)]
    found = [
        Box(1, 0, 11, 10, 1, 0.65),
        Box(0, 0, 10, 9, 1, 0.95),
        Box(54, 0, 64, 10, 1, 0.75),
        Box(0, 50, 10, 60, 1, 0.3),
    ]
    scores = box_scores_from(verdicts(found, truth), truth, ["background", "a", "b"])
    table = {c.threshold: (c.found, c.right, c.precision, c.recall) for c in scores.cutoffs}
    assert (table[0.9], table[0.7], table[0.3]) == (
        (1, 1, 1, 0.3333),
        (2, 1, 0.5, 0.3333),
        (4, 1, 0.25, 0.3333),
    )
    assert (scores.classes, scores.ap) == ({"a": 0.5, "b": 0}, 0.25)
