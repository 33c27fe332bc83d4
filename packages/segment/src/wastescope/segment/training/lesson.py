"""One run of a recipe, from its labels to a trained network."""

import hashlib
import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from wastescope.core.card import Card, Source, Subject
from wastescope.core.errors import InputError
from wastescope.core.scene import InspectScene
from wastescope.core.values import content_key, file_sha256, validated
from wastescope.segment.bundle import WEIGHTS, Bundle, is_path, open_bundle
from wastescope.segment.training.augmentation import VariedCrops
from wastescope.segment.training.crops import Crops
from wastescope.segment.training.datasets import expand
from wastescope.segment.training.holdout import split
from wastescope.segment.training.labels import no_examples, read_tiles
from wastescope.segment.training.recipe import USUAL, Recipe
from wastescope.segment.training.scoring import marks_of, sample_of
from wastescope.segment.training.tiles import Tile

if TYPE_CHECKING:
    from wastescope.segment.networks.base import Network
    from wastescope.segment.training.checkpoints import State

VALIDATED_PX = {"cpu": 3_000_000, "cuda": 100_000_000}
"""Of the held-out ground, scored after each round."""


class Lesson(NamedTuple):
    """A recipe with all that it names read and checked."""

    recipe: Recipe
    source: Path
    training: list[Tile]
    held_out: list[Tile]
    start: Bundle | None
    teacher: Bundle | None
    left_out: int = 0
    """Tiles that are not scored, and would have shown training the held-out ground."""

    @property
    def pretrained(self) -> bool | Path:
        given = self.recipe.pretrained
        return self.source.parent / expand(given) if isinstance(given, str) else given

    @property
    def key(self) -> str:
        """By content, so that training never goes on from another recipe's or other labels' state."""
        digest = hashlib.sha256()
        for tile in (*self.training, *self.held_out):
            digest.update(repr((tile.dataset.name, tile.dataset.weight, tile.boxes)).encode())
            for view in tile.views:
                digest.update(view.rgb.tobytes() + view.labels.tobytes())
        weights = file_sha256(self.pretrained) if isinstance(self.pretrained, Path) else self.pretrained
        # What only the export reads may change with no new training.
        unread = {"datasets", "start", "teacher", "pretrained", "name", "license", "threshold", "quantise"}
        bundles = [bundle and bundle.key for bundle in (self.start, self.teacher)]
        aligned = [[date.align for date in dataset.dates] for dataset in self.recipe.datasets]
        return content_key(
            self.recipe.model_dump(exclude=unread),
            weights,
            bundles,
            aligned,
            digest.hexdigest(),
            len(self.training),
        )


def prepare(recipe: Recipe, source: Path, inspect: InspectScene) -> Lesson:
    """The recipe's paths lie beside `source`, which errors name. Nothing here needs torch."""
    start, teacher = open_named(recipe.start, source), open_named(recipe.teacher, source)
    recipe = _inheriting(recipe, source, start, teacher)
    tiles = read_tiles(recipe.datasets, source, recipe.subject, inspect)
    training, held_out = split(tiles, recipe.holdout)
    shown = {kind for tile in training for kind in tile.kinds}
    missing = [name for kind, name in enumerate(recipe.classes[1:], 1) if kind not in shown]
    if missing and (not teacher or any(dataset.is_labelled for dataset in recipe.datasets)):
        raise no_examples(source, missing)
    if recipe.patience and not any(tile.kinds and not tile.dataset.changes for tile in held_out):
        raise InputError(
            f"{source}: patience needs held-out masks or boxes, and there are none. Leave it out."
        )
    lesson = Lesson(
        recipe, source, training, held_out, start, teacher, len(tiles) - len(training) - len(held_out)
    )
    if isinstance(lesson.pretrained, Path) and not (
        lesson.pretrained.suffix == ".safetensors" and lesson.pretrained.is_file()
    ):
        raise InputError(f"{source}: pretrained must be true, false or a .safetensors file that exists.")
    return lesson


def open_named(name: str | None, source: Path) -> Bundle | None:
    return open_bundle(source.parent / expand(name) if is_path(name) else name) if name else None


