"""Connecting to NATS, and the streams that wastescope keeps there."""

import asyncio
import logging
import re
import ssl
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any, get_args

import nats.errors
from nats.aio.client import Client
from nats.js import api
from nats.js.errors import NotFoundError, ServiceUnavailableError
from pydantic import SecretStr

from wastescope.core.errors import BusError, InputError
from wastescope.core.jobs import Service
from wastescope.core.settings import Settings

SERVICES: tuple[Service, ...] = get_args(Service)
WORKERS = "workers"
"""The durable consumer that the workers of a queue share."""
DEAD, REPORTS, CAMPAIGNS = "WASTESCOPE_DEAD", "WASTESCOPE_REPORTS", "WASTESCOPE_CAMPAIGNS"
ROLL_CALL = "wastescope.workers"
MAX_ORDER_BYTES = 512 * 1024
"""Leaves room for the reason, should the order become a dead letter."""
KEEP_S = 7 * 24 * 3600
PING_S = 10
NATS_ERRORS = nats.errors.Error, TimeoutError, OSError

log = logging.getLogger(__name__)


def queue(service: Service) -> str:
    return f"WASTESCOPE_{service.upper()}"


def subject(kind: str, service: Service | str, key: str = "*") -> str:
    return f"wastescope.{kind}.{service}.{key}"


class Bus:
    def __init__(self, client: Client, settings: Settings) -> None:
        self.client, self.js, self.settings = client, client.jetstream(), settings

    async def declare(self) -> None:
        """Make what is missing. What exists is left as its operator may have tuned it."""
        # One message a subject, and a subject for each job: a job sent twice is in the queue once.
        # Nats-Msg-Id would forget across a restart, and would swallow a job that is sent again on purpose.
        queues = [
            api.StreamConfig(
                name=queue(service),
                subjects=[subject("jobs", service)],
                retention=api.RetentionPolicy.WORK_QUEUE,
                max_msgs_per_subject=1,
                max_msg_size=MAX_ORDER_BYTES,
            )
            for service in SERVICES
        ]
        records = [
            api.StreamConfig(name=DEAD, subjects=[subject("dead", "*")], max_msgs_per_subject=1),
            api.StreamConfig(name=REPORTS, subjects=[subject("reports", "*")], max_age=KEEP_S),
            api.StreamConfig(
                name=CAMPAIGNS, subjects=["wastescope.campaigns.*"], max_msgs_per_subject=1, max_age=KEEP_S
            ),
        ]
        for stream in queues + records:
            try:
                await self.js.stream_info(str(stream.name))
            except NotFoundError:
                replicas = self.settings.nats_replicas
                await self.js.add_stream(stream, storage=api.StorageType.FILE, num_replicas=replicas)
        for service in SERVICES:
            try:
                await self.js.consumer_info(queue(service), WORKERS)
            except NotFoundError:
                await self.tune(service)

    async def tune(self, service: Service) -> None:
        """The server never gives up on a job: a worker does, so that it can record why."""
        await self.js.add_consumer(
            queue(service),
            durable_name=WORKERS,
            ack_policy=api.AckPolicy.EXPLICIT,
            ack_wait=self.settings.ack_wait_s,
            max_deliver=-1,
            max_ack_pending=-1,
            max_waiting=8192,
        )

    async def surely[T](self, act: Callable[[], Awaitable[T]], patience_s: float = float("inf")) -> T:
        """Repeat something harmless until the server, which may be restarting, has done it."""
        deadline = time.monotonic() + patience_s
        while True:
            try:
                return await act()
            except NATS_ERRORS as error:
                if self.client.is_closed or time.monotonic() > deadline:
                    cause = self.client.last_error or error
                    raise BusError(
                        f"NATS at {_shown(self.settings)} stopped answering: {cause}. "
                        "Run again once it is back."
                    ) from error
            await asyncio.sleep(0.2)
            if self.client.is_connected:
                with suppress(*NATS_ERRORS):
                    await self.declare()  # it may have come back empty

    async def latest(self, stream: str) -> list[api.RawStreamMsg]:
        """The messages of a stream that keeps one for each subject, oldest first."""
        found: list[api.RawStreamMsg] = []
        with suppress(NotFoundError):
            while True:
                after = int(found[-1].seq or 0) if found else 0
                found.append(await self.js.get_msg(stream, after + 1, "wastescope.>", next=True))
        return found


