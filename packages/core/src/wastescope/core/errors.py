"""The errors that reach a user as a message and not as a traceback."""

import sys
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
        self.cause = cause


class PassingError(WastescopeError):
    """The same job may succeed later, or on another worker."""


class VersionError(PassingError):
    def __init__(self, difference: str) -> None:
        super().__init__(f"{difference}. Run one release of wastescope everywhere.")


class BusError(PassingError):
    """NATS cannot be reached."""


class JobsFailedError(WastescopeError):
    """Workers gave up on some of a campaign's jobs, so it has no figures."""

    def __init__(self, message: str, receipts: Sequence[object] = ()) -> None:
        super().__init__(message)
        self.receipts = receipts
        """In the order of the jobs, with None for each that failed."""


class BadScenesError(JobsFailedError, InputError):
    """Some scenes of a batch cannot be used. The others have been ingested."""


class ExportError(WastescopeError):
    """An exported graph disagrees with the network that it came from."""


def check_format(found: int, known: int, source: object) -> None:
    if found > known:
        raise InputError(
            f"{source} was written by a newer wastescope, in format {found}. Upgrade to open it."
        )


def storage_errors() -> tuple[type[Exception], ...]:
    """What a failing disk or object store raises. s3fs lets botocore's own errors through."""
    botocore = sys.modules.get("botocore.exceptions")
    return (OSError, botocore.BotoCoreError, botocore.ClientError) if botocore else (OSError,)


def listed(names: Sequence[str], most: int = 12) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
