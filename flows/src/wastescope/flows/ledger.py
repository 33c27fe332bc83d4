"""What people entered for a run's folder. Files are only ever added, so nothing is lost on a rerun."""

import json
from collections import defaultdict
from typing import Any

from wastescope.core.errors import InputError, check_format
from wastescope.core.locations import Location, literally, matching
from wastescope.core.review import FORMAT, WITHIN, Answer, Answers, Correction, Entered, Review, Round
from wastescope.core.values import content_key
from wastescope.core.writing import write_whole

REVIEW, CORRECTIONS = "review", "corrections"
_FOLDERS = {Round: f"{REVIEW}/rounds", Answers: f"{REVIEW}/applied", Correction: CORRECTIONS}


def enter(out: Location, entry: Entered) -> Location:
    """Unless it only repeats the latest of its kind."""
    key, files = content_key(entry.model_dump(mode="json", exclude={"at"}))[:8], _files(out, type(entry))
    if files and files[-1].stem.endswith(key):
        return files[-1]
    number = int(files[-1].name[:6]) + 1 if files else 1
    write_whole(
        file := out / _FOLDERS[type(entry)] / f"{number:06}-{key}.json", entry.model_dump_json().encode()
    )
    return file


def entries[E: Entered](
    out: Location, kind: type[E], known: dict[Location, Any] | None = None
) -> tuple[E, ...]:
    """Oldest first. `known` remembers the files that were read, which never change."""

    def read(file: Location) -> E:
        try:
            check_format(json.loads(text := file.read_bytes())["format"], FORMAT, file)
            return kind.model_validate_json(text)
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{file} is damaged. Restore it, or move it away to do without it.") from error

    known, files = {} if known is None else known, _files(out, kind)
    known |= {file: read(file) for file in files if file not in known}
    return tuple(known[file] for file in files)


def read_review(out: Location, known: dict[Location, Any] | None = None) -> Review:
    """A later answer takes the place of an earlier one, but a blank never does."""
    applied, answers, given = (
        entries(out, Answers, known),
        dict[str, Answer](),
        defaultdict[str, list[Answers]](list),
    )
    for batch in applied:
        for name in batch.withdrawn:
            given[name] = [earlier for earlier in given[name] if earlier.reviewer != batch.reviewer]
        for name in batch.answers:
            given[name].append(batch)
    for name, answer in ((name, batch.answers[name]) for name, own in given.items() for batch in own):
        answers[name] = (
            answers[name].model_copy(update=answer.model_dump(exclude_none=True))
            if name in answers
            else answer
        )
    return Review(
        rounds=entries(out, Round, known), answers=answers, within=applied[-1].within if applied else WITHIN
    )


def _files(out: Location, kind: type[Entered]) -> list[Location]:
    return matching(literally(out / _FOLDERS[kind]) / ("[0-9]" * 6 + "-*.json"))
