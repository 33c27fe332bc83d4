"""Training and evaluation from end to end."""

import hashlib
from pathlib import Path

from wastescope.core.card import Card, Device, Precision, Scores, Source
from wastescope.core.errors import InputError
from wastescope.core.scene import InspectScene
from wastescope.core.values import content_key, read_toml
from wastescope.segment.bundle import CARD, open_bundle
from wastescope.segment.runtime import choose_model, load, uses_gpu
from wastescope.segment.training.crops import Crops
from wastescope.segment.training.holdout import split
from wastescope.segment.training.labels import Tile, read_tiles
from wastescope.segment.training.recipe import Recipe
from wastescope.segment.training.scoring import predict_tiles, score


def train(path: Path, out: Path, inspect: InspectScene, device: Device = "auto") -> Card:
    """Train the recipe at `path` into the bundle `out`, going on from its checkpoint if there is one."""
    import torch

    from wastescope.segment.network import new_network
    from wastescope.segment.training.export import write_bundle
    from wastescope.segment.training.fitting import fit

    recipe = read_toml(path, Recipe)
    on_gpu = uses_gpu(device)
    tiles = read_tiles(recipe.datasets, path, recipe.resolution_m, inspect)
    training, held_out = split(tiles, recipe.holdout)
    checkpoint = checkpoint_path(recipe, tiles, out)
    if (out / CARD).exists() and not checkpoint.exists():
        raise InputError(f"{out} already holds a different model. Choose another folder, or delete that one.")
    checkpoint.parent.mkdir(parents=True, exist_ok=True)

    torch.manual_seed(recipe.seed)
    network = new_network(recipe.network, recipe.pretrained and not checkpoint.exists(), path)
    fit(network, Crops(training, recipe.crop_px), recipe, checkpoint, "cuda" if on_gpu else "cpu")

    sources = {
        tile.dataset.name: Source(
            name=tile.dataset.name, credit=tile.dataset.credit, simulated=tile.simulated
        )
        for tile in sorted(training, key=lambda tile: not tile.simulated)
    }
    card = Card(
        name=recipe.name,
        network=recipe.network,
        parameters=sum(parameter.numel() for parameter in network.parameters()),
        license=recipe.license,
        resolution_m=recipe.resolution_m,
        training_data=tuple(sources[d.name] for d in recipe.datasets if d.name in sources),
    )
    return write_bundle(network, card, training, held_out, out)


def evaluate(
    path: Path,
    model: str | Path,
    inspect: InspectScene,
    device: Device = "auto",
    precision: Precision | None = None,
) -> dict[str, Scores]:
    """Scores on every tile of the datasets in the recipe at `path`."""
    bundle, runner = load(choose_model(open_bundle(model), device, precision))
    tiles = read_tiles(read_toml(path, Recipe).datasets, path, bundle.card.resolution_m, inspect)
    return score(tiles, predict_tiles(tiles, bundle.card, runner))


def checkpoint_path(recipe: Recipe, tiles: list[Tile], out: Path) -> Path:
    """Named by content, so that training never goes on from another recipe's or other labels' state."""
    digest = hashlib.sha256()
    for tile in tiles:
        digest.update(tile.rgb.tobytes() + tile.labels.tobytes())
    return out / "checkpoints" / f"{content_key(recipe, digest.hexdigest())}.safetensors"
