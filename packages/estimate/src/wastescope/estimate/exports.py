"""A campaign's tables and layers."""

import io
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pyogrio
import shapely
import xlsxwriter
from numpy.typing import NDArray
from pyogrio.errors import DataLayerError, DataSourceError
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import WriteError
from wastescope.core.grid import WGS84, Grid, reproject
from wastescope.core.observations import Pair
from wastescope.core.spreadsheets import csv_bytes
from wastescope.estimate.outcome import Outcome
from wastescope.estimate.waste import Row
from wastescope.estimate.zoned import ZonedChange

PARTS = {"landfill": "piles", "plants": "tanks"}
WORKBOOK, UNOBSERVED = "results.xlsx", "unobserved-{}.geojson"

Columns = dict[str, NDArray[Any]]


def write_table(path: Path, rows: Sequence[Row]) -> None:
    path.write_bytes(csv_bytes([rows[0], *(row.values() for row in rows)]))


def write_changes(path: Path, outcomes: Sequence[Outcome], crs: str) -> None:
    batches = ((outcome.pair, found) for outcome in outcomes for found in outcome.changes.batches())
    _write_layer(
        path, (([c.wkb for c in found], _change_columns(found, pair)) for pair, found in batches), crs
    )


def _change_columns(found: Sequence[ZonedChange], pair: Pair) -> Columns:
    return {
        "kind": np.array([change.kind for change in found], object),
        "area_m2": np.array([change.area_m2 for change in found], float).round(2),
        "zone": np.array([change.zone for change in found], object),
        "period_from": np.full(len(found), pair.before.period, object),
        "period_to": np.full(len(found), pair.after.period, object),
        "confidence": np.array([change.confidence for change in found], float),
        "source": np.array(["person" if c.confidence is None else "model" for c in found], object),
        **{
            name: np.array([c.rate and c.area_m2 * c.rate.t_m2[end] for c in found], float).round(2)
            for end, name in enumerate(("waste_t", "waste_low_t", "waste_high_t"))
        },
        "basis": np.array([_basis(change) for change in found], object),
    }


def write_findings(folder: Path, outcomes: Sequence[Outcome], grid: Grid) -> list[str]:
    """The names of the files. A topic with no rows has none."""
    files = []
    for name in outcomes[0].topics:
        rows, outlines, parts = [], [], dict[str, list[tuple[Row, BaseGeometry]]]()
        for outcome in outcomes:
            topic = outcome.topics[name]
            rows += [dated(row, outcome) for row in topic.rows]
            outlines += [topic.outlines[row_name(row)] for row in topic.rows if topic.outlines]
            parts |= topic.parts
        if rows:
            files.append(f"{name}.csv")
            write_table(folder / files[-1], rows)
        if outlines:
            files.append(f"{name}.gpkg")
            _write_layer(folder / files[-1], [(shapely.to_wkb(outlines), _columns(rows))], grid.crs)
        if drawn := [
            (row | {"period": period}, shape) for period, own in parts.items() for row, shape in own
        ]:
            files.append(f"{PARTS[name]}.gpkg")
            shapes = [shape for _, shape in drawn]
            columns = _columns([row for row, _ in drawn]) | {"area_m2": grid.ground_area_m2(shapes).round(2)}
            _write_layer(folder / files[-1], [(shapely.to_wkb(shapes), columns)], grid.crs)
    return files


def write_workbook(path: Path, outcomes: Sequence[Outcome], zones: Sequence[Row]) -> None:
    """A sheet for the zones, and one for each topic."""
    topics = {
        name: [dated(row, o) for o in outcomes for row in o.topics[name].rows] for name in outcomes[0].topics
    }
    # Through memory, because xlsxwriter hides a full disk in an error of its own.
    with xlsxwriter.Workbook(
        content := io.BytesIO(), {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}
    ) as book:
        for name, rows in ({"zones": zones} | topics).items():
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, [*rows[0]] if rows else [], book.add_format({"bold": True}))
            for number, row in enumerate(rows, 1):
                sheet.write_row(number, 0, list(row.values()))
            sheet.freeze_panes(1, 1)
            sheet.set_column(0, len(rows[0]) if rows else 0, 20)
    path.write_bytes(content.getvalue())


def write_unobserved(folder: Path, outcomes: Sequence[Outcome], crs: str) -> None:
    for number, outcome in enumerate(outcomes):
        outline = shapely.set_precision(reproject(outcome.unobserved, crs, WGS84), 1e-6, "pointwise")
        (folder / UNOBSERVED.format(number)).write_text(shapely.to_geojson(outline), encoding="ascii")


def row_name(row: Row) -> str:
    return str(next(iter(row.values())))


def dated(row: Row, outcome: Outcome) -> Row:
    """With the periods after its name."""
    first, last = outcome.pair.periods
    return {next(iter(row)): None, "period_from": first, "period_to": last} | row


def _basis(change: ZonedChange) -> str | None:
    return change.rate and "; ".join(f"{basis.area}, {basis.rate}" for basis in change.rate.bases)


def _columns(rows: Sequence[Row]) -> Columns:
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    return {
        name: np.array(values, object if any(isinstance(value, str) for value in values) else float)
        for name, values in columns.items()
    }


def _write_layer(path: Path, batches: Iterable[tuple[Iterable[bytes], Columns]], crs: str) -> None:
    """Each batch has its outlines as WKB."""
    # Elsewhere first, because pyogrio reads a ! in a path as the start of an archive member.
    with TemporaryDirectory(prefix="wastescope-") as folder:
        draft, count = Path(folder) / path.name, 0
        try:
            for number, (outlines, columns) in enumerate(batches):
                pyogrio.raw.write(
                    draft,
                    wkb := np.array(outlines, object),
                    list(columns.values()),
                    list(columns),
                    layer=path.stem,
                    driver="GPKG",
                    crs=crs,
                    geometry_type="MultiPolygon",
                    promote_to_multi=True,
                    append=number > 0,
                    dataset_options={"VERSION": "1.3"},  # QGIS builds on GDAL before 3.7 warn of 1.4
                )
                count += len(wkb)
            # GDAL may say nothing when the disk fills.
            is_indexed = pyogrio.read_info(draft)["capabilities"]["fast_spatial_filter"]
            if not is_indexed or len(pyogrio.read_bounds(draft)[0]) != count:
                raise WriteError(draft, "it was cut short")
        except (DataSourceError, DataLayerError) as error:
            raise WriteError(draft, error) from error
        shutil.copyfile(draft, path)
