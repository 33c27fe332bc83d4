"""The training loop, with checkpoints to resume from."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, binary_cross_entropy_with_logits, interpolate, pad, softplus

from wastescope.core.locations import replacing
from wastescope.core.masks import GREY_STEP
from wastescope.core.progress import progress
from wastescope.segment.network import Network, as_stored
from wastescope.segment.training.crops import Crops
from wastescope.segment.training.recipe import Recipe
from wastescope.segment.training.tiles import CHANGED, GROUND, IGNORE, STANDING, UNSURE

ROUNDS = 12
"""Each ends with a checkpoint; the next starts by realigning labels and finding hard negatives."""
WARM_UP = 0.03
CHANGE_WEIGHT = 0.5


def fit(network: Network, crops: Crops, recipe: Recipe, checkpoint: Path, device: str) -> None:
    """Train in place. Randomness is drawn from the step's number, so a resumed run ends the same."""
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    start = _restore(checkpoint, network, optimiser) if checkpoint.exists() else 0
    # A round is never so short that reviewing the tiles takes over a seventh of its time.
    pixels = sum(view.labels.size for tile in crops.tiles for view in tile.views)
    round_steps = max(recipe.steps // ROUNDS, 100, 2 * pixels // (recipe.batch_size * recipe.crop_px**2))

    with progress("Training", recipe.steps, "step", start) as bar:
        for step in range(start, recipe.steps):
            if (step or recipe.start) and step % round_steps == 0:
                _save(checkpoint, network, optimiser, step)
                _review(network, crops, device)
            done = step / recipe.steps
            optimiser.param_groups[0]["lr"] = recipe.learning_rate * min(0.02 + done / WARM_UP, 1 - done)
            images, labels = crops.batch(recipe.batch_size, np.random.default_rng([recipe.seed, step]))
            with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
                pixels_in = torch.from_numpy(images).to(device).permute(0, 3, 1, 2)
                loss = _loss(network.train(), pixels_in, torch.from_numpy(labels).to(device)[:, None])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            bar.set_postfix(loss=f"{loss.item():.3f}", refresh=False)
            bar.update()
    _save(checkpoint, network, optimiser, recipe.steps)
    network.to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]


def _loss(network: Network, images: Tensor, labels: Tensor) -> Tensor:
    coarse, *described = network.coarse(images)
    logits = interpolate(coarse.float(), size=labels.shape[-2:], mode="bilinear")
    truth = ((labels == STANDING) | (labels == CHANGED)).float()
    loss = _building_loss(logits, truth, (labels < UNSURE).float())
    if network.pair_head is None:
        return loss
    own = as_stored(described[0])
    gone = network.pair_head(own, own.roll(len(own) // 2, 0)).float()
    return loss + CHANGE_WEIGHT * _change_loss(gone, logits.detach().sigmoid(), labels)


def _building_loss(logits: Tensor, truth: Tensor, labelled: Tensor) -> Tensor:
    """Cross-entropy plus Dice, over the labelled pixels of the batch."""
    predicted = logits.sigmoid() * labelled
    dice = (2 * (predicted * truth).sum() + 1) / (predicted.sum() + truth.sum() + 1)
    return binary_cross_entropy_with_logits(logits, truth, labelled) + 1 - dice


def _change_loss(gone: Tensor, candidates: Tensor, labels: Tensor) -> Tensor:
    """Cross-entropy over what is or seems a building, so the head also learns to refuse a phantom."""

    def share(pixels: Tensor) -> Tensor:
        return avg_pool2d(pixels.float(), GREY_STEP)

    # Where the pair's other date shows nothing, nothing can be said.
    seen = share(labels != IGNORE).roll(len(labels) // 2, 0) > 0
    changed = share(labels == CHANGED) * seen
    # An outline drawn a little too wide is the mask's error, and no reason to doubt the change.
    phantom = share(candidates * ((labels == GROUND) | (labels == UNSURE))) * (changed == 0)
    unchanged = (share(labels == STANDING) + phantom) * seen
    total = (changed * softplus(-gone) + unchanged * softplus(gone)).sum()
    return total / (changed.sum() + unchanged.sum() + gone.numel() / 100)


@torch.no_grad()
def _review(network: Network, crops: Crops, device: str) -> None:
    def buildings(rgb: NDArray[np.uint8]) -> NDArray[np.bool_]:
        height, width = rgb.shape[:2]
        image = torch.from_numpy(rgb).to(device)[None].permute(0, 3, 1, 2) / 255
        logits: Tensor = network.eval()(pad(image, (0, -width % 16, 0, -height % 16)))
        return (logits[0, 0, :height, :width] > 0).cpu().numpy()

    crops.learn_from([[buildings(view.rgb) for view in tile.views] for tile in crops.tiles])


def _save(path: Path, network: nn.Module, optimiser: torch.optim.Optimizer, step: int) -> None:
    tensors = {f"network/{name}": value for name, value in network.state_dict().items()}
    for index, state in optimiser.state_dict()["state"].items():
        tensors |= {f"{index}/{name}": value for name, value in state.items()}
    tensors["run/step"] = torch.tensor(step)
    with replacing(path) as partial:
        save_file({name: value.contiguous() for name, value in tensors.items()}, partial)


def _restore(path: Path, network: nn.Module, optimiser: torch.optim.Optimizer) -> int:
    groups: dict[str, dict[str, Any]] = defaultdict(dict)
    for key, value in load_file(path).items():
        group, name = key.split("/")
        groups[group][name] = value
    network.load_state_dict(groups.pop("network"))
    step = int(groups.pop("run")["step"])
    # The fused optimiser walks memory, not indices, so its moments must be laid out like the weights.
    state = {
        int(index): {
            name: value.to(memory_format=torch.channels_last) if value.ndim == 4 else value
            for name, value in moments.items()
        }
        for index, moments in groups.items()
    }
    optimiser.load_state_dict({**optimiser.state_dict(), "state": state})
    return step
