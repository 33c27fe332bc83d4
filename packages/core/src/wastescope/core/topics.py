"""The optional sections of a campaign file: landfill, plants, buildings and loads."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, NonNegativeFloat, model_validator

from wastescope.core.reading import Crs, Text
from wastescope.core.values import Value

PERIOD = "{period}"
"""In a path, it stands for each period's name."""


def as_list(given: Any) -> Any:
    return [given] if isinstance(given, str | dict) else given


def as_table(given: Any) -> Any:
    return {"path": given} if isinstance(given, str) else given


class NamedFile(Value):
    path: Text
    crs: Crs | None = None
    """For a file that has none. GCJ-02 goes on top of the one that it has."""
    encoding: str | None = None
    """Of a table, or of a Shapefile that does not say."""


class LayerFile(NamedFile):
    layer: str | None = None


class DatedFile(LayerFile):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    period: str | None = None


OneFile = Annotated[LayerFile | None, BeforeValidator(as_table)]
DatedFiles = Annotated[tuple[Annotated[DatedFile, BeforeValidator(as_table)], ...], BeforeValidator(as_list)]
Names = Annotated[tuple[Text, ...], BeforeValidator(as_list)]


class Landfill(Value):
    table: OneFile = None
    piles: DatedFiles = ()
    model: Text | None = None
    sites: OneFile = None
    site_name: str = "name"
    permitted: OneFile = None
    elevation: DatedFiles = ()
    min_area_m2: NonNegativeFloat = 200
    """Of what a model finds."""

    @model_validator(mode="before")
    @classmethod
    def _from_table(cls, given: Any) -> Any:
        return {"table": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _from_one_source(self) -> Self:
        if sum(map(bool, (self.table, self.piles, self.model))) != 1:
            raise ValueError("give one of piles, model and table")
        if self.table and (self.sites or self.permitted or self.elevation):
            raise ValueError("a table has no outlines, so it takes no sites, permitted or elevation")
        return self


class Plants(Value):
    detector: Text | None = None
    model: Text | None = None
    """Of tanks. With none, round ones are found by their shape."""
    tanks: DatedFiles = ()
    """Outlines, which take the place of any search in their periods."""
    capacities: OneFile = None
    residential: OneFile = None
    water: OneFile = None
    land_cover: Text | None = None
    min_area_m2: NonNegativeFloat = 50
    """Of a tank that a model finds."""


class Buildings(Value):
    layer: DatedFiles = ()
    heights: DatedFiles = ()
    zone_storeys: Text | None = None
    """A field of the zones."""
    rates: Text | None = None
    """A fitted model."""
    materials: bool = False

    @model_validator(mode="after")
    def _has_attributes(self) -> Self:
        if self.rates and not self.layer:
            raise ValueError("a model of rates needs the buildings' attributes. Give their layer")
        return self


class Loads(Value):
    photos: Annotated[Names, Field(min_length=1)]
    model: Text
    inert: Names = ()
    non_inert: Names = ()
    not_waste: Names = ()

    @property
    def kinds(self) -> dict[str, tuple[str, ...]]:
        return {"inert": self.inert, "non_inert": self.non_inert, "not_waste": self.not_waste}
