"""Tables of area by zone and period, as people save them."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wastescope.core.errors import InputError, listed
from wastescope.core.locations import Location
from wastescope.estimate.sheets import Table, heading, read_numbers, read_table

TOTAL_NAMES = {"total", "totals", "subtotal", "grandtotal", "sum", "all", "合计", "总计", "小计"}
UNITS_M2 = {"m2": 1, "sqm": 1, "ha": 1e4, "km2": 1e6}


class AreaTable(NamedTuple):
    path: Location
    column: str
    periods: dict[str, dict[str, float]]
    """Square metres by period, then zone."""
    others: dict[tuple[str, str], dict[str, Any]]
    """For each period and name, its zone and the optional columns."""

    @property
    def zones(self) -> list[str]:
        return list(dict.fromkeys(row["zone"] for row in self.others.values() if row["zone"]))

    def latest_pair(self) -> tuple[str, str]:
        """The order of the rows is no evidence, so periods must be years or dates."""
        if len(self.periods) < 2:
            raise InputError(
                f"{self.path} has only the period {listed(list(self.periods))}. Add a second one."
            )
        if not all(re.fullmatch(r"\d{4}(-\d\d){0,2}", period) for period in self.periods):
            raise InputError(
                f"{self.path}: the order of the periods {listed(list(self.periods))} is unclear. "
                "Write them like 2019 or 2019-09-01, or give --periods EARLIER LATER."
            )
        *_, earlier, later = sorted(self.periods)
        return earlier, later

    def between(self, periods: tuple[str, str]) -> dict[str, tuple[float, float]]:
        """Each zone's area in the two periods."""
        if periods[0] == periods[1]:
            raise InputError(f"{self.path}: {periods[0]} cannot be compared with itself. Name two periods.")
        if absent := [period for period in periods if period not in self.periods]:
            raise InputError(
                f"{self.path} has no rows for the period {absent[0]}, "
                f"only {listed(list(self.periods))}. Add them."
            )
        before, after = (self.periods[period] for period in periods)
        for period, rows in zip(periods, (before, after), strict=True):
            if missing := [zone for zone in before | after if zone not in rows]:
                raise InputError(
                    f"{self.path} has no {self.column} for {listed(missing)} in {period}. "
                    "Add the row, with 0 if there was none, or check the name's spelling."
                )
        areas = {zone: (before[zone], after[zone]) for zone in before}
        refuse_totals(self.path, areas)
        return areas


def refuse_totals(path: Location, rows: Mapping[str, Sequence[float]]) -> None:
    """A row is a total by its name, or where two or more different figures of it each add up the others'."""
    sums = [sum(column) for column in zip(*rows.values(), strict=True)]
    for name, figures in rows.items():
        named = len(rows) > 1 and heading(name).replace("_", "") in TOTAL_NAMES
        adds_up = all(
            math.isclose(2 * own, total, rel_tol=1e-5) for own, total in zip(figures, sums, strict=True)
        )
        if named or (len(rows) > 2 and adds_up and len(set(figures)) > 1):
            raise InputError(
                f'{path}: "{name}" is the total of the other rows, and would count twice. Remove it.'
            )


def read_areas(
    path: Location,
    column: str,
    encoding: str = "utf-8-sig",
    optional: Sequence[str] = (),
    sheet: str | None = None,
) -> AreaTable:
    """The columns `zone`, `period` and `column`, wherever they stand and in any letter case.

    One with `optional` columns is of dumps, which a column `site` may name.
    """
    table = read_table(
        path, ("zone", "period", column), encoding, {"zone": "site"} if optional else None, sheet
    )
    key = "site" if optional and "site" in table.header else "zone"
    if not (rows := list(table.rows((key, "period", column)))):
        raise InputError(f"{path} has a header and no rows. Add the areas.")
    areas = read_numbers(path, column, [(line, text) for line, (_, _, text) in rows])
    more: dict[str, list[Any]] = {
        "zone": table.texts("zone"),
        **{name: table.numbers(name) for name in optional},
    }
    found = AreaTable(path, column, {}, {})
    for n, (line, (zone, period, _)) in enumerate(rows):
        if zone in found.periods.setdefault(period := period_of(period), {}):
            raise InputError(f"{path}, line {line}: {zone} appears twice in {period}. Keep one row.")
        found.periods[period][zone] = areas[n]
        found.others[period, zone] = {name: values[n] for name, values in more.items()}
    return found


def row_names(table: Table, column: str) -> list[str]:
    """Of a table with one row for each thing, and none for their total."""
    names: dict[str, None] = {}
    for line, name in table.cells(column):
        if not name:
            raise InputError(f"{table.path}, line {line} has no {column}. Fill it in, or remove the line.")
        if name in names:
            raise InputError(f"{table.path}, line {line}: {name} appears twice. Keep one row.")
        names[name] = None
    if not names:
        raise InputError(f"{table.path} has a header and no rows. Add them.")
    refuse_totals(table.path, dict.fromkeys(names, ()))
    return list(names)


def areas_m2(table: Table, name: str) -> list[float | None]:
    """From a column such as NAME_m2, NAME_ha or NAME_area_km2."""
    stems = [name, f"{name}_area"]
    given = {
        f"{stem}_{unit}": m2
        for stem in stems
        for unit, m2 in UNITS_M2.items()
        if f"{stem}_{unit}" in table.header
    }
    if len(given) > 1 or (not given and set(stems) & set(table.header) - table.asked):
        raise InputError(f"{table.path}: give {name} one column, with its unit: {name}_m2, _ha or _km2.")
    column, m2 = next(iter(given.items()), (f"{name}_m2", 1))
    return [None if area is None else area * m2 for area in table.numbers(column)]


def period_of(cell: str) -> str:
    """A spreadsheet that formats a column of years as numbers writes 2,019 or 2019.0 or 2.019E+03."""
    if year := re.fullmatch(
        r"([12])[., ]?(\d{3})([.,]0+|0*[eE]\+?0?3|年)?", unicodedata.normalize("NFKC", cell)
    ):
        return year[1] + year[2]
    return cell
