"""Tonnes for each building of a table or a layer, on the best basis that its attributes allow."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from wastescope.core.coefficients import Coefficients, Factors, Range
from wastescope.core.errors import InputError, listed
from wastescope.core.locations import Location
from wastescope.estimate.demolition.model import RateModel
from wastescope.estimate.demolition.survey import OTHER_NAMES, STRUCTURES, attribute, structure_of
from wastescope.estimate.rates import FOOTPRINT, MOST_STOREYS, Traits, material_columns, product
from wastescope.estimate.sheets import Table, read_table
from wastescope.estimate.tables import areas_m2, row_names
from wastescope.estimate.waste import Figure, added, flattened, rounded, summed, times

BOUNDS = (
    "Low and high are the ends of a rate's range, or of a model's 90% interval. The total's are their sums, "
    "as if every building erred the same way."
)


def read_traits(
    table: Table,
    footprints_m2: Sequence[float | None],
    factors: Sequence[Factors],
    model: RateModel | None,
    floors_m2: Sequence[float | None] | None = None,
) -> tuple[list[Traits], list[str]]:
    """Of each row, and notes on them."""
    named = table.texts("structure")
    kinds = [kind if (kind := structure_of(name or "")) in STRUCTURES else None for name in named]
    traits = list(map(Traits, table.numbers("storeys"), table.numbers("height_m"), kinds, strict=True))
    sizes = []
    for n, (line, _) in enumerate(table.lines):
        if (storeys := traits[n].floors(factors[n])[0][0]) > MOST_STOREYS:
            raise InputError(
                f"{table.path}, line {line} would have over {MOST_STOREYS} storeys. Check its figures."
            )
        sizes.append((floors_m2 and floors_m2[n]) or (footprints_m2[n] or np.nan) * storeys)
    notes = []
    if model:
        rates = _modelled(table, model, sizes)
        traits = [own._replace(modelled_t_m2=rate) for own, rate in zip(traits, rates, strict=True)]
        if unmodelled := rates.count(None):
            notes.append(
                f"Buildings with a blank or a category that the model has not learnt: {unmodelled:,}."
            )
    odd = {
        name
        for name, own in zip(named, traits, strict=True)
        if name and not (own.structure or own.modelled_t_m2)
    }
    if odd:
        notes.append(f"These structures are none of {', '.join(STRUCTURES)}: {listed(sorted(odd))}.")
    return traits, notes


def demolition_from_table(
    path: Location,
    coefficients: Coefficients,
    model: RateModel | None = None,
    encoding: str = "utf-8-sig",
    materials: bool = False,
) -> dict[str, Any]:
    """A row for each building, their total, the tonnes on each basis, and notes."""
    table = read_table(path, ["building"], encoding, OTHER_NAMES)
    names, footprints, floors = (
        row_names(table, "building"),
        areas_m2(table, "footprint"),
        areas_m2(table, "floor"),
    )
    for (line, _), footprint_m2, floor_m2 in zip(table.lines, footprints, floors, strict=True):
        if not (footprint_m2 or floor_m2):
            raise InputError(
                f"{path}, line {line} has no floor_area_m2 or footprint_m2. Fill in one, or remove it."
            )
        if footprint_m2 and (floor_m2 or 0) > MOST_STOREYS * footprint_m2:
            raise InputError(
                f"{path}, line {line} would have over {MOST_STOREYS} storeys. Check its figures."
            )
    zones = table.texts("zone") if coefficients.zones else [None] * len(names)
    coefficients.check_zones([*dict.fromkeys(filter(None, zones))], path)
    factors = [coefficients.of(zone) for zone in zones]
    traits, notes = read_traits(table, footprints, factors, model, floors)

    rows: list[dict[str, Any]] = []
    figures, by_basis = [], defaultdict[tuple[str, str], float](float)
    split = coefficients.materials if materials else []
    for name, own, there, footprint_m2, floor_m2 in zip(
        names, traits, factors, footprints, floors, strict=True
    ):
        storeys, area_basis = ((1.0, 1.0, 1.0), "given") if floor_m2 else own.floors(there)
        area_m2, (rate, rate_basis) = times(floor_m2 or footprint_m2 or 0, storeys), own.per_floor(there)
        figures.append(Figure(*(waste_t := product(area_m2, rate))))
        by_basis[area_basis, rate_basis] += waste_t[0]
        rows.append(
            {
                "building": name,
                "floor_area_m2": round(area_m2[0], 2),
                "area_basis": area_basis,
                "rate_basis": rate_basis,
                "rate_t_m2": round(rate[0], 4),
                **flattened("waste", "t", figures[-1]),
                **material_columns(split, own.materials(there), waste_t[0]),
            }
        )
    if single := sum(row["area_basis"] == FOOTPRINT for row in rows):
        notes.insert(0, f"Buildings taken as one storey, for want of storeys or height_m: {single:,}.")
    return {
        "buildings": rows,
        "total": flattened("waste", "t", summed(figures))
        | {name: rounded(added(row[name] for row in rows)) for name in material_columns(split, {}, 0)},
        "bases": [
            {"area_basis": a, "rate_basis": r, "waste_t": round(t, 2)}
            for (a, r), t in sorted(by_basis.items())
        ],
        "notes": [BOUNDS, *notes, *table.unread_notes()],
    }


def _modelled(table: Table, model: RateModel, floors_m2: list[float]) -> list[Range | None]:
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
