"""What a campaign found for one pair of periods."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.changes import Alignment, Changes
from wastescope.core.errors import listed
from wastescope.core.grid import Extent, polygonal
from wastescope.core.jobs import EstimateJob
from wastescope.core.observations import Pair
from wastescope.core.products import scene_notes
from wastescope.core.review import Dates
from wastescope.core.store import Store
from wastescope.estimate.accounts import Account, draw_up
from wastescope.estimate.areas import SKETCH_PX, measure
from wastescope.estimate.demolition.tonnage import Tonnage
from wastescope.estimate.landfill.dumps import landfill_of
from wastescope.estimate.loads import loads_of
from wastescope.estimate.plants.census import plants_of
from wastescope.estimate.review.adjustment import adjusted
from wastescope.estimate.review.findings import find, ground_of
from wastescope.estimate.revision import Revised
from wastescope.estimate.topic import Setting, Topic
from wastescope.estimate.waste import Row
from wastescope.estimate.zoned import ZonedChanges

MAX_MISPLACED_SHARE = 0.2
TOPICS = "landfill", "plants", "loads"


class Outcome(NamedTuple):
    pair: Pair
    zones: dict[str, BaseGeometry]
    """In the grid's CRS."""
    account: Account
    changes: ZonedChanges
    alignment: Alignment
    unaligned: tuple[Extent, ...]
    topics: dict[str, Topic]
    """Those that the campaign asks for."""
    by_material: bool
    unobserved: BaseGeometry
    """A sketch."""

    def rows(self) -> list[Row]:
        """As in zones.csv."""
        rows = self.account.rows()
        splits = self.account.materials(self.account.zones.values()) if self.by_material else [{}] * len(rows)
        for row, name, split in zip(rows, self.account.zones, splits, strict=True):
            row |= split
            for topic in self.topics.values():
                row |= topic.zones.get(name, {})
        return rows

    def summary(self) -> Row:
        """A topic that was not run is None."""
        found = {name: self.topics[name].summary if name in self.topics else None for name in TOPICS}
        materials = self.account.materials([self.account.total])[0] if self.by_material else None
        return self.account.summary() | {"materials": materials} | found


def work_out(job: EstimateJob, pair: Pair, revised: Revised, store: Store, scratch: Path) -> Outcome:
    """The outcome's changes lie in `scratch`, which must be its own and outlast it."""
    zones = {zone.name: zone.on(job.grid) for zone in job.zones}
    names, shapes = list(zones), list(zones.values())
    district = shapely.union_all(shapes)
    merged, zoned = revised.merged, ZonedChanges(zones, district, job.grid, scratch)
    tonnage = Tonnage(zones, job, pair, store) if job.campaign.rule == "gross" else None
    for changes in revised.batches():
        zoned.add(changes, tonnage.weigh(changes) if tonnage else {})
    (*each, total), seen = measure([*shapes, district], zoned.areas_m2, pair, merged, job.grid, store)

    notes = [*job.notes, *_imagery_notes(pair, merged)]
    if unseen := [name for name, areas in zip(names, each, strict=True) if not areas.observed_share]:
        notes.append(
            f"No ground in these zones shows in both periods, so they have no figures: {listed(unseen)}."
        )
    topics, dumped, evidence = [], None, job.evidence
    setting = Setting(job, pair, zones, district, store)
    if evidence.landfill:
        landfill, dumped = landfill_of(setting, evidence.landfill)
        topics.append(landfill)
    topics += [plants_of(setting, evidence.plants)] if evidence.plants else []
    topics += [loads_of(setting, evidence.loads)] if evidence.loads else []
    notes += [note for topic in topics for note in topic.notes]

    terms, by_zone = job.campaign, dict(zip(names, each, strict=True))
    rates = tonnage.rates() if tonnage else None
    account = draw_up(pair.periods, by_zone, total, terms.rule, terms.coefficients, dumped, notes, rates)
    account = _reviewed(account, job, pair, revised)

    return Outcome(
        pair,
        zones,
        account,
        zoned,
        merged.alignment,
        merged.unaligned,
        {topic.name: topic for topic in topics},
        terms.buildings.materials,
        _unobserved(district, seen, job.grid.resolution_m * SKETCH_PX),
    )


def _unobserved(district: BaseGeometry, seen: BaseGeometry, step_m: float) -> BaseGeometry:
    """Without the slivers that the sketch's steps leave along a border."""
    rough = shapely.buffer(shapely.simplify(seen, step_m), step_m, join_style="mitre")
    return polygonal(shapely.difference(district, rough))


def _reviewed(account: Account, job: EstimateJob, pair: Pair, revised: Revised) -> Account:
    notes, every = [], [other.dates for other in job.pairs]

    def is_mine(dates: Dates) -> bool:
        """What fits no pair is the latest one's to speak of."""
        return dates.are_same(pair.dates) or (pair is job.pairs[-1] and not any(map(dates.are_same, every)))

    edited = {edit.dates for c in job.corrections for edit in (*c.removed, *c.added)}
    if any(map(pair.dates.are_same, edited)):
        notes.append("A person has corrected some outlines. They count on observed ground in the zones.")
    if astray := sorted(
        {" to ".join(d.periods) for d in edited if is_mine(d) and not d.are_same(pair.dates)}
    ):
        notes.append(f"Corrections for other periods or scenes are kept but not used: {listed(astray)}.")

    if rounds := [
        past for past in job.review.rounds if job.review.answered(past) and is_mine(past.ground.dates)
    ]:
        ground = ground_of(job, pair, account.total.areas.observed_share or 0)
        fitting = [past for past in rounds if job.campaign.rule == "gross" and past.ground.is_same(ground)]
        if others := [past.name for past in rounds if past not in fitting]:
            notes.append(
                "The answers to these samples are kept but not used, because the scenes, the zones' extent "
                f"or the rule have changed since they were drawn: {listed(others)}."
            )
        if fitting:
            account = adjusted(account, find(fitting, job.review, revised.changes(), job.grid))
    return account._replace(remarks=[*account.remarks, *notes])


def _imagery_notes(pair: Pair, merged: Changes) -> Iterator[str]:
    if (misplaced_share := merged.misplaced_share or 0) > MAX_MISPLACED_SHARE:
        yield (
            f"On {misplaced_share:.0%} of the built-up ground the two dates do not line up well, so standing "
            "buildings may be counted as both demolished and built. Co-register the scenes and run again."
        )
    if merged.unaligned:
        yield (
            "Some raw imagery could not be aligned with the other date, so that ground is unobserved. "
            "Water, bare fields and shifts of over 100 m do this. In hills, give a DEM."
        )
    before, after = ([dated.scene for dated in seen.scenes] for seen in (pair.before, pair.after))
    earlier = {scene.key for scene in before}
    if repeated := [scene.name for scene in after if scene.key in earlier]:
        yield f"The same image is in both periods, so it can show no change: {listed(repeated)}."
    if stretched := [scene.name for scene in before + after if scene.scaling.kind == "stretch"]:
        yield f"These scenes of raw counts were each stretched, which adds false change: {listed(stretched)}."
    if clouded := [
        f"{s.name} ({s.cloud_share:.0%})" for s in before + after if (s.cloud_share or 0) >= 0.005
    ]:
        yield f"Cloud and its shadow are unobserved in these scenes: {listed(clouded)}."
    yield from scene_notes([*pair.before.scenes, *pair.after.scenes])
