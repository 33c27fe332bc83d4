"""Where a file lies: on this machine, in S3 or, for a scene, on the web. All answer to pathlib's methods."""

import glob
import os
import posixpath
import re
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import unquote, urlsplit

from pydantic import PlainSerializer, PlainValidator

from wastescope.core.errors import InputError

_S3, _GDAL_S3 = "s3://", "/vsis3/"


def locate(given: object, folder: Location | None = None) -> Location:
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


def locate_readable(given: object, folder: Location | None = None) -> Location:
    """As `locate`, or an http(s):// address."""
    if not is_web(given):
        return locate(given, folder)
    from upath import UPath

    address, mark, query = str(given).partition("?")
    return UPath(address + mark + query.replace("/", "%2F"))  # so that the last part is the file's


def is_web(location: object) -> bool:
    return str(location).startswith(("http://", "https://"))


def file_name(location: Location) -> str:
    """Without the query of an address, which may hold a signature."""
    return unquote(location.name.partition("?")[0]) if is_web(location) else location.name


if TYPE_CHECKING:
    from upath import UPath

    type Location = Path | UPath
    type Readable = Location
else:  # upath takes a while to import, and a run on local files does without it
    Location = Annotated[Any, PlainValidator(lambda given: locate(given)), PlainSerializer(str)]
    Readable = Annotated[Any, PlainValidator(lambda given: locate_readable(given)), PlainSerializer(str)]


def gdal_name(location: Location) -> str:
    if isinstance(location, Path):
        return str(location)
    _teach_gdal()
    return f"/vsicurl/{location}" if is_web(location) else _GDAL_S3 + str(location).removeprefix(_S3)


def as_prefix(folder: object) -> str:
    """What the name of everything in the folder starts with."""
    return str(folder).rstrip("/") + ("/" if "://" in str(folder) else os.sep)


def resolved(location: Location) -> Location:
    """With no links and no `..` left in it."""
    return location.resolve() if isinstance(location, Path) else locate_readable(location)


def is_file(location: Location) -> bool:
    """A store that is failing raises an error. Its own `is_file` would call the file missing."""
    if isinstance(location, Path):
        return location.is_file()
    try:
        return bool(location.fs.info(location.path)["type"] == "file")
    except FileNotFoundError as error:
        # fsspec reports every failure of a web server as this.
        if is_web(location) and not 400 <= getattr(error.__cause__, "status", 0) < 429:
            raise OSError(f"{file_name(location)} cannot be fetched: {error.__cause__!r:.200}") from error
        return False


def matching(pattern: Location, folders: bool = False) -> list[Location]:
    """The files, or else the folders, that a whole path with wildcards names, sorted."""
    if isinstance(pattern, Path):
        names = [name for name in glob.glob(str(pattern), recursive=True) if Path(name).is_dir() == folders]  # noqa: PTH207
    else:
        from fsspec.utils import glob_translate

        # Not fs.glob, which skips a folder that it fails to list.
        folder, _, start = re.split(r"[*?[]", pattern.path)[0].rpartition("/")
        found = set(pattern.fs.find(folder, prefix=start))
        if folders:
            found = {str(parent) for name in found for parent in PurePosixPath(name).parents}
        names = [_S3 + name for name in found if re.match(glob_translate(pattern.path), name)]
    return [locate(name) for name in sorted(names)]


def literally(location: Location) -> Location:
    """As a pattern that matches nothing else."""
    return locate(glob.escape(str(location)))


def _in_s3(address: str) -> UPath:
    from upath import UPath

    bucket, _, key = address.removeprefix(_S3).partition("/")
    unsigned = os.environ.get("AWS_NO_SIGN_REQUEST", "").upper() in (
        "YES",
        "TRUE",
        "ON",
        "1",
    )  # as GDAL reads it
    # Other processes write to the bucket, so a remembered listing would be wrong.
    return UPath(
        _S3 + bucket + posixpath.normpath("/" + key.lstrip("/")), use_listings_cache=False, anon=unsigned
    )


@cache
def _teach_gdal() -> None:
    """Have GDAL reach the same S3 as botocore does, and forget a file once it is closed."""
    options = {
        "CPL_VSIL_CURL_NON_CACHED": f"{_GDAL_S3}:/vsicurl/",
        "GDAL_HTTP_MAX_RETRY": "3",
        "GDAL_HTTP_TIMEOUT": "120",
    }
    options["GDAL_HTTP_RETRY_DELAY"] = "1"
    if endpoint := os.environ.get("AWS_ENDPOINT_URL"):
        parts = urlsplit(endpoint)
        options["AWS_S3_ENDPOINT"] = parts.netloc
        options["AWS_HTTPS"] = "YES" if parts.scheme == "https" else "NO"
        options["AWS_VIRTUAL_HOSTING"] = "FALSE"
    for name, value in options.items():
        os.environ.setdefault(name, value)
