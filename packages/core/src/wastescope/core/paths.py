"""Finding the files that a user's patterns name."""

import glob
from collections.abc import Iterable
from pathlib import Path

from wastescope.core.errors import InputError
from wastescope.core.locations import Location, locate

SIDECARS = (".aux", ".xml", ".ovr", ".msk", ".prj", ".tfw", ".jgw", ".pgw", ".wld", ".hdr", ".rpb", ".rrd")


def find_files(patterns: Iterable[str], folder: Location, source: object) -> list[Location]:
    """Matches in the order of the patterns, then by name; each once. Every pattern must match."""
    found: list[Location] = []
    for pattern in patterns:
        given = pattern.replace("\\", "/")
        # Brackets, as in scene[1].tif, are part of a name where there is such a file.
        if not (matches := _matches(given.replace("[", "[[]"), folder) or _matches(given, folder)):
            raise InputError(f'{source}: "{pattern}" matches no file. Paths are relative to {folder}.')
        found += matches
    return list(dict.fromkeys(found))


def find_local_files(patterns: Iterable[str], folder: Path, source: object) -> list[Path]:
    found = find_files(patterns, folder, source)
    if remote := [file for file in found if not isinstance(file, Path)]:
        raise InputError(f"{source}: {remote[0]} must be on this machine. Download it.")
    return [file for file in found if isinstance(file, Path)]


def _matches(pattern: str, folder: Location) -> list[Location]:
    # The suffix matches in any case: skipping B.TIF beside a.tif would leave ground unobserved.
    stem, dot, suffix = pattern.rpartition(".")
    if dot and suffix.isalnum():
        pattern = stem + dot + "".join(f"[{letter.lower()}{letter.upper()}]" for letter in suffix)
    whole = locate(pattern, locate(glob.escape(str(folder))))
    if isinstance(whole, Path):
        names = [name for name in glob.glob(str(whole), recursive=True) if not Path(name).is_dir()]  # noqa: PTH207
    else:
        found = whole.fs.glob(whole.path, detail=True)
        names = [f"s3://{name}" for name, facts in found.items() if facts["type"] == "file"]
    return [locate(name) for name in sorted(names) if not name.lower().endswith(SIDECARS)]
