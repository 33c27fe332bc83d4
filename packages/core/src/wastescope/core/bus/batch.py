"""Sending one service a batch of jobs, and waiting until each has ended."""

import asyncio
import time
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import suppress

from nats.aio.msg import Msg
from nats.js.errors import NotFoundError
from pydantic import ValidationError

from wastescope.core.bus.connection import DEAD, WORKERS, Bus, queue, subject
from wastescope.core.bus.messages import Order, Report
from wastescope.core.jobs import Service

PATIENCE_S = 600
"""For a server that is down."""
TICK_S = 1
SENT_AT_ONCE = 64


class Batch:
    def __init__(self, bus: Bus, service: Service, orders: Mapping[str, Order]) -> None:
        """`orders` are by their job's key."""
        self.bus, self.service, self.orders = bus, service, orders
        self.reports: dict[str, Report] = {}
        self._places: dict[str, int] = {}
        self._ended = asyncio.Event()

    async def send(self) -> None:
        await self.bus.client.subscribe(subject("reports", self.service), cb=self._hear)
        await self.bus.surely(self._forgive, PATIENCE_S)
        await self._enqueue(self.orders)

    async def ticks(self) -> AsyncIterator[None]:
        """About once a second until every job has a report, and once more then."""
        suspects: set[str] = set()
        while len(self.reports) < len(self.orders):
            yield
            with suppress(TimeoutError):
                await asyncio.wait_for(self._ended.wait(), TICK_S)
                break
            # A report can be missed while the server restarts, and a job can be lost with its disk. The job
            # is then sent again, which costs little if it was done. A tick's grace lets a late report in.
            gone = await self.bus.surely(self._gone, PATIENCE_S)
            await self._enqueue(gone & suspects)
            suspects = gone - suspects
        yield

    async def _hear(self, message: Msg) -> None:
        with suppress(ValidationError):
            report = Report.model_validate_json(message.data)
            earlier = self.reports.get(report.key)
            if report.key in self.orders and not (earlier and earlier.state == "done"):
                self.reports[report.key] = report
                if len(self.reports) == len(self.orders):
                    self._ended.set()

    async def _forgive(self) -> None:
        """A job that is sent again is no longer a dead letter."""
        dead = await self.bus.js.stream_info(DEAD, subject("dead", self.service))
        for name in dead.state.subjects or {}:
            if name.rpartition(".")[2] in self.orders:
                await self.bus.js.purge_stream(DEAD, subject=name)

    async def _enqueue(self, keys: Collection[str]) -> None:
        async def put(key: str) -> None:
            name, body = subject("jobs", self.service, key), self.orders[key].model_dump_json().encode()
            self._places[key] = (
                await self.bus.surely(lambda: self.bus.js.publish(name, body), PATIENCE_S)
            ).seq

        waiting = list(keys)
        for start in range(0, len(waiting), SENT_AT_ONCE):
            await asyncio.gather(*map(put, waiting[start : start + SENT_AT_ONCE]))

    async def _gone(self) -> set[str]:
        """Jobs that have no report and are not in the queue either."""
        workers = await self.bus.js.consumer_info(queue(self.service), WORKERS)
        unheard = self.orders.keys() - self.reports.keys()
        if not (workers.num_pending or workers.num_ack_pending):
            return unheard
        # The stream alone cannot say: after a crash, NATS 2.9 keeps messages that were acknowledged.
        floor = workers.ack_floor.stream_seq if workers.ack_floor else 0
        deadline = time.monotonic() + TICK_S
        gone = set()
        for key in (key for key in unheard if self._places[key] <= floor and time.monotonic() < deadline):
            with suppress(NotFoundError):  # else it was handed back, or another campaign sent it too
                latest = await self.bus.js.get_last_msg(
                    queue(self.service), subject("jobs", self.service, key)
                )
                self._places[key] = int(latest.seq or 0)
            if self._places[key] <= floor:
                gone.add(key)
        return gone
