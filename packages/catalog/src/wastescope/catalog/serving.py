"""Running the API: as the catalog service, or over one run's folder."""

import asyncio
import logging
import signal
import socket
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from platformdirs import user_cache_path

from wastescope.catalog.app import create_app
from wastescope.catalog.folder import RunFolder
from wastescope.catalog.index import Index
from wastescope.catalog.indexing import apply_stored, catch_up
from wastescope.catalog.sqlite import SqliteIndex
from wastescope.core.bus.calls import remote_desk
from wastescope.core.bus.worker import Worker
from wastescope.core.desk import Desk
from wastescope.core.errors import BusError, InputError, WastescopeError
from wastescope.core.jobs import IndexJob, Job
from wastescope.core.monitoring import log_as_json, serve_monitor
from wastescope.core.roots import Roots
from wastescope.core.settings import Settings
from wastescope.core.store import Store, open_store
from wastescope.core.values import content_key

REFRESH_S = 1
SHUTDOWN_S = 5

log = logging.getLogger(__name__)


def open_index(settings: Settings) -> Index:
    if settings.database_url:
        from wastescope.catalog.pgstac import PgstacIndex

        return PgstacIndex(settings.database_url.get_secret_value())
    home = settings.storage
    folder = home if isinstance(home, Path) else user_cache_path("wastescope") / content_key(str(home))
    return SqliteIndex(settings.database_file or folder / "catalog.sqlite")


def serve_storage(settings: Settings) -> None:
    """Index what the services publish, and serve it."""
    log_as_json("catalog", settings)
    with _listen(settings) as listener:
        store = open_store(settings.storage)
        with closing(open_index(settings)) as index:
            catch_up(index, store)

            async def handle(job: Job) -> None:
                assert isinstance(job, IndexJob)
                await asyncio.to_thread(apply_stored, index, store, job.publication)

            def is_healthy() -> bool:
                with suppress(WastescopeError):
                    return worker.is_healthy() and bool(index.collections())
                return False

            async def work() -> None:
                while True:  # the API is of use even while the bus is away
                    try:
                        await worker.run()
                    except BusError as error:
                        log.error("%s", error)
                        await asyncio.sleep(REFRESH_S)

            worker = Worker("catalog", handle, settings)
            worker.monitor = serve_monitor(settings, is_healthy)
            _run(create_app(index, store, settings.readable, settings, remote_desk(settings)), listener, work)
    log.info("Stopped")


def serve_folder(path: Path, settings: Settings, desk: Desk) -> None:
    """Follows reruns. The folder is written to only by reviews and transactions."""
    folder = RunFolder(path.absolute(), Roots([path, settings.storage / "store", *settings.roots]))
    with (
        _listen(settings) as listener,
        TemporaryDirectory(prefix="wastescope-") as scratch,
        closing(SqliteIndex(Path(scratch) / "catalog.sqlite")) as index,
    ):
        folder.refresh(index)

        async def follow() -> None:
            while True:
                await asyncio.sleep(REFRESH_S)
                with suppress(InputError):  # a run is replacing it
                    await asyncio.to_thread(folder.refresh, index)

        app = create_app(index, Store(folder.path), folder.roots, settings, desk, folder.may_serve)
        address = f"http://{settings.catalog_host}:{listener.getsockname()[1]}/"
        print(f"STAC API at {address}\nMap at {address}map", flush=True)
        _run(app, listener, follow)


def _listen(settings: Settings) -> socket.socket:
    host, port = settings.catalog_host, settings.catalog_port
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise InputError(
            f"The API cannot listen on {host}:{port}: {error.strerror}. Choose another port."
        ) from error
    # asyncio sets this only on sockets that it made itself, and without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _run(app: FastAPI, listener: socket.socket, beside: Callable[[], Awaitable[None]]) -> None:
    """Until SIGTERM or SIGINT, or until `beside` fails."""
    config = uvicorn.Config(
        app, log_config=None, access_log=False, proxy_headers=False, timeout_graceful_shutdown=SHUTDOWN_S
    )

    async def both() -> None:
        server, companion = uvicorn.Server(config), asyncio.ensure_future(beside())
        companion.add_done_callback(lambda _: setattr(server, "should_exit", True))
        # uvicorn raises the signal again once it has stopped, which would cut the companion's leaving short.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        await server.serve([listener])
        companion.cancel()
        with suppress(asyncio.CancelledError):
            await companion

    asyncio.run(both())
