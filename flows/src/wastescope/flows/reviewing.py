"""Reviewing a finished run: drawing a sample, picturing it, and applying the answers."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import shapely

from wastescope.core.errors import InputError, listed
from wastescope.core.jobs import Pair
from wastescope.core.locations import Location, is_file, locate, write_whole
from wastescope.core.review import WITHIN, Answers, Correction, Round
from wastescope.core.store import Store
from wastescope.estimate.report.sheet import render_sheet
from wastescope.estimate.review.answers import blank_table, read_answers, sample_geojson
from wastescope.estimate.review.findings import answered_rounds, ground_of
from wastescope.estimate.review.frame import lay_frame
from wastescope.estimate.review.sampling import Frame
from wastescope.estimate.revision import revised_changes
from wastescope.flows.embedded import Embedded
from wastescope.flows.ledger import REVIEW, enter, entries, read_review
from wastescope.flows.record import Record, read_record
from wastescope.flows.results import reserved
from wastescope.flows.stages import settle

MOST_SAMPLES = 20_000


class Drawn(NamedTuple):
    round: Round
    sample: Location
    table: Location
    """To fill in."""


def draw_sample(
    out: Location | str, count: int = 400, seed: int | None = None, periods: Sequence[str] | None = None
) -> Drawn:
    """Add to the review of the run in `out`, for its latest pair or the one named.

    The same `count` and `seed` give the same sample again. So does no seed, until that sample has answers.
    """
    if not 0 < count <= MOST_SAMPLES or (seed or 0) < 0:
        raise InputError(
            f"A sample has 1 to {MOST_SAMPLES:,} places, and a seed of 0 or more. Change -n or --seed."
        )
    record = read_record(out := locate(out))
    with reserved(out):
        frame, review = frame_of(record, out, periods), read_review(out)
        waiting = [past for past in review.rounds if past not in answered_rounds(review)]
        same = [
            past
            for past in (waiting if seed is None else review.rounds)
            if (past.frame, past.ground, past.asked) == (frame.key, frame.ground, count)
            and seed in (None, past.seed)
        ]
        drawn = same[-1] if same else frame.draw(count, seed or 0, review)
        if not same:
            enter(out, drawn)
        sample, table = out / REVIEW / "sample.geojson", out / REVIEW / f"answers-{drawn.name}.csv"
        write_whole(sample, sample_geojson(drawn))
        if not is_file(table):
            write_whole(table, blank_table(drawn))
    return Drawn(drawn, sample, table)


def frame_of(record: Record, out: Location, periods: Sequence[str] | None = None) -> Frame:
    job = record.job.model_copy(update={"corrections": entries(out, Correction)})
    index = job.pairs.index(pair := _pair(record, out, periods))
    if job.campaign.rule != "gross":
        raise InputError(
            f'{out} follows the net rule, which a sample cannot measure. Run it with rule = "gross".'
        )
    store = _store(record, out)
    merged, district = (
        revised_changes(job, store)[index],
        shapely.union_all([z.on(job.grid) for z in job.zones]),
    )
    if not (squares := lay_frame(district, pair, merged, job.grid, store)):
        raise InputError(f"{out} has no ground that both periods show, so there is nothing to review.")
    return Frame(squares, ground_of(job, pair, record.observed_shares[index]), merged, job.grid)


def write_sheet(out: Location | str) -> Location:
    """The latest sample in pictures."""
    record = read_record(out := locate(out))
    drawn = _rounds(out)[-1]
    sheet = out / REVIEW / f"pictures-{drawn.name}.html"
    write_whole(sheet, render_sheet(record.job, _pair(record, out, drawn.ground.periods), drawn).encode())
    return sheet


def apply_answers(
    out: Location | str, path: Location | str, within: float = WITHIN, encoding: str = "utf-8-sig"
) -> dict[str, Any]:
    """Keep the answers, and write the run's files again. It gives the new summary.

    `within` is the half-width that is wanted, as a share of each area.
    """
    if not 0 < within < 1:
        raise InputError("The wanted precision must lie between 0 and 100%. Give it as in --within 10.")
    record = read_record(out := locate(out))
    with reserved(out):
        samples = {sample.id: sample for past in _rounds(out) for sample in past.samples}
        enter(out, Answers(answers=read_answers(locate(path), samples, encoding), within=within))
        store = _store(record, out)
        if not record.storage:
            return settle(record, Embedded(store), out).summary

        from wastescope.core.settings import read_settings
        from wastescope.flows.dispatch import Dispatch

        dispatch = Dispatch(read_settings(), record.job.campaign.name)
        if dispatch.store != store:
            raise InputError(
                f"{out} was worked out by the services on {store.home}. The answers are kept. "
                "Set WASTESCOPE_STORAGE to that, and apply them again."
            )
        with dispatch.reporting():
            return settle(record, dispatch, out).summary


def _rounds(out: Location) -> tuple[Round, ...]:
    if not (rounds := entries(out, Round)):
        raise InputError(f"{out} has no sample. Draw one with wastescope review sample.")
    return rounds


def _pair(record: Record, out: Location, periods: Sequence[str] | None) -> Pair:
    if not (pairs := [pair for pair in record.job.pairs if not periods or pair.periods == tuple(periods)]):
        known = listed([" ".join(pair.periods) for pair in record.job.pairs])
        raise InputError(f"{out} does not compare {' with '.join(periods or ())}. Name one of: {known}.")
    return pairs[-1]


def _store(record: Record, out: Location) -> Store:
    store = Store(locate(record.storage) if record.storage else out)
    if not all(store.has("changes", pair.changes) for pair in record.job.pairs):
        raise InputError(
            f"The masks of {out} are no longer in {store.home / 'store'}. Run the campaign again."
        )
    return store
