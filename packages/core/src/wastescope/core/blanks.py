"""Flat black or white that stands for no imagery, though the file does not say so."""

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.grid import Extent

BLANK_SIDE_PX = 9
"""No real ground is flat black, or flat white inside a collar, over a square this large."""
WHITE_SIDE_M = 80
"""Flat white over a square this large is a gap or a cloud, wherever it lies. A roof shows some detail."""
FRINGE_PX = 16
"""How far JPEG compression smears a collar: one block of its colour channels."""
FRINGE_LEVELS = 32
WHITE = 254
_PATCH_PX = 64


def white_side_px(pixel_m: float) -> int:
    return min(max(round(WHITE_SIDE_M / pixel_m), BLANK_SIDE_PX), 200) | 1


def reach_px(side_px: int) -> int:
    """Whether a pixel is blank depends on nothing further from it."""
    return side_px + FRINGE_PX + 2


def between(rgb: NDArray[np.uint8], low: float, high: float) -> NDArray[np.bool_]:
    return np.asarray(cv2.inRange(rgb, (low,) * 3, (high,) * 3) > 0)


def blank(rgb: NDArray[np.uint8], level: int, side_px: int, lossy: bool) -> NDArray[np.bool_] | None:
    """Squares of `level` or one over, with their compression fringe, or None if there are none."""
    whole, step, found = Extent(0, 0, *rgb.shape[:2]), side_px // 2, None
    # Every such square holds two by two pixels of this sparse lattice, which clears most ground at once.
    sparse = rgb[::step, ::step, 1] - np.uint8(level) <= 1
    rows, cols = np.nonzero(cv2.erode(sparse.view(np.uint8), _square(2), anchor=(0, 0)))
    if not len(rows):
        return None
    patches = np.zeros(np.array(whole.shape) // _PATCH_PX + 1, np.uint8)
    patches[rows * step // _PATCH_PX, cols * step // _PATCH_PX] = 1
    for col, row, width, height in cv2.connectedComponentsWithStats(patches)[2][1:, :4].tolist():
        near = Extent(*(n * _PATCH_PX for n in (row, col, height, width))).padded(reach_px(side_px))
        near = near.overlap(whole)
        seen = near.padded(reach_px(side_px)).overlap(whole)
        if (part := _blank(rgb[seen.within(whole)], level, side_px, lossy)) is not None:
            found = np.zeros(whole.shape, bool) if found is None else found
            found[near.within(whole)] = part[near.within(seen)]
    return found


def may_go_on(rgb: NDArray[np.uint8], side_px: int) -> bool:
    """Whether a white square could lie across the picture's edge: it would take in a corner, or a side."""
    for edge in (rgb[:1], rgb[-1:], rgb[:, :1], rgb[:, -1:]):
        white = (edge >= WHITE).all(2).ravel()
        if white[0] or white[-1] or longest_run(white) >= side_px:
            return True
    return False


def longest_run(flags: NDArray[np.bool_]) -> int:
    bounds = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return int((bounds[1::2] - bounds[::2]).max(initial=0))


def _blank(rgb: NDArray[np.uint8], level: int, side_px: int, lossy: bool) -> NDArray[np.bool_] | None:
    core = cv2.erode(between(rgb, level, level + 1).view(np.uint8), _square(side_px))
    if not cv2.countNonZero(core):
        return None
    fringe = between(rgb, level - FRINGE_LEVELS, level + FRINGE_LEVELS)
    found = cv2.bitwise_and(cv2.dilate(core, _square(side_px + 2 * FRINGE_PX)), fringe.view(np.uint8))
    return np.asarray(cv2.dilate(found, _square(5)) if lossy else found).view(bool)


def _square(side: int) -> NDArray[np.uint8]:
    return np.ones((side, side), np.uint8)
