"""What people add to a campaign: answers to a sample, and corrections to single changes.

These are stored for good, outside the cache of jobs. Shapes are in WGS 84, so they outlast a change of grid.
"""

import datetime as dt

from pydantic import AwareDatetime, Field

from wastescope.core.outlines import Kind, Shape
from wastescope.core.values import Value

FORMAT = 1
WITHIN = 0.1
MOST_SAMPLES = 20_000


class Entered(Value):
    format: int = FORMAT
    at: AwareDatetime = Field(default_factory=lambda: dt.datetime.now(dt.UTC))


class Stratum(Value):
    name: str
    of_patches: bool
    units: int
    """Patches, or else pixels."""
    area_m2: float
    mapped: Kind | None = None


class Sample(Value):
    id: str
    stratum: str
    unit: int
    """Its number in the stratum."""
    outline: Shape
    """A point or a patch, where it lies on the earlier date."""
    area_m2: float
    shift_m: tuple[float, float]
    """How far east and north of there the later date shows the same ground."""

    @property
    def is_point(self) -> bool:
        return self.outline.geom_type == "Point"


class Dates(Value):
    """Names a pair of periods, so that what was entered for it is found again."""

    periods: tuple[str, str]
    imagery: str
    """A key of the scenes' files."""
    when: tuple[AwareDatetime, AwareDatetime]

    def are_same(self, other: Dates) -> bool:
        """Though the periods were renamed, or else a scene was added or replaced."""
        near = all(abs(a - b) <= dt.timedelta(days=90) for a, b in zip(self.when, other.when, strict=True))
        return self.imagery == other.imagery or (self.periods == other.periods and near)


class Ground(Value):
    """What a sample speaks for. Its answers hold for any map of the same ground."""

    dates: Dates
    district: Shape
    observed_share: float

    def is_same(self, other: Ground) -> bool:
        return (
            self.dates.imagery == other.dates.imagery
            and abs(self.observed_share - other.observed_share) <= 0.002 * self.observed_share
            and self.district.symmetric_difference(other.district).area <= 0.001 * self.district.area
        )


class Round(Entered):
    """One draw. Each sample's chance is its stratum's share of answered units."""

    name: str
    seed: int
    asked: int
    ground: Ground
    frame: str
    """Names the strata. Rounds from one frame make one larger sample."""
    strata: tuple[Stratum, ...]
    miss_m2: float
    """How much change one patch might hide, going by the sizes of those that were mapped."""
    samples: tuple[Sample, ...]


class Answer(Value):
    """Square metres in a patch, or 0 or 1 at a point. None is "cannot tell"."""

    built: float | None = None
    demolished: float | None = None

    @property
    def is_blank(self) -> bool:
        return self.built is None and self.demolished is None


class Answers(Entered):
    """One file as it was applied, or one deed on the review page."""

    answers: dict[str, Answer]
    reviewer: str | None = None
    withdrawn: tuple[str, ...] = ()
    """The samples whose earlier answers by this reviewer count no more."""
    within: float = WITHIN


class Review(Value):
    rounds: tuple[Round, ...] = ()
    answers: dict[str, Answer] = {}
    within: float = WITHIN
    """The half-width that the user wants, as a share of the figure."""

    def answered(self, drawn: Round) -> list[Sample]:
        return [s for s in drawn.samples if s.id in self.answers and not self.answers[s.id].is_blank]


class Edit(Value):
    dates: Dates
    kind: Kind
    outline: Shape


class Correction(Entered):
    """How a user's changes.gpkg differed from the one that was written."""

    removed: tuple[Edit, ...]
    added: tuple[Edit, ...]
