"""The jobs that services take and the results that they give. They carry references, never pixels.

A job's key covers all that decides its result, the stage's algorithm included: raise a stage's number
in `ALGORITHMS` with any change to what it computes.
"""

import datetime as dt
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Literal

import numpy as np
import shapely
from pydantic import AwareDatetime
from shapely.geometry.base import BaseGeometry

from wastescope.core.campaign import ChangeLimits, Terms
from wastescope.core.card import Card, Precision
from wastescope.core.errors import listed
from wastescope.core.grid import WGS84, Extent, Grid, polygonal, reproject
from wastescope.core.locations import Location, Readable, is_file
from wastescope.core.masks import CELL_PX, Mask
from wastescope.core.outlines import Kind, Shape
from wastescope.core.reading import Reading
from wastescope.core.review import Correction, Dates, Review
from wastescope.core.roots import Roots
from wastescope.core.scene import Scene
from wastescope.core.store import Store
from wastescope.core.values import Value, content_key

ALGORITHMS = {
    "ingest": 2,
    "mask": 3,
    "change": 3,
    "merge": 3,
    "tally": 2,
    "estimate": 3,
    "index": 1,
    "inbox": 1,
}
PIXELS = "pixels.tif"

Service = Literal["ingest", "segment", "estimate", "catalog"]


class Job(Value):
    stage: ClassVar[str]
    service: ClassVar[Service]
    shelf: ClassVar[str | None] = None
    """Where the store keeps the result under the job's key. A job with none runs whenever it is sent."""

    @property
    def key(self) -> str:
        return content_key(self.stage, ALGORITHMS[self.stage], self)

    @property
    def about(self) -> str:
        """For an operator, who has to find what failed."""
        return self.stage

    def is_done(self, store: Store) -> bool:
        return self.shelf is not None and store.has(self.shelf, self.key)

    def check(self, roots: Roots) -> None:
        """Refuse the job if it would read outside `roots`. The store is always inside."""


Handler = Callable[[Any, Store], Value | None]
"""A service: does a job, and gives a receipt if the job has no shelf."""


class IngestJob(Job, Reading):
    stage, service = "ingest", "ingest"

    path: Readable
    area: Shape | None = None
    """In WGS 84. A raw scene is processed only there."""
    item: str | None = None
    """The id of the catalog item that named the file."""
    acquired: AwareDatetime | None = None
    """By that item. It outranks the file's own word."""

    @property
    def about(self) -> str:
        return f"ingest of {self.path}" + (f" (item {self.item})" if self.item else "")

    def check(self, roots: Roots) -> None:
        """What the file leads to depends on its format, so ingest checks that as it goes."""
        roots.check(self.path)


class InboxJob(Job):
    """Ingest and publish what was dropped in the inbox."""

    stage, service, shelf = "inbox", "ingest", "inbox"

    scene: IngestJob
    signature: str

    @property
    def key(self) -> str:
        """Without the algorithm, or an upgrade would bring back the scenes that were withdrawn."""
        return content_key(self.stage, str(self.scene.path), self.signature)

    @property
    def about(self) -> str:
        return self.scene.about

    def check(self, roots: Roots) -> None:
        self.scene.check(roots)


class Product(Value):
    """A scene as ingest leaves it."""

    scene: Scene
    acquired: AwareDatetime | None = None
    properties: dict[str, Any] = {}
    """For its STAC item."""
    notes: tuple[str, ...] = ()
    """What was assumed, each a sentence that can be said of several scenes."""


class DatedScene(Product):
    acquired: AwareDatetime

    @property
    def id(self) -> str:
        """Without the date, so that a corrected one takes the wrong one's place in the catalog."""
        return self.scene.key


def scene_notes(scenes: Sequence[Product]) -> list[str]:
    """Each note once, with the scenes that it is about."""
    notes = dict.fromkeys(note for product in scenes for note in product.notes)
    return [f"{note}: {listed([p.scene.name for p in scenes if note in p.notes])}." for note in notes]


class Registration(Value):
    """Where ingest stored a scene. That depends on the scene's files, so the job's key cannot say."""

    key: str
    acquired: AwareDatetime

    def read(self, store: Store) -> DatedScene:
        product = store.read("scenes", self.key, Product)
        # Where the pixels were put is not recorded but looked for, so that the store can be moved.
        made = store.folder("scenes", self.key) / PIXELS
        scene = product.scene.model_copy(update={"pixels_path": made} if is_file(made) else {})
        return DatedScene(**dict(product) | {"scene": scene, "acquired": self.acquired})


class Model(Value):
    """A bundle, and the arithmetic that it is run with."""

    folder: Location
    key: str
    precision: Precision


class MaskJob(Job):
    stage, service, shelf = "mask", "segment", "masks"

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

    @property
    def about(self) -> str:
        names = listed([scene.name for scene in self.scenes], 3)
        return f"mask of {names} at row {self.extent.row}, column {self.extent.col}"

    def check(self, roots: Roots) -> None:
        roots.check(self.model.folder)
        _check_scenes(self.scenes, roots)


