"""The figures for one pair of periods: each zone's, and the totals."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wastescope.core.coefficients import Coefficients, Rule
from wastescope.estimate.waste import (
    BOUNDS,
    REVIEWED_BOUNDS,
    Figure,
    Waste,
    conversion_rate,
    landfilled_t,
    net_change,
    waste,
)

FORMAT = 1
NET_RULE = (
    "Net rule: building and demolition cancel within each zone, so the waste is understated "
    "and depends on how the zones are drawn."
)


class Areas(NamedTuple):
    """On the ground that both periods show. With none of it, the areas are None."""

    observed_share: float | None = None
    building_from_m2: float | None = None
    building_to_m2: float | None = None
    built_m2: float | None = None
    demolished_m2: float | None = None
    observed_m2: float | None = None


class Entry(NamedTuple):
    areas: Areas
    """As mapped."""
    waste: Waste
    """Adjusted, after a review."""


class Reviewed(NamedTuple):
    """The two sources of doubt apart, by figure."""

    map_error: dict[str, Figure]
    coefficient_range: dict[str, Figure]
    details: dict[str, Any]


class Account(NamedTuple):
    period_from: str
    period_to: str
    rule: Rule
    coefficients: Coefficients
    zones: dict[str, Entry]
    total: Entry
    landfill: dict[str, Figure]
    notes: list[str]
    review: Reviewed | None = None

    def rows(self) -> list[dict[str, Any]]:
        """As in zones.csv."""
        return [
            {
                "zone": name,
                "period_from": self.period_from,
                "period_to": self.period_to,
                **_stock(areas),
                **{field: _rounded(figure.value) for field, figure in made._asdict().items()},
                "waste_low_t": _rounded(made.waste_t.low),
                "waste_high_t": _rounded(made.waste_t.high),
                "mapped_built_m2": _rounded(areas.built_m2),
                "mapped_demolished_m2": _rounded(areas.demolished_m2),
            }
            for name, (areas, made) in self.zones.items()
        ]

    def summary(self) -> dict[str, Any]:
        """As in summary.json."""
        return {
            "format": FORMAT,
            "period_from": self.period_from,
            "period_to": self.period_to,
            "rule": self.rule,
            **_stock(self.total.areas),
            **_printed(self.total.waste._asdict() | self.landfill),
            "bounds": REVIEWED_BOUNDS if self.review else BOUNDS,
            "review": self.review
            and {
                "map_error": _printed(self.review.map_error),
                "coefficient_range": _printed(self.review.coefficient_range),
                **self.review.details,
            },
            "coefficients": self.coefficients.model_dump(),
            "notes": self.notes,
        }


def draw_up(
    periods: tuple[str, str],
    zones: Mapping[str, Areas],
    total: Areas,
    rule: Rule,
    coefficients: Coefficients,
    pile_areas_m2: tuple[float, float] | None = None,
    notes: Sequence[str] = (),
) -> Account:
    """`total` counts overlapping ground once. Under the net rule its change is the sum of the zones'."""
    remarks = list(notes)
    if rule == "net":
        remarks.append(NET_RULE)
        zones = {name: _netted(areas) for name, areas in zones.items()}
        if total.building_from_m2 is not None:
            total = total._replace(
                built_m2=sum(areas.built_m2 or 0 for areas in zones.values()),
                demolished_m2=sum(areas.demolished_m2 or 0 for areas in zones.values()),
            )

    def entry(areas: Areas) -> Entry:
        if areas.built_m2 is None or areas.demolished_m2 is None:
            return Entry(areas, Waste())
        return Entry(areas, waste(areas.built_m2, areas.demolished_m2, coefficients))

    whole, landfill = entry(total), {}
    if pile_areas_m2:
        dumped = landfilled_t(*pile_areas_m2, coefficients)
        landfill = {"landfilled_t": dumped, "conversion_rate": conversion_rate(whole.waste.waste_t, dumped)}
        remarks += rate_doubts(landfill["conversion_rate"].value, total.observed_share)
    entries = {name: entry(areas) for name, areas in zones.items()}
    return Account(*periods, rule, coefficients, entries, whole, landfill, remarks)


def _netted(areas: Areas) -> Areas:
    if areas.building_from_m2 is None or areas.building_to_m2 is None:
        return areas
    built_m2, demolished_m2 = net_change(areas.building_from_m2, areas.building_to_m2)
    return areas._replace(built_m2=built_m2, demolished_m2=demolished_m2)


def rate_doubts(rate: float | None, observed_share: float | None) -> list[str]:
    if rate is None:
        return ["There is no conversion rate, because no waste was found."]
    doubts = {
        "The conversion rate is over 100% because the dumps shrank.": rate > 1,
        "The conversion rate is below 0% because the dumps grew by more than the waste that was found.": rate
        < 0,
        "The conversion rate sets the waste of the observed ground alone against all the landfill, so it "
        "is too low if waste also arose elsewhere.": observed_share is not None and observed_share < 0.99,
    }
    return [doubt for doubt, holds in doubts.items() if holds]


def _printed(figures: Mapping[str, Figure]) -> dict[str, dict[str, float | None]]:
    return {
        name: {end: _rounded(v, 6 if name == "conversion_rate" else 2) for end, v in figure._asdict().items()}
        for name, figure in figures.items()
    }


def _stock(areas: Areas) -> dict[str, float | None]:
    return {
        "observed_share": _rounded(areas.observed_share, 6),
        "building_from_m2": _rounded(areas.building_from_m2),
        "building_to_m2": _rounded(areas.building_to_m2),
    }


def _rounded(value: float | None, digits: int = 2) -> float | None:
    return None if value is None else round(value, digits)
