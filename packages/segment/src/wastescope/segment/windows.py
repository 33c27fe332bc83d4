"""From haloed pixels to building probability, classes or boxes, one fixed window at a time."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.card import Card
from wastescope.core.grid import Extent
from wastescope.core.masks import CELL_PX, DESCRIPTOR_FILE, DESCRIPTOR_LEVELS, NODATA, blank, in_steps
from wastescope.core.pixels import FILL, Pixels
from wastescope.segment.boxes import Box, Sighting, merged, sightings
from wastescope.segment.runtime import Runner

BATCH = 16
STEPS_PER_LOGIT = 24
# Logits are cut into 256 steps, with 0 on a boundary, so that a table can stand in for the sigmoid.
_PERCENT = (100 / (1 + np.exp((127.5 - np.arange(256)) / STEPS_PER_LOGIT))).astype(np.uint8)


class Survey(NamedTuple):
    """What a network made of one date."""

    percent: NDArray[np.uint8]
    descriptors: NDArray[np.uint8] | None
    """In the levels of `DESCRIPTOR_FILE`, from a network with a pair head."""


def _outputs(
    pixels: Pixels, extent: Extent, card: Card, runner: Runner
) -> Iterator[tuple[Extent, NDArray[np.uint8], tuple[NDArray[np.float32], ...]]]:
    """Each window that shows ground, where it does, and what the network gave for it and its halo."""
    haloed = extent.padded(card.halo_px)
    shown = ((w, _shown(pixels.valid[w.within(haloed)], w)) for w in extent.squares(card.window_px))
    windows = (part if runner.trims else window for window, part in shown if part.pixels)
    while batch := list(islice(windows, BATCH)):
        inputs = [pixels.rgb[window.padded(card.halo_px).within(haloed)] for window in batch]
        for window, outputs in zip(batch, runner(inputs), strict=True):
            yield window, pixels.valid[window.within(haloed)].view(np.uint8), outputs


def _shown(valid: NDArray[np.bool_], window: Extent) -> Extent:
    """The part of a window that holds all its imagery, in coarse steps so that there are few shapes."""
    col, row, width, height = cv2.boundingRect(valid.view(np.uint8))
    return Extent(row, col, height, width).snapped(CELL_PX).moved(*window[:2]).overlap(window)


def predict(pixels: Pixels, extent: Extent, card: Card, runner: Runner) -> Survey:
    """Over `extent`, which is whole windows. `pixels` cover it and the halo round it."""
    percent, descriptors = np.full(extent.shape, NODATA, np.uint8), None
    for window, valid, (logits, *described) in _outputs(pixels, extent, card, runner):
        seen = window.padded(card.halo_px)
        cv2.copyTo(to_percent(logits[0], seen, window), valid, percent[window.within(extent)])
        for bands in described:
            descriptors = blank(extent, DESCRIPTOR_FILE) if descriptors is None else descriptors
            flat = bands.reshape(-1, bands.shape[-1])
            stored = cv2.convertScaleAbs(flat, alpha=DESCRIPTOR_LEVELS, beta=DESCRIPTOR_LEVELS)
            inner = stored.reshape(bands.shape)[:, *in_steps(window).within(in_steps(seen))]
            descriptors[:, *in_steps(window).within(in_steps(extent))] = inner
    return Survey(percent, descriptors)


def classify(pixels: Pixels, extent: Extent, card: Card, runner: Runner) -> NDArray[np.uint8]:
    """As `predict`, but each pixel's place among the card's classes, or `NODATA`."""
    classes = np.full(extent.shape, NODATA, np.uint8)
    for window, valid, (logits, *_) in _outputs(pixels, extent, card, runner):
        layers = (_enlarged(layer, window.padded(card.halo_px), window) for layer in logits)
        best = next(layers)
        chosen = (best > 0).view(np.uint8) if len(logits) == 1 else np.zeros(window.shape, np.uint8)
        for number, layer in enumerate(layers, 1):
            chosen[layer > best] = number
            np.maximum(best, layer, out=best)
        cv2.copyTo(chosen, valid, classes[window.within(extent)])
    return classes


def sight(pixels: Pixels, extent: Extent, card: Card, runner: Runner) -> list[Sighting]:
    """As `predict`, but each window's boxes. One whose middle no scene shows is dropped."""
    haloed, found = extent.padded(card.halo_px), []
    for window, _, (anchors,) in _outputs(pixels, extent, card, runner):
        seen = window.padded(card.halo_px)
        found += sightings(anchors, window, seen, pixels.valid[seen.within(haloed)])
    return found


def _enlarged(logits: NDArray[np.float32], extent: Extent, part: Extent) -> NDArray[np.float32]:
    fine = cv2.resize(logits, extent.shape[::-1], interpolation=cv2.INTER_LINEAR)
    return np.asarray(fine[part.within(extent)], np.float32)


def to_percent(logits: NDArray[np.float32], extent: Extent, part: Extent) -> NDArray[np.uint8]:
    """Over `part`, from coarse logits that cover `extent`."""
    fine = _enlarged(logits, extent, part)
    steps = cv2.addWeighted(fine, STEPS_PER_LOGIT, fine, 0, 127.5, dtype=cv2.CV_8U)
    return np.asarray(cv2.LUT(steps, _PERCENT))


def predict_image(rgb: NDArray[np.uint8], card: Card, runner: Runner) -> Survey:
    """For an image in memory, (row, column, band), that is already at the card's resolution."""
    pixels, extent = framed(rgb, card)
    return cut(predict(pixels, extent, card, runner), extent, Extent(0, 0, *rgb.shape[:2]))


def classify_image(rgb: NDArray[np.uint8], card: Card, runner: Runner) -> NDArray[np.uint8]:
    return classify(*framed(rgb, card), card, runner)[: rgb.shape[0], : rgb.shape[1]]


def detect_image(rgb: NDArray[np.uint8], card: Card, runner: Runner) -> list[Box]:
    return merged(sight(*framed(rgb, card), card, runner))


def framed(rgb: NDArray[np.uint8], card: Card) -> tuple[Pixels, Extent]:
    """An image filled out to whole windows and their halo, and those windows."""
    image = Extent(0, 0, *rgb.shape[:2])
    extent = image.snapped(card.window_px)
    haloed = extent.padded(card.halo_px)
    pixels = Pixels(np.full((*haloed.shape, 3), FILL, np.uint8), np.zeros(haloed.shape, bool))
    pixels.rgb[image.within(haloed)], pixels.valid[image.within(haloed)] = rgb, True
    return pixels, extent


def cut(survey: Survey, extent: Extent, part: Extent) -> Survey:
    """`part` of a survey of `extent`."""
    percent, descriptors = survey
    index = in_steps(part).within(in_steps(extent))
    return Survey(percent[part.within(extent)], None if descriptors is None else descriptors[:, *index])
