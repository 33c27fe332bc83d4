"""GLFMN, which segments the tanks of a treatment plant."""

from itertools import pairwise

from timm.models.vision_transformer import Block
from torch import Tensor, nn

from wastescope.segment.networks.attention import ChannelGate, SpatialGate
from wastescope.segment.networks.base import Outputs, Segmenter, conv, enlarged
from wastescope.segment.networks.encoders import Encoder, Pretrained

BLOCKS, HEADS = 3, 8
WIDTHS = (256, 128, 64, 64)


class GlobalAttention(nn.Module):
    """Gives the deepest features with the whole window in view, and the weight of each channel."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        # The blocks start near the identity, so that they do not undo the pretrained encoder.
        self.blocks = nn.Sequential(*(Block(channels, HEADS, init_values=0.1) for _ in range(BLOCKS)))
        self.spatial, self.channel = SpatialGate(), ChannelGate(channels)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        features = (
            self.blocks(features.flatten(2).transpose(-1, -2)).transpose(-1, -2).reshape(features.shape)
        )
        features = features * self.spatial(features)
        weights = self.channel(features)
        return features * weights, weights


class LocalAttention(nn.Module):
    """A step of the decoder (the plant paper, eq. 1-3), with the skip connection that its text describes.

    By the equations alone, the encoder's stage says only where to look, and round tanks come out as blobs.
    """

    def __init__(self, inputs: int, outputs: int, skipped: int, deep: int) -> None:
        super().__init__()
        self.narrow, self.spatial = nn.Conv2d(inputs, outputs, 1), SpatialGate()
        self.channel, self.mix = nn.Conv2d(deep, outputs, 1), conv(outputs, outputs, 3)
        self.skip = conv(skipped, outputs, 1)
        nn.init.ones_(self.get_parameter("channel.bias"))

    def forward(self, decoded: Tensor, stage: Tensor, weights: Tensor) -> Tensor:
        # Narrowing before enlarging gives the same as eq. 1, at a quarter of the cost.
        gated = enlarged(self.narrow(decoded), stage) * self.spatial(stage) * self.channel(weights)
        mixed: Tensor = self.mix(gated + self.skip(stage))
        return mixed


class GLFMN(Segmenter):
    def __init__(self, channels: int, pretrained: Pretrained, encoder: str) -> None:
        super().__init__()
        self.encoder = Encoder(encoder, pretrained, 5)
        *stages, deep = self.encoder.channels
        self.attention = GlobalAttention(deep)
        self.decoder = nn.ModuleList(
            LocalAttention(*pair, stages.pop(), deep) for pair in pairwise([deep, *WIDTHS])
        )
        self.head = nn.Conv2d(WIDTHS[-1], channels, 1)

    def outputs(self, image: Tensor) -> Outputs:
        stages = self.encoder(image)
        decoded, weights = self.attention(stages.pop())
        for step in self.decoder:
            decoded = step(decoded, stages.pop(), weights)
        return Outputs(self.head(decoded))

    def bias(self) -> Tensor:
        return self.get_parameter("head.bias").data
