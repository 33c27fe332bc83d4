"""A model's card: what it expects, what it learnt from and how well it does."""

from typing import Annotated, Literal

from pydantic import Field

from wastescope.core.values import Value

FORMAT = 1

Device = Literal["auto", "cpu", "cuda"]
Precision = Literal["int8", "float32", "float16"]


class Scores(Value):
    """Per pixel, pooled over tiles. None where there was nothing to count."""

    pixels: int
    iou: float | None
    f1: float | None
    precision: float | None
    recall: float | None


class Source(Value):
    name: str
    credit: str
    simulated: bool


class Card(Value):
    format: int = FORMAT
    name: str
    network: str
    parameters: int
    license: str
    classes: tuple[str, ...] = ("background", "building")
    bands: tuple[str, ...] = ("red", "green", "blue")
    scaling: str = "8-bit values divided by 255"
    resolution_m: float
    window_px: int = 1024
    """The network sees the grid in fixed squares of this side, whatever the chunk or block size."""
    halo_px: int = 64
    """Context on each side of a window."""
    training_data: tuple[Source, ...]
    scores: dict[str, Scores] = {}
    """Of buildings on ground held out of training, by dataset."""
    change_scores: dict[str, Scores] = {}
    """Of built and demolished together, for the datasets of two dates."""
    export_checks: dict[str, float] = {}
    files: dict[Annotated[str, Field(pattern=r"^\w[\w.-]*$")], str] = {}
    """The SHA-256 of each file beside the card."""

    @property
    def simulated_only(self) -> bool:
        return all(source.simulated for source in self.training_data)
