"""The networks, written once in torch.

Each takes (image, 3, row, column) red, green and blue from 0 to 1, with sides that are multiples of 16,
and gives (image, 1, row, column) building logits. One with a `head` also describes the ground, and the head
compares two dates' descriptors.
"""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import timm
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import interpolate

from wastescope.core.errors import InputError
from wastescope.core.masks import DESCRIPTOR_BANDS, DESCRIPTOR_LEVELS
from wastescope.segment.bundle import WEIGHTS, open_bundle

ENCODER = "mobilenetv3_large_100.ra_in1k"


class Network(nn.Module):
    """The exported graph stops at `coarse`, because OpenCV enlarges logits far faster than OpenVINO."""

    pair_head: "PairHead | None"

    def coarse(self, image: Tensor) -> tuple[Tensor, ...]:
        """Logits at the network's own output stride; then, with a `pair_head`, descriptors from -1 to 1."""
        raise NotImplementedError

    def bias(self) -> Tensor:
        """Of the building logits."""
        raise NotImplementedError

    def forward(self, image: Tensor) -> Tensor:
        return interpolate(self.coarse(image)[0], size=image.shape[-2:], mode="bilinear")


class PairHead(nn.Module):
    """Logits that the building which `own` shows is gone from `other`, or replaced there.

    Run the other way round it finds what was built, so swapping the dates swaps the two exactly.
    It works at strides 8 and 16, where it costs an eighth of the encoder and sees past a tower's lean.
    """

    def __init__(self, width: int = 24) -> None:
        super().__init__()
        self.to_8 = nn.Sequential(_conv(3 * DESCRIPTOR_BANDS, width, 4, 2), _conv(width, width, 3))
        self.to_16 = nn.Sequential(_conv(width, width, 4, 2), _conv(width, width, 3))
        self.out = nn.Sequential(_conv(width, 16, 3), nn.Conv2d(16, 4, 1), nn.PixelShuffle(2))

    def forward(self, own: Tensor, other: Tensor) -> Tensor:
        at_8 = self.to_8(torch.cat([own, other, (own - other).abs()], 1))
        logits: Tensor = self.out(at_8 + interpolate(self.to_16(at_8), scale_factor=2.0))
        return logits


def as_stored(descriptors: Tensor) -> Tensor:
    """Rounded as a mask stores them. Gradients pass as if they were not."""
    return (
        descriptors + ((descriptors * DESCRIPTOR_LEVELS).round() / DESCRIPTOR_LEVELS - descriptors).detach()
    )


class Compact(Network):
    """MobileNetV3-Large to stride 16 under a thin top-down decoder.

    Its squeeze-excite blocks are gone: they pool over the whole input, so a pixel's class would depend
    on where the window happened to fall.
    """

    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        encoder: Any = timm.create_model(ENCODER, pretrained=pretrained)
        for stage in encoder.blocks:
            for block in stage:
                block.se = nn.Identity()
        _absorb_normalisation(encoder)
        self.to_4 = nn.Sequential(encoder.conv_stem, encoder.bn1, *encoder.blocks[:2])
        self.to_8 = encoder.blocks[2]
        self.to_16 = encoder.blocks[3:5]
        self.from_16, self.from_8, self.from_4 = _conv(112, 64, 1), _conv(40, 64, 1), _conv(24, 32, 1)
        self.mix_8, self.mix_4 = _conv(64, 32, 3), _conv(32, 32, 3)
        # Four logits for each cell at stride 4 place an edge more finely than a wider decoder would.
        self.head = nn.Sequential(nn.Conv2d(32, 4, 1), nn.PixelShuffle(2))
        self.describe = nn.Sequential(
            nn.Conv2d(32, DESCRIPTOR_BANDS, 1, bias=False), nn.BatchNorm2d(DESCRIPTOR_BANDS)
        )
        self.looks = nn.Sequential(
            nn.Conv2d(24, DESCRIPTOR_BANDS, 1, bias=False), nn.BatchNorm2d(DESCRIPTOR_BANDS)
        )
        self.pair_head = PairHead()

    def coarse(self, image: Tensor) -> tuple[Tensor, ...]:
        at_4 = self.to_4(image)
        at_8 = self.to_8(at_4)
        features = self.from_16(self.to_16(at_8))
        features = self.mix_8(interpolate(features, scale_factor=2.0) + self.from_8(at_8))
        features = self.mix_4(interpolate(features, scale_factor=2.0) + self.from_4(at_4))
        return self.head(features), ((self.describe(features) + self.looks(at_4)) / 3).clamp(-1, 1)

    def bias(self) -> Tensor:
        return self.get_parameter("head.0.bias").data


NETWORKS: dict[str, Callable[[bool], Network]] = {"compact": Compact}


def new_network(name: str, pretrained: bool, source: Path) -> Network:
    if name not in NETWORKS:
        raise InputError(f'{source} names the unknown network "{name}". Use one of: {", ".join(NETWORKS)}.')
    try:
        return NETWORKS[name](pretrained)
    except OSError as error:
        raise InputError(
            f"The ImageNet weights for {source} could not be downloaded from Hugging Face. "
            "Check the connection, or set pretrained = false."
        ) from error


def load_network(bundle: str | Path) -> Network:
    """A bundle's trained network, on the CPU, ready to predict. `"starter"` names the shipped one."""
    opened = open_bundle(bundle)
    network = new_network(opened.card.network, False, opened.folder)
    network.load_state_dict(load_file(opened.folder / WEIGHTS))
    return network.eval()


class TorchRunner:
    """Runs windows as one batch. They cross to the device as bytes, and come back as coarse outputs."""

    def __init__(self, network: Network, device: str, half: bool = False) -> None:
        self.device, self.dtype = device, torch.float16 if half else torch.float32
        self.network = network.eval().to(device, self.dtype)
        self._turn = threading.Lock()

    def __call__(self, windows: Sequence[NDArray[np.uint8]]) -> list[tuple[NDArray[np.float32], ...]]:
        batch = torch.from_numpy(np.stack(windows))
        with self._turn, torch.inference_mode():
            images = batch.to(self.device).permute(0, 3, 1, 2).to(self.dtype) / 255
            return list(zip(*(out.float().cpu().numpy() for out in self.network.coarse(images)), strict=True))


def _conv(inputs: int, outputs: int, side: int, stride: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, side, stride, (side - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


@torch.no_grad()
def _absorb_normalisation(encoder: Any) -> None:
    """Fold ImageNet's mean and spread into the first layer, so that raw pixels need no pass of their own."""
    mean, spread = (torch.tensor(encoder.pretrained_cfg[name]).view(1, 3, 1, 1) for name in ("mean", "std"))
    encoder.conv_stem.weight /= spread
    encoder.bn1.running_mean += (encoder.conv_stem.weight * mean).sum((1, 2, 3))
