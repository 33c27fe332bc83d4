"""The default network: small, purely local, and for buildings able to compare two dates."""

from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from wastescope.core.masks import DESCRIPTOR_BANDS, DESCRIPTOR_LEVELS
from wastescope.segment.networks.base import Outputs, Segmenter, conv
from wastescope.segment.networks.encoders import Pretrained, weights_of

ENCODER = "mobilenetv3_large_100.ra_in1k"


class PairHead(nn.Module):
    """Logits that the building which `own` shows is gone from `other`, or replaced there.

    Run the other way round it finds what was built, so swapping the dates swaps the two exactly.
    It works at strides 8 and 16, where it costs an eighth of the encoder and sees past a tower's lean.
    """

    def __init__(self, width: int = 24) -> None:
        super().__init__()
        self.to_8 = nn.Sequential(conv(3 * DESCRIPTOR_BANDS, width, 4, 2), conv(width, width, 3))
        self.to_16 = nn.Sequential(conv(width, width, 4, 2), conv(width, width, 3))
        self.out = nn.Sequential(conv(width, 16, 3), nn.Conv2d(16, 4, 1), nn.PixelShuffle(2))

    def forward(self, own: Tensor, other: Tensor) -> Tensor:
        at_8 = self.to_8(torch.cat([own, other, (own - other).abs()], 1))
        logits: Tensor = self.out(at_8 + interpolate(self.to_16(at_8), scale_factor=2.0))
        return logits


def as_stored(descriptors: Tensor) -> Tensor:
    """Rounded as a mask stores them. Gradients pass as if they were not."""
    return (
        descriptors + ((descriptors * DESCRIPTOR_LEVELS).round() / DESCRIPTOR_LEVELS - descriptors).detach()
    )


class Compact(Segmenter):
    """MobileNetV3-Large to stride 16 under a thin top-down decoder.

    Its squeeze-excite blocks are gone: they pool over the whole input, so a pixel's class would depend
    on where the window happened to fall.
    """

    def __init__(self, channels: int = 1, pretrained: Pretrained = False, pair_head: bool = True) -> None:
        super().__init__()
        encoder: Any = timm.create_model(ENCODER, **weights_of(pretrained))
        for stage in encoder.blocks:
            for block in stage:
                block.se = nn.Identity()
        _absorb_normalisation(encoder)
        self.to_4 = nn.Sequential(encoder.conv_stem, encoder.bn1, *encoder.blocks[:2])
        self.to_8 = encoder.blocks[2]
        self.to_16 = encoder.blocks[3:5]
        self.from_16, self.from_8, self.from_4 = conv(112, 64, 1), conv(40, 64, 1), conv(24, 32, 1)
        self.mix_8, self.mix_4 = conv(64, 32, 3), conv(32, 32, 3)
        # Four logits for each cell at stride 4 place an edge more finely than a wider decoder would.
        self.head = nn.Sequential(nn.Conv2d(32, 4 * channels, 1), nn.PixelShuffle(2))
        if not pair_head:
            return
        self.describe = nn.Sequential(
            nn.Conv2d(32, DESCRIPTOR_BANDS, 1, bias=False), nn.BatchNorm2d(DESCRIPTOR_BANDS)
        )
        self.looks = nn.Sequential(
            nn.Conv2d(24, DESCRIPTOR_BANDS, 1, bias=False), nn.BatchNorm2d(DESCRIPTOR_BANDS)
        )
        self.pair_head = PairHead()

    def outputs(self, image: Tensor) -> Outputs:
        at_4 = self.to_4(image)
        at_8 = self.to_8(at_4)
        features = self.from_16(self.to_16(at_8))
        features = self.mix_8(interpolate(features, scale_factor=2.0) + self.from_8(at_8))
        features = self.mix_4(interpolate(features, scale_factor=2.0) + self.from_4(at_4))
        if self.pair_head is None:
            return Outputs(self.head(features))
        return Outputs(self.head(features), ((self.describe(features) + self.looks(at_4)) / 3).clamp(-1, 1))

    def bias(self) -> Tensor:
        return self.get_parameter("head.0.bias").data


@torch.no_grad()
def _absorb_normalisation(encoder: Any) -> None:
    """Fold ImageNet's mean and spread into the first layer, so that raw pixels need no pass of their own."""
    mean, spread = (torch.tensor(encoder.pretrained_cfg[name]).view(1, 3, 1, 1) for name in ("mean", "std"))
    encoder.conv_stem.weight /= spread
    encoder.bn1.running_mean += (encoder.conv_stem.weight * mean).sum((1, 2, 3))
