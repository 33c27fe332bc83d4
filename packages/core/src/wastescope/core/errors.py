"""The errors that reach a user as a message and not as a traceback."""

from collections.abc import Sequence
from pathlib import Path


class WastescopeError(Exception):
    """Its text names the file, the cause and the remedy."""


class InputError(WastescopeError):
    """Something the user supplied cannot be used. Trying again will not help."""


class BusyError(WastescopeError):
    """Another process is writing to the same folder."""


class WriteError(WastescopeError):
    """A result could not be written."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path} could not be written: {cause}. Check the free space, and run again.")


class ExportError(WastescopeError):
    """An exported graph disagrees with the network that it came from."""


def listed(names: Sequence[str], most: int = 12) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
