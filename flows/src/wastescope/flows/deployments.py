"""The Prefect flows. They plan and wait, and the services do the work."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from prefect import flow, task
from prefect.artifacts import (
    create_markdown_artifact,
    create_progress_artifact,
    create_table_artifact,
    update_progress_artifact,
)
from prefect.cache_policies import NO_CACHE
from prefect.runtime import flow_run

from wastescope.core.bus.messages import Progress
from wastescope.core.campaign import MAX_PERIODS, Campaign
from wastescope.core.errors import InputError, JobsFailedError, WastescopeError
from wastescope.core.locations import Location, locate
from wastescope.core.roots import Roots
from wastescope.core.settings import Settings, read_settings
from wastescope.core.store import open_store
from wastescope.core.values import content_key, read_toml
from wastescope.flows.artifacts import escaped, report_markdown, zone_table
from wastescope.flows.brief import Arrivals, Brief, named_scenes, read_brief
from wastescope.flows.dispatch import Dispatch
from wastescope.flows.results import reserved
from wastescope.flows.stages import conduct
from wastescope.flows.yearly import Yearly, catalogued_scenes

RETRY_DELAYS_S = [10.0, 60.0, 300.0]


@flow(name="campaign")
def campaign_flow(campaign: str, out: str | None = None) -> dict[str, Any]:
    """Run a campaign file. Its results go to `out`, by default its name, under results/ in storage."""
    settings = read_settings()
    path = settings.readable.check(locate(campaign))
    terms = read_toml(path, Campaign)
    brief = read_brief(terms, path, settings.readable)
    return _run(
        settings,
        brief,
        lambda _: named_scenes(terms, brief),
        out or folder_name(terms.name),
    )


@flow(name="yearly")
def yearly_flow(campaign: str, year: int | None = None) -> dict[str, Any]:
    """Compare a year with the one before: by default the latest that had ended at the scheduled time."""
    settings = read_settings()
    path = settings.readable.check(locate(campaign))
    terms = read_toml(path, Yearly)
    brief = read_brief(terms, path, settings.readable)
    later = terms.year_at(flow_run.scheduled_start_time) if year is None else year
    if not 1900 < later < 3000:
        raise InputError(f"{later} is not a year. Write it in full, such as 2020.")

    def find(dispatch: Dispatch) -> Arrivals:
        dispatch.await_indexing()
        return catalogued_scenes(terms, path, brief, later, settings.catalog_address, dispatch)

    return _run(settings, brief, find, f"{folder_name(terms.name)}/{later}", {"period_to": str(later)})


@flow(name="backfill")
def backfill_flow(campaign: str, first: int, last: int) -> None:
    """Run a yearly campaign for each year from `first` to `last`. One that fails does not stop the rest."""
    if not 0 <= last - first < MAX_PERIODS:
        raise InputError(f"Give from 1 to {MAX_PERIODS} years, the earlier first, and not {first} to {last}.")
    # One after another, so that each finds the masks of the year before stored.
    states = {year: yearly_flow(campaign, year, return_state=True) for year in range(first, last + 1)}
    if failed := [
        f"\n  {year}: {state.message}" for year, state in states.items() if not state.is_completed()
    ]:
        raise WastescopeError(f"{len(failed)} of {len(states)} years failed:{''.join(failed)}")


def folder_name(campaign: str) -> str:
    """The name itself where it is safe in a path and an address. Names that differ never share one."""
    plain = re.sub(r"[^\w-]+", "-", campaign).strip("-")[:60]
    return plain if plain == campaign else f"{plain}-{content_key(campaign)[:8]}".lstrip("-")


def _run(
    settings: Settings,
    brief: Brief,
    find: Callable[[Dispatch], Arrivals],
    folder: str,
    scope: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    out = _results_folder(settings, folder)
    open_store(settings.storage)
    name = brief.terms.name + (f" {scope['period_to']}" if scope else "")
    dispatch = Dispatch(settings, name, _progress_bars())
    with dispatch.reporting(), reserved(out):
        arrivals = _as_task("find scenes", lambda: find(dispatch))
        run = conduct(brief, arrivals, dispatch, out, stage=_as_task, scope=scope)
    create_table_artifact(zone_table(run.rows), description=f"Zones of {escaped(name)}")
    create_markdown_artifact(report_markdown(run, out, settings), description=f"Report on {escaped(name)}")
    return run.summary


def _results_folder(settings: Settings, folder: str) -> Location:
    results = settings.storage / "results"
    if not Roots([results]).holds(out := locate(folder, results)):
        raise InputError(f"A flow writes only under {results}. Give out a folder name, or leave it unset.")
    return out


def _as_task[T](name: str, work: Callable[[], T]) -> T:
    def may_pass(_task: Any, _run: Any, state: Any) -> bool:
        """Failed jobs have had their own tries."""
        return not isinstance(state.result(raise_on_failure=False), InputError | JobsFailedError)

    # The work is a closure, because Prefect would walk through arguments that hold every block.
    @task(
        name=name,
        cache_policy=NO_CACHE,
        persist_result=False,
        retries=len(RETRY_DELAYS_S),
        retry_delay_seconds=RETRY_DELAYS_S,
        retry_condition_fn=may_pass,
    )
    def stage() -> T:
        return work()

    return stage()


def _progress_bars() -> Callable[[Progress], None]:
    bars: dict[str, tuple[Any, int]] = {}

    def show(progress: Progress) -> None:
        percent = 100 * progress.done // progress.total
        if progress.stage not in bars:
            bars[progress.stage] = create_progress_artifact(percent, description=progress.stage), percent
        elif (bar := bars[progress.stage])[1] != percent:
            update_progress_artifact(bar[0], percent)
            bars[progress.stage] = bar[0], percent

    return show