@asynccontextmanager
async def connected(settings: Settings, name: str, patience_s: float = 0) -> AsyncIterator[Bus]:
    """Once connected, it reconnects for ever."""
    client = Client()
    causes: list[Exception] = []

    async def note(error: Exception) -> None:
        causes[:] = [error]

    async def lost() -> None:
        if not client.is_closed:
            log.warning("Lost the connection to NATS")

    servers = [url.strip() for url in settings.nats_url.get_secret_value().split(",")]
    if not all(
        re.fullmatch(r"(\w+://)?([^/]*@)?([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?/?", url) for url in servers
    ):
        raise InputError(
            "WASTESCOPE_NATS_URL is not like nats://host:4222. Correct it, and give any password as "
            "WASTESCOPE_NATS_PASSWORD."
        )
    try:
        await client.connect(
            servers,
            name=name,
            error_cb=note,
            disconnected_cb=lost,
            reconnect_time_wait=1 if patience_s else 0,
            max_reconnect_attempts=max(1, round(patience_s)),
            ping_interval=PING_S,
            tls=_tls(settings),
            user=settings.nats_user,
            password=_revealed(settings.nats_password),
            token=_revealed(settings.nats_token),
            user_credentials=_credentials(settings),
        )
    except NATS_ERRORS as error:
        await client.close()
        cause: object = (causes or [error])[-1]
        # A reset can overtake the server's reason.
        if isinstance(cause, ConnectionResetError | BrokenPipeError):
            cause = "it hung up, as it does on an Authorization Violation or a refused certificate"
        raise BusError(
            f"NATS at {_shown(settings)} cannot be reached: {str(cause) or 'no answer'}. "
            "Start it with wastescope up, or check the WASTESCOPE_NATS_* settings."
        ) from error
    client.options |= {"max_reconnect_attempts": -1, "reconnect_time_wait": 0.5}
    try:
        bus = Bus(client, settings)
        try:
            await bus.declare()
        except ServiceUnavailableError as error:
            raise BusError(
                f"NATS at {_shown(settings)} has no JetStream. Start it with --jetstream."
            ) from error
        except NATS_ERRORS:
            await bus.surely(bus.declare, patience_s)
        yield bus
    finally:
        with suppress(*NATS_ERRORS):
            await client.close()


def visit[T](settings: Settings, name: str, act: Callable[[Bus], Awaitable[T]], patience_s: float = 0) -> T:
    """Connect, act and leave. It blocks, even a caller that has an event loop, as a notebook does."""

    async def call() -> T:
        async with connected(settings, name, patience_s) as bus:
            return await act(bus)

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return _aside(call())
    return asyncio.run(call())


def _aside[T](work: Coroutine[Any, Any, T]) -> T:
    """In another thread's loop, where an interruption of this thread still calls it off."""
    with closing(asyncio.new_event_loop()) as loop, ThreadPoolExecutor(1) as thread:
        task = loop.create_task(work)
        try:
            return thread.submit(loop.run_until_complete, task).result()
        finally:
            loop.call_soon_threadsafe(task.cancel)


def _tls(settings: Settings) -> ssl.SSLContext | None:
    if not (settings.nats_ca or settings.nats_cert or "tls://" in settings.nats_url.get_secret_value()):
        return None
    try:
        context = ssl.create_default_context(cafile=settings.nats_ca)
        if settings.nats_cert:
            context.load_cert_chain(settings.nats_cert, settings.nats_key)
    except ssl.SSLError as error:
        raise InputError(
            f"WASTESCOPE_NATS_CA, _CERT or _KEY cannot be used: {error}. Give PEM files that belong together."
        ) from error
    return context


def _credentials(settings: Settings) -> Path | None:
    file = settings.nats_credentials
    if file and not all(part in file.read_bytes() for part in (b"NATS USER JWT", b"USER NKEY SEED")):
        raise InputError(
            f"{file} lacks a user's JWT or seed. Give WASTESCOPE_NATS_CREDENTIALS a .creds file."
        )
    return file


def _revealed(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def _shown(settings: Settings) -> str:
    """A password may hold any character, so all before the last @ goes."""
    return settings.nats_url.get_secret_value().rpartition("@")[2]
