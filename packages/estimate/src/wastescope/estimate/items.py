"""The STAC items of a campaign's coefficients, and of each pair's changes, zones, dumps, plants and loads."""

from collections.abc import Iterator, Sequence

import pystac
import shapely

from wastescope.core.coefficients import FACTORS
from wastescope.core.grid import WGS84, reproject
from wastescope.core.jobs import Estimate, EstimateJob
from wastescope.core.locations import Location
from wastescope.core.stac import ANY_TIME, ANYWHERE, CAMPAIGN, SCENES, add_asset, new_item
from wastescope.core.values import content_key
from wastescope.estimate.exports import PARTS, UNOBSERVED, WORKBOOK, dated, row_name
from wastescope.estimate.outcome import Outcome
from wastescope.estimate.topic import Topic
from wastescope.estimate.waste import Row, flattened

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def estimate_items(job: EstimateJob, outcomes: Sequence[Outcome], folder: Location) -> Iterator[pystac.Item]:
    """`folder` is where the estimate's files are stored."""
    terms = job.campaign
    table, layer, totals, report = (folder / name for name in Estimate.FILES)
    rates, rates_id = terms.coefficients.described(), content_key(terms.coefficients)
    yield new_item("coefficients", rates_id, ANYWHERE, ANY_TIME, {"wastescope:coefficients": rates})

    for number, outcome in enumerate(outcomes):
        pair = outcome.pair
        masks = [(seen.mask_id(m), m.extent) for seen in (pair.before, pair.after) for m in seen.masks]
        index = shapely.STRtree([job.grid.box(extent) for _, extent in masks])
        simulated = any(dated.scene.simulated for seen in (pair.before, pair.after) for dated in seen.scenes)
        shared = {CAMPAIGN: terms.name, "wastescope:simulated": simulated}

        changes = new_item(
            "changes",
            content_key(terms.name, pair.periods),
            shapely.envelope(shapely.geometrycollections([zone.outline for zone in job.zones])),
            pair.when,
            shared
            | {
                "period_from": pair.before.period,
                "period_to": pair.after.period,
                "wastescope:alignment": outcome.alignment.model_dump(exclude_none=True),
                SCENES: [[dated.id for dated in seen.scenes] for seen in (pair.before, pair.after)],
                "wastescope:totals": _totals(outcome),
                "wastescope:reviewed": outcome.account.review is not None,
            },
            [("masks", mask_id) for mask_id, _ in masks],
        )
        add_asset(changes, "changes", layer, pystac.MediaType.GEOPACKAGE, "data")
        add_asset(changes, "unobserved", folder / UNOBSERVED.format(number), pystac.MediaType.GEOJSON, "data")
        for name, parts in PARTS.items():
            if name in outcome.topics and any(outcome.topics[name].parts.values()):
                add_asset(changes, parts, folder / f"{parts}.gpkg", pystac.MediaType.GEOPACKAGE, "data")
        add_asset(changes, "table", table, "text/csv", "data")
        add_asset(changes, "workbook", folder / WORKBOOK, XLSX, "data")
        add_asset(changes, "summary", totals, pystac.MediaType.JSON, "metadata")
        add_asset(changes, "report", report, pystac.MediaType.HTML, "overview")
        yield changes

        assumptions = shared | {"wastescope:rule": terms.rule}
        assumptions["wastescope:reviewed"] = outcome.account.review is not None
        sources = [("changes", changes.id), ("models", job.model.key), ("coefficients", rates_id)]
        for zone, row in zip(job.zones, outcome.rows(), strict=True):
            near = sorted(index.query(outcome.zones[zone.name], "intersects"))
            estimate = new_item(
                "estimates",
                content_key(terms.name, zone.name, pair.periods),
                zone.outline,
                pair.when,
                row | assumptions | {"wastescope:coefficients": _in_force(rates, zone.name)},
                [*sources, *(("masks", masks[i][0]) for i in near)],
            )
            add_asset(estimate, "table", table, "text/csv", "data")
            yield estimate
        for topic in outcome.topics.values():
            models = [("models", key) for key in job.evidence.models.get(topic.name, ())]
            yield from _topic_items(
                topic, outcome, job, shared, [*models, ("coefficients", rates_id)], folder
            )


def _totals(outcome: Outcome) -> Row:
    """For all the zones, named as their columns are."""
    account = outcome.account
    totals: Row = account.total.areas._asdict() | (
        account.materials([account.total])[0] if outcome.by_material else {}
    )
    for name, figure in (account.total.waste._asdict() | account.landfill).items():
        stem, _, unit = name.rpartition("_")
        totals |= flattened(stem, unit, figure, 6 if unit == "rate" else 2)
    for topic in outcome.topics.values():
        totals |= {
            name: topic.summary[name]
            for name in next(iter(topic.zones.values()), ())
            if name in topic.summary
        }
    return {name: value for name, value in totals.items() if value is not None}


def _in_force(rates: Row, zone: str) -> Row:
    """Their sources are in the coefficients' own item."""
    own = {name: entry for name, entry in (rates | rates["zones"].get(zone, {})).items() if name in FACTORS}
    ranges = {
        name: {end: entry[end] for end in ("low", "value", "high")}
        for name, entry in own.items()
        if "low" in entry
    }
    return {"name": rates["name"], "version": rates["version"], **ranges}


def _topic_items(
    topic: Topic,
    outcome: Outcome,
    job: EstimateJob,
    shared: Row,
    sources: list[tuple[str, str]],
    folder: Location,
) -> Iterator[pystac.Item]:
    """What has no outline, as a load or a table's dump, spans the zones."""
    pair, crs = outcome.pair, job.grid.crs
    everywhere = shapely.envelope(shapely.geometrycollections([zone.outline for zone in job.zones]))
    for row in topic.rows:
        outline = topic.outlines.get(row_name(row))
        scenes = [
            d
            for seen in (pair.before, pair.after)
            for d in seen.scenes
            if outline and d.scene.footprint(crs).intersects(outline)
        ]
        item = new_item(
            topic.name,
            content_key(job.campaign.name, topic.name, row_name(row), pair.periods),
            reproject(outline, crs, WGS84) if outline else everywhere,
            pair.when,
            dated(row, outcome)
            | shared
            | {"overlay": None, "wastescope:source": topic.summary.get("source")},
            [*sources, *dict.fromkeys(("scenes", scene.id) for scene in scenes)],
        )
        add_asset(item, "table", folder / f"{topic.name}.csv", "text/csv", "data")
        if outline:
            add_asset(item, "outlines", folder / f"{topic.name}.gpkg", pystac.MediaType.GEOPACKAGE, "data")
        if row.get("overlay"):
            add_asset(item, "overlay", folder.parents[2] / row["overlay"], pystac.MediaType.JPEG, "overview")
        yield item
