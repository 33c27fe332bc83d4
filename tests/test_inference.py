"""The arithmetic of a review, against published and exact values."""

import numpy as np
import pytest

from wastescope.core.coefficients import Coefficients
from wastescope.core.piles import PileAreas
from wastescope.estimate.accounts import Areas, Dumped, draw_up
from wastescope.estimate.landfill.piles import piles_of
from wastescope.estimate.review.adjustment import adjusted
from wastescope.estimate.review.findings import Area, Findings
from wastescope.estimate.review.inference import Answered, interval, standard_error, total
from wastescope.estimate.waste import Figure


def points(units, hits, samples):
    return Answered(units, np.repeat([1.0, 0.0], [hits, samples - hits]), 1, units)


@pytest.mark.parametrize(
    ("column", "hectares", "margin"),
    [(0, 21_158, 6_158), (1, 11_686, 3_756), (2, 285_770, 15_510), (3, 581_386, 16_282)],
)
def test_olofssons_example_reproduces(column, hectares, margin):
    """Olofsson et al. (2014), section 5, in pixels of 0.09 ha."""
    counts = [[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]]
    mapped = [200_000, 150_000, 3_200_000, 6_450_000]
    strata = [points(units, row[column], sum(row)) for units, row in zip(mapped, counts, strict=True)]
    assert (0.09 * total(strata), 0.09 * 1.96 * standard_error(strata)) == pytest.approx(
        (hectares, margin), abs=1
    )
    assert 0.09 * interval(strata).high > hectares + margin


@pytest.mark.parametrize(("hits", "low", "high"), [(0, 0, 0.0711), (5, 0.0333, 0.2181), (50, 0.9289, 1)])
def test_one_stratum_gives_clopper_pearsons_interval(hits, low, high):
    assert np.divide(interval([points(1e9, hits, 50)]), 1e9) == pytest.approx(
        (hits / 50, low, high), abs=0.004
    )


def test_a_census_is_exact_and_an_unanswered_stratum_may_hold_anything():
    census = Answered(3, np.array([0, 40.0, 2]), 500)
    assert interval([census]) == (42, 42, 42)
    assert interval([census, points(1000, 0, 0)._replace(mapped=1000)]) == (1042, 42, 1042)


def test_intervals_hold_where_a_vast_stratum_mostly_shows_no_errors():
    rng, strata = np.random.default_rng(0), [(10_000, 0.97, 60), (400_000, 0.005, 140)]
    true, held, by_wald = sum(units * share for units, share, _ in strata), 0, 0
    for _ in range(400):
        sample = [points(units, rng.binomial(size, share), size) for units, share, size in strata]
        value, low, high = interval(sample)
        held += low <= true <= high
        by_wald += abs(value - true) <= 1.96 * standard_error(sample)
    assert by_wald / 400 < 0.7 < 0.95 <= held / 400


def reviewed(demolished, piles=(0, 50), built=Figure(0, 0, 100), near_m2=900):  # noqa: B008
    zones = {"a": Areas(1, 3000, 0, 0, 800, 9000), "b": Areas(1, 1000, 0, 0, 0, 1000), "unseen": Areas(0)}
    dumped = Dumped(piles_of(*(PileAreas(waste_m2=m2) for m2 in piles), Coefficients()).landfilled_t)
    account = draw_up(("1", "2"), zones, Areas(1, 4000, 0, 0, 800, 10_000), "gross", Coefficients(), dumped)
    areas = {
        "built": Area(built, 0, 0, None, None, None),
        "demolished": Area(demolished, 0, near_m2, 1, 1, 0),
    }
    return adjusted(account, Findings(areas, 10, 10, 0, [], [], 0.1))


def test_map_error_and_coefficients_are_shown_apart_and_combined():
    summary = reviewed(Figure(1000, 800, 1250)).summary()
    by_map, by_rates = summary["review"]["map_error"], summary["review"]["coefficient_range"]
    assert list(by_map["demolition_t"].values()) == [1050, 840, 1312.5]
    assert list(by_rates["demolition_t"].values()) == [1050, 800, 1300]
    low, high = np.exp(
        [-np.hypot(np.log(1.25), np.log(1.05 / 0.8)), np.hypot(np.log(1.25), np.log(1.3 / 1.05))]
    )
    assert list(summary["demolition_t"].values()) == pytest.approx([1050, 1050 * low, 1050 * high], abs=0.01)
    assert list(summary["engineering_t"].values()) == [0, 0, 8]
    assert list(by_map["conversion_rate"].values()) == pytest.approx(
        [1 - 360 / t for t in (1050, 840, 1318)], abs=1e-6
    )


@pytest.mark.parametrize("piles", [(0, 50), (50, 0), (0, 500)])
def test_the_conversion_rate_holds_both_kinds_of_doubt(piles):
    summary = reviewed(Figure(1000, 800, 1250), piles).summary()
    rate, parts = (
        summary["conversion_rate"],
        [summary["review"][by]["conversion_rate"] for by in ("map_error", "coefficient_range")],
    )
    assert rate["value"] == pytest.approx(1 - 7.2 * (piles[1] - piles[0]) / 1050, abs=1e-6)
    assert all(rate["low"] < part["low"] < rate["value"] < part["high"] < rate["high"] for part in parts)


def test_a_rate_has_no_lower_bound_if_there_may_have_been_no_waste():
    assert reviewed(Figure(1000, 0, 1250)).summary()["conversion_rate"]["low"] is None
    assert set(reviewed(Figure(0, 0, 90), near_m2=0).summary()["conversion_rate"].values()) == {None}


def test_zones_share_out_the_adjusted_totals():
    rows = reviewed(Figure(1000, 800, 1250), built=Figure(50, 10, 200)).rows()
    assert [(r["demolished_m2"], r["mapped_demolished_m2"], r["built_m2"]) for r in rows] == [
        (975, 800, 45),
        (25, 0, 5),
        (None, None, None),
    ]
