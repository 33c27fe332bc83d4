"""What a run leaves in its folder so that its figures can be worked out again, with what people add."""

import json
import os
from typing import Any

from wastescope.core.errors import BusyError, InputError
from wastescope.core.jobs import EstimateJob
from wastescope.core.locations import Location, is_file, literally, matching, write_whole
from wastescope.core.values import Value, file_sha256
from wastescope.estimate.edits import correction_in
from wastescope.flows.ledger import enter

FOLDER = ".wastescope-run"
CHANGES = "changes.gpkg"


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
        text = (out / FOLDER / "run.json").read_text(encoding="utf-8")
        old, new = (
            json.dumps(_inside(place), ensure_ascii=False)[:-1] for place in (json.loads(text)["out"], out)
        )
        return Record.model_validate_json(text.replace(old, new)).model_copy(update={"out": str(out)})
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError) as error:
        raise InputError(
            f"{out} holds no finished run of this release. Name the folder given to run --out, or run again."
        ) from error


def write_record(out: Location, record: Record) -> None:
    write_whole(out / FOLDER / "run.json", record.model_dump_json().encode())


def keep_edits(out: Location) -> None:
    """Turn a user's edits of changes.gpkg into a correction, and keep the edited file beside it."""
    # SQLite would replay the old file's journal into the new one, and the journal may hold edits.
    if journals := [name for end in ("-wal", "-journal") if is_file(out / (name := CHANGES + end))]:
        raise BusyError(
            f"{out / CHANGES} is open in another program. Close it and run again. "
            f"If it is not open, delete {journals[0]}."
        )
    if not (is_file(out / CHANGES) and (copies := _copies(out))):
        return
    if file_sha256(out / CHANGES) not in [copy.stem.partition("-")[2] for copy in copies]:
        pairs = [(a, b) for a, b in json.loads(copies[0].with_suffix(".json").read_bytes())]
        if correction := correction_in(out / CHANGES, copies[0], pairs):
            write_whole(enter(out, correction).with_suffix(".gpkg"), (out / CHANGES).read_bytes())


def note_changes(out: Location, new: Location, pairs: list[tuple[str, str]]) -> Location:
    """Keep a copy to tell edits by. It goes in before the file itself, and the older copies go after."""
    number = int(copies[-1].name.partition("-")[0]) + 1 if (copies := _copies(out)) else 1
    copy = out / FOLDER / f"{number:09}-{file_sha256(new)}.gpkg"
    write_whole(copy.with_suffix(".json"), json.dumps(pairs).encode())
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
