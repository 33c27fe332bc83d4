"""ImageNet encoders, from timm."""

from pathlib import Path
from typing import Any

import timm
import torch
from torch import Tensor, nn

Pretrained = bool | Path
"""Whether to download ImageNet weights, or a safetensors file of the encoder's weights."""


def weights_of(pretrained: Pretrained) -> dict[str, Any]:
    """As timm's arguments."""
    if isinstance(pretrained, Path):
        return {"pretrained": True, "pretrained_cfg_overlay": {"file": str(pretrained)}}
    return {"pretrained": pretrained}


class Standardised(nn.Module):
    """Pixels from 0 to 1, as an encoder saw them in its own training."""

    mean: Tensor
    std: Tensor

    def __init__(self, encoder: Any) -> None:
        super().__init__()
        for name in ("mean", "std"):
            self.register_buffer(name, torch.tensor(encoder.pretrained_cfg[name]).view(1, 3, 1, 1))

    def forward(self, image: Tensor) -> Tensor:
        return (image - self.mean) / self.std


class Encoder(nn.Module):
    """Gives the features of its last `levels` stages, the finest first."""

    def __init__(self, name: str, pretrained: Pretrained, levels: int, **options: Any) -> None:
        super().__init__()
        stages: Any = timm.create_model(
            name, features_only=True, out_indices=range(-levels, 0), **weights_of(pretrained), **options
        )
        self.stages, self.standardised = stages, Standardised(stages)
        self.channels: list[int] = stages.feature_info.channels()

    def forward(self, image: Tensor) -> list[Tensor]:
        return list(self.stages(self.standardised(image)))
