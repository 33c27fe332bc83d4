"""Round settling tanks, found by their geometry alone.

Edges vote for centres, a circle is fitted at each peak of votes, and it is scored by how much of it
runs along an edge and by its bridge. No test uses more than a circle's own surroundings.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

RESOLUTION_M = 0.8
HALO_PX = 48
MIN_RADIUS_PX, MAX_RADIUS_PX = 7.0, 39.0

FAINT = 1.0  # grey levels a pixel: about the slope of noise and JPEG artefacts
ASKEW = 0.27  # tangent of the angle from the radius at which an edge counts for half
WEAK, FAIR, STRONG = 0.2, 0.35, 0.5  # scores
LIKE_RATIO = 1.3  # of radii
PAIR_DIAMETERS, PLANT_DIAMETERS = 2.0, 4.0  # between centres
PLANT_PX = 150 / RESOLUTION_M

Floats = NDArray[np.float32]
_ANGLES = np.linspace(0, 2 * np.pi, 64, endpoint=False, dtype=np.float32)
_COS, _SIN = np.cos(_ANGLES), np.sin(_ANGLES)
_RADII = np.arange(MIN_RADIUS_PX - 0.5, MAX_RADIUS_PX + 1, 0.5, dtype=np.float32)


class Circle(NamedTuple):
    """Counted from the image's top left corner, so a pixel's centre is at +0.5. Scores run from 0 to 1."""

    col: float
    row: float
    radius_px: float
    score: float


def circles_in(rgb: NDArray[np.uint8], valid: NDArray[np.bool_]) -> list[Circle]:
    """One circle for each tank or thing like one, best first. `rgb` is (row, column, band) at 0.8 m."""
    if min(valid.shape) < 2 * MIN_RADIUS_PX:
        return []
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32)
    mask = valid.astype(np.uint8)
    fine = _slopes(grey, mask)
    # Halving narrows the scatter of a large circle's votes, and saves time.
    coarse = _slopes(np.asarray(cv2.blur(grey, (2, 2), anchor=(0, 0))[::2, ::2]), mask[::2, ::2])
    small = _peaks(fine, range(8, 15, 2), least_votes=0.42)
    large = _peaks(coarse, range(8, 21, 2), least_votes=0.33) * 2 + (0.5, 0.5, 0)
    seeds = np.vstack([small, large]).astype(np.float32)
    found = []
    for batch in np.array_split(seeds, len(seeds) // 512 + 1):
        if len(batch):
            found += [_tank(grey, fine, circle) for circle in _fitted(fine, batch)]
    return _distinct([circle for circle in found if circle.score >= WEAK])


def in_plants(circles: Sequence[Circle]) -> list[Circle]:
    """The circles that belong to a plant, best first and without duplicates.

    Settling tanks are built at least two alike, so that one can be drained. A plant is such a pair,
    strong on average, with the weaker circles of its size and the strong ones of any size around it.
    """
    distinct = _distinct(circles)
    if not distinct:
        return []
    table = np.array(distinct)
    centres, radii, scores = table[:, :2], table[:, 2], table[:, 3]
    tree = _tree(centres)
    kept = np.zeros(len(table), bool)
    for index in np.flatnonzero(scores >= STRONG):
        near = np.array(tree.query_ball_point(centres[index], 2 * PLANT_DIAMETERS * MAX_RADIUS_PX))
        apart = np.hypot(*(centres[near] - centres[index]).T)
        diameters = apart / (radii[near] + radii[index])
        alike = np.abs(np.log(radii[near] / radii[index])) <= np.log(LIKE_RATIO)
        sure = scores[near] >= max(FAIR, 2 * STRONG - scores[index])
        if (alike & sure & (diameters <= PAIR_DIAMETERS) & (near != index)).any():
            kept[near[alike & (diameters <= PLANT_DIAMETERS) & (scores[near] >= WEAK)]] = True
            kept[near[(apart <= PLANT_PX) & (scores[near] >= STRONG)]] = True
    return [circle for circle, keep in zip(distinct, kept, strict=True) if keep]


def _slopes(grey: Floats, mask: NDArray[np.uint8]) -> list[Floats]:
    """Grey levels a pixel along columns and rows, and none within reach of an invalid pixel."""
    smooth = cv2.GaussianBlur(grey, (3, 3), 0.6)
    clear = cv2.erode(mask, np.ones((5, 5), np.uint8))
    return [np.asarray(cv2.Scharr(smooth, -1, x, 1 - x, scale=1 / 32) * clear, np.float32) for x in (1, 0)]


def _peaks(slopes: list[Floats], radii: range, least_votes: float) -> Floats:
    """(column, row, radius) with `least_votes` for each pixel of circumference. Pixel centres are whole."""
    dx, dy = slopes
    # One threshold for both, since hysteresis would let distant pixels decide.
    least = 16 * 1.5 * FAINT
    edges = cv2.Canny((16 * dx).astype(np.int16), (16 * dy).astype(np.int16), least, least, L2gradient=True)
    at = np.flatnonzero(edges > 0)
    rows, cols = np.divmod(at, edges.shape[1])
    x, y = dx.ravel()[at], dy.ravel()[at]
    length = np.sqrt(x * x + y * y)
    x /= length
    y /= length
    pad = radii.stop
    height, width = edges.shape[0] + 2 * pad, edges.shape[1] + 2 * pad
    origins = (rows + pad) * width + cols + pad
    best, best_radius = np.zeros((2, height, width), np.uint8)
    for radius in radii:
        votes = np.zeros(height * width, np.uint8)
        for reach in (radius - 0.5, radius + 0.5):
            steps = (np.rint(y * reach) * width + np.rint(x * reach)).astype(np.intp)
            # Both ways, since a tank may be darker or paler than its ground.
            np.add.at(votes, origins + steps, np.uint8(1))
            np.add.at(votes, origins - steps, np.uint8(1))
        near = cv2.boxFilter(votes.reshape(height, width), cv2.CV_16U, (3, 3), normalize=False)
        share = cv2.convertScaleAbs(near, alpha=100 / (4 * np.pi * radius))
        np.maximum(best_radius, (share > best) * np.uint8(radius), out=best_radius)
        np.maximum(best, share, out=best)
    tops = (best >= 100 * least_votes) & (best == cv2.dilate(best, np.ones((5, 5), np.uint8)))
    rows, cols = np.divmod(np.flatnonzero(tops), width)
    return np.column_stack([cols - pad, rows - pad, best_radius[rows, cols]]).astype(np.float32)


def _rings(slopes: list[Floats], centres: Floats, radii: Floats) -> tuple[Floats, Floats]:
    """The outward slope on rings, and from 0 to 1 how well it follows them, as (circle, ring, angle)."""
    cols = (centres[:, 0, None, None] + radii[..., None] * _COS).reshape(len(centres), -1)
    rows = (centres[:, 1, None, None] + radii[..., None] * _SIN).reshape(len(centres), -1)
    dx, dy = (cv2.remap(slope, cols, rows, cv2.INTER_LINEAR).reshape(*radii.shape, -1) for slope in slopes)
    outward, along = dx * _COS + dy * _SIN, dy * _COS - dx * _SIN
    askew = (along * along + (ASKEW * FAINT) ** 2) / (ASKEW**2 * outward * outward + 1e-6)
    return outward, 1 / (1 + askew * askew)


def _fitted(slopes: list[Floats], circles: Floats) -> Floats:
    """The circles that have an edge round much of them, each moved onto that edge."""
    offsets = np.arange(-2, 3, dtype=np.float32)
    basis = np.column_stack([_COS, _SIN, np.ones_like(_COS)])
    for least in (0.13, 0.18, 0.22):
        outward, fit = _rings(slopes, circles, circles[:, 2:] + offsets)
        signed = (np.sign(outward) * fit).mean(axis=2)
        ring = np.abs(signed).argmax(axis=1)
        top = signed[np.arange(len(ring)), ring]
        keep = np.abs(top) >= least + 1.3 / circles[:, 2]
        circles, outward, fit, ring, top = circles[keep], outward[keep], fit[keep], ring[keep], top[keep]
        if not len(circles):
            break
        # Only edges of one sign, or the two faces of a wall would pull against each other.
        pull = np.maximum(outward * np.sign(top)[:, None, None], 0) ** 2 * fit
        pull *= np.exp(-((offsets - offsets[ring, None]) ** 2) / 8)[..., None]
        shifts = (pull * offsets[:, None]).sum(axis=1) / (pull.sum(axis=1) + 1e-6)
        weights = (fit * (pull > 0)).max(axis=1)
        weighted = basis.T * weights[:, None]
        normal = weighted @ basis + 0.5 * np.eye(3, dtype=np.float32)
        circles = circles + np.linalg.solve(normal, weighted @ shifts[..., None])[..., 0]
    return circles


def _tank(grey: Floats, slopes: list[Floats], seed: Floats) -> Circle:
    """The wall among the rings about a fitted circle's centre, scored."""
    outward, fit = (part[0] for part in _rings(slopes, seed[None], _RADII[None]))
    rising, falling = (_on_edge(sign * outward) * fit for sign in (1, -1))
    roundness = np.maximum(rising.mean(axis=1), falling.mean(axis=1))
    # Shadow in an empty tank turns part of the wall's edge over, so either sign counts, for less.
    either = cv2.dilate(np.maximum(rising, falling), np.ones((3, 1), np.uint8)).mean(axis=1)
    roundness = np.maximum(roundness, 1.2 * either - 0.25)
    contrast = (np.abs(outward) * fit).mean(axis=1)
    rings = np.flatnonzero(roundness >= 0.7 * roundness.max())
    # A centre well is under half as wide as its tank. A ring road is fainter than the water's edge.
    rings = rings[_RADII[rings] > 0.5 * _RADII[rings[-1]]]
    wall = rings[(roundness * np.sqrt(contrast / _RADII))[rings].argmax()]
    about = slice(max(wall - 1, 0), wall + 2)
    radius = float(np.average(_RADII[about], weights=contrast[about] + 1e-6))
    dark = outward[wall].mean() > 0
    if dark:
        radius += 0.5  # blur spreads a thin pale wall over the water
    chance = 3 / radius  # a short circumference is easily matched by accident
    shape = (roundness[rings].max() - chance) / (1 - chance)
    # Without a bridge, a small disc may be a crown or a cul-de-sac, and a pale one a roof.
    unbridged = np.interp(radius, (10, 18, 24), (0.3, 0.45, 0.8 if dark else 0.6))
    bridge = _bridge(grey, seed, radius) if shape >= WEAK else 0
    score = shape * np.interp(bridge, (2, 4.5), (unbridged, 1))
    return Circle(float(seed[0]) + 0.5, float(seed[1]) + 0.5, radius, float(score))


