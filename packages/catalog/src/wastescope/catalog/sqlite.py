"""The index as one SQLite file."""

import datetime as dt
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from queue import Empty, LifoQueue
from typing import Any

import orjson
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.catalog.index import SEARCH_S, Record
from wastescope.catalog.queryables import PROPERTIES, Kind
from wastescope.catalog.search import Page, Search
from wastescope.catalog.sql import Compiler, Sql, filled, joined, order_by, token_of
from wastescope.core.errors import InputError, check_format
from wastescope.core.stac import item_interval

APPLICATION = int.from_bytes(b"WSCP")
LAYOUT = 1
"""A file of an older layout is made again from storage."""
FEW = 500
"""Up to this many matches are found by index and then sorted. More are met soon enough in sorted order."""
BROAD = 5000
_MAPPED = "PRAGMA mmap_size = 2000000000"
_YEAR_S = 365.25 * 86400
_INDEXED = [name for name, queryable in PROPERTIES.items() if queryable.indexed]
"""Each has a column, which is far quicker to test than JSON."""

_SCHEMA = f"""
CREATE TABLE collections (id TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE applied (name TEXT PRIMARY KEY, published TEXT NOT NULL);
CREATE TABLE items (
    n INTEGER PRIMARY KEY, collection TEXT NOT NULL, id TEXT NOT NULL,
    starts TEXT NOT NULL, ends TEXT NOT NULL, west REAL, south REAL, east REAL, north REAL,
    {", ".join(f'"{name}"' for name in _INDEXED)},
    properties TEXT NOT NULL, geometry BLOB, UNIQUE (id, collection)
);
CREATE TABLE bodies (n INTEGER PRIMARY KEY, body BLOB NOT NULL);
CREATE VIRTUAL TABLE boxes USING rtree (box, x0, x1, y0, y1, t0, t1);
CREATE INDEX by_time ON items (starts DESC, collection, id, ends);
CREATE INDEX by_collection ON items (collection, starts DESC, id, ends);
CREATE TRIGGER gone AFTER DELETE ON items BEGIN
    DELETE FROM bodies WHERE n = old.n;
    DELETE FROM boxes WHERE box = old.n;
END;
"""


class _Dialect:
    start, end, bytewise = "starts", "ends", ""

    def read(self, path: Sequence[str], kind: Kind | None, declared: bool) -> str:
        if ".".join(path) in _INDEXED:
            return f'"{path[0]}"'
        place = "properties, '$" + "".join(f'."{step}"' for step in path) + "'"
        if declared or kind is None:
            return f"json_extract({place})"
        if kind == "time":
            return f"instant(json_extract({place}))"
        types = {"number": "'integer', 'real'", "string": "'text'", "boolean": "'true', 'false'"}[kind]
        return f"(CASE WHEN json_type({place}) IN ({types}) THEN json_extract({place}) END)"

    def time(self, moment: dt.datetime) -> str:
        """Of one width, so that the order of the text is that of the times."""
        return moment.astimezone(dt.UTC).isoformat(timespec="microseconds")

    def like(self, subject: Sql, pattern: str) -> Sql:
        # SQLite's LIKE ignores case, and its GLOB does not.
        def translate(found: re.Match[str]) -> str:
            letter = found[0][-1]
            return {"%": "*", "_": "?"}.get(found[0], f"[{letter}]" if letter in "*?[" else letter)

        return filled("({} GLOB {})", subject, Sql("?", (re.sub(r"\\.|.", translate, pattern, flags=re.S),)))

    def relate(self, relation: str, shape: BaseGeometry) -> Sql:
        if relation == "disjoint":
            return filled("(NOT {})", self.relate("intersects", shape))
        west, south, east, north = bounds = shape.bounds
        near = Sql("east >= ? AND north >= ? AND west <= ? AND south <= ?", bounds)
        exact = [Sql("relate(?, geometry, ?)", (relation, shape.wkb))]
        if relation == "intersects" and 0 < (east - west) * (north - south) <= shape.area:
            exact.insert(0, Sql("(west >= ? AND south >= ? AND east <= ? AND north <= ?)", bounds))
        return joined("AND", [near, joined("OR", exact)])


DIALECT = _Dialect()


