"""The files that a scene's pixels come from, and whether they have changed."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wastescope.core.errors import InputError
from wastescope.core.locations import Location, locate, resolved
from wastescope.core.scene import open_raster
from wastescope.core.values import content_key, file_sha256


def scene_files(dataset: Any, found: dict[Location, None] | None = None) -> list[Location]:
    """Its own, with sidecars, and for a VRT those of its sources at every depth."""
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


def file_signature(files: Sequence[Location]) -> str:
    """Changes with any write to these files, even one that puts the modification time back."""
    return content_key([(str(file), _version(file)) for file in files])


def content_digest(files: Sequence[Location]) -> str:
    # A GIS writes statistics and pyramids beside a file that it shows. What matters in the first is in
    # the scene's other fields, and the second are never read.
    return content_key([file_sha256(f) for f in files if not f.name.lower().endswith((".aux.xml", ".ovr"))])


def _version(file: Location) -> tuple[object, ...]:
    if isinstance(file, Path):
        stat = file.stat()
        return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
    facts = file.fs.info(file.path)
    return facts["ETag"], facts["size"]
