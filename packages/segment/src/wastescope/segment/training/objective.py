"""What a recipe has its network minimise on a batch."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import one_hot, pad

from wastescope.core.card import Card
from wastescope.core.grid import Extent
from wastescope.core.pixels import FILL
from wastescope.segment.boxes import sightings
from wastescope.segment.bundle import Bundle
from wastescope.segment.networks.base import Network, Segmenter, enlarged, with_background
from wastescope.segment.networks.compact import as_stored
from wastescope.segment.networks.loading import load_network
from wastescope.segment.networks.manet import MANet
from wastescope.segment.runtime import load, model_for
from wastescope.segment.training.augmentation import boxes_in
from wastescope.segment.training.losses import LOSSES, change_loss, distillation
from wastescope.segment.training.recipe import Recipe
from wastescope.segment.training.tiles import AS_CLASSES, Tile

CHANGE_WEIGHT = 0.5
SURE = 6.0
"""The logit of the class that a detector gives a pixel."""

Teacher = Callable[[Tensor], Tensor]
"""Crops to logits of their size."""


class Objective:
    def __init__(self, recipe: Recipe, tiles: Sequence[Tile], teacher: Teacher | None = None) -> None:
        self.recipe, self.teacher, self.in_pairs = recipe, teacher, recipe.in_pairs
        self.weights = torch.tensor(class_weights(recipe, tiles))
        # Weights multiply each class's odds, which draws the rare ones far too large. With that factor
        # put into the loss, the network's own logits are free of it.
        evened = recipe.class_weights == "inverse-frequency" and recipe.loss == "cross-entropy"
        self.offsets = self.weights.clamp_min(1e-6).log()[:, None, None] * evened

    def __call__(self, network: Network, images: Tensor, marks: Tensor) -> Tensor:
        if isinstance(network, MANet):
            boxes = [torch.from_numpy(boxes_in(crop)).to(marks.device) for crop in marks.cpu().numpy()]
            return network.loss(images, boxes)
        assert isinstance(network, Segmenter)
        outputs = network.outputs(images)
        gone = None
        if network.pair_head is not None and outputs.descriptors is not None:
            own = as_stored(outputs.descriptors)
            gone = network.pair_head(own, own.roll(len(own) // 2, 0)).float()
        taught = self.teacher(images) if self.teacher else None

        with torch.autocast(images.device.type, enabled=False):
            labels = torch.from_numpy(AS_CLASSES).to(marks.device)[marks.int()] if self.in_pairs else marks
            logits = with_background(enlarged(outputs.logits.float(), labels))
            loss = self._measured(logits, labels)
            if outputs.early is not None:  # the MT-AENet paper, eq. 9
                early = self._measured(with_background(enlarged(outputs.early.float(), labels)), labels)
                loss = torch.lerp(loss, early, self.recipe.encoder_loss)
            if taught is not None:
                loss = loss + distillation(logits, with_background(taught.float()))
            if gone is not None:
                loss = loss + CHANGE_WEIGHT * change_loss(
                    gone, logits.detach()[:, 1:].sigmoid(), marks[:, None]
                )
        return loss

    def _measured(self, logits: Tensor, labels: Tensor) -> Tensor:
        return LOSSES[self.recipe.loss](logits + self.offsets.to(logits), labels, self.weights.to(logits))


def class_weights(recipe: Recipe, tiles: Sequence[Tile]) -> list[float]:
    """Inverse frequencies are scaled so that the mean pixel weighs 1."""
    if isinstance(recipe.class_weights, dict):
        return [recipe.class_weights.get(name, 1.0) for name in recipe.classes]
    counts = np.sum([tile.counts for tile in tiles], 0)[: len(recipe.classes)]
    return [float(counts.sum() / np.count_nonzero(counts) / count) if count else 0.0 for count in counts]


def teacher_from(bundle: Bundle, device: str) -> Teacher:
    if bundle.has_weights:
        network = torch.no_grad()(load_network(bundle.folder).to(device).forward)
        return partial(_filled_boxes, network, bundle.card) if bundle.card.task == "boxes" else network
    side, runner = bundle.card.side_px, load(model_for(bundle, None), False)[1]

    def through_graph(images: Tensor) -> Tensor:
        """It takes one size, so each crop is laid in a corner of that."""
        crop_px = images.shape[-1]
        windows = pad((images * 255).round(), (0, side - crop_px) * 2, value=FILL).byte().permute(0, 2, 3, 1)
        logits = torch.from_numpy(np.stack([out[0] for out in runner(list(windows.cpu().numpy()))]))
        return enlarged(logits, windows[..., 0])[..., :crop_px, :crop_px].to(images.device)

    return through_graph


def _filled_boxes(detector: Teacher, card: Card, images: Tensor) -> Tensor:
    """A detector teaches the ground inside each of its boxes as that box's class."""
    crop = Extent(0, 0, *images.shape[-2:])
    classes = torch.zeros(len(images), *crop.shape, dtype=torch.long)
    for filled, anchors in zip(classes, detector(images).cpu().numpy(), strict=True):
        for box, _ in reversed(sightings(anchors, crop, crop, np.ones(crop.shape, bool))):
            if box.score >= card.threshold:
                filled[round(box.top) : round(box.bottom), round(box.left) : round(box.right)] = box.kind
    return SURE * one_hot(classes, len(card.classes)).permute(0, 3, 1, 2).to(images.device)
