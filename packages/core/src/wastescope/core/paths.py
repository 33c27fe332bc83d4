"""Finding the files that a user's patterns name."""

from collections.abc import Iterable
from pathlib import Path

from wastescope.core.errors import InputError
from wastescope.core.locations import Location, literally, locate, matching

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
    files = matching(locate(pattern, literally(folder)))
    return [file for file in files if not file.name.lower().endswith(SIDECARS)]
