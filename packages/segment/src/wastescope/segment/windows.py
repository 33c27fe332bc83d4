"""From haloed pixels to building probability, one fixed window at a time."""

from collections.abc import Iterator
from itertools import islice

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.card import Card
from wastescope.core.grid import Extent
from wastescope.core.masks import NODATA
from wastescope.core.pixels import FILL, Pixels
from wastescope.segment.runtime import Runner

BATCH = 4
STEPS_PER_LOGIT = 24
# Logits are cut into 256 steps, with 0 on a boundary, so that a table can stand in for the sigmoid.
_PERCENT = (100 / (1 + np.exp((127.5 - np.arange(256)) / STEPS_PER_LOGIT))).astype(np.uint8)


def predict(pixels: Pixels, extent: Extent, card: Card, runner: Runner) -> NDArray[np.uint8]:
    """Percent over `extent`, which is whole windows. `pixels` cover it and the halo round it."""
    haloed = extent.padded(card.halo_px)
    percent = np.full(extent.shape, NODATA, np.uint8)
    windows: Iterator[Extent] = (
        w for w in extent.squares(card.window_px) if pixels.valid[w.within(haloed)].any()
    )
    while batch := list(islice(windows, BATCH)):
        inputs = [pixels.rgb[window.padded(card.halo_px).within(haloed)] for window in batch]
        for window, logits in zip(batch, runner(inputs), strict=True):
            seen = window.padded(card.halo_px)
            fine = cv2.resize(logits, seen.shape, interpolation=cv2.INTER_LINEAR)[window.within(seen)]
            steps = cv2.addWeighted(fine, STEPS_PER_LOGIT, fine, 0, 127.5, dtype=cv2.CV_8U)
            valid = pixels.valid[window.within(haloed)].view(np.uint8)
            cv2.copyTo(cv2.LUT(steps, _PERCENT), valid, percent[window.within(extent)])
    return percent


def predict_image(rgb: NDArray[np.uint8], card: Card, runner: Runner) -> NDArray[np.uint8]:
    """Percent for an image in memory, (row, column, band), that is already at the card's resolution."""
    image = Extent(0, 0, *rgb.shape[:2])
    extent = image.snapped(card.window_px)
    haloed = extent.padded(card.halo_px)
    pixels = Pixels(np.full((*haloed.shape, 3), FILL, np.uint8), np.zeros(haloed.shape, bool))
    pixels.rgb[image.within(haloed)], pixels.valid[image.within(haloed)] = rgb, True
    return predict(pixels, extent, card, runner)[image.within(extent)]
