"""MANet, which detects treatment plants: RetinaNet with attention on its feature pyramid."""

from collections import OrderedDict
from typing import Any

import torch
from timm.layers.norm import LayerNorm2d
from torch import Tensor, nn
from torch.nn.functional import hardsigmoid
from torchvision.models.detection import RetinaNet
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.image_list import ImageList
from torchvision.models.detection.retinanet import RetinaNetHead
from torchvision.ops import FeaturePyramidNetwork, box_iou, sigmoid_focal_loss

from wastescope.segment.networks.attention import ChannelGate, SpatialGate
from wastescope.segment.networks.base import Network, enlarged
from wastescope.segment.networks.encoders import Encoder, Pretrained

ANCHORS_PX = (16, 32, 64, 128)
"""The smallest at strides 4, 8, 16 and 32. Each has two more, up to the next."""
SHAPES = (0.5, 1.0, 2.0)
LEAST_MATCHES = 20
"""About one object's, so that a batch with none does not swamp the others."""


class ScaleAttention(nn.Module):
    """Each level becomes the mean of itself and its neighbours, each weighted by what it holds overall."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.weigh = nn.Conv2d(channels, 1, 1)

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        weighted = [level * hardsigmoid(self.weigh(level.mean((2, 3), True))) for level in levels]
        return [
            torch.stack([enlarged(near, level) for near in weighted[max(n - 1, 0) : n + 2]]).mean(0)
            for n, level in enumerate(levels)
        ]


class Backbone(nn.Module):
    def __init__(self, pretrained: Pretrained, encoder: str, width: int) -> None:
        super().__init__()
        self.out_channels = width
        self.encoder = Encoder(encoder, pretrained, len(ANCHORS_PX))
        self.pyramid = FeaturePyramidNetwork(self.encoder.channels, width, norm_layer=nn.BatchNorm2d)
        self.channel, self.spatial, self.scale = ChannelGate(width), SpatialGate(), ScaleAttention(width)

    def forward(self, image: Tensor) -> list[Tensor]:
        levels = self.pyramid(OrderedDict((str(n), stage) for n, stage in enumerate(self.encoder(image))))
        gated = [level * self.channel(level) for level in levels.values()]
        return list(self.scale([level * self.spatial(level) for level in gated]))


class MANet(Network):
    """Gives (image, anchor, 4 + class): left, top, right and bottom in pixels, then each class's score."""

    def __init__(self, channels: int, pretrained: Pretrained, encoder: str, width: int) -> None:
        super().__init__()
        sizes = tuple(tuple(side * 2 ** (third / 3) for third in range(3)) for side in ANCHORS_PX)
        # Its parts are called one by one, since its own forward resizes and cannot be exported.
        self.retina: Any = RetinaNet(
            Backbone(pretrained, encoder, width),
            channels,
            anchor_generator=AnchorGenerator(sizes, (SHAPES,) * len(sizes)),
            # The usual group norm takes in the whole window, and would magnify noise in an empty one.
            head=RetinaNetHead(width, 3 * len(SHAPES), channels, LayerNorm2d),
        )
        for tower in (self.retina.head.classification_head.conv, self.retina.head.regression_head.conv):
            for layer in tower:
                nn.init.kaiming_normal_(layer[0].weight)

    def loss(self, image: Tensor, truth: list[Tensor]) -> Tensor:
        """RetinaNet's: focal for the classes, and L1 for the boxes. `truth` is (box, 5) for each image.

        It is divided by the matches of the whole batch. torchvision divides by each image's own, so that one
        crop with no plant outweighs dozens with one.
        """
        heads, anchors = self._heads(image)
        total, matches = image.new_zeros((), dtype=torch.float32), 0
        for logits, moves, boxes in zip(heads["cls_logits"], heads["bbox_regression"], truth, strict=True):
            matched = torch.full((len(logits),), -1, device=image.device)
            if len(boxes):
                matched = self.retina.proposal_matcher(box_iou(boxes[:, :4].float(), anchors[0]))
            hits, judged = (
                (matched >= 0).nonzero()[:, 0],
                matched != self.retina.proposal_matcher.BETWEEN_THRESHOLDS,
            )
            wanted, own = torch.zeros_like(logits), boxes[matched[hits]]
            wanted[hits, own[:, 4] - 1] = 1
            needed = self.retina.box_coder.encode_single(own[:, :4].float(), anchors[0][hits])
            total = (
                total
                + sigmoid_focal_loss(logits[judged], wanted[judged]).sum()
                + (moves[hits] - needed).abs().sum()
            )
            matches += len(hits)
        return total / max(matches, LEAST_MATCHES)

    def forward(self, image: Tensor) -> Tensor:
        heads, anchors = self._heads(image)
        boxes = self.retina.box_coder.decode_single(
            heads["bbox_regression"].flatten(0, 1), torch.cat(anchors)
        )
        return torch.cat([boxes.view(len(image), -1, 4), heads["cls_logits"].sigmoid()], 2)

    def coarse(self, image: Tensor) -> tuple[Tensor, ...]:
        return (self(image),)

    def _heads(self, image: Tensor) -> tuple[dict[str, Tensor], list[Tensor]]:
        """In float32, since half precision cannot place a box to the pixel."""
        levels = self.retina.backbone(image)
        frames = [level[:, :1].float() for level in levels]
        anchors = self.retina.anchor_generator(ImageList(image, [image.shape[-2:]] * len(image)), frames)
        return {name: values.float() for name, values in self.retina.head(levels).items()}, anchors
