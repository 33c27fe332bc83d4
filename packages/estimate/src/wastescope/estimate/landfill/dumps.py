"""Each dump and each zone's landfill, on the ground that both periods show."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import listed
from wastescope.core.evidence import LandfillEvidence, Listing
from wastescope.core.grid import polygonal
from wastescope.core.objects import PILE_CLASSES, WASTE, Objects
from wastescope.core.piles import PileAreas
from wastescope.estimate.accounts import Dumped
from wastescope.estimate.landfill.piles import BY_ELEVATION, BY_HEIGHT, Piles, piles_of, tabled, together
from wastescope.estimate.landfill.surfaces import Surfaces
from wastescope.estimate.topic import Setting, Topic
from wastescope.estimate.waste import Row, rounded

NEAR_POINT_M, NEAR_OUTLINE_M = 200, 20
"""How far waste may lie from a permitted site's point or outline."""

Shown = dict[str, BaseGeometry]
"""By class."""


def landfill_of(setting: Setting, evidence: LandfillEvidence) -> tuple[Topic, Dumped]:
    if evidence.table:
        return _from_table(setting, evidence)
    dates, (first, last) = setting.objects(evidence.objects), setting.pair.periods
    coefficients, crs = setting.job.campaign.coefficients, setting.job.grid.crs
    indexes = [
        {kind: shapely.STRtree(objects.of(kind)) for kind in objects.kinds if kind in PILE_CLASSES}
        for objects in dates
    ]

    def observed(shape: BaseGeometry) -> BaseGeometry:
        return dates[1].observed(dates[0].observed(shape))

    def areas(shown: Shown, within: BaseGeometry) -> PileAreas:
        return PileAreas(**{f"{kind}_m2": setting.area_m2(shape & within) for kind, shape in shown.items()})

    rows, wholes, in_zones = [], [], defaultdict(list)
    parts: dict[str, list[tuple[Row, BaseGeometry]]] = {first: [], last: []}
    zone_names, zone_index = list(setting.zones), shapely.STRtree(list(setting.zones.values()))
    for site, homes in zip(
        evidence.sites, setting.homes([site.outline for site in evidence.sites]), strict=True
    ):
        seen, zone = observed(site.outline), homes[0] if homes else None
        before, after = alone = [_within(index, site.outline) for index in indexes]
        for period, shown in zip((first, last), alone, strict=True):
            parts[period] += [
                ({"site": site.id, "class": kind}, piece)
                for kind, shape in shown.items()
                for piece in shapely.get_parts(shape)
                if piece.area
            ]
        whole, surfaces = Piles(), None
        if not seen.is_empty:
            waste = polygonal((before[WASTE] | after[WASTE]) & seen)
            if waste.area and {first, last} <= evidence.elevations.keys():
                surfaces = Surfaces.read(waste, evidence.elevations[first], evidence.elevations[last], crs)
            near = [zone_names[n] for n in zone_index.query(seen, "intersects")]
            for name, ground in [(None, seen), *((name, seen & setting.zones[name]) for name in near)]:
                volumes = surfaces and surfaces.volumes(
                    polygonal(before[WASTE] & ground), polygonal(waste & ground)
                )
                in_zones[name].append(
                    piles_of(areas(before, ground), areas(after, ground), setting.factors(homes), volumes)
                )
            wholes.append(whole := in_zones[None][-1])
        rows.append(
            {
                "site": site.id,
                "zone": zone,
                "observed_share": round(seen.area / site.outline.area, 6),
                **whole.row(),
                "volume_basis": None if seen.is_empty else BY_ELEVATION if surfaces else BY_HEIGHT,
                "new": _is_new(site.outline, dates[0], before, after),
                "permitted": _is_permitted(after.get(WASTE), before.get(WASTE), evidence.permitted),
            }
        )

    none_before, none_after = (PileAreas(**{f"{kind}_m2": 0 for kind in (WASTE, *own)}) for own in indexes)
    nothing = piles_of(none_before, none_after, coefficients)

    def tally(searched: BaseGeometry, found: Sequence[Piles]) -> tuple[float | None, Piles]:
        if searched.is_empty:
            return None, Piles()
        share = observed(searched).area / searched.area
        return round(share, 6), together([nothing, *found]) if share else Piles()

    zones = {}
    for name, zone_shape in setting.zones.items():
        searched = zone_shape if evidence.searched is None else polygonal(zone_shape & evidence.searched)
        share, piles = tally(searched, in_zones[name])
        zones[name] = {"landfill_observed_share": share, **piles.row()}
    share, total = tally(evidence.searched or setting.district, wholes)
    source = next((objects.source for objects in dates if objects.source), None)
    unlisted = [row for row in rows if row["permitted"] is False]
    summary = _summary(source, share, total, rows) | {
        "unpermitted": None if evidence.permitted is None else [row["site"] for row in unlisted],
        "new_unpermitted": None
        if evidence.permitted is None or any(row["new"] is None for row in unlisted)
        else [row["site"] for row in unlisted if row["new"]],
    }
    outlines = {site.id: site.outline for site in evidence.sites}
    topic = Topic("landfill", rows, summary, _notes(setting, evidence, rows), zones, outlines, parts)
    sizes = [site.outline.area for site in evidence.sites]
    of_sites = float(np.average([row["observed_share"] for row in rows], weights=sizes)) if rows else 1
    return topic, Dumped(total.landfilled_t, min(share or 0, of_sites))