class ChangeJob(Job):
    stage, service, shelf = "change", "segment", "comparisons"

    extent: Extent
    """The part of a block that holds `cells`."""
    cells: tuple[Extent, ...]
    before: tuple[Mask, ...]
    after: tuple[Mask, ...]
    """The block's masks and its neighbours'."""
    witnesses: tuple[Extent, ...]
    """The cells, in and round the block, from which the shift between the dates may be measured."""
    raw: tuple[Extent, ...] = ()
    """Those of `cells` that a raw scene touches."""
    model: Model

    @property
    def key(self) -> str:
        """The masks' keys name the model, wherever it lies."""
        return content_key(self.stage, ALGORITHMS["change"], self.model_dump(exclude={"model"}))

    def check(self, roots: Roots) -> None:
        roots.check(self.model.folder)

    @property
    def about(self) -> str:
        return f"change at row {self.extent.row}, column {self.extent.col}"


class MergeJob(Job):
    stage, service, shelf = "merge", "segment", "changes"

    grid: Grid
    comparisons: tuple[str, ...]
    """Keys of change jobs."""
    limits: ChangeLimits


class Change(Value):
    kind: Kind
    outline: Shape
    """In the grid's CRS, as seen on the date when the building stood."""
    confidence: float | None
    """The model's mean score that it is gone on the other date. None where a person drew it."""
    shift_px: tuple[int, int]
    """Rows and columns by which its ground lies further on in the other date."""

    def across(self, grid: Grid) -> BaseGeometry:
        """Its outline in the other date."""
        rows, cols = self.shift_px
        return shapely.transform(self.outline, lambda xy: xy + np.array([cols, -rows]) * grid.resolution_m)

    def on_earlier(self, grid: Grid) -> BaseGeometry:
        return self.across(grid) if self.kind == "built" else self.outline


class Alignment(Value):
    """How far apart the dates lay, over the cells that hold buildings. None where nothing could tell."""

    shift_m: float | None
    """The median of those that were corrected."""
    largest_shift_m: float | None
    residual_m: float | None
    """The median distance between the shifts that the pictures and the buildings give."""
    measured_share: float | None
    """The rest go by their neighbours, or by their own georeferencing."""


class Changes(Value):
    changes: tuple[Change, ...]
    doubts: tuple[tuple[int, int, float], ...]
    """The row, column and likely square metres of each object that fell short of a change."""
    shifts: tuple[tuple[int, int, int, int], ...]
    """A cell's row and column, and the rows and columns by which the later date lies further on, if any."""
    misplaced_share: float | None
    """Of the built-up ground, where the dates lie far apart or their buildings do not match at all."""
    alignment: Alignment
    unaligned: tuple[Extent, ...]
    """Cells of raw imagery whose shift could not be found. They are unobserved."""

    def shift_finder(self, grid: Grid) -> Callable[[BaseGeometry], tuple[int, int]]:
        """Gives the shift of the later date at a shape in the grid's CRS."""
        shifts = {(row, col): (south, east) for row, col, south, east in self.shifts}
        return lambda shape: shifts.get(cell_of(shape, grid), (0, 0))


def cell_of(shape: BaseGeometry, grid: Grid) -> tuple[int, int]:
    x, y = shapely.get_coordinates(shapely.point_on_surface(shape))[0] / grid.resolution_m
    return int(-y // CELL_PX) * CELL_PX, int(x // CELL_PX) * CELL_PX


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
    leap: str | None = None
    """That of one from the previous pair's earlier period to this pair's later one."""

    @property
    def periods(self) -> tuple[str, str]:
        return self.before.period, self.after.period

    @property
    def when(self) -> tuple[dt.datetime, dt.datetime]:
        times = (*self.before.when, *self.after.when)
        return min(times), max(times)

    @property
    def dates(self) -> Dates:
        digests = [sorted(dated.scene.digest for dated in seen.scenes) for seen in (self.before, self.after)]
        return Dates(periods=self.periods, imagery=content_key(digests), when=self.when)


class EstimateJob(Job):
    stage, service, shelf = "estimate", "estimate", "estimates"

    campaign: Terms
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
    corrections: tuple[Correction, ...] = ()
    """Oldest first."""
    review: Review = Review()

    @property
    def key(self) -> str:
        return content_key(ALGORITHMS["tally"], super().key)

    @property
    def scenes(self) -> list[Scene]:
        return [d.scene for pair in self.pairs for seen in (pair.before, pair.after) for d in seen.scenes]

    def check(self, roots: Roots) -> None:
        _check_scenes(self.scenes, roots)


class Estimate(Value):
    """Stored beside the files of `FILES`."""

    FILES: ClassVar = ("zones.csv", "changes.gpkg", "summary.json", "report.html")

    summary: dict[str, Any]
    rows: tuple[dict[str, Any], ...]
    """As in zones.csv."""
    observed_shares: tuple[float, ...]
    """Of the whole area, for each pair."""
    items: tuple[dict[str, Any], ...]


class IndexJob(Job):
    stage, service = "index", "catalog"

    publication: str
    published: AwareDatetime


JOBS: dict[str, type[Job]] = {job.stage: job for job in Job.__subclasses__()}


def _check_scenes(scenes: Iterable[Scene], roots: Roots) -> None:
    for raster in dict.fromkeys(scene.pixels_path for scene in scenes):
        roots.check_raster(raster)
