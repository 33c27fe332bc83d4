"""Each plant's tanks and capacity, each zone's plants, and how they compare with a register."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import listed
from wastescope.core.evidence import Listing, PlantEvidence, Site
from wastescope.core.objects import PLANT, PRIMARY, SECONDARY, SETTLING, Found, Objects
from wastescope.estimate.plants.fitting import LEAST_PLANTS, Fit
from wastescope.estimate.plants.land import is_by_buildings, land_m2
from wastescope.estimate.plants.treatment import BY_DESIGN, EITHER_STAGE, Tanks, capacity_m3_day
from wastescope.estimate.topic import Setting, Topic
from wastescope.estimate.waste import Figure, Row, added, flattened, rounded, summed

NEAR_M = 500
"""A register's point is often the gate, or a rounded address."""
WHOLE = 0.9


class State(NamedTuple):
    """A plant in one period."""

    observed_share: float
    tanks: list[Found]
    areas: Tanks
    capacity: Figure


class Plant(NamedTuple):
    site: Site
    zones: list[str]
    before: State
    after: State


def plants_of(setting: Setting, evidence: PlantEvidence) -> Topic:
    """As they stand in the later period. A plant belongs whole to the zones that hold its middle."""
    dates, (first, last) = setting.objects(evidence.objects), setting.pair.periods
    homes = setting.homes([site.outline for site in evidence.sites])
    states = [_states(setting, evidence.sites, homes, objects) for objects in dates]
    plants = [
        p
        for p in map(Plant, evidence.sites, homes, *states, strict=True)
        if p.zones and (p.before.tanks or p.after.tanks or not p.after.observed_share)
    ]
    standing = [plant for plant in plants if plant.after.tanks]

    matched, unmatched = _matched(standing, evidence.listings or ())
    known = {name: added(listing.capacity_m3_day for listing in own) for name, own in matched.items()}
    whole = [plant for plant in standing if plant.after.observed_share >= WHOLE]
    fit = Fit.of([(p.after.areas.tank or 0, capacity) for p in whole if (capacity := known.get(p.site.id))])

    def row(plant: Plant) -> Row:
        before, after, name = plant.before, plant.after, plant.site.id
        own = {
            "plant": name,
            "zone": plant.zones[0],
            "observed_share": round(after.observed_share, 6),
            "tanks": len(after.tanks) if after.observed_share else None,
            "tank_from_m2": rounded(before.areas.tank),
            **{
                f"{kind}_m2": rounded(getattr(after.areas, kind))
                for kind in ("tank", PRIMARY, SECONDARY, SETTLING)
            },
            "capacity_from_m3_day": rounded(before.capacity.value, 0),
            **flattened("capacity", "m3_day", after.capacity, 0),
        }
        if evidence.listings is None:
            return own
        fitted = fit.predict(after.areas.tank) if fit and after.observed_share >= WHOLE else Figure()
        names = "; ".join(listing.name for listing in matched.get(name, ())) or None
        return own | {
            "registered_as": names,
            "registered_m3_day": known.get(name),
            **flattened("fitted", "m3_day", fitted, 0),
        }

    tallies = _tallies(setting, evidence, plants, dates[1])
    summary = {
        "source": dates[1].source or None,
        **tallies[None],
        "fit": fit and fit.summary(),
        "register": None,
    }
    if evidence.listings is not None:
        searched = dates[1].observed(setting.district)
        missing = [one for one in unmatched if one.place and shapely.intersects(one.place, searched)]
        summary["register"] = {
            "only_in_register": [one.name for one in missing],
            "only_in_imagery": [plant.site.id for plant in standing if plant.site.id not in matched],
            "not_compared": len(unmatched) - len(missing),
        }
    parts = {
        period: [
            ({"plant": p.site.id, "class": t.kind}, t.outline) for p in plants for t in getattr(p, when).tanks
        ]
        for period, when in ((first, "before"), (last, "after"))
    }
    outlines = {plant.site.id: plant.site.outline for plant in plants}
    zones = {name: tallies[name] for name in setting.zones}
    return Topic(
        "plants",
        [*map(row, plants)],
        summary,
        _notes(setting, plants, evidence, fit, [objects.source for objects in dates]),
        zones,
        outlines,
        parts,
    )


