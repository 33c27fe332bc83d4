"""The review page's desk: it hands out a run's samples, and keeps each answer as it comes."""

import asyncio
import threading
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import shapely

from wastescope.core.desk import Apply, Ask, Desk, Draw, Tell, Undo
from wastescope.core.errors import InputError
from wastescope.core.locations import Location, is_file, locate
from wastescope.core.review import Answers, Review, Round, Sample
from wastescope.core.roots import Roots
from wastescope.estimate.review.answers import answer_from
from wastescope.estimate.review.findings import ground_of, true_areas
from wastescope.flows.ledger import enter, read_review
from wastescope.flows.record import RECORD, Record, read_record
from wastescope.flows.results import reserved
from wastescope.flows.reviewing import check_reviewable, draw_sample, pair_of, take_in_answers

AHEAD = 4
LEASE_S = 600
"""For this long, a sample that one person was handed is handed to no other while any is free."""


def desk_over(folder_of: Callable[[str | None], Location]) -> Desk:
    """`folder_of` gives the run that a question is about, or refuses it."""
    clerk = lru_cache(maxsize=8)(Clerk)
    return lambda ask: asyncio.to_thread(clerk(folder_of(ask.folder)).attend, ask)


def among_results(storage: Location) -> Callable[[str | None], Location]:
    """The services write only in their own storage."""

    def folder_of(named: str | None) -> Location:
        if not (named and Roots([storage / "results"]).holds(folder := locate(named))):
            raise InputError(
                "This campaign's folder is not the services' own. Review it with wastescope serve DIR."
            )
        return folder

    return folder_of


class Clerk:
    """Of one run's folder. Any thread may call it."""

    def __init__(self, out: Location) -> None:
        self.out, self._turn = out, threading.Lock()
        self._files: dict[Location, Any] = {}
        self._leases: dict[str, tuple[str, float]] = {}
        self._stamp: object = None
        self._record: Record
        self._fitting: dict[tuple[tuple[str, str], str], bool] = {}

    def attend(self, ask: Ask) -> dict[str, Any]:
        match ask.deed:
            case Draw(count=count):
                draw_sample(self.out, count, None, ask.periods)
            case Apply():
                with reserved(self.out):
                    take_in_answers(read_record(self.out), self.out)
        with self._turn:
            review = read_review(self.out, self._files)
            rounds = self._rounds(review, ask.periods)
            samples = {sample.id: sample for past in rounds for sample in past.samples}
            if isinstance(deed := ask.deed, Tell | Undo):
                if deed.sample not in samples:
                    raise InputError(f'These periods have no sample "{deed.sample}". Load the page again.')
                told = (
                    {deed.sample: answer_from(deed, samples[deed.sample])} if isinstance(deed, Tell) else {}
                )
                enter(
                    self.out,
                    Answers(
                        answers=told, reviewer=ask.reviewer, withdrawn=(deed.sample,), within=review.within
                    ),
                )
                review = read_review(self.out, self._files)
            waiting = [sample for sample in samples.values() if sample.id not in review.answers]
            upcoming = self._handed(waiting, ask.reviewer)
        answered = [past for past in rounds if review.answered(past)]
        areas = true_areas(answered, review) if answered else {}
        return {
            "samples": len(samples),
            "answered": len(samples) - len(waiting),
            "upcoming": [_shown(sample) for sample in upcoming],
            **{f"{kind}_m2": figure._asdict() for kind, figure in areas.items()},
        }

    def _rounds(self, review: Review, periods: tuple[str, str]) -> list[Round]:
        """Those whose answers would count for the pair as it now stands."""
        stamp = is_file(file := self.out / RECORD) and (file.stat().st_mtime, file.stat().st_size)
        if stamp != self._stamp:
            self._record, self._stamp, self._fitting = read_record(self.out), stamp, {}
        job, pair = self._record.job, pair_of(self._record, self.out, periods)
        check_reviewable(self._record, self.out)
        if new := [past for past in review.rounds if (periods, past.name) not in self._fitting]:
            ground = ground_of(job, pair, self._record.observed_shares[job.pairs.index(pair)])
            self._fitting |= {(periods, past.name): past.ground.is_same(ground) for past in new}
        return [past for past in review.rounds if self._fitting[periods, past.name]]

    def _handed(self, waiting: list[Sample], reviewer: str) -> list[Sample]:
        """In the sample's own order, which is random, so that the review may stop anywhere."""
        now = time.monotonic()
        held = {
            name
            for name, (holder, since) in self._leases.items()
            if holder != reviewer and now - since < LEASE_S
        }
        if not (free := [sample for sample in waiting if sample.id not in held][:AHEAD]):
            return waiting[::-1][:AHEAD]  # from the far end, where the others will come last
        self._leases |= {sample.id: (reviewer, now) for sample in free}
        return free


def _shown(sample: Sample) -> dict[str, Any]:
    """Without its stratum, which would give the model's answer away."""
    return {"id": sample.id, "geometry": shapely.geometry.mapping(sample.outline), "shift_m": sample.shift_m}
