"""The state of a training run, in one safetensors file."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from wastescope.core.values import Value
from wastescope.core.writing import replacing


class Round(Value):
    step: int
    seconds: float
    loss: float
    """The mean since the round before."""
    score: float | None
    """On held-out ground: IoU, or for boxes average precision."""


class State(Value):
    step: int = 0
    seconds: float = 0
    losses: float = 0
    """Summed since the last round."""
    rounds: tuple[Round, ...] = ()

    @property
    def rounds_since_best(self) -> int:
        scores = [each.score or 0 for each in self.rounds]
        return len(scores) - 1 - scores.index(max(scores)) if scores else 0


Weights = dict[str, Tensor]


def save(
    path: Path, state: State, network: nn.Module, optimiser: torch.optim.Optimizer, best: Weights
) -> None:
    groups = {"network": network.state_dict(), "best": best, **optimiser.state_dict()["state"]}
    tensors = {
        f"{group}/{name}": v.contiguous() for group, values in groups.items() for name, v in values.items()
    }
    with replacing(path) as partial:
        save_file(tensors, partial, {"state": state.model_dump_json()})


def restore(path: Path, network: nn.Module, optimiser: torch.optim.Optimizer) -> tuple[State, Weights]:
    groups: dict[str, dict[str, Any]] = defaultdict(dict)
    for key, value in load_file(path).items():
        group, name = key.split("/")
        groups[group][name] = value
    network.load_state_dict(groups.pop("network"))
    best = groups.pop("best", {})
    # The fused optimiser walks memory, not indices, so its moments must be laid out like the weights.
    moments = {
        int(index): {
            name: value.to(memory_format=torch.channels_last) if value.ndim == 4 else value
            for name, value in values.items()
        }
        for index, values in groups.items()
    }
    optimiser.load_state_dict({**optimiser.state_dict(), "state": moments})
    with safe_open(path, "pt") as file:
        return State.model_validate_json(file.metadata()["state"]), best
