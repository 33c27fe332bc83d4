"""Results on disk, each under the key of what it was made from.

A result appears whole or not at all, so a repeated job is harmless and a rerun is a resume.
"""

import os
import shutil
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from wastescope.core.errors import BusyError, InputError
from wastescope.core.values import V

FORMAT = 1
MARKER = ".wastescope-format"
"""Lies beside the store, so that a folder is still known as a run's after the store is deleted."""
RESULT = "result.json"


class Store(NamedTuple):
    root: Path

    def folder(self, kind: str, key: str) -> Path:
        return self.root / kind / key

    def has(self, kind: str, key: str) -> bool:
        return (self.folder(kind, key) / RESULT).exists()

    def read(self, kind: str, key: str, model: type[V]) -> V:
        return model.model_validate_json((self.folder(kind, key) / RESULT).read_bytes())

    def once(self, kind: str, key: str, model: type[V], make: Callable[[Path], V]) -> V:
        """The stored result, made first if need be. `make` writes its files in the folder it is given."""
        target = self.folder(kind, key)
        if not self.has(kind, key):
            with self.scratch() as folder:
                (folder / RESULT).write_text(make(folder).model_dump_json(), encoding="utf-8")
                for file in folder.iterdir():
                    _flush(file)
                target.parent.mkdir(exist_ok=True)
                try:
                    folder.rename(target)
                except OSError:
                    if not self.has(kind, key):  # otherwise a twin of this job finished first
                        raise
        return self.read(kind, key, model)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        folder = self.root / "scratch" / uuid.uuid4().hex
        folder.mkdir(parents=True)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    @contextmanager
    def exclusive(self, outputs: Sequence[str] = ()) -> Iterator[None]:
        """Keep other runs out, and clear what a killed one left half written.

        `outputs` are the names beside the store that the run will replace. Unless a run has been
        here before, they are somebody's own files.
        """
        out, marker = self.root.parent, self.root.with_name(MARKER)
        if not marker.exists():
            found = [*(out / name for name in outputs), *self.root.glob("*/*")]
            if taken := [path for path in found if path.exists()]:
                raise InputError(
                    f"{taken[0]} was not written by a run. Choose another folder, or move it away."
                )
        self.root.mkdir(parents=True, exist_ok=True)
        try:
            held = FileLock(self.root / "lock").acquire(blocking=False)
        except Timeout as error:
            raise BusyError(
                f"Another run is writing to {out}. Wait for it, or choose another folder."
            ) from error
        with held:
            if not marker.exists():
                with replacing(marker) as partial:
                    partial.write_text(str(FORMAT))
            if int(marker.read_text()) > FORMAT:
                raise InputError(f"{self.root} was written by a newer wastescope. Upgrade to open it.")
            shutil.rmtree(self.root / "scratch", ignore_errors=True)
            yield


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path to write to, which becomes `target` only if the writing succeeds."""
    partial = target.with_name(f".{target.stem}-{uuid.uuid4().hex[:8]}{target.suffix}")
    try:
        yield partial
        publish(partial, target)
    finally:
        partial.unlink(missing_ok=True)


def publish(finished: Path, target: Path) -> None:
    """Put a file in place in one step, with its bytes on the disk first."""
    _flush(finished)
    finished.replace(target)


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
