"""A run's results as Prefect shows them. It renders Markdown, so users' text is escaped."""

import re
from collections.abc import Sequence
from typing import Any

from wastescope.core.figures import FIGURES, headlines, standing
from wastescope.core.locations import Location
from wastescope.core.settings import Settings
from wastescope.flows.stages import Run

MAX_ROWS = 1000


def escaped(text: object) -> str:
    return re.sub(r"[^\w ,]|_", lambda found: f"&#{ord(found[0])};", " ".join(str(text).split()))


def zone_table(rows: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """Where there are too many, the zones with most waste."""
    if len(rows) > MAX_ROWS:
        rows = sorted(rows, key=lambda row: -(row["waste_t"] or 0))[:MAX_ROWS]
    return list(rows)


def report_markdown(run: Run, out: Location, settings: Settings) -> str:
    summary = run.summary

    def cell(name: str, value: float | None) -> str:
        return "" if value is None else format(value, ".1%" if name == "conversion_rate" else ",.0f")

    figures = [
        f"| {label} | {' | '.join(cell(name, value) for value in summary[name].values())} |"
        for name, label in FIGURES.items()
        if name in summary
    ]
    periods = f"{summary['period_from']} to {summary['period_to']}"
    api = (settings.catalog_public_url or settings.catalog_address).rstrip("/")
    report = f"{api}/assets/changes/{run.changes_id}/report/report.html"
    paragraphs = [
        f"# {escaped(summary['campaign'])}, {escaped(periods)}",
        *(["**The imagery is simulated.**"] if summary["simulated"] else []),
        "\n".join(["| | Value | Low | High |", "|---|--:|--:|--:|", *figures]),
        standing(summary),
        *map(escaped, [*headlines(summary), summary["bounds"], *summary["notes"]]),
        f"Segmented {run.masks_made} blocks and reused {run.masks_reused}. Results: {escaped(out)}",
        f"[Full report](<{report}>)",
    ]
    return "\n\n".join(paragraphs)
