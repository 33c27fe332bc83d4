"""Tonnes for each building, on the best basis that its attributes allow."""

from collections import defaultdict
from typing import Any

import numpy as np

from wastescope.core.coefficients import BuildingRates, Range
from wastescope.core.errors import InputError, listed
from wastescope.core.locations import Location
from wastescope.estimate.demolition.model import RateModel
from wastescope.estimate.demolition.survey import attribute
from wastescope.estimate.sheets import Table, heading, read_table
from wastescope.estimate.tables import areas_m2, row_names
from wastescope.estimate.waste import Figure, flattened, summed, times

STRUCTURES = {
    "concrete": ("concrete", "rc", "reinforced_concrete", "钢混", "钢筋混凝土", "框架"),
    "masonry": ("masonry", "brick", "block", "砖混", "砌体"),
    "wood": ("wood", "timber", "木", "木结构"),
}
MOST_STOREYS = 200
BOUNDS = (
    "Low and high are the ends of a rate's range, or of a model's 90% interval. The total's are their sums, "
    "as if every building erred the same way."
)


def floor_area(
    floor_m2: float | None,
    footprint_m2: float | None,
    storeys: float | None,
    height_m: float | None,
    rates: BuildingRates,
) -> tuple[float | None, str]:
    """With what it rests on."""
    if floor_m2 is not None or footprint_m2 is None:
        return floor_m2, "given"
    if storeys:
        return footprint_m2 * storeys, "storeys"
    if height_m:
        return footprint_m2 * max(round(height_m / rates.storey_height_m), 1), "height"
    return footprint_m2, "footprint alone"


def demolition_from_table(
    path: Location, rates: BuildingRates, model: RateModel | None = None, encoding: str = "utf-8-sig"
) -> dict[str, Any]:
    """A row for each building, their total, the tonnes on each basis, and notes."""
    table = read_table(path, ["building"], encoding)
    names, storeys = row_names(table, "building"), table.numbers("storeys")
    given = zip(
        areas_m2(table, "floor_area"),
        areas_m2(table, "footprint"),
        storeys,
        table.numbers("height_m"),
        strict=True,
    )
    floors = [floor_area(*sizes, rates) for sizes in given]
    modelled = _modelled(table, model, [area for area, _ in floors]) if model else [None] * len(names)
    kinds = {name: kind for kind, spellings in STRUCTURES.items() for name in spellings}

    rows, figures, unknown = [], [], set()
    by_basis: defaultdict[tuple[str, str], float] = defaultdict(float)
    for n, ((line, _), structure) in enumerate(zip(table.lines, table.texts("structure"), strict=True)):
        (area_m2, area_basis), rate, basis = floors[n], modelled[n], "model"
        if area_m2 is None:
            raise InputError(
                f"{path}, line {line} has no floor_area_m2 or footprint_m2. Fill in one, or remove it."
            )
        if (storeys[n] or 0) > MOST_STOREYS:
            raise InputError(f"{path}, line {line} has {storeys[n]:g} storeys. Check that column.")
        if rate is None and (kind := kinds.get(heading(structure or ""))):
            rate, basis = getattr(rates, f"{kind}_t_m2"), kind
        if rate is None:
            rate, basis = rates.demolition_t_m2, "flat"
            unknown |= {structure} if structure else set()
        figures.append(Figure(*times(area_m2, rate)))
        by_basis[area_basis, basis] += area_m2 * rate.value
        row = {
            "building": names[n],
            "floor_area_m2": round(area_m2, 2),
            "area_basis": area_basis,
            "rate_basis": basis,
        }
        rows.append(row | {"rate_t_m2": round(rate.value, 4), **flattened("waste_t", figures[-1], 2)})

    notes = [BOUNDS]
    if single := sum(basis == "footprint alone" for _, basis in floors):
        notes.append(f"Buildings taken as one storey, for want of storeys or height_m: {single:,}.")
    if unknown:
        notes.append(f"These structures are none of {', '.join(STRUCTURES)}: {listed(sorted(unknown))}.")
    return {
        "buildings": rows,
        "total": flattened("waste_t", summed(figures), 2),
        "bases": [
            {"area_basis": a, "rate_basis": r, "waste_t": round(t, 2)}
            for (a, r), t in sorted(by_basis.items())
        ],
        "notes": notes,
    }


def _modelled(table: Table, model: RateModel, floors_m2: list[float | None]) -> list[Range | None]:
    """None for a building with no attribute that the model knows, or a category that it has never seen."""
    attributes, known, strange = {}, np.zeros(len(floors_m2), bool), np.zeros(len(floors_m2), bool)
    for feature in model.about.features:
        if feature.name == "floor_area_m2":
            attributes[feature.name] = np.array(floors_m2, float)
            known |= len(model.about.features) == 1
            continue
        if feature.name not in table.header:
            raise InputError(
                f"{table.path} lacks the model's column {feature.name}. Add it, blank where unknown."
            )
        values = attributes[feature.name] = attribute(table, feature.name, feature.codes is not None)
        known |= ~np.isnan(values) if feature.codes is None else values != ""
        if feature.codes is not None:
            strange |= ~np.isin(values, ["", *feature.codes])
    low, high = min(model.about.interval[0], 1), max(model.about.interval[1], 1)
    return [
        Range(low=low * rate, value=rate, high=high * rate) if usable else None
        for rate, usable in zip((model.predict(attributes) / 1000).tolist(), known & ~strange, strict=True)
    ]
