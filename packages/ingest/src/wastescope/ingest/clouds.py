"""Telling cloud and its shadow from the ground, in 8-bit colour of about 3 m.

A white roof is as bright and as grey as a cloud. But it ends within a pixel or two, along straight lines,
and a cloud fades out. docs/scenes.md says how the thresholds were chosen.
"""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.grid import Extent

Flags = NDArray[np.bool_]

BRIGHT, WHITE, BRILLIANT = 135, 150, 215
"""In the darkest band: all through a cloud, in its thickest tenth, and in one that can hardly be else."""
MAX_TINT = 0.2
MIN_AREA_M2, BRILLIANT_AREA_M2 = 2000, 8000
SOFTEST, SOFT, SOFTISH = 0.035, 0.05, 0.075
"""An edge's fine detail as a share of its height."""
MAX_SQUARENESS = 0.5
WIDEST_ROOF_M = 500
VEIL_M, RIM_M = 100, 16
"""How far thin cloud is followed from the thick, and the margin left beyond it."""
SHADOW_REACH_M = 3000
DIRECTION_CLOUDS = 8
MAX_SHADE = 0.72
"""A shadow's brightness, as a share of that round it."""


def find_clouds(rgb: NDArray[np.uint8], valid: Flags, pixel_m: float) -> tuple[Flags, Flags]:
    """The thick part of each cloud, and the whole of it."""
    red, green, blue = cv2.split(rgb)
    darkest, lightest = cv2.min(cv2.min(red, green), blue), cv2.max(cv2.max(red, green), blue)
    grey = darkest >= cv2.convertScaleAbs(lightest, alpha=1 - MAX_TINT)
    bright = cv2.morphologyEx(((darkest >= BRIGHT) & grey & valid).view(np.uint8), cv2.MORPH_OPEN, _square(5))
    thick, whole = np.zeros(valid.shape, bool), np.zeros(valid.shape, bool)
    for near, body in _patches(bright, MIN_AREA_M2 / pixel_m**2, round((VEIL_M + RIM_M) / pixel_m)):
        if _is_cloud(body, np.asarray(darkest[near]), valid[near], pixel_m):
            thick[near] |= body
            whole[near] |= _with_veil(body, np.asarray(darkest[near]), valid[near], pixel_m)
    return thick, whole


