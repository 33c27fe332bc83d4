"""A model's card: what it expects, what it learnt from and how well it does."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from wastescope.core.locations import Location
from wastescope.core.values import Value

FORMAT = 1
BACKGROUND = "background"
BUILDINGS = (BACKGROUND, "building")

Resolution = Annotated[float, Field(ge=0.01, le=1000)]
PhotoSide = Annotated[int, Field(ge=32, le=8192)]
Device = Literal["auto", "cpu", "cuda"]
Precision = Literal["int8", "float32", "float16"]
Task = Literal["buildings", "classes", "boxes"]
"""A network gives one logit a pixel for buildings, one for each class, or boxes round objects."""


class ClassScores(Value):
    """One class against the rest, per pixel and pooled over tiles. None where there was nothing to count."""

    iou: float | None
    f1: float | None
    precision: float | None
    recall: float | None
    ber: float | None


class Scores(ClassScores):
    """The means over the classes other than the background, and what is counted over all."""

    pixels: int
    accuracy: float | None
    miou: float | None
    classes: dict[str, ClassScores]
    confusion: tuple[tuple[int, ...], ...]
    """Pixels, with the true class by row."""


class Cutoff(Value):
    """The boxes whose score reaches a threshold."""

    threshold: float
    found: int
    right: int
    precision: float | None
    recall: float | None


class BoxScores(Value):
    objects: int
    ap: float | None
    """Average precision: the mean over the classes."""
    classes: dict[str, float | None]
    cutoffs: tuple[Cutoff, ...]


class Source(Value):
    name: str
    credit: str
    simulated: bool


class Subject(Value):
    """What a model looks for, and at what scale."""

    task: Task = "buildings"
    classes: Annotated[tuple[str, ...], Field(min_length=2, max_length=255)] = BUILDINGS
    resolution_m: Resolution | None = None
    photo_px: PhotoSide | None = None
    """In place of a resolution: photos are resized so that their longer side is this."""

    @model_validator(mode="after")
    def _scaled(self) -> Self:
        if (self.resolution_m is None) == (self.photo_px is None):
            raise ValueError("give resolution_m for scenes or photo_px for photos, and not both")
        return self

    @property
    def channels(self) -> int:
        """Of the network's logits. A detector has none for the background either."""
        return len(self.classes) - (self.task != "classes")

    @property
    def purpose(self) -> str:
        verb = "draws boxes round" if self.task == "boxes" else "segments"
        return f"{verb} {', '.join(self.classes[1:])} in {'photos' if self.photo_px else 'scenes'}"


class Card(Subject):
    format: int = FORMAT
    name: str
    network: str
    settings: dict[str, Any] = {}
    """Of the network."""
    parameters: int
    license: str
    bands: tuple[str, ...] = ("red", "green", "blue")
    scaling: str = "8-bit values divided by 255"
    window_px: Annotated[int, Field(gt=0, le=2048)] = 1024
    """The network sees the grid in fixed squares of this side, whatever the chunk or block size."""
    halo_px: Annotated[int, Field(ge=0, le=1024)] = 64
    """Context on each side of a window."""
    threshold: float = 0.5
    """The score from which a detector's box counts. A building model's is folded into its logits."""
    training_data: tuple[Source, ...]
    scores: dict[str, Scores] = {}
    """Of masks on ground held out of training, by dataset."""
    change_scores: dict[str, Scores] = {}
    """Of built and demolished together, for the datasets of two dates."""
    box_scores: dict[str, BoxScores] = {}
    export_checks: dict[str, float] = {}
    files: dict[Annotated[str, Field(pattern=r"^\w[\w.-]*$")], str] = {}
    """The SHA-256 of each file beside the card."""

    @property
    def side_px(self) -> int:
        """Of what the network is given."""
        return self.window_px + 2 * self.halo_px

    @property
    def any_size(self) -> bool:
        """Whether its graph takes windows of every size, and reads the ground in each alike."""
        return self.network == "compact"

    @property
    def simulated_only(self) -> bool:
        return all(source.simulated for source in self.training_data)


class Model(Value):
    """A bundle, and the arithmetic that it is run with."""

    folder: Location
    key: str
    precision: Precision
