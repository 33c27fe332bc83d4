"""The campaign file: zones, periods and the few settings that change a result."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, NonNegativeFloat, PositiveInt, model_validator

from wastescope.core.card import Precision
from wastescope.core.coefficients import Coefficients, Rule
from wastescope.core.reading import Heights, Reading, Text
from wastescope.core.topics import Buildings, Landfill, Loads, NamedFile, Plants, as_list, as_table
from wastescope.core.values import Value

FORMAT = 1
MAX_PERIODS = 100


class Source(Reading):
    """Files, or the items of a STAC catalogue."""

    path: Text | None = None
    stac: Text | None = None
    collections: Annotated[tuple[str, ...], BeforeValidator(as_list)] = ()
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
        tuple[Annotated[Source, BeforeValidator(as_table)], ...],
        BeforeValidator(as_list),
        Field(min_length=1),
    ]


class ChangeLimits(Value):
    min_area_m2: NonNegativeFloat = 20
    """Of a whole building."""
    min_part_m2: NonNegativeFloat = 100
    """Of a part of a building, or of a row of touching ones, whose rest stands."""


class Terms(Value):
    """All that a campaign file says but its periods."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    format: PositiveInt = FORMAT
    name: Text
    language: Literal["en", "zh"] = "en"
    zones: Annotated[NamedFile, BeforeValidator(as_table)]
    zone_name: str = "name"
    zone_layer: str | None = None
    model: str = "starter"
    precision: Precision | None = None
    grid_crs: str | None = None
    dem: Text | None = None
    dem_heights: Heights | None = None
    rule: Rule = "gross"
    coefficients: Coefficients = Coefficients()
    change: ChangeLimits = ChangeLimits()
    landfill: Landfill | None = None
    plants: Plants | None = None
    buildings: Buildings = Buildings()
    loads: Loads | None = None

    @model_validator(mode="before")
    @classmethod
    def _readable(cls, given: Any) -> Any:
        """First, since a newer file's settings would be reported as misspelt."""
        if isinstance(given, dict) and isinstance(found := given.get("format"), int) and found > FORMAT:
            raise ValueError(f"it is for a newer wastescope, in format {found}. Upgrade to run it")
        return given

    @model_validator(mode="after")
    def _fits_rule(self) -> Self:
        if self.rule == "net" and (self.buildings.layer or self.buildings.heights):
            raise ValueError("the net rule knows no single buildings. Remove it, or their layer and heights")
        return self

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
