"""The ingest service."""

import os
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

JOBS_AT_ONCE = min(max(os.process_cpu_count() or 1, 2), 4)
"""The search for cloud takes a core and about 130 MB, so more than one for each core would gain nothing."""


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
