"""Files that appear whole or not at all."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wastescope.core.locations import Location


def write_whole(target: Location, content: bytes) -> None:
    """A reader sees the old file or the new one, and never a part."""
    if isinstance(target, Path):
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as partial:
            partial.write_bytes(content)
    else:
        target.write_bytes(content)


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
    flush(finished)
    finished.replace(target)


def flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
