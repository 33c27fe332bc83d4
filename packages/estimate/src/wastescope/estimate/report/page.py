"""Filling the report's template."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import shapely

from wastescope.core.coefficients import FACTORS
from wastescope.core.figures import FIGURES
from wastescope.core.jobs import EstimateJob
from wastescope.core.store import Store
from wastescope.estimate.areas import THREADS
from wastescope.estimate.demolition.survey import STRUCTURES
from wastescope.estimate.outcome import Outcome
from wastescope.estimate.rates import USUAL
from wastescope.estimate.report import sites
from wastescope.estimate.report.crops import Crop, draw_crop
from wastescope.estimate.report.maps import COLOURS, draw_map
from wastescope.estimate.report.templates import render
from wastescope.estimate.zoned import ZonedChange

MAP_WIDTH, CLOSE_UP = 920, (300, 300)
CLOSE_UPS, BARS = 6, 25
MOST_ROWS = 50


def render_report(job: EstimateJob, outcomes: Sequence[Outcome], simulated: bool, store: Store) -> str:
    """The latest pair in full, and the totals of earlier ones."""
    outcome = outcomes[-1]
    account = outcome.account
    ranked = sorted(
        account.zones.items(),
        key=lambda z: (z[1].waste.waste_t.value is None, -(z[1].waste.waste_t.value or 0)),
    )
    ranks = {name: rank for rank, (name, _) in enumerate(ranked, 1)}
    wasteful = [(name, entry) for name, entry in ranked if entry.waste.waste_t.value]

    west, south, east, north = shapely.total_bounds(list(outcome.zones.values()))
    height = round(MAP_WIDTH * min(max((north - south) / (east - west), 0.4), 0.95))

    pair, close_ups = outcome.pair, wasteful[: CLOSE_UPS if len(ranked) > 1 else 0]

    def crop(change: ZonedChange) -> tuple[ZonedChange, Crop]:
        drawn_on = pair.after if change.kind == "built" else pair.before
        return change, draw_crop(shapely.from_wkb(change.wkb), drawn_on, change.shift_px, pair, job.grid)

    with ThreadPoolExecutor(THREADS) as pool:
        overview = pool.submit(draw_map, outcome, ranks, (MAP_WIDTH, height), job.grid, store)
        maps = pool.map(
            lambda z: (*z, draw_map(outcome, {z[0]: ranks[z[0]]}, CLOSE_UP, job.grid, store)), close_ups
        )
        crops = pool.map(crop, outcome.changes.largest)
        views = pool.map(lambda topic: sites.site_views(topic, outcome, job), outcome.topics.values())
    return render(
        "report.html",
        job.campaign.language,
        colours={name: f"rgb{colour}" for name, colour in COLOURS.items()},
        job=job,
        pair=pair,
        alignment=outcome.alignment,
        account=account,
        earlier=[earlier.account for earlier in outcomes[:-1]],
        simulated=simulated,
        ranked=ranked,
        bars=wasteful[:BARS],
        overview=overview.result(),
        close_ups=list(maps),
        crops=list(crops),
        labels=FIGURES,
        topics=outcome.topics,
        listings={name: sites.ranked(topic) for name, topic in outcome.topics.items()},
        views=dict(zip(outcome.topics, views, strict=True)),
        load_views=sites.load_views(outcome.topics["loads"], store) if "loads" in outcome.topics else [],
        materials=outcome.summary()["materials"],
        coefficients=account.coefficients.described(),
        factors=_factors_used(outcome),
        most_rows=MOST_ROWS,
        change_count=outcome.changes.count,
    )


def _factors_used(outcome: Outcome) -> dict[str, str | None]:
    """With their titles."""
    bases = [basis for rate in outcome.account.total.rates for basis in rate.bases]
    structures = {basis.rate if basis.rate in STRUCTURES else "other" for basis in bases}
    used = {
        **{f"{structure}_t_m2": structure in structures for structure in STRUCTURES},
        **{
            f"{name}_materials": outcome.by_material and name in structures for name in (*STRUCTURES, "other")
        },
        "storeys": any(basis.area == USUAL for basis in bases),
        "storey_height_m": any(basis.area == "height" for basis in bases),
        **dict.fromkeys(("pile_height_m", "pile_density_t_m3"), "landfill" in outcome.topics),
        **dict.fromkeys(("primary_m3_m2_day", "secondary_m3_m2_day"), "plants" in outcome.topics),
    }
    return {name: field.title for name, field in FACTORS.items() if used.get(name, True)}
