"""A detector's boxes: thinned in each window, and joined across the windows' borders."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from wastescope.core.grid import Extent

LEAST_SCORE = 0.05
MOST_CANDIDATES = 1000
SAME_SHARE = 0.5
"""Two boxes show one object where they share this much of the smaller."""
SIZE_POWER = 0.05


class Box(NamedTuple):
    """In columns and rows."""

    left: float
    top: float
    right: float
    bottom: float
    kind: int
    """Its place among the card's classes."""
    score: float = 1.0

    @property
    def outline(self) -> shapely.Polygon:
        return shapely.box(*self[:4])


class Sighting(NamedTuple):
    box: Box
    seen: Extent
    """The window that found it, with its halo."""


def sightings(
    anchors: NDArray[np.float32], window: Extent, seen: Extent, valid: NDArray[np.bool_]
) -> list[Sighting]:
    """From a network's (anchor, 4 + class) over `seen`. What lies wholly in the halo is another window's."""
    rows, kinds = np.nonzero(anchors[:, 4:] >= LEAST_SCORE)
    order = np.argsort(-anchors[rows, 4 + kinds], kind="stable")[:MOST_CANDIDATES]
    boxes = []
    for row, kind in zip(rows[order].tolist(), kinds[order].tolist(), strict=True):
        left, top, right, bottom = anchors[row, :4].clip(0, seen.width).tolist()
        if min(right - left, bottom - top) >= 1 and valid[int((top + bottom) / 2), int((left + right) / 2)]:
            sides = left + seen.col, top + seen.row, right + seen.col, bottom + seen.row
            boxes.append(Box(*sides, kind + 1, float(anchors[row, 4 + kind])))
    return [Sighting(box, seen) for box in thinned(boxes) if box.outline.intersects(window.outline())]


def thinned(boxes: Sequence[Box]) -> list[Box]:
    """The best box of each object, the best first."""
    # Of two boxes that are nearly as sure, the larger is the object and the smaller a part of it.
    ranked = sorted(boxes, key=lambda box: (-box.score * box.outline.area**SIZE_POWER, box))
    outlines = np.asarray(shapely.box(*np.reshape([box[:4] for box in ranked], (-1, 4)).T))
    tree, beaten, kept = shapely.STRtree(outlines), np.zeros(len(ranked), bool), []
    for index, box in enumerate(ranked):
        if not beaten[index]:
            kept.append(box)
            near = np.array([n for n in tree.query(outlines[index]) if ranked[n].kind == box.kind])
            beaten[near[_shared(outlines[near], outlines[index]) >= SAME_SHARE]] = True
    return sorted(kept, key=lambda box: -box.score)


def merged(found: Sequence[Sighting]) -> list[Box]:
    """One box for each object, however many windows saw a part of it.

    Two windows mean the same object where their boxes agree on the ground that both saw.
    """
    from scipy.cluster.hierarchy import DisjointSet

    found = sorted(found, key=lambda sighting: (-sighting.box.score, sighting))
    outlines = np.array([box.outline for box, _ in found], object)
    objects, windows = DisjointSet(range(len(found))), [{seen} for _, seen in found]
    pairs = shapely.STRtree(outlines).query(outlines).T.tolist()
    for weaker, stronger in sorted(pair for pair in pairs if pair[0] > pair[1]):
        both = windows[objects[weaker]], windows[objects[stronger]]
        # A window's own boxes are different objects, so a loose box elsewhere must not chain them.
        if found[weaker].box.kind != found[stronger].box.kind or both[0] & both[1]:
            continue
        common = found[weaker].seen.overlap(found[stronger].seen).outline()
        if _shared(*shapely.intersection(outlines[[weaker, stronger]], common)) >= SAME_SHARE:
            objects.merge(weaker, stronger)
            windows[objects[weaker]] = both[0] | both[1]

    boxes = []
    for members in objects.subsets():
        best = found[min(members)].box
        # A doubtful glimpse of an object does not get to enlarge it.
        sure = [outlines[member] for member in members if found[member].box.score >= best.score / 2]
        left, top, right, bottom = shapely.total_bounds(sure).tolist()
        boxes.append(Box(left, top, right, bottom, best.kind, best.score))
    return thinned(boxes)


def _shared(first: Any, second: Any) -> Any:
    smaller = np.minimum(shapely.area(first), shapely.area(second))
    return shapely.area(shapely.intersection(first, second)) / np.maximum(smaller, 1e-9)
