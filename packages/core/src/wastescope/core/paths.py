"""Finding the files that a user's patterns name."""

import glob
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from pathlib import Path

from wastescope.core.errors import InputError
from wastescope.core.locations import Location, literally, locate, matching

WORLD_FILES = (".tfw", ".tifw", ".jgw", ".jpw", ".jpgw", ".pgw", ".pngw", ".j2w", ".bpw", ".wld")
SIDECARS = (".aux", ".xml", ".ovr", ".msk", ".prj", ".hdr", ".rpb", ".rrd", *WORLD_FILES)


def find_files(
    patterns: Iterable[str],
    folder: Location,
    source: object,
    parts_of: Callable[[Location], re.Pattern[str] | None] = lambda _: None,
) -> list[Location]:
    """Matches in the order of the patterns, then by name; each once. Every pattern must match.

    Where a folder is one scene, `parts_of` matches the paths of its parts, and it takes their place.
    """

    def matches(whole: Location) -> list[Location]:
        wholes = {match: parts for match in matching(whole, folders=True) if (parts := parts_of(match))}
        files = [file for file in matching(whole) if not file.name.lower().endswith(SIDECARS)]
        loose = [f for f in files if not any(wholes[p].search(str(f)) for p in f.parents if p in wholes)]
        return sorted([*wholes, *loose], key=str)

    found: list[Location] = []
    for pattern in patterns:
        given = pattern.replace("\\", "/")
        # Brackets, as in scene[1].tif, are part of a name where there is such a file.
        ways = [locate(_any_case(way), literally(folder)) for way in (given.replace("[", "[[]"), given)]
        if not (matched := matches(ways[0]) or matches(ways[1])):
            if matching(ways[0], folders=True):
                raise InputError(
                    f'{source}: "{pattern}" names only a folder. Name its files, as in '
                    f'"{given.rstrip("/")}/*.tif", or the very folder that holds the files of a GF product '
                    "or the zoom levels of tiles."
                )
            raise InputError(f'{source}: "{pattern}" matches no file. Paths are relative to {folder}.')
        found += matched
    return list(dict.fromkeys(found))


def find_local_files(patterns: Iterable[str], folder: Path, source: object) -> list[Path]:
    found = find_files(patterns, folder, source)
    if remote := [file for file in found if not isinstance(file, Path)]:
        raise InputError(f"{source}: {remote[0]} must be on this machine. Download it.")
    return [file for file in found if isinstance(file, Path)]


def find_by_suffix(pattern: str, suffixes: Sequence[str], source: Path) -> list[Path]:
    """In a file, a folder, or a pattern for either, beside `source`. Hidden files are passed over."""
    given = pattern.replace("\\", "/")
    whole, wild = source.parent / given, Path(glob.escape(str(source.parent))) / _any_case(given)
    folders = [whole] if whole.is_dir() else [Path(str(folder)) for folder in matching(wild, folders=True)]
    files = [whole, *(Path(str(file)) for file in matching(wild))]
    found = with_suffix(files, suffixes) or with_suffix(
        (f for folder in folders for f in folder.iterdir()), suffixes
    )
    if not found:
        raise InputError(f'{source}: "{pattern}" names no {", ".join(suffixes)} file. Check the path.')
    return found


def find_photos(
    patterns: Iterable[str],
    suffixes: Sequence[str],
    folder: Location,
    source: object,
    required: bool = True,
    but: Path | None = None,
) -> dict[str, Location]:
    """In files, whole folders or patterns, except under `but`. A name has as much of its path as it needs."""
    found: list[Location] = []
    for pattern in patterns:
        given = pattern.replace("\\", "/").rstrip("/")
        ways = (
            locate(way, literally(folder))
            for stem in (glob.escape(given), given)
            for way in (_any_case(stem), f"{stem}/**/*")
        )
        own = next(
            filter(
                None, ([f for f in matching(way) if f.name.lower().endswith(tuple(suffixes))] for way in ways)
            ),
            [],
        )
        own = [file for file in own if but not in file.parents]
        if required and not own:
            raise InputError(f'{source}: "{pattern}" names no {", ".join(suffixes)} file. Check the path.')
        found += own
    found = list(dict.fromkeys(found))
    depth = next(n for n in count(1) if len({file.parts[-n:] for file in found}) == len(found))
    return {"/".join(file.parts[-depth:]).lstrip("/"): file for file in found}


def with_suffix(files: Iterable[Path], suffixes: Sequence[str]) -> list[Path]:
    def wanted(name: str) -> bool:
        return name.endswith(tuple(suffixes)) and not name.startswith(".") and not name.endswith(".aux.xml")

    return sorted({file for file in files if wanted(file.name.lower()) and file.is_file()})


def _any_case(pattern: str) -> str:
    """The suffix matches in any case: skipping B.TIF beside a.tif would leave ground unobserved."""
    stem, dot, suffix = pattern.rpartition(".")
    if not (dot and suffix.isalnum()):
        return pattern
    return stem + dot + "".join(f"[{letter.lower()}{letter.upper()}]" for letter in suffix)
