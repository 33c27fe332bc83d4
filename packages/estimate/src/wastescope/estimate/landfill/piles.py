"""From the area under waste to volume and mass (the MT-AENet paper, eq. 15-19)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wastescope.core.coefficients import Coefficients, Factors
from wastescope.core.locations import Location
from wastescope.core.piles import PileAreas
from wastescope.estimate.tables import AreaTable, read_areas
from wastescope.estimate.waste import Figure, Row, added, flattened, rounded

BY_HEIGHT, BY_ELEVATION = "usual height", "elevation"


class Volumes(NamedTuple):
    """From two elevation models."""

    from_m3: float | None
    change_m3: float
    error_m3: float


class Piles(NamedTuple):
    """Some waste in two periods. Every field adds up, and None is unknown."""

    pile_from_m2: float | None = None
    pile_to_m2: float | None = None
    pile_change_m2: float | None = None
    pile_from_m3: float | None = None
    pile_to_m3: float | None = None
    pile_change_m3: float | None = None
    pile_from_t: float | None = None
    pile_to_t: float | None = None
    vacant_from_m2: float | None = None
    vacant_to_m2: float | None = None
    facility_from_m2: float | None = None
    facility_to_m2: float | None = None
    change_t: float | None = None
    at_lowest_t: float | None = None
    """The change with each coefficient at its low end. For a dump that shrank, that is the higher figure."""
    at_highest_t: float | None = None
    error_t: float | None = None

    @property
    def landfilled_t(self) -> Figure:
        """Signed, unlike eq. 18: a dump that shrank has given waste up, not taken it in."""
        if self.change_t is None:
            return Figure()
        ends, error = (self.at_lowest_t or 0, self.at_highest_t or 0, self.change_t), self.error_t or 0
        return Figure(self.change_t, min(ends) - error, max(ends) + error)

    def row(self) -> Row:
        shown = self._fields[: self._fields.index("change_t")]
        return {name: rounded(getattr(self, name)) for name in shown} | flattened(
            "landfilled", "t", self.landfilled_t
        )


def piles_of(before: PileAreas, after: PileAreas, factors: Factors, surveyed: Volumes | None = None) -> Piles:
    height, density, growth_m2 = (
        factors.pile_height_m,
        factors.pile_density_t_m3,
        after.waste_m2 - before.waste_m2,
    )
    volumes = surveyed or Volumes(before.waste_m2 * height.value, growth_m2 * height.value, 0)
    lowest_m3, highest_m3 = (
        volumes.change_m3 if surveyed else growth_m2 * end for end in (height.low, height.high)
    )
    # What stands above the ground round a site is waste only if there is any.
    from_m3 = (
        volumes.from_m3
        if before.waste_m2 and after.waste_m2
        else max(-volumes.change_m3, 0) * bool(before.waste_m2)
    )
    to_m3 = None if from_m3 is None else max(from_m3 + volumes.change_m3, 0)
    return Piles(
        before.waste_m2,
        after.waste_m2,
        growth_m2,
        from_m3,
        to_m3,
        volumes.change_m3,
        from_m3 and from_m3 * density.value,
        to_m3 and to_m3 * density.value,
        before.vacant_m2,
        after.vacant_m2,
        before.facility_m2,
        after.facility_m2,
        volumes.change_m3 * density.value,
        lowest_m3 * density.low,
        highest_m3 * density.high,
        volumes.error_m3 * density.value,
    )


def together(parts: Sequence[Piles]) -> Piles:
    return Piles(*map(added, zip(*parts, strict=True))) if parts else Piles()


def read_dumps(path: Location, encoding: str = "utf-8-sig", sheet: str | None = None) -> AreaTable:
    return read_areas(path, "waste_m2", encoding, ("vacant_m2", "facility_m2"), sheet)


def areas_in(table: AreaTable, periods: tuple[str, str]) -> dict[str, dict[str, PileAreas]]:
    """By period, then dump."""
    dumps = table.between(periods)
    return {
        period: {
            name: PileAreas(waste_m2=both[n], **table.others[period, name]) for name, both in dumps.items()
        }
        for n, period in enumerate(periods)
    }


def tabled(
    before: Mapping[str, PileAreas], after: Mapping[str, PileAreas], coefficients: Coefficients
) -> dict[str, Piles]:
    return {name: piles_of(before[name], after[name], coefficients.of(after[name].zone)) for name in before}
