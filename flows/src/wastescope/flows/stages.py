"""A campaign's stages, in order. They are the same whatever carries the jobs."""

from collections.abc import Callable, Mapping, Sequence
from statistics import median_low
from typing import Any, NamedTuple, Protocol

from wastescope.core.evidence import Evidence
from wastescope.core.jobs import Estimate, EstimateJob, IngestJob
from wastescope.core.locations import Location
from wastescope.core.products import DatedScene, Registration
from wastescope.core.publications import Publication, lasting
from wastescope.core.review import Correction
from wastescope.core.stac import CAMPAIGN, RUN, YEARLY, as_json
from wastescope.core.values import content_key
from wastescope.flows.brief import Arrivals, Brief
from wastescope.flows.carrier import Carrier, carry_unmade
from wastescope.flows.dossier import read_dossier
from wastescope.flows.edits import keep_edits
from wastescope.flows.embedded import Embedded
from wastescope.flows.gathering import Gathering
from wastescope.flows.ledger import entries, read_review
from wastescope.flows.planning import BLOCK_PX, Plan, plan
from wastescope.flows.record import Record
from wastescope.flows.results import write_results
from wastescope.ingest.items import scene_item
from wastescope.segment.bundle import keep_bundle
from wastescope.segment.items import mask_item, model_item


class Stage(Protocol):
    def __call__[T](self, name: str, work: Callable[[], T], /) -> T:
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
    dossier = read_dossier(brief, names := list(dict.fromkeys(name for name, _ in arrivals)))
    scenes = stage("ingest", lambda: register([job for _, job in arrivals], carrier))

    def lay_out() -> tuple[Plan, Gathering, EstimateJob]:
        periods = by_date(brief, arrivals, scenes)
        notes = [*brief.notes, *dict.fromkeys(dossier.notes)]
        if list(periods) != names:
            notes.append(f"The periods were put in order of date: {', '.join(periods)}.")
        gathering = Gathering(brief, dossier, periods, carrier, block_px)
        card, kept = brief.bundle.card, model.model_copy(update={"folder": keep_bundle(brief.bundle, store)})
        work = plan(periods, brief.zones, brief.grid, kept, card.halo_px, brief.terms.change, block_px)
        return (
            work,
            gathering,
            EstimateJob(
                campaign=brief.terms.model_copy(update={"coefficients": dossier.coefficients}),
                grid=brief.grid,
                zones=tuple(brief.zones),
                pairs=tuple(work.pairs),
                model=kept,
                card=card,
                notes=(*notes, *gathering.notes()),
            ),
        )

    work, gathering, reckoning = stage("plan", lay_out)

    def segment() -> tuple[int, Evidence]:
        made = carry_unmade(carrier, "Buildings", "block", work.mask_jobs)
        carry_unmade(carrier, "Changes", "block", work.changes)
        carry_unmade(carrier, "Joining", "pair", work.merges)
        return made, gathering.evidence()

    made, evidence = stage("segment", segment)
    items = [model_item(brief.bundle, reckoning.model.folder), *gathering.model_items()]
    items += [scene_item(job, dated) for (_, job), dated in zip(arrivals, scenes, strict=True)]
    items += [mask_item(job, seen, store) for seen in work.observations for job in work.masks[seen.period]]
    record = Record(
        out=str(out),
        storage=None if isinstance(carrier, Embedded) else str(store.home),
        job=reckoning.model_copy(update={"evidence": evidence}),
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
        carry_unmade(carrier, "Estimate", "report", [job])
        return (key := job.key), carrier.store.read("estimates", key, Estimate)

    key, found = stage("estimate", estimate)

    def publish() -> None:
        sources = [*record.sources, *(i for i in found.items if CAMPAIGN not in i["properties"])]
        run = {RUN: str(out)} if record.storage else {}
        figures = tuple(
            item
            | {
                "properties": item["properties"]
                | {YEARLY: bool(record.scope)}
                | (run if item["collection"] == "changes" else {})
            }
            for item in found.items
            if CAMPAIGN in item["properties"]
        )
        finished = record.model_copy(update={"observed_shares": found.observed_shares})
        write_results(
            out, carrier.store.folder("estimates", key), found.findings, finished, [*sources, *figures]
        )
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
