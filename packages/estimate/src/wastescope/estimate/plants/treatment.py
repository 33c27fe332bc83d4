"""Treatment plants: how much tank each zone has for its size, and what its settling tanks can treat."""

from typing import Any, NamedTuple

from wastescope.core.coefficients import Coefficients, Factors
from wastescope.core.errors import InputError
from wastescope.core.locations import Location
from wastescope.estimate.rates import ends_of
from wastescope.estimate.sheets import read_table
from wastescope.estimate.tables import areas_m2, refuse_totals, row_names
from wastescope.estimate.waste import Figure, added, flattened, rounded, summed, times

NO_CAPACITY = (
    "A capacity needs the area of settling tanks alone, as secondary_m2, primary_m2 or settling_m2. "
    "The area of all tanks would overstate it several times."
)
BY_DESIGN = "Capacity is the area of settling tanks times their design loading, and is not a measured flow."
EITHER_STAGE = "Where the stage of the settling tanks is unknown, the range spans primary and secondary."


class Tanks(NamedTuple):
    """Of one zone, in square metres. None is unknown."""

    zone: float | None = None
    residential: float | None = None
    water: float | None = None
    tank: float | None = None
    """Every kind."""
    primary: float | None = None
    secondary: float | None = None
    settling: float | None = None
    """Of either stage."""

    def shares_pct(self) -> dict[str, float | None]:
        """The plant paper's three indicators (its Table 3)."""
        return {
            f"tank_per_{name}_pct": round(100 * self.tank / whole, 4)
            if whole and self.tank is not None
            else None
            for name, whole in zip(self._fields, self[:3], strict=False)
        }

    def row(self, plants: float | None, capacity: Figure) -> dict[str, Any]:
        return {
            "plants": None if plants is None else round(plants),
            "tank_m2": rounded(self.tank),
            **self.shares_pct(),
            **flattened("capacity", "m3_day", capacity, 0),
        }


def capacity_m3_day(tanks: Tanks, loadings: Factors) -> Figure:
    """The two stages are in series, so they do not add. Every plant has the second; many lack the first."""
    primary, secondary = loadings.primary_m3_m2_day, loadings.secondary_m3_m2_day
    if tanks.secondary:
        # Any tanks of unknown stage beside them may be primary, and then add nothing.
        value, _, high = times(tanks.secondary + (tanks.settling or 0), ends_of(secondary))
        return Figure(value, tanks.secondary * secondary.low, high)
    if tanks.settling:
        # The least is where both stages are there, and share the area so as to pass the same flow.
        least = 1 / (1 / primary.low + 1 / secondary.low)
        either = secondary.value, least, max(primary.high, secondary.high)
        return Figure(*times(tanks.settling, either))
    if tanks.primary:
        return Figure(*times(tanks.primary, ends_of(primary)))
    return (
        Figure(0, 0, 0)
        if tanks.tank == 0
        or (tanks.tank is None and (tanks.settling == 0 or tanks.primary == tanks.secondary == 0))
        else Figure()
    )


def treatment_from_table(
    path: Location, coefficients: Coefficients, encoding: str = "utf-8-sig"
) -> dict[str, Any]:
    """A row for each zone, their total, and notes."""
    table = read_table(path, ["zone"], encoding)
    names, plants = row_names(table, "zone"), table.numbers("plants")
    zones = list(map(Tanks, *(areas_m2(table, name) for name in Tanks._fields), strict=True))
    if all(area is None for zone in zones for area in zone[3:]):
        raise InputError(f"{path} has no area of tanks. Add the column tank_km2 or tank_m2.")
    for (line, _), zone in zip(table.lines, zones, strict=True):
        if zone.zone is not None and max(area or 0 for area in zone[1:]) > zone.zone:
            raise InputError(
                f"{path}, line {line} has an area larger than its zone. Check the columns' units."
            )
        if zone.tank is not None and sum(area or 0 for area in zone[4:]) > 1.01 * zone.tank:
            raise InputError(
                f"{path}, line {line} has more settling tank than tank. Check the columns' units."
            )
        if zone.settling and (zone.primary or zone.secondary):
            raise InputError(
                f"{path}, line {line} gives settling tanks both by stage and as a whole. Keep one."
            )
    refuse_totals(
        path,
        {n: [zone.zone or 0, zone.tank or zone.secondary or 0] for n, zone in zip(names, zones, strict=True)},
    )
    coefficients.check_zones(names, path)
    capacities = [
        capacity_m3_day(zone, coefficients.of(name)) for name, zone in zip(names, zones, strict=True)
    ]
    whole = Tanks(*map(added, zip(*zones, strict=True)))
    notes = {
        NO_CAPACITY: any(capacity.value is None for capacity in capacities),
        BY_DESIGN: any(capacity.value for capacity in capacities),
        EITHER_STAGE: any(zone.settling for zone in zones),
    }
    return {
        "zones": [
            {"zone": name, **own}
            for name, own in zip(names, map(Tanks.row, zones, plants, capacities, strict=True), strict=True)
        ],
        "total": whole.row(added(plants), summed(capacities)),
        "notes": [note for note, applies in notes.items() if applies] + table.unread_notes(),
    }
