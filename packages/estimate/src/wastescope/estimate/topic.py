"""What a pair of periods shows of landfill, plants or loads, in the one form that every output takes."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.coefficients import Factors
from wastescope.core.jobs import EstimateJob
from wastescope.core.objects import Objects
from wastescope.core.observations import Pair
from wastescope.core.store import Store
from wastescope.estimate.waste import Row


class Topic(NamedTuple):
    name: str
    """Of its files, its collection and its part of the summary."""
    rows: list[Row]
    """One for each site, plant or photo, whose name comes first."""
    summary: Row
    notes: list[str]
    zones: Mapping[str, Row] = {}
    """Further columns for zones.csv."""
    outlines: Mapping[str, BaseGeometry] = {}
    """Of the rows, by name, in the grid's CRS."""
    parts: Mapping[str, list[tuple[Row, BaseGeometry]]] = {}
    """By period, the piles or tanks that the rows add up."""


class Setting(NamedTuple):
    """All that a topic is worked out from."""

    job: EstimateJob
    pair: Pair
    zones: dict[str, BaseGeometry]
    """In the grid's CRS."""
    district: BaseGeometry
    store: Store

    def objects(self, keys: Mapping[str, str]) -> tuple[Objects, Objects]:
        """A period that has none was not observed."""
        before, after = (
            self.store.read("objects", keys[period], Objects) if period in keys else Objects()
            for period in self.pair.periods
        )
        return before, after

    def area_m2(self, shapes: Any) -> float:
        return float(self.job.grid.ground_area_m2(shapes).sum())

    def factors(self, homes: Sequence[str]) -> Factors:
        """Those of the first of the zones that has its own."""
        coefficients = self.job.campaign.coefficients
        return coefficients.of(next((name for name in homes if name in coefficients.zones), None))

    def homes(self, outlines: list[BaseGeometry]) -> list[list[str]]:
        """For each outline, the zones that hold its middle, the smallest first."""
        names, index = list(self.zones), shapely.STRtree(list(self.zones.values()))
        found = [index.query(shapely.point_on_surface(outline), "intersects") for outline in outlines]
        return [
            [names[n] for n in sorted(near, key=lambda n: (self.zones[names[n]].area, n))] for near in found
        ]
