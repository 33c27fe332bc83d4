"""The flows service: registers the deployments with Prefect, starts their runs, and keeps their reviews."""

import asyncio
import datetime as dt
import logging
import os

import httpx
from prefect.runner import Runner
from prefect.schedules import Cron, Schedule
from prefect.settings import get_current_settings
from prefect.types.entrypoint import EntrypointType

from wastescope.core.bus.calls import attend
from wastescope.core.entry import run_main
from wastescope.core.errors import InputError
from wastescope.core.locations import Location
from wastescope.core.monitoring import log_as_json, serve_monitor
from wastescope.core.settings import Settings, read_settings
from wastescope.core.values import read_toml
from wastescope.flows.deployments import backfill_flow, campaign_flow, folder_name, yearly_flow
from wastescope.flows.desk import among_results, desk_over
from wastescope.flows.yearly import Yearly

NAME = "wastescope"
POLL_S = 3
STALE_S = 60

log = logging.getLogger("wastescope.flows")


def main() -> None:
    settings = read_settings()
    if not (address := get_current_settings().api.url):
        raise InputError("PREFECT_API_URL is not set. Set it to a Prefect server's, or use wastescope up.")
    campaigns = yearly_campaigns(settings)
    log_as_json("flows", settings)
    # For the process of each run, which Prefect starts.
    os.environ.setdefault("PREFECT_LOGGING_HANDLERS_CONSOLE_FORMATTER", "json")
    os.environ.setdefault("PREFECT_LOGGING_EXTRA_LOGGERS", "wastescope")
    os.environ.setdefault("TQDM_DISABLE", "1")
    try:
        asyncio.run(_serve(settings, campaigns))
    except httpx.HTTPError as error:
        raise InputError(f"Prefect at {address} cannot be used: {error}. Check PREFECT_API_URL.") from error


def yearly_campaigns(settings: Settings) -> dict[str, tuple[Location, Schedule]]:
    """By the name of their deployments."""
    campaigns: dict[str, tuple[Location, Schedule]] = {}
    for path in settings.yearly:
        terms = read_toml(settings.readable.check(path), Yearly)
        if (name := folder_name(terms.name)) in (NAME, *campaigns):
            raise InputError(f'{path}: another deployment is called "{terms.name}". Rename the campaign.')
        try:
            campaigns[name] = path, Cron(terms.cron, timezone="UTC")
        except ValueError as error:
            raise InputError(
                f'{path}: the schedule "{terms.cron}" is not a cron line such as "0 2 15 1 *".'
            ) from error
    return campaigns


async def _serve(settings: Settings, campaigns: dict[str, tuple[Location, Schedule]]) -> None:
    # A schedule must outlive a restart of this service.
    runner = Runner(NAME, query_seconds=POLL_S, prefetch_seconds=POLL_S, pause_on_shutdown=False)
    by_module = EntrypointType.MODULE_PATH
    for flow in (campaign_flow, yearly_flow, backfill_flow):
        await runner.aadd_flow(flow, NAME, entrypoint_type=by_module)
    for name, (path, schedule) in campaigns.items():
        parameters = {"campaign": str(path)}
        await runner.aadd_flow(
            yearly_flow, name, schedule=schedule, parameters=parameters, entrypoint_type=by_module
        )

    def is_polling() -> bool:
        last = runner.last_polled
        return last is not None and (dt.datetime.now(dt.UTC) - last).total_seconds() < STALE_S

    log.info("Ready", extra={"monitor": serve_monitor(settings, is_polling), "yearly": list(campaigns)})
    desk = asyncio.create_task(attend(desk_over(among_results(settings.storage)), settings))
    try:
        await runner.start()
    finally:
        desk.cancel()


if __name__ == "__main__":
    raise SystemExit(run_main(main))
