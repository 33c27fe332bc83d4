"""A yearly campaign: its periods come from the calendar, and its scenes from the catalog."""

import datetime as dt
from collections.abc import Sequence
from typing import Annotated, Any

import shapely
from pydantic import Field, model_validator

from wastescope.core.campaign import Terms
from wastescope.core.errors import InputError
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location
from wastescope.core.stac import DIGEST, READING, item_interval, stored_href
from wastescope.flows.brief import Arrivals, Brief
from wastescope.flows.carrier import Carrier
from wastescope.flows.searching import current_items
from wastescope.flows.stages import register
from wastescope.ingest.items import image_asset, item_job
from wastescope.ingest.sources import working_area

Month = Annotated[int, Field(ge=1, le=12)]


class Yearly(Terms):
    months: tuple[Month, Month] = (1, 12)
    """The first and last in which a year's scenes are taken, in UTC. [11, 2] starts in the year before."""
    collections: tuple[str, ...] = ("scenes",)
    schedule: str | None = None
    """A cron line, in UTC."""

    @model_validator(mode="before")
    @classmethod
    def _no_periods(cls, given: Any) -> Any:
        if isinstance(given, dict) and "periods" in given:
            raise ValueError("a yearly campaign finds its scenes in the catalog. Remove its [[periods]]")
        return given

    @property
    def cron(self) -> str:
        """By default two weeks after the season, which gives its last scenes time to arrive."""
        return self.schedule or f"0 2 15 {self.months[1] % 12 + 1} *"

    def season(self, year: int) -> tuple[dt.datetime, dt.datetime]:
        """Its start, and the first moment after it."""
        first, last = self.months
        return (
            dt.datetime(year - (first > last), first, 1, tzinfo=dt.UTC),
            dt.datetime(year + last // 12, last % 12 + 1, 1, tzinfo=dt.UTC),
        )

    def year_at(self, moment: dt.datetime) -> int:
        """The latest whose season is over."""
        return next(year for year in range(moment.year + 1, 0, -1) if self.season(year)[1] <= moment)


def catalogued_scenes(
    yearly: Yearly, path: Location, brief: Brief, year: int, address: str, carrier: Carrier
) -> Arrivals:
    """Those over the zones in `year` and the year before, the latest first."""
    district = shapely.union_all([zone.outline for zone in brief.zones])
    arrivals, said = [], yearly.reading.beside(path.parent).said | {"area": working_area(brief.zones)}
    for period in (year - 1, year):
        start, end = yearly.season(period)
        found = current_items(
            address,
            collections=list(yearly.collections),
            intersects=district.convex_hull,
            datetime=(start, end),
        )
        items = [
            item
            for item in sorted(found, key=lambda item: (item_interval(item)[0], item["id"]), reverse=True)
            if start <= item_interval(item)[0] < end
            and item["properties"].get("gsd", 0) <= brief.bundle.max_gsd_m
            and district.intersects(shapely.geometry.shape(item["geometry"]))
        ]
        if not items:
            raise InputError(
                f"The catalog has no usable scene over the zones of {yearly.name} from "
                f"{start:%Y-%m-%d} up to {end:%Y-%m-%d}. Add some with wastescope ingest, and run again."
            )
        arrivals += [(str(period), job) for job in _unchanged(items, said, carrier)]
    return arrivals


def _unchanged(items: Sequence[dict[str, Any]], said: dict[str, Any], carrier: Carrier) -> list[IngestJob]:
    """One for each file, read as it was last ingested. One that was overwritten may be of another date."""
    latest: dict[str, dict[str, Any]] = {}
    files = [stored_href(image_asset(item)) for item in items]
    for file, item in sorted(
        zip(files, items, strict=True), key=lambda f: f[1]["properties"].get("updated", "")
    ):
        latest[file] = item
    kept = {file: latest[file] for file in files}
    jobs = [
        item_job(item, image_asset(item), file, **item["properties"].get(READING, {}) | said)
        for file, item in kept.items()
    ]
    for item, job, dated in zip(kept.values(), jobs, register(jobs, carrier), strict=True):
        if item["properties"].get(DIGEST) not in (None, dated.scene.digest):
            raise InputError(
                f"{job.path} has changed since it became the scene {job.item} of {job.acquired:%Y-%m-%d}. "
                f"Restore it, ingest it again with its date, or run wastescope withdraw {job.item}."
            )
    return jobs
