"""The training loop, with checkpoints to resume from."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, pad

from wastescope.core.locations import replacing
from wastescope.core.progress import progress
from wastescope.segment.training.crops import Crops
from wastescope.segment.training.labels import IGNORE
from wastescope.segment.training.recipe import Recipe

ROUNDS = 12
"""Each ends with a checkpoint; the next starts by realigning labels and finding hard negatives."""
WARM_UP = 0.03


def fit(network: nn.Module, crops: Crops, recipe: Recipe, checkpoint: Path, device: str) -> None:
    """Train in place. Randomness is drawn from the step's number, so a resumed run ends the same."""
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    start = _restore(checkpoint, network, optimiser) if checkpoint.exists() else 0
    round_steps = max(recipe.steps // ROUNDS, min(recipe.steps, 100))

    with progress("Training", recipe.steps, "step", start) as bar:
        for step in range(start, recipe.steps):
            if step and step % round_steps == 0:
                _save(checkpoint, network, optimiser, step)
                _review(network, crops, device)
            done = step / recipe.steps
            optimiser.param_groups[0]["lr"] = recipe.learning_rate * min(0.02 + done / WARM_UP, 1 - done)
            images, labels = crops.batch(recipe.batch_size, np.random.default_rng([recipe.seed, step]))
            with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
                logits = network.train()(torch.from_numpy(images).to(device).permute(0, 3, 1, 2))
            loss = _loss(logits[:, 0].float(), torch.from_numpy(labels).to(device))
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            bar.set_postfix(loss=f"{loss.item():.3f}", refresh=False)
            bar.update()
    _save(checkpoint, network, optimiser, recipe.steps)
    network.to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]


def _loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Cross-entropy plus Dice, over the labelled pixels of the batch."""
    labelled, truth = (labels != IGNORE).float(), (labels == 1).float()
    predicted = logits.sigmoid() * labelled
    dice = (2 * (predicted * truth).sum() + 1) / (predicted.sum() + truth.sum() + 1)
    return binary_cross_entropy_with_logits(logits, truth, labelled) + 1 - dice


@torch.no_grad()
def _review(network: nn.Module, crops: Crops, device: str) -> None:
    network.eval()
    for index, tile in enumerate(crops.tiles):
        height, width = tile.labels.shape
        image = torch.from_numpy(tile.rgb).to(device)[None].permute(0, 3, 1, 2) / 255
        logits = network(pad(image, (0, -width % 16, 0, -height % 16)))
        crops.learn_from(index, (logits[0, 0, :height, :width] > 0).cpu().numpy())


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
