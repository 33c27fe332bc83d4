"""Each mapped change's rate, from its zone's coefficients and what is known of its buildings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, get_args

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.changes import Change
from wastescope.core.evidence import Stock
from wastescope.core.jobs import EstimateJob
from wastescope.core.observations import Pair
from wastescope.core.outlines import Kind
from wastescope.core.store import Store
from wastescope.estimate.areas import cut
from wastescope.estimate.demolition.heights import heights_under
from wastescope.estimate.rates import Rate, Rates, Traits, flat_rates, pooled

SAME_SHARE = 0.3
"""Of the smaller, that a change and a building of the layer share if they are one. Neighbours share less."""
USUAL_OVERLAP = 0.7
"""A roof leans off its footprint, so a building stands for more of a change than it covers."""

_Parts = list[tuple[Rate, float]]
"""With their square metres."""


class Tonnage:
    """Weighs a pair's changes a batch at a time, and keeps each zone's mean rates.

    A demolished building is looked up in the earlier period, and a new one in the later.
    """

    def __init__(self, zones: Mapping[str, BaseGeometry], job: EstimateJob, pair: Pair, store: Store) -> None:
        self._zones, self._grid, self._coefficients = zones, job.grid, job.campaign.coefficients
        self._regions = _regions(zones, [name for name in zones if name in self._coefficients.zones])
        self._buildings = {
            kind: _Buildings(period, job, store)
            for kind, period in zip(("demolished", "built"), pair.periods, strict=True)
        }
        self._in_zones = defaultdict[tuple[str | None, Kind], _Parts](list)

    def weigh(self, changes: Sequence[Change]) -> dict[int, Rate]:
        """The rates of those in the zones, by their places in the batch."""
        outlines = [change.outline for change in changes]
        traits: dict[int, list[tuple[Traits, float]]] = {}
        for kind, buildings in self._buildings.items():
            own = [n for n, change in enumerate(changes) if change.kind == kind]
            traits |= zip(own, buildings.traits([outlines[n] for n in own]), strict=True)

        @cache
        def rate(known: Traits, kind: Kind, zone: str | None) -> Rate:
            return known.rate(kind, self._coefficients.of(zone))

        names = list(self._regions)
        region_index, change_index, pieces = cut(list(self._regions.values()), outlines)
        owners, of_pieces = change_index.tolist(), []
        for region, n in zip(region_index.tolist(), owners, strict=True):
            of_pieces.append(
                _mean([(rate(known, changes[n].kind, names[region]), share) for known, share in traits[n]])
            )

        in_zones, in_changes = defaultdict[Any, _Parts](list), defaultdict[int, _Parts](list)
        for n, own_rate, area_m2 in zip(
            owners, of_pieces, self._grid.ground_area_m2(pieces).tolist(), strict=True
        ):
            in_zones[None, changes[n].kind].append((own_rate, area_m2))
            in_changes[n].append((own_rate, area_m2))
        zone_index, piece_index, shared = cut(list(self._zones.values()), pieces)
        zone_names = list(self._zones)
        for zone, piece, area_m2 in zip(
            zone_index, piece_index, self._grid.ground_area_m2(shared).tolist(), strict=True
        ):
            in_zones[zone_names[zone], changes[owners[piece]].kind].append((of_pieces[piece], area_m2))
        for place, parts in in_zones.items():
            self._in_zones[place].append((_mean(parts), sum(area_m2 for _, area_m2 in parts)))
        return {n: _mean(parts) for n, parts in in_changes.items()}

    def rates(self) -> dict[str | None, Rates]:
        """Of all that was weighed: by zone, and under None for all of them."""

        def rates(zone: str | None) -> Rates:
            flat = flat_rates(self._coefficients.of(zone))
            return Rates(
                **{kind: pooled(self._in_zones[zone, kind], getattr(flat, kind)) for kind in get_args(Kind)}
            )

        return {zone: rates(zone) for zone in (*self._zones, None)}


def _mean(parts: _Parts) -> Rate:
    return pooled(parts, parts[0][0])


def _regions(zones: Mapping[str, BaseGeometry], special: Sequence[str]) -> dict[str | None, BaseGeometry]:
    """The ground of each zone with its own coefficients, and under None the rest. The smallest zone wins."""
    ranked = sorted(special, key=lambda name: zones[name].area)
    index = shapely.STRtree([zones[name] for name in ranked])
    regions: dict[str | None, BaseGeometry] = {}
    for rank, name in enumerate(ranked):
        near = index.query(zones[name], "intersects")
        regions[name] = shapely.difference(
            zones[name], shapely.union_all(index.geometries[near[near < rank]])
        )
    rest = shapely.union_all([shape for name, shape in zones.items() if name not in regions])
    return regions | {None: shapely.difference(rest, shapely.union_all(index.geometries))}


class _Buildings:
    """What the user's layer and rasters say of one period's."""

    def __init__(self, period: str, job: EstimateJob, store: Store) -> None:
        known, self._grid = job.evidence.buildings, job.grid
        self._heights = known.heights.get(period)
        self._stock = store.read("stocks", known.stocks[period], Stock) if period in known.stocks else None
        self._footprints = shapely.STRtree(shapely.get_parts(self._stock.outlines) if self._stock else [])

    def traits(self, outlines: Sequence[BaseGeometry]) -> list[list[tuple[Traits, float]]]:
        """For each outline, its buildings with their shares of it. Touching buildings are one change."""
        parts = [list[tuple[Traits, float]]() for _ in outlines]
        if outlines and (stock := self._stock):
            footprints, sizes = self._footprints.geometries, shapely.area(outlines)
            near = np.unique(self._footprints.query(outlines)[1])
            own, theirs, shared = cut(outlines, footprints[near])
            for n, building, overlap in zip(
                own.tolist(), near[theirs].tolist(), shapely.area(shared).tolist(), strict=True
            ):
                if overlap >= SAME_SHARE * min(sizes[n], footprints[building].area):
                    columns = stock.storeys, stock.heights_m, stock.structures, stock.rates_t_m2
                    row: list[Any] = [column[building] for column in columns]
                    parts[n].append((Traits(*row), overlap / sizes[n] / USUAL_OVERLAP))
        for found in parts:
            if (rest := 1 - sum(share for _, share in found)) > 0:
                found.append((Traits(), rest))
        if self._heights is None:
            return parts
        return [
            [(own._replace(height_m=own.height_m or height_m), share) for own, share in found]
            for found, height_m in zip(parts, heights_under(outlines, self._heights, self._grid), strict=True)
        ]
