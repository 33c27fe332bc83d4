"""The STAC items of a campaign's coefficients, each pair's changes and each zone's estimate."""

from collections.abc import Iterator, Sequence

import pystac
import shapely

from wastescope.core.jobs import Estimate, EstimateJob
from wastescope.core.locations import Location
from wastescope.core.stac import ANY_TIME, ANYWHERE, CAMPAIGN, add_asset, new_item
from wastescope.core.values import content_key
from wastescope.estimate.outcome import Outcome


def estimate_items(job: EstimateJob, outcomes: Sequence[Outcome], folder: Location) -> Iterator[pystac.Item]:
    """`folder` is where the estimate's files are stored."""
    terms = job.campaign
    table, layer, totals, report = (folder / name for name in Estimate.FILES)
    rates, rates_id = terms.coefficients.model_dump(), content_key(terms.coefficients)
    yield new_item("coefficients", rates_id, ANYWHERE, ANY_TIME, {"wastescope:coefficients": rates})

    for outcome in outcomes:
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
            },
            [("masks", mask_id) for mask_id, _ in masks],
        )
        add_asset(changes, "changes", layer, pystac.MediaType.GEOPACKAGE, "data")
        if outcome is outcomes[-1]:
            add_asset(changes, "summary", totals, pystac.MediaType.JSON, "metadata")
            add_asset(changes, "report", report, pystac.MediaType.HTML, "overview")
        yield changes

        assumptions = shared | {"wastescope:rule": terms.rule, "wastescope:coefficients": rates}
        assumptions["wastescope:reviewed"] = outcome.account.review is not None
        sources = [("changes", changes.id), ("models", job.model.key), ("coefficients", rates_id)]
        for zone, row in zip(job.zones, outcome.account.rows(), strict=True):
            near = sorted(index.query(outcome.zones[zone.name], "intersects"))
            estimate = new_item(
                "estimates",
                content_key(terms.name, zone.name, pair.periods),
                zone.outline,
                pair.when,
                row | assumptions,
                [*sources, *(("masks", masks[i][0]) for i in near)],
            )
            add_asset(estimate, "table", table, "text/csv", "data")
            yield estimate
