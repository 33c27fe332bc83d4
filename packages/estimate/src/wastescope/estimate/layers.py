"""A user's layers and registers, as shapes in the grid's CRS with a table of their attributes."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from wastescope.core.errors import InputError, listed
from wastescope.core.evidence import Listing
from wastescope.core.gcj import GCJ, offset_crs
from wastescope.core.grid import WGS84, transformer
from wastescope.core.locations import Location
from wastescope.core.objects import Found, Objects
from wastescope.core.topics import LayerFile
from wastescope.core.vectors import read_polygons
from wastescope.estimate import workbooks
from wastescope.estimate.sheets import Table, heading, read_table, table_of

TABLES = (".csv", ".tsv", ".txt", *workbooks.SUFFIXES)
REGISTER_NAMES = {
    "name": ".*厂.*名.*|.*名.*厂.*|plant|site|.*名称.*",
    "lon": "longitude|lng|long|经度",
    "lat": "latitude|纬度|维度",
}
MOST_ON_A_SPOT = 3
"""More entries than this at one point are no phases of a plant, but were placed at their town's centre."""
DRAWN = "drawn outlines"


class Layer(NamedTuple):
    shapes: NDArray[Any]
    table: Table

    def where(self, kept: Sequence[bool] | NDArray[np.bool_]) -> Layer:
        return Layer(
            self.shapes[np.array(kept, bool)], self.table._replace(lines=[*compress(self.table.lines, kept)])
        )


def read_layer(
    path: Location, file: LayerFile, crs: str, others: Mapping[str, str] | None = None, points: bool = False
) -> Layer:
    """`others` are further names of its fields. A shape that `crs` cannot show is None."""
    shapes, _, fields = read_polygons(path, file.layer, None, file.crs, file.encoding, points)
    return Layer(_moved(shapes, WGS84, crs), table_of(path, fields, len(shapes), others))


def read_register(path: Location, file: LayerFile, crs: str, capacities: bool) -> tuple[Listing, ...]:
    """A table with lon and lat, or a layer of points or outlines. An entry may have no place."""
    if path.suffix.lower() in TABLES:
        table = read_table(path, ["lon", "lat"], file.encoding or "utf-8-sig", REGISTER_NAMES, file.layer)
        lon, lat = (np.array(_degrees(table, name), float) for name in ("lon", "lat"))
        if (
            file.crs in (None, GCJ)
            and (wrong := np.flatnonzero((np.abs(lon) > 180) | (np.abs(lat) > 90))).size
        ):
            raise InputError(
                f"{path}, line {table.lines[wrong[0]][0]}: lon and lat are not degrees. "
                "Check that they are not swapped."
            )
        placed = np.isfinite(lon + lat) & ((lon != 0) | (lat != 0))
        given = offset_crs(WGS84) if file.crs == GCJ else file.crs or WGS84
        shapes = _moved(np.where(placed, np.asarray(shapely.points(lon, lat)), np.array(None)), given, crs)
    else:
        shapes, table = read_layer(path, file, crs, REGISTER_NAMES, points=True)
    if not table.lines:
        raise InputError(f"{path} lists nothing. Add its entries, or leave it out.")
    known = capacities_m3_day(table) if capacities else [None] * len(shapes)
    names = [name or f"line {line}" for (line, _), name in zip(table.lines, table.texts("name"), strict=True)]
    entries = dict.fromkeys(zip(names, shapes, known, strict=True))  # a row entered twice is one
    crowds = Counter(shape for _, shape, _ in entries if capacities)
    return tuple(
        Listing(
            name=name,
            place=shape if shape and crowds[shape] <= MOST_ON_A_SPOT else None,
            capacity_m3_day=capacity or None,
        )
        for name, shape, capacity in entries
    )


def capacities_m3_day(table: Table) -> list[float | None]:
    """Chinese registers count in tens of thousands, and say so in the column's name."""
    unit = r"(?P<myriad>1e4|10_?4|10_?000|万)?_?(m3|吨|立方米|t)_?(per_)?(d|day|日|天)"
    label = r"((?!thousand|million|billion)[^\d千百万亿])*(_|(?<![a-z]))"
    columns = [
        own
        for name in table.header
        if re.search("capacity|规模|能力", name) and (own := re.fullmatch(label + unit, name))
    ]
    if len(columns) != 1:
        raise InputError(
            f"{table.path} needs one column of capacity, with its unit: "
            "capacity_m3_day or capacity_1e4_m3_day. "
            f"It has {listed(table.header)}."
        )
    return [
        value and value * (10_000 if columns[0]["myriad"] else 1) for value in table.numbers(columns[0][0])
    ]


def drawn_objects(layers: Sequence[Layer], kinds: Sequence[str], others: bool = False) -> Objects:
    """By their field `class`. A blank is the first of `kinds`, and without `others` the rest are refused."""
    found = []
    for shapes, table in layers:
        for (line, _), given, shape in zip(table.lines, table.texts("class"), shapes, strict=True):
            if (kind := heading(given or kinds[0])) not in kinds and not others:
                raise InputError(
                    f'{table.path}, line {line} has the class "{given}". Use one of {", ".join(kinds)}.'
                )
            if shape:
                found.append(Found(kind=kind, outline=shape))
    present = dict.fromkeys([kinds[0], *(one.kind for one in found)])
    return Objects(found=tuple(found), kinds=tuple(present), source=DRAWN)


def _degrees(table: Table, column: str) -> list[float | None]:
    """No coordinate is written in thousands, so 116.397 is never in doubt."""
    place = table.header.index(column)
    lines = [
        (
            n,
            [
                re.sub(r"^([-+]?\d{1,3}[.,]\d{3})$", r"\g<1>0", c.rstrip("°")) if k == place else c
                for k, c in enumerate(cells)
            ],
        )
        for n, cells in table.lines
    ]
    return table._replace(lines=lines).numbers(column, signed=True)


def _moved(shapes: NDArray[Any], source: str, target: str) -> NDArray[Any]:
    convert = transformer(source, target).transform
    moved = shapely.transform(shapes, lambda xy: np.column_stack(convert(*xy.T)))
    return np.where(np.isfinite(shapely.bounds(moved)).all(-1), moved, np.array(None))