class SqliteIndex:
    blocks = False

    def __init__(self, path: Path) -> None:
        self.path = path
        self._idle: LifoQueue[sqlite3.Connection] = LifoQueue()
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lay_out()
        except sqlite3.DatabaseError as error:
            raise InputError(
                f"{path} cannot be used as the catalog's database: {error}. If it is one, delete it, and it "
                "will be made again from storage."
            ) from error
        finally:
            self.close()

    def collections(self) -> list[Record]:
        with self._connection() as db:
            return [orjson.loads(body) for (body,) in db.execute("SELECT body FROM collections ORDER BY id")]

    def item(self, collection: str, item_id: str) -> Record | None:
        with self._connection() as db:
            query = "SELECT body FROM items JOIN bodies USING (n) WHERE id = ? AND collection = ?"
            row = db.execute(query, (item_id, collection)).fetchone()
        return orjson.loads(row[0]) if row else None

    def search(self, search: Search) -> Page:
        compiler = Compiler(DIALECT)
        keys = compiler.keys(search)
        rest = joined("AND", [compiler.scope(search), compiler.after(keys, search.token)])
        selection = compiler.selection(search)
        with self._connection() as db, _timed(db):
            db.execute("BEGIN")  # one snapshot for all three queries
            source, where = "items", joined("AND", [rest, selection])
            if (few := _few_matches(db, search, selection, rest)) is not None:
                source, where = "items NOT INDEXED", Sql(f"n IN ({', '.join(map(str, few))})")
            elif not search.sorts:
                source += " INDEXED BY " + ("by_collection" if len(search.collections) == 1 else "by_time")
            elif search.sorts[0][0].removeprefix("properties.") in _INDEXED:
                source += f' INDEXED BY "by {search.sorts[0][0].removeprefix("properties.")}"'
                where = _unindexed(where)
            columns = ", ".join(key.expression for key in keys)
            query = f"SELECT n, {columns} FROM {source} WHERE {where.text} ORDER BY {order_by(keys)} LIMIT ?"
            rows = db.execute(query, (*where.values, search.limit + 1)).fetchall()
            shown = rows[: search.limit]
            numbers = ", ".join(str(row[0]) for row in shown)
            bodies = dict(db.execute(f"SELECT n, body FROM bodies WHERE n IN ({numbers})"))
        token = None
        if len(rows) > len(shown):
            last = zip(keys, shown[-1][1:], strict=True)
            token = token_of([v if v is None or key.kind != "boolean" else bool(v) for key, v in last])
        return Page([orjson.loads(bodies[row[0]]) for row in shown], token)

    def applied(self) -> dict[str, str]:
        with self._connection() as db:
            return dict(db.execute("SELECT name, published FROM applied"))

    @contextmanager
    def writing(self) -> Iterator[_Writer]:
        with self._connection() as db:
            # Mapping speeds searches, but a rebuild would leave the whole file in this process's memory.
            db.executescript("PRAGMA mmap_size = 0; BEGIN IMMEDIATE")
            try:
                yield _Writer(db)
                db.execute("COMMIT")
            finally:
                db.execute(_MAPPED)

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().close()

    def _lay_out(self) -> None:
        with self._connection() as db:
            application, layout, tables = db.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master) "
                "FROM pragma_application_id, pragma_user_version"
            ).fetchone()
        if tables and application != APPLICATION:
            raise InputError(
                f"{self.path} is another program's database. Name another WASTESCOPE_DATABASE_FILE."
            )
        check_format(layout, LAYOUT, self.path)
        if layout != LAYOUT:
            self.close()
            self.path.unlink()
            indexes = "".join(f'CREATE INDEX "by {name}" ON items ("{name}");' for name in _INDEXED)
            marks = f"PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {LAYOUT};"
            with self._connection() as db:
                db.executescript(f"PRAGMA journal_mode = wal; BEGIN; {_SCHEMA} {indexes} {marks} COMMIT;")

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            db = self._idle.get_nowait()
        except Empty:
            db = sqlite3.connect(self.path, timeout=600, isolation_level=None, check_same_thread=False)
            db.executescript(f"PRAGMA synchronous = normal; {_MAPPED}")
            db.create_function("relate", 3, _relate, deterministic=True)
            db.create_function("instant", 1, _instant, deterministic=True)
        try:
            yield db
        finally:
            db.rollback()
            self._idle.put(db)


