"""CSV and xlsx files as people save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from wastescope.core.errors import InputError, listed
from wastescope.core.locations import Location
from wastescope.estimate import workbooks

MAX_BYTES = 50_000_000
MAX_TITLE_ROWS = 20
MISSING = {
    "",
    "-",
    "/",
    "\N{EN DASH}",
    "\N{EM DASH}",
    "na",
    "n/a",
    "#n/a",
    "nan",
    "null",
    "no data",
    "unknown",
    "无",
    "未知",
}

Line = tuple[int, list[str]]
"""Its number, and its cells."""


class Table(NamedTuple):
    path: Location
    header: list[str]
    """As `heading` gives them."""
    lines: list[Line]
    asked: set[str]
    """The columns that have been read."""

    def texts(self, column: str) -> list[str | None]:
        """None where a value is missing, or the whole column is."""
        return [None if cell.casefold() in MISSING else cell for _, cell in self.cells(column)]

    def numbers(self, column: str, signed: bool = False) -> list[float | None]:
        cells = [(line, text) for (line, _), text in zip(self.lines, self.texts(column), strict=True) if text]
        read = dict(zip(dict(cells), read_numbers(self.path, column, cells, signed), strict=True))
        return [read.get(line) for line, _ in self.lines]

    def rows(self, columns: tuple[str, ...], optional: tuple[str, ...] = ()) -> Iterator[Line]:
        """Line numbers, and the cells of `columns`, which may not be blank, and of `optional`."""
        for row in zip(*map(self.cells, columns + optional), strict=True):
            if blank := [name for name, (_, cell) in zip(columns, row, strict=False) if not cell]:
                raise InputError(
                    f"{self.path}, line {row[0][0]} has no {blank[0]}. Fill it in, or remove the line."
                )
            yield row[0][0], [cell for _, cell in row]

    def unread_notes(self) -> list[str]:
        """So that a misspelt column is not taken for a missing one."""
        unread = [name for name in self.header if name and name not in self.asked]
        return [f"These columns were not used: {listed(unread)}."] if unread else []

    def cells(self, column: str) -> list[tuple[int, str]]:
        self.asked.add(column)
        if self.header.count(column) > 1:
            raise InputError(f"{self.path} has two columns named {column}. Keep one.")
        place = self.header.index(column) if column in self.header else len(self.header)
        return [(line, cells[place] if place < len(cells) else "") for line, cells in self.lines]


def read_table(
    path: Location,
    columns: Sequence[str],
    encoding: str = "utf-8-sig",
    others: Mapping[str, str] | None = None,
    sheet: str | None = None,
) -> Table:
    """The header is the fullest of the first rows that have `columns`. That settles the delimiter."""
    tables, in_workbook = {}, path.suffix.lower() in workbooks.SUFFIXES
    for part, lines in _sheets(path) if in_workbook else _delimited(path, encoding):
        top = list(islice(lines, MAX_TITLE_ROWS + 1))
        headers = {
            n: row for n, (_, cells) in enumerate(top) if set(columns) <= set(row := headings(cells, others))
        }
        if not headers or (in_workbook and sheet not in (None, part)):
            continue
        first, header = max(headers.items(), key=lambda found: len(set(found[1]) - {""}))
        plain = [*map(heading, top[first][1])][: len(header)]
        tables[part] = table = Table(path, header, [], set())
        for line, row in chain(top[first + 1 :], lines):
            if not in_workbook and any(
                rest.count(part) == len(header) - 1 > 0 for c in row for rest in c.split("\n")[1:]
            ):
                raise InputError(
                    f"{path}: a quote that is never closed swallows the rows up to line {line}. Close it."
                )
            cells = [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in row]
            if any(cells[len(header) :]) and not in_workbook:
                raise InputError(
                    f"{path}, line {line} has more cells than the header. "
                    f'Put quotes round any value that holds "{part}".'
                )
            cells = cells[: len(header)]
            if any(cells) and (heading(cells[0]) != plain[0] or list(map(heading, cells)) != plain):
                table.lines.append((line, cells))
        if not in_workbook:
            break
    if not tables:
        raise InputError(
            f"{path}{f', sheet {sheet},' if sheet else ''} has no header with the columns "
            f"{', '.join(columns)}. Add one."
        )
    if len(tables) > 1:
        raise InputError(f"{path} has the table on several sheets: {listed(list(tables))}. Hide all but one.")
    return tables.popitem()[1]


def _content(path: Location) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(
                f"{path} is over {MAX_BYTES // 10**6} MB. Leave out the rows and columns that are not needed."
            )
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            f"{path} cannot be read: {error.strerror or type(error).__name__}. Check the path."
        ) from error


def _sheets(path: Location) -> Iterator[tuple[str, Iterator[Line]]]:
    return (
        (name, enumerate(rows, 1)) for name, rows in workbooks.read_workbook(_content(path), path).items()
    )


def _delimited(path: Location, encoding: str) -> Iterator[tuple[str, Iterator[Line]]]:
    try:
        text = _content(path).decode(encoding)
    except (UnicodeError, LookupError) as error:
        raise InputError(
            f"{path} is not text in the encoding {encoding.removesuffix('-sig')}. "
            "Save it as xlsx or CSV UTF-8, or give the command its encoding, such as --encoding gbk."
        ) from error

    def lines(delimiter: str) -> Iterator[Line]:
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        try:
            yield from ((reader.line_num, row) for row in reader)
        except csv.Error as error:
            raise InputError(
                f"{path}, line {reader.line_num} is not CSV: {error}. Save it as CSV."
            ) from error

    return ((delimiter, lines(delimiter)) for delimiter in ",;\t|")


def heading(cell: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", cell).lower()))


def headings(cells: Sequence[str], others: Mapping[str, str] | None) -> list[str]:
    """`others` gives, for a column that is not there, patterns of its other names, the best first."""
    header = [*map(heading, cells)]
    for column, pattern in (others or {}).items():
        matches = [
            n for way in pattern.split("|") for n, name in enumerate(header) if re.fullmatch(way, name)
        ]
        if matches and column not in header:
            header[matches[0]] = column
    return header


def table_of(
    path: Location, fields: Mapping[str, Any], count: int, others: Mapping[str, str] | None = None
) -> Table:
    """The attributes of a vector file."""
    columns = [
        [" ".join(("" if value is None else workbooks.as_text(value)).split()) for value in column.tolist()]
        for column in fields.values()
    ]
    lines = [(n + 1, [column[n] for column in columns]) for n in range(count)]
    return Table(path, headings(list(fields), others), lines, set())


def read_numbers(
    path: Location, column: str, cells: list[tuple[int, str]], signed: bool = False
) -> list[float]:
    """The whole column is read with one decimal mark, and is refused where either mark would do."""

    def read(text: str, point: str, group: str) -> float | None:
        whole = rf"\d+|[1-9]\d{{0,2}}([{group} '\u2019]\d{{3}})+"
        if not re.fullmatch(rf"[+{'-' * signed}]?({whole})([{point}]\d*)?([eE][-+]?\d\d?)?", text):
            return None
        return float(re.sub(rf"[{group} '\u2019]", "", text).replace(point, "."))

    least = "" if signed else ", 0 or more"
    readings = [
        [read(unicodedata.normalize("NFKC", text), *marks) for _, text in cells] for marks in (".,", ",.")
    ]
    for (line, text), by_point, by_comma in zip(cells, *readings, strict=True):
        if by_point is None and by_comma is None:
            raise InputError(f'{path}, line {line}: {column} is "{text}". Give a plain number{least}.')
    whole = [[area for area in reading if area is not None] for reading in readings if None not in reading]
    if not whole or whole[0] != whole[-1]:
        line, text = next(cell for cell, *both in zip(cells, *readings, strict=True) if both[0] != both[1])
        raise InputError(
            f'{path}, line {line}: in "{text}" and the rest of {column}, it is unclear which mark is the '
            "decimal one. Write them with no thousands separator and with other than 3 decimals."
        )
    return whole[0]
