"""From haloed pixels to building probability and descriptors, one fixed window at a time."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.card import Card
from wastescope.core.grid import Extent
from wastescope.core.masks import DESCRIPTOR_FILE, DESCRIPTOR_LEVELS, NODATA, blank, in_steps
from wastescope.core.pixels import FILL, Pixels
from wastescope.segment.runtime import Runner

BATCH = 4
STEPS_PER_LOGIT = 24
# Logits are cut into 256 steps, with 0 on a boundary, so that a table can stand in for the sigmoid.
_PERCENT = (100 / (1 + np.exp((127.5 - np.arange(256)) / STEPS_PER_LOGIT))).astype(np.uint8)


class Survey(NamedTuple):
    """What a network made of one date."""

    percent: NDArray[np.uint8]
    descriptors: NDArray[np.uint8] | None
    """As `DESCRIPTOR_FILE` holds them, from a network with a pair head."""


def predict(pixels: Pixels, extent: Extent, card: Card, runner: Runner) -> Survey:
    """Over `extent`, which is whole windows. `pixels` cover it and the halo round it."""
    haloed = extent.padded(card.halo_px)
    percent, descriptors = np.full(extent.shape, NODATA, np.uint8), None
    windows: Iterator[Extent] = (
        w for w in extent.squares(card.window_px) if pixels.valid[w.within(haloed)].any()
    )
    while batch := list(islice(windows, BATCH)):
        inputs = [pixels.rgb[window.padded(card.halo_px).within(haloed)] for window in batch]
        for window, (logits, *described) in zip(batch, runner(inputs), strict=True):
            seen, valid = window.padded(card.halo_px), pixels.valid[window.within(haloed)].view(np.uint8)
            cv2.copyTo(to_percent(logits[0], seen, window), valid, percent[window.within(extent)])
            for bands in described:
                descriptors = blank(extent, DESCRIPTOR_FILE) if descriptors is None else descriptors
                flat = bands.reshape(-1, bands.shape[-1])
                stored = cv2.convertScaleAbs(flat, alpha=DESCRIPTOR_LEVELS, beta=DESCRIPTOR_LEVELS)
                inner = stored.reshape(bands.shape)[:, *in_steps(window).within(in_steps(seen))]
                descriptors[:, *in_steps(window).within(in_steps(extent))] = inner
    return Survey(percent, descriptors)


def to_percent(logits: NDArray[np.float32], extent: Extent, part: Extent) -> NDArray[np.uint8]:
    """Over `part`, from coarse logits that cover `extent`."""
    fine = cv2.resize(logits, extent.shape[::-1], interpolation=cv2.INTER_LINEAR)[part.within(extent)]
    steps = cv2.addWeighted(fine, STEPS_PER_LOGIT, fine, 0, 127.5, dtype=cv2.CV_8U)
    return np.asarray(cv2.LUT(steps, _PERCENT))


def predict_image(rgb: NDArray[np.uint8], card: Card, runner: Runner) -> Survey:
    """For an image in memory, (row, column, band), that is already at the card's resolution."""
    image = Extent(0, 0, *rgb.shape[:2])
    extent = image.snapped(card.window_px)
    haloed = extent.padded(card.halo_px)
    pixels = Pixels(np.full((*haloed.shape, 3), FILL, np.uint8), np.zeros(haloed.shape, bool))
    pixels.rgb[image.within(haloed)], pixels.valid[image.within(haloed)] = rgb, True
    return cut(predict(pixels, extent, card, runner), extent, image)


def cut(survey: Survey, extent: Extent, part: Extent) -> Survey:
    """`part` of a survey of `extent`."""
    percent, descriptors = survey
    index = in_steps(part).within(in_steps(extent))
    return Survey(percent[part.within(extent)], None if descriptors is None else descriptors[:, *index])
