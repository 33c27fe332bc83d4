"""The jobs that services take and the results that they give. They carry references, never pixels.

A job's key covers all that decides its result, the stage's algorithm included: raise a stage's number
in `ALGORITHMS` with any change to what it computes.
"""

import datetime as dt
from pathlib import Path
from typing import Annotated, Literal

import shapely
from pydantic import AwareDatetime, PlainSerializer, PlainValidator
from shapely.geometry.base import BaseGeometry

from wastescope.core.campaign import Campaign, ChangeLimits
from wastescope.core.card import Card, Precision
from wastescope.core.grid import WGS84, Extent, Grid, polygonal, reproject
from wastescope.core.masks import Mask
from wastescope.core.scene import Scene
from wastescope.core.values import Value, content_key

ALGORITHMS = {"ingest": 1, "mask": 1, "change": 1, "merge": 1, "tally": 1}

Kind = Literal["built", "demolished"]
Shape = Annotated[
    BaseGeometry,
    PlainValidator(
        lambda given: given if isinstance(given, BaseGeometry) else shapely.from_wkb(bytes.fromhex(given))
    ),
    PlainSerializer(lambda shape: shape.wkb.hex(), return_type=str, when_used="json"),
]


class IngestJob(Value):
    path: Path
    bands: tuple[str, ...] | None = None
    date: dt.date | None = None
    """For a scene that carries no acquisition time."""


class DatedScene(Value):
    scene: Scene
    acquired: AwareDatetime

    @property
    def id(self) -> str:
        return f"{self.acquired:%Y%m%dT%H%M%S}-{self.scene.key}"


class Model(Value):
    """A bundle, and the arithmetic that it is run with."""

    folder: Path
    key: str
    precision: Precision


class MaskJob(Value):
    grid: Grid
    extent: Extent
    """The part of a block that the period's scenes reach."""
    scenes: tuple[Scene, ...]
    """Those that touch it or its halo, the preferred first."""
    model: Model

    @property
    def key(self) -> str:
        scenes = [scene.key for scene in self.scenes]
        return content_key(
            ALGORITHMS["mask"], self.grid, self.extent, scenes, self.model.key, self.model.precision
        )

    @property
    def mask(self) -> Mask:
        return Mask(key=self.key, extent=self.extent)


class ChangeJob(Value):
    extent: Extent
    """The part of a block that holds `cells`."""
    cells: tuple[Extent, ...]
    before: tuple[Mask, ...]
    after: tuple[Mask, ...]
    """The block's masks and its neighbours'."""

    @property
    def key(self) -> str:
        return content_key(ALGORITHMS["change"], self)


class MergeJob(Value):
    grid: Grid
    comparisons: tuple[str, ...]
    """Keys of change jobs."""
    limits: ChangeLimits

    @property
    def key(self) -> str:
        return content_key(ALGORITHMS["merge"], self)


class Change(Value):
    kind: Kind
    outline: Shape
    """In the grid's CRS, as seen on the date when the building stood."""
    confidence: float
    """Mean building probability on that date, less that on the other."""


class Changes(Value):
    changes: tuple[Change, ...]
    misplaced_share: float | None
    """Of the built-up ground, where the dates lie far apart or their buildings do not match at all."""


class Zone(Value):
    name: str
    outline: Shape
    """In WGS 84."""

    def on(self, grid: Grid) -> BaseGeometry:
        return polygonal(reproject(self.outline, WGS84, grid.crs))


class Observation(Value):
    """What one period shows."""

    period: str
    scenes: tuple[DatedScene, ...]
    masks: tuple[Mask, ...]

    @property
    def when(self) -> tuple[dt.datetime, dt.datetime]:
        times = [dated.acquired for dated in self.scenes]
        return min(times), max(times)

    def mask_id(self, mask: Mask) -> str:
        return content_key(mask.key, self.period)


class Pair(Value):
    before: Observation
    after: Observation
    covered: Shape
    """In the grid's CRS, where the scenes of both periods lie, nodata included."""
    blocks: tuple[Extent, ...]
    changes: str
    """The key of the merge job."""

    @property
    def periods(self) -> tuple[str, str]:
        return self.before.period, self.after.period

    @property
    def when(self) -> tuple[dt.datetime, dt.datetime]:
        times = (*self.before.when, *self.after.when)
        return min(times), max(times)

    @property
    def id(self) -> str:
        return content_key(self.changes, self.periods)


class EstimateJob(Value):
    campaign: Campaign
    grid: Grid
    zones: tuple[Zone, ...]
    pairs: tuple[Pair, ...]
    """Oldest first."""
    model: Model
    card: Card
    pile_areas_m2: tuple[float, float] | None
    """Under landfilled waste, in the periods of the latest pair."""
    notes: tuple[str, ...]
    """What was repaired or assumed in the user's input."""
