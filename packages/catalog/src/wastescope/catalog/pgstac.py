"""The index as a pgstac database. It is written through pgstac's functions, so other clients work too."""

import datetime as dt
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import orjson
import psycopg
from psycopg.types.json import Jsonb, set_json_dumps, set_json_loads
from psycopg_pool import ConnectionPool
from pypgstac.db import PgstacDB
from pypgstac.migrate import Migrate
from pypgstac.version import __version__ as PGSTAC_VERSION
from shapely.geometry.base import BaseGeometry

from wastescope.catalog.index import SEARCH_S, Record
from wastescope.catalog.queryables import PROPERTIES, Kind, schemas
from wastescope.catalog.search import Page, Search
from wastescope.catalog.sql import Compiler, Sql, filled, joined, order_by, token_of
from wastescope.core.errors import InputError, PassingError, check_format

CONNECTIONS = 10
CONNECT_S = 10
LAYOUT = 1
"""Of what lies beside pgstac's own tables."""
ITEMS_AT_ONCE = 2000
_LOCK = int.from_bytes(b"WSCP")
_INSTANT = r"""
CREATE OR REPLACE FUNCTION wastescope.instant(given text) RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN CASE WHEN given ~ '^\d{4}-\d\d-\d\d($|[T ])' THEN given::timestamptz END;
EXCEPTION WHEN data_exception THEN
    RETURN NULL;
END $$
"""
"""A plain cast would let one item's 2020-02-31 fail every search."""

Connection = psycopg.Connection[tuple[Any, ...]]


class _Dialect:
    start, end, bytewise = "datetime", "end_datetime", ' COLLATE "C"'

    def read(self, path: Sequence[str], kind: Kind | None, declared: bool) -> str:
        value = "content->'properties'" + "".join(f"->'{step}'" for step in path)
        if kind is None:
            return f"nullif({value}, 'null')"
        # These two are what pgstac's indexes are made on.
        text = f"to_text({value})"
        if kind == "time":
            return f"wastescope.instant({text})"
        typed = {"number": f"to_float({value})", "string": text, "boolean": f"{text}::boolean"}[kind]
        return typed if declared else f"(CASE WHEN jsonb_typeof({value}) = '{kind}' THEN {typed} END)"

    def time(self, moment: dt.datetime) -> dt.datetime:
        return moment

    def like(self, subject: Sql, pattern: str) -> Sql:
        return filled("({} LIKE {})", subject, Sql("?", (pattern,)))

    def relate(self, relation: str, shape: BaseGeometry) -> Sql:
        return Sql(f"ST_{relation}(geometry, ST_GeomFromWKB(?, 4326))", (shape.wkb,))


DIALECT = _Dialect()


class PgstacIndex:
    blocks = True

    def __init__(self, url: str) -> None:
        try:
            _install(url)
        except psycopg.Error as error:
            # The error for a malformed address quotes it, password and all.
            malformed = isinstance(error, psycopg.ProgrammingError) and not error.sqlstate
            cause = "its address is not like postgresql://user:password@host/name" if malformed else error
            raise InputError(f"PostgreSQL cannot be used: {cause}. Check WASTESCOPE_DATABASE_URL.") from None
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            url,
            min_size=1,
            max_size=CONNECTIONS,
            open=True,
            timeout=CONNECT_S,
            configure=_configure,
            check=ConnectionPool.check_connection,
            # A plan for one filter's values is often wrong for the next's.
            kwargs={"autocommit": True, "prepare_threshold": None},
        )

    def collections(self) -> list[Record]:
        return [
            content for (content,) in self._rows('SELECT content FROM collections ORDER BY id COLLATE "C"')
        ]

    def item(self, collection: str, item_id: str) -> Record | None:
        if "\0" in collection + item_id:
            return None
        query = "SELECT content_hydrate(items) FROM items WHERE id = %s AND collection = %s"
        return next((_whole(item) for (item,) in self._rows(query, item_id, collection)), None)

    def search(self, search: Search) -> Page:
        compiler = Compiler(DIALECT)
        keys = compiler.keys(search)
        where = joined(
            "AND", [compiler.scope(search), compiler.selection(search), compiler.after(keys, search.token)]
        )
        columns = ", ".join(f"{key.expression} AS k{number}" for number, key in enumerate(keys))
        page = (
            f"SELECT items AS item, {columns} FROM items WHERE {where.text} ORDER BY {order_by(keys)} LIMIT ?"
        )
        outer = [key._replace(expression=f"k{number}") for number, key in enumerate(keys)]
        query = (
            f"SELECT content_hydrate(item), {', '.join(key.expression for key in outer)} "
            f"FROM ({page}) AS page ORDER BY {order_by(outer)}"
        )
        try:
            rows = self._rows(query.replace("?", "%s"), *where.values, search.limit + 1)
        except (psycopg.errors.QueryCanceled, psycopg.DataError) as error:
            raise InputError(f"The search is too much for the database ({error}). Narrow it.") from error
        shown = rows[: search.limit]
        return Page(
            [_whole(row[0]) for row in shown], token_of(shown[-1][1:]) if rows[search.limit :] else None
        )

    def applied(self) -> dict[str, str]:
        return dict(self._rows("SELECT name, published FROM wastescope.applied"))

    @contextmanager
    def writing(self) -> Iterator[_Writer]:
        with self._connection() as db, db.transaction():
            db.execute("SET LOCAL statement_timeout = 0")
            db.execute("SELECT pg_advisory_xact_lock(%s)", (_LOCK,))
            yield _Writer(db)

    def close(self) -> None:
        self._pool.close()

    def _rows(self, query: str, *values: Any) -> list[Any]:
        with self._connection() as db:
            return db.execute(query.encode(), values).fetchall()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self._pool.connection() as db:
                yield db
        except psycopg.errors.QueryCanceled:
            raise
        except psycopg.OperationalError as error:
            raise PassingError("The catalog's database is not answering. Try again shortly.") from error


