"""A search as parameterised SQL. Both databases get it from here, so both give the same answers.

cql2's own `to_sql` is for PostgreSQL alone, and lets any function name through. pgstac's own search puts
missing figures first in a descending sort, and sorts unregistered numbers as text.
"""

import base64
import datetime as dt
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

import orjson
from shapely.geometry.base import BaseGeometry

from wastescope.catalog.queryables import COLUMNS, PROPERTIES, Kind, kind_of
from wastescope.catalog.search import MAX_NAMES, MAX_SORTS, Search, parse_geometry
from wastescope.core.errors import InputError

MAX_TERMS = 300
MAX_DEPTH = 25
_COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
_RELATIONS = ("s_intersects", "s_within", "s_contains", "s_disjoint")
_TIMINGS = ("t_intersects", "t_before", "t_after", "t_disjoint")


class Sql(NamedTuple):
    text: str
    """With a ? for each value."""
    values: tuple[Any, ...] = ()


def joined(word: str, parts: Iterable[Sql]) -> Sql:
    terms = list(parts) or [Sql("TRUE" if word == "AND" else "FALSE")]
    return Sql(f"({f' {word} '.join(t.text for t in terms)})", tuple(v for t in terms for v in t.values))


def filled(template: str, *parts: Sql) -> Sql:
    """Each {} in turn."""
    return Sql(template.format(*(p.text for p in parts)), tuple(v for p in parts for v in p.values))


class Dialect(Protocol):
    start: str
    end: str
    bytewise: str
    """Makes text compare by its bytes."""

    def read(self, path: Sequence[str], kind: Kind | None, declared: bool) -> str:
        """A property, or NULL where it is of another kind. A `declared` one never is."""

    def time(self, moment: dt.datetime) -> Any: ...

    def like(self, subject: Sql, pattern: str) -> Sql: ...

    def relate(self, relation: str, shape: BaseGeometry) -> Sql:
        """The item's geometry is the first argument of `relation`, such as "within"."""


class Key(NamedTuple):
    expression: str
    kind: Kind
    descending: bool
    nullable: bool


