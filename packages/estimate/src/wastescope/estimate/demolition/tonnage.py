"""Each mapped change's rate, from its zone's coefficients and what is known of its buildings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, get_args

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.changes import Change
from wastescope.core.evidence import Stock
from wastescope.core.jobs import EstimateJob
from wastescope.core.observations import Pair
from wastescope.core.outlines import Kind
from wastescope.core.store import Store
from wastescope.estimate.areas import cut
from wastescope.estimate.demolition.heights import (
    heights_under,
)
from wastescope.estimate.rates import Rate, Rates, Traits, flat_rates, pooled

SAME_SHARE = 0.3
"""Of the smaller, that a change and a building of the layer share if they are one. Neighbours share less."""
USUAL_OVERLAP = 0.7
"""A roof leans off its footprint, so a building stands for more of a change than it covers."""


class Tonnage(NamedTuple):
    rates: dict[str | None, Rates]
    """By zone, and under None for all of them."""
    of_changes: dict[int, Rate]
    """By their places in the list."""


def tonnage_of(
    changes: Sequence[Change], zones: Mapping[str, BaseGeometry], job: EstimateJob, pair: Pair, store: Store
) -> Tonnage:
    """A demolished building is looked up in the earlier period, and a new one in the later."""
    coefficients, outlines = job.campaign.coefficients, [change.outline for change in changes]
    traits: dict[int, list[tuple[Traits, float]]] = {}
    for kind, period in zip(("demolished", "built"), pair.periods, strict=True):
        own = [n for n, change in enumerate(changes) if change.kind == kind]
        traits |= zip(own, _traits([outlines[n] for n in own], period, job, store), strict=True)

    @cache
    def rate(known: Traits, kind: Kind, zone: str | None) -> Rate:
        return known.rate(kind, coefficients.of(zone))

    regions = _regions(zones, [name for name in zones if name in coefficients.zones])
    names = list(regions)
    region_index, change_index, pieces = cut(list(regions.values()), outlines)
    owners, of_pieces = change_index.tolist(), []
    for region, n in zip(region_index.tolist(), owners, strict=True):
        parts = [(rate(known, changes[n].kind, names[region]), share) for known, share in traits[n]]
        of_pieces.append(pooled(parts, parts[0][0]))

    in_zones, in_changes = defaultdict[Any, list[Any]](list), defaultdict[int, list[Any]](list)
    for n, own_rate, area_m2 in zip(owners, of_pieces, job.grid.ground_area_m2(pieces).tolist(), strict=True):
        in_zones[None, changes[n].kind].append((own_rate, area_m2))
        in_changes[n].append((own_rate, area_m2))
    zone_index, piece_index, shared = cut(list(zones.values()), pieces)
    zone_names = list(zones)
    for zone, piece, area_m2 in zip(
        zone_index, piece_index, job.grid.ground_area_m2(shared).tolist(), strict=True
    ):
        in_zones[zone_names[zone], changes[owners[piece]].kind].append((of_pieces[piece], area_m2))

    def rates(zone: str | None) -> Rates:
        flat = flat_rates(coefficients.of(zone))
        return Rates(**{kind: pooled(in_zones[zone, kind], getattr(flat, kind)) for kind in get_args(Kind)})

    return Tonnage(
        {zone: rates(zone) for zone in (*zones, None)},
        {n: pooled(parts, parts[0][0]) for n, parts in in_changes.items()},
    )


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


def _traits(
    outlines: Sequence[BaseGeometry], period: str, job: EstimateJob, store: Store
) -> list[list[tuple[Traits, float]]]:
    """For each outline, its buildings with their shares of it. Touching buildings are one change."""
    known, parts = job.evidence.buildings, [list[tuple[Traits, float]]() for _ in outlines]
    if outlines and period in known.stocks:
        stock = store.read("stocks", known.stocks[period], Stock)
        footprints, sizes = shapely.get_parts(stock.outlines), shapely.area(outlines)
        own, theirs, shared = cut(outlines, footprints)
        for n, building, overlap in zip(
            own.tolist(), theirs.tolist(), shapely.area(shared).tolist(), strict=True
        ):
            if overlap >= SAME_SHARE * min(sizes[n], footprints[building].area):
                columns = stock.storeys, stock.heights_m, stock.structures, stock.rates_t_m2
                row: list[Any] = [column[building] for column in columns]
                parts[n].append((Traits(*row), overlap / sizes[n] / USUAL_OVERLAP))
    for found in parts:
        if (rest := 1 - sum(share for _, share in found)) > 0:
            found.append((Traits(), rest))
    if period not in known.heights:
        return parts
    return [
        [(own._replace(height_m=own.height_m or height_m), share) for own, share in found]
        for found, height_m in zip(
            parts, heights_under(outlines, known.heights[period], job.grid), strict=True
        )
    ]
