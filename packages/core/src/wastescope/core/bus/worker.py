"""A worker: takes one service's jobs from its queue, and says how each ended."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from nats.aio.msg import Msg
from prometheus_client import Counter, Gauge, Histogram

from wastescope.core.bus.connection import NATS_ERRORS, ROLL_CALL, WORKERS, Bus, connected, queue, subject
from wastescope.core.bus.messages import Order, Presence, Report
from wastescope.core.errors import BusError, InputError, WastescopeError
from wastescope.core.jobs import Job, Service
from wastescope.core.settings import Settings
from wastescope.core.store import Store
from wastescope.core.values import Value

Handle = Callable[[Job], Awaitable[Value | None]]

START_PATIENCE_S = 60
HAND_BACK_S = 5
MAX_REASON = 2000
FETCH_S = 1

_ENDED = Counter("wastescope_jobs", "Jobs, by how they ended", ["service", "outcome"])
_SECONDS = Histogram(
    "wastescope_job_seconds", "Time for a job", ["stage"], buckets=[0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000]
)
_RUNNING = Gauge("wastescope_jobs_running", "Jobs in hand", ["service"])

log = logging.getLogger(__name__)


class Worker:
    def __init__(
        self, service: Service, handle: Handle, settings: Settings, at_once: int = 1, gpu: bool = False
    ) -> None:
        self.service, self.handle, self.settings = service, handle, settings
        self.at_once, self.gpu = at_once, gpu
        self.name = f"{socket.gethostname()}-{os.getpid()}"
        self.monitor: str | None = None
        """Where its health and metrics are served, for the roll call."""
        self._store, self._roots = Store(settings.storage), settings.readable
        self._bus: Bus | None = None
        self._tasks: dict[asyncio.Task[None], Msg] = {}
        self._fetch: asyncio.Task[list[Msg]] | None = None
        _RUNNING.labels(service).set_function(lambda: len(self._tasks))
        for outcome in ("done", "retried", "failed", "handed_back"):
            _ENDED.labels(service, outcome)

    def is_healthy(self) -> bool:
        return self._bus is not None and self._bus.client.is_connected

    async def run(self) -> None:
        """Until it is cancelled. Then the jobs in hand go back to the queue."""
        async with connected(self.settings, f"{self.service}-{self.name}", START_PATIENCE_S) as bus:
            await bus.surely(lambda: bus.tune(self.service))
            for group in ("all", self.service, *(["gpu"] if self.gpu else [])):
                await bus.client.subscribe(f"{ROLL_CALL}.{group}", cb=self._answer)
            self._bus = bus
            log.info("Ready", extra={"worker": self.name, "gpu": self.gpu, "monitor": self.monitor})
            try:
                await self._take(bus)
            finally:
                self._bus = None
                await self._hand_back(bus)

    async def _take(self, bus: Bus) -> None:
        jobs = await bus.js.pull_subscribe_bind(WORKERS, queue(self.service))
        reconnects = 0
        while not bus.client.is_closed:
            await self._at_most(self.at_once - 1)
            if reconnects != (reconnects := bus.client.stats["reconnects"]):
                await bus.surely(bus.declare)
            self._fetch = asyncio.create_task(jobs.fetch(1, FETCH_S))
            try:
                (message,) = await asyncio.shield(self._fetch)
            except TimeoutError:
                continue
            except NATS_ERRORS:
                await asyncio.sleep(0.2)
                await bus.surely(bus.declare)
                continue
            self._fetch = None
            # A job that keeps coming back may be killing its workers. Alone, it takes no other with it.
            others = list(self._tasks) if message.metadata.num_delivered > 2 else None
            task = asyncio.create_task(self._carry(bus, message, others))
            self._tasks[task] = message
            task.add_done_callback(self._tasks.pop)
            if others is not None:
                await self._at_most(0)
        raise BusError(f"NATS closed the connection: {bus.client.last_error}. Check its log.")

    async def _at_most(self, count: int) -> None:
        while len(self._tasks) > count:
            await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)

    async def _carry(self, bus: Bus, message: Msg, after: list[asyncio.Task[None]] | None) -> None:
        pulse = asyncio.create_task(self._pulse(message))
        try:
            if after:
                await asyncio.wait(after)
            if report := await self._attempt(message):
                await bus.surely(lambda: self._announce(bus, message, report))
                # If the acknowledgement is lost, the job comes again and finds its result stored.
                await (message.ack() if report.state == "done" else message.term())
            else:
                pulse.cancel()  # a pulse would replace the delay with the acknowledgement wait
                await message.nak(self.settings.retry_delay_s * 2 ** (message.metadata.num_delivered - 1))
        except (*NATS_ERRORS, BusError) as error:
            log.warning("The job will come again", extra={"key": _key(message), "reason": str(error)})
        finally:
            pulse.cancel()

    async def _attempt(self, message: Msg) -> Report | None:
        """None if the job is to be tried again."""
        attempt, start = message.metadata.num_delivered, time.monotonic()
        facts: dict[str, Any] = {"key": _key(message), "worker": self.name, "attempt": attempt}
        try:
            order = Order.read(message.data)
            facts |= {"campaign": order.campaign[:200], "about": f"a {order.stage[:20]} job"}
            job = await asyncio.to_thread(order.open, self.service, self._store)
            facts["about"] = job.about[:500]
            if not (await asyncio.to_thread(job.is_done, self._store)):
                if attempt > self.settings.attempts:
                    raise InputError(
                        f"It was taken {attempt - 1} times and never finished, so it may be what kills the "
                        "workers. Look at their logs and memory, then retry it."
                    )
                await asyncio.to_thread(job.check, self._roots)
                if receipt := await self.handle(job):
                    facts["receipt"] = receipt.model_dump(mode="json")
            _SECONDS.labels(job.stage).observe(time.monotonic() - start)
            outcome, fault = "done", None
        except Exception as error:
            known = isinstance(error, WastescopeError)
            facts["reason"] = (str(error) if known else f"{type(error).__name__}: {error}")[:MAX_REASON]
            permanent = isinstance(error, InputError) or attempt >= self.settings.attempts
            outcome, fault = "failed" if permanent else "retried", None if known else error

        facts["seconds"] = round(time.monotonic() - start, 3)
        _ENDED.labels(self.service, outcome).inc()
        level = {"done": logging.INFO, "retried": logging.WARNING, "failed": logging.ERROR}[outcome]
        log.log(level, "Job %s", outcome, extra=facts, exc_info=fault)
        return None if outcome == "retried" else Report(service=self.service, state=outcome, **facts)

    async def _announce(self, bus: Bus, message: Msg, report: Report) -> None:
        text = report.model_dump_json(ensure_ascii=True)
        if report.state == "failed":
            await bus.js.publish(
                subject("dead", self.service, report.key), message.data, headers={"Report": text}
            )
        await bus.js.publish(subject("reports", self.service, report.key), text.encode())

    async def _pulse(self, message: Msg) -> None:
        while True:
            await asyncio.sleep(self.settings.ack_wait_s / 4)
            with suppress(*NATS_ERRORS):
                await message.in_progress()

    async def _hand_back(self, bus: Bus) -> None:
        """Sent afresh and not refused, because leaving is no fault of the job's and must not use a try."""
        held = []
        if self._fetch:  # while it is open, the server would give it the very job that is handed back
            with suppress(*NATS_ERRORS):
                held = await self._fetch
        held += [message for task, message in self._tasks.items() if task.cancel()]
        with suppress(*NATS_ERRORS):
            async with asyncio.timeout(HAND_BACK_S):
                for message in held:
                    await bus.js.publish(message.subject, message.data)
                    await message.ack()
                    _ENDED.labels(self.service, "handed_back").inc()
                    log.info("Job handed back", extra={"key": _key(message)})
                await bus.client.flush()

    async def _answer(self, call: Msg) -> None:
        running = tuple(map(_key, self._tasks.values()))
        presence = Presence(
            service=self.service, worker=self.name, gpu=self.gpu, monitor=self.monitor, running=running
        )
        await call.respond(presence.model_dump_json().encode())


def _key(message: Msg) -> str:
    return message.subject.rpartition(".")[2]
