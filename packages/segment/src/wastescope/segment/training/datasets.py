"""A recipe's datasets: where labelled images lie, and what their labels mean."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PositiveFloat, model_validator

from wastescope.core.values import Value

ALL = "all"
"""The name under which scores are pooled over datasets."""
HULL = "hull"
"""As an `area`: round the labels' convex hull."""
IGNORED = "ignore"
"""Among `values`: what is neither learnt from nor scored."""

Mark = Annotated[int, Field(ge=0, le=65535)] | str
"""How labels show a class: a mask's value, its colour as #RRGGBB, or the name that a shape carries."""


def _several(given: Any) -> Any:
    return given if isinstance(given, list | tuple) else [given]


class Imagery(Value):
    """Images with one kind of labels: `footprints` on the map, or `masks` or `annotations` on the pixels."""

    images: str | None = None
    align: bool = False
    """The labels were drawn on another image, and may sit a few pixels off this one."""
    footprints: str | None = None
    layer: str | None = None
    where: str | None = None
    masks: str | None = None
    annotations: str | None = None

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(kind for kind in ("footprints", "masks", "annotations") if getattr(self, kind))


class Dataset(Imagery):
    """One date, or with `later` two. Two may have labels of `changes` alone, in place of buildings."""

    name: str
    credit: str = ""
    weight: PositiveFloat = 1
    folder: str | None = None
    """In place of `images` and their labels, which are then found inside it."""
    later: Imagery | None = None
    changes: str | None = None
    """A folder of masks for plain images, or a file of polygons for georeferenced ones."""
    area: str | None = None
    """A file of polygons, or `HULL`: the ground that footprints or polygons of change speak for."""
    resolution_m: PositiveFloat | None = None
    """Of plain images. It marks them as plain."""
    values: dict[str, Annotated[tuple[Mark, ...], BeforeValidator(_several)]] = {}
    """By class."""
    class_field: str | None = None
    group: re.Pattern[str] | None = None
    """The part of an image's name that says which place it shows."""
    held_out: bool = False

    @property
    def dates(self) -> tuple[Imagery, ...]:
        return (self, self.later) if self.later else (self,)

    @property
    def is_mapped(self) -> bool:
        """Its labels are polygons on the map."""
        return bool(self.footprints or (self.changes and not self.resolution_m))

    @property
    def is_labelled(self) -> bool:
        return bool(self.kinds or self.changes or self.folder)

    @model_validator(mode="after")
    def _labelled(self) -> Self:
        kinds = {date.kinds for date in self.dates}
        if self.folder and (self.images or self.later or self.kinds):
            raise ValueError("folder takes the place of images and their labels")
        if not self.folder and not all(date.images for date in self.dates):
            raise ValueError("give images, or a folder that holds them and their labels")
        if self.changes and not (self.later and kinds == {()}):
            raise ValueError("changes need later images, and take the place of footprints and masks")
        if len(kinds) > 1 or len(self.kinds) > 1 or (self.later and not self.is_labelled):
            raise ValueError(
                "give each date the same one of footprints, masks and annotations, or else changes"
            )
        if self.area and not self.is_mapped:
            raise ValueError("area goes with polygons on georeferenced images, and not with masks")
        return self


def expand(path: str) -> str:
    """A recipe's paths may hold $VARIABLES, so that one recipe serves many machines."""
    return str(Path(os.path.expandvars(path)).expanduser())
