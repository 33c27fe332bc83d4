"""The files that a scene's pixels come from, and whether they have changed."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wastescope.core.errors import InputError
from wastescope.core.locations import (
    Location,
    file_name,
    is_file,
    is_web,
    literally,
    locate,
    locate_readable,
    matching,
    resolved,
)
from wastescope.core.scene import open_raster
from wastescope.core.values import content_key, file_sha256


def scene_files(dataset: Any, found: dict[Location, None] | None = None) -> list[Location]:
    """Its own, with sidecars, and for a VRT those of its sources at every depth."""
    if dataset.name.startswith("/vsicurl/"):
        return [locate_readable(dataset.name.removeprefix("/vsicurl/"))]
    found = {} if found is None else found
    for number, name in enumerate(dataset.files):
        if name.startswith("/vsi") and not name.startswith("/vsis3/"):
            raise InputError(
                f"{dataset.name} reads {name}, which is not a plain file. Unpack or download it."
            )
        if (file := resolved(locate(name))) not in found:
            found[file] = None
            if dataset.driver == "VRT" and number:
                with open_raster(file) as source:
                    scene_files(source, found)
    return list(found)


def folder_files(folder: Location) -> list[Location]:
    return matching(literally(folder) / "**" / "*")


def beside(file: Location, suffix: str) -> Location | None:
    """The file of the same name with that suffix, in either case."""
    others = [] if is_web(file) else [file.with_suffix(suffix), file.with_suffix(suffix.upper())]
    return next(filter(is_file, others), None)


def file_signature(files: Sequence[Location]) -> str:
    """Changes with any write to these files, even one that puts the modification time back."""
    return content_key([(str(file), _version(file)) for file in files])


def content_digest(files: Sequence[Location]) -> str:
    """A remote file is known by its server's version tag, so that it need not be downloaded."""
    # A GIS writes statistics and pyramids beside a file that it shows. What matters in the first is in
    # the scene's other fields, and the second are never read.
    kept = [file for file in files if not file_name(file).lower().endswith((".aux.xml", ".ovr"))]
    return content_key([file_sha256(file) if isinstance(file, Path) else _version(file) for file in kept])


def _version(file: Location) -> tuple[object, ...]:
    if isinstance(file, Path):
        stat = file.stat()
        return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
    facts = file.fs.info(file.path)
    # A web server's tag tells only the versions of one address apart.
    address = str(file).partition("?")[0] if is_web(file) else None
    return facts.get("ETag") or facts.get("Last-Modified"), facts["size"], address
