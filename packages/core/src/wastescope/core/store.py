"""Results in a folder or in S3, each under the key of what it was made from.

A result appears whole or not at all, so a repeated job is harmless and a rerun is a resume.
"""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wastescope.core.errors import InputError, check_format
from wastescope.core.locations import Location, is_file
from wastescope.core.values import Value, checked_key, content_key
from wastescope.core.writing import flush, write_whole

FORMAT = 1
MARKER = ".wastescope-format"
"""Lies beside the store, so that a folder is still known as ours after the store is deleted."""
RESULT = "result.json"


class Store(NamedTuple):
    home: Location
    """A run's folder, or the storage that services share. Results lie in its `store`."""

    def folder(self, kind: str, key: str) -> Location:
        return self.home / "store" / kind / checked_key(key)

    def has(self, kind: str, key: str) -> bool:
        return is_file(self.folder(kind, key) / RESULT)

    def read[V: Value](self, kind: str, key: str, model: type[V]) -> V:
        return model.model_validate_json((self.folder(kind, key) / RESULT).read_bytes())

    def once[V: Value](self, kind: str, key: str, model: type[V], make: Callable[[Path], V]) -> V:
        """The stored result, made first if need be. `make` writes its files in the folder it is given."""
        if not self.has(kind, key):
            with self.scratch() as draft:
                (draft / RESULT).write_text(make(draft).model_dump_json(), encoding="utf-8")
                _keep(draft, self.folder(kind, key))
        return self.read(kind, key, model)

    def keep(self, kind: str, value: Value) -> str:
        """Store a value under its own content, and give the key."""
        if not self.has(kind, key := content_key(value.model_dump_json())):
            self.once(kind, key, type(value), lambda _: value)
        return key

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """On the store's own disk where it has one, so that a draft can be renamed into place."""
        parent = self.home / "store/scratch" if isinstance(self.home, Path) else None
        if parent:
            parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="wastescope-", dir=parent, ignore_cleanup_errors=True) as private:
            # A temporary folder is for its owner alone, and a result is for every service.
            (draft := Path(private) / "draft").mkdir()
            yield draft

    def sweep(self, older_than_s: float = 0) -> None:
        """Clear what killed processes left half written."""
        if isinstance(self.home, Path):
            for folder in self.home.glob("store/scratch/*"):
                with suppress(FileNotFoundError):
                    if time.time() - folder.stat().st_mtime >= older_than_s:
                        shutil.rmtree(folder, ignore_errors=True)


def open_store(home: Location) -> Store:
    """The storage that services share, which is marked as ours if it is new."""
    claim(home, ["store", "catalog", "results", "ids"])
    return Store(home)


def claim(folder: Location, names: Sequence[str]) -> None:
    """Mark a folder in which `names` will be written. In an unmarked one they are somebody's own files."""
    marker = folder / MARKER
    if not is_file(marker):
        taken = [folder / name for name in names if (folder / name).exists()]
        if taken and not is_file(marker):  # another service may have marked it meanwhile
            raise InputError(
                f"{taken[0]} was not written by wastescope. Choose another folder, or move it away."
            )
        write_whole(marker, str(FORMAT).encode())
    check_format(int(marker.read_text()), FORMAT, folder)


def _keep(draft: Path, target: Location) -> None:
    """Where twins of a job finish together, the first one's files stay."""
    if isinstance(target, Path):
        for file in draft.iterdir():
            flush(file)
        target.parent.mkdir(exist_ok=True)
        try:
            draft.rename(target)
        except OSError:
            if not (target / RESULT).exists():
                raise
    else:
        # S3 has no rename. The result goes last, and without it the other files count for nothing.
        for file in sorted(draft.iterdir(), key=lambda file: file.name == RESULT):
            with suppress(FileExistsError):
                target.fs.put_file(str(file), (target / file.name).path, mode="create")
