"""What every network offers to training and to the engine."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

STEP_PX = 32


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pair_head: nn.Module | None = None

    def coarse(self, image: Tensor) -> tuple[Tensor, ...]:
        """What the exported graph gives."""
        raise NotImplementedError


class Outputs(NamedTuple):
    logits: Tensor
    """At the network's own output stride."""
    descriptors: Tensor | None = None
    """From -1 to 1, for a pair head."""
    early: Tensor | None = None
    """The encoder's own logits, which only the loss sees."""


class Segmenter(Network):
    """Gives (image, channel, row, column) logits: of buildings alone, or of each class."""

    scales: Sequence[float] = (1.0,)
    flip = False

    def outputs(self, image: Tensor) -> Outputs:
        raise NotImplementedError

    def bias(self) -> Tensor:
        """Of the logits."""
        raise NotImplementedError

    def coarse(self, image: Tensor) -> tuple[Tensor, ...]:
        """Logits, then any descriptors. OpenCV enlarges logits far faster than OpenVINO."""
        if self.flip or tuple(self.scales) != (1.0,):
            return (self._averaged(image),)
        logits, descriptors, _ = self.outputs(image)
        return (logits,) if descriptors is None else (logits, descriptors)

    def forward(self, image: Tensor) -> Tensor:
        return enlarged(self.coarse(image)[0], image)

    def _averaged(self, image: Tensor) -> Tensor:
        """The logits of the mean probability over the scales, and over their mirror images."""
        seen = []
        for scale in self.scales:
            size = [max(round(side * scale / STEP_PX), 1) * STEP_PX for side in image.shape[-2:]]
            scaled = interpolate(image, size, mode="bilinear")
            views = [self.outputs(scaled).logits]
            if self.flip:
                views.append(self.outputs(scaled.flip(3)).logits.flip(3))
            seen += [with_background(enlarged(logits, image).float()).softmax(1) for logits in views]
        mean = torch.stack(seen).mean(0).clamp_min(1e-9).log()
        return mean[:, 1:] - mean[:, :1] if views[0].shape[1] == 1 else mean


def with_background(logits: Tensor) -> Tensor:
    """One logit becomes two whose softmax is its sigmoid."""
    return torch.cat([torch.zeros_like(logits), logits], 1) if logits.shape[1] == 1 else logits


def enlarged(features: Tensor, like: Tensor) -> Tensor:
    return interpolate(features, size=like.shape[-2:], mode="bilinear")


def conv(inputs: int, outputs: int, side: int, stride: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, side, stride, (side - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


@torch.no_grad()
def centre_atrous(pyramid: nn.Module) -> None:
    """Start each dilated kernel at its centre alone.

    On a small crop the outer taps meet only padding and never learn. Left random, they would spoil every
    larger window.
    """
    for layer in pyramid.modules():
        if isinstance(layer, nn.Conv2d) and layer.dilation[0] > 1:
            layer.weight[..., ::2, :] = layer.weight[..., ::2] = 0
