"""The commands that make and score models. The first line of a docstring is its help."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wastescope.cli.printing import print_table
from wastescope.cli.scores import print_detail, print_labels, print_marks
from wastescope.core.errors import InputError

if TYPE_CHECKING:
    from wastescope.core.card import Device, Precision
    from wastescope.segment.training.recipe import Recipe


def train(
    recipe: str,
    out: Path | None,
    data: Path | None,
    settings: list[str],
    check: bool,
    device: Device,
    **bundles: str | None,
) -> None:
    """Train a model from labelled images. A stopped run goes on from its checkpoint."""
    from wastescope.segment.training.cookbook import read_draft

    if not (out or check):
        raise InputError("train needs a folder for its model. Add --out BUNDLE.")
    draft = read_draft(recipe, data, settings).changed({k: _bundle(v) for k, v in bundles.items() if v})
    _train(draft.recipe(), draft.source, None if check else out, device)


def adapt(out: Path, model: str, steps: int | None, device: Device, **labels: Any) -> None:
    """Fine-tune a model on a few local labels, and score it before and after on ground kept aside."""
    from wastescope.segment.training.adapting import adapting_recipe

    given = {name: value for name, value in labels.items() if value is not None}
    _train(adapting_recipe(out.name, _bundle(model), steps, **given), Path("adapt"), out, device)


def evaluate(
    labels: str,
    data: Path | None,
    settings: list[str],
    model: str,
    device: Device,
    precision: Precision | None,
    as_json: bool,
) -> None:
    """Score a model on labelled images: its masks or boxes, and with two dates its changes."""
    from wastescope.ingest import inspect_scene
    from wastescope.segment.training import commands
    from wastescope.segment.training.cookbook import read_draft

    draft = read_draft(labels, data, settings)
    marks = commands.evaluate(draft.labels(), draft.source, model, inspect_scene, device, precision)
    if as_json:
        named = {**marks.masks, **marks.boxes, **{f"{name}: change": s for name, s in marks.changes.items()}}
        print(json.dumps({name: found.model_dump() for name, found in named.items()}, indent=2))
    else:
        print_marks({"": marks})
        print_detail(marks, confusion=True)


def study(recipe: str, out: Path, data: Path | None, settings: list[str], device: Device) -> None:
    """Train twelve variants of a recipe, and show the main effect of each of its factors."""
    from wastescope.ingest import inspect_scene
    from wastescope.segment.training.cookbook import read_draft
    from wastescope.segment.training.study import effects, run_study

    runs = run_study(read_draft(recipe, data, settings), out, inspect_scene, device)
    rows = [[f"{factor}: {level}", *means] for factor, level, means in effects(runs)]
    print_table(
        ["Mean of the runs with", "IoU", "F1", "Precision", "Recall", "Seconds an image"], rows, ".3f"
    )
    print(f"Tables: {out / 'effects.csv'} and {out / 'runs.csv'}")


def networks(as_json: bool) -> None:
    """List the networks that a recipe may name, with their sizes and settings."""
    from wastescope.segment.networks.architecture import NETWORKS, Architecture
    from wastescope.segment.networks.loading import size_of
    from wastescope.segment.training.cookbook import NAMED

    if as_json:
        listed = [
            {"name": n, "parameters": size_of(Architecture(name=n)), "settings": entry[1]}
            for n, entry in NETWORKS.items()
        ]
        print(json.dumps(listed, indent=2))
        return
    rows = [
        [name, settings.get("encoder"), size_of(Architecture(name=name))]
        for name, (_, settings) in NETWORKS.items()
    ]
    print_table(["Network", "Encoder", "Parameters"], rows)
    print("smp:NAME is any architecture of segmentation-models-pytorch, such as smp:fpn.")
    print(f"Named recipes: {', '.join(NAMED)}.")


def wrap(model: str, out: Path, **settings: Any) -> None:
    """Make a bundle of your own ONNX or PyTorch model."""
    from wastescope.segment import wrapping

    card = wrapping.wrap(model, out, **{name: value for name, value in settings.items() if value is not None})
    print(f"It {card.purpose}, in windows of {card.window_px} px with a halo of {card.halo_px}.")
    print(f"Check it with wastescope evaluate. Bundle: {out}")


def _bundle(name: str) -> str:
    from wastescope.segment.bundle import is_path

    return str(Path(name).absolute()) if is_path(name) else name


def _train(recipe: Recipe, source: Path, out: Path | None, device: Device) -> None:
    """With no `out`, only check the labels."""
    from wastescope.ingest import inspect_scene
    from wastescope.segment.training import commands
    from wastescope.segment.training.lesson import prepare
    from wastescope.segment.training.scoring import Marks

    print_labels(lesson := prepare(recipe, source, inspect_scene))
    if out is None:
        if recipe.network.settings.get("encoder"):
            from wastescope.segment.networks.loading import size_of

            size_of(recipe.network, source)
        print("The labels have no faults.")
        return
    card, before, steps, seconds, stopped_early = commands.train(lesson, out, device)
    ending = " It stopped early, and kept its best round." if stopped_early else ""
    print(f"Trained for {steps:,} steps, in {seconds / 60:.1f} minutes.{ending}")
    after = Marks(card.scores, card.change_scores, card.box_scores)
    if any(after):
        print("On ground held out of training:")
        print_marks({", before": before, ", after": after} if before else {"": after})
        print_detail(after, confusion=False)
        if before and (after.headline or 0) <= (before.headline or 0):
            print("It is no better there than the model that it came from. Check the labels, or add more.")
    else:
        print("No scores: no place was held out of training.")
    if "int8_iou_change" in card.export_checks and "int8.xml" not in card.files:
        print("Quantising moved IoU by over half a point, so this model runs in float32.")
    print(f"Curves and sample predictions: {out / commands.RECORD}")
    print(f"Bundle: {out}")
