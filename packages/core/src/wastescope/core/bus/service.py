"""A worker as a process of its own."""

import asyncio
import logging
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NoReturn

from wastescope.core.bus.worker import Worker
from wastescope.core.errors import WastescopeError, storage_errors
from wastescope.core.jobs import Handler, Service
from wastescope.core.monitoring import log_as_json, serve_monitor
from wastescope.core.settings import Settings
from wastescope.core.store import open_store

ABANDONED_S = 24 * 3600
"""Scratch space this old belongs to no living worker."""

log = logging.getLogger(__name__)


def run_service(
    service: Service,
    handler: Handler,
    settings: Settings,
    at_once: int = 1,
    gpu: bool = False,
) -> NoReturn:
    """Work until SIGTERM or SIGINT."""
    log_as_json(service, settings)
    at_once = settings.jobs_at_once or at_once

    async def work() -> None:
        store, threads = open_store(settings.storage), ThreadPoolExecutor(at_once, "job")
        store.sweep(ABANDONED_S)
        loop = asyncio.get_running_loop()
        worker = Worker(
            service, lambda job: loop.run_in_executor(threads, handler, job, store), settings, at_once, gpu
        )
        worker.monitor = serve_monitor(settings, worker.is_healthy)
        running = asyncio.create_task(worker.run())
        for number in (signal.SIGTERM, signal.SIGINT):
            # A second signal must not cut the handing back short.
            loop.add_signal_handler(number, lambda: running.cancelling() or running.cancel())
        with suppress(asyncio.CancelledError):
            await running

    status = 1
    try:
        asyncio.new_event_loop().run_until_complete(work())
        log.info("Stopped")
        status = 0
    except Exception as error:
        log.error("%s", error, exc_info=not isinstance(error, (WastescopeError, *storage_errors())))
    # A thread cannot be stopped, and Python would wait for it to finish a job that was handed back.
    os._exit(status)