class _Writer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def put_collection(self, collection: Record) -> None:
        self.db.execute(
            "REPLACE INTO collections VALUES (?, ?)", (collection["id"], orjson.dumps(collection))
        )

    def put_items(self, items: Sequence[Record]) -> None:
        for item in items:
            self.remove(item["collection"], item["id"])
            shape = shapely.from_geojson(orjson.dumps(item["geometry"]))
            (west, south, east, north), when = shape.bounds, item_interval(item)
            row = item["collection"], item["id"], *map(DIALECT.time, when), west, south, east, north
            properties = item["properties"]
            values = (
                *row,
                *map(_storable, map(properties.get, _INDEXED)),
                orjson.dumps(properties).decode(),
                shape.wkb,
            )
            number = self.db.execute(
                f"INSERT INTO items VALUES (NULL{', ?' * len(values)})", values
            ).lastrowid
            self.db.execute("INSERT INTO bodies VALUES (?, ?)", (number, orjson.dumps(item)))
            box = number, west, east, south, north, *map(_years, when)
            self.db.execute("INSERT INTO boxes VALUES (?, ?, ?, ?, ?, ?, ?)", box)

    def remove(self, collection: str, item_id: str | None) -> None:
        if item_id is None:
            self.db.execute("DELETE FROM items WHERE collection = ?", (collection,))
            self.db.execute("DELETE FROM collections WHERE id = ?", (collection,))
        else:
            self.db.execute("DELETE FROM items WHERE id = ? AND collection = ?", (item_id, collection))

    def note(self, publication: str, published: str) -> None:
        self.db.execute("REPLACE INTO applied VALUES (?, ?)", (publication, published))


def _few_matches(db: sqlite3.Connection, search: Search, selection: Sql, rest: Sql) -> list[int] | None:
    """The rows that match, unless there are many."""
    if not (search.ids or search.area is not None or search.filter is not None):
        return None
    source, terms = "items", [selection, _unindexed(rest)]
    if not search.ids and (ways := _ways_in(search)):
        # SQLite keeps too few statistics to know which is narrowest, and counting in an index is quick.
        def breadth(way: tuple[str, Sql]) -> int:
            query = f"SELECT count(*) FROM (SELECT 1 FROM {way[0]} WHERE {way[1].text} LIMIT {BROAD})"
            return int(db.execute(query, way[1].values).fetchone()[0])

        source, entry = min(ways, key=breadth) if len(ways) > 1 else ways[0]
        if source == "boxes":
            source, terms = "boxes CROSS JOIN items ON n = box", [entry, *terms]
    where = joined("AND", terms)
    rows = db.execute(f"SELECT n FROM {source} WHERE {where.text} LIMIT {FEW + 1}", where.values).fetchall()
    return [number for (number,) in rows] if len(rows) <= FEW else None


def _ways_in(search: Search) -> list[tuple[str, Sql]]:
    """Each index that every match must be in, with the condition on it."""
    ways, terms = [], [search.filter]
    if search.area is not None:
        times = _years(search.start) if search.start else -1e9, _years(search.end) if search.end else 1e9
        reach = "x1 >= ? AND y1 >= ? AND x0 <= ? AND y0 <= ? AND t1 >= ? AND t0 <= ?"
        ways.append(("boxes", Sql(reach, (*search.area.bounds, *times))))
    while terms:
        match term := terms.pop():
            case {"op": "and", "args": parts}:
                terms += parts
            case {"op": "=" | "<" | "<=" | ">" | ">=" | "between" | "in", "args": [{"property": name}, *_]}:
                if (name := name.removeprefix("properties.")) in _INDEXED:
                    ways.append(
                        (f'items INDEXED BY "by {name}"', Compiler(DIALECT).selection(Search(filter=term)))
                    )
    return ways


def _unindexed(condition: Sql) -> Sql:
    """The planner does not look inside a unary plus."""
    return filled("+{}", condition)


@contextmanager
def _timed(db: sqlite3.Connection) -> Iterator[None]:
    deadline = time.monotonic() + SEARCH_S
    db.set_progress_handler(lambda: time.monotonic() > deadline, 1_000_000)
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname not in ("SQLITE_INTERRUPT", "SQLITE_ERROR"):
            raise
        raise InputError(f"The search is too much for the database ({error}). Narrow it.") from error
    finally:
        db.set_progress_handler(None, 0)


def _storable(value: Any) -> Any:
    return float(value) if isinstance(value, int) else value  # JSON has integers too large for SQLite


def _years(moment: dt.datetime) -> float:
    """An R*Tree wants axes of like size, and a year is about as telling as a degree."""
    return moment.timestamp() / _YEAR_S


@lru_cache(maxsize=16)
def _shape(wkb: bytes) -> BaseGeometry:
    return shapely.from_wkb(wkb)


def _relate(relation: str, footprint: bytes, shape: bytes) -> bool:
    return bool(getattr(shapely, relation)(shapely.from_wkb(footprint), _shape(shape)))


def _instant(text: Any) -> str | None:
    try:
        moment = dt.datetime.fromisoformat(text)
        return DIALECT.time(moment if moment.tzinfo else moment.replace(tzinfo=dt.UTC))
    except OverflowError, TypeError, ValueError:
        return None
