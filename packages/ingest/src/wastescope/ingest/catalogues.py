"""Finding scenes in anyone's STAC API or static catalogue."""

import calendar
import datetime as dt
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

import pystac
import pystac_client
import shapely
from pystac.utils import make_absolute_href
from pystac_client.exceptions import APIError
from pystac_client.stac_api_io import StacApiIO
from shapely.geometry.base import BaseGeometry

from wastescope.core.campaign import Source
from wastescope.core.errors import InputError, PassingError
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location, is_file, is_web, locate_readable
from wastescope.core.roots import Roots
from wastescope.core.stac import ANY_TIME, READING, Interval, item_interval
from wastescope.ingest.items import image_asset, item_job

TIMEOUT_S = 60
MAX_ITEMS = 5000
MAX_WALKED = 50_000
MAX_BYTES = 2**28
"""Of one document, or one page of a search."""


class _Reader(StacApiIO):
    def __init__(self, roots: Roots | None, from_web: bool) -> None:
        super().__init__(timeout=TIMEOUT_S, max_retries=2)
        self.roots, self.from_web = roots, from_web
        self.session.hooks["response"].append(_measured)

    def place(self, href: str) -> Location:
        if self.from_web and not (is_web(href) or href.startswith("s3://")):
            raise InputError(
                f"A catalogue on the web names {href[:200]}, which is on this machine. Tell its keeper."
            )
        location = locate_readable(href.removeprefix("file://"))
        if self.roots:
            self.roots.check(location)
        # Strictly an href is escaped, but most writers of local catalogues leave it as it is.
        is_escaped = not is_web(location) and unquote(href) != href and not is_file(location)
        return self.place(unquote(href)) if is_escaped else location

    def read_text(self, source: Any, *args: Any, **options: Any) -> str:
        href = source.get_absolute_href() if isinstance(source, pystac.Link) else str(source)
        location = self.place(str(href))
        if is_web(location):
            return super().read_text(source, *args, **options)
        _check_size(location.stat().st_size, location)
        return location.read_text("utf-8-sig")


def _measured(response: Any, **_: object) -> None:
    """The header refuses most at once. It may be missing, or count compressed bytes."""
    _check_size(int(response.headers.get("Content-Length", 0)), response.url)
    response._content = response.raw.read(
        MAX_BYTES + 1, decode_content=True
    )  # requests has no limit of its own
    _check_size(len(response.content), response.url)


def _check_size(size: int, place: object) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{place} is over {MAX_BYTES >> 20} MiB, too large for STAC. Check its address.")


def catalogue_jobs(
    source: Source,
    folder: Location,
    area: BaseGeometry | None,
    roots: Roots | None,
    said: dict[str, Any],
    refused: list[InputError] | None,
) -> list[IngestJob]:
    """For the items over `area`, the latest first."""
    named = locate_readable(source.stac, folder)
    inside = [] if is_web(named) or is_file(named) else [named / "catalog.json", named / "collection.json"]
    address = str(next(filter(is_file, inside), named))
    reader = _Reader(roots, is_web(address))
    try:
        found = list(_matching(source, address, area, reader))
    except APIError as error:
        if isinstance(error.__context__, InputError):
            raise error.__context__ from None
        kind = InputError if 400 <= getattr(error, "status_code", 0) < 429 else PassingError
        raise kind(
            f"The catalogue at {address} cannot be read: {str(error)[:300]}. Check its address."
        ) from error
    except (
        AttributeError,
        RecursionError,
        FileNotFoundError,
        IsADirectoryError,
        LookupError,
        TypeError,
        ValueError,
    ) as error:
        raise InputError(f"{address} cannot be read as STAC: {error!r:.300}. Check its address.") from error
    if not found:
        raise InputError(
            f"{address} has no item over the zones that matches. Check its collections and datetime."
        )

    jobs = []
    for item in found:
        try:
            jobs.append(_job(item, source, reader, said))
        except InputError as error:
            if refused is None:
                raise
            refused.append(error)
    return sorted(jobs, key=lambda job: (job.acquired, job.item), reverse=True)


