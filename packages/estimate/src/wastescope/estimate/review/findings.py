"""What the answers say of one pair's ground: its true areas, and how good the map is."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import batched
from typing import NamedTuple, get_args

import numpy as np
import shapely

from wastescope.core.changes import Change
from wastescope.core.grid import WGS84, Grid, reproject_each
from wastescope.core.jobs import EstimateJob
from wastescope.core.observations import Pair
from wastescope.core.outlines import Kind
from wastescope.core.review import Ground, Review, Round, Sample
from wastescope.estimate.review.inference import Answered, interval, standard_error, total
from wastescope.estimate.revision import BATCH
from wastescope.estimate.waste import Figure

MOST_TIMES = 256

Visits = dict[tuple[str, str, int], Sample]
"""By frame, stratum and unit."""


class Area(NamedTuple):
    """Of one kind of change."""

    true_m2: Figure
    standard_error_m2: float
    near_m2: float
    """The part of it that points found, in and round mapped change."""
    precision: float | None
    """The share of the mapped area that is right: user's accuracy."""
    recall: float | None
    """The share of the true area that is mapped: producer's accuracy."""
    more_samples: int | None
    """For the wanted half-width. None where no review of a useful size would reach it."""


class Findings(NamedTuple):
    areas: dict[Kind, Area]
    points: int
    patches: int
    cannot_tell: int
    """Of those samples, for one kind or both."""
    blind: list[str]
    """Strata with no answers, which may hold anything."""
    waiting: list[str]
    """Samples of another map, which cannot count until each of their strata has an answer."""
    within: float


def ground_of(job: EstimateJob, pair: Pair, observed_share: float) -> Ground:
    district = shapely.union_all([zone.outline for zone in job.zones])
    return Ground(dates=pair.dates, district=district, observed_share=observed_share)


def find(rounds: Sequence[Round], review: Review, changes: Iterable[Change], grid: Grid) -> Findings:
    """The areas rest on the answers alone, so they hold for a map made after the sample was drawn."""
    frames, waiting, samples = _visited(rounds, review)
    areas, blind, met = {}, set(), _meeting(list(samples.values()), changes, grid)
    for kind in get_args(Kind):
        told, true_m2 = _told(samples, review, kind)
        mapped_m2 = _mapped_m2(list(told.values()), [c for c in met if c.kind == kind], grid)
        layout = _Layout(frames, told, kind)
        strata = layout.of(true_m2.__getitem__)
        right_m2 = total(layout.of(lambda name: min(true_m2[name], mapped_m2[name])))  # noqa: B023
        shown_m2, true = total(layout.of(mapped_m2.__getitem__)), interval(strata)
        blind |= {about.name for (_, about), s in zip(layout.strata, strata, strict=True) if s.is_blind}
        areas[kind] = Area(
            true,
            standard_error(strata),
            total([s for (_, about), s in zip(layout.strata, strata, strict=True) if not about.of_patches]),
            right_m2 / shown_m2 if shown_m2 else None,
            right_m2 / true.value if true.value else None,
            _more_samples(strata, len(samples), review.within),
        )
    points = sum(sample.is_point for sample in samples.values())
    untold = sum(None in dict(review.answers[sample.id]).values() for sample in samples.values())
    return Findings(areas, points, len(samples) - points, untold, sorted(blind), waiting, review.within)


def true_areas(rounds: Sequence[Round], review: Review) -> dict[Kind, Figure]:
    """As `find` gives them, with no need of the map."""
    frames, _, samples = _visited(rounds, review)
    areas = {}
    for kind in get_args(Kind):
        told, true_m2 = _told(samples, review, kind)
        areas[kind] = interval(_Layout(frames, told, kind).of(true_m2.__getitem__))
    return areas


def _visited(rounds: Sequence[Round], review: Review) -> tuple[dict[str, Round], list[str], Visits]:
    frames, waiting = _usable(rounds, review)
    # A place that was drawn twice counts once, by an answer if it has one.
    visited = [(p, s) for p in rounds if p.frame in frames for s in p.samples if s.id in review.answers]
    visited.sort(key=lambda visit: not review.answers[visit[1].id].is_blank)
    return frames, waiting, {(past.frame, sample.stratum, sample.unit): sample for past, sample in visited}


