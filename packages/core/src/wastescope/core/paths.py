"""Finding the files that a user's patterns name."""

import glob
from collections.abc import Iterable
from pathlib import Path

from wastescope.core.errors import InputError

SIDECARS = (".aux", ".xml", ".ovr", ".msk", ".prj", ".tfw", ".jgw", ".pgw", ".wld", ".hdr", ".rpb", ".rrd")


def find_files(patterns: Iterable[str], folder: Path, source: object) -> list[Path]:
    """Matches in the order of the patterns, then by name; each once. Every pattern must match."""
    found: list[Path] = []
    for pattern in patterns:
        given = Path(pattern.replace("\\", "/")).expanduser()
        # A name such as scene[1].tif is that file if it exists, and a pattern only if not.
        if (folder / given).is_file():
            found.append(folder / given)
            continue
        # The suffix matches in any case: skipping B.TIF beside a.tif would leave ground unobserved.
        names = glob.glob(_any_case(str(given)), root_dir=folder, recursive=True)  # noqa: PTH207
        matches = [folder / name for name in sorted(names) if not name.lower().endswith(SIDECARS)]
        if not (matches := [match for match in matches if not match.is_dir()]):
            raise InputError(f'{source}: "{pattern}" matches no file. Paths are relative to {folder}.')
        found += matches
    return list(dict.fromkeys(found))


def _any_case(pattern: str) -> str:
    stem, dot, suffix = pattern.rpartition(".")
    if not (dot and suffix.isalnum()):
        return pattern
    return stem + dot + "".join(f"[{letter.lower()}{letter.upper()}]" for letter in suffix)