def _job(item: dict[str, Any], source: Source, reader: _Reader, said: dict[str, Any]) -> IngestJob:
    if not _interval(item):
        raise InputError(f"The item {item['id']} has no readable datetime. Tell its keeper.")
    # Another wastescope has converted the scene already, and its other settings name its own files.
    reading = item["properties"].get(READING)
    asset = image_asset(item, source.asset or (None if reading is None else "image"))
    still_true = ("crs",) if "eo:bands" in asset else ("crs", "bands")
    kept = {name: value for name, value in (reading or {}).items() if name in still_true}
    return item_job(item, asset, str(reader.place(asset["href"])), **kept | said)


def _interval(item: dict[str, Any]) -> Interval | None:
    with suppress(AttributeError, LookupError, ValueError):
        return item_interval(item)
    return None


def _matching(
    source: Source, address: str, area: BaseGeometry | None, reader: _Reader
) -> Iterator[dict[str, Any]]:
    record, (start, end) = reader.read_json(address), _span(source.datetime)
    if any("item-search" in name for name in record.get("conformsTo", [])):
        search = pystac_client.Client.open(address, stac_io=reader, timeout=TIMEOUT_S).search(
            collections=list(source.collections) or None,
            bbox=area.bounds if area else None,
            datetime=(start, end) if source.datetime else None,
            filter=source.filter,
            limit=100,
        )
        items: Iterator[tuple[str, dict[str, Any]]] = ((address, item) for item in search.items_as_dicts())
    elif source.filter:
        raise InputError(f"{address} is not an API that can be searched, so it takes no filter. Remove it.")
    else:
        items = _walk(address, record, reader, {address})

    count = 0
    for walked, (place, item) in enumerate(items):
        if count == MAX_ITEMS or walked == MAX_WALKED:
            raise InputError(
                f"{address} has too many items. Narrow it with collections or datetime, or name a part."
            )
        first, last = _interval(item) or ANY_TIME
        if (
            first <= end
            and start <= last
            and (not source.collections or item.get("collection") in source.collections)
            and not item["properties"].get("deprecated")
            and not (
                area and item["geometry"] and not area.intersects(shapely.geometry.shape(item["geometry"]))
            )
        ):
            for asset in item.setdefault("assets", {}).values():
                asset["href"] = make_absolute_href(asset["href"], place)
            count += 1
            yield item


def _walk(
    place: str, record: dict[str, Any], reader: _Reader, seen: set[str]
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each item at or under a record, with where it was read."""
    if record["type"] == "Feature":
        yield place, record
        return
    yield from ((place, item) for item in record.get("features", []))
    for link in record.get("links", []):
        if (
            link["rel"] in ("child", "item", "items", "next")
            and (href := make_absolute_href(link["href"], place)) not in seen
        ):
            seen.add(href)
            if len(seen) > 2 * MAX_WALKED:
                raise InputError(
                    f"{place} leads to over {2 * MAX_WALKED:,} files. Name a smaller part of it."
                )
            yield from _walk(href, reader.read_json(href), reader, seen)


def _span(text: str | None) -> tuple[dt.datetime, dt.datetime]:
    """Such as 2019, 2019-05/2019-09 or 2019-05-01/.. . A year, month or day counts whole."""
    first, slash, last = (text or "..").partition("/")

    def moment(given: str, is_end: bool) -> dt.datetime:
        if given in ("", ".."):
            return ANY_TIME[is_end]
        if len(given) <= len("2019-05-01"):
            year, month, day = (*map(int, given.split("-")), None, None)[:3]
            assert year is not None
            month = month or (12 if is_end else 1)
            day = day or (calendar.monthrange(year, month)[1] if is_end else 1)
            return dt.datetime.combine(
                dt.date(year, month, day), dt.time.max if is_end else dt.time.min, dt.UTC
            )
        found = dt.datetime.fromisoformat(given)
        return found if found.tzinfo else found.replace(tzinfo=dt.UTC)

    try:
        return moment(first.strip(), False), moment((last if slash else first).strip(), True)
    except ValueError as error:
        raise InputError(
            f'datetime "{text}" cannot be read. Write it like "2019-05-01/2019-09-30".'
        ) from error
