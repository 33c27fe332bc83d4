"""Filling the report's template."""

import heapq
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import jinja2
import shapely

from wastescope.core.figures import FIGURES
from wastescope.core.jobs import EstimateJob, Observation
from wastescope.core.store import Store
from wastescope.estimate.areas import THREADS
from wastescope.estimate.outcome import Outcome, ZonedChange
from wastescope.estimate.report.crops import Crop, draw_crop
from wastescope.estimate.report.maps import COLOURS, draw_map

MAP_WIDTH, CLOSE_UP = 920, (300, 300)
CLOSE_UPS, CROPS, BARS = 6, 8, 25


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
    largest = heapq.nlargest(CROPS, outcome.changes, key=lambda change: change.area_m2)

    pair, close_ups = outcome.pair, wasteful[: CLOSE_UPS if len(ranked) > 1 else 0]

    def crop(change: ZonedChange) -> tuple[ZonedChange, Crop]:
        drawn_on = pair.after if change.kind == "built" else pair.before
        return change, draw_crop(change.outline, drawn_on, change.shift_px, pair, job.grid)

    with ThreadPoolExecutor(THREADS) as pool:
        overview = pool.submit(draw_map, outcome, ranks, (MAP_WIDTH, height), job.grid, store)
        maps = pool.map(
            lambda z: (*z, draw_map(outcome, {z[0]: ranks[z[0]]}, CLOSE_UP, job.grid, store)), close_ups
        )
        crops = pool.map(crop, largest)
    return render(
        "report.html",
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
        change_count=len(outcome.changes),
    )


def render(template: str, **values: object) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"whole": _whole, "rough": _rough, "percent": _percent, "dates": _dates}
    return templates.get_template(template).render(**values)


def _whole(value: float | None) -> str:
    return "\N{EN DASH}" if value is None else f"{round(value):,}"


def _rough(value: float | None) -> str:
    """Three significant digits, which is more than the method can promise."""
    return _whole(None if value is None else float(f"{value:.3g}"))


def _percent(share: float | None) -> str:
    if share is None:
        return _whole(None)
    # Rounding must not turn a little into none.
    return "<0.1%" if 0 < share < 0.001 else f"{share:.1%}".replace("100.0%", "100%")


def _dates(seen: Observation) -> str:
    first, last = (f"{moment.day} {moment:%B %Y}" for moment in seen.when)
    return first if first == last else f"{first} \N{EN DASH} {last}"