class Compiler:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect, self._terms = dialect, 0

    def scope(self, search: Search) -> Sql:
        """The collections and the time."""
        terms = [self._among("collection", search.collections)] if search.collections else []
        return joined("AND", [*terms, self._overlapping(search.start, search.end)])

    def selection(self, search: Search) -> Sql:
        """The ids, the area and the filter."""
        terms = [self._among("id", search.ids)] if search.ids else []
        if search.area is not None:
            terms.append(self.dialect.relate("intersects", search.area))
        if search.filter is not None:
            try:
                terms.append(self._predicate(search.filter, 0))
            except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
                raise InputError(f"The filter is not well-formed CQL2: {error}.") from error
        return joined("AND", terms)

    def keys(self, search: Search) -> list[Key]:
        """They end with the collection and the id, so that no two items tie."""
        if len(search.sorts) > MAX_SORTS:
            raise InputError(f"Sort by at most {MAX_SORTS} properties.")
        keys = []
        for name, descending in (
            *(search.sorts or [("datetime", True)]),
            ("collection", False),
            ("id", False),
        ):
            name = name.removeprefix("properties.")
            declared = (COLUMNS | PROPERTIES).get(name)
            if declared and declared.kind == "geometry":
                raise InputError("Items cannot be sorted by geometry.")
            kinds: list[Kind] = [declared.kind] if declared else ["number", "string"]
            for kind in kinds:
                text = self._property(name, kind).text + (self.dialect.bytewise if kind == "string" else "")
                keys.append(Key(text, kind, descending, nullable=name not in COLUMNS))
        return keys

    def after(self, keys: Sequence[Key], token: str | None) -> Sql:
        """The items that follow the one whose keys the token holds, whether or not it is still there."""
        if not token:
            return Sql("TRUE")
        try:
            given = orjson.loads(base64.urlsafe_b64decode(token))
            values = [
                None if v is None else self._value(v, key.kind) for key, v in zip(keys, given, strict=True)
            ]
        except (InputError, OverflowError, TypeError, ValueError) as error:
            raise InputError("The token is not from this search. Follow the next link as it is.") from error
        ways, same = [], list[Sql]()
        for key, value in zip(keys, values, strict=True):
            if value is not None:
                beyond = filled(f"{key.expression} {'<' if key.descending else '>'} {{}}", value)
                ways.append(joined("AND", [*same, joined("OR", [beyond, *[_missing(key)] * key.nullable])]))
            same.append(_missing(key) if value is None else filled(f"{key.expression} = {{}}", value))
        if keys[0].nullable or values[0] is None:
            return joined("OR", ways)
        # It follows from the rest, but only in this form does an index skip the earlier pages.
        bound = filled(f"{keys[0].expression} {'<=' if keys[0].descending else '>='} {{}}", values[0])
        return joined("AND", [bound, joined("OR", ways)])

    def _predicate(self, node: Any, depth: int) -> Sql:
        self._terms += 1
        if self._terms > MAX_TERMS or depth > MAX_DEPTH:
            raise InputError(f"The filter has over {MAX_TERMS} terms or {MAX_DEPTH} levels. Simplify it.")
        if isinstance(node, bool):
            return Sql("TRUE" if node else "FALSE")
        match node["op"].lower(), node["args"]:
            case "and" | "or" as word, [_, *_] as parts:
                return joined(word.upper(), [self._predicate(part, depth + 1) for part in parts])
            case "not", [part]:
                return filled("(NOT {})", self._predicate(part, depth + 1))
            case "isnull", [{"property": str(name)}]:
                return filled("({} IS NULL)", self._property(name, None))
            case sign, [_, _] as sides if sign in _COMPARISONS:
                return self._compared(f"({{}}{{order}} {sign} {{}})", sides, ordered=sign not in ("=", "<>"))
            case ("between", [subject, low, high]) | ("between", [subject, [low, high]]):
                return self._compared("({}{order} BETWEEN {} AND {})", [subject, low, high], ordered=True)
            case "in", [subject, [_, *_] as choices] if len(choices) <= MAX_NAMES:
                return self._compared(f"({{}} IN ({', '.join(['{}'] * len(choices))}))", [subject, *choices])
            case "like", [subject, str(pattern)]:
                if (len(pattern) - len(pattern.rstrip("\\"))) % 2:
                    raise InputError("A LIKE pattern ends in a lone backslash. Double it, or remove it.")
                return self.dialect.like(self._operand(subject, "string"), _checked(pattern))
            case relation, [{"property": "geometry"}, shape] if relation in _RELATIONS:
                return self.dialect.relate(relation.removeprefix("s_"), parse_geometry(shape))
            case "s_intersects", [shape, {"property": "geometry"}]:
                return self.dialect.relate("intersects", parse_geometry(shape))
            case timing, [{"property": "datetime" | "properties.datetime"}, span] if timing in _TIMINGS:
                start, end = _span(span)
                if timing in ("t_before", "t_after"):
                    # Wholly before a span is not overlapping all that follows its start.
                    start, end = (start, None) if timing == "t_before" else (None, end)
                return filled("{}" if timing == "t_intersects" else "(NOT {})", self._overlapping(start, end))
        raise InputError(
            f'The filter uses "{node["op"]}" in a way that is not supported. The operators are and, or, not, '
            f"isNull, like, between, in, {', '.join([*_COMPARISONS, *_RELATIONS, *_TIMINGS])}."
        )

    def _compared(self, template: str, sides: Sequence[Any], ordered: bool = False) -> Sql:
        """A declared property decides the kind of the comparison, and else the first value does."""
        names = [str(s["property"]).removeprefix("properties.") for s in sides if _is_property(s)]
        kinds = [found.kind for name in names if (found := (COLUMNS | PROPERTIES).get(name))]
        kinds += [kind_of(side) or "time" for side in sides if not _is_property(side)]
        if not kinds or kinds[0] == "geometry":
            raise InputError(
                f"The filter cannot compare {' with '.join(names)}. Compare a property with a value."
            )
        order = self.dialect.bytewise if ordered and kinds[0] == "string" else ""
        return filled(template.replace("{order}", order), *(self._operand(side, kinds[0]) for side in sides))

    def _operand(self, given: Any, kind: Kind) -> Sql:
        return self._property(given["property"], kind) if _is_property(given) else self._value(given, kind)

    def _property(self, name: str, kind: Kind | None) -> Sql:
        name = name.removeprefix("properties.")
        # A name is written into the SQL, because an index on an expression is used only then.
        if not re.fullmatch(r"[\w:/ -]{1,100}(\.[\w:/ -]{1,100}){0,5}", name):
            raise InputError(f'"{name[:100]}" is not the name of a property.')
        declared = (COLUMNS | PROPERTIES).get(name)
        if declared and kind and kind != declared.kind:
            raise InputError(f"{name} is a {declared.kind}, and cannot be compared with a {kind}.")
        if name not in COLUMNS:
            return Sql(self.dialect.read(name.split("."), kind, declared is not None))
        return Sql(
            self.dialect.end if name == "end_datetime" else self.dialect.start if "time" in name else name
        )

    def _value(self, given: Any, kind: Kind) -> Sql:
        if kind == "time":
            return Sql("?", (self.dialect.time(_moment(given)),))
        if kind_of(given) != kind:
            remedy = " Put it in 'single quotes'." if kind == "string" else ""
            raise InputError(
                f"The filter has {orjson.dumps(given).decode()[:100]} where it needs a {kind}.{remedy}"
            )
        if kind == "number" and not abs(given) < 2**63:
            given = float(given)
        return Sql("?", (_checked(given) if kind == "string" else given,))

    def _among(self, column: str, names: Sequence[str]) -> Sql:
        if len(names) > MAX_NAMES:
            raise InputError(f"Give at most {MAX_NAMES:,} values of {column}.")
        return Sql(f"{column} IN ({', '.join('?' * len(names))})", tuple(map(_checked, names)))

    def _overlapping(self, start: dt.datetime | None, end: dt.datetime | None) -> Sql:
        bounds = [(f"{self.dialect.end} >= ?", start), (f"{self.dialect.start} <= ?", end)]
        return joined("AND", [Sql(text, (self.dialect.time(moment),)) for text, moment in bounds if moment])


