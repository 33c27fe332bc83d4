"""Carrying jobs in this process, with no broker and no server."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from typing import Any

from wastescope.core.card import Device, Model, Precision
from wastescope.core.errors import BadScenesError, InputError
from wastescope.core.jobs import Handler, Job
from wastescope.core.progress import progress
from wastescope.core.publications import Publication
from wastescope.core.store import Store
from wastescope.estimate.estimation import estimate
from wastescope.ingest.registration import ingest
from wastescope.segment.bundle import Bundle
from wastescope.segment.engine import CHUNK_PX
from wastescope.segment.handling import JOBS_AT_ONCE, handle
from wastescope.segment.runtime import choose_model


class Embedded:
    def __init__(self, store: Store, device: Device = "auto", chunk_px: int = CHUNK_PX) -> None:
        self.store, self.device = store, device
        self.handlers: dict[str, Handler] = {
            "ingest": ingest,
            "segment": partial(handle, chunk_px=chunk_px),
            "estimate": estimate,
        }

    def choose_model(self, bundle: Bundle, precision: Precision | None) -> Model:
        return choose_model(bundle, self.device, precision)

    def carry(self, label: str, unit: str, jobs: Sequence[Job], done: int = 0) -> list[Any]:
        """The first failure stops the jobs that have not begun, unless it is only a bad scene."""
        pool = ThreadPoolExecutor(JOBS_AT_ONCE)
        try:
            with progress(label, len(jobs) + done, unit, done) as bar:
                futures = [pool.submit(self.handlers[job.service], job, self.store) for job in jobs]
                for future in as_completed(futures):
                    if not (jobs[0].service == "ingest" and isinstance(future.exception(), InputError)):
                        future.result()
                    bar.update()
            receipts = [None if future.exception() else future.result() for future in futures]
            if refusals := [str(error) for future in futures if (error := future.exception())]:
                raise BadScenesError("\n".join(refusals), receipts)
            return receipts
        finally:
            pool.shutdown(cancel_futures=True)

    def index(self, publications: Sequence[Publication]) -> None:
        """The run's static catalogue is all there is, and `wastescope serve` reads that."""
