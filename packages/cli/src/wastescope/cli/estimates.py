"""The estimates that need no campaign. The first line of a docstring is its help."""

from __future__ import annotations

import codecs
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wastescope.cli.printing import MOST_ROWS, print_summary, print_table
from wastescope.core.errors import InputError

if TYPE_CHECKING:
    from wastescope.core.card import Device
    from wastescope.core.coefficients import Coefficients


def estimate_waste(
    areas: Path,
    landfill: Path | None,
    periods: list[str] | None,
    coefficients: Path | None,
    encoding: str,
    as_json: bool,
) -> None:
    """Work out waste, landfill and the conversion rate from tables of area, by the net rule."""
    from wastescope.estimate.tabular import account_from_tables

    account = account_from_tables(areas, landfill, _pair(periods), _coefficients(coefficients), encoding)
    if as_json:
        print(json.dumps(account.summary() | {"zones": account.rows()}, indent=2))
    else:
        fields = ["zone", "built_m2", "demolished_m2", "waste_t"]
        print_table(
            ["Zone", "Built m2", "Demolished m2", "Waste t"],
            [[row[f] for f in fields] for row in account.rows()],
        )
        print_summary(account.summary())


def estimate_landfill(
    table: Path,
    periods: list[str] | None,
    coefficients: Path | None,
    out: Path | None,
    encoding: str,
    as_json: bool,
) -> None:
    """Work out each dump's volume and mass, and what was added, from the area under waste."""
    from wastescope.estimate.landfill.piles import together
    from wastescope.estimate.tabular import dumps_from_table

    rates = _coefficients(coefficients)
    (first, last), dumps, zones = dumps_from_table(table, _pair(periods), rates, encoding)
    rates.check_zones(zones, table)
    dates, total = {"period_from": first, "period_to": last}, together(list(dumps.values())).row()
    rows = [{"site": name, **dates, **piles.row()} for name, piles in dumps.items()]
    _save(rows, out, table)
    if as_json:
        print(json.dumps({**dates, "sites": rows, "total": total}, indent=2))
        return
    fields = ["site", "pile_to_m2", "pile_to_m3", "pile_to_t", "pile_change_m2", *list(total)[-3:]]
    print_table(
        ["Site", f"{last}: m2", "m3", "t", f"Since {first}: m2", "t", "low", "high"],
        [[row[name] for name in fields] for row in (*rows, {"site": "Total", **total})],
    )
    print("Volumes are the area under waste times a usual height. Low and high are the coefficients' ends.")


def estimate_capacity(table: Path, out: Path | None, encoding: str, as_json: bool) -> None:
    """Fit capacity to tank area on the plants where both are known, and predict it for the rest."""
    from wastescope.estimate.plants.fitting import capacities_from_table

    found = capacities_from_table(table, encoding)
    _save(found["plants"], out, table)
    if as_json:
        print(json.dumps(found, indent=2))
        return
    print_table(
        ["Plant", "Tanks m2", "Known m3/day", "Fitted", "low", "high"],
        [[*row.values()] for row in found["plants"]],
    )
    print(
        "Capacity is {factor:g} times the area to the power {exponent:g}, "
        "on {plants:,} plants with r = {r:.3f}. "
        "Low and high are a {interval:.0%} prediction interval.".format(**found["fit"]),
        *found["notes"],
        sep="\n",
    )


def estimate_wwtp(
    table: Path, coefficients: Path | None, out: Path | None, encoding: str, as_json: bool
) -> None:
    """Work out each zone's area of treatment tanks for its size, and their design capacity."""
    from wastescope.estimate.plants.treatment import treatment_from_table

    found = treatment_from_table(table, _coefficients(coefficients), encoding)
    _save(found["zones"], out, table)
    if as_json:
        print(json.dumps(found, indent=2))
        return
    header = ["Zone", "Plants", "Tanks m2", "% of zone", "of homes", "of water", "m3/day", "low", "high"]
    rows = [
        [
            f"{value:.3f}" if name.endswith("_pct") and value is not None else value
            for name, value in row.items()
        ]
        for row in (*found["zones"], {"zone": "Total", **found["total"]})
    ]
    print_table(header, rows)
    print(*found["notes"], sep="\n")


