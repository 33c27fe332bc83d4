"""The figures for one pair of periods: each zone's, and the totals."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from wastescope.core.coefficients import Coefficients, Rule
from wastescope.estimate.rates import Rates, flat_rates, material_columns, pooled
from wastescope.estimate.waste import (
    BOUNDS,
    REVIEWED_BOUNDS,
    Figure,
    Waste,
    conversion_rate,
    converted_t,
    flattened,
    net_change,
    rounded,
    waste,
)

FORMAT = 1
WHOLLY = 0.99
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
    rates: Rates


class Dumped(NamedTuple):
    mass_t: Figure
    observed_share: float | None = None
    """Of the ground on which dumps were looked for."""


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
    dumped: Dumped | None
    remarks: list[str]
    review: Reviewed | None = None
    reviewed_rate: Figure | None = None

    @property
    def landfill(self) -> dict[str, Figure]:
        if not self.dumped:
            return {}
        made, dumped = self.total.waste.waste_t, self.dumped.mass_t
        return {
            "landfilled_t": dumped,
            "converted_t": converted_t(made, dumped),
            "conversion_rate": self.reviewed_rate or conversion_rate(made, dumped),
        }

    @property
    def rate_flags(self) -> list[str]:
        """Why the conversion rate is missing, impossible or unfair."""
        if not self.dumped:
            return []
        made, (dumped, sites_share) = self.total.waste.waste_t.value, self.dumped
        if (rate := self.landfill["conversion_rate"].value) is None:
            if dumped.value is None:
                return ["There is no conversion rate, because the dumps were not observed in both periods."]
            cause = "the zones were not observed in both periods" if made is None else "no waste was found"
            return [f"There is no conversion rate, because {cause}."]
        zones_share = self.total.areas.observed_share
        doubts = {
            "The conversion rate is over 100% because the dumps shrank.": rate > 1,
            "The conversion rate is below 0% because the dumps grew by more than the waste that was "
            "found.": rate < 0,
            "The conversion rate sets the waste of the observed ground alone against the landfill, so it "
            "is too low if waste also arose elsewhere.": (zones_share or 1) < WHOLLY,
            "The conversion rate counts only the dumps that both periods show, so it is too high if waste "
            "also went to the rest.": sites_share is not None and sites_share < WHOLLY,
        }
        return [doubt for doubt, holds in doubts.items() if holds]

    @property
    def notes(self) -> list[str]:
        return [*self.remarks, *self.rate_flags]

    def bases(self) -> list[dict[str, Any]]:
        """The tonnes by what they rest on."""
        made, rates = self.total.waste, self.total.rates
        return [
            {
                "kind": kind,
                "area_basis": basis.area,
                "rate_basis": basis.rate,
                "waste_t": rounded(share * tonnes),
            }
            for kind, rate, tonnes in (
                ("demolished", rates.demolished, made.demolition_t.value),
                ("built", rates.built, made.engineering_t.value),
            )
            if tonnes
            for basis, share in sorted(rate.bases.items(), key=lambda part: -part[1])
        ]

    def materials(self, entries: Iterable[Entry]) -> list[dict[str, float | None]]:
        """Of their demolition waste."""
        names = self.coefficients.materials
        return [
            material_columns(names, e.rates.demolished.materials, e.waste.demolition_t.value) for e in entries
        ]

    def rows(self) -> list[dict[str, Any]]:
        """As in zones.csv."""
        return [
            {
                "zone": name,
                "period_from": self.period_from,
                "period_to": self.period_to,
                **_stock(areas),
                **{field: rounded(figure.value) for field, figure in made._asdict().items()},
                **flattened("waste", "t", made.waste_t),
                **flattened("engineering", "t", made.engineering_t),
                **flattened("demolition", "t", made.demolition_t),
                "mapped_built_m2": rounded(areas.built_m2),
                "mapped_demolished_m2": rounded(areas.demolished_m2),
            }
            for name, (areas, made, _) in self.zones.items()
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
            "bases": self.bases(),
            "conversion_flags": self.rate_flags,
            "coefficients": self.coefficients.described(),
            "notes": self.notes,
        }


def draw_up(
    periods: tuple[str, str],
    zones: Mapping[str, Areas],
    total: Areas,
    rule: Rule,
    coefficients: Coefficients,
    dumped: Dumped | None = None,
    notes: Sequence[str] = (),
    rates: Mapping[str | None, Rates] | None = None,
) -> Account:
    """`total` counts overlapping ground once. Under the net rule its change is the sum of the zones'.

    `rates` are those of the mapped changes, by zone and under None for all. By default they are flat.
    """
    remarks = list(notes)
    if rule == "net":
        remarks.append(NET_RULE)
        zones = {name: _netted(areas) for name, areas in zones.items()}
        if total.building_from_m2 is not None:
            total = total._replace(
                built_m2=sum(areas.built_m2 or 0 for areas in zones.values()),
                demolished_m2=sum(areas.demolished_m2 or 0 for areas in zones.values()),
            )

    entries = {
        name: entry_of(
            areas,
            areas.built_m2,
            areas.demolished_m2,
            rates[name] if rates else flat_rates(coefficients.of(name)),
        )
        for name, areas in zones.items()
    }
    overall = rates[None] if rates else pooled_rates(list(entries.values()), flat_rates(coefficients))
    whole = entry_of(total, total.built_m2, total.demolished_m2, overall)
    return Account(*periods, rule, coefficients, entries, whole, dumped, remarks)


def entry_of(areas: Areas, built_m2: float | None, demolished_m2: float | None, rates: Rates) -> Entry:
    unknown = built_m2 is None or demolished_m2 is None
    return Entry(areas, Waste() if unknown else waste(built_m2 or 0, demolished_m2 or 0, rates), rates)


def pooled_rates(zones: Sequence[Entry], otherwise: Rates) -> Rates:
    """With these, the zones' areas together give the zones' tonnes together."""
    return Rates(
        pooled(((z.rates.built, z.waste.built_m2.value or 0) for z in zones), otherwise.built),
        pooled(((z.rates.demolished, z.waste.demolished_m2.value or 0) for z in zones), otherwise.demolished),
    )


def _netted(areas: Areas) -> Areas:
    if areas.building_from_m2 is None or areas.building_to_m2 is None:
        return areas
    built_m2, demolished_m2 = net_change(areas.building_from_m2, areas.building_to_m2)
    return areas._replace(built_m2=built_m2, demolished_m2=demolished_m2)


def _printed(figures: Mapping[str, Figure]) -> dict[str, dict[str, float | None]]:
    return {
        name: {end: rounded(v, 6 if name == "conversion_rate" else 2) for end, v in figure._asdict().items()}
        for name, figure in figures.items()
    }


def _stock(areas: Areas) -> dict[str, float | None]:
    return {
        "observed_share": rounded(areas.observed_share, 6),
        "building_from_m2": rounded(areas.building_from_m2),
        "building_to_m2": rounded(areas.building_to_m2),
    }
