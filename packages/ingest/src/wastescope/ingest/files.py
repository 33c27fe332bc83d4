"""The files that a scene's pixels come from, and whether they have changed."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wastescope.core.errors import InputError
from wastescope.core.scene import open_raster
from wastescope.core.values import content_key, file_sha256


def scene_files(dataset: Any, found: dict[Path, None] | None = None) -> list[Path]:
    """Its own, with sidecars, and for a VRT those of its sources at every depth."""
    found = {} if found is None else found
    for number, name in enumerate(dataset.files):
        if name.startswith("/vsi"):
            raise InputError(
                f"{dataset.name} reads {name}, which is not a plain file. Unpack or download it."
            )
        if (file := Path(name).resolve()) not in found:
            found[file] = None
            if dataset.driver == "VRT" and number:
                with open_raster(file) as source:
                    scene_files(source, found)
    return list(found)


def file_signature(files: Sequence[Path]) -> str:
    """Changes with any write to these files, even one that puts the modification time back."""
    stats = [(file, file.stat()) for file in files]
    return content_key([(file, s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for file, s in stats])


def content_digest(files: Sequence[Path]) -> str:
    # A GIS writes statistics and pyramids beside a file that it shows. What matters in the first is in
    # the scene's other fields, and the second are never read.
    return content_key([file_sha256(f) for f in files if not f.name.lower().endswith((".aux.xml", ".ovr"))])
