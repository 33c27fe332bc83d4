"""The simulated district's dumps and treatment plants, on some of its fields. Coordinates are pixels."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from wastescope.demo.layout import Layout

TURNS = np.linspace(0, 2 * np.pi, 72, endpoint=False)


class Heap(NamedTuple):
    """A dome with a lobed outline."""

    centre: NDArray[np.float64]
    radii_px: NDArray[np.float64]
    """At each of `TURNS`."""
    top_m: float

    @property
    def outline(self) -> Polygon:
        return Polygon(self.centre + self.radii_px[:, None] * np.c_[np.cos(TURNS), np.sin(TURNS)])

    def heights_m(self, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.float64]:
        east, south = x - self.centre[0], y - self.centre[1]
        rim = np.interp(np.arctan2(south, east), TURNS, self.radii_px, period=2 * np.pi)
        return np.asarray(self.top_m * (1 - (np.hypot(east, south) / rim) ** 2).clip(0))

    def volume_m3(self, pixel_m2: float) -> float:
        """A paraboloid holds half of its column."""
        return self.outline.area * pixel_m2 * self.top_m / 2


class Dump(NamedTuple):
    ground: Polygon
    heaps: tuple[Heap | None, Heap]
    """On each date."""
    permitted: bool


class Tank(NamedTuple):
    x: float
    y: float
    radius_px: float
    bridge: float
    """Its angle."""


class Plant(NamedTuple):
    ground: Polygon
    tanks: list[Tank]


class Facilities(NamedTuple):
    dumps: list[Dump] = []
    plants: list[Plant] = []


def place_facilities(layout: Layout, seen: BaseGeometry, rng: np.random.Generator) -> Facilities:
    """On the roomiest open parcels in `seen`: two plants, and dumps that grow, appear and shrink."""
    free = [
        p.outline
        for p in layout.parcels
        if p.use in ("field", "wood") and seen.buffer(-20).contains(p.outline)
    ]
    grounds: list[Polygon] = []
    for parcel in sorted(free, key=lambda parcel: -_room_px(parcel)):
        if all(parcel.distance(other) > 280 for other in grounds):
            grounds.append(parcel)
    plants = [
        Plant(ground, _tanks(ground, count, rng))
        for ground, count in zip(grounds[1::2], (4, 2), strict=False)
    ]
    dumps = []
    for ground, sizes in zip(grounds[::2], ((0.6, 0.8), (0, 0.45), (0.55, 0.45)), strict=False):
        lobes = 1 + rng.uniform(0.03, 0.08, 3) @ np.sin(
            np.outer([2, 3, 5], TURNS) + rng.uniform(0, 6, (3, 1))
        )
        centre = shapely.get_coordinates(ground.centroid)[0]
        before, after = (Heap(centre, size * _room_px(ground) * lobes, 12 * size) for size in sizes)
        dumps.append(Dump(ground, (before if sizes[0] else None, after), permitted=bool(sizes[0])))
    return Facilities(dumps, plants)


def _room_px(parcel: Polygon) -> float:
    return parcel.exterior.distance(parcel.centroid)


def _tanks(ground: Polygon, count: int, rng: np.random.Generator) -> list[Tank]:
    """In rows along the parcel's sides."""
    radius, middle = min(_room_px(ground) / 2 - 7, rng.uniform(19, 25)), ground.centroid
    (x0, y0), (x1, y1) = shapely.get_coordinates(ground)[:2]
    spots = shapely.multipoints((radius + 4) * np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)])[:count])
    turned = affinity.rotate(spots, float(np.arctan2(y1 - y0, x1 - x0)), (0, 0), use_radians=True)
    return [
        Tank(middle.x + x, middle.y + y, radius, rng.uniform(0, 2 * np.pi))
        for x, y in shapely.get_coordinates(turned)
    ]