class _Writer:
    def __init__(self, db: Connection) -> None:
        self.db = db

    def put_collection(self, collection: Record) -> None:
        self.db.execute("SELECT upsert_collection(%s)", (Jsonb(collection),))

    def put_items(self, items: Sequence[Record]) -> None:
        for start in range(0, len(items), ITEMS_AT_ONCE):
            self.db.execute("SELECT upsert_items(%s)", (Jsonb(list(items[start : start + ITEMS_AT_ONCE])),))

    def remove(self, collection: str, item_id: str | None) -> None:
        if item_id is None:
            self.db.execute("DELETE FROM collections WHERE id = %s", (collection,))
        else:
            self.db.execute("DELETE FROM items WHERE id = %s AND collection = %s", (item_id, collection))

    def note(self, publication: str, published: str) -> None:
        self.db.execute(
            "INSERT INTO wastescope.applied VALUES (%s, %s) "
            "ON CONFLICT (name) DO UPDATE SET published = excluded.published",
            (publication, published),
        )


def _install(url: str) -> None:
    """pgstac itself is installed only in an empty database: upgrading it is its owner's decision."""
    with psycopg.connect(url, autocommit=True, connect_timeout=CONNECT_S) as db:
        db.execute("SELECT pg_advisory_lock(%s)", (_LOCK,))
        with PgstacDB(url) as pgstac:
            try:
                version = pgstac.version or Migrate(pgstac).run_migration()
            finally:
                pgstac.close()
        if version.split(".")[:2] != PGSTAC_VERSION.split(".")[:2]:
            raise InputError(
                f"The database has pgstac {version}, and not {PGSTAC_VERSION}. Run pypgstac migrate."
            )
        db.execute("CREATE SCHEMA IF NOT EXISTS wastescope")
        db.execute(f"CREATE TABLE IF NOT EXISTS wastescope.layout AS SELECT {LAYOUT} AS number".encode())
        for (layout,) in db.execute("SELECT number FROM wastescope.layout"):
            check_format(layout, LAYOUT, "The catalog's database")
        db.execute(
            "CREATE TABLE IF NOT EXISTS wastescope.applied (name text PRIMARY KEY, published text NOT NULL)"
        )
        db.execute(_INSTANT)
        known = {name for (name,) in db.execute("SELECT name FROM pgstac.queryables")}
        if new := {name: schema for name, schema in schemas().items() if name in PROPERTIES.keys() - known}:
            indexed = [name for name in new if PROPERTIES[name].indexed]
            db.execute("SELECT pgstac.upsert_queryables(%s, NULL, %s)", (Jsonb({"properties": new}), indexed))


def _configure(db: Connection) -> None:
    set_json_loads(orjson.loads, db)
    set_json_dumps(orjson.dumps, db)
    settings = (
        f"SET search_path = pgstac, public; SET timezone = 'UTC'; SET statement_timeout = '{SEARCH_S}s'"
    )
    db.execute(f"{settings}; SET jit = off".encode())


def _whole(item: Record) -> Record:
    """pgstac drops the null datetime that STAC requires of an interval."""
    item["properties"].setdefault("datetime", None)
    return item
