"""Carrying jobs over the bus, to whichever workers are there."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from wastescope.core.bus.batch import PATIENCE_S, Batch
from wastescope.core.bus.connection import NATS_ERRORS, WORKERS, Bus, queue, visit
from wastescope.core.bus.messages import Order, Progress, Report
from wastescope.core.bus.status import is_present, tell_progress
from wastescope.core.card import Model, Precision
from wastescope.core.errors import BusError, JobsFailedError
from wastescope.core.jobs import Job, Service
from wastescope.core.progress import progress
from wastescope.core.publications import Publication
from wastescope.core.settings import Settings
from wastescope.core.store import Store
from wastescope.segment.bundle import Bundle
from wastescope.segment.runtime import model_for

MOST_SHOWN = 5

log = logging.getLogger(__name__)


class Dispatch:
    """It connects for each stage, because planning can keep the process from answering a ping."""

    def __init__(
        self, settings: Settings, campaign: str, watch: Callable[[Progress], None] | None = None
    ) -> None:
        self.settings, self.watch = settings, watch
        self.store = Store(settings.storage)
        self._progress = Progress(campaign=campaign)
        self._patience_s = 0

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Have `wastescope jobs` show how the campaign ended."""
        self._on_bus(lambda bus: self._tell(bus, stage="Starting"))
        state = "failed"
        try:
            yield
            state = "finished"
        finally:
            self._patience_s = 0
            with suppress(BusError):
                self._on_bus(lambda bus: self._tell(bus, state=state, left_s=None))

    def choose_model(self, bundle: Bundle, precision: Precision | None) -> Model:
        if precision := precision or self.settings.precision:
            return model_for(bundle, precision)
        on_gpu = bundle.has_weights and self._on_bus(lambda bus: is_present(bus, "gpu"))
        return model_for(bundle, "float16" if on_gpu else None)

    def carry(self, label: str, unit: str, jobs: Sequence[Job], done: int = 0) -> list[Any]:
        """A failure lets the other jobs finish, so that only it is left for the next run."""
        if not jobs:
            return []
        keys = [job.key for job in jobs]
        orders = self._orders(keys, jobs)
        reports = self._on_bus(
            lambda bus: self._await(Batch(bus, jobs[0].service, orders), label, unit, done)
        )
        receipts = [reports[key].receipt for key in keys]
        if failed := [report for report in reports.values() if report.state == "failed"]:
            reasons = "".join(f"\n  {report.about}: {report.reason}" for report in failed[:MOST_SHOWN])
            raise JobsFailedError(
                f"{len(failed)} of {len(orders) + done} {jobs[0].stage} jobs failed:{reasons}\n"
                "wastescope jobs lists them. Put the cause right and run again: finished work is kept.",
                receipts,
            )
        return receipts

    def index(self, publications: Sequence[Publication]) -> None:
        jobs = [publication.write(self.store) for publication in publications]
        if self._on_bus(lambda bus: is_present(bus, "catalog")):
            self.carry("Catalog", "batch", jobs)
        else:
            orders = self._orders([job.key for job in jobs], jobs)
            self._on_bus(lambda bus: Batch(bus, "catalog", orders).send())
            log.warning("No catalog service is running. It will index this when it starts.")

    def await_indexing(self) -> None:
        """Until the catalog holds all that was published before now."""

        async def drained(bus: Bus) -> None:
            last = (await bus.js.stream_info(queue("catalog"))).state.last_seq
            deadline = time.monotonic() + PATIENCE_S
            while True:
                found = await bus.js.consumer_info(queue("catalog"), WORKERS)
                floor = found.ack_floor.stream_seq if found.ack_floor else 0
                if floor >= last or not (found.num_pending or found.num_ack_pending):
                    return
                if time.monotonic() > deadline:
                    raise BusError("The catalog has not indexed its latest scenes. Check that it is running.")
                await asyncio.sleep(0.2)

        self._on_bus(lambda bus: bus.surely(lambda: drained(bus), PATIENCE_S))

    def _orders(self, keys: Sequence[str], jobs: Sequence[Job]) -> dict[str, Order]:
        return {
            key: Order.of(job, self._progress.campaign, self.store)
            for key, job in zip(keys, jobs, strict=True)
        }

    async def _await(self, batch: Batch, label: str, unit: str, done: int) -> dict[str, Report]:
        await _warn_if_absent(batch.bus, batch.service)
        await batch.send()
        start, total = time.monotonic(), len(batch.orders) + done
        with progress(label, total, unit, done) as bar:
            async for _ in batch.ticks():
                ended = len(batch.reports)
                failed = sum(report.state == "failed" for report in batch.reports.values())
                left_s = (time.monotonic() - start) / ended * (len(batch.orders) - ended) if ended else None
                bar.update(done + ended - bar.n)
                await self._tell(
                    batch.bus,
                    stage=label,
                    done=done + ended - failed,
                    failed=failed,
                    total=total,
                    left_s=left_s,
                )
                if self.watch:
                    await asyncio.to_thread(self.watch, self._progress)
        return batch.reports

    async def _tell(self, bus: Bus, **news: Any) -> None:
        self._progress = Progress(**self._progress.model_dump(exclude={"at"}) | news)
        with suppress(*NATS_ERRORS):
            await tell_progress(bus, self._progress)

    def _on_bus[T](self, act: Callable[[Bus], Awaitable[T]]) -> T:
        result = visit(self.settings, "campaign", act, self._patience_s)
        self._patience_s = PATIENCE_S  # it has been reached, so from now on it is worth waiting for
        return result


async def _warn_if_absent(bus: Bus, service: Service) -> None:
    if not await is_present(bus, service):
        log.warning("No %s worker is running. The jobs wait for one: wastescope service %s", service, service)
