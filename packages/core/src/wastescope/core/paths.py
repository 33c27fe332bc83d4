"""Finding the files that a user's patterns name."""

from collections.abc import Callable, Iterable
from pathlib import Path

from wastescope.core.errors import InputError
from wastescope.core.locations import Location, literally, locate, matching

WORLD_FILES = (".tfw", ".tifw", ".jgw", ".jpw", ".jpgw", ".pgw", ".pngw", ".j2w", ".bpw", ".wld")
SIDECARS = (".aux", ".xml", ".ovr", ".msk", ".prj", ".hdr", ".rpb", ".rrd", *WORLD_FILES)


def find_files(
    patterns: Iterable[str],
    folder: Location,
    source: object,
    is_whole: Callable[[Location], bool] | None = None,
) -> list[Location]:
    """Matches in the order of the patterns, then by name; each once. Every pattern must match.

    A folder that `is_whole` counts as one file, in the place of all that it holds.
    """

    def matches(whole: Location) -> list[Location]:
        wholes = {match for match in matching(whole, folders=True) if is_whole(match)} if is_whole else set()
        files = [file for file in matching(whole) if not file.name.lower().endswith(SIDECARS)]
        return sorted((match for match in (*wholes, *files) if wholes.isdisjoint(match.parents)), key=str)

    found: list[Location] = []
    for pattern in patterns:
        given = pattern.replace("\\", "/")
        # Brackets, as in scene[1].tif, are part of a name where there is such a file.
        ways = [locate(_any_case(way), literally(folder)) for way in (given.replace("[", "[[]"), given)]
        if not (matched := matches(ways[0]) or matches(ways[1])):
            if matching(ways[0], folders=True):
                raise InputError(
                    f'{source}: "{pattern}" names only a folder'
                    + (", with no unpacked GF product or z/x/y tiles in it" if is_whole else "")
                    + f'. Name its files, such as "{given.rstrip("/")}/*.tif".'
                )
            raise InputError(f'{source}: "{pattern}" matches no file. Paths are relative to {folder}.')
        found += matched
    return list(dict.fromkeys(found))


def find_local_files(patterns: Iterable[str], folder: Path, source: object) -> list[Path]:
    found = find_files(patterns, folder, source)
    if remote := [file for file in found if not isinstance(file, Path)]:
        raise InputError(f"{source}: {remote[0]} must be on this machine. Download it.")
    return [file for file in found if isinstance(file, Path)]


def _any_case(pattern: str) -> str:
    """The suffix matches in any case: skipping B.TIF beside a.tif would leave ground unobserved."""
    stem, dot, suffix = pattern.rpartition(".")
    if not (dot and suffix.isalnum()):
        return pattern
    return stem + dot + "".join(f"[{letter.lower()}{letter.upper()}]" for letter in suffix)