def _told(samples: Visits, review: Review, kind: Kind) -> tuple[Visits, dict[str, float]]:
    """Those answered for this kind, and by id their square metres of it."""
    told = {key: s for key, s in samples.items() if getattr(review.answers[s.id], kind) is not None}
    return told, {
        s.id: getattr(review.answers[s.id], kind) * (s.area_m2 if s.is_point else 1) for s in told.values()
    }


def _usable(rounds: Sequence[Round], review: Review) -> tuple[dict[str, Round], list[str]]:
    """A round of each frame that counts, and the names of the rest. A blind stratum spoils a mean."""
    frames = {past.frame: past for past in rounds}
    strata = {
        key: [s.stratum for p in rounds if p.frame == key for s in review.answered(p)] for key in frames
    }
    sound = [key for key, past in frames.items() if len(set(strata[key])) == len(past.strata)]
    largest = max(frames, key=lambda key: len(strata[key]))
    used = sound if sum(len(strata[key]) for key in sound) >= len(strata[largest]) else [largest]
    return {key: frames[key] for key in used}, [past.name for past in rounds if past.frame not in used]


class _Layout:
    """Samples by stratum. Each frame gives its own estimate, and they are averaged by their sizes."""

    def __init__(
        self, frames: Mapping[str, Round], samples: Mapping[tuple[str, str, int], Sample], kind: Kind
    ) -> None:
        self.kind = kind
        self.members: dict[tuple[str, str], list[str]] = defaultdict(list)
        for (frame, stratum, _), sample in samples.items():
            self.members[frame, stratum].append(sample.id)
        sizes = Counter(frame for frame, _, _ in samples) or Counter(frames.keys())
        self.weights = {frame: size / sizes.total() for frame, size in sizes.items()}
        self.strata = [(frames[frame], stratum) for frame in sizes for stratum in frames[frame].strata]

    def of(self, value_m2: Callable[[str], float]) -> list[Answered]:
        return [
            Answered(
                stratum.units,
                np.array([value_m2(name) for name in self.members[past.frame, stratum.name]], float),
                past.miss_m2 if stratum.of_patches else stratum.area_m2 / stratum.units,
                min(stratum.area_m2, stratum.units * past.miss_m2),
                stratum.area_m2 * (stratum.mapped == self.kind),
                self.weights[past.frame],
            )
            for past, stratum in self.strata
        ]


def _meeting(samples: Sequence[Sample], changes: Iterable[Change], grid: Grid) -> list[Change]:
    """The few that may lie in a sample."""
    index, met = shapely.STRtree(reproject_each([sample.outline for sample in samples], WGS84, grid.crs)), []
    for batch in batched(changes, BATCH, strict=False):
        met += [batch[n] for n in np.unique(index.query([c.on_earlier(grid) for c in batch])[0])]
    return met


def _mapped_m2(samples: Sequence[Sample], changes: Sequence[Change], grid: Grid) -> dict[str, float]:
    index = shapely.STRtree([c.on_earlier(grid) for c in changes])
    places = reproject_each([sample.outline for sample in samples], WGS84, grid.crs)
    here, there = index.query(places, "intersects")
    common, sizes = (
        shapely.area(shapely.intersection(places[here], index.geometries[there])),
        shapely.area(places),
    )
    shares = np.bincount(
        here, np.divide(common, sizes[here], out=np.ones(len(here)), where=sizes[here] > 0), len(places)
    )
    return {
        s.id: s.area_m2 * min(round(share, 3), 1) for s, share in zip(samples, shares.tolist(), strict=True)
    }


def _more_samples(strata: Sequence[Answered], samples: int, within: float) -> int | None:
    """Supposing that further answers are like those so far."""

    def suffices(times: float) -> bool:
        value, low, high = (end or 0 for end in interval(strata, times))
        return high - low <= 2 * within * value

    if suffices(1):
        return 0
    if not total(strata) or any(stratum.is_blind for stratum in strata):
        return None
    few, many = 1.0, float(MOST_TIMES)
    if not suffices(many):
        return None
    while many / few > 1.03:
        few, many = (few, middle) if suffices(middle := (few * many) ** 0.5) else (middle, many)
    return int(np.ceil(samples * (many - 1) / 10)) * 10
