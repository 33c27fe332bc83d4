"""The ingest service."""

import threading
from pathlib import Path

from wastescope.core.bus.service import run_service
from wastescope.core.entry import run_main
from wastescope.core.errors import InputError
from wastescope.core.jobs import InboxJob, IngestJob
from wastescope.core.products import Registration
from wastescope.core.settings import read_settings
from wastescope.core.store import Store
from wastescope.ingest.inbox import take_in, watch
from wastescope.ingest.registration import ingest

JOBS_AT_ONCE = 4
"""Most of a job is waiting for a file's bytes."""


def main() -> None:
    settings = read_settings()

    def handle(job: IngestJob | InboxJob, store: Store) -> Registration | None:
        if isinstance(job, IngestJob):
            return ingest(job, store, settings.readable)
        take_in(job, store, settings)
        return None

    if isinstance(settings.inbox, Path) and not settings.inbox.is_dir():
        raise InputError(f"The inbox {settings.inbox} is not a folder. Make it, or correct WASTESCOPE_INBOX.")
    if settings.inbox:
        threading.Thread(target=watch, args=(settings.inbox, settings), name="inbox", daemon=True).start()
    run_service("ingest", handle, settings, JOBS_AT_ONCE)


if __name__ == "__main__":
    raise SystemExit(run_main(main))
