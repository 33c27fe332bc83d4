"""Tables of area by zone and period, as people save them."""

import csv
import io
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wastescope.core.errors import InputError, listed
from wastescope.core.locations import Location

MAX_BYTES = 50_000_000
MAX_TITLE_ROWS = 20
TOTAL_NAMES = {"total", "totals", "grand total", "sum", "all", "合计", "总计"}


class AreaTable(NamedTuple):
    path: Location
    column: str
    periods: dict[str, dict[str, float]]
    """Square metres by period, then zone."""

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
        self._refuse_totals(areas)
        return areas

    def _refuse_totals(self, areas: dict[str, tuple[float, float]]) -> None:
        sums = [sum(column) for column in zip(*areas.values(), strict=True)]
        for zone, pair in areas.items():
            named = len(areas) > 1 and zone.lower() in TOTAL_NAMES
            adds_up = all(
                math.isclose(2 * area, total, rel_tol=1e-5) for area, total in zip(pair, sums, strict=True)
            )
            if named or (len(areas) > 2 and adds_up and pair[0] != pair[1]):
                raise InputError(
                    f'{self.path}: "{zone}" is the total of the other rows, and would count twice. Remove it.'
                )


def read_areas(path: Location, column: str, encoding: str = "utf-8-sig") -> AreaTable:
    """The columns `zone`, `period` and `column`, wherever they stand and in any letter case."""
    periods: dict[str, dict[str, float]] = defaultdict(dict)
    rows = list(_rows(path, _text(path, encoding), ("zone", "period", column)))
    if not rows:
        raise InputError(f"{path} has a header and no rows. Add the areas.")
    areas = _numbers(path, column, [(line, text) for line, (_, _, text) in rows])
    for (line, (zone, period, _)), area_m2 in zip(rows, areas, strict=True):
        if zone in periods[period := _period(period)]:
            raise InputError(f"{path}, line {line}: {zone} appears twice in {period}. Keep one row.")
        periods[period][zone] = area_m2
    return AreaTable(path, column, dict(periods))


def pile_areas_m2(
    path: Location, periods: tuple[str, str], encoding: str = "utf-8-sig"
) -> tuple[float, float]:
    """The area under waste in all the dumps of a landfill table, in each of two periods."""
    before, after = zip(*read_areas(path, "waste_m2", encoding).between(periods).values(), strict=True)
    return sum(before), sum(after)


def _text(path: Location, encoding: str) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(
                f"{path} is over {MAX_BYTES // 10**6} MB. Give one row for each zone and period."
            )
        return path.read_text(encoding=encoding)
    except OSError as error:
        raise InputError(
            f"{path} cannot be read: {error.strerror or type(error).__name__}. Check the path."
        ) from error
    except (UnicodeError, LookupError) as error:
        raise InputError(
            f"{path} is not text in the encoding {encoding.removesuffix('-sig')}. "
            "Save it as CSV UTF-8, or give estimate waste its encoding, such as --encoding gbk."
        ) from error


def _rows(path: Location, text: str, columns: tuple[str, ...]) -> Iterator[tuple[int, list[str]]]:
    """Line numbers, and the cells of `columns`. The delimiter is the one that reveals the header."""
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            headers = ([_heading(cell) for cell in row] for row in islice(reader, MAX_TITLE_ROWS + 1))
            if not (header := next((row for row in headers if set(columns) <= set(row)), None)):
                continue
            if twice := [name for name in columns if header.count(name) > 1]:
                raise InputError(f"{path} has two columns named {twice[0]}. Keep one.")
            for row in reader:
                cells = [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in row]
                if not any(cells) or [_heading(cell) for cell in cells] == header:
                    continue
                if any(cells[len(header) :]):
                    raise InputError(
                        f"{path}, line {reader.line_num} has more cells than the header. "
                        f'Put quotes round any value that holds "{delimiter}".'
                    )
                named = dict(zip(header, cells, strict=False))
                if blank := [name for name in columns if not named.get(name)]:
                    raise InputError(
                        f"{path}, line {reader.line_num} has no {blank[0]}. Fill it in, or remove the line."
                    )
                yield reader.line_num, [named[name] for name in columns]
        except csv.Error as error:
            raise InputError(
                f"{path}, line {reader.line_num} is not CSV: {error}. Save it as CSV."
            ) from error
        return
    raise InputError(f"{path} has no header with the columns {', '.join(columns)}. Add one.")


def _heading(cell: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", cell).lower()))


def _period(cell: str) -> str:
    """A spreadsheet that formats a column of years as numbers writes 2,019 or 2019.0 or 2.019E+03."""
    if year := re.fullmatch(
        r"([12])[., ]?(\d{3})([.,]0+|0*[eE]\+?0?3)?", unicodedata.normalize("NFKC", cell)
    ):
        return year[1] + year[2]
    return cell


def _numbers(path: Location, column: str, cells: list[tuple[int, str]]) -> list[float]:
    """The whole column is read with one decimal mark, and is refused where either mark would do."""

    def read(text: str, point: str, group: str) -> float | None:
        whole = rf"\d+|[1-9]\d{{0,2}}([{group} '\u2019]\d{{3}})+"
        if not re.fullmatch(rf"\+?({whole})([{point}]\d*)?([eE][-+]?\d\d?)?", text):
            return None
        return float(re.sub(rf"[{group} '\u2019]", "", text).replace(point, "."))

    readings = [
        [read(unicodedata.normalize("NFKC", text), *marks) for _, text in cells] for marks in (".,", ",.")
    ]
    for (line, text), by_point, by_comma in zip(cells, *readings, strict=True):
        if by_point is None and by_comma is None:
            raise InputError(f'{path}, line {line}: {column} is "{text}". Give a plain number, 0 or more.')
    whole = [[area for area in reading if area is not None] for reading in readings if None not in reading]
    if not whole or whole[0] != whole[-1]:
        line, text = next(cell for cell, *both in zip(cells, *readings, strict=True) if both[0] != both[1])
        raise InputError(
            f'{path}, line {line}: in "{text}" and the rest of {column}, it is unclear which mark is the '
            "decimal one. Write them with no thousands separator and with 0, 1 or 2 decimals."
        )
    return whole[0]
