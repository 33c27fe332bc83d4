"""What turns an area into tonnes.

The defaults are those of the MT-AENet study of Changping, Beijing (docs/method.md).
"""

from typing import Any, Literal, Self

from pydantic import PositiveFloat, model_validator

from wastescope.core.values import Value

Rule = Literal["gross", "net"]


class Range(Value):
    """A coefficient and its bounds. Written as a number, `[low, high]` or `{low, value, high}`."""

    low: PositiveFloat
    value: PositiveFloat
    high: PositiveFloat

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, given: Any) -> Any:
        match given:
            case int() | float():
                return {"low": given, "value": given, "high": given}
            case [int() | float() as low, int() | float() as high]:
                return {"low": low, "value": (low + high) / 2, "high": high}
        return given

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if not self.low <= self.value <= self.high:
            raise ValueError("give the low bound first, and the value between the bounds")
        return self


class Coefficients(Value):
    engineering_t_m2: Range = Range(low=0.03, value=0.055, high=0.08)
    demolition_t_m2: Range = Range(low=0.8, value=1.05, high=1.3)
    pile_height_m: Range = Range(low=3.05, value=4.0, high=5.05)
    pile_density_t_m3: Range = Range(low=1.6, value=1.8, high=2.0)


class Loadings(Value):
    """What a square metre of settling tank is designed to pass: GB 50014's hourly figures times 24."""

    primary_m3_m2_day: Range = Range(low=36, value=72, high=108)
    secondary_m3_m2_day: Range = Range(low=14.4, value=25.2, high=36)


class BuildingRates(Value):
    """Demolition waste for each square metre of floor.

    By structure, the means of 782 Korean buildings (the autoencoder paper, Table 2). It gives no spread, so
    each has that of the flat rate.
    """

    demolition_t_m2: Range = Coefficients.model_fields["demolition_t_m2"].default
    concrete_t_m2: Range = Range(low=1.485, value=1.949, high=2.413)
    masonry_t_m2: Range = Range(low=0.994, value=1.305, high=1.616)
    wood_t_m2: Range = Range(low=0.677, value=0.889, high=1.101)
    storey_height_m: PositiveFloat = 3
