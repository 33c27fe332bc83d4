"""The campaign file: zones, periods and the few settings that change a result."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, NonNegativeFloat, model_validator

from wastescope.core.card import Precision
from wastescope.core.coefficients import Coefficients, Rule
from wastescope.core.reading import Crs, Heights, Reading, Text
from wastescope.core.values import Value

MAX_PERIODS = 100


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str | dict) else given


def _table(given: Any) -> Any:
    return {"path": given} if isinstance(given, str) else given


class Source(Reading):
    """Files, or the items of a STAC catalogue."""

    path: Text | None = None
    stac: Text | None = None
    collections: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
    datetime: Annotated[str | None, BeforeValidator(lambda given: given and str(given))] = None
    filter: str | None = None
    asset: str | None = None

    @model_validator(mode="after")
    def _of_one_kind(self) -> Self:
        if bool(self.path) == bool(self.stac):
            raise ValueError("give either path or stac")
        if self.path and (self.collections or self.datetime or self.filter or self.asset):
            raise ValueError("collections, datetime, filter and asset go with stac, and not with path")
        return self


class Period(Reading):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    name: Text
    scenes: Annotated[
        tuple[Annotated[Source, BeforeValidator(_table)], ...], BeforeValidator(_listed), Field(min_length=1)
    ]


class ZonesFile(Value):
    path: str
    crs: Crs | None = None
    """For a file that has none. GCJ-02 goes on top of the one that it has."""
    encoding: str | None = None
    """Of a Shapefile that does not say."""


class ChangeLimits(Value):
    min_area_m2: NonNegativeFloat = 20
    """Of a whole building."""
    min_part_m2: NonNegativeFloat = 100
    """Of a part of a building, or of a row of touching ones, whose rest stands."""


class Terms(Value):
    """All that a campaign file says but its periods."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: Text
    zones: Annotated[ZonesFile, BeforeValidator(_table)]
    zone_name: str = "name"
    zone_layer: str | None = None
    model: str = "starter"
    precision: Precision | None = None
    grid_crs: str | None = None
    dem: Text | None = None
    dem_heights: Heights | None = None
    rule: Rule = "gross"
    landfill: str | None = None
    coefficients: Coefficients = Coefficients()
    change: ChangeLimits = ChangeLimits()

    @property
    def reading(self) -> Reading:
        """For every scene."""
        return Reading(**self.model_dump(include={"dem", "dem_heights"}, exclude_none=True))


class Campaign(Terms):
    periods: Annotated[tuple[Period, ...], Field(max_length=MAX_PERIODS)]

    @model_validator(mode="after")
    def _comparable(self) -> Self:
        names = [period.name for period in self.periods]
        if len(names) < 2:
            raise ValueError("change needs two periods or more. Add a [[periods]] section")
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f'two periods are named "{repeated[0]}". Give each its own name')
        return self
