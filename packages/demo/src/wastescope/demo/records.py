"""What the simulated city has on file, with the errors of real records. Coordinates are pixels."""

from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from wastescope.core.coefficients import Factors
from wastescope.demo.facilities import Facilities, Heap
from wastescope.demo.layout import PLOTS, Layout

PERIODS = "2019", "2020"
SURFACE_STEP = 2.5
"""Pixels of the scenes to one of the elevation models."""
CADASTRE = {"houses": (1, "masonry"), "flats": (5, "concrete"), "works": (1, "concrete")}


def layers(
    layout: Layout, facilities: Facilities, rng: np.random.Generator
) -> dict[str, list[tuple[BaseGeometry, Any]]]:
    """The piles are outlined by an unsteady hand, and the cadastre lacks a fifth of the buildings."""

    def traced(heap: Heap) -> Polygon:
        corners = shapely.get_coordinates(heap.outline)[:-1:3]
        return Polygon(corners + rng.normal(0, 0.7, corners.shape))

    def parcels(*uses: str) -> list[tuple[BaseGeometry, Any]]:
        return [(parcel.outline, {}) for parcel in layout.parcels if parcel.use in uses]

    by_height = {
        PLOTS[use][3]: dict(zip(("storeys", "structure"), CADASTRE[use], strict=True)) for use in PLOTS
    }
    return {
        "piles": [
            (traced(heap), {"period": period})
            for dump in facilities.dumps
            for period, heap in zip(PERIODS, dump.heaps, strict=True)
            if heap
        ],
        "permits": [
            (dump.ground, {"name": f"Permit {n}"})
            for n, dump in enumerate(facilities.dumps, 1)
            if dump.permitted
        ],
        "residential": parcels("houses", "flats"),
        "water": parcels("pond"),
        "cadastre": [
            (b.outline, by_height[b.height_px])
            for b in layout.buildings
            if b.fate != "built" and rng.random() < 0.8
        ],
    }


def surface_m(
    facilities: Facilities, side_px: int, later: bool, rng: np.random.Generator
) -> NDArray[np.float32]:
    """Sloping ground with noise. The later survey has another datum."""
    y, x = (np.indices((round(side_px / SURFACE_STEP),) * 2) + 0.5) * SURFACE_STEP
    heights_m = 50 + 0.004 * x - 0.002 * y + 0.8 * later + rng.normal(0, 0.15, x.shape)
    for heap in filter(None, (dump.heaps[later] for dump in facilities.dumps)):
        heights_m += heap.heights_m(x, y)
    return np.asarray(heights_m, np.float32)


def true_totals(facilities: Facilities, pixel_m2: float) -> dict[str, float]:
    """Mass and capacity are at the usual density and loading, which no simulation can test."""
    usual = Factors()
    earlier, later = ([heap for dump in facilities.dumps if (heap := dump.heaps[date])] for date in (0, 1))
    before_m3, after_m3 = (sum(heap.volume_m3(pixel_m2) for heap in heaps) for heaps in (earlier, later))
    tank_m2 = sum(np.pi * tank.radius_px**2 * pixel_m2 for plant in facilities.plants for tank in plant.tanks)
    return {
        "sites": len(later),
        "pile_to_m2": sum(heap.outline.area * pixel_m2 for heap in later),
        "pile_to_m3": after_m3,
        "landfilled_t": (after_m3 - before_m3) * usual.pile_density_t_m3.value,
        "plants": len(facilities.plants),
        "tank_m2": tank_m2,
        "capacity_m3_day": tank_m2 * usual.secondary_m3_m2_day.value,
    }