def shadow_offsets(
    light: NDArray[np.uint8], usable: Flags, thick: Flags, pixel_m: float
) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """For each cloud whose shadow is found: a pixel of it, and the rows and columns to its shadow.

    All shadows fall one way, so that is found from the largest clouds together. Each then has its own height.
    """
    reach = round(SHADOW_REACH_M / pixel_m)
    lit, seen = (np.pad(layer, reach + 1) for layer in (light * usable, usable))
    clouds = [
        [np.argwhere(shape) + np.array([side.start for side in near]) for shape in (body, _ring(body))]
        for near, body in _patches(thick.view(np.uint8), 1, 8)
    ]

    def offsets(degrees: Any) -> NDArray[np.intp]:
        """(direction, distance, row or column)"""
        ways = np.c_[np.sin(np.radians(degrees)), np.cos(np.radians(degrees))]
        return np.asarray(np.rint(ways[:, None] * np.arange(1, reach + 1)[:, None]), np.intp)

    def shade(cloud: list[NDArray[np.intp]], moves: NDArray[np.intp], samples: int) -> NDArray[Any]:
        """The light under the moved cloud, as a share of that round it. It is 1 where too little shows."""
        means = []
        for spots in cloud:
            few = spots[:: len(spots) // samples + 1] + reach + 1
            index = (moves @ (lit.shape[1], 1))[..., None] + few @ (lit.shape[1], 1)
            counts = np.count_nonzero(seen.take(index), axis=-1)
            means.append(
                np.where(counts > max(0.3 * len(few), 2), lit.take(index).sum(-1) / (counts + 1e-9), np.nan)
            )
        return np.asarray(np.nan_to_num(means[0] / np.maximum(means[1], 1), nan=1))

    largest = sorted(clouds, key=lambda cloud: -len(cloud[0]))[:DIRECTION_CLOUDS]
    everywhere = offsets(np.arange(360))[:, ::2]
    way = np.sum([shade(cloud, everywhere, 100).min(1) for cloud in largest], 0).argmin()
    moves = offsets(way + np.arange(-2, 3)).reshape(-1, 2)
    for cloud in clouds:
        if (own := shade(cloud, moves, 500)).min() < MAX_SHADE:
            yield tuple(cloud[0][len(cloud[0]) // 2]), tuple(moves[own.argmin()])


def _square(side: int) -> NDArray[np.uint8]:
    return np.ones((side, side), np.uint8)


def _distance(shape: Flags) -> NDArray[np.float32]:
    """From the shape, in pixels."""
    return np.asarray(cv2.distanceTransform((~shape).view(np.uint8), cv2.DIST_L2, 3), np.float32)


def _ring(shape: Flags) -> Flags:
    return np.asarray(np.abs(_distance(shape) - 5.5) <= 2.5)


def _patches(found: Any, least_px: float, margin_px: int) -> Iterator[tuple[tuple[slice, slice], Flags]]:
    """Each connected part: the index of the ground round it, and the part within that."""
    whole = Extent(0, 0, *found.shape)
    for outline in cv2.findContours(found, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        col, row, width, height = cv2.boundingRect(outline)
        if width * height >= least_px:
            near = Extent(row, col, height, width).padded(margin_px).overlap(whole)
            body = np.zeros(near.shape, np.uint8)
            cv2.drawContours(body, [outline], 0, (1,), cv2.FILLED, offset=(-near.col, -near.row))
            if cv2.countNonZero(body := body & found[near.within(whole)]) >= least_px:
                yield near.within(whole), body.view(bool)


def _is_cloud(body: Flags, level: NDArray[np.uint8], valid: Flags, pixel_m: float) -> bool:
    if (thickest := np.percentile(level[body], 90)) < WHITE:
        return False
    smooth = cv2.GaussianBlur(level.astype(np.float32), (0, 0), 1)
    detail = np.abs(level - smooth)
    edge = cv2.morphologyEx(body.view(np.uint8), cv2.MORPH_GRADIENT, _square(3)).view(bool)
    edge &= cv2.erode(valid.view(np.uint8), _square(9)).view(bool)
    is_vast = not edge.any() or 2 * _distance(~body).max() * pixel_m > WIDEST_ROOF_M
    if is_vast and thickest >= (BRILLIANT + WHITE) / 2 and detail[body].mean() < 2:
        return True
    if not edge.any():
        return False
    softness = detail[edge].mean() / max(
        cv2.morphologyEx(level, cv2.MORPH_GRADIENT, _square(7))[edge].mean(), 1
    )
    if softness > SOFTISH:
        return False
    down, across = (slope[edge] for slope in np.gradient(smooth))
    squareness = abs(np.average(np.exp(4j * np.arctan2(down, across)), weights=np.hypot(down, across) + 1e-6))
    is_brilliant = thickest >= BRILLIANT and body.sum() * pixel_m**2 >= BRILLIANT_AREA_M2
    return bool(softness < SOFTEST or (squareness < MAX_SQUARENESS and (softness < SOFT or is_brilliant)))


def _with_veil(body: Flags, level: NDArray[np.uint8], valid: Flags, pixel_m: float) -> Flags:
    away_m = _distance(body) * pixel_m
    beyond = level[valid & (away_m > VEIL_M / 2)]
    ground = min(float(np.median(beyond)), BRIGHT) if beyond.size else 0
    paled = cv2.blur(level, (3, 3)) > ground + 0.35 * (BRIGHT - ground)
    # Roads are pale too, but narrow.
    wide = cv2.morphologyEx((body | (paled & (away_m <= VEIL_M))).view(np.uint8), cv2.MORPH_OPEN, _square(5))
    labels = np.asarray(cv2.connectedComponents(wide)[1])
    return _distance(body | (np.isin(labels, labels[body]) & (labels > 0))) * pixel_m <= RIM_M
