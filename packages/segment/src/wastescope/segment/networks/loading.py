"""Building a network from its name or its bundle."""

import logging
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from wastescope.core.errors import InputError
from wastescope.core.values import validated
from wastescope.segment.bundle import CARD, WEIGHTS, Bundle, open_bundle
from wastescope.segment.networks.architecture import LIBRARY, Architecture
from wastescope.segment.networks.base import Network, Segmenter
from wastescope.segment.networks.compact import Compact
from wastescope.segment.networks.encoders import Pretrained
from wastescope.segment.networks.glfmn import GLFMN
from wastescope.segment.networks.manet import MANet
from wastescope.segment.networks.mt_aenet import MTAENet
from wastescope.segment.networks.unet import UNet

logging.getLogger("timm").setLevel(logging.ERROR)  # it warns that an encoder has no use for its classifier


def new_network(architecture: Architecture, channels: int, pretrained: Pretrained, source: object) -> Network:
    try:
        return _built(architecture, channels, pretrained)
    except (OSError, SafetensorError) as error:
        if isinstance(pretrained, Path):
            raise InputError(f"{source}: {pretrained} is not a readable safetensors file.") from error
        encoder = architecture.settings.get("encoder", "the encoder")
        raise InputError(
            f"{source}: the ImageNet weights of {encoder} could not be downloaded from Hugging Face. Check "
            "the connection, set network.encoder to another, such as resnet50, or set pretrained to a "
            "safetensors file of them, or to false."
        ) from error
    except (RuntimeError, KeyError, ValueError, TypeError, AssertionError) as error:
        raise InputError(
            f"{source}: {architecture.name} cannot be built as set: {str(error)[:300]}. Check the network's "
            "name, and that its encoder is one of timm's, such as resnet50, and suits any pretrained file."
        ) from error


def _built(architecture: Architecture, channels: int, pretrained: Pretrained) -> Network:
    settings = architecture.settings
    scales, flip = settings.pop("scales", (1.0,)), settings.pop("flip", False)
    network: Segmenter
    match architecture.design:
        case "manet":
            return MANet(channels, pretrained, **settings)
        case "compact":
            network = Compact(channels, pretrained, **settings)
        case "mt-aenet":
            network = MTAENet(channels, pretrained, **settings)
        case "glfmn":
            network = GLFMN(channels, pretrained, **settings)
        case "unet":
            network = UNet(channels, **settings)
        case design:
            from wastescope.segment.networks.library import Library, deeplab

            if design == "deeplabv3plus":
                network = deeplab(channels, pretrained, **settings)
            else:
                network = Library(design.removeprefix(LIBRARY), channels, pretrained, **settings)
    network.scales, network.flip = scales, flip
    return network


def architecture_of(bundle: Bundle) -> Architecture:
    if not bundle.has_weights:
        raise InputError(f"{bundle.folder} wraps a graph from elsewhere, so it holds no torch network.")
    return validated(
        Architecture, {**bundle.card.settings, "name": bundle.card.network}, bundle.folder / CARD
    )


def load_network(bundle: str | Path) -> Network:
    """A bundle's trained network, on the CPU, ready to predict. `"starter"` names the shipped one."""
    opened = open_bundle(bundle)
    network = new_network(architecture_of(opened), opened.card.channels, False, opened.folder)
    network.load_state_dict(load_file(opened.folder / WEIGHTS))
    return network.eval()


def parameters_in(network: torch.nn.Module) -> int:
    return sum(parameter.numel() for parameter in network.parameters())


def size_of(architecture: Architecture, source: object = "networks") -> int:
    """Its parameters for one class. This shows at little cost whether it can be built."""
    with torch.device("meta"):
        return parameters_in(new_network(architecture, 1, False, source))
