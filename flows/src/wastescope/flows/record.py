"""What a run leaves in its folder so that its figures can be worked out again, with what people add."""

import json
import logging
import os
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from wastescope.core.errors import BusyError, InputError
from wastescope.core.jobs import EstimateJob
from wastescope.core.locations import Location, is_file, literally, matching, write_whole
from wastescope.core.review import Dates
from wastescope.core.values import Value, file_sha256
from wastescope.estimate.edits import correction_in
from wastescope.flows.ledger import CORRECTIONS, enter

FOLDER = ".wastescope-run"
RECORD = f"{FOLDER}/run.json"
CHANGES, FINDINGS = "changes.gpkg", "findings"
_PAIRS = TypeAdapter(list[Dates])

log = logging.getLogger(__name__)


class Record(Value):
    out: str
    """Where the folder lay."""
    storage: str | None
    """The services', if they did the work."""
    job: EstimateJob
    sources: tuple[dict[str, Any], ...]
    """The STAC items of the model, scenes and masks."""
    scope: dict[str, str]
    observed_shares: tuple[float, ...] = ()
    """For each pair."""


def read_record(out: Location) -> Record:
    try:
        text = (out / RECORD).read_text(encoding="utf-8")
        old, new = (
            json.dumps(_inside(place), ensure_ascii=False)[:-1] for place in (json.loads(text)["out"], out)
        )
        return Record.model_validate_json(text.replace(old, new)).model_copy(update={"out": str(out)})
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError) as error:
        raise InputError(
            f"{out} holds no finished run of this release. Name the folder given to run --out, or run again."
        ) from error


def write_record(out: Location, record: Record) -> None:
    write_whole(out / RECORD, record.model_dump_json().encode())


def keep_edits(out: Location) -> None:
    """Turn a user's edits of changes.gpkg into a correction, and keep the edited file beside it."""
    _check_closed(out / CHANGES)
    if not is_file(file := out / CHANGES):
        return
    digest, copies = file_sha256(file), _copies(out)
    if not copies:
        write_whole(kept := out / CORRECTIONS / f"unchecked-{digest[:8]}.gpkg", file.read_bytes())
        log.warning(
            "%s is missing, so any edits of %s cannot be told. That file is kept as %s", FOLDER, file, kept
        )
    elif digest not in [copy.stem.partition("-")[2] for copy in copies]:
        # An interrupted run leaves two copies. The file came from the one that it is more like.
        found = [
            correction_in(file, c, _PAIRS.validate_json(c.with_suffix(".json").read_bytes())) for c in copies
        ]
        if correction := min(found, key=lambda c: len(c.removed + c.added) if c else 0):
            write_whole(enter(out, correction).with_suffix(".gpkg"), file.read_bytes())


def keep_edited_findings(out: Location, new: Path) -> list[Location]:
    """Save any that a person has changed, before `new` replaces them. It gives those with no successor."""
    ledger, fresh = out / FOLDER / "findings.json", {file.name: file_sha256(file) for file in new.iterdir()}
    written: dict[str, list[str]] = json.loads(ledger.read_bytes()) if is_file(ledger) else {}
    old = {name: file for name in written | fresh if is_file(file := out / FINDINGS / name)}
    for name, file in old.items():
        _check_closed(file)
        if (digest := file_sha256(file)) not in (*written.get(name, ()), fresh.get(name)):
            write_whole(kept := out / CORRECTIONS / f"edited-{digest[:8]}-{name}", file.read_bytes())
            log.warning(
                "%s was edited, and is kept as %s. To use outlines, name that file in the campaign.",
                file,
                kept,
            )
    if written or fresh:
        # With the last ones too, in case this run is stopped before it has replaced them.
        both = written | {name: [*written.get(name, [])[-1:], digest] for name, digest in fresh.items()}
        write_whole(ledger, json.dumps(both).encode())
    return [file for name, file in old.items() if name not in fresh]


def _check_closed(file: Location) -> None:
    """SQLite would replay the old file's journal into the new one, and the journal may hold edits."""
    if journals := [name for end in ("-wal", "-journal") if is_file(file.with_name(name := file.name + end))]:
        raise BusyError(
            f"{file} is open in another program. Close it and run again. "
            f"If it is not, open and close it in your GIS, to take in the edits that {journals[0]} may hold."
        )


def note_changes(out: Location, new: Location, pairs: list[Dates]) -> Location:
    """Keep a copy to tell edits by. It goes in before the file itself, and the older copies go after."""
    number = int(copies[-1].name.partition("-")[0]) + 1 if (copies := _copies(out)) else 1
    copy = out / FOLDER / f"{number:09}-{file_sha256(new)}.gpkg"
    write_whole(copy.with_suffix(".json"), _PAIRS.dump_json(pairs))
    write_whole(copy, new.read_bytes())
    return copy


def forget_changes_before(copy: Location, out: Location) -> None:
    for old in _copies(out):
        if old.name != copy.name:
            old.unlink()
            old.with_suffix(".json").unlink(missing_ok=True)


def _copies(out: Location) -> list[Location]:
    return matching(literally(out / FOLDER) / "[0-9]*.gpkg")


def _inside(folder: object) -> str:
    return str(folder).rstrip("/") + ("/" if "://" in str(folder) else os.sep)
