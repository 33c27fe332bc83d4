"""Buildings and their attributes as numbers: the encoding, filter and scaling of the autoencoder paper."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wastescope.core.errors import InputError, listed
from wastescope.core.locations import Location
from wastescope.core.values import Value
from wastescope.estimate.sheets import Table, heading, headings, read_table
from wastescope.estimate.tables import row_names

TARGET = "waste_kg_m2"
NOT_FEATURE = re.compile(
    r"^(|building|id|name|no|number|序号|编号)$|waste|垃圾|(^|_)(kg|t|tons?|tonnes?)(_|$)"
)
"""What names a building, or gives away its waste."""
STRUCTURES = {
    "concrete": ("rc", "reinforced_concrete", "钢混", "钢筋混凝土", "框架"),
    "masonry": ("brick", "block", "砖混", "砌体"),
    "wood": ("timber", "木"),
}
OTHER_NAMES = {
    "storeys": "stories|floors?|levels|building_levels|num_floors|层数|楼层数?",
    "height_m": "height|高度|建筑高度",
    "structure": "结构|结构类型",
}
OFTEN_BLANK = 0.1
MIN_ROWS, MAX_ROWS, MAX_FEATURES = 30, 20_000, 50
MAX_SPREADS = 4

Floats = NDArray[np.float64]
Attributes = dict[str, NDArray[Any]]
"""By column: floats with NaN where missing, or text with "" there."""


class Survey(NamedTuple):
    attributes: Attributes
    rates: Floats
    """Of each building, in kg for each square metre of floor."""
    groups: NDArray[np.str_] | None = None
    skipped: int = 0
    """Rows with no rate."""


class Feature(Value):
    name: str
    codes: dict[str, float] | None
    """For a column of text."""
    usual: float
    """In place of a value that is missing, or is a category never seen."""
    often_blank: bool
    """In the survey, so that the model's interval holds for a building that lacks it."""
    mean: float = 0
    spread: float = 1

    def scaled(self, values: NDArray[Any]) -> Floats:
        if self.codes is not None:
            values = np.array([self.codes.get(value, np.nan) for value in values.tolist()], float)
        return np.asarray((np.nan_to_num(values, nan=self.usual) - self.mean) / self.spread, float)


def fit_features(survey: Survey, rows: NDArray[np.intp]) -> tuple[Feature, ...]:
    """Categories are numbered as the paper's label encoding does, but in the order of their mean rates."""
    features, rates = [], np.log(survey.rates[rows])
    for name, column in survey.attributes.items():
        values, codes = column[rows], None
        if values.dtype.kind == "U":
            kinds, places = np.unique(values[values != ""], return_inverse=True)
            means = np.bincount(places, rates[values != ""]) / np.bincount(places)
            ranks = means.argsort(kind="stable").argsort().astype(float)
            codes, known = dict(zip(kinds.tolist(), ranks.tolist(), strict=True)), ranks[places]
        else:
            known = values[~np.isnan(values)]
        often_blank = len(known) <= (1 - OFTEN_BLANK) * len(rows)
        known = known if len(known) else np.zeros(1)
        features.append(
            Feature(
                name=name,
                codes=codes,
                usual=np.median(known),
                often_blank=often_blank,
                mean=known.mean(),
                spread=known.std() or 1,
            )
        )
    return tuple(features)


def scaled(features: Sequence[Feature], attributes: Attributes) -> Floats:
    """(building, feature), standardised (eq. 4), and bounded so that no model extrapolates far."""
    return np.column_stack([f.scaled(attributes[f.name]) for f in features]).clip(-MAX_SPREADS, MAX_SPREADS)


def structure_of(text: str) -> str:
    name = heading(text).removesuffix("结构")
    return next((kind for kind, spellings in STRUCTURES.items() if name in (kind, *spellings)), text)


def attribute(table: Table, column: str, is_text: bool | None = None) -> NDArray[Any]:
    """Unless told, a column is numbers if most of it is, and the rest is then reported."""
    texts = table.texts(column)
    if is_text is None:
        is_text = (
            sum(1 if re.fullmatch(r"[-+]?[\d\s.,']+([eE][-+]?\d+)?", text) else -1 for text in texts if text)
            <= 0
        )
    if is_text:
        folded = [(text or "").casefold() for text in texts]
        return np.array([*map(structure_of, folded)] if column == "structure" else folded, str)
    return np.array(table.numbers(column, signed=True), float)


def read_survey(
    path: Location,
    target: str = TARGET,
    features: Sequence[str] = (),
    group: str | None = None,
    encoding: str = "utf-8-sig",
) -> Survey:
    """With no `features`, every column is one that does not name the building or give away its waste."""
    target, group, named = heading(target), group and heading(group), headings(features, OTHER_NAMES)
    table = read_table(path, [target, *named, *([group] if group else [])], encoding, OTHER_NAMES)
    if "building" in table.header:
        row_names(table, "building")
    rates = np.array(table.numbers(target), float)
    if len(zeros := np.flatnonzero(rates == 0)):
        raise InputError(
            f"{path}, line {table.lines[zeros[0]][0]}: {target} is 0. Leave it blank if it is unknown."
        )
    known = table._replace(lines=[line for line, rate in zip(table.lines, rates, strict=True) if rate > 0])
    if not MIN_ROWS <= len(known.lines) <= MAX_ROWS:
        raise InputError(
            f"{path} has {len(known.lines):,} buildings with a rate. Give {MIN_ROWS} to {MAX_ROWS:,}."
        )
    if np.nanmedian(rates) < 20:
        raise InputError(f"{path}: {target} looks like tonnes. Give it in kg for each square metre of floor.")
    columns = named or [
        name for name in table.header if name not in (target, group) and not NOT_FEATURE.search(name)
    ]
    if target in columns or not 0 < len(columns) <= MAX_FEATURES:
        raise InputError(
            f"{path}: name 1 to {MAX_FEATURES} columns with --features, other than {target}. "
            f"It has {listed(table.header)}."
        )
    attributes = {name: attribute(known, name) for name in columns}
    if not named:  # addresses, dates and remarks are no categories
        attributes = {
            n: a for n, a in attributes.items() if a.dtype.kind != "U" or 2 * len(set(a)) <= len(a)
        } or attributes
    groups = attribute(known, group, is_text=True) if group else None
    return Survey(attributes, rates[rates > 0], groups, len(table.lines) - len(known.lines))