def estimate_demolition(
    table: Path,
    model: Path | None,
    materials: bool,
    coefficients: Path | None,
    out: Path | None,
    encoding: str,
    as_json: bool,
) -> None:
    """Work out each building's demolition waste from its floor area and its structure, or a learnt model."""
    from wastescope.estimate.demolition.buildings import demolition_from_table
    from wastescope.estimate.demolition.model import open_model

    found = demolition_from_table(
        table, _coefficients(coefficients), open_model(model) if model else None, encoding, materials
    )
    _save(found["buildings"], out, table)
    if as_json:
        print(json.dumps(found, indent=2))
        return
    fields = [
        "building",
        "floor_area_m2",
        "area_basis",
        "rate_basis",
        "waste_t",
        "waste_low_t",
        "waste_high_t",
    ]
    rows = [
        *found["buildings"][:MOST_ROWS],
        {"building": f"All {len(found['buildings']):,}", **found["total"]},
    ]
    print_table(
        ["Building", "Floor m2", "from", "Rate", "Waste t", "low", "high"],
        [[row.get(name, "") for name in fields] for row in rows],
    )
    if materials:
        print_table(
            ["Material", "Waste t"],
            [
                [name.removeprefix("material_").removesuffix("_t"), t]
                for name, t in found["total"].items()
                if name not in fields
            ],
        )
    print_table(["Floor area from", "Rate", "Waste t"], [list(basis.values()) for basis in found["bases"]])
    print(*found["notes"], sep="\n")


def estimate_rates(
    survey: Path, out: Path | None, leave_one_out: bool, as_json: bool, **reading: Any
) -> None:
    """Learn demolition rates from a survey of buildings: compare the models, and save the best."""
    from wastescope.estimate.demolition.learning import compare
    from wastescope.estimate.demolition.model import open_model
    from wastescope.estimate.demolition.survey import read_survey

    if out and out.exists():
        try:
            open_model(out)
        except InputError as error:
            raise InputError(f"{out} exists, and is not a model of rates. Choose another name.") from error
    read = read_survey(survey, **reading)
    trials, model, coverage = compare(read, leave_one_out)
    if out:
        model.save(out)
    outliers = len(read.rates) - model.about.buildings
    rows = [trial._asdict() | {"method": trial.method.name} for trial in trials]
    if as_json:
        counts = {
            "buildings": len(read.rates),
            "outliers": outliers,
            "skipped": read.skipped,
            "features": list(read.attributes),
        }
        print(
            json.dumps(
                counts | {"trials": rows, "interval": model.about.interval, "coverage": coverage}, indent=2
            )
        )
        return
    shown = [[t.method.name, f"{t.mae:,.0f}", f"{t.rmse:,.0f}", t.r2, t.r, f"{t.bias:+.1%}"] for t in trials]
    print_table(["On unseen buildings, kg/m2", "MAE", "RMSE", "R2", "R", "Bias"], shown, ".3f")
    low, high = model.about.interval
    print(f"{len(read.rates):,} buildings, {outliers:,} of them outliers, and {read.skipped:,} with no rate.")
    print(f"Features: {', '.join(read.attributes)}. Best: {trials[0].method.name}.")
    print(f"Its 90% interval, {low:.2f} to {high:.2f} times a prediction, held {coverage:.0%} of them.")
    print(f"Model: {out}" if out else "Add --out MODEL.npz to keep it.")


def estimate_composition(
    photos: list[str], model: str, out: Path | None, device: Device, as_json: bool, **kinds: list[str]
) -> None:
    """Work out the share of each material, and of inert waste, in photos of loads."""
    from wastescope.flows.loads import OVERLAYS, TABLE, composition

    found = composition(photos, model, out, device, **kinds)
    if as_json:
        print(json.dumps(found, indent=2))
        return
    flagged = [row for row in found["photos"] if row["flag"]]
    rows = [
        [row["photo"], *(row[name] for name in found["mean"])] for row in found["photos"] if not row["flag"]
    ]
    mean = [f"Mean of {len(rows):,}", *found["mean"].values()]
    print_table(
        ["% of the waste seen", *(n.removesuffix("_pct") for n in found["mean"])], [*rows[:MOST_ROWS], mean]
    )
    for row in flagged[:MOST_ROWS]:
        print(f"{row['photo']}: {row['flag']}")
    print(f"Flagged, and left out of the mean: {len(flagged):,}. Shares are of the surface, and not of mass.")
    if out:
        print(f"Table: {out / TABLE}. Pictures: {out / OVERLAYS}")


def _coefficients(path: Path | None) -> Coefficients:
    from wastescope.core.coefficients import Coefficients
    from wastescope.core.values import read_toml

    return read_toml(path, Coefficients) if path else Coefficients()


def _pair(periods: list[str] | None) -> tuple[str, str] | None:
    return (periods[0], periods[1]) if periods else None


def _save(rows: list[dict[str, Any]], out: Path | None, source: Path) -> None:
    """It replaces only a table with the very same columns, which is an earlier result."""
    from wastescope.core.spreadsheets import csv_bytes
    from wastescope.core.writing import write_whole

    if not out:
        return
    if out.suffix.lower() != ".csv":
        raise InputError(f"{out}: the table is written as CSV. End its name in .csv.")
    if out.exists() and out.samefile(source):
        raise InputError(f"{out} is the table that was read. Choose another name.")
    if out.exists() and not out.read_bytes().removeprefix(codecs.BOM_UTF8).startswith(csv_bytes([rows[0]])):
        raise InputError(f"{out} exists, and is not an earlier result. Choose another name.")
    write_whole(out, csv_bytes([rows[0], *(row.values() for row in rows)]))
