"""The attention blocks of the papers' networks. Features are (image, channel, row, column)."""

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

QUERIES_AT_ONCE = 1024


class PositionAttention(nn.Module):
    """Each place adds a mean of all places, weighted by their likeness to it (the MT-AENet paper, eq. 1-2).

    Queries are taken a block at a time, so memory grows with the number of places and not with its square.
    """

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.query, self.key = nn.Conv2d(channels, channels // 8, 1), nn.Conv2d(channels, channels // 8, 1)
        self.value = nn.Conv2d(channels, channels, 1)
        self.alpha = nn.Parameter(torch.zeros(1))

    def forward(self, features: Tensor) -> Tensor:
        queries, keys, values = (
            layer(features).flatten(2).transpose(-1, -2)[:, None]
            for layer in (self.query, self.key, self.value)
        )
        blocks = [
            scaled_dot_product_attention(block, keys, values, scale=1.0)
            for block in queries.split(QUERIES_AT_ONCE, 2)
        ]
        return features + self.alpha * torch.cat(blocks, 2).transpose(-1, -2).reshape(features.shape)


class ChannelAttention(nn.Module):
    """The same between channels, with no projections (eq. 3-4)."""

    def __init__(self) -> None:
        super().__init__()
        self.beta = nn.Parameter(torch.zeros(1))

    def forward(self, features: Tensor) -> Tensor:
        # Sums over a whole window overflow half precision.
        with torch.autocast(features.device.type, enabled=False):
            flat = features.flatten(2).float()
            mixed = (flat @ flat.transpose(-1, -2)).softmax(2) @ flat
        return features + self.beta * mixed.reshape(features.shape).to(features.dtype)


class SpatialGate(nn.Module):
    """A weight from 0 to 1 for each place, from the mean and the greatest of the channels near it."""

    def __init__(self) -> None:
        super().__init__()
        self.mix = nn.Conv2d(2, 1, 7, padding=3)

    def forward(self, features: Tensor) -> Tensor:
        return torch.sigmoid(self.mix(torch.stack([features.mean(1), features.amax(1)], 1)))


class ChannelGate(nn.Module):
    """A weight from 0 to 1 for each channel, from its mean and its greatest value over the window."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        narrow = max(channels // 16, 4)
        self.mix = nn.Sequential(nn.Conv2d(channels, narrow, 1), nn.ReLU(), nn.Conv2d(narrow, channels, 1))

    def forward(self, features: Tensor) -> Tensor:
        return torch.sigmoid(self.mix(features.mean((2, 3), True)) + self.mix(features.amax((2, 3), True)))
