"""Training, adapting and evaluation from end to end."""

import hashlib
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wastescope.core.card import Card, Device, Precision, Source
from wastescope.core.errors import InputError
from wastescope.core.scene import InspectScene
from wastescope.core.values import content_key
from wastescope.segment.bundle import CARD, Bundle, open_bundle
from wastescope.segment.runtime import choose_model, load, load_pair_head, uses_gpu
from wastescope.segment.training.crops import Crops
from wastescope.segment.training.holdout import split
from wastescope.segment.training.labels import read_tiles
from wastescope.segment.training.recipe import Recipe, expand
from wastescope.segment.training.scoring import Marks, score, survey_tiles
from wastescope.segment.training.tiles import Tile


class Trained(NamedTuple):
    card: Card
    before: Marks | None
    """Of the bundle that training went on from, on the same held-out ground as the card's."""


def train(recipe: Recipe, source: Path, out: Path, inspect: InspectScene, device: Device = "auto") -> Trained:
    """Train into the bundle `out`, going on from its checkpoint if there is one.

    The recipe's paths lie beside `source`, which errors name.
    """
    import torch

    from wastescope.segment.network import load_network, new_network
    from wastescope.segment.training.export import write_bundle
    from wastescope.segment.training.fitting import fit

    on_gpu, start = uses_gpu(device), None
    if recipe.start:
        start = open_bundle(
            recipe.start if recipe.start == "starter" else source.parent / expand(recipe.start)
        )
        inherited = {"network": start.card.network, "start": start.key}
        if "resolution_m" not in recipe.model_fields_set:
            inherited["resolution_m"] = start.card.resolution_m  # type: ignore[assignment]
        recipe = recipe.model_copy(update=inherited)
    tiles = read_tiles(recipe.datasets, source, recipe.resolution_m, inspect)
    training, held_out = split(tiles, recipe.holdout)
    checkpoint = checkpoint_path(recipe, tiles, out)
    if (out / CARD).exists() and not checkpoint.exists():
        raise InputError(f"{out} already holds a different model. Choose another folder, or delete that one.")
    checkpoint.parent.mkdir(parents=True, exist_ok=True)

    torch.manual_seed(recipe.seed)
    if start:
        network = load_network(start.folder)
    else:
        network = new_network(recipe.network, recipe.pretrained and not checkpoint.exists(), source)
    fit(network, Crops(training, recipe.crop_px), recipe, checkpoint, "cuda" if on_gpu else "cpu")
    network.bias().sub_(math.log(recipe.threshold / (1 - recipe.threshold)))

    simulated = {
        tile.dataset.name: tile.simulated for tile in sorted(training, key=lambda t: not t.simulated)
    }
    sources = [
        Source(name=d.name, credit=d.credit, simulated=simulated[d.name])
        for d in recipe.datasets
        if d.name in simulated
    ]
    card = Card(
        name=recipe.name,
        network=recipe.network,
        parameters=sum(parameter.numel() for parameter in network.parameters()),
        license=start.card.license if start and "license" not in recipe.model_fields_set else recipe.license,
        resolution_m=recipe.resolution_m,
        training_data=tuple(dict.fromkeys([*(start.card.training_data if start else ()), *sources])),
    )
    before = _marks(held_out, start, "cpu", "float32") if start and held_out else None
    return Trained(write_bundle(network, card, training, held_out, out), before)


def evaluate(
    recipe: Recipe,
    source: Path,
    model: str | Path,
    inspect: InspectScene,
    device: Device = "auto",
    precision: Precision | None = None,
) -> Marks:
    """Scores on every tile of the recipe's datasets."""
    bundle = open_bundle(model)
    return _marks(
        read_tiles(recipe.datasets, source, bundle.card.resolution_m, inspect), bundle, device, precision
    )


def _marks(tiles: Sequence[Tile], bundle: Bundle, device: Device, precision: Precision | None) -> Marks:
    model = choose_model(bundle, device, precision)
    return score(tiles, survey_tiles(tiles, bundle.card, load(model)[1]), bundle.card, load_pair_head(model))


def checkpoint_path(recipe: Recipe, tiles: list[Tile], out: Path) -> Path:
    """Named by content, so that training never goes on from another recipe's or other labels' state."""
    digest = hashlib.sha256()
    for view in (view for tile in tiles for view in tile.views):
        digest.update(view.rgb.tobytes() + view.labels.tobytes())
    return out / "checkpoints" / f"{content_key(recipe, digest.hexdigest())}.safetensors"
