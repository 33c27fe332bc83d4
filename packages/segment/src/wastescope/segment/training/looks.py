"""One date's crop, varied as scenes vary: roofs, fields, lean, shadow, light, haze, sensor and sharpness."""

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.pixels import FILL
from wastescope.segment.training.tiles import GROUND, IGNORE, Labels, View, built, moved

Image = NDArray[np.float32]

SHEET_METAL = np.array(
    [(0.25, 0.42, 0.75), (0.4, 0.58, 0.8), (0.7, 0.3, 0.25), (0.75, 0.45, 0.35)], np.float32
)
"""Blue and red roofs, common in China and rare in public labelled imagery."""


def varied(view: View, rng: np.random.Generator) -> tuple[Image, Labels]:
    """The image is (row, column, band), from 0 to 1."""
    rgb, labels = view
    unseen = cv2.inRange(rgb, (FILL,) * 3, (FILL,) * 3).astype(bool) & (labels == IGNORE)
    if rng.random() < 0.1:
        rgb, labels = _lean(view, rng)
    image: Image = rgb.astype(np.float32) / np.float32(255)
    if rng.random() < 0.2:
        image = _cast_shadows(image, labels, rng)
    if rng.random() < 0.08:
        image = _repaint_roofs(image, labels, rng)
    if rng.random() < 0.07:
        image = _plough(image, labels, rng)
    if rng.random() < 0.12:
        image = _pansharpen(image, rng)
    if (draw := rng.random()) < 0.15:
        image = _restretch(image, rng)
    elif draw < 0.85:
        image = _relight(image, rng)
    image = _refocus(image, rng).clip(0, 1)
    image[unseen] = FILL / 255
    return image, labels


def _swept(
    roofs: NDArray[np.bool_], length_px: float, rng: np.random.Generator
) -> tuple[NDArray[np.bool_], tuple[int, int]]:
    """The ground that roofs pass over on their way in a random direction, and where that ends."""
    turn = rng.uniform(0, 2 * np.pi)
    rows, cols = round(length_px * np.sin(turn)), round(length_px * np.cos(turn))
    reach = max(abs(rows), abs(cols))
    line = cv2.line(
        np.zeros((2 * reach + 1,) * 2, np.uint8), (reach, reach), (reach - cols, reach - rows), (1,)
    )
    return np.asarray(cv2.dilate(roofs.view(np.uint8), line)).view(bool), (rows, cols)


def _lean(view: View, rng: np.random.Generator) -> View:
    """Seen from the side, a roof lies off its footprint, with a wall between."""
    rgb, labels = view
    walls, shift = _swept(built(labels), rng.uniform(2, 8), rng)
    lifted = moved(labels, shift, GROUND)
    storeys = np.indices(labels.shape).T @ np.array(shift[::-1]) / np.hypot(*shift)
    paint = rng.uniform(30, 190) * (1 + rng.uniform(0, 0.3) * np.sin(storeys * rng.uniform(1.5, 3)))
    rgb = np.where(walls[..., None], (0.3 * rgb + 0.7 * paint[..., None]).clip(0, 255).astype(np.uint8), rgb)
    return View(
        np.where(built(lifted)[..., None], moved(view.rgb, shift, FILL), rgb),
        np.where(built(lifted), lifted, np.where(walls, IGNORE, labels)).astype(np.uint8),
    )


def _cast_shadows(image: Image, labels: Labels, rng: np.random.Generator) -> Image:
    shade = _swept(built(labels), np.exp(rng.uniform(0.6, 2.5)), rng)[0] & (labels == GROUND)
    cover = cv2.GaussianBlur(shade.astype(np.float32), (3, 3), 0.6)[..., None]
    return np.asarray(image * (1 - cover * np.float32(rng.uniform(0.3, 0.8))), np.float32)


