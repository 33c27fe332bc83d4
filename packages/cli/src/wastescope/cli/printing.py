"""Results as text for a terminal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wastescope.core.card import Scores

FIGURES = {
    "built_m2": "Built, m2",
    "demolished_m2": "Demolished, m2",
    "engineering_t": "Engineering waste, t",
    "demolition_t": "Demolition waste, t",
    "waste_t": "All waste, t",
    "landfilled_t": "Added to landfill, t",
    "conversion_rate": "Conversion rate",
}


def print_table(header: Sequence[str], rows: Sequence[Sequence[Any]], number: str = ",.0f") -> None:
    cells = [
        [c if isinstance(c, str) else "-" if c is None else format(c, number) for c in row]
        for row in (header, *rows)
    ]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for name, *rest in cells:
        print(name.ljust(first), *map(str.rjust, rest, widths), sep="  ")
    print()


def print_summary(summary: Mapping[str, Any]) -> None:
    rows = [
        [
            label,
            *(
                f"{v:.2%}" if v is not None and name == "conversion_rate" else v
                for v in summary[name].values()
            ),
        ]
        for name, label in FIGURES.items()
        if name in summary
    ]
    print_table([f"{summary['period_from']} to {summary['period_to']}", "value", "low", "high"], rows)
    print("Low and high are the ends of the coefficient ranges, and leave out error in the areas.")
    if summary["observed_share"] is not None:
        print(f"Unreviewed model output. Both periods show {summary['observed_share']:.1%} of the area.")
    for note in summary["notes"]:
        print(note)


def print_scores(scores: Mapping[str, Scores]) -> None:
    rows = [[name, found.iou, found.f1, found.precision, found.recall] for name, found in scores.items()]
    print_table(["Dataset", "IoU", "F1", "Precision", "Recall"], rows, ".3f")
