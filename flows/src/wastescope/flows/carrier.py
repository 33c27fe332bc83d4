"""What a campaign needs of whatever carries its jobs to the services' handlers."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Protocol

from wastescope.core.card import Model, Precision
from wastescope.core.jobs import Job
from wastescope.core.publications import Publication
from wastescope.core.store import Store
from wastescope.segment.bundle import Bundle

LOOKUPS_AT_ONCE = 16


class Carrier(Protocol):
    store: Store

    def choose_model(self, bundle: Bundle, precision: Precision | None) -> Model:
        """With no `precision`, the fastest for the hardware that will do the work."""

    def carry(self, label: str, unit: str, jobs: Sequence[Job], done: int = 0) -> list[Any]:
        """Receipts in the order of the jobs, which are of one stage. It raises if any fails."""

    def index(self, publications: Sequence[Publication]) -> None:
        """Tell the catalog service, where there is one."""


def unmade[J: Job](jobs: Sequence[J], store: Store) -> list[J]:
    with ThreadPoolExecutor(LOOKUPS_AT_ONCE) as pool:  # in S3, each is a round trip
        stored = pool.map(lambda job: job.is_done(store), jobs)
        return [job for job, done in zip(jobs, stored, strict=True) if not done]


def carry_unmade(carrier: Carrier, label: str, unit: str, jobs: Sequence[Job]) -> int:
    """Says how many that was. Twins are carried once."""
    if jobs := list({job.key: job for job in jobs}.values()):
        carrier.carry(label, unit, wanted := unmade(jobs, carrier.store), len(jobs) - len(wanted))
        return len(wanted)
    return 0
