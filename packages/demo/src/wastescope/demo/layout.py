"""Where the simulated streets, parcels and buildings lie. Coordinates are pixels, x east and y south."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np
import shapely
from shapely import Polygon, affinity

Use = Literal["houses", "flats", "works", "field", "wood", "pond"]
Fate = Literal["standing", "built", "demolished"]
Colour = tuple[int, int, int]

USES: dict[Use, float] = {
    "houses": 0.36,
    "flats": 0.14,
    "works": 0.16,
    "field": 0.2,
    "wood": 0.1,
    "pond": 0.04,
}
# Ranges of length, width and the gap between buildings, then the height that casts the shadow.
PLOTS: dict[Use, tuple[tuple[int, int], tuple[int, int], int, int]] = {
    "houses": ((15, 24), (12, 17), 8, 3),
    "flats": ((42, 62), (14, 19), 20, 10),
    "works": ((45, 120), (28, 58), 12, 5),
}
ROOFS: dict[Use, list[Colour]] = {
    "houses": [(118, 114, 112), (160, 96, 78), (150, 146, 140), (88, 88, 94), (172, 124, 100)],
    "flats": [(168, 164, 158), (150, 92, 80), (124, 126, 132)],
    "works": [(72, 112, 184), (214, 214, 210), (104, 146, 200), (160, 162, 164), (176, 84, 70)],
}


class Parcel(NamedTuple):
    outline: Polygon
    use: Use


class Building(NamedTuple):
    outline: Polygon
    """Its first edge is a long side."""
    roof: Colour
    pitched: bool
    height_px: int
    fate: Fate


class Layout(NamedTuple):
    side_px: int
    parcels: list[Parcel]
    buildings: list[Building]


def lay_out(side_px: int, rng: np.random.Generator) -> Layout:
    """Parcels between streets, all turned a little off north. Some are cleared or built on whole."""
    frame = shapely.box(0, 0, side_px, side_px)
    angle = rng.uniform(6, 20)

    def turn(shape: Polygon) -> Polygon:
        return affinity.rotate(shape, angle, origin=frame.centroid)

    def streets() -> list[tuple[float, float]]:
        at = np.cumsum(rng.integers(110, 190, side_px // 60 + 3)) - side_px / 4 - 190
        return [(at[i] + 5, at[i + 1] - 5) for i in range(len(at) - 1)]

    parcels, buildings = [], []
    columns = streets()
    for top, bottom in streets():
        for left, right in columns:
            plot = shapely.box(left, top, right, bottom)
            if not turn(plot).intersects(frame):
                continue
            use = list(USES)[rng.choice(len(USES), p=list(USES.values()))]
            parcels.append(Parcel(turn(plot), use))
            if use in PLOTS:
                placed = [b._replace(outline=turn(b.outline)) for b in _buildings(plot, use, rng)]
                buildings += [b for b in placed if frame.contains(b.outline)]
    return Layout(side_px, parcels, buildings)


def _buildings(plot: Polygon, use: Use, rng: np.random.Generator) -> Iterator[Building]:
    lengths, widths, gap, height = PLOTS[use]
    fates: list[Fate] = ["standing", "built", "demolished"]
    odds = [[0.95, 0.02, 0.03], [0.1, 0.9, 0], [0.15, 0, 0.85]][rng.choice(3, p=[0.76, 0.12, 0.12])]
    left, y, right, bottom = plot.buffer(-6).bounds
    while y + (width := int(rng.integers(*widths))) < bottom:
        x = left
        while x + (length := int(rng.integers(*lengths))) < right:
            yield Building(
                Polygon([(x, y), (x + length, y), (x + length, y + width), (x, y + width)]),
                ROOFS[use][rng.integers(len(ROOFS[use]))],
                pitched=bool(use == "houses" or rng.random() < 0.5),
                height_px=height,
                fate=fates[rng.choice(3, p=odds)],
            )
            x += length + gap
        y += width + gap
