"""Scores the finder of round tanks on close-ups of tanks and of look-alikes, and times it.

The close-ups state no ground size, so each is shrunk to several and spoilt like a satellite picture.
The finder's thresholds were chosen on these same chips.

Usage: tanks.py DATA
"""

import sys
import time
from pathlib import Path

import cv2
import numpy as np

from wastescope.segment.circles import HALO_PX, RESOLUTION_M, STRONG, WEAK, circles_in

LOOK_ALIKES = ("oil_well", "solar_panel", "transformer_station")
SIDES_M = (24, 40, 64)  # a tank spans about half to all of its chip
SOURCE_M = 0.55


def spoilt(path, side_m, rng):
    """A chip at the finder's resolution, after blur, haze, noise and JPEG at a satellite's."""
    bgr = cv2.resize(cv2.imread(str(path)), (round(side_m / SOURCE_M),) * 2, interpolation=cv2.INTER_AREA)
    soft = cv2.GaussianBlur(bgr.astype(np.float32), (0, 0), rng.uniform(0.5, 1.1))
    haze = rng.uniform(0, 0.35)
    hazy = soft * (1 - haze) + 170 * haze + rng.normal(0, 1.5, (*soft.shape[:2], 1))
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(60, 90))]
    _, jpeg = cv2.imencode(".jpg", hazy.clip(0, 255).astype(np.uint8), quality)
    rgb = cv2.cvtColor(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)
    return cv2.resize(rgb, (round(side_m / RESOLUTION_M),) * 2, interpolation=cv2.INTER_AREA)


def found(rgb):
    return circles_in(rgb, np.ones(rgb.shape[:2], bool))


def megapixels_a_second(chips):
    """On a window tiled with the chips."""
    side = 1024 + 2 * HALO_PX
    count = side // len(chips[0]) + 1
    rows = [np.hstack([chips[(r * count + c) % len(chips)] for c in range(count)]) for r in range(count)]
    window = np.vstack(rows)[:side, :side]
    found(window)
    start = time.perf_counter()
    for _ in range(10):
        found(window)
    return 10 * side**2 / 1e6 / (time.perf_counter() - start)


def score_chips(folder):
    rng = np.random.default_rng(0)
    tanks = sorted(folder.glob("tank/*.jpg"))
    others = [path for name in LOOK_ALIKES for path in sorted(folder.glob(f"{name}/*.jpg"))]
    print("| Chips | Side, m | With a circle | With a strong one | Highest score |\n|---|---|---|---|---|")
    for name, paths in (("tanks", tanks), ("look-alikes", others)):
        for side_m in SIDES_M:
            circles = [found(spoilt(path, side_m, rng)) for path in paths]
            best = np.array([chip[0].score if chip else 0 for chip in circles])
            shares = f"{np.mean(best >= WEAK):.1%} | {np.mean(best >= STRONG):.1%}"
            print(f"| {len(paths)} {name} | {side_m} | {shares} | {best.max():.2f} |")
    busy = [spoilt(others[index], SIDES_M[-1], rng) for index in rng.permutation(len(others))]
    print(f"\n{megapixels_a_second(busy):.1f} megapixels a second on one thread")


if __name__ == "__main__":
    cv2.setNumThreads(1)
    score_chips(Path(sys.argv[1]) / "wwtp/tank-chips")
