"""The STAC items of a pair's changes and of each zone's estimate."""

from collections.abc import Iterator
from pathlib import Path

import pystac
import shapely

from wastescope.core.jobs import EstimateJob
from wastescope.core.stac import add_asset, new_item
from wastescope.core.values import content_key
from wastescope.estimate.outcome import Outcome


def outcome_items(job: EstimateJob, outcome: Outcome, table: Path, layer: Path) -> Iterator[pystac.Item]:
    pair = outcome.pair
    masks = [(seen.mask_id(mask), mask.extent) for seen in (pair.before, pair.after) for mask in seen.masks]
    index = shapely.STRtree([job.grid.box(extent) for _, extent in masks])

    changes = new_item(
        "changes",
        pair.id,
        shapely.envelope(shapely.geometrycollections([zone.outline for zone in job.zones])),
        pair.when,
        {"period_from": pair.before.period, "period_to": pair.after.period},
        [("masks", mask_id) for mask_id, _ in masks],
    )
    add_asset(changes, "changes", layer, pystac.MediaType.GEOPACKAGE, "data")
    yield changes

    assumptions = {
        "wastescope:campaign": job.campaign.name,
        "wastescope:rule": job.campaign.rule,
        "wastescope:coefficients": job.campaign.coefficients.model_dump(),
    }
    for zone, row in zip(job.zones, outcome.account.rows(), strict=True):
        near = sorted(index.query(outcome.zones[zone.name], "intersects"))
        estimate = new_item(
            "estimates",
            content_key(job.campaign.name, zone.name, pair.periods),
            zone.outline,
            pair.when,
            row | assumptions,
            [("changes", pair.id), ("models", job.model.key), *(("masks", masks[i][0]) for i in near)],
        )
        add_asset(estimate, "table", table, "text/csv", "data")
        yield estimate
