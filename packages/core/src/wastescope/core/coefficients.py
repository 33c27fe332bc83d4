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
