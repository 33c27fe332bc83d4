"""A run's folder: the files that a user opens, and a static STAC catalogue of their sources."""

import datetime as dt
import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pystac
from filelock import FileLock, Timeout

from wastescope.core.errors import BusyError
from wastescope.core.jobs import Estimate
from wastescope.core.locations import Location, publish
from wastescope.core.stac import COLLECTIONS, new_collection, widened
from wastescope.core.store import claim
from wastescope.flows.ledger import CORRECTIONS, REVIEW
from wastescope.flows.record import (
    CHANGES,
    FINDINGS,
    Record,
    forget_changes_before,
    keep_edited_findings,
    keep_edits,
    note_changes,
    write_record,
)

DRAFT = ".wastescope-draft-"


@contextmanager
def reserved(out: Location, *more_names: str) -> Iterator[None]:
    """Keep other runs out of a local folder. S3 has no locks, so there the last run to finish wins."""
    claim(out, [*Estimate.FILES, "stac", FINDINGS, REVIEW, CORRECTIONS, *more_names])
    if not isinstance(out, Path):
        yield
        return
    try:
        held = FileLock(out / ".wastescope-lock").acquire(blocking=False)
    except Timeout as error:
        raise BusyError(f"Another run is writing to {out}. Wait for it, or choose another folder.") from error
    with held:
        for abandoned in out.glob(f"{DRAFT}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        yield


def write_results(
    out: Location,
    estimate: Location,
    findings: Sequence[str],
    record: Record,
    items: Sequence[dict[str, Any]],
) -> None:
    """Replace the last run's files, once all the new ones are ready."""
    with TemporaryDirectory(prefix=DRAFT, dir=out if isinstance(out, Path) else None) as folder:
        draft = Path(folder)
        names = [*Estimate.FILES, *(f"{FINDINGS}/{name}" for name in findings)]
        (draft / FINDINGS).mkdir()
        for name in names:
            with (estimate / Path(name).name).open("rb") as source, (draft / name).open("wb") as copy:
                shutil.copyfileobj(source, copy)
        _write_catalogue(draft / "stac", record.job.campaign.name, items, out)

        keep_edits(out)  # any that were saved during the run count from the next one
        pristine = note_changes(out, draft / CHANGES, [pair.dates for pair in record.job.pairs])
        outdated = keep_edited_findings(out, draft / FINDINGS)
        if isinstance(out, Path):
            for name in names:
                (out / name).parent.mkdir(exist_ok=True)
                publish(draft / name, out / name)
            if (out / "stac").exists():
                (out / "stac").rename(draft / "old")
            (draft / "stac").rename(out / "stac")
        else:
            files = {(out / f.relative_to(draft).as_posix()).path: str(f) for f in draft.rglob("*.*")}
            stale = set(out.fs.find((out / "stac").path)) - set(files)
            out.fs.put(list(files.values()), list(files))
            for name in stale:
                out.fs.rm_file(name)
    for file in outdated:
        file.unlink()
    forget_changes_before(pristine, out)
    write_record(out, record)


def _write_catalogue(folder: Path, title: str, items: Sequence[dict[str, Any]], out: Location) -> None:
    """Links to the run's own files are relative, so the run can be moved whole."""

    def write(record: dict[str, Any], path: Path, *links: tuple[str, str]) -> None:
        added = [
            {
                "rel": rel,
                "href": href,
                "type": pystac.MediaType.GEOJSON if rel == "item" else pystac.MediaType.JSON,
            }
            for rel, href in links
        ]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(record | {"links": record["links"] + added}, ensure_ascii=False), "utf-8")

    def moved(asset: dict[str, Any]) -> dict[str, Any]:
        inside = asset["href"].removeprefix(str(out).rstrip("/") + (os.sep if isinstance(out, Path) else "/"))
        return asset if inside == asset["href"] else asset | {"href": f"../../{Path(inside).as_posix()}"}

    root, children = ("root", "../catalog.json"), []
    for name in COLLECTIONS:
        if members := {item["id"]: item for item in items if item["collection"] == name}:
            for item in members.values():
                assets = {key: moved(asset) for key, asset in item["assets"].items()}
                above = [(rel, "./collection.json") for rel in ("parent", "collection")]
                write(item | {"assets": assets}, folder / name / f"{item['id']}.json", root, *above)
            below = [("item", f"./{item_id}.json") for item_id in members]
            collection = widened(new_collection(name), list(members.values()))
            write(collection, folder / name / "collection.json", root, ("parent", root[1]), *below)
            children.append(("child", f"./{name}/collection.json"))
    catalog = pystac.Catalog("wastescope", f"Scenes, masks and waste estimates of {title}", title)
    fields: dict[str, Any] = catalog.to_dict(include_self_link=False) | {"links": []}
    fields["updated"] = pystac.utils.datetime_to_str(dt.datetime.now(dt.UTC))
    write(fields, folder / "catalog.json", ("root", "./catalog.json"), *children)