def _pansharpen(image: Image, rng: np.random.Generator) -> Image:
    """As GF-2 shows the ground: colour four times as coarse, on a pan band that saturates and sees leaves."""
    leaves = (2 * image[..., 1] - image[..., 0] - image[..., 2]).clip(0, 0.15)
    pan = (cv2.cvtColor(image, cv2.COLOR_RGB2GRAY) + leaves * rng.uniform(0, 2)).clip(
        0.02, rng.uniform(0.55, 1)
    )
    colour, smooth = (cv2.GaussianBlur(layer, (9, 9), 1.8) for layer in (image, pan))
    return np.asarray(colour * (pan / smooth)[..., None], np.float32)


def _repaint_roofs(image: Image, labels: Labels, rng: np.random.Generator) -> Image:
    count, roofs = cv2.connectedComponents(built(labels).view(np.uint8))
    chosen = rng.random((count,)) < 0.4
    chosen[0] = False
    paint = SHEET_METAL[rng.integers(len(SHEET_METAL), size=count)][np.asarray(roofs)]
    cover = cv2.GaussianBlur(chosen[np.asarray(roofs)].astype(np.float32), (3, 3), 0.7)[..., None]
    return np.asarray(image + cover * (paint * (0.55 + image[..., 1:2]) - image), np.float32)


def _plough(image: Image, labels: Labels, rng: np.random.Generator) -> Image:
    """Rows of crops on one side of a line. A network that has not seen them takes them for roofs."""
    offsets = np.indices(labels.shape).transpose(1, 2, 0) - len(labels) / 2
    turns = rng.uniform(0, 2 * np.pi, 2)
    turns[0] = turns[0] if rng.random() < 0.6 else rng.integers(2) * np.pi / 2 + rng.normal(0, 0.05)
    across, inward = (offsets @ np.array([np.cos(turns), np.sin(turns)])).transpose(2, 0, 1)
    clear = cv2.erode((labels == GROUND).view(np.uint8), np.ones((11, 11), np.uint8)).astype(bool)
    field = (clear & (inward > rng.uniform(-0.5, 0.1) * len(labels)))[..., None]
    soil = image + rng.uniform(0.3, 1) * (image.mean((0, 1)) * rng.uniform(0.8, 1.3) - image)
    rows = np.sin(2 * np.pi * across / np.exp(rng.uniform(0.8, 2.1)))[..., None] * rng.uniform(0.04, 0.3)
    return np.where(field, soil * (1 + rows), image).astype(np.float32)


def _relight(image: Image, rng: np.random.Generator) -> Image:
    saturation = np.exp(rng.uniform(-0.6, 0.5))
    mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.025, (3, 3))
    mix *= np.exp(rng.uniform(-0.45, 0.55))
    # Contrast turns about a mid grey; the offset is haze or underexposure.
    offset = 0.38 - mix @ np.full(3, 0.38) + rng.uniform(-0.09, 0.14) + rng.normal(0, 0.018, 3)
    lit = np.asarray(cv2.transform(image, np.column_stack([mix, offset]))).clip(0, 1)
    return np.asarray(lit ** np.float32(np.exp(rng.uniform(-0.25, 0.25))), np.float32)


def _restretch(image: Image, rng: np.random.Generator) -> Image:
    """As exports are often made: each band stretched on its own, then over- or underexposed."""
    low, high = np.percentile(image[::4, ::4], [2, 98], axis=(0, 1)).astype(np.float32)
    floor, ceiling = rng.uniform(-0.1, 0.35), rng.uniform(0.7, 1.15)
    stretched = (floor + (ceiling - floor) * (image - low) / np.maximum(high - low, 0.15)).clip(0, 1)
    return np.asarray(stretched ** np.exp(rng.uniform(-0.7, 0.7) + rng.normal(0, 0.1, 3)), np.float32)


def _refocus(image: Image, rng: np.random.Generator) -> Image:
    if (draw := rng.random()) < 0.2:
        image = np.asarray(cv2.GaussianBlur(image, (5, 5), rng.uniform(0.4, 1.1)))
    elif draw < 0.45:
        image = np.asarray(image + rng.uniform(0.3, 1.5) * (image - cv2.GaussianBlur(image, (5, 5), 1)))
    if rng.random() < 0.25:
        image = image + rng.uniform(0.004, 0.025) * rng.standard_normal((*image.shape[:2], 1), np.float32)
    return image
