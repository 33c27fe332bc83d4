"""The jobs that services take and the results that they give. They carry references, never pixels.

A job's key covers all that decides its result, the stage's algorithm included: raise a stage's number
in `ALGORITHMS` with any change to what it computes.
"""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Literal

import shapely
from pydantic import AwareDatetime

from wastescope.core.campaign import ChangeLimits, Terms
from wastescope.core.card import Card, Model
from wastescope.core.errors import listed
from wastescope.core.evidence import Evidence, File
from wastescope.core.grid import Extent, Grid
from wastescope.core.locations import Readable
from wastescope.core.masks import Mask
from wastescope.core.observations import Pair, Zone
from wastescope.core.outlines import Shape
from wastescope.core.reading import Reading
from wastescope.core.review import Correction, Review
from wastescope.core.roots import Roots
from wastescope.core.scene import Scene
from wastescope.core.store import Store
from wastescope.core.values import Value, content_key

ALGORITHMS = {
    "ingest": 2,
    "mask": 4,
    "change": 3,
    "merge": 5,
    "find": 2,
    "join": 1,
    "photo": 2,
    "tally": 4,
    "estimate": 4,
    "index": 1,
    "inbox": 1,
}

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


class FindJob(Job):
    """Dumps, plants, tanks or land cover, in one block of one period."""

    stage, service, shelf = "find", "segment", "finds"

    grid: Grid
    squares: tuple[Extent, ...]
    """Whole windows of the model, on a fixed lattice."""
    scenes: tuple[Scene, ...]
    model: Model | None
    """With none, round tanks are found by their shape."""
    traced: bool = True
    """If not, a model's classes are kept as a raster, and with no model it only sees what ground is shown."""

    @property
    def key(self) -> str:
        model = self.model and (self.model.key, self.model.precision)
        scenes = [scene.key for scene in self.scenes]
        return content_key(
            self.stage, ALGORITHMS["find"], self.grid, self.squares, scenes, model, self.traced
        )

    @property
    def extent(self) -> Extent:
        return Extent.around(*shapely.total_bounds([square.outline() for square in self.squares]))

    @property
    def about(self) -> str:
        names = listed([scene.name for scene in self.scenes], 3)
        return f"search of {names} at row {self.extent.row}, column {self.extent.col}"

    def check(self, roots: Roots) -> None:
        if self.model:
            roots.check(self.model.folder)
        _check_scenes(self.scenes, roots)


class JoinJob(Job):
    """One period's finds become `Objects`."""

    stage, service, shelf = "join", "segment", "objects"

    grid: Grid
    finds: tuple[str, ...]
    classes: tuple[str, ...]
    """Of the model, the background first."""
    threshold: float
    """The score from which a box counts."""
    min_area_m2: float
    source: str


class PhotoJob(Job):
    stage, service, shelf = "photo", "segment", "photos"

    photo: File
    model: Model

    @property
    def key(self) -> str:
        return content_key(
            self.stage, ALGORITHMS["photo"], self.photo.digest, self.model.key, self.model.precision
        )

    @property
    def about(self) -> str:
        return f"photo {self.photo.path}"

    def check(self, roots: Roots) -> None:
        roots.check(self.model.folder)
        roots.check(self.photo.path)


class EstimateJob(Job):
    stage, service, shelf = "estimate", "estimate", "estimates"

    campaign: Terms
    grid: Grid
    zones: tuple[Zone, ...]
    pairs: tuple[Pair, ...]
    """Oldest first."""
    model: Model
    card: Card
    evidence: Evidence = Evidence()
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
        for raster in self.evidence.rasters:
            roots.check_raster(raster.path)


class Estimate(Value):
    """Stored beside the files of `FILES` and `findings`."""

    FILES: ClassVar = ("zones.csv", "changes.gpkg", "summary.json", "report.html")

    findings: tuple[str, ...] = ()
    """The names of the files about landfill, plants and loads."""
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
