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
    "conversion_rate": "Conversion rate",
}


def standing(summary: Mapping[str, Any]) -> str:
    """How far a campaign's figures can be trusted."""
    status = "Adjusted by a review" if summary["review"] else "Unreviewed model output"
    return f"{status}. Both periods show {summary['observed_share']:.1%} of the area."
