"""What a campaign found for one pair of periods."""

from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import listed
from wastescope.core.grid import WGS84, polygonal, reproject
from wastescope.core.jobs import Changes, EstimateJob, Kind, Pair
from wastescope.core.store import Store
from wastescope.estimate.accounts import Account, draw_up
from wastescope.estimate.areas import cut_changes, measure


class ZonedChange(NamedTuple):
    """As much of a change as lies in the zones."""

    kind: Kind
    outline: BaseGeometry
    area_m2: float
    confidence: float
    zone: str
    """The one that holds most of it."""


class Outcome(NamedTuple):
    pair: Pair
    zones: dict[str, BaseGeometry]
    """In the grid's CRS."""
    account: Account
    changes: list[ZonedChange]


def work_out(job: EstimateJob, pair: Pair, store: Store) -> Outcome:
    zones = {zone.name: polygonal(reproject(zone.outline, WGS84, job.grid.crs)) for zone in job.zones}
    names, shapes = list(zones), list(zones.values())
    district = shapely.union_all(shapes)
    changes = store.read("changes", pair.changes, Changes).changes
    *each, total = measure([*shapes, district], pair, changes, job.grid, store)

    notes = list(job.notes)
    if unseen := [name for name, areas in zip(names, each, strict=True) if not areas.observed_share]:
        notes.append(
            f"No ground in these zones shows in both periods, so they have no figures: {listed(unseen)}."
        )
    piles = job.pile_areas_m2 if pair is job.pairs[-1] else None
    by_zone = dict(zip(names, each, strict=True))
    account = draw_up(
        pair.periods, by_zone, total, job.campaign.rule, job.campaign.coefficients, piles, notes
    )

    zone_index, change_index, pieces = cut_changes(shapes, changes)
    home = {change_index[i]: names[zone_index[i]] for i in shapely.area(pieces).argsort(kind="stable")}
    _, change_index, pieces = cut_changes([district], changes)
    inside = sorted(zip(change_index, pieces, job.grid.ground_area_m2(pieces).tolist(), strict=True))
    zoned = [
        ZonedChange(
            changes[i].kind,
            piece if piece.geom_type == "Polygon" else polygonal(piece),
            area_m2,
            changes[i].confidence,
            home[i],
        )
        for i, piece, area_m2 in inside
        if area_m2 > 0
    ]
    return Outcome(pair, zones, account, zoned)
