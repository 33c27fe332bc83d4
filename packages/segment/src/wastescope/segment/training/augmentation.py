"""Random training crops of one date, with the variations that the papers use."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.pixels import FILL
from wastescope.segment.training.crops import odds_of, warped
from wastescope.segment.training.looks import Image
from wastescope.segment.training.recipe import Augmentation
from wastescope.segment.training.tiles import GROUND, IGNORE, Tile, grown

FOCUS_SHARE = 0.6
"""Crops taken round an object, with each of a tile's classes as likely. The rest fall anywhere."""
LEAST_SHOWN = 0.25
"""Of a box, or of the crop if that is smaller, for the box to count in it."""
MOST_SPOTS, MOST_MOVED = 500, 8
CLASSES = 256

Marks = NDArray[np.int32]
"""Each pixel's class, plus `CLASSES` times the number of its box where there are boxes."""
Mask = NDArray[np.bool_]


class Crop(NamedTuple):
    rgb: NDArray[np.uint8]
    marks: Marks


class VariedCrops:
    def __init__(
        self, tiles: Sequence[Tile], side_px: int, ways: Collection[Augmentation], boxes: bool
    ) -> None:
        self.tiles, self.side_px, self.ways, self.boxes = tiles, side_px, ways, boxes
        self.spots = [_spots(tile) for tile in tiles]
        self.odds = odds_of(tiles, [tile.pixels for tile in tiles])

    def batch(self, size: int, rng: np.random.Generator) -> tuple[Image, Marks]:
        """Images (crop, row, column, band) from 0 to 1, and their marks."""
        crops = [self._composed(rng) for _ in range(size)]
        return np.stack([self._lit(crop, rng) for crop in crops]), np.stack([crop.marks for crop in crops])

    def _composed(self, rng: np.random.Generator) -> Crop:
        crop = self._cut(FOCUS_SHARE, rng)
        if "objects" in self.ways and rng.random() < 0.3:
            crop = self._rearranged(crop, rng)
        if "copy-paste" in self.ways and rng.random() < 0.5:
            donor = self._cut(1, rng)
            for mask in self._objects(donor, rng):
                self._paste(crop, donor, mask)
        return crop

    def _cut(self, focus_share: float, rng: np.random.Generator) -> Crop:
        index, side = rng.choice(len(self.tiles), p=self.odds), self.side_px
        tile, spots = self.tiles[index], self.spots[index]
        view = tile.views[rng.integers(len(tile.views))]
        shape, turn = np.array(view.labels.shape[::-1]), self._turn(rng)
        reach = side / 2 / np.sqrt(abs(np.linalg.det(turn)))
        centre = rng.uniform(0, shape)
        if spots and rng.random() < focus_share:
            centre = rng.choice(spots[rng.integers(len(spots))]) + rng.uniform(-0.7, 0.7, 2) * reach
        # Some crops hang over the image's edge, as windows do over a scene's.
        edge = np.minimum(reach, shape / 2) * (1 if rng.random() < 0.7 else 0.4)
        middle = (side - 1) / 2
        # A whole-pixel offset keeps an unturned crop as sharp as a scene.
        matrix = np.column_stack([turn, np.rint(middle - turn @ (centre.clip(edge, shape - edge) - 0.5))])

        rgb = warped(view.rgb, matrix, side, cv2.INTER_LINEAR, FILL)
        labels = warped(view.labels, matrix, side, cv2.INTER_NEAREST, IGNORE)
        marks = tile.classes_of(view._replace(labels=labels)).astype(np.int32)
        if self.boxes:
            rgb[labels == IGNORE] = FILL  # a detector's loss cannot leave pixels out
            marks = _boxed(tile, matrix, labels == IGNORE)
        return Crop(rgb, marks)

    def _turn(self, rng: np.random.Generator) -> NDArray[np.float64]:
        angle = 90.0 * rng.integers(4) if "flip" in self.ways else 0.0
        if "rotate" in self.ways and rng.random() < 0.5:
            angle = rng.uniform(0, 360)
        scale = np.exp(rng.uniform(-0.35, 0.35)) if "scale" in self.ways and rng.random() < 0.7 else 1.0
        turn = np.asarray(cv2.getRotationMatrix2D((0, 0), angle, scale), np.float64)[:, :2]
        if "shear" in self.ways and rng.random() < 0.5:
            turn = turn @ np.array([[1, rng.uniform(-0.2, 0.2)], [0, 1]])
        if {"flip", "mirror"} & set(self.ways) and rng.random() < 0.5:
            turn[0] *= -1
        return turn

    def _objects(self, crop: Crop, rng: np.random.Generator) -> list[Mask]:
        """A few of them, at random."""

        def parts(mark: int) -> Iterator[tuple[NDArray[np.int32], int]]:
            if self.boxes:
                yield crop.marks, mark
                return
            count, numbers = cv2.connectedComponents((crop.marks == mark).view(np.uint8))
            yield from ((np.asarray(numbers, np.int32), number) for number in range(1, count))

        found = [
            part for mark in np.unique(crop.marks) if mark not in (GROUND, IGNORE) for part in parts(mark)
        ]
        return [found[n][0] == found[n][1] for n in rng.permutation(len(found))[:MOST_MOVED]]

    def _rearranged(self, crop: Crop, rng: np.random.Generator) -> Crop:
        """The plant paper's object-level variation: each is moved, turned and scaled on its own ground."""
        whole = [m for m in self._objects(crop, rng) if m[1:-1, 1:-1].sum() == m.sum()]
        if not whole:
            return crop
        lifted, side = np.logical_or.reduce(whole), self.side_px
        hole = grown(lifted, 2) & (lifted | (crop.marks == GROUND))
        small = (side // 4, side // 4)
        patched = cv2.inpaint(
            cv2.resize(crop.rgb, small),
            cv2.resize(grown(hole, 4).view(np.uint8), small),
            2,
            cv2.INPAINT_TELEA,
        )
        filled = np.where(hole[..., None], cv2.resize(patched, (side, side)), crop.rgb).astype(np.uint8)
        ground = Crop(filled, np.where(lifted, GROUND, crop.marks).astype(np.int32))
        for mask in whole:
            row, col = np.argwhere(mask).mean(0)
            angle, scale = rng.uniform(0, 360), np.exp(rng.uniform(-0.25, 0.25))
            matrix = np.asarray(cv2.getRotationMatrix2D((col, row), angle, scale), np.float64)
            matrix[:, 2] += rng.uniform(-0.15, 0.15, 2) * side
            marks = warped(crop.marks * mask, matrix, side, cv2.INTER_NEAREST, GROUND)
            self._paste(
                ground, Crop(warped(crop.rgb, matrix, side, cv2.INTER_LINEAR, FILL), marks), marks > 0
            )
        return ground

    def _paste(self, crop: Crop, donor: Crop, mask: Mask) -> None:
        """One box never covers another, since the part left would pass for a whole object."""
        if self.boxes and (crop.marks[mask] >= CLASSES).any():
            return
        cover = cv2.GaussianBlur(mask.astype(np.float32), (3, 3), 0.7)
        crop.rgb[:] = cv2.blendLinear(donor.rgb, crop.rgb, cover, 1 - cover)
        number = crop.marks.max() // CLASSES + 1 if self.boxes else 0
        crop.marks[mask] = donor.marks[mask] % CLASSES + CLASSES * number

    def _lit(self, crop: Crop, rng: np.random.Generator) -> Image:
        image: Image = crop.rgb.astype(np.float32) / np.float32(255)
        if "light" in self.ways and rng.random() < 0.8:
            gain = np.exp(rng.uniform(-0.35, 0.35) + rng.normal(0, 0.04, 3))
            image = (image * gain + rng.uniform(-0.08, 0.08)).astype(np.float32)
        if "exposure" in self.ways and rng.random() < 0.7:  # a camera's: 1.5 stops down to half a stop up
            image *= 2 ** rng.uniform(-1.5, 0.5)
        if "noise" in self.ways and rng.random() < 0.3:
            image += rng.uniform(0.005, 0.04) * rng.standard_normal(image.shape, np.float32)
        image[(crop.marks == IGNORE) & (crop.rgb == FILL).all(2)] = FILL / 255
        return image.clip(0, 1)


def boxes_in(marks: Marks) -> NDArray[np.int64]:
    """(box, 5): left, top, right, bottom and class."""
    found = []
    for mark in np.unique(marks[marks >= CLASSES]):
        left, top, width, height = cv2.boundingRect((marks == mark).view(np.uint8))
        found.append((left, top, left + width, top + height, mark % CLASSES))
    return np.array(found, np.int64).reshape(-1, 5)


def _boxed(tile: Tile, matrix: NDArray[np.float64], unseen: Mask) -> Marks:
    """Each box is drawn with its corners cut off. Turned whole, it would grow well past its object."""
    marks = np.zeros(unseen.shape, np.int32)
    across = np.array([0.2, 0.8, 1, 1, 0.8, 0.2, 0, 0])
    ranked = sorted(tile.boxes, key=lambda box: -box.outline.area)
    for number, (left, top, right, bottom, kind, _) in enumerate(ranked, 1):
        inner = np.array([left + across * (right - left - 1), top + np.roll(across, 2) * (bottom - top - 1)])
        corners = np.rint(matrix[:, :2] @ inner + matrix[:, 2:]).T.astype(np.int32)
        if corners.max(0).min() < 0 or corners.min(0).max() >= len(marks):
            continue
        shown = np.asarray(cv2.fillConvexPoly(np.zeros(marks.shape, np.uint8), corners, (1,))).view(bool)
        if shown.sum() >= LEAST_SHOWN * min(cv2.contourArea(corners), marks.size):
            marks[shown] = number * CLASSES + kind
    marks[unseen] = IGNORE
    return marks


def _spots(tile: Tile) -> list[NDArray[np.intp]]:
    """For each class that it shows, some columns and rows where."""
    layers = [tile.classes_of(view) for view in tile.views]
    found = [np.concatenate([np.argwhere(layer == kind) for layer in layers]) for kind in sorted(tile.kinds)]
    return [spots[:: -(-len(spots) // MOST_SPOTS), ::-1].copy() for spots in found]
