"""A review's findings carried into tonnes, the conversion rate and the zones."""

import math
from typing import Any

from wastescope.core.outlines import Kind
from wastescope.estimate.accounts import Account, Areas, Entry, Reviewed, entry_of, pooled_rates
from wastescope.estimate.review.findings import Area, Findings
from wastescope.estimate.waste import Figure, Waste, conversion_rate, rounded, waste

ZONES = (
    "Zones share out the adjusted totals: what the review found in and round mapped change goes by each "
    "zone's mapped change, and what it found elsewhere by each zone's buildings. "
    "A zone has no interval of its own."
)
MANY_UNTOLD = 0.1


def adjusted(account: Account, findings: Findings) -> Account:
    """Ground that the map missed is taken to give as many tonnes a square metre as its zone's changes."""
    whole = account.total.areas

    def entry(zone: Entry) -> Entry:
        if zone.areas.built_m2 is None:
            return zone
        built_m2, demolished_m2 = (
            _share(area, kind, zone.areas, whole) for kind, area in findings.areas.items()
        )
        return entry_of(zone.areas, built_m2, demolished_m2, zone.rates)

    zones = {name: entry(zone) for name, zone in account.zones.items()}
    # Pooling would weigh the ground of overlapping zones twice.
    overlap = sum(zone.areas.observed_m2 or 0 for zone in zones.values()) > 1.001 * (whole.observed_m2 or 0)
    rates = account.total.rates if overlap else pooled_rates(list(zones.values()), account.total.rates)
    built, demolished = (findings.areas[kind].true_m2 for kind in ("built", "demolished"))
    # The two areas' ends are added, which is safe however their errors go together.
    middle, low, high = (waste(b or 0, d or 0, rates) for b, d in zip(built, demolished, strict=True))
    by_map = {n: Figure(*(getattr(end, n).value for end in (middle, low, high))) for n in Waste._fields}
    by_rates = {name: getattr(middle, name) for name in Waste._fields if name.endswith("_t")}
    made = Waste(built, demolished, *(combined(by_map[n], by_rates[n], getattr(high, n)) for n in by_rates))

    rate = None
    if account.dumped and (dumped := account.dumped.mass_t).value is not None:
        by_map["conversion_rate"] = _rate_by_map(by_map["waste_t"], dumped.value)
        by_rates["conversion_rate"] = conversion_rate(middle.waste_t, dumped)
        rate = _rate(by_map["conversion_rate"], by_rates["conversion_rate"])
    return account._replace(
        zones=zones,
        total=Entry(whole, made, rates),
        remarks=[*account.remarks, *_notes(findings)],
        review=Reviewed(by_map, by_rates, _details(findings, whole)),
        reviewed_rate=rate,
    )


def combined(by_map: Figure, by_rates: Figure, at_most: Figure) -> Figure:
    """A product's interval from those of its two independent factors, whose logarithms add in quadrature.

    The coefficient range is taken for a 95% interval. `at_most` is that range at the map's upper end.
    """
    value, low, high = (end or 0 for end in by_map)
    if not value:
        return Figure(0, 0, at_most.high)

    def spread(*ends: float) -> float:
        return math.exp(math.hypot(*(math.log(end / value) for end in ends))) if all(ends) else math.inf

    return Figure(value, value / spread(low, by_rates.low or 0), value * spread(high, by_rates.high or 0))


def _rate_by_map(waste_t: Figure, landfilled_t: float) -> Figure:
    """Where there may have been no waste at all, the rate has no bound on that side."""
    value, *ends = (1 - landfilled_t / made if made else None for made in waste_t)
    return Figure() if value is None else Figure(value, *(ends if landfilled_t >= 0 else ends[::-1]))


def _rate(by_map: Figure, by_rates: Figure) -> Figure:
    """Through the landfilled share, which is a product too."""
    if by_map.value is None or by_map.value == 1:
        return by_rates
    if (by_rates.low or 0) < 1 < (by_rates.high or 0):  # the dumps may have grown or shrunk
        ends = [
            1 - (1 - r) * (1 - m) / (1 - by_map.value)
            for r in by_rates
            if r is not None
            for m in by_map
            if m is not None
        ]
        return Figure(by_map.value, min(ends), max(ends)) if None not in by_map else Figure(by_map.value)
    sign = 1 if by_map.value < 1 else -1

    def share(rate: Figure) -> Figure:
        value, *ends = (math.inf if end is None else abs(1 - end) for end in rate)
        return Figure(value, min(ends), max(ends))

    _, *ends = (1 - sign * (end or 0) for end in combined(share(by_map), share(by_rates), Figure()))
    return Figure(by_map.value, *(end if math.isfinite(end) else None for end in sorted(ends)))


def _share(area: Area, kind: Kind, zone: Areas, whole: Areas) -> float:
    def part(*fields: str) -> float:
        """By the first of the fields that the whole has any of."""
        field = next(name for name in (*fields, "observed_m2") if getattr(whole, name))
        return float(getattr(zone, field) / getattr(whole, field))

    stock = "building_to_m2" if kind == "built" else "building_from_m2"
    return area.near_m2 * part(f"{kind}_m2", stock) + ((area.true_m2.value or 0) - area.near_m2) * part(stock)


def _notes(findings: Findings) -> list[str]:
    notes = []
    if findings.blind:
        notes.append(
            f"No sample is answered in these strata, so they count as mapped and widen the interval: "
            f"{'; '.join(findings.blind)}. Answer the rest, or draw more."
        )
    if findings.waiting:
        notes.append(
            "These samples were drawn from another map than the rest, and count only once each of their "
            f"strata has an answer: {', '.join(findings.waiting)}. Answer more of their rows."
        )
    if (untold := findings.cannot_tell / (findings.points + findings.patches)) > MANY_UNTOLD:
        notes.append(
            f"{untold:.0%} of the samples are blank. The interval supposes that they are like the others "
            "of their strata, and is too narrow if the hard cases are those where the map is wrong."
        )
    return notes


def _details(findings: Findings, mapped: Areas) -> dict[str, Any]:
    return {
        "points": findings.points,
        "patches": findings.patches,
        "cannot_tell": findings.cannot_tell,
        "within": findings.within,
        **{
            kind: {
                "mapped_m2": round(getattr(mapped, f"{kind}_m2"), 2),
                "standard_error_m2": round(area.standard_error_m2, 2),
                "precision": rounded(area.precision, 4),
                "recall": rounded(area.recall, 4),
                "more_samples": area.more_samples,
            }
            for kind, area in findings.areas.items()
        },
        "zones": ZONES,
    }
