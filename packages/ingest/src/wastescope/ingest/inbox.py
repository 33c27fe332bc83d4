"""The inbox: a folder whose scenes are ingested and published once they have stopped changing."""

import datetime as dt
import logging
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from wastescope.core.bus.batch import PATIENCE_S, Batch
from wastescope.core.bus.connection import visit
from wastescope.core.bus.messages import Order
from wastescope.core.jobs import InboxJob, IngestJob, Job
from wastescope.core.locations import Location, literally, matching
from wastescope.core.paths import SIDECARS
from wastescope.core.products import Registration
from wastescope.core.publications import lasting
from wastescope.core.settings import Settings
from wastescope.core.stac import as_json
from wastescope.core.store import Store
from wastescope.ingest.files import file_signature, folder_files
from wastescope.ingest.formats import folder_kind
from wastescope.ingest.items import scene_item
from wastescope.ingest.registration import ingest

UNFINISHED = (".part", ".partial", ".filepart", ".crdownload", ".download", ".downloading", ".tmp", "~")
NO_SCENES = (".txt", ".md", ".pdf", ".json", ".md5", ".sha256", ".db", ".ini", *SIDECARS)
CAMPAIGN = "(inbox)"

log = logging.getLogger(__name__)


def take_in(job: InboxJob, store: Store, settings: Settings) -> None:
    def publish(_: Path) -> Registration:
        receipt = ingest(job.scene, store, settings.readable)
        _send(lasting([as_json(scene_item(job.scene, receipt.read(store)))]).write(store), store, settings)
        return receipt

    store.once("inbox", job.key, Registration, publish)


def watch(inbox: Location, settings: Settings) -> None:
    """For ever. The jobs go through the queue, so several services may watch one folder."""
    store, seen, sent = Store(settings.storage), set[str](), set[str]()
    while True:
        try:
            jobs = {job.key: job for job in _arrivals(inbox, None)}
            for key in jobs.keys() & seen - sent:
                if not jobs[key].is_done(store):
                    _send(jobs[key], store, settings)
                sent.add(key)
            seen = set(jobs)
        except Exception as error:  # the watch must outlast whatever is put in the folder
            log.warning("The inbox could not be taken in", extra={"reason": str(error)})
        time.sleep(settings.inbox_settle_s)


def _arrivals(folder: Location, date: dt.date | None) -> Iterator[InboxJob]:
    """A folder named like 2020-06-01 dates the scenes under it."""
    everything = literally(folder) / "*"
    files = [file for file in matching(everything) if not file.name.startswith(".")]
    families: dict[str, list[Location]] = {}
    for file in files:
        families.setdefault(file.name.partition(".")[0], []).append(file)
    has_kml = any(file.suffix.lower() == ".kml" for file in files)
    for file in files:
        name = file.name.lower()
        family = families[file.name.partition(".")[0]]
        parts = [f for f in family if f.name.startswith(file.stem) and not f.name.lower().endswith(".ovr")]
        is_placed = any(part.name.lower().endswith(SIDECARS) for part in parts)
        is_overlay = has_kml and name.endswith((".jpg", ".jpeg", ".png")) and not is_placed
        if not (name.endswith(UNFINISHED + NO_SCENES) or is_overlay):
            yield from _job(file, files if name.endswith(".kml") else parts, date)
    for inner in matching(everything, folders=True):
        if (
            inner.name.startswith(".")
            or inner.name.endswith(UNFINISHED)
            or (has_kml and inner.name == "files")
        ):
            continue
        if folder_kind(inner):
            yield from _job(inner, folder_files(inner), date)
        else:
            yield from _arrivals(inner, _named_date(inner.name) or date)


def _job(path: Location, files: list[Location], date: dt.date | None) -> Iterator[InboxJob]:
    with suppress(FileNotFoundError):  # it was moved while the folder was read
        yield InboxJob(scene=IngestJob(path=path, date=date), signature=file_signature(files))


def _named_date(name: str) -> dt.date | None:
    with suppress(ValueError):
        return dt.date.fromisoformat(name) if re.fullmatch(r"\d{4}-\d\d-\d\d", name) else None
    return None


def _send(job: Job, store: Store, settings: Settings) -> None:
    orders = {job.key: Order.of(job, CAMPAIGN, store)}
    visit(settings, "inbox", lambda bus: Batch(bus, job.service, orders).send(), PATIENCE_S)
