"""Where a file lies: on this machine, or in S3. Both kinds answer to pathlib's methods."""

import glob
import os
import posixpath
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias
from urllib.parse import urlsplit

from pydantic import PlainSerializer, PlainValidator

from wastescope.core.errors import InputError

_S3, _GDAL_S3 = "s3://", "/vsis3/"


def locate(given: object, folder: "Location | None" = None) -> "Location":
    """A path, or an s3:// address, made absolute. A relative one is taken from `folder`."""
    text = str(given)
    if text.startswith(_GDAL_S3):
        text = _S3 + text.removeprefix(_GDAL_S3)
    if text.startswith(_S3):
        return _in_s3(text)
    if "://" in text:
        raise InputError(f"{text} is neither a path nor an s3:// address. Download it first.")
    path = Path(text).expanduser()
    if folder is None or path.is_absolute():
        return path.absolute()
    return folder / path if isinstance(folder, Path) else _in_s3(f"{folder}/{path.as_posix()}")


if TYPE_CHECKING:
    from upath import UPath

    Location: TypeAlias = Path | UPath
else:  # upath takes a while to import, and a run on local files does without it
    Location = Annotated[Any, PlainValidator(lambda given: locate(given)), PlainSerializer(str)]


def gdal_name(location: Location) -> str:
    if isinstance(location, Path):
        return str(location)
    _teach_gdal()
    return _GDAL_S3 + str(location).removeprefix(_S3)


def resolved(location: Location) -> Location:
    """With no links and no `..` left in it."""
    return location.resolve() if isinstance(location, Path) else locate(location)


def is_file(location: Location) -> bool:
    """A store that is failing raises an error. Its own `is_file` would call the file missing."""
    if isinstance(location, Path):
        return location.is_file()
    try:
        return bool(location.fs.info(location.path)["type"] == "file")
    except FileNotFoundError:
        return False


def matching(pattern: Location) -> list[Location]:
    """The files that a whole path with wildcards names, sorted. A store that is failing raises an error."""
    if isinstance(pattern, Path):
        names = [name for name in glob.glob(str(pattern), recursive=True) if not Path(name).is_dir()]  # noqa: PTH207
    else:
        from fsspec.utils import glob_translate

        # Not fs.glob, which skips a folder that it fails to list.
        folder, _, start = re.split(r"[*?[]", pattern.path)[0].rpartition("/")
        found = pattern.fs.find(folder, prefix=start)
        names = [_S3 + name for name in found if re.match(glob_translate(pattern.path), name)]
    return [locate(name) for name in sorted(names)]


def literally(location: Location) -> Location:
    """As a pattern that matches nothing else."""
    return locate(glob.escape(str(location)))


def write_whole(target: Location, content: bytes) -> None:
    """A reader sees the old file or the new one, and never a part."""
    if isinstance(target, Path):
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as partial:
            partial.write_bytes(content)
    else:
        target.write_bytes(content)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path to write to, which becomes `target` only if the writing succeeds."""
    partial = target.with_name(f".{target.stem}-{uuid.uuid4().hex[:8]}{target.suffix}")
    try:
        yield partial
        publish(partial, target)
    finally:
        partial.unlink(missing_ok=True)


def publish(finished: Path, target: Path) -> None:
    """Put a file in place in one step, with its bytes on the disk first."""
    flush(finished)
    finished.replace(target)


def flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _in_s3(address: str) -> "UPath":
    from upath import UPath

    bucket, _, key = address.removeprefix(_S3).partition("/")
    # Other processes write to the bucket, so a remembered listing would be wrong.
    return UPath(_S3 + bucket + posixpath.normpath("/" + key.lstrip("/")), use_listings_cache=False)


@cache
def _teach_gdal() -> None:
    """Have GDAL reach the same S3 as botocore does, and forget a file once it is closed."""
    options = {"CPL_VSIL_CURL_NON_CACHED": _GDAL_S3, "GDAL_HTTP_MAX_RETRY": "3", "GDAL_HTTP_TIMEOUT": "120"}
    options["GDAL_HTTP_RETRY_DELAY"] = "1"
    if endpoint := os.environ.get("AWS_ENDPOINT_URL"):
        parts = urlsplit(endpoint)
        options["AWS_S3_ENDPOINT"] = parts.netloc
        options["AWS_HTTPS"] = "YES" if parts.scheme == "https" else "NO"
        options["AWS_VIRTUAL_HOSTING"] = "FALSE"
    for name, value in options.items():
        os.environ.setdefault(name, value)
