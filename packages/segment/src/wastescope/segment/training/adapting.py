"""The recipe for fine-tuning a model on a user's own labels, in minutes."""

from pathlib import Path
from typing import Any

from wastescope.core.errors import InputError
from wastescope.core.values import validated
from wastescope.segment.training.datasets import HULL
from wastescope.segment.training.recipe import Recipe

STEPS, LEARNING_RATE, HOLDOUT = 2000, 0.0015, 0.15


def adapting_recipe(name: str, start: str, steps: int | None = None, **labels: Any) -> Recipe:
    """`labels` are a dataset's settings, with `later` for its later images. Either may name a folder."""
    for date in {"images", "later"} & set(labels):
        if Path(labels[date]).is_dir():
            labels[date] = f"{labels[date]}/*"
    if ("later" in labels) != ("changes" in labels):
        raise InputError("--later and --changes go together. For buildings on two dates, write a recipe.")
    if "footprints" in labels or ("changes" in labels and "resolution_m" not in labels):
        labels.setdefault("area", HULL)  # a scene is often far larger than what was labelled
    if "later" in labels:
        labels["later"] = {"images": labels["later"]}
    settings = {
        "steps": STEPS if steps is None else steps,
        "learning_rate": LEARNING_RATE,
        "holdout": HOLDOUT,
    }
    return validated(
        Recipe,
        {"name": name, "start": start, "datasets": [{"name": "Your labels", **labels}], **settings},
        "adapt",
    )
