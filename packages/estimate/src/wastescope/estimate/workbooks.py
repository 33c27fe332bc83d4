"""The cells of Excel workbooks, as text."""

import datetime as dt
import io
import re
import zipfile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from wastescope.core.errors import InputError

SUFFIXES = (".xlsx", ".xlsm", ".xls")
MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 50_000_000

_UNCOMPUTED = re.compile(rb'<c (?![^>]*t="str")[^>]*><f\b[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>')


def read_workbook(content: bytes, name: object) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet. A cell that is merged over several rows counts in each."""
    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            _check(zipfile.ZipFile(io.BytesIO(content)), name)
        book, sheets, cells = CalamineWorkbook.from_filelike(io.BytesIO(content)), {}, 0
        for entry in (entry for entry in book.sheets_metadata if entry.visible == SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(entry.name, load_merged_cells=True)
            last_row, last_col = sheet.end or (0, 0)
            if (cells := cells + (last_row + 1) * (last_col + 1)) > MAX_CELLS:
                raise _too_large(name)
            rows = sheets[entry.name] = [
                list(map(as_text, row)) for row in sheet.to_python(skip_empty_area=False)
            ]
            for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
                for row in rows[top + 1 : bottom + 1]:
                    row[left : left + 1] = rows[top][left : left + 1]
        return sheets
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(
            f"{name} cannot be read as a workbook. Save it again as xlsx, with no password."
        ) from error


def _too_large(name: object) -> InputError:
    return InputError(
        f"{name} is too large. Delete the sheets, columns and far-off cells that are not needed."
    )


def _check(archive: zipfile.ZipFile, name: object) -> None:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise _too_large(name)
    for xml in (archive.read(member) for member in archive.namelist() if "worksheets/" in member):
        if _UNCOMPUTED.search(xml):
            raise InputError(
                f"{name} has formulas with no saved value. Open it in a spreadsheet, and save it."
            )
        # A sheet is held as one rectangle, out to its last value.
        cells = re.findall(rb'<c r="([A-Z]+)(\d+)"[^>/]*>', xml)
        last = max((column for column, _ in cells), key=lambda column: (len(column), column), default=b"")
        if cells and int(cells[-1][1]) * sum((c - 64) * 26**n for n, c in enumerate(last[::-1])) > MAX_CELLS:
            raise _too_large(name)


def as_text(value: object) -> str:
    if isinstance(value, dt.date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        # With three decimals it could pass for a number of thousands.
        return re.sub(r"\.\d{3}$", r"\g<0>0", f"{value:.15g}")
    return str(value)
