"""What the simulated district looks like from above on each of its two dates."""

from typing import Any

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon, affinity

from wastescope.demo.facilities import Facilities
from wastescope.demo.layout import Building, Layout, Parcel, Use

FINE = 2
"""Painted this much finer than it is delivered, so that edges fall inside pixels."""
GROUND: dict[Use, tuple[int, int, int]] = {
    "houses": (104, 108, 84),
    "flats": (92, 108, 80),
    "works": (132, 128, 120),
    "field": (122, 122, 84),
    "wood": (74, 92, 62),
    "pond": (56, 76, 76),
}
STREET, SOIL, RUBBLE, LEAVES = (108, 106, 106), (146, 128, 104), (140, 132, 120), (52, 78, 48)
CONCRETE = 184, 182, 174


def paint(layout: Layout, facilities: Facilities, later: bool, seed: int) -> NDArray[np.uint8]:
    """(row, column, band). The two dates share their ground and trees, but not light, season or grain."""
    lasting, passing = np.random.default_rng(seed), np.random.default_rng([seed, later])
    side = layout.side_px * FINE
    canvas = np.full((side, side, 3), STREET, np.uint8)
    for parcel in layout.parcels:
        _paint_parcel(canvas, parcel, lasting, passing)

    _paint_facilities(canvas, facilities, later, np.random.default_rng([seed, later, 1]))

    present = [b for b in layout.buildings if b.fate != ("demolished" if later else "built")]
    for building in layout.buildings:
        if building.fate != "standing":
            _fill(canvas, building.outline.buffer(4), SOIL)
        if later and building.fate == "demolished":
            for spot in _scatter(building.outline, 0.5, passing):
                cv2.circle(
                    canvas, spot, int(passing.integers(1, 4)), _shade(RUBBLE, passing.normal(1, 0.17)), -1
                )

    shadow = np.full((side, side), 255, np.uint8)
    east, south = (0.5, -0.9) if later else (-0.4, -0.6)
    for building in present:
        tip = affinity.translate(building.outline, east * building.height_px, south * building.height_px)
        _fill(shadow, shapely.union(building.outline, tip).convex_hull, (120,))
    cv2.multiply(canvas, cv2.merge([shadow] * 3), canvas, scale=1 / 255)
    for building in present:
        _paint_roof(canvas, building)

    image = cv2.resize(canvas, (layout.side_px,) * 2, interpolation=cv2.INTER_AREA).astype(np.float32)
    for grain_px, strength in ((60, 0.05), (9, 0.025), (2, 0.02)):
        coarse = lasting.standard_normal((layout.side_px // grain_px + 2,) * 2, np.float32)
        image *= 1 + strength * cv2.resize(coarse, image.shape[:2], interpolation=cv2.INTER_CUBIC)[..., None]
    if later:
        image = image * np.array([0.94, 0.9, 0.86], np.float32) + 14
    image = cv2.GaussianBlur(image, (3, 3), 0.55) + 2 * passing.standard_normal(image.shape, np.float32)
    return np.asarray(image.clip(4, 250), np.uint8)


def _paint_parcel(
    canvas: NDArray[np.uint8], parcel: Parcel, lasting: np.random.Generator, passing: np.random.Generator
) -> None:
    colour = np.array(GROUND[parcel.use]) + lasting.normal(0, 4, 3)
    if parcel.use == "field":
        colour += passing.normal() * np.array([18, 6, 8])
    _fill(canvas, parcel.outline, _shade(colour, 1))
    if parcel.use == "field":
        corners = _points(parcel.outline)
        for share in np.arange(0.02, 1, 0.04):
            ends = corners[[0, 1]] + share * (corners[[3, 2]] - corners[[0, 1]])
            cv2.polylines(
                canvas, [ends.astype(np.int32)], False, _shade(colour, lasting.normal(0.93, 0.03)), 3
            )
    density = {"wood": 0.03, "houses": 0.004, "flats": 0.005, "works": 0.0005}.get(parcel.use, 0)
    for x, y in _scatter(parcel.outline, density, lasting):
        radius = int(lasting.integers(4, 10))
        cv2.circle(canvas, (x - 2, y - 3), radius, _shade(LEAVES, 0.6), -1)
        cv2.circle(canvas, (x, y), radius, _shade(LEAVES, lasting.normal(1.1, 0.12)), -1)


def _paint_facilities(
    canvas: NDArray[np.uint8], facilities: Facilities, later: bool, rng: np.random.Generator
) -> None:
    for dump in facilities.dumps:
        if heap := dump.heaps[later]:
            _fill(canvas, dump.ground, SOIL)
            _fill(canvas, heap.outline, RUBBLE)
            for spot in _scatter(heap.outline, 0.5, rng):
                cv2.circle(canvas, spot, int(rng.integers(1, 5)), _shade(RUBBLE, rng.normal(1, 0.17)), -1)
    for plant in facilities.plants:
        _fill(canvas, plant.ground, GROUND["flats"])
        for x, y, radius, bridge in plant.tanks:
            centre, angle = shapely.Point(x, y), bridge + 2 * later
            _fill(canvas, centre.buffer(radius + 1), CONCRETE)
            _fill(canvas, centre.buffer(radius), _shade(GROUND["pond"], rng.normal(0.9, 0.08)))
            _fill(canvas, centre.buffer(radius / 7), _shade(CONCRETE, 0.7))
            walk = shapely.LineString([(x, y), (x + radius * np.cos(angle), y + radius * np.sin(angle))])
            _fill(canvas, walk.buffer(0.9), CONCRETE)


def _paint_roof(canvas: NDArray[np.uint8], building: Building) -> None:
    a, b, c, d = shapely.get_coordinates(building.outline)[:4]
    _fill(canvas, building.outline, _shade(building.roof, 1.08))
    if building.pitched:
        _fill(canvas, Polygon([a, b, (b + c) / 2, (a + d) / 2]), _shade(building.roof, 0.85))
    else:
        _fill(canvas, building.outline.buffer(-1), _shade(building.roof, 0.96))
        for share in (0.25, 0.5, 0.75):
            vent = shapely.Point((a + d) / 2 + share * (b - a)).buffer(1.5, cap_style="square")
            _fill(canvas, vent, _shade(building.roof, 0.7))


def _scatter(area: Polygon, per_px: float, rng: np.random.Generator) -> list[tuple[int, int]]:
    left, top, right, bottom = area.bounds
    xy = rng.uniform((left, top), (right, bottom), (int((right - left) * (bottom - top) * per_px), 2))
    return [(int(x), int(y)) for x, y in xy[shapely.contains_xy(area, *xy.T)] * FINE]


def _points(shape: Any) -> NDArray[np.float64]:
    return shapely.get_coordinates(shape) * FINE - 0.5


def _fill(canvas: NDArray[np.uint8], shape: Any, colour: tuple[float, ...]) -> None:
    # OpenCV also paints the pixels that an edge passes through, so the edge is drawn in to match.
    inner = shape.buffer(-0.5 / FINE, join_style="mitre")
    cv2.fillPoly(canvas, [np.rint(_points(inner) * 16).astype(np.int32)], colour, shift=4)


def _shade(colour: Any, factor: float) -> tuple[float, ...]:
    return tuple(float(level) * factor for level in colour)
