"""A labelled place, on one date or two, and how a model's predictions complete its labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.pixels import FILL
from wastescope.segment.alignment import find_shift
from wastescope.segment.boxes import Box
from wastescope.segment.training.datasets import Dataset

GROUND, STANDING, CHANGED, UNSURE, IGNORE = 0, 1, 2, 3, 255
"""`CHANGED` is a building that the other date lacks. `UNSURE` did not change, and may be a building.

Those two come only with two dates. With one, a label is its class's place in the list, or `IGNORE`.
"""

AS_CLASSES = np.array([GROUND, STANDING, STANDING, *[IGNORE] * 253], np.uint8)

Labels = NDArray[np.uint8]
Found = Sequence[NDArray[np.bool_]]
"""The buildings that a model sees, on each date."""


class View(NamedTuple):
    rgb: NDArray[np.uint8]
    labels: Labels


@dataclass(frozen=True)
class Tile:
    dataset: Dataset
    name: str
    """Of its image."""
    place: str
    """Equal for tiles of the same ground, so that it never straddles a split."""
    views: tuple[View, ...]
    """One for each date. With labels of change alone, both mark every change as `CHANGED`."""
    simulated: bool = False
    boxes: tuple[Box, ...] = ()
    ground: BaseGeometry | None = None
    """In WGS 84, where it is known."""

    @property
    def pixels(self) -> int:
        return sum(view.labels.size for view in self.views)

    @cached_property
    def counts(self) -> NDArray[np.intp]:
        """Pixels, by class."""
        classes = np.concatenate([self.classes_of(view).ravel() for view in self.views])
        return np.bincount(classes, minlength=256)

    @property
    def kinds(self) -> set[int]:
        """The classes that it shows, other than the background."""
        return set(np.flatnonzero(self.counts).tolist()) - {GROUND, IGNORE}

    def classes_of(self, view: View) -> Labels:
        return AS_CLASSES[view.labels] if len(self.views) == 2 else view.labels


def built(labels: Labels) -> NDArray[np.bool_]:
    return np.asarray((labels == STANDING) | (labels == CHANGED))


def grown(mask: NDArray[np.bool_], reach_px: int) -> NDArray[np.bool_]:
    return np.asarray(cv2.dilate(mask.view(np.uint8), _disc(reach_px))).view(bool)


def moved(layer: NDArray[np.uint8], shift: tuple[int, int], fill: int) -> NDArray[np.uint8]:
    matrix = np.array([[1, 0, shift[1]], [0, 1, shift[0]]], np.float64)
    size = layer.shape[1], layer.shape[0]
    return np.asarray(cv2.warpAffine(layer, matrix, size, flags=cv2.INTER_NEAREST, borderValue=(fill,) * 3))


def with_changes(own: Labels, other: Labels) -> Labels:
    """Marks the buildings, and the parts wider than a slip of the pen, that the other date's labels lack."""
    standing, lacking = own == STANDING, (own == STANDING) & (other == GROUND)
    parts = cv2.morphologyEx(lacking.view(np.uint8), cv2.MORPH_OPEN, _disc(4)).astype(bool)
    marked = np.where(parts | (_object_means(standing, lacking) > 0.7), CHANGED, own)
    return marked.astype(np.uint8)


def label_shifts(tile: Tile, found: Found) -> list[tuple[int, int]]:
    """How far each date's picture lies from its labels."""
    return [
        (date.align and find_shift(built(view.labels), seen)) or (0, 0)
        for date, view, seen in zip(tile.dataset.dates, tile.views, found, strict=True)
    ]


def completed(tile: Tile, found: Found, growth: float) -> tuple[View, ...]:
    """Views to learn from: pictures lined up with their labels, and each change given to a date."""
    if tile.dataset.changes:
        return tuple(
            View(view.rgb, _inferred(view.labels, own, other, sign * growth))
            for view, own, other, sign in zip(tile.views, found, found[::-1], (-1, 1), strict=True)
        )
    views = []
    for date, (rgb, labels), (rows, cols) in zip(
        tile.dataset.dates, tile.views, label_shifts(tile, found), strict=True
    ):
        if not date.align:
            views.append(View(rgb, labels))
            continue
        # Each roof leans its own way, so an outline drawn on another picture would only blur the edges.
        rim = grown(built(labels), 1) & grown(labels == GROUND, 1)
        unknown = rim | (moved(labels, (-rows, -cols), IGNORE) == IGNORE)
        views.append(
            View(moved(rgb, (-rows, -cols), FILL), np.where(unknown, IGNORE, labels).astype(np.uint8))
        )
    return tuple(views)


def growth_of(tiles: Sequence[Tile], found: Sequence[Found]) -> float:
    """From -1 to 1: how far labelled changes lean to the later date. It settles those that a model cannot."""
    counts = np.zeros(2)
    for tile, dates in zip(tiles, found, strict=True):
        if tile.dataset.changes:
            counts += [np.count_nonzero(seen & (tile.views[0].labels == CHANGED)) for seen in dates]
    return float((counts[1] - counts[0] + 0.5) / (counts.sum() + 1))


def _inferred(labels: Labels, own: NDArray[np.bool_], other: NDArray[np.bool_], lean: float) -> Labels:
    """Where nothing changed, what the model sees on both dates stands in for labels of buildings."""
    changed = labels == CHANGED
    inferred = np.where(own != other, UNSURE, own).astype(np.uint8)
    inferred[grown(changed, 3) & ~(own & other)] = GROUND
    here, there = _object_means(changed, own), _object_means(changed, other)
    inferred[changed] = np.where(here < 0.6, GROUND, IGNORE)[changed]
    inferred[changed & (here - there + lean / 2 > 0)] = CHANGED
    inferred[labels == IGNORE] = IGNORE
    return inferred


def _object_means(objects: NDArray[np.bool_], values: NDArray[np.bool_]) -> NDArray[np.float32]:
    """At each pixel of an object, the mean of `values` over it. Zero elsewhere."""
    count, labelled = cv2.connectedComponents(objects.view(np.uint8), connectivity=4)
    numbers = np.asarray(labelled, np.int32)
    sums, sizes = (np.bincount(numbers[objects], weights, count) for weights in (values[objects], None))
    return np.asarray((sums / np.maximum(sizes, 1)).astype(np.float32)[numbers])


def _disc(radius_px: int) -> cv2.typing.MatLike:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius_px + 1,) * 2)
