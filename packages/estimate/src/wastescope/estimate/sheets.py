"""CSV files as people save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from wastescope.core.errors import InputError
from wastescope.core.locations import Location

MAX_BYTES = 50_000_000
MAX_TITLE_ROWS = 20


def _text(path: Location, encoding: str) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(
                f"{path} is over {MAX_BYTES // 10**6} MB. Leave out the rows and columns that are not needed."
            )
        return path.read_text(encoding=encoding)
    except OSError as error:
        raise InputError(
            f"{path} cannot be read: {error.strerror or type(error).__name__}. Check the path."
        ) from error
    except (UnicodeError, LookupError) as error:
        raise InputError(
            f"{path} is not text in the encoding {encoding.removesuffix('-sig')}. "
            "Save it as CSV UTF-8, or give the command its encoding, such as --encoding gbk."
        ) from error


def read_rows(
    path: Location, columns: tuple[str, ...], optional: tuple[str, ...], encoding: str
) -> Iterator[tuple[int, list[str]]]:
    """Line numbers, and the cells of `columns` and `optional`. The header reveals the delimiter."""
    text, wanted = _text(path, encoding), columns + optional
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            headers = ([_heading(cell) for cell in row] for row in islice(reader, MAX_TITLE_ROWS + 1))
            if not (header := next((row for row in headers if set(columns) <= set(row)), None)):
                continue
            if twice := [name for name in wanted if header.count(name) > 1]:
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
                yield reader.line_num, [named.get(name, "") for name in wanted]
        except csv.Error as error:
            raise InputError(
                f"{path}, line {reader.line_num} is not CSV: {error}. Save it as CSV."
            ) from error
        return
    raise InputError(f"{path} has no header with the columns {', '.join(columns)}. Add one.")


def _heading(cell: str) -> str:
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
            "decimal one. Write them with no thousands separator and with 0, 1 or 2 decimals."
        )
    return whole[0]
