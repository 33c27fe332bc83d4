"""The commands that make and score models. The first line of a docstring is its help."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wastescope.cli.printing import print_table

if TYPE_CHECKING:
    from wastescope.core.card import Device, Precision
    from wastescope.segment.training.recipe import Recipe
    from wastescope.segment.training.scoring import Marks


def train(recipe: Path, out: Path, start: str | None, device: Device) -> None:
    """Train a building model from labelled images. A stopped run goes on from its checkpoint."""
    from wastescope.core.values import read_toml
    from wastescope.segment.training.recipe import Recipe

    read = read_toml(recipe, Recipe)
    _train(read.model_copy(update={"start": _bundle(start)} if start else {}), recipe, out, device)


def adapt(out: Path, model: str, steps: int | None, device: Device, **labels: Any) -> None:
    """Fine-tune a model on a few local labels, and score it before and after on ground kept aside."""
    from wastescope.segment.training.adapting import adapting_recipe

    given = {name: value for name, value in labels.items() if value is not None}
    _train(adapting_recipe(out.name, _bundle(model), steps, **given), Path("adapt"), out, device)


def evaluate(recipe: Path, model: str, device: Device, precision: Precision | None, as_json: bool) -> None:
    """Score a model on labelled images: its buildings, and with two dates its changes."""
    from wastescope.core.values import read_toml
    from wastescope.ingest import inspect_scene
    from wastescope.segment.training import commands
    from wastescope.segment.training.recipe import Recipe

    marks = commands.evaluate(read_toml(recipe, Recipe), recipe, model, inspect_scene, device, precision)
    if as_json:
        named = marks.buildings | {f"{name}: change": found for name, found in marks.changes.items()}
        print(json.dumps({name: found.model_dump() for name, found in named.items()}, indent=2))
    else:
        _print_marks({"": marks})


def _bundle(name: str) -> str:
    return name if name == "starter" or "://" in name else str(Path(name).absolute())


def _train(recipe: Recipe, source: Path, out: Path, device: Device) -> None:
    from wastescope.ingest import inspect_scene
    from wastescope.segment.training import commands
    from wastescope.segment.training.scoring import Marks

    card, before = commands.train(recipe, source, out, inspect_scene, device)
    after = Marks(card.scores, card.change_scores)
    if any(after):
        print("On ground held out of training:")
        _print_marks({", before": before, ", after": after} if before else {"": after})
        if before and (after.iou or 0) <= (before.iou or 0):
            print("It is no better there than the model that it came from. Check the labels, or add more.")
    else:
        print("No scores: the labels cover too few places to hold any out of training.")
    if not any(name.startswith("int8") for name in card.files):
        print("Quantising moved IoU by over half a point, so this model runs in float32.")
    print(f"Bundle: {out}")


def _print_marks(stages: dict[str, Marks]) -> None:
    for index, title in enumerate(("Buildings", "Change")):
        names = list(next(iter(stages.values()))[index])
        rows = [
            [name + stage, found.iou, found.f1, found.precision, found.recall]
            for name in (names[:1] if len(names) == 2 else names)  # one dataset is its own total
            for stage, marks in stages.items()
            for found in [marks[index][name]]
        ]
        if rows:
            print_table([title, "IoU", "F1", "Precision", "Recall"], rows, ".3f")
