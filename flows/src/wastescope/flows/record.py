"""What a run leaves in its folder so that its figures can be worked out again, with what people add."""

import json
from typing import Any

from wastescope.core.errors import InputError
from wastescope.core.jobs import EstimateJob
from wastescope.core.locations import Location, as_prefix
from wastescope.core.values import Value
from wastescope.core.writing import write_whole

FOLDER = ".wastescope-run"
RECORD = f"{FOLDER}/run.json"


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
            json.dumps(as_prefix(place), ensure_ascii=False)[:-1] for place in (json.loads(text)["out"], out)
        )
        return Record.model_validate_json(text.replace(old, new)).model_copy(update={"out": str(out)})
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError) as error:
        raise InputError(
            f"{out} holds no finished run of this release. Name the folder given to run --out, or run again."
        ) from error


def write_record(out: Location, record: Record) -> None:
    write_whole(out / RECORD, record.model_dump_json().encode())
