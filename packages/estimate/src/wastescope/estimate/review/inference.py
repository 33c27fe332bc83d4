"""A total and its 95% interval from a stratified random sample (docs/review.md#method)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wastescope.estimate.waste import Figure

DRAWS = 8000


class Answered(NamedTuple):
    """One stratum."""

    units: float
    values: NDArray[np.float64]
    """Of the units that were judged."""
    most: float
    """What a unit that no sample shows might hold."""
    limit: float = math.inf
    """What the whole stratum might hold, if it has no answers."""
    mapped: float = 0
    """What it is then taken to hold."""
    weight: float = 1
    """Its sample's share, where independent samples of the same ground are averaged."""

    @property
    def total(self) -> float:
        return self.weight * (self.units * float(self.values.mean()) if len(self.values) else self.mapped)

    @property
    def is_blind(self) -> bool:
        return not len(self.values)


def total(strata: Sequence[Answered]) -> float:
    return sum(stratum.total for stratum in strata)


def standard_error(strata: Sequence[Answered]) -> float:
    """Cochran's, as in Olofsson et al. (2014), eq. 10."""
    return math.sqrt(
        sum(
            s.weight**2 * s.units * (s.units - len(s.values)) * float(s.values.var(ddof=1)) / len(s.values)
            for s in strata
            if len(s.values) > 1
        )
    )


def interval(strata: Sequence[Answered], times: float = 1) -> Figure:
    """As it would be with `times` as many answers like these.

    A Bayesian bootstrap follows the skew of rare errors, which a Wald interval does not. Each end then
    supposes one more answer against it, in the stratum where that weighs most (after Fay and Feuer 1997),
    so a stratum that shows no errors is never taken for certain. For one stratum that is Clopper-Pearson.
    """
    rng = np.random.default_rng(0)
    draws, known, unknown = np.zeros(DRAWS), 0.0, 0.0
    surprises = {"low": (0.0, np.zeros(DRAWS)), "high": (0.0, np.zeros(DRAWS))}
    for stratum in strata:
        if stratum.is_blind:
            unknown += stratum.weight * stratum.limit
            continue
        known += stratum.weight * float(stratum.values.sum())
        draws += stratum.total
        if (answers := times * len(stratum.values)) >= stratum.units:
            continue
        values, counts = np.unique(stratum.values, return_counts=True)
        weights = rng.standard_gamma(times * counts, (DRAWS, len(values)))
        mean, sums, mass = float(stratum.values.mean()), weights @ values, weights.sum(1)
        scale = stratum.weight * math.sqrt(stratum.units * (stratum.units - answers))
        # The bootstrap's variance falls short of the sample's by this factor.
        draws += scale * math.sqrt((answers + 1) / max(answers - 1, 1)) * (sums / mass - mean)
        extra = rng.standard_exponential(DRAWS)
        for end, value in (("low", 0.0), ("high", max(stratum.most, values[-1]))):
            if (pull := scale * abs(value - mean) / (answers + 1)) > surprises[end][0]:
                surprises[end] = pull, scale * ((sums + extra * value) / (mass + extra) - sums / mass)
    value = total(strata)
    low = float(np.quantile(draws + surprises["low"][1], 0.025))
    high = float(np.quantile(draws + surprises["high"][1], 0.975)) + unknown
    return Figure(value, min(max(low, known), value), max(high, value))