def order_by(keys: Sequence[Key]) -> str:
    """An item that lacks the property comes last, in either direction."""
    return ", ".join(
        key.expression + (" DESC" if key.descending else "") + (" NULLS LAST" if key.nullable else "")
        for key in keys
    )


def token_of(values: Sequence[Any]) -> str:
    return base64.urlsafe_b64encode(orjson.dumps(values)).decode()


def _missing(key: Key) -> Sql:
    return Sql(f"{key.expression} IS NULL")


def _is_property(given: Any) -> bool:
    return isinstance(given, dict) and "property" in given


def _checked(text: str) -> str:
    if re.search("[\0\ud800-\udfff]", text):
        raise InputError("The search holds a NUL or a broken character. Remove it.")
    return text


def _moment(given: Any) -> dt.datetime:
    text = given.get("timestamp", given.get("date")) if isinstance(given, dict) else given
    if not isinstance(text, str):
        raise InputError(
            "The filter needs a value here, such as 10, 'text' or TIMESTAMP('2020-06-01T00:00:00Z')."
        )
    moment = dt.datetime.fromisoformat(text.upper())
    return moment if moment.tzinfo else moment.replace(tzinfo=dt.UTC)


def _span(given: Any) -> tuple[dt.datetime | None, dt.datetime | None]:
    """A date lasts the whole day."""
    first, last = given.get("interval", (given, given))
    start, end = (None if bound == ".." else _moment(bound) for bound in (first, last))
    if end and ("date" in last if isinstance(last, dict) else len(last) == len("2020-12-31")):
        end += dt.timedelta(days=1, microseconds=-1)
    return start, end
