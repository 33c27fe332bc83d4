"""Capacity from tank area, by a line through the logarithms of plants whose capacity is known."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from wastescope.core.errors import InputError
from wastescope.core.locations import Location
from wastescope.estimate.layers import capacities_m3_day
from wastescope.estimate.sheets import read_table
from wastescope.estimate.tables import areas_m2, refuse_totals, row_names
from wastescope.estimate.waste import Figure, flattened

LEAST_PLANTS = 5
LEVEL = 0.9


class Fit(NamedTuple):
    """In logarithms, so that no capacity comes out negative and a large plant may be off by more."""

    areas: Any
    capacities: Any
    slope: float
    intercept: float

    @classmethod
    def of(cls, plants: Sequence[tuple[float, float]]) -> Self | None:
        """Each is square metres and m³ a day. None if they are too few, or too alike."""
        areas, capacities = np.log(np.reshape(plants, (-1, 2))).T
        if len(plants) < LEAST_PLANTS or min(np.ptp(areas), np.ptp(capacities)) < 0.1:
            return None
        return cls(areas, capacities, *np.polyfit(areas, capacities, 1).tolist())

    def predict(self, area_m2: float | None) -> Figure:
        """With the prediction interval of one further plant."""
        from scipy.special import stdtrit

        if not area_m2:
            return Figure()
        count, off = len(self.areas), np.log(area_m2) - self.areas.mean()
        variance = ((self.capacities - self.intercept - self.slope * self.areas) ** 2).sum() / (count - 2)
        spread = np.sqrt(variance * (1 + 1 / count + off**2 / (count * self.areas.var())))
        reach = stdtrit(count - 2, (1 + LEVEL) / 2) * spread
        return Figure(
            *np.exp(self.intercept + self.slope * np.log(area_m2) + np.array([0, -reach, reach])).tolist()
        )

    def summary(self) -> dict[str, float]:
        """Capacity is `factor` times the area to the power of `exponent`."""
        return {
            "plants": len(self.areas),
            "factor": float(f"{np.exp(self.intercept):.5g}"),
            "exponent": round(self.slope, 4),
            "r": round(float(np.corrcoef(np.exp(self.areas), np.exp(self.capacities))[0, 1]), 4),
            "r_of_logarithms": round(float(np.corrcoef(self.areas, self.capacities)[0, 1]), 4),
            "interval": LEVEL,
        }


def capacities_from_table(path: Location, encoding: str = "utf-8-sig") -> dict[str, Any]:
    """A row for each plant, with a fitted capacity whether or not its own is known."""
    table = read_table(path, ["plant"], encoding, {"plant": "name"})
    names, areas, known = row_names(table, "plant"), areas_m2(table, "tank"), capacities_m3_day(table)
    refuse_totals(path, {name: [a or 0, c or 0] for name, a, c in zip(names, areas, known, strict=True)})
    if not (fit := Fit.of([(a, c) for a, c in zip(areas, known, strict=True) if a and c])):
        raise InputError(
            f"{path}: a fit needs {LEAST_PLANTS} plants of different sizes with both tank_m2 and "
            "capacity_m3_day. Add more."
        )
    rows = [
        {
            "plant": name,
            "tank_m2": area_m2,
            "registered_m3_day": own,
            **flattened("fitted", "m3_day", fit.predict(area_m2), 0),
        }
        for name, area_m2, own in zip(names, areas, known, strict=True)
    ]
    return {"plants": rows, "fit": fit.summary(), "notes": table.unread_notes()}
