"""Waste from tables of building area, for those who have no imagery."""

from pathlib import Path

from wastescope.core.coefficients import Coefficients
from wastescope.estimate.accounts import Account, Areas, draw_up
from wastescope.estimate.tables import pile_areas_m2, read_areas


def account_from_tables(
    buildings: Path,
    landfill: Path | None = None,
    periods: tuple[str, str] | None = None,
    coefficients: Coefficients | None = None,
    encoding: str = "utf-8-sig",
) -> Account:
    """A table of building stock shows only net change, so this is the paper's rule."""
    table = read_areas(buildings, "building_m2", encoding)
    periods = periods or table.latest_pair()
    stocks = table.between(periods)
    before, after = zip(*stocks.values(), strict=True)
    return draw_up(
        periods,
        {zone: Areas(None, *stock) for zone, stock in stocks.items()},
        Areas(None, sum(before), sum(after)),
        "net",
        coefficients or Coefficients(),
        pile_areas_m2(landfill, periods, encoding) if landfill else None,
    )
