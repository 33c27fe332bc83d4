"""Trains each network for some minutes on the public data that suits it, and scores it on unseen images.

Usage: networks.py DATA [ROW ...]. Bundles are kept in build/networks, so a second run only times them.
"""

import csv
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from wastescope.core.card import Scores, Subject
from wastescope.ingest import inspect_scene
from wastescope.segment.bundle import open_bundle
from wastescope.segment.runtime import choose_model, load
from wastescope.segment.training.cookbook import read_draft
from wastescope.segment.training.labels import read_tiles
from wastescope.segment.training.lesson import prepare
from wastescope.segment.training.metrics import scores_from
from wastescope.segment.windows import classify_image, detect_image

HERE, OUT = Path(__file__).parent / "networks", Path("build/networks").absolute()
PLANTS = ("1", "3", "8", "10")
"""Each in turn is scored by a model that learnt from the other three."""

COMPACT = ["network=compact", "batch_size=8", "learning_rate=0.002"]
ROWS = {
    "compact": ("santa-rosa", []),
    "mt-aenet": ("santa-rosa", ["network=mt-aenet", "network.encoder=resnet50", "batch_size=4"]),
    "mt-aenet-small": (
        "santa-rosa",
        ["network=mt-aenet", "network.encoder=resnet18.tv_in1k", "batch_size=4"],
    ),
    "unet-vgg16": ("santa-rosa", ["network=unet-vgg16", "batch_size=4"]),
    "unet-resnet": ("santa-rosa", ["network=unet-resnet", "batch_size=4", "minutes=5"]),
    "unet": ("santa-rosa", ["network=unet", "network.width=16", "batch_size=4"]),
    "landfill": ("cwld", []),
    "plants": ("plants", []),
    "tank-boxes": ("tank-boxes", []),
    "tanks": ("tanks", []),
    "materials": ("conveyor", []),
    "materials-compact": ("conveyor", [*COMPACT, "minutes=3"]),
    "materials-distilled": ("conveyor", [*COMPACT, "minutes=5", f"teacher={OUT / 'materials'}"]),
    "loads": ("loads", []),
}


def wastescope(*arguments):
    command = [sys.executable, "-m", "wastescope.cli", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def scored(recipe, settings, out):
    """On the recipe's test file; or else on its held-out dataset, which never steers the training."""
    if not (out / "card.json").exists():
        wastescope("train", HERE / f"{recipe}.toml", "--out", out, *(f"--set={s}" for s in settings))
    if not (test := HERE / f"{'conveyor' if recipe == 'loads' else recipe}-test.toml").exists():
        card = open_bundle(out).card
        return card.scores["all"] if card.scores else (card.box_scores["all"], is_on_the_plant(recipe, out))
    if not (kept := out / "test.json").exists():
        kept.write_text(wastescope("evaluate", test, "--model", out, "--json"))
    return Scores(**json.loads(kept.read_text())["all"])


def is_on_the_plant(recipe, out):
    """Whether the surest box and the unseen plant's share half of the smaller, whatever their extents."""
    draft = read_draft(HERE / f"{recipe}.toml")
    (tile,) = prepare(draft.recipe(), draft.source, inspect_scene).held_out
    bundle, runner = load(choose_model(open_bundle(out), "cpu"), False)
    true, found = tile.boxes[0].outline, detect_image(tile.views[0].rgb, bundle.card, runner)[:1]
    return any((box.outline & true).area >= min(box.outline.area, true.area) / 2 for box in found)


def summary(folds):
    if isinstance(folds[0], Scores):
        pooled = scores_from(np.sum([fold.confusion for fold in folds], 0), list(folds[0].classes))
        by_class = ", ".join(f"{name} {scores.iou}" for name, scores in pooled.classes.items())
        return f"IoU {pooled.iou}, F1 {pooled.f1} ({by_class}); by fold {[fold.iou for fold in folds]}"
    folds, located = zip(*folds, strict=True)
    at_half = [cutoff for fold in folds for cutoff in fold.cutoffs if cutoff.threshold == 0.5]
    right, found = sum(cutoff.right for cutoff in at_half), sum(cutoff.found for cutoff in at_half)
    objects = sum(fold.objects for fold in folds)
    return (
        f"{right} of {objects} found, {found - right} false; AP by fold {[fold.ap for fold in folds]}; "
        f"the surest box is on the plant in {sum(located)}"
    )


def share_error(out):
    photos = Path(os.environ["WASTESCOPE_DATA"]) / "conveyor-waste/test"
    found = json.loads(wastescope("estimate", "composition", photos, "--model", out, "--json"))["photos"]
    card, draft = open_bundle(out).card, read_draft(photos)
    whole = Subject(task="classes", classes=card.classes, photo_px=990)
    true = {
        t.name: t.counts[1:5] for t in read_tiles(draft.labels().datasets, draft.source, whole, inspect_scene)
    }
    errors = [
        [row[f"{name}_pct"] or 0 for name in card.classes[1:]]
        - 100 * true[row["photo"]] / true[row["photo"]].sum()
        for row in found
    ]
    return np.abs(errors).mean()


def speed(out):
    """Through the engine's windows, counting the image's own pixels."""
    model = choose_model(open_bundle(out), "cpu")
    bundle, runner = load(model, False)
    image = np.random.default_rng(0).integers(256, size=(1024, 1024, 3), dtype=np.uint8)
    run = detect_image if bundle.card.task == "boxes" else classify_image
    began, count = time.perf_counter(), 0
    while time.perf_counter() < began + 3:
        run(image, bundle.card, runner)
        count += 1
    return f"{count * 1024**2 / 1e6 / (time.perf_counter() - began):.2f} MP/s in {model.precision}"


def main(data, *rows):
    os.environ["WASTESCOPE_DATA"] = str(Path(data).absolute())
    for row in rows or ROWS:
        (recipe, settings), folds = ROWS[row], []
        for plant in PLANTS if recipe in ("plants", "tank-boxes", "tanks") else [""]:
            os.environ["PLANT"] = plant
            folds.append(scored(recipe, settings, out := OUT / f"{row}{plant}"))
        *_, last = csv.DictReader((out / "training/history.csv").read_text().splitlines())
        size = f"{open_bundle(out).card.parameters / 1e6:.1f} M parameters"
        length = f"{last['step']} steps in {float(last['seconds']) / 60:.0f} min"
        print(f"{row}: {size}, {length}, {speed(out)}. {summary(folds)}", flush=True)
        if recipe in ("conveyor", "loads"):
            print(
                f"  Shares are off by {share_error(out):.1f} points, for each photo and material.", flush=True
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