def _on_edge(slope: Floats) -> Floats:
    """1 where a (ring, angle) slope is steepest, since any blurred blob slopes outward near its edge."""
    steepest = cv2.dilate(slope, np.ones((7, 1), np.uint8))
    return np.asarray(np.clip(4 * slope / np.maximum(steepest, 1e-3) - 2.4, 0, 1), np.float32)


def _bridge(grey: Floats, centre: Floats, radius_px: float) -> float:
    """How far the best line from centre to wall stands out, in multiples of the texture inside."""
    angles = np.linspace(0, 2 * np.pi, 128, endpoint=False, dtype=np.float32)
    along = np.linspace(0.2 * radius_px, 0.8 * radius_px, 12, dtype=np.float32)[:, None]
    across = np.array([-2.5, 0, 2.5], np.float32)[:, None, None]
    points = ((along + 1j * across) * np.exp(1j * angles)).reshape(-1, len(angles))
    cols, rows = points.real + centre[0], points.imag + centre[1]
    samples = cv2.remap(grey, cols, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    left, middle, right = samples.reshape(3, len(along), -1)
    paler, darker = middle - np.maximum(left, right), np.minimum(left, right) - middle
    # The fourth least of twelve, since a bridge runs all the way and a spot does not.
    line = np.sort([paler, darker], axis=1)[:, 3].max()
    return float(line / (np.median(np.abs(2 * middle - left - right)) / 2 + FAINT))


def _distinct(circles: Sequence[Circle]) -> list[Circle]:
    """Best first, without those that lie mostly within or around a better one."""
    if not circles:
        return []
    ranked = sorted(circles, key=lambda circle: (-circle.score, circle))
    table = np.array(ranked)
    tree = _tree(table[:, :2])
    dropped = np.zeros(len(ranked), bool)
    for index, (col, row, radius, _) in enumerate(ranked):
        if not dropped[index]:
            near = np.array(tree.query_ball_point((col, row), 2 * MAX_RADIUS_PX))
            apart = np.hypot(table[near, 0] - col, table[near, 1] - row)
            dropped[near[(near > index) & (apart < 0.8 * (radius + table[near, 2]))]] = True
    return [circle for circle, drop in zip(ranked, dropped, strict=True) if not drop]


def _tree(points: NDArray[Any]) -> Any:
    from scipy.spatial import KDTree  # a fifth of a second, which a campaign with no plants need not pay

    return KDTree(points)
