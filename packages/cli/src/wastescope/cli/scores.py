"""Labels and scores as text for a terminal."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

from wastescope.cli.printing import print_table

if TYPE_CHECKING:
    from wastescope.core.card import ClassScores
    from wastescope.segment.training.lesson import Lesson
    from wastescope.segment.training.scoring import Marks

MEASURES = {"iou": "IoU", "f1": "F1", "precision": "Precision", "recall": "Recall", "ber": "BER"}


def print_labels(lesson: Lesson) -> None:
    sides, boxes = (lesson.training, lesson.held_out), lesson.recipe.network.detects
    rows: list[list[Any]] = [["Places", *(len({tile.place for tile in tiles}) for tiles in sides)]]
    for kind, name in list(enumerate(lesson.recipe.classes))[boxes:]:
        counts = [
            sum(sum(box.kind == kind for box in t.boxes) if boxes else int(t.counts[kind]) for t in tiles)
            for tiles in sides
        ]
        rows.append([f"{'Boxes' if boxes else 'Pixels'} of {name}", *counts])
    print_table(["Labels", "Training", "Held out"], rows)
    if lesson.left_out:
        print(f"Tiles left out because they show held-out ground: {lesson.left_out:,}.")
    sys.stdout.flush()


def print_marks(stages: dict[str, Marks]) -> None:
    """A row for each dataset at each stage."""
    for index, title in enumerate(("Masks", "Change", "Boxes")):
        names = list(next(iter(stages.values()))[index])
        found: dict[str, Any] = {
            name + stage: marks[index][name]
            for name in (names[:1] if len(names) == 2 else names)  # one dataset is its own total
            for stage, marks in stages.items()
        }
        if found and title == "Boxes":
            print_table(
                [title, "Objects", "AP"], [[n, f"{s.objects:,}", s.ap] for n, s in found.items()], ".3f"
            )
        elif found:
            rows = [[name, *_measures(s), s.miou, s.accuracy] for name, s in found.items()]
            print_table([title, *MEASURES.values(), "mIoU", "Accuracy"], rows, ".3f")


def print_detail(marks: Marks, confusion: bool) -> None:
    """Of all datasets together."""
    if masks := next(reversed(marks.masks.values()), None):
        if len(masks.classes) > 2:
            rows = [[name, *_measures(scores)] for name, scores in masks.classes.items()]
            print_table(["Class", *MEASURES.values()], rows, ".3f")
        if confusion:
            rows = [[name, *row] for name, row in zip(masks.classes, masks.confusion, strict=True)]
            print_table(["Pixels labelled, and found as", *masks.classes], rows)
    if boxes := next(reversed(marks.boxes.values()), None):
        if len(boxes.classes) > 1:
            print_table(["Class", "AP"], list(boxes.classes.items()), ".3f")
        rows = [
            [f"{c.threshold:g}", f"{c.found:,}", f"{c.right:,}", c.precision, c.recall] for c in boxes.cutoffs
        ]
        print_table(["Threshold", "Found", "Right", "Precision", "Recall"], rows, ".3f")


def _measures(scores: ClassScores) -> list[Any]:
    return [getattr(scores, name) for name in MEASURES]
