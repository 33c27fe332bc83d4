"""Waste and landfill from tables of area, for those who have no imagery."""

from pathlib import Path

from wastescope.core.coefficients import Coefficients
from wastescope.estimate.accounts import Account, Areas, Dumped, draw_up
from wastescope.estimate.landfill.piles import Piles, areas_in, read_dumps, tabled, together
from wastescope.estimate.tables import read_areas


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
    coefficients = coefficients or Coefficients()
    _, dumps, zones = (
        dumps_from_table(landfill, periods, coefficients, encoding) if landfill else (periods, {}, [])
    )
    coefficients.check_zones([*stocks, *zones], buildings)
    return draw_up(
        periods,
        {zone: Areas(None, *stock) for zone, stock in stocks.items()},
        Areas(None, sum(before), sum(after)),
        "net",
        coefficients,
        Dumped(together(list(dumps.values())).landfilled_t) if landfill else None,
    )


def dumps_from_table(
    path: Path, periods: tuple[str, str] | None, coefficients: Coefficients, encoding: str = "utf-8-sig"
) -> tuple[tuple[str, str], dict[str, Piles], list[str]]:
    """The periods that were compared, by default the latest two, each dump, and the zones that it names."""
    table = read_dumps(path, encoding)
    before, after = areas_in(table, periods := periods or table.latest_pair()).values()
    return periods, tabled(before, after, coefficients), table.zones
