"""The base of every validated value, and how one is read from a user's file."""

import hashlib
import json
import re
import tomllib
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import to_jsonable_python

from wastescope.core.errors import InputError
from wastescope.core.locations import Location

MAX_TOML_BYTES = 2**24


class Value(BaseModel):
    """Frozen, and strict about names, so that a misspelt setting is never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def content_key(*parts: object) -> str:
    """A 96-bit name for whatever is computed from `parts`."""
    text = json.dumps(to_jsonable_python(parts), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def checked_key(key: str) -> str:
    """Keys arrive in messages and become paths."""
    if not re.fullmatch("[0-9a-f]{24}", key):
        raise InputError(f'"{key[:60]}" is not a content key. Discard the job that names it.')
    return key


def file_sha256(path: Location) -> str:
    file: Any
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_toml[V: Value](path: Location, model: type[V]) -> V:
    return validated(model, read_tables(path), path)


def read_tables(path: Location) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_TOML_BYTES:
            raise InputError(
                f"{path} is over {MAX_TOML_BYTES // 2**20} MiB, and so no TOML file. Check the path."
            )
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(
            f"{path} cannot be read: {error.strerror or type(error).__name__}. Check the path."
        ) from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(
            f'{path} is not valid TOML: {error}. Put text in straight "quotes", and write paths with /.'
        ) from error


def validated[V: Value](model: type[V], fields: Any, source: object) -> V:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        remedies = {"missing": "missing. Add it", "extra_forbidden": "not a setting. Check its spelling"}
        problems = [
            " ".join(f"#{part + 1}" if isinstance(part, int) else part for part in problem["loc"])
            + (": " if problem["loc"] else "")
            + remedies.get(problem["type"], problem["msg"].removeprefix("Value error, "))
            for problem in error.errors()
            # A list whose entries were all refused is also reported as too short, which misleads.
            if problem["type"] != "too_short" or not problem["input"]
        ]
        raise InputError(f"{source}: {'; '.join(problems)}.") from error
