"""How far apart two dates' pictures lie, patch by patch.

Patches are matched by the direction of their edges (Fitch et al. 2002), which outlasts a change of light or
season. A match must stand clear of the next best, and agree with its neighbours: on burnt or cleared ground
the best is often chance.
"""

from functools import cache
from typing import Literal, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.grid import Extent
from wastescope.core.masks import GREY_STEP, MAX_SHIFT_PX, PATCH_PX, in_steps
from wastescope.core.pixels import Pixels

# Chosen on training tiles (docs/method.md).
CLEAR, BEYOND_DOUBT = 1.5, 2.5
"""A peak's height over that of the next."""
AGREEMENT_PX = 12
MIN_SHARED = 0.12
MIN_TEXTURED = 0.4
"""On flat ground with a few roofs, one that was built would be matched with one that was pulled down."""

Basis = Literal["measured", "neighbours", "none"]


class Match(NamedTuple):
    south_px: float
    east_px: float
    clearness: float

    def agrees(self, other: Match) -> bool:
        return max(abs(self.south_px - other.south_px), abs(self.east_px - other.east_px)) <= AGREEMENT_PX


class Shifts:
    """Of the later date from the earlier. Swapping the dates negates each exactly."""

    def __init__(self, before: NDArray[np.uint8], after: NDArray[np.uint8], extent: Extent) -> None:
        """The grey pictures cover `extent`, which is whole patches."""

        @cache
        def measured(patch: Extent) -> Match | None:
            index = in_steps(patch).within(in_steps(extent))
            return match(before[index], after[index]) if patch.overlap(extent) == patch else None

        self._measured = measured
        self.of_patch = cache(self._judged)

    def of(self, cell: Extent, rings: int) -> tuple[Basis, tuple[float, float]]:
        """Where its own patch cannot tell, up to so many rings of patches round it are asked."""
        return self.of_patch(cell.snapped(PATCH_PX), rings)

    def _judged(self, patch: Extent, rings: int) -> tuple[Basis, tuple[float, float]]:
        own = self._measured(patch)
        if own and own.clearness >= BEYOND_DOUBT:
            return "measured", (own.south_px, own.east_px)
        for ring in range(1, rings + 1):
            round_it = (other for other in patch.padded(ring * PATCH_PX).squares(PATCH_PX) if other != patch)
            found = [m for other in round_it if (m := self._measured(other))]
            # A shift of next to nothing needs no second: chance would put it anywhere.
            if own and (any(map(own.agrees, found)) or own.agrees(Match(0, 0, 0))):
                return "measured", (own.south_px, own.east_px)
            if firm := [m for m in found if m.clearness >= BEYOND_DOUBT or sum(map(m.agrees, found)) > 1]:
                leader = max(firm, key=lambda m: (sum(map(m.agrees, firm)), m.clearness))
                south_px, east_px, _ = np.median([m for m in firm if leader.agrees(m)], 0).tolist()
                return "neighbours", (south_px, east_px)
        return "none", (0, 0)


def grey_of(pixels: Pixels) -> NDArray[np.uint8]:
    """As `GREY_FILE` holds them. Their sides are multiples of `GREY_STEP`."""
    grey, share = (
        cv2.resize(layer, None, fx=1 / GREY_STEP, fy=1 / GREY_STEP, interpolation=cv2.INTER_AREA)
        for layer in (
            cv2.cvtColor(pixels.rgb, cv2.COLOR_RGB2GRAY),
            pixels.valid.view(np.uint8) * np.uint8(GREY_STEP**2),
        )
    )
    return np.asarray(np.maximum(grey, 1) * (share == GREY_STEP**2))


def match(first: NDArray[np.uint8], second: NDArray[np.uint8]) -> Match | None:
    """How far `second` lies beyond `first`, in pixels of the full grid. Both are grey, with 0 for nodata."""
    if first.tobytes() > second.tobytes():  # one order for the arithmetic, so that its rounding is the same
        back = match(second, first)
        return back and Match(-back.south_px, -back.east_px, back.clearness)
    if min(np.count_nonzero(first), np.count_nonzero(second)) < MIN_SHARED * first.size:
        return None
    reach = MAX_SHIFT_PX // GREY_STEP
    spectra = [_spectrum(grey, reach) for grey in (second, first)]
    if spectra[0] is None or spectra[1] is None:
        return None
    surface = cv2.idft(cv2.mulSpectrums(spectra[0], spectra[1], 0, conjB=True))[..., 0]
    steps = np.arange(-reach, reach + 1)
    near = np.ascontiguousarray(surface[np.ix_(steps, steps)])
    # Roads and field edges match all along their length, which makes ridges and not peaks.
    sharp = near - cv2.GaussianBlur(near, (0, 0), 3)
    row, col = map(int, np.unravel_index(sharp.argmax(), sharp.shape))
    if not 0 < min(row, col) <= max(row, col) < 2 * reach:
        return None
    rest = sharp.copy()
    rest[max(row - 3, 0) : row + 4, max(col - 3, 0) : col + 4] = 0
    if (clearness := float(sharp[row, col] / max(rest.max(), 1e-6))) < CLEAR:
        return None

    def summit(low: float, top: float, high: float) -> float:
        return float((high - low) / max(2 * (2 * top - low - high), 1e-6))

    south = row - reach + summit(*sharp[row - 1 : row + 2, col])
    east = col - reach + summit(*sharp[row, col - 1 : col + 2])
    return Match(south * GREY_STEP, east * GREY_STEP, clearness)


def _spectrum(grey: NDArray[np.uint8], reach: int) -> cv2.typing.MatLike | None:
    """Of the edges' directions, as complex numbers. The rim of nodata is no edge."""
    inner = cv2.erode(grey, np.ones((3, 3), np.uint8)) > 0
    across, down = (cv2.Sobel(grey, cv2.CV_32F, *order, scale=1 / 8) for order in ((1, 0), (0, 1)))
    strength = cv2.magnitude(across, down)
    if np.count_nonzero(inner & (strength > 0.5)) <= MIN_TEXTURED * np.count_nonzero(inner):
        return None
    field = np.zeros((grey.shape[0] + reach, grey.shape[1] + reach, 2), np.float32)
    field[:-reach, :-reach] = np.dstack([across, down]) * (inner / (strength + 2))[..., None]
    return cv2.dft(field)