def _from_table(setting: Setting, evidence: LandfillEvidence) -> tuple[Topic, Dumped]:
    """Its rows are set beside the zones only if each names one of them."""
    before, after = (evidence.table.get(period, {}) for period in setting.pair.periods)
    dumps = tabled(before, after, setting.job.campaign.coefficients) if before and after else {}
    rows = [
        {
            "site": name,
            "zone": after[name].zone if after[name].zone in setting.zones else None,
            **piles.row(),
            "volume_basis": BY_HEIGHT,
        }
        for name, piles in dumps.items()
    ]
    by_zone = defaultdict(list)
    for name, piles in dumps.items():
        by_zone[after[name].zone].append(piles)
    are_zones = all(own.zone in setting.zones for areas in evidence.table.values() for own in areas.values())
    zones = {name: together(by_zone[name]).row() for name in setting.zones} if are_zones else {}
    total = together(list(dumps.values()))
    summary = _summary("a table", None, total, rows) | {"unpermitted": None, "new_unpermitted": None}
    return Topic("landfill", rows, summary, [], zones), Dumped(total.landfilled_t)


def _summary(source: str | None, share: float | None, total: Piles, rows: Sequence[Row]) -> Row:
    sites = sum(bool(row["pile_to_m2"]) for row in rows) if total.change_t is not None else None
    return {"source": source, "observed_share": rounded(share, 6), "sites": sites, **total.row()}


def _within(indexes: dict[str, Any], site: BaseGeometry) -> Shown:
    """Where a person let outlines overlap, the ground counts once, and waste lies on top."""
    shown: Shown = {}
    for kind in (kind for kind in PILE_CLASSES if kind in indexes):
        own = shapely.union_all(indexes[kind].geometries[indexes[kind].query(site, "intersects")])
        shown[kind] = polygonal(shapely.difference(own & site, shapely.union_all(list(shown.values()))))
    return shown


def _is_new(site: BaseGeometry, earlier: Objects, before: Shown, after: Shown) -> bool | None:
    if WASTE in before and before[WASTE].area:
        return False
    if WASTE not in after or earlier.observed(site).area < site.area / 2:
        return None
    return after[WASTE].area > 0


def _is_permitted(after: Any, before: Any, register: Sequence[Listing] | None) -> bool | None:
    """By most of its latest waste. A point stands for a whole site, however large."""
    if register is None or not (waste := after or before):
        return None
    places = np.array([listing.place for listing in register], object)
    near = places[shapely.dwithin(places, waste, NEAR_POINT_M)]
    allowed = shapely.union_all(shapely.buffer(near, NEAR_OUTLINE_M))
    return bool((shapely.get_dimensions(near) == 0).any() or (waste & allowed).area >= waste.area / 2)


def _notes(setting: Setting, evidence: LandfillEvidence, rows: Sequence[Row]) -> list[str]:
    surveyed = set(setting.pair.periods) <= evidence.elevations.keys()
    with_waste = [row for row in rows if row["pile_from_m2"] or row["pile_to_m2"]]
    findings = {
        "No piles are drawn for these periods, so their landfill is unknown": [
            period for period in setting.pair.periods if period not in evidence.objects
        ],
        "These dumps lie outside the zones, and count only in the totals": [
            r["site"] for r in with_waste if not r["zone"]
        ],
        "These dumps are not wholly shown in both periods, and only that part counts": [
            row["site"] for row in rows if row["observed_share"] < 0.99 and len(evidence.objects) > 1
        ],
        "These periods have no elevation model, so volumes rest on the usual height": [
            period
            for period in setting.pair.periods
            if evidence.elevations and period not in evidence.elevations
        ],
        "The elevation models miss these dumps or the ground round them, "
        "so their volumes rest on the usual height": [
            row["site"] for row in with_waste if surveyed and row["volume_basis"] == BY_HEIGHT
        ],
        "These permits have no place, so their dumps seem to lack one": [
            listing.name for listing in evidence.permitted or () if not listing.place
        ],
        "These new dumps are not in the register of permitted sites": [
            row["site"] for row in rows if row["new"] and row["permitted"] is False
        ],
    }
    return [f"{finding}: {listed(names)}." for finding, names in findings.items() if names]