def _tallies(
    setting: Setting, evidence: PlantEvidence, plants: Sequence[Plant], later: Objects
) -> dict[str | None, Row]:
    """For each zone, and under None for all. Tanks are set against the observed ground alone."""
    members = defaultdict(list)
    for plant in plants:
        for name in (*plant.zones, None):
            members[name].append(plant.after)
    shapes = dict[str | None, BaseGeometry]([*setting.zones.items(), (None, setting.district)])
    shown, tallies = [later.observed(shape) for shape in shapes.values()], {}
    for (name, shape), seen, land in zip(
        shapes.items(), shown, land_m2(shown, evidence, setting), strict=True
    ):
        own, tanks, count, capacity = (
            [state for state in members[name] if state.tanks],
            Tanks(),
            None,
            Figure(),
        )
        if seen.area and (own or all(state.observed_share for state in members[name])):
            tanks = Tanks(setting.area_m2(seen), tank=added(state.areas.tank for state in own), **land)
            count, capacity = len(own), summed([state.capacity for state in own])
        tallies[name] = {
            "plants_observed_share": round(seen.area / shape.area, 6),
            **tanks.row(count, capacity),
            "residential_m2": rounded(tanks.residential),
            "water_m2": rounded(tanks.water),
        }
    return tallies


def _states(
    setting: Setting, sites: Sequence[Site], homes: Sequence[list[str]], objects: Objects
) -> list[State]:
    tanks = [found for found in objects.found if found.kind != PLANT]
    index, states = (
        shapely.STRtree(shapely.point_on_surface(np.array([t.outline for t in tanks], object))),
        [],
    )
    for site, zones in zip(sites, homes, strict=True):
        own = [tanks[n] for n in sorted(index.query(site.outline, "intersects"))]
        share = objects.observed(site.outline).area / site.outline.area
        if not own and share < WHOLE:  # its tanks may lie in the part that is hidden
            states.append(State(0, [], Tanks(), Figure()))
            continue

        def area_m2(*kinds: str, own: list[Found] = own) -> float:
            return setting.area_m2(
                shapely.union_all([t.outline for t in own if not kinds or t.kind in kinds])
            )

        stages = {kind: area_m2(kind) for kind in (PRIMARY, SECONDARY, SETTLING) if kind in objects.kinds}
        areas, factors = (
            Tanks(tank=area_m2(), **stages),
            setting.factors(zones),
        )
        states.append(State(share, own, areas, capacity_m3_day(areas, factors)))
    return states


def _matched(
    plants: Sequence[Plant], listings: Sequence[Listing]
) -> tuple[dict[str, list[Listing]], list[Listing]]:
    """Each entry goes to the nearest plant. One plant may have several, for its phases."""
    outlines: list[BaseGeometry] = [plant.site.outline for plant in plants]
    index, matched, unmatched = shapely.STRtree(outlines), defaultdict(list), []
    for listing in listings:
        if listing.place and len(near := index.query_nearest(listing.place, NEAR_M)):
            matched[plants[near[0]].site.id].append(listing)
        else:
            unmatched.append(listing)
    return dict(matched), unmatched


def _notes(
    setting: Setting,
    plants: Sequence[Plant],
    evidence: PlantEvidence,
    fit: Fit | None,
    sources: Sequence[str],
) -> list[str]:
    partial = [plant.site.id for plant in plants if 0 < plant.after.observed_share < WHOLE]
    hidden = [plant.site.id for plant in plants if not plant.after.observed_share]
    unknown = [plant.site.id for plant in plants if plant.after.tanks and plant.after.capacity.value is None]
    notes = {
        f"The tanks come from {sources[0]}, and then from {sources[1]}, "
        "so they may differ where nothing changed.": sources[0] != sources[1],
        BY_DESIGN: any(plant.after.capacity.value for plant in plants),
        EITHER_STAGE: any(plant.after.areas.settling for plant in plants),
        f"Only a part of these plants was observed, so they may have more tanks: {listed(partial)}.": partial,
        f"These plants were not observed in the later period, and are left out: {listed(hidden)}.": hidden,
        f"These plants show no settling tank, so their capacity is unknown: {listed(unknown)}.": unknown,
        f"No capacity is fitted: that needs {LEAST_PLANTS} plants of different sizes in both the register "
        "and the imagery.": (evidence.listings is not None and not fit),
        "The area of buildings stands for residential land.": is_by_buildings(evidence, setting),
    }
    return [note for note, applies in notes.items() if applies]
