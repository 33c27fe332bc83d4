"""A campaign's stages, in order. They are the same whatever carries the jobs."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import median_low
from typing import Any, NamedTuple, Protocol, TypeVar

from wastescope.core.jobs import DatedScene, Estimate, EstimateJob, IngestJob, Job, Registration
from wastescope.core.locations import Location
from wastescope.core.publications import Publication, lasting
from wastescope.core.review import Correction
from wastescope.core.stac import CAMPAIGN, YEARLY, as_json
from wastescope.core.store import Store
from wastescope.core.values import content_key
from wastescope.estimate.tables import pile_areas_m2
from wastescope.flows.brief import Arrivals, Brief
from wastescope.flows.carrier import Carrier
from wastescope.flows.embedded import Embedded
from wastescope.flows.ledger import entries, read_review
from wastescope.flows.planning import BLOCK_PX, Plan, plan
from wastescope.flows.record import Record, keep_edits
from wastescope.flows.results import write_results
from wastescope.ingest.items import scene_item
from wastescope.segment.bundle import keep_bundle
from wastescope.segment.items import mask_item, model_item

T = TypeVar("T")
J = TypeVar("J", bound=Job)
LOOKUPS_AT_ONCE = 16


class Stage(Protocol):
    def __call__(self, name: str, work: Callable[[], T], /) -> T:
        """Do the work, which is safe to repeat."""


class Run(NamedTuple):
    summary: dict[str, Any]
    """As in summary.json."""
    masks_made: int
    masks_reused: int
    rows: list[dict[str, Any]]
    """As in zones.csv."""
    changes_id: str
    """Of the latest pair's item in the `changes` collection."""


def conduct(
    brief: Brief,
    arrivals: Arrivals,
    carrier: Carrier,
    out: Location,
    block_px: int = BLOCK_PX,
    stage: Stage = lambda _, work: work(),
    scope: Mapping[str, str] | None = None,
) -> Run:
    """In the catalog, the estimates take the place of the campaign's earlier ones within `scope`.

    Only a yearly run has one. A run with none leaves the years of a yearly campaign of its name alone.
    """
    store = carrier.store
    model = carrier.choose_model(brief.bundle, brief.terms.precision)
    scenes = stage("ingest", lambda: register([job for _, job in arrivals], carrier))

    def lay_out() -> tuple[Plan, EstimateJob]:
        periods = by_date(brief, arrivals, scenes)
        notes = list(brief.notes)
        if list(periods) != list(dict.fromkeys(name for name, _ in arrivals)):
            notes.append(f"The periods were put in order of date: {', '.join(periods)}.")
        *_, earlier, later = periods
        card, kept = brief.bundle.card, model.model_copy(update={"folder": keep_bundle(brief.bundle, store)})
        work = plan(periods, brief.zones, brief.grid, kept, card.halo_px, brief.terms.change, block_px)
        return work, EstimateJob(
            campaign=brief.terms,
            grid=brief.grid,
            zones=tuple(brief.zones),
            pairs=tuple(work.pairs),
            model=kept,
            card=card,
            pile_areas_m2=pile_areas_m2(brief.landfill, (earlier, later)) if brief.landfill else None,
            notes=tuple(notes),
        )

    work, reckoning = stage("plan", lay_out)

    def segment() -> int:
        made = _carry_unmade(carrier, "Buildings", "block", work.mask_jobs)
        _carry_unmade(carrier, "Changes", "block", work.changes)
        _carry_unmade(carrier, "Joining", "pair", work.merges)
        return made

    made = stage("segment", segment)
    items = [model_item(brief.bundle, reckoning.model.folder)]
    items += [scene_item(job, dated) for (_, job), dated in zip(arrivals, scenes, strict=True)]
    items += [mask_item(job, seen, store) for seen in work.observations for job in work.masks[seen.period]]
    record = Record(
        out=str(out),
        storage=None if isinstance(carrier, Embedded) else str(store.home),
        job=reckoning,
        sources=tuple(map(as_json, items)),
        scope=dict(scope or {}),
    )
    found = settle(record, carrier, out, stage)
    changes_id = [item["id"] for item in found.items if item["collection"] == "changes"][-1]
    return Run(found.summary, made, len(work.mask_jobs) - made, list(found.rows), changes_id)


def settle(
    record: Record, carrier: Carrier, out: Location, stage: Stage = lambda _, work: work()
) -> Estimate:
    """The last two stages, which take in the answers and corrections that `out` holds."""

    def estimate() -> tuple[str, Estimate]:
        keep_edits(out)
        job = record.job.model_copy(
            update={"corrections": entries(out, Correction), "review": read_review(out)}
        )
        _carry_unmade(carrier, "Estimate", "report", [job])
        return (key := job.key), carrier.store.read("estimates", key, Estimate)

    key, found = stage("estimate", estimate)

    def publish() -> None:
        sources = [*record.sources, *(i for i in found.items if CAMPAIGN not in i["properties"])]
        figures = tuple(
            item | {"properties": item["properties"] | {YEARLY: bool(record.scope)}}
            for item in found.items
            if CAMPAIGN in item["properties"]
        )
        finished = record.model_copy(update={"observed_shares": found.observed_shares})
        write_results(out, carrier.store.folder("estimates", key), finished, [*sources, *figures])
        owned: dict[str, str | bool] = {
            CAMPAIGN: record.job.campaign.name,
            **(record.scope or {YEARLY: False}),
        }
        carrier.index(
            [lasting(sources), Publication(name=content_key(owned), items=figures, supersedes=owned)]
        )

    stage("publish", publish)
    return found


def register(jobs: Sequence[IngestJob], carrier: Carrier) -> list[DatedScene]:
    receipts = carrier.carry("Scenes", "scene", jobs)
    return [Registration.model_validate(receipt).read(carrier.store) for receipt in receipts]


def by_date(brief: Brief, arrivals: Arrivals, scenes: Sequence[DatedScene]) -> dict[str, list[DatedScene]]:
    """Each period's scenes, copies dropped and the clearest first, with the periods oldest first."""
    periods: dict[str, dict[str, DatedScene]] = {}
    for (name, _), dated in zip(arrivals, scenes, strict=True):
        brief.bundle.check_suits(dated.scene)
        periods.setdefault(name, {}).setdefault(dated.scene.key, dated)
    ordered = sorted(periods, key=lambda name: median_low(dated.acquired for dated in periods[name].values()))
    return {
        name: sorted(periods[name].values(), key=lambda dated: round(dated.scene.cloud_share or 0, 2))
        for name in ordered
    }


def unmade(jobs: Sequence[J], store: Store) -> list[J]:
    with ThreadPoolExecutor(LOOKUPS_AT_ONCE) as pool:  # in S3, each is a round trip
        stored = pool.map(lambda job: job.is_done(store), jobs)
        return [job for job, done in zip(jobs, stored, strict=True) if not done]


def _carry_unmade(carrier: Carrier, label: str, unit: str, jobs: Sequence[Job]) -> int:
    wanted = unmade(jobs, carrier.store)
    carrier.carry(label, unit, wanted, len(jobs) - len(wanted))
    return len(wanted)
