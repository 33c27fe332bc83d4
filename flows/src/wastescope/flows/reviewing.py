"""Reviewing a finished run: drawing a sample, picturing it, and applying the answers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import shapely

from wastescope.core.errors import InputError, listed
from wastescope.core.locations import Location, is_file, locate
from wastescope.core.observations import Pair
from wastescope.core.review import MOST_SAMPLES, WITHIN, Answers, Correction, Round
from wastescope.core.store import Store
from wastescope.core.writing import write_whole
from wastescope.estimate.report.sheet import render_sheet
from wastescope.estimate.review.answers import blank_table, read_answers, sample_geojson
from wastescope.estimate.review.findings import ground_of
from wastescope.estimate.review.frame import lay_frame
from wastescope.estimate.review.sampling import Frame
from wastescope.estimate.revision import revised_changes
from wastescope.flows.carrier import Carrier
from wastescope.flows.embedded import Embedded
from wastescope.flows.ledger import REVIEW, enter, entries, read_review
from wastescope.flows.record import Record, read_record
from wastescope.flows.results import reserved
from wastescope.flows.stages import settle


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
        waiting = [past for past in review.rounds if not review.answered(past)]
        same = [
            past
            for past in (waiting if seed is None else review.rounds)
            if (past.frame, past.ground, past.asked) == (frame.key, frame.ground, count)
            and seed in (None, past.seed)
        ]
        drawn = same[-1] if same else frame.draw(count, seed or 0, review)
        if not drawn.samples:
            raise InputError(f"All the observed ground of {out} has been judged, so its areas are exact.")
        if not same:
            enter(out, drawn)
        sample, table = out / REVIEW / "sample.geojson", out / REVIEW / f"answers-{drawn.name}.csv"
        write_whole(sample, sample_geojson(drawn))
        if not is_file(table):
            write_whole(table, blank_table(drawn))
    return Drawn(drawn, sample, table)


def check_reviewable(record: Record, out: Location) -> None:
    if record.job.campaign.rule != "gross":
        raise InputError(
            f'{out} follows the net rule, which a sample cannot measure. Run it with rule = "gross".'
        )


def frame_of(record: Record, out: Location, periods: Sequence[str] | None = None) -> Frame:
    job = record.job.model_copy(update={"corrections": entries(out, Correction)})
    index = job.pairs.index(pair := pair_of(record, out, periods))
    check_reviewable(record, out)
    store = _store(record, out)
    revised = revised_changes(job, store)[index]
    merged, changes = revised.merged, list(revised.changes())
    district = shapely.union_all([zone.on(job.grid) for zone in job.zones])
    if not (squares := lay_frame(district, pair, merged, changes, job.grid, store)):
        raise InputError(f"{out} has no ground that both periods show, so there is nothing to review.")
    return Frame(squares, ground_of(job, pair, record.observed_shares[index]), merged, changes, job.grid)


def write_sheet(out: Location | str) -> Location:
    """The latest sample in pictures."""
    record = read_record(out := locate(out))
    rounds, sample = _rounds(out), out / REVIEW / "sample.geojson"
    text = sample.read_text(encoding="utf-8") if is_file(sample) else ""
    drawn = next((past for past in rounds if f'"{past.name}-' in text), rounds[-1])
    if not (pairs := [pair for pair in record.job.pairs if pair.dates.are_same(drawn.ground.dates)]):
        raise InputError(f"{out} no longer compares the periods of its latest sample. Draw another.")
    with _needing_scenes(""):
        page = render_sheet(record.job, pairs[0], drawn)
    write_whole(sheet := out / REVIEW / f"pictures-{drawn.name}.html", page.encode())
    return sheet


def apply_answers(
    out: Location | str, path: Location | str, within: float = WITHIN, encoding: str = "utf-8-sig"
) -> dict[str, Any]:
    """Keep the answers, and write the run's files again. It gives the new summary of their pair.

    `within` is the half-width that is wanted, as a share of each area.
    """
    if not 0 < within < 1:
        raise InputError("The wanted precision must lie between 0 and 100%. Give it as in --within 10.")
    record = read_record(out := locate(out))
    with reserved(out):
        rounds = _rounds(out)
        answers = read_answers(locate(path), {s.id: s for past in rounds for s in past.samples}, encoding)
        enter(out, Answers(answers=answers, within=within))
        summary = take_in_answers(record, out)
    latest = [past for past in rounds if any(sample.id in answers for sample in past.samples)][-1]
    summaries = zip(record.job.pairs, [*summary["earlier"], summary], strict=True)
    return next((found for pair, found in summaries if pair.dates.are_same(latest.ground.dates)), summary)


def take_in_answers(record: Record, out: Location) -> dict[str, Any]:
    """Write the run's files again, and give its summary. The caller has reserved `out`."""
    with _needing_scenes("The answers are kept. "), _carrier(record, out) as carrier:
        return settle(record, carrier, out).summary


@contextmanager
def _carrier(record: Record, out: Location) -> Iterator[Carrier]:
    store = _store(record, out)
    if not record.storage:
        yield Embedded(store)
        return
    from wastescope.core.settings import read_settings
    from wastescope.flows.dispatch import Dispatch

    dispatch = Dispatch(read_settings(), record.job.campaign.name)
    if dispatch.store != store:
        raise InputError(
            f"{out} was worked out by the services on {store.home}. Set WASTESCOPE_STORAGE to that."
        )
    with dispatch.reporting():
        yield dispatch


@contextmanager
def _needing_scenes(comfort: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{error} {comfort}If the scenes have moved, run the campaign again.") from error


def _rounds(out: Location) -> tuple[Round, ...]:
    if not (rounds := entries(out, Round)):
        raise InputError(f"{out} has no sample. Draw one with wastescope review sample.")
    return rounds


def pair_of(record: Record, out: Location, periods: Sequence[str] | None) -> Pair:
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
