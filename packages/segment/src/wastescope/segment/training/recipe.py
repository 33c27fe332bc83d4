"""The recipe file: which labelled images to learn from, and for how long."""

import os
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from wastescope.core.values import Value

ALL = "all"
"""The name under which scores are pooled over datasets."""

HULL = "hull"
"""As an `area`: round the labels' convex hull."""

MaskValue = Annotated[int, Field(ge=0, le=65535)] | Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


class Imagery(Value):
    """Georeferenced images with `footprints`, or plain images with `masks` of the same names."""

    images: str
    align: bool = False
    """The labels were drawn on another image, and may sit a few pixels off this one."""
    footprints: str | None = None
    layer: str | None = None
    where: str | None = None
    masks: str | None = None


class Dataset(Imagery):
    """One date, or with `later` two. Two may have labels of `changes` alone, in place of buildings."""

    name: str
    credit: str = ""
    weight: PositiveFloat = 1
    later: Imagery | None = None
    changes: str | None = None
    """A folder of masks for plain images, or a file of polygons for georeferenced ones."""
    area: str | None = None
    """A file of polygons, or `HULL`: the ground that footprints or polygons of change speak for."""
    resolution_m: PositiveFloat | None = None
    """Of plain images. It marks them as plain."""
    building: tuple[MaskValue, ...] | None = None
    background: tuple[MaskValue, ...] = (0,)

    @property
    def dates(self) -> tuple[Imagery, ...]:
        return (self, self.later) if self.later else (self,)

    @property
    def is_plain(self) -> bool:
        return bool(self.masks or (self.changes and self.resolution_m))

    @model_validator(mode="after")
    def _labelled(self) -> Self:
        kinds = {(date.footprints is not None, date.masks is not None) for date in self.dates}
        if self.changes and not (self.later and kinds == {(False, False)}):
            raise ValueError("changes need later images, and take the place of footprints and masks")
        if not self.changes and kinds not in ({(True, False)}, {(False, True)}):
            raise ValueError("give either footprints or masks for each date, or else changes")
        if self.area and self.is_plain:
            raise ValueError("area goes with georeferenced images, and not with masks")
        if self.masks and not self.resolution_m:
            raise ValueError("give resolution_m, the ground size of the images' pixels")
        return self


class Recipe(Value):
    name: str = "model"
    license: str = "unspecified"
    network: str = "compact"
    pretrained: bool = True
    """Start the encoder from ImageNet weights, downloaded from Hugging Face."""
    start: str | None = None
    """A bundle to go on from, in place of `network` and `pretrained`."""
    resolution_m: PositiveFloat = 0.8
    steps: PositiveInt = 4000
    batch_size: Annotated[int, Field(ge=2, multiple_of=2)] = 16
    """Crops, in pairs of two dates."""
    crop_px: Annotated[int, Field(ge=32, multiple_of=16)] = 128
    learning_rate: PositiveFloat = 0.002
    threshold: Annotated[float, Field(gt=0, lt=1)] = 0.5
    """The probability, as trained, from which a pixel is a building. The logits are moved to suit."""
    holdout: Annotated[float, Field(gt=0, lt=1)] = 0.15
    seed: Annotated[int, Field(ge=0)] = 0
    datasets: Annotated[tuple[Dataset, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        names = [ALL, *(dataset.name for dataset in self.datasets)]
        if len(set(names)) < len(names):
            raise ValueError(f'give each dataset its own name, other than "{ALL}"')
        return self


def expand(path: str) -> str:
    """A recipe's paths may hold $VARIABLES, so that one recipe serves many machines."""
    return str(Path(os.path.expandvars(path)).expanduser())
