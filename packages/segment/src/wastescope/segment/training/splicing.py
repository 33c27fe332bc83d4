"""Made-up change: another place's ground and buildings, spliced into one date of a pair or into both.

Most splices change nothing, or only the ground, so that a seam tells the network nothing.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.segment.training.tiles import CHANGED, GROUND, IGNORE, STANDING, View, built, grown

Pair = tuple[View, View]

_WHERE_DATES_DIFFER = np.full(256, IGNORE, np.uint8)
_WHERE_DATES_DIFFER[[GROUND, STANDING, CHANGED]] = GROUND, CHANGED, CHANGED


def spliced(base: Pair, donor: Pair, rng: np.random.Generator) -> Pair:
    here, there = (built(pair[0].labels) | built(pair[1].labels) for pair in (base, donor))
    patch, margin_px = _patch(len(here), rng), int(rng.integers(2, 7))
    if (draw := rng.random()) < 0.25:  # another season, or other land use, round the same buildings
        region = patch & ~grown(here | there, margin_px)
    elif draw < 0.6:  # new neighbours
        region = grown(_touched(there, patch), margin_px) & ~grown(here, 1)
        region &= ~_touched(there, ~region)
    elif draw < 0.67:  # parts of buildings
        region = patch & ~grown(there, 2)
    else:  # a site cleared, and sometimes built on again
        region = patch if draw > 0.92 else patch & ~grown(there, 3)
        whole = _touched(here, region) | _touched(there, region)
        region = (region | grown(whole, margin_px)) & ~((here | there) & ~whole)
    dates = (0, 1) if 0.25 <= draw < 0.42 else (int(rng.integers(2)),)

    views = []
    for date, (rgb, labels) in enumerate(base):
        picture, drawn = donor[date] if date in dates else base[date]
        if date in dates:
            cover = cv2.GaussianBlur(region.astype(np.float32), (5, 5), 1)
            tint = (np.array(cv2.mean(rgb)) - cv2.mean(picture)) * rng.uniform(0, 0.8)
            picture = np.asarray(cv2.blendLinear(cv2.add(picture, tint), rgb, cover, 1 - cover))
        if len(dates) == 1:
            drawn = _WHERE_DATES_DIFFER[drawn]
        views.append(View(picture, np.where(region, drawn, labels)))
    return views[0], views[1]


def _patch(side_px: int, rng: np.random.Generator) -> NDArray[np.bool_]:
    size = side_px * np.exp(rng.uniform(-1.2, 0.5, 2))
    corners = cv2.boxPoints(
        ((rng.uniform(0.15, 0.85, 2) * side_px).tolist(), size.tolist(), rng.uniform(0, 180))
    )
    drawn = cv2.fillConvexPoly(np.zeros((side_px, side_px), np.uint8), corners.astype(np.int32), (1,))
    return np.asarray(drawn).view(bool)


def _touched(objects: NDArray[np.bool_], region: NDArray[np.bool_]) -> NDArray[np.bool_]:
    count, labelled = cv2.connectedComponents(objects.view(np.uint8), connectivity=4)
    numbers, hit = np.asarray(labelled, np.int32), np.zeros(count, bool)
    hit[numbers[region & objects]] = True
    return np.asarray(hit[numbers])
