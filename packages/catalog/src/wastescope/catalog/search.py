"""A search, whichever way it was asked, and the checks that it passes first."""

import datetime as dt
import math
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import cql2
import orjson
import shapely
from shapely.errors import ShapelyError
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError

MAX_NAMES = 10_000
MAX_SORTS = 8
MAX_NESTING = 12
MAX_FILTER_CHARACTERS = 100_000


class Search(NamedTuple):
    collections: Sequence[str] = ()
    ids: Sequence[str] = ()
    area: BaseGeometry | None = None
    start: dt.datetime | None = None
    end: dt.datetime | None = None
    filter: Any = None
    """CQL2 as JSON."""
    sorts: Sequence[tuple[str, bool]] = ()
    """Each property, and whether it descends."""
    limit: int = 10
    token: str | None = None


class Page(NamedTuple):
    items: list[dict[str, Any]]
    token: str | None
    """For the next, if there is one."""


def parse_filter(text: str, language: str | None) -> Any:
    if len(text) > MAX_FILTER_CHARACTERS:
        raise InputError(
            f"The filter is over {MAX_FILTER_CHARACTERS:,} characters. Send it by POST, as JSON."
        )
    if language == "cql2-json" or text.lstrip().startswith("{"):
        return parse_json(text, "The filter")
    # The parser's time and stack grow steeply with the depth.
    bare = "".join(text.split("'")[::2])
    depth = max(accumulate({"(": 1, ")": -1}.get(letter, 0) for letter in bare), default=0)
    if depth > MAX_NESTING or bare.upper().count("NOT") > 100:
        raise InputError(f"The filter is nested over {MAX_NESTING} deep. Simplify it.")
    try:
        return cql2.parse_text(text).to_json()
    except Exception as error:  # cql2 has no one class for its errors
        raise InputError(f"The filter is not CQL2 text: {error}") from error


def parse_json(text: str | bytes, what: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise InputError(f"{what} is not JSON: {error}.") from error


def parse_geometry(given: Any) -> BaseGeometry:
    """GeoJSON, or CQL2's {"bbox": [...]}."""
    try:
        if "type" not in given:
            return parse_box(given["bbox"])
        shape = shapely.force_2d(shapely.geometry.shape(given))
    except (ShapelyError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError(f"The geometry is not GeoJSON: {error}.") from error
    if shape.is_empty or not all(map(math.isfinite, shape.bounds)):
        raise InputError("The geometry has no position. Give it coordinates.")
    return shapely.make_valid(shape)


def parse_box(corners: Sequence[float]) -> BaseGeometry:
    """West beyond east means that it crosses 180°."""
    half = len(corners) // 2
    west, south, east, north = (*corners[:2], *corners[half : half + 2])
    if len(corners) not in (4, 6) or not all(map(math.isfinite, corners)) or not -90 <= south <= north <= 90:
        raise InputError("A bbox is west, south, east, north, in degrees, with south before north.")
    spans = [(west, east)] if west <= east else [(west, 180), (-180, east)]
    # A box with no width is a line or a point, and would be an invalid polygon.
    return shapely.union_all([shapely.make_valid(shapely.box(w, south, e, north)) for w, e in spans])
