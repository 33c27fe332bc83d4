"""What turns areas into tonnes and capacities, and where each figure comes from (docs/method.md)."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, NonNegativeFloat, PositiveFloat, model_validator

from wastescope.core.errors import InputError, listed
from wastescope.core.values import Value, content_key

NAME, VERSION = "Wastescope defaults", "1"
"""Raise the version with any change to a default."""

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


def _adding_up(shares: dict[str, float]) -> dict[str, float]:
    if abs(sum(shares.values()) - 1) > 0.011:
        raise ValueError("give fractions that add up to 1")
    return shares


Shares = Annotated[
    dict[Annotated[str, Field(pattern=r"^\w+$")], NonNegativeFloat], AfterValidator(_adding_up)
]

_CHANGPING = "The MT-AENet study of Changping, Beijing"
_KOREA = "Mean of 782 Korean buildings in the autoencoder study, with the spread of the flat rate"
_STANDARD = "Design surface loading in GB 50014"
_RASMI = "Median material stock of Chinese buildings in RASMI (Fishman et al. 2024)"


def _sourced(title: str, source: str, default: Any) -> Any:
    return Field(default, title=title, description=source, validate_default=True)


def _ranged(title: str, source: str, low: float, value: float, high: float) -> Any:
    return _sourced(title, source, {"low": low, "value": value, "high": high})


def _materials(of: str, *shares: float) -> Any:
    names = "concrete", "brick", "wood", "steel", "other"
    return _sourced(f"Materials of {of}", _RASMI, dict(zip(names, shares, strict=True)))


class Factors(Value):
    """The coefficients that hold in one place."""

    source: str | None = None
    """Of those that are changed here."""
    engineering_t_m2: Range = _ranged("Waste from building, t/m² of floor", _CHANGPING, 0.03, 0.055, 0.08)
    demolition_t_m2: Range = _ranged("Waste from demolition, t/m² of floor", _CHANGPING, 0.8, 1.05, 1.3)
    concrete_t_m2: Range = _ranged("The same for concrete buildings", _KOREA, 1.485, 1.949, 2.413)
    masonry_t_m2: Range = _ranged("The same for masonry buildings", _KOREA, 0.994, 1.305, 1.616)
    wood_t_m2: Range = _ranged("The same for wooden buildings", _KOREA, 0.677, 0.889, 1.101)
    storeys: Range = _sourced("Storeys, where they are unknown", "The footprint alone", 1)
    storey_height_m: PositiveFloat = _sourced("Height of a storey, m", "An assumption", 3)
    concrete_materials: Shares = _materials("concrete buildings", 0.741, 0.208, 0.013, 0.035, 0.003)
    masonry_materials: Shares = _materials("masonry buildings", 0.675, 0.302, 0.01, 0.011, 0.002)
    wood_materials: Shares = _materials("wooden buildings", 0.63, 0.21, 0.14, 0.012, 0.008)
    other_materials: Shares = _materials(
        "any other, as concrete and masonry", 0.708, 0.255, 0.012, 0.023, 0.002
    )
    pile_height_m: Range = _ranged("Height of a pile, m", _CHANGPING, 3.05, 4.0, 5.05)
    pile_density_t_m3: Range = _ranged("Density of a pile, t/m³", _CHANGPING, 1.6, 1.8, 2.0)
    primary_m3_m2_day: Range = _ranged("Flow of a primary tank, m³/day for each m²", _STANDARD, 36, 72, 108)
    secondary_m3_m2_day: Range = _ranged("The same for a secondary tank", _STANDARD, 14.4, 25.2, 36)

    def differing(self, other: Factors) -> list[str]:
        return [name for name in FACTORS if getattr(self, name) != getattr(other, name)]

    def _entry(self, name: str, source: str | None) -> dict[str, Any]:
        value = getattr(self, name)
        return {**(dict(value) if isinstance(value, Range) else {"value": value}), "source": source}


FACTORS = {name: field for name, field in Factors.model_fields.items() if name != "source"}


class Coefficients(Factors):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: str | None = None
    version: str | None = None
    zones: dict[str, Factors] = {}

    @model_validator(mode="before")
    @classmethod
    def _inherited(cls, given: Any) -> Any:
        if not (isinstance(given, dict) and isinstance(zones := given.get("zones"), dict)):
            return given
        common = {name: value for name, value in given.items() if name in FACTORS}
        return given | {
            "zones": {n: common | own if isinstance(own, dict) else own for n, own in zones.items()}
        }

    def of(self, zone: str | None) -> Factors:
        return self.zones.get(zone or "", self)

    @property
    def materials(self) -> list[str]:
        """Every one that is named, anywhere."""
        splits = [
            getattr(f, name) for f in (self, *self.zones.values()) for name in FACTORS if "materials" in name
        ]
        return list(dict.fromkeys(material for split in splits for material in split))

    def check_zones(self, names: list[str], source: object) -> None:
        if unknown := sorted(set(self.zones) - set(names)):
            raise InputError(
                f"{source}: the coefficients name the zone {listed(unknown)}, and the zones are "
                f"{listed(names)}. Check the spelling."
            )

    def described(self) -> dict[str, Any]:
        """Each with its source, and for each zone those that differ there."""
        own = self.differing(Factors())
        name, version = (
            ("Unnamed changes to the defaults", content_key(self)[:8])
            if own or self.zones
            else (NAME, VERSION)
        )
        return {
            "name": self.name or name,
            "version": self.version or version,
            **{
                name: self._entry(name, (self.source or "Not stated") if name in own else field.description)
                for name, field in FACTORS.items()
            },
            "zones": {
                zone: {
                    name: there._entry(name, there.source or "Not stated") for name in there.differing(self)
                }
                for zone, there in self.zones.items()
            },
        }
