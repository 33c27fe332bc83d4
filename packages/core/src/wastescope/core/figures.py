"""The names of the figures that a campaign gives, and what they are called in print."""

from collections.abc import Mapping
from typing import Any

FIGURES = {
    "built_m2": "Built, m2",
    "demolished_m2": "Demolished, m2",
    "engineering_t": "Engineering waste, t",
    "demolition_t": "Demolition waste, t",
    "waste_t": "All waste, t",
    "landfilled_t": "Added to landfill, t",
    "converted_t": "Not landfilled, t",
    "conversion_rate": "Conversion rate",
}


def standing(summary: Mapping[str, Any]) -> str:
    """How far a campaign's figures can be trusted."""
    status = "Adjusted by a review" if summary["review"] else "Unreviewed model output"
    return f"{status}. Both periods show {summary['observed_share']:.1%} of the area."


def headlines(summary: Mapping[str, Any]) -> list[str]:
    """A sentence on each of landfill, plants and loads, where it was run."""

    def whole(value: float | None) -> str:
        return "unknown" if value is None else f"{value:,.0f}"

    lines = []
    if dumps := summary.get("landfill"):
        lines.append(f"Dumps: {whole(dumps['sites'])}. Their waste, m2: {whole(dumps['pile_to_m2'])}.")
    if plants := summary.get("plants"):
        value, low, high = (whole(plants[f"capacity{end}_m3_day"]) for end in ("", "_low", "_high"))
        ends = "" if plants["capacity_m3_day"] is None else f" ({low} to {high})"
        lines.append(
            f"Treatment plants: {whole(plants['plants'])}. Their design capacity, m3/day: {value}{ends}."
        )
    if loads := summary.get("loads"):
        lines.append(
            f"Photos of loads: {loads['photos']:,}. Inert, % of the waste seen: {whole(loads['inert_pct'])}."
        )
    return lines
