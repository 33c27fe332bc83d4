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
        given = str(Path(pattern.replace("\\", "/")).expanduser())
        # Brackets, as in scene[1].tif, are part of a name where there is such a file.
        if not (matches := _matches(given.replace("[", "[[]"), folder) or _matches(given, folder)):
            raise InputError(f'{source}: "{pattern}" matches no file. Paths are relative to {folder}.')
        found += matches
    return list(dict.fromkeys(found))


def _matches(pattern: str, folder: Path) -> list[Path]:
    # The suffix matches in any case: skipping B.TIF beside a.tif would leave ground unobserved.
    stem, dot, suffix = pattern.rpartition(".")
    if dot and suffix.isalnum():
        pattern = stem + dot + "".join(f"[{letter.lower()}{letter.upper()}]" for letter in suffix)
    names = sorted(glob.glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
    return [folder / n for n in names if not n.lower().endswith(SIDECARS) and not (folder / n).is_dir()]
