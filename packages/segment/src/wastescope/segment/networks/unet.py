"""The plain U-Net of the buildings paper. Those with an ImageNet encoder are the library's."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.functional import max_pool2d

from wastescope.segment.networks.base import Outputs, Segmenter, conv

DROPOUT = 0.1


def _level(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(conv(inputs, outputs, 3), nn.Dropout2d(DROPOUT), conv(outputs, outputs, 3))


class UNet(Segmenter):
    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        widths = [width * 2**level for level in range(5)]
        self.down = nn.ModuleList(_level(*pair) for pair in pairwise([3, *widths]))
        self.up = nn.ModuleList(nn.ConvTranspose2d(*pair, 2, 2) for pair in pairwise(widths[::-1]))
        self.mix = nn.ModuleList(_level(*pair) for pair in pairwise(widths[::-1]))
        self.head = nn.Conv2d(width, channels, 1)

    def outputs(self, image: Tensor) -> Outputs:
        skips: list[Tensor] = []
        for level in self.down:
            skips.append(level(max_pool2d(skips[-1], 2) if skips else image))
        features = skips.pop()
        for up, mix in zip(self.up, self.mix, strict=True):
            features = mix(torch.cat([up(features), skips.pop()], 1))
        return Outputs(self.head(features))

    def bias(self) -> Tensor:
        return self.get_parameter("head.bias").data
