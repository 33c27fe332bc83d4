"""Areas to tonnes. Equation numbers are those of the MT-AENet paper (docs/method.md)."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from wastescope.estimate.rates import Ends, Rates

type Row = dict[str, Any]

BOUNDS = (
    "For tonnes and the conversion rate, low and high are the ends of the coefficient ranges. "
    "They leave out any error in the areas, and are not a confidence interval. "
    "Areas have no bounds, because they have not been reviewed."
)
REVIEWED_BOUNDS = (
    "Low and high are a 95% interval. For areas it holds the error in the map, from a review. "
    "For tonnes and the conversion rate it also holds the coefficient ranges, taken as 95% intervals. "
    "Landfill has its own range, which no review changes."
)


class Figure(NamedTuple):
    """None is unknown, and never stands for zero."""

    value: float | None = None
    low: float | None = None
    high: float | None = None


class Waste(NamedTuple):
    built_m2: Figure = Figure()
    demolished_m2: Figure = Figure()
    engineering_t: Figure = Figure()
    demolition_t: Figure = Figure()
    waste_t: Figure = Figure()


def waste(built_m2: float, demolished_m2: float, rates: Rates) -> Waste:
    """Engineering and demolition waste from footprint areas (eq. 12-14)."""
    engineering = times(built_m2, rates.built.t_m2)
    demolition = times(demolished_m2, rates.demolished.t_m2)
    total = (first + second for first, second in zip(engineering, demolition, strict=True))
    return Waste(
        Figure(built_m2), Figure(demolished_m2), Figure(*engineering), Figure(*demolition), Figure(*total)
    )


def net_change(before_m2: float, after_m2: float) -> tuple[float, float]:
    """Built and demolished area by the paper's rule, under which the two cancel within a zone."""
    return max(after_m2 - before_m2, 0.0), max(before_m2 - after_m2, 0.0)


def conversion_rate(waste_t: Figure, landfilled: Figure) -> Figure:
    """The share of the waste that was not landfilled. Never clipped; unknown where there was no waste."""
    rates = [1 - dumped / made for dumped in landfilled for made in waste_t if made and dumped is not None]
    return Figure(rates[0], min(rates), max(rates)) if rates else Figure()


def converted_t(waste_t: Figure, landfilled: Figure) -> Figure:
    """What was not landfilled (the paper's "reutilized component")."""
    pairs = zip(waste_t, (landfilled.value, landfilled.high, landfilled.low), strict=True)
    return Figure(*(None if made is None or dumped is None else made - dumped for made, dumped in pairs))


def times(area_m2: float, rate: Ends) -> Ends:
    return area_m2 * rate[0], area_m2 * rate[1], area_m2 * rate[2]


def summed(figures: Sequence[Figure]) -> Figure:
    """Unknown if any is."""
    return Figure(*(added(figure[end] for figure in figures) for end in range(3)))


def flattened(name: str, unit: str, figure: Figure, digits: int = 2) -> dict[str, float | None]:
    """As a table's columns."""
    return {
        f"{name}{end}_{unit}": rounded(value, digits)
        for end, value in zip(("", "_low", "_high"), figure, strict=True)
    }


def rounded(value: float | None, digits: int = 2) -> float | None:
    return None if value is None else round(value, digits) + 0.0  # which is never -0.0


def added(values: Iterable[float | None]) -> float | None:
    """Unknown if any is."""
    every = list(values)
    return None if None in every else sum(filter(None, every))
