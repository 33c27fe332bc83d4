"""The losses of masks. Logits are (image, class, row, column), and labels (image, row, column).

Pixels labelled `IGNORE` play no part. `weights` has one for each class, the background first.
"""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, kl_div, softplus

from wastescope.core.masks import GREY_STEP
from wastescope.segment.training.recipe import Loss
from wastescope.segment.training.tiles import CHANGED, GROUND, IGNORE, STANDING, UNSURE

ALPHA, GAMMA = 0.25, 2
"""Of the focal loss. The plant paper gives none, so these are those of Lin et al. (2017), which it cites."""
TEMPERATURE = 2

_PIXELS = (0, 2, 3)


def cross_entropy(logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    """For two classes, eq. 7 of the MT-AENet paper."""
    truth = _truth(logits, labels) * weights[:, None, None]
    return -(truth * logits.log_softmax(1)).sum() / truth.sum().clamp_min(1e-6)


def binary_cross_entropy(logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    """Each class's softmax against the rest, summed over the classes (the MT-AENet paper, eq. 8)."""
    return weights @ _mean(-_log_right(logits, _truth(logits, labels)), labels)


def cross_entropy_and_dice(logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    return (
        cross_entropy(logits, labels, weights) + weights[1:] @ _dice(logits, labels)[1:] / weights[1:].sum()
    )


def focal_and_dice(logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    """A weighted sum over the classes other than the background (the plant paper, eq. 4-6)."""
    truth = _truth(logits, labels)
    log_right = _log_right(logits, truth)
    focal = -torch.where(truth > 0, ALPHA, 1 - ALPHA) * (1 - log_right.exp()) ** GAMMA * log_right
    return weights[1:] @ (_mean(focal, labels) + _dice(logits, labels))[1:]


LOSSES: dict[Loss, Callable[[Tensor, Tensor, Tensor], Tensor]] = {
    "cross-entropy": cross_entropy,
    "binary-cross-entropy": binary_cross_entropy,
    "cross-entropy+dice": cross_entropy_and_dice,
    "focal+dice": focal_and_dice,
}


def distillation(logits: Tensor, taught: Tensor) -> Tensor:
    """How far a student's softened probabilities lie from its teacher's (Hinton et al. 2015)."""
    own, wanted = ((given / TEMPERATURE).log_softmax(1) for given in (logits, taught))
    return TEMPERATURE**2 * kl_div(own, wanted, reduction="none", log_target=True).sum(1).mean()


def change_loss(gone: Tensor, candidates: Tensor, labels: Tensor) -> Tensor:
    """Cross-entropy over what is or seems a building, so the head also learns to refuse a phantom.

    All three have one band, and the second half of the batch is the other date of the first.
    """

    def share(pixels: Tensor) -> Tensor:
        return avg_pool2d(pixels.float(), GREY_STEP)

    # Where the pair's other date shows nothing, nothing can be said.
    seen = share(labels != IGNORE).roll(len(labels) // 2, 0) > 0
    changed = share(labels == CHANGED) * seen
    # An outline drawn a little too wide is the mask's error, and no reason to doubt the change.
    phantom = share(candidates * ((labels == GROUND) | (labels == UNSURE))) * (changed == 0)
    unchanged = (share(labels == STANDING) + phantom) * seen
    total = (changed * softplus(-gone) + unchanged * softplus(gone)).sum()
    return total / (changed.sum() + unchanged.sum() + gone.numel() / 100)


def _truth(logits: Tensor, labels: Tensor) -> Tensor:
    return (labels[:, None] == torch.arange(logits.shape[1], device=labels.device)[:, None, None]).float()


def _log_right(logits: Tensor, truth: Tensor) -> Tensor:
    """For each class, of the probability given to the right answer to "is it this class?"."""
    logs = logits.log_softmax(1)
    return torch.where(truth > 0, logs, (-logs.clamp_max(-1e-7).expm1()).log())


def _mean(values: Tensor, labels: Tensor) -> Tensor:
    labelled = (labels != IGNORE)[:, None]
    return (values * labelled).sum(_PIXELS) / labelled.sum().clamp_min(1)


def _dice(logits: Tensor, labels: Tensor) -> Tensor:
    """Over the whole batch. The added pixel keeps it defined for a class that the batch lacks."""
    truth, predicted = _truth(logits, labels), logits.softmax(1) * (labels != IGNORE)[:, None]
    return 1 - (2 * (predicted * truth).sum(_PIXELS) + 1) / ((predicted + truth).sum(_PIXELS) + 1)
