"""What one date shows and the other does not, as objects with the evidence for them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.grid import Extent
from wastescope.core.masks import CELL_PX, CONTEXT_PX, GREY_STEP, MAX_SHIFT_PX, NODATA, in_steps, is_building
from wastescope.core.outlines import Kind, Shape, pixel_outlines
from wastescope.core.values import Value
from wastescope.segment.graph import PairRunner
from wastescope.segment.windows import Survey, to_percent

SPARE_PX = CONTEXT_PX + MAX_SHIFT_PX
GONE_PCT = 30
RIM_PX = 8
_CORE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (RIM_PX + 1, RIM_PX + 1))
_NEIGHBOURS = np.ones((3, 3), np.uint8)


class Evidence(NamedTuple):
    """Sums over an object's pixels, so that the evidence of its fragments adds up."""

    pixels: int
    gone_pct: int
    attached: int
    """Pixels next to what still stands of the same building."""


class Fragment(Value):
    """As much of an object as lies in one block."""

    kind: Kind
    outline: Shape
    """In grid columns and rows."""
    cut: bool
    """It reaches the block's border, so it may go on in the next."""
    evidence: Evidence


def only_in(
    own: Survey,
    other: Survey,
    extent: Extent,
    shifts: Sequence[tuple[int, int, int, int]],
    kind: Kind,
    head: PairRunner | None,
) -> Iterator[Fragment]:
    """The surveys cover `extent` with `SPARE_PX` to spare.

    `shifts` give each cell's row and column, and the rows and columns by which `other` lies further on.
    """
    outer = extent.padded(SPARE_PX)
    changed, scores, attached = (np.zeros(extent.shape, np.uint8) for _ in range(3))
    for row, col, south_px, east_px in shifts:
        cell = Extent(row, col, CELL_PX, CELL_PX)
        near = cell.padded(CONTEXT_PX)
        percent, facing = (
            own.percent[near.within(outer)],
            other.percent[near.moved(south_px, east_px).within(outer)],
        )
        buildings = is_building(percent) & (facing != NODATA)
        if not buildings[inner := cell.within(near)].any():
            continue
        if head and own.descriptors is not None and other.descriptors is not None:
            small, steps = in_steps(near), (round(south_px / GREY_STEP), round(east_px / GREY_STEP))
            (logits,) = head.infer(
                own.descriptors[:, *small.within(in_steps(outer))],
                other.descriptors[:, *small.moved(*steps).within(in_steps(outer))],
            )
            gone = to_percent(logits[0], near, near)
        else:
            gone = np.asarray(cv2.subtract(percent, facing))
        if (lacking := buildings & (gone >= GONE_PCT))[inner].any():
            for layer, values in zip(
                (changed, attached, scores), (*_without_rims(lacking, buildings), gone), strict=True
            ):
                layer[cell.within(extent)] = values[inner]
    return _fragments(changed, scores, attached, extent, kind)


def _without_rims(lacking: NDArray[np.bool_], buildings: NDArray[np.bool_]) -> tuple[NDArray[np.uint8], ...]:
    """The changed pixels, and those by a standing part. There, lean and misplacement leave thin rims."""
    changed = lacking.view(np.uint8)
    attached: NDArray[Any] = cv2.morphologyEx(
        (buildings & ~lacking).view(np.uint8), cv2.MORPH_OPEN, _NEIGHBOURS, iterations=2
    )
    for _ in range(RIM_PX):
        attached = cv2.dilate(attached, _NEIGHBOURS) & buildings.view(np.uint8)
    if cv2.hasNonZero(attached & changed):
        changed = changed & (cv2.morphologyEx(changed, cv2.MORPH_OPEN, _CORE) | (attached ^ 1))
    return changed, attached


def _fragments(
    changed: NDArray[np.uint8],
    scores: NDArray[np.uint8],
    attached: NDArray[np.uint8],
    extent: Extent,
    kind: Kind,
) -> Iterator[Fragment]:
    if not len(spots := np.flatnonzero(changed.view(bool))):
        return
    # OpenCV's own statistics visit every pixel, and most are background.
    count, labelled = cv2.connectedComponents(changed, connectivity=4)
    labels = np.asarray(labelled, np.int32)
    numbers = labels.ravel()[spots]
    sums = [np.bincount(numbers, w, count) for w in (None, scores.ravel()[spots], attached.ravel()[spots])]
    on_border = set(np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]]).tolist())
    outlines = pixel_outlines(*np.divmod(spots, extent.width), numbers - 1, extent)
    for number, (outline, row) in enumerate(
        zip(outlines, np.transpose(sums)[1:].astype(int).tolist(), strict=True), 1
    ):
        yield Fragment(kind=kind, outline=outline, cut=number in on_border, evidence=Evidence(*row))
