"""How far one building mask sits from another of the same ground."""

import cv2
import numpy as np
from numpy.typing import NDArray

MAX_SHIFT_PX = 8
MIN_OVERLAP_PX = 300
MIN_MATCH = 0.35
"""The share of the smaller mask that must find a partner. Less is chance, as on cleared ground."""


def find_shift(first: NDArray[np.bool_], second: NDArray[np.bool_]) -> tuple[int, int]:
    """Rows and columns by which `second` lies beyond `first`; (0, 0) where the masks cannot tell.

    Buildings are matched, not pixels, so light, season and burnt ground do not mislead it.
    Swapping the masks negates the shift exactly.
    """
    smaller = min(np.count_nonzero(first), np.count_nonzero(second))
    if smaller < MIN_OVERLAP_PX:
        return 0, 0
    shape = [cv2.getOptimalDFTSize(side + MAX_SHIFT_PX) for side in first.shape]

    def spectrum(mask: NDArray[np.bool_]) -> cv2.typing.MatLike:
        padded = np.zeros(shape, np.float32)
        padded[: mask.shape[0], : mask.shape[1]] = mask
        return cv2.dft(padded)

    product = cv2.mulSpectrums(spectrum(second), spectrum(first), 0, conjB=True)
    steps = np.arange(-MAX_SHIFT_PX, MAX_SHIFT_PX + 1)
    # Overlaps are whole numbers of pixels; rounding removes the transform's noise, and so keeps ties.
    overlap = np.rint(cv2.idft(product, flags=cv2.DFT_SCALE | cv2.DFT_REAL_OUTPUT)[np.ix_(steps, steps)])
    if overlap.max() < max(MIN_OVERLAP_PX, MIN_MATCH * smaller):
        return 0, 0
    best = steps[np.argwhere(overlap == overlap.max())]
    distance = (best**2).sum(1)
    rows, cols = np.trunc(best[distance == distance.min()].mean(0))
    # A peak on the rim of the search is only the foot of some other hill.
    return (0, 0) if max(abs(rows), abs(cols)) == MAX_SHIFT_PX else (int(rows), int(cols))
