"""Keeping what people change in a run's files, which the next run would replace."""

import json
import logging
from pathlib import Path

from pydantic import TypeAdapter

from wastescope.core.errors import BusyError
from wastescope.core.locations import Location, is_file, literally, matching
from wastescope.core.review import Dates
from wastescope.core.values import file_sha256
from wastescope.core.writing import write_whole
from wastescope.estimate.edits import correction_in
from wastescope.flows.ledger import CORRECTIONS, enter
from wastescope.flows.record import FOLDER

CHANGES, FINDINGS = "changes.gpkg", "findings"
_PAIRS = TypeAdapter(list[Dates])
log = logging.getLogger(__name__)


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
