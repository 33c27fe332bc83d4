"""MT-AENet, which finds buildings and the parts of landfills.

The paper gives few widths. These reproduce its count of parameters, and the sizes in its ablation table.
"""

import torch
from torch import Tensor, nn

from wastescope.segment.networks.attention import ChannelAttention, PositionAttention
from wastescope.segment.networks.base import Outputs, Segmenter, centre_atrous, conv, enlarged
from wastescope.segment.networks.encoders import Encoder, Pretrained

RATES = (6, 12, 18)
NARROW, WIDE = 64, 512


class Pyramid(nn.Module):
    """Atrous spatial pyramid pooling. `separable` makes it the paper's DS-ASPP."""

    def __init__(self, inputs: int, separable: bool) -> None:
        super().__init__()

        def atrous(rate: int) -> nn.Module:
            spread = {"padding": rate, "dilation": rate, "bias": False}
            if separable:
                return nn.Sequential(
                    nn.Conv2d(inputs, inputs, 3, groups=inputs, **spread),  # type: ignore[arg-type]
                    conv(inputs, NARROW, 1),
                )
            wide = nn.Conv2d(inputs, NARROW, 3, **spread)  # type: ignore[arg-type]
            return nn.Sequential(wide, nn.BatchNorm2d(NARROW), nn.ReLU(inplace=True))

        self.branches = nn.ModuleList([conv(inputs, NARROW, 1), *map(atrous, RATES)])
        self.pooled = conv(inputs, NARROW, 1)
        self.project = conv((len(RATES) + 2) * NARROW, WIDE, 1)
        centre_atrous(self)

    def forward(self, features: Tensor) -> Tensor:
        parts = [branch(features) for branch in self.branches]
        whole = self.pooled(features.mean((2, 3), True)).expand_as(parts[0])
        projected: Tensor = self.project(torch.cat([*parts, whole], 1))
        return projected


class DualAttention(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.position, self.channel = PositionAttention(channels), ChannelAttention()

    def forward(self, features: Tensor) -> Tensor:
        both: Tensor = self.position(features) + self.channel(features)
        return both


class Merge(nn.Module):
    """A step of the decoder: enlarged to a stage of the encoder, and mixed with it."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.narrow, self.mix = conv(channels, NARROW, 1), conv(2 * NARROW, NARROW, 3)

    def forward(self, decoded: Tensor, stage: Tensor) -> Tensor:
        mixed: Tensor = self.mix(torch.cat([enlarged(decoded, stage), self.narrow(stage)], 1))
        return mixed


class MTAENet(Segmenter):
    def __init__(
        self,
        channels: int,
        pretrained: Pretrained,
        encoder: str,
        fusion: bool,
        attention: str,
        separable: bool,
    ) -> None:
        super().__init__()
        self.encoder = Encoder(encoder, pretrained, 5, output_stride=16)
        at_2, at_4, *_, deep = self.encoder.channels
        self.before = DualAttention(deep) if attention == "serial" else nn.Identity()
        self.beside = (
            nn.Sequential(DualAttention(deep), conv(deep, WIDE, 1)) if attention == "parallel" else None
        )
        self.pyramid, self.narrow = Pyramid(deep, separable), conv(WIDE, NARROW, 1)
        self.to_4, self.to_2 = Merge(at_4), Merge(at_2) if fusion else None
        self.early, self.head = nn.Conv2d(NARROW, channels, 1), nn.Conv2d(NARROW, channels, 1)

    def outputs(self, image: Tensor) -> Outputs:
        at_2, at_4, *_, deep = self.encoder(image)
        context = self.pyramid(self.before(deep))
        encoded = self.narrow(context if self.beside is None else context + self.beside(deep))
        decoded = self.to_4(encoded, at_4)
        if self.to_2 is not None:
            decoded = self.to_2(decoded, at_2)
        return Outputs(self.head(decoded), early=self.early(encoded))

    def bias(self) -> Tensor:
        return self.get_parameter("head.bias").data
