"""How far one building mask sits from another of the same ground."""

import cv2
import numpy as np
from numpy.typing import NDArray

NEAR_PX = 7
FAR_PX = 22
MIN_OVERLAP_PX = 300
MIN_MATCH = 0.35
"""The share of the smaller mask that must find a partner. Less is chance, as on cleared ground."""
FIRM_OVERLAP_PX = 2000
FIRM_MATCH = 0.5
"""Of the larger mask. A shift past `NEAR_PX` can lay a house on its neighbour, so it needs firm evidence."""


def find_shift(first: NDArray[np.bool_], second: NDArray[np.bool_]) -> tuple[int, int] | None:
    """Rows and columns by which `second` lies beyond `first`, or None where the masks cannot tell.

    Buildings are matched, not pixels, so light, season and burnt ground do not mislead it.
    Swapping the masks negates the shift exactly.
    """
    smaller, larger = sorted((np.count_nonzero(first), np.count_nonzero(second)))
    if smaller < MIN_OVERLAP_PX:
        return None
    lower = FAR_PX + 1
    shape = [cv2.getOptimalDFTSize(side + lower) for side in first.shape]

    def spectrum(mask: NDArray[np.bool_], top: int) -> cv2.typing.MatLike:
        padded = np.zeros(shape, np.float32)
        padded[top : top + len(mask), : mask.shape[1]] = mask
        return cv2.dft(padded, nonzeroRows=top + len(mask))

    # With one mask set lower, every shift of interest is in the first rows, and only those are worked out.
    product = cv2.mulSpectrums(spectrum(second, lower), spectrum(first, 0), 0, conjB=True)
    overlaps = cv2.idft(product, flags=cv2.DFT_SCALE | cv2.DFT_REAL_OUTPUT, nonzeroRows=2 * lower + 1)

    def peak(reach_px: int) -> tuple[float, tuple[int, int] | None]:
        steps = np.arange(-reach_px - 1, reach_px + 2)
        # Overlaps are whole numbers of pixels; rounding removes the transform's noise, and so keeps ties.
        overlap = np.rint(overlaps[np.ix_(steps + lower, steps)])
        best = steps[np.argwhere(overlap == overlap.max())]
        distance = (best**2).sum(1)
        rows, cols = np.trunc(best[distance == distance.min()].mean(0)).astype(int).tolist()
        # A peak on the rim of the search is only the foot of some other hill.
        return float(overlap.max()), (rows, cols) if max(abs(rows), abs(cols)) <= reach_px else None

    (near_overlap, near), (far_overlap, far) = peak(NEAR_PX), peak(FAR_PX)
    if far_overlap >= max(FIRM_OVERLAP_PX, FIRM_MATCH * larger) and (
        not near or far_overlap > 1.25 * near_overlap
    ):
        return far
    return near if near_overlap >= max(MIN_OVERLAP_PX, MIN_MATCH * smaller) else None
