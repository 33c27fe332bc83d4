"""A run's folder: keeping other runs out of it, and replacing the files that a user opens."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock, Timeout

from wastescope.core.errors import BusyError
from wastescope.core.jobs import Estimate
from wastescope.core.locations import Location
from wastescope.core.store import claim
from wastescope.core.writing import publish
from wastescope.flows.catalogue import write_catalogue
from wastescope.flows.edits import (
    CHANGES,
    FINDINGS,
    forget_changes_before,
    keep_edited_findings,
    keep_edits,
    note_changes,
)
from wastescope.flows.ledger import CORRECTIONS, REVIEW
from wastescope.flows.record import Record, write_record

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
        write_catalogue(draft / "stac", record.job.campaign.name, items, out)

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
