"""CSV and xlsx files as people save them."""

import csv
import datetime as dt
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from wastescope.core.errors import InputError, listed
from wastescope.core.locations import Location

MAX_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_TITLE_ROWS = 20
MISSING = {"", "-", "—", "na", "n/a", "#n/a", "nan", "null", "no data", "unknown", "无", "未知"}

Line = tuple[int, list[str]]
"""Its number, and its cells."""


class Table(NamedTuple):
    path: Location
    header: list[str]
    """As `heading` gives them."""
    lines: list[Line]

    def texts(self, column: str) -> list[str | None]:
        """None where a value is missing, or the whole column is."""
        return [None if cell.casefold() in MISSING else cell for _, cell in self.cells(column)]

    def numbers(self, column: str) -> list[float | None]:
        cells = [(line, text) for (line, _), text in zip(self.lines, self.texts(column), strict=True) if text]
        read = dict(zip(dict(cells), read_numbers(self.path, column, cells), strict=True))
        return [read.get(line) for line, _ in self.lines]

    def cells(self, column: str) -> list[tuple[int, str]]:
        if self.header.count(column) > 1:
            raise InputError(f"{self.path} has two columns named {column}. Keep one.")
        place = self.header.index(column) if column in self.header else len(self.header)
        return [(line, cells[place] if place < len(cells) else "") for line, cells in self.lines]


def read_table(path: Location, columns: Sequence[str], encoding: str = "utf-8-sig") -> Table:
    """The header is the first row that has `columns`. It reveals the delimiter, or the sheet."""
    tables, in_workbook = {}, path.suffix.lower() in (".xlsx", ".xlsm")
    for part, lines in _sheets(path) if in_workbook else _delimited(path, encoding):
        headers = (list(map(heading, cells)) for _, cells in islice(lines, MAX_TITLE_ROWS + 1))
        if not (header := next((row for row in headers if set(columns) <= set(row)), None)):
            continue
        tables[part] = table = Table(path, header, [])
        for line, row in lines:
            cells = [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in row]
            if any(cells[len(header) :]) and not in_workbook:
                raise InputError(
                    f"{path}, line {line} has more cells than the header. "
                    f'Put quotes round any value that holds "{part}".'
                )
            cells = cells[: len(header)]
            if any(cells) and (heading(cells[0]) != header[0] or list(map(heading, cells)) != header):
                table.lines.append((line, cells))
        if not in_workbook:
            break
    if not tables:
        raise InputError(f"{path} has no header with the columns {', '.join(columns)}. Add one.")
    if len(tables) > 1:
        raise InputError(f"{path} has the table on several sheets: {listed(list(tables))}. Hide all but one.")
    return tables.popitem()[1]


def read_rows(
    path: Location, columns: tuple[str, ...], optional: tuple[str, ...], encoding: str
) -> Iterator[Line]:
    """Line numbers, and the cells of `columns`, which may not be blank, and of `optional`."""
    table = read_table(path, columns, encoding)
    for row in zip(*map(table.cells, columns + optional), strict=True):
        if blank := [name for name, (_, cell) in zip(columns, row, strict=False) if not cell]:
            raise InputError(f"{path}, line {row[0][0]} has no {blank[0]}. Fill it in, or remove the line.")
        yield row[0][0], [cell for _, cell in row]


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


def _sheets(path: Location) -> list[tuple[str, Iterator[Line]]]:
    """The visible ones, with each formula's value as it was last saved."""
    from openpyxl import load_workbook

    content = io.BytesIO(_content(path))
    try:
        if sum(member.file_size for member in zipfile.ZipFile(content).infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"{path} is too large. Leave out the sheets and columns that are not needed.")
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # of styles that it cannot keep
            sheets: list[Any] = load_workbook(content, read_only=True, data_only=True).worksheets
            found = []
            for sheet in (sheet for sheet in sheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # some writers state them wrongly, which would cut rows off
                rows = [list(map(_as_text, row)) for row in sheet.iter_rows(values_only=True)]
                found.append((sheet.title, iter(list(enumerate(rows, 1)))))
            return found
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError) as error:
        raise InputError(
            f"{path} cannot be read as a workbook. Save it again as xlsx, with no password."
        ) from error


def _as_text(value: object) -> str:
    if isinstance(value, dt.datetime):
        return value.date().isoformat()
    if isinstance(value, float):
        # With three decimals it could pass for a number of thousands.
        return re.sub(r"\.\d{3}$", r"\g<0>0", f"{value:.15g}")
    return "" if value is None else str(value)


def heading(cell: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", cell).lower()))


def read_numbers(path: Location, column: str, cells: list[tuple[int, str]]) -> list[float]:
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
            "decimal one. Write them with no thousands separator and with other than 3 decimals."
        )
    return whole[0]
