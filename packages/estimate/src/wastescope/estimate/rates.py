"""Tonnes for each square metre of footprint, and what they rest on."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from wastescope.core.coefficients import Factors, Range

if TYPE_CHECKING:  # an estimate from a table loads no geometry
    from wastescope.core.outlines import Kind

FOOTPRINT, USUAL, FLAT, MODEL = "footprint alone", "usual storeys", "flat", "model"
MOST_STOREYS = 200

Ends = tuple[float, float, float]
"""A value, then its low and high ends."""


class Basis(NamedTuple):
    area: str
    """What turned a footprint into floor area."""
    rate: str
    """Flat, a structure, or a model."""


class Rate(NamedTuple):
    t_m2: Ends
    bases: dict[Basis, float]
    """Shares of the tonnes, as are the materials."""
    materials: dict[str, float]


class Rates(NamedTuple):
    built: Rate
    demolished: Rate


class Traits(NamedTuple):
    """What is known of a building. People write 0 for what they do not know."""

    storeys: float | None = None
    height_m: float | None = None
    structure: str | None = None
    """Concrete, masonry or wood."""
    modelled_t_m2: Range | None = None

    def floors(self, factors: Factors) -> tuple[Ends, str]:
        """With what they rest on."""
        if self.storeys:
            return (self.storeys,) * 3, "storeys"
        if self.height_m:
            return (max(int(self.height_m / factors.storey_height_m + 0.5), 1),) * 3, "height"
        usual = ends_of(factors.storeys)
        return usual, FOOTPRINT if usual == (1, 1, 1) else USUAL

    def per_floor(self, factors: Factors) -> tuple[Ends, str]:
        """Of demolition."""
        if self.modelled_t_m2:
            return ends_of(self.modelled_t_m2), MODEL
        return ends_of(getattr(factors, f"{self.structure or 'demolition'}_t_m2")), self.structure or FLAT

    def materials(self, factors: Factors) -> dict[str, float]:
        shares: dict[str, float] = getattr(factors, f"{self.structure or 'other'}_materials")
        return {name: share / sum(shares.values()) for name, share in shares.items()}

    def rate(self, kind: Kind, factors: Factors) -> Rate:
        floors, area_basis = self.floors(factors)
        if kind == "built":
            return Rate(product(floors, ends_of(factors.engineering_t_m2)), {Basis(area_basis, FLAT): 1}, {})
        per_floor, rate_basis = self.per_floor(factors)
        return Rate(product(floors, per_floor), {Basis(area_basis, rate_basis): 1}, self.materials(factors))


def flat_rates(factors: Factors) -> Rates:
    """For buildings of which nothing is known."""
    return Rates(Traits().rate("built", factors), Traits().rate("demolished", factors))


def pooled(parts: Iterable[tuple[Rate, float]], otherwise: Rate) -> Rate:
    """The mean, by each rate's square metres. It is `otherwise` if there are none."""
    if not (weighted := [(rate, area_m2) for rate, area_m2 in parts if area_m2 > 0]):
        return otherwise
    if all(rate == weighted[0][0] for rate, _ in weighted):
        return weighted[0][0]
    value, low, high = (sum(rate.t_m2[end] * area_m2 for rate, area_m2 in weighted) for end in range(3))
    bases, materials = defaultdict[Basis, float](float), defaultdict[str, float](float)
    for rate, area_m2 in weighted:
        part = rate.t_m2[0] * area_m2 / value
        for basis, share in rate.bases.items():
            bases[basis] += part * share
        for material, share in rate.materials.items():
            materials[material] += part * share
    whole_m2 = sum(area_m2 for _, area_m2 in weighted)
    return Rate((value / whole_m2, low / whole_m2, high / whole_m2), dict(bases), dict(materials))


def material_columns(
    names: Iterable[str], shares: dict[str, float], tonnes: float | None
) -> dict[str, float | None]:
    return {f"material_{name}_t": tonnes and round(tonnes * shares.get(name, 0), 2) for name in names}


def ends_of(coefficient: Range) -> Ends:
    return coefficient.value, coefficient.low, coefficient.high


def product(first: Ends, second: Ends) -> Ends:
    return first[0] * second[0], first[1] * second[1], first[2] * second[2]