def _inheriting(recipe: Recipe, source: Path, start: Bundle | None, teacher: Bundle | None) -> Recipe:
    """What the recipe leaves unset comes from the bundle that it goes on from, or else from its teacher."""
    if not (parent := start or teacher):
        return recipe
    card, own = parent.card, recipe.model_dump(exclude_unset=True)
    inherited: dict[str, Any] = {"classes": card.classes, "license": card.license}
    if not own.keys() & {"resolution_m", "photo_px"}:
        inherited |= {"resolution_m": card.resolution_m, "photo_px": card.photo_px}
    if start and not start.has_weights:
        raise InputError(
            f"{start.folder} wraps a graph, which cannot be trained further. Make it the teacher."
        )
    if start and own.get("network", {}).get("name", card.network) == card.network:
        own["network"] = {"name": card.network, **card.settings, **own.get("network", {})}
    recipe = validated(Recipe, inherited | own, source)
    if teacher:
        taught, wanted = teacher.card, recipe.subject
        if not same_subject(taught.model_copy(update={"task": wanted.task}), wanted):
            raise InputError(
                f"{source}: its teacher {taught.purpose}, and it {wanted.purpose}. Their classes and "
                "scale must be the same."
            )
        if not teacher.has_weights and recipe.crop_px > taught.side_px:
            raise InputError(
                f"{source}: its teacher sees {taught.side_px} px at a time. Lower crop_px to that."
            )
    return recipe


def same_subject(first: Subject, second: Subject) -> bool:
    return all(getattr(first, name) == getattr(second, name) for name in Subject.model_fields)


def learn(
    lesson: Lesson, checkpoint: Path, device: str, tell: Callable[[State], None] = lambda _: None
) -> tuple[Network, Card, State]:
    """Goes on from `checkpoint` if it is there. The card has no scores or files yet."""
    import torch

    from wastescope.segment.networks.base import Segmenter
    from wastescope.segment.networks.loading import new_network, parameters_in
    from wastescope.segment.networks.running import TorchRunner
    from wastescope.segment.training.fitting import Watch, fit
    from wastescope.segment.training.objective import Objective, teacher_from

    recipe, subject, architecture = lesson.recipe, lesson.recipe.subject, lesson.recipe.network
    if "pair_head" in architecture.settings:
        architecture = architecture.model_copy(update={"pair_head": recipe.has_pair_head})
    torch.manual_seed(recipe.seed)
    pretrained = False if lesson.start or checkpoint.exists() else lesson.pretrained
    network = new_network(architecture, subject.channels, pretrained, lesson.source)
    if lesson.start:
        _go_on_from(lesson.start, network, lesson.source)
    card = Card(
        **dict(subject),
        **recipe.frame,
        name=recipe.name,
        network=architecture.name,
        settings=architecture.settings,
        parameters=parameters_in(network),
        license=recipe.license,
        threshold=recipe.threshold,
        training_data=_sources(lesson),
    )

    scorable = [tile for tile in lesson.held_out if not tile.dataset.changes]
    watched = sample_of(scorable, VALIDATED_PX[device]) if scorable else []
    # Small tiles would be mostly padding in a large window.
    quick = card.model_copy(update={"window_px": 256, "halo_px": 32}) if architecture.is_local else card

    def validate() -> float | None:
        return (
            marks_of(watched, quick, TorchRunner(network, device), changes=False).headline
            if watched
            else None
        )

    ways = USUAL if recipe.augment is None else recipe.augment
    crops = (
        Crops(lesson.training, recipe.crop_px)
        if recipe.in_pairs
        else VariedCrops(lesson.training, recipe.crop_px, ways, subject.task == "boxes")
    )
    objective = Objective(
        recipe, lesson.training, teacher_from(lesson.teacher, device) if lesson.teacher else None
    )
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    state = fit(
        network,
        crops,
        objective,
        checkpoint,
        device,
        Watch(validate, 2 * sum(tile.pixels for tile in watched), tell),
    )
    if isinstance(network, Segmenter) and subject.task == "buildings":
        network.bias().sub_(math.log(recipe.threshold / (1 - recipe.threshold)))
    return network, card, state


def _go_on_from(start: Bundle, network: Network, source: Path) -> None:
    """Layers that it lacks or has in another shape, such as the last for other classes, start afresh."""
    from safetensors.torch import load_file

    own = network.state_dict()
    fitting = {
        k: v for k, v in load_file(start.folder / WEIGHTS).items() if k in own and own[k].shape == v.shape
    }
    if sum(v.numel() for v in fitting.values()) < 0.75 * sum(v.numel() for v in own.values()):
        raise InputError(
            f"{source}: {start.folder} holds another network, {start.card.network} {start.card.settings}. "
            "Leave network unset to go on from it, or make it the teacher."
        )
    network.load_state_dict(fitting, strict=False)


def _sources(lesson: Lesson) -> tuple[Source, ...]:
    earlier = [
        source for bundle in (lesson.start, lesson.teacher) if bundle for source in bundle.card.training_data
    ]
    own = [
        Source(name=dataset.name, credit=dataset.credit, simulated=all(tile.simulated for tile in tiles))
        for dataset in lesson.recipe.datasets
        if (tiles := [tile for tile in lesson.training if tile.dataset is dataset])
    ]
    return tuple(dict.fromkeys([*earlier, *own]))
