"""The commands that start and watch services. The first line of a docstring is its help."""

from __future__ import annotations

import time
from collections.abc import Awaitable, Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wastescope.cli.printing import print_scenes, print_status
from wastescope.core.errors import InputError

if TYPE_CHECKING:
    from wastescope.core.bus.connection import Bus
    from wastescope.core.desk import Ask, Desk

WATCH_S = 2


def up(roots: list[str], yearly: list[str], workers: int | None) -> None:
    """Start NATS, Prefect and every service on this machine, until interrupted."""
    from wastescope.cli import up

    up.up(roots, yearly, workers)


def service(name: str) -> None:
    """Run one service until it is stopped. Its settings are WASTESCOPE_* environment variables."""
    import_module(f"wastescope.{name}.__main__").main()


def serve(folder: str, host: str | None, port: int | None) -> None:
    """Serve a run's folder as a map, a review page and a STAC API."""
    import asyncio

    from wastescope.catalog.serving import serve_folder
    from wastescope.core.settings import read_settings

    if "://" in folder:
        raise InputError(f"{folder} is not on this machine. Download it, or use wastescope service catalog.")

    @cache
    def desk() -> Desk:
        """It takes seconds to import, which only a review should pay."""
        from wastescope.flows.desk import desk_over

        return desk_over(lambda _: Path(folder).absolute())

    async def ask(question: Ask) -> dict[str, Any]:
        return await (await asyncio.to_thread(desk))(question)

    serve_folder(Path(folder), read_settings(catalog_host=host, catalog_port=port), ask)


def ingest(
    scenes: list[str], stac: str | None, zones: str | None, out: str | None, **options: object
) -> None:
    """Convert and register scenes: with the running services, or in a folder."""
    from wastescope.core.campaign import Source
    from wastescope.core.values import validated
    from wastescope.flows.intake import ingest_scenes

    places = [{"path": scene} for scene in scenes] + ([{"stac": stac}] if stac else [])
    if not places:
        raise InputError("Name the scenes to ingest, or a catalogue with --stac.")
    said = {name: value for name, value in options.items() if value is not None}
    found, failures = ingest_scenes(
        [validated(Source, place | said, "ingest") for place in places], zones, out
    )
    if found:
        print_scenes(found)
    if failures:
        raise InputError("\n".join(map(str, failures)))


def withdraw(scenes: list[str]) -> None:
    """Keep registered scenes out of yearly campaigns from now on."""
    from wastescope.flows.searching import withdraw_scenes

    print(f"Withdrew {', '.join(withdraw_scenes(scenes))}. Run their years again to leave them out.")


def jobs(action: str, keys: list[str], watch: bool, as_json: bool) -> None:
    """Show workers, queues, campaigns and failures; retry or discard failures, or cancel a campaign."""
    from wastescope.core.bus.status import cancel_campaign, clear_failures, read_status

    if action == "cancel":
        if not keys:
            raise InputError("Name the campaign to cancel, as wastescope jobs shows it.")
        print(f"Took {_on_bus(lambda bus: cancel_campaign(bus, ' '.join(keys)))} jobs out of the queues.")
        return
    if action != "show":
        count = _on_bus(lambda bus: clear_failures(bus, keys, retry=action == "retry"))
        if action == "retry":
            print(f"Queued {count} again. A campaign that has already failed must then be run again.")
        else:
            print(f"Discarded {count}.")
        return
    while True:
        status = _on_bus(read_status)
        if as_json:
            print(status.model_dump_json(indent=None if watch else 2), flush=True)
        else:
            print_status(status)
        if not watch:
            return
        time.sleep(WATCH_S)


def _on_bus[T](act: Callable[[Bus], Awaitable[T]]) -> T:
    from wastescope.core.bus.connection import visit
    from wastescope.core.settings import read_settings

    return visit(read_settings(), "operator", lambda bus: bus.surely(lambda: act(bus), 0))
