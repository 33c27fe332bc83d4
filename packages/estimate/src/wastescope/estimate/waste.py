"""Areas to tonnes. Equation numbers are those of the MT-AENet paper (docs/method.md)."""

from collections.abc import Sequence
from typing import NamedTuple

from wastescope.core.coefficients import Coefficients, Range

BOUNDS = (
    "For tonnes and the conversion rate, low and high are the ends of the coefficient ranges. "
    "They leave out any error in the areas, and are not a confidence interval. "
    "Areas have no bounds, because they have not been reviewed."
)
REVIEWED_BOUNDS = (
    "Low and high are a 95% interval. For areas it holds the error in the map, from a review. "
    "For tonnes and the conversion rate it also holds the coefficient ranges, taken as 95% intervals. "
    "Landfill has the coefficient ranges alone."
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


def waste(built_m2: float, demolished_m2: float, coefficients: Coefficients) -> Waste:
    """Engineering and demolition waste from footprint areas (eq. 12-14)."""
    engineering = times(built_m2, coefficients.engineering_t_m2)
    demolition = times(demolished_m2, coefficients.demolition_t_m2)
    total = (first + second for first, second in zip(engineering, demolition, strict=True))
    return Waste(
        Figure(built_m2), Figure(demolished_m2), Figure(*engineering), Figure(*demolition), Figure(*total)
    )


def net_change(before_m2: float, after_m2: float) -> tuple[float, float]:
    """Built and demolished area by the paper's rule, under which the two cancel within a zone."""
    return max(after_m2 - before_m2, 0.0), max(before_m2 - after_m2, 0.0)


def landfilled_t(before_m2: float, after_m2: float, coefficients: Coefficients) -> Figure:
    """Mass added to the dumps, from the area under waste (eq. 15-19).

    Signed, unlike eq. 18: a dump that shrank has given waste up, not taken it in.
    """
    height, density = coefficients.pile_height_m, coefficients.pile_density_t_m3
    growth_m2 = after_m2 - before_m2
    ends = growth_m2 * height.low * density.low, growth_m2 * height.high * density.high
    return Figure(growth_m2 * height.value * density.value, min(ends), max(ends))


def conversion_rate(waste_t: Figure, landfilled: Figure) -> Figure:
    """The share of the waste that was not landfilled. Never clipped; unknown where there was no waste."""
    rates = [1 - dumped / made for dumped in landfilled for made in waste_t if made and dumped is not None]
    return Figure(rates[0], min(rates), max(rates)) if rates else Figure()


def times(area_m2: float, rate: Range) -> tuple[float, float, float]:
    return area_m2 * rate.value, area_m2 * rate.low, area_m2 * rate.high


def summed(figures: Sequence[Figure]) -> Figure:
    """Unknown if any is."""
    ends = [[end for end in each if end is not None] for each in zip(*figures, strict=True)]
    return Figure(*(sum(known) if len(known) == len(figures) else None for known in ends))


def flattened(name: str, figure: Figure, digits: int) -> dict[str, float | None]:
    """As a table's columns."""
    ends = (None if end is None else round(end, digits) for end in figure)
    return dict(zip((name, f"{name}_low", f"{name}_high"), ends, strict=True))
