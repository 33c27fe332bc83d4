"""Training, adapting and evaluation from end to end."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from wastescope.core.card import Card, Device, Precision
from wastescope.core.errors import BusyError, InputError
from wastescope.core.scene import InspectScene
from wastescope.segment.bundle import CARD, Bundle, open_bundle
from wastescope.segment.runtime import choose_model, load, load_pair_head, uses_gpu
from wastescope.segment.training.labels import read_tiles
from wastescope.segment.training.lesson import Lesson, learn, same_subject
from wastescope.segment.training.recipe import Labels
from wastescope.segment.training.scoring import Marks, marks_of
from wastescope.segment.training.tiles import Tile

RECORD = "training"


class Trained(NamedTuple):
    card: Card
    before: Marks | None
    """Of the bundle that training went on from, on the same held-out ground as the card's."""
    steps: int
    seconds: float
    stopped_early: bool


def train(lesson: Lesson, out: Path, device: Device = "auto") -> Trained:
    """Train into the bundle `out`, going on from its checkpoint if there is one."""
    from wastescope.segment.training.export import write_bundle
    from wastescope.segment.training.record import draw_samples, write_history

    recipe, place = lesson.recipe, "cuda" if uses_gpu(device) else "cpu"
    checkpoint = out / "checkpoints" / f"{lesson.key}.safetensors"
    if (out / CARD).exists() and not checkpoint.exists():
        raise InputError(f"{out} already holds a different model. Choose another folder, or delete that one.")
    (out / RECORD).mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / RECORD / ".lock", blocking=False):
            network, card, state = learn(lesson, checkpoint, place, lambda s: write_history(s, out / RECORD))
            card = write_bundle(network, card, lesson.training, lesson.held_out, out, recipe.quantise, place)
    except Timeout as error:
        raise BusyError(
            f"Another training is writing to {out}. Wait for it, or choose another folder."
        ) from error
    shown = lesson.held_out or lesson.training
    draw_samples(
        shown, bool(lesson.held_out), card, load(choose_model(open_bundle(out), device))[1], out / RECORD
    )

    before = None
    if lesson.start and lesson.held_out and same_subject(lesson.start.card, card):
        before = _marks(lesson.held_out, lesson.start, "cpu", "float32")
    stopped = bool(recipe.patience and state.rounds_since_best >= recipe.patience)
    return Trained(card, before, state.step, state.seconds, stopped)


def evaluate(
    labels: Labels,
    source: Path,
    model: str | Path,
    inspect: InspectScene,
    device: Device = "auto",
    precision: Precision | None = None,
) -> Marks:
    """Scores on every labelled tile of the datasets."""
    bundle = open_bundle(model)
    if labels.classes not in (None, bundle.card.classes):
        raise InputError(
            f"{source} has other classes than the model, or another order: that {bundle.card.purpose}. "
            "Leave out classes, and give each of the model's its values."
        )
    labelled = [dataset for dataset in labels.datasets if dataset.is_labelled]
    return _marks(read_tiles(labelled, source, bundle.card, inspect), bundle, device, precision)


def _marks(tiles: Sequence[Tile], bundle: Bundle, device: Device, precision: Precision | None) -> Marks:
    model = choose_model(bundle, device, precision)
    return marks_of(tiles, bundle.card, load(model)[1], load_pair_head(model))
