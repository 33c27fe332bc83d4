"""What a campaign needs of whatever carries its jobs to the services' handlers."""

from collections.abc import Sequence
from typing import Any, Protocol

from wastescope.core.card import Precision
from wastescope.core.jobs import Job, Model
from wastescope.core.publications import Publication
from wastescope.core.store import Store
from wastescope.segment.bundle import Bundle


class Carrier(Protocol):
    store: Store

    def choose_model(self, bundle: Bundle, precision: Precision | None) -> Model:
        """With no `precision`, the fastest for the hardware that will do the work."""

    def carry(self, label: str, unit: str, jobs: Sequence[Job], done: int = 0) -> list[Any]:
        """Receipts in the order of the jobs, which are of one stage. It raises if any fails."""

    def index(self, publications: Sequence[Publication]) -> None:
        """Tell the catalog service, where there is one."""
