"""The campaign file: zones, periods and the few settings that change a result."""

import datetime as dt
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, NonNegativeFloat, model_validator

from wastescope.core.card import Precision
from wastescope.core.coefficients import Coefficients, Rule
from wastescope.core.values import Value

MAX_PERIODS = 100


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


def _calendar_date(given: Any) -> Any:
    if isinstance(given, int | float):  # pydantic would take it for seconds since 1970
        raise ValueError("write the day in full, such as 2019-09-01")
    return given.date() if isinstance(given, dt.datetime) else given


class Period(Value):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    name: Annotated[str, Field(min_length=1)]
    date: Annotated[dt.date | None, BeforeValidator(_calendar_date)] = None
    scenes: Annotated[tuple[str, ...], BeforeValidator(_listed), Field(min_length=1)]
    bands: tuple[str, ...] | None = None


class ChangeLimits(Value):
    min_area_m2: NonNegativeFloat = 20
    """Of a whole building."""
    min_part_m2: NonNegativeFloat = 100
    """Of a part of a building, or of a row of touching ones, whose rest stands."""


class Terms(Value):
    """All that a campaign file says but its periods."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: Annotated[str, Field(min_length=1)]
    zones: str
    zone_name: str = "name"
    zone_layer: str | None = None
    model: str = "starter"
    precision: Precision | None = None
    grid_crs: str | None = None
    rule: Rule = "gross"
    landfill: str | None = None
    coefficients: Coefficients = Coefficients()
    change: ChangeLimits = ChangeLimits()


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
