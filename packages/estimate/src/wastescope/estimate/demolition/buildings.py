"""Tonnes for each building, on the best basis that its attributes allow."""

from collections import defaultdict
from typing import Any

import numpy as np

from wastescope.core.coefficients import BuildingRates, Range
from wastescope.core.errors import InputError, listed
from wastescope.core.locations import Location
from wastescope.estimate.demolition.model import RateModel
from wastescope.estimate.demolition.survey import STRUCTURES, attribute, structure_of
from wastescope.estimate.sheets import Table, read_table
from wastescope.estimate.tables import areas_m2, row_names
from wastescope.estimate.waste import Figure, flattened, summed, times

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
    """With what it rests on. People write 0 for what they do not know."""
    if floor_m2 or not footprint_m2:
        return floor_m2 or None, "given"
    if storeys:
        return footprint_m2 * storeys, "storeys"
    if height_m:
        return footprint_m2 * max(int(height_m / rates.storey_height_m + 0.5), 1), "height"
    return footprint_m2, "footprint alone"


def demolition_from_table(
    path: Location, rates: BuildingRates, model: RateModel | None = None, encoding: str = "utf-8-sig"
) -> dict[str, Any]:
    """A row for each building, their total, the tonnes on each basis, and notes."""
    table = read_table(path, ["building"], encoding)
    names, footprints = row_names(table, "building"), areas_m2(table, "footprint")
    given = zip(
        areas_m2(table, "floor"), footprints, table.numbers("storeys"), table.numbers("height_m"), strict=True
    )
    floors = [floor_area(*sizes, rates) for sizes in given]
    modelled = _modelled(table, model, [area for area, _ in floors]) if model else [None] * len(names)

    rows, figures, unknown = [], [], set()
    by_basis: defaultdict[tuple[str, str], float] = defaultdict(float)
    for n, ((line, _), structure) in enumerate(zip(table.lines, table.texts("structure"), strict=True)):
        (area_m2, area_basis), rate, basis = floors[n], modelled[n], "model"
        if area_m2 is None:
            raise InputError(
                f"{path}, line {line} has no floor_area_m2 or footprint_m2. Fill in one, or remove it."
            )
        if area_m2 > MOST_STOREYS * (footprints[n] or area_m2):
            raise InputError(
                f"{path}, line {line} would have over {MOST_STOREYS} storeys. Check its figures."
            )
        if rate is None and (kind := structure_of(structure or "")) in STRUCTURES:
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
    if model and (unmodelled := modelled.count(None)):
        notes.append(f"Buildings with a blank or a category that the model has not learnt: {unmodelled:,}.")
    if unknown:
        notes.append(f"These structures are none of {', '.join(STRUCTURES)}: {listed(sorted(unknown))}.")
    return {
        "buildings": rows,
        "total": flattened("waste_t", summed(figures), 2),
        "bases": [
            {"area_basis": a, "rate_basis": r, "waste_t": round(t, 2)}
            for (a, r), t in sorted(by_basis.items())
        ],
        "notes": notes + table.unread_notes(),
    }


def _modelled(table: Table, model: RateModel, floors_m2: list[float | None]) -> list[Range | None]:
    """None for a building with a blank where the survey seldom had one, or with a category that it lacked."""
    attributes, usable = {}, np.ones(len(floors_m2), bool)
    for feature in model.about.features:
        if feature.name == "floor_area_m2":
            attributes[feature.name] = np.array(floors_m2, float)
            continue
        if feature.name not in table.header:
            raise InputError(
                f"{table.path} lacks the model's column {feature.name}. Add it, blank where unknown."
            )
        values = attributes[feature.name] = attribute(table, feature.name, feature.codes is not None)
        if feature.codes is None:
            usable &= ~np.isnan(values) | feature.often_blank
        else:
            usable &= np.isin(values, [*feature.codes, *[""] * feature.often_blank])
    low, high = min(model.about.interval[0], 1), max(model.about.interval[1], 1)
    return [
        Range(low=low * rate, value=rate, high=high * rate) if fits else None
        for rate, fits in zip((model.predict(attributes) / 1000).tolist(), usable, strict=True)
    ]
