"""The architectures of segmentation-models-pytorch, on timm's encoders: DeepLabv3+ and U-Net among them."""

from typing import Any

import segmentation_models_pytorch as smp
from torch import Tensor

from wastescope.segment.networks.base import Outputs, Segmenter, centre_atrous
from wastescope.segment.networks.encoders import Pretrained, Standardised, weights_of


class Library(Segmenter):
    def __init__(
        self, name: str, channels: int, pretrained: Pretrained, encoder: str, **options: Any
    ) -> None:
        super().__init__()
        weights = weights_of(pretrained)
        wanted = weights.pop("pretrained") or None
        self.model = smp.create_model(name, f"tu-{encoder}", wanted, classes=channels, **weights, **options)
        self.standardised = Standardised(self.model.encoder.model)
        centre_atrous(self.model.decoder)

    def outputs(self, image: Tensor) -> Outputs:
        return Outputs(self.model(self.standardised(image)))

    def bias(self) -> Tensor:
        last: Tensor = [*self.model.segmentation_head.parameters()][-1]
        return last.data


def deeplab(channels: int, pretrained: Pretrained, encoder: str, stride: int) -> Library:
    """The rates reach equally far on the image at either stride: 6, 12 and 18 at 16."""
    rates = [reach_px // stride for reach_px in (96, 192, 288)]
    return Library(
        "deeplabv3plus",
        channels,
        pretrained,
        encoder,
        encoder_output_stride=stride,
        decoder_atrous_rates=rates,
    )
