"""What each command does. The first line of a docstring is its help."""

from __future__ import annotations

import csv
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from wastescope.cli.printing import print_forecast, print_scores, print_summary, print_table
from wastescope.core.errors import InputError

if TYPE_CHECKING:
    from wastescope.core.card import Device, Precision


def demo(out: Path) -> None:
    """Simulate a district, run a campaign on it, and compare the result with its known truth."""
    from wastescope.demo import write_district
    from wastescope.flows import run_campaign

    district = write_district(out / "simulated-district")
    summary = run_campaign(district.campaign, out).summary
    with (out / "zones.csv").open(encoding="utf-8-sig", newline="") as table:
        rows = [
            [
                row["zone"],
                float(row["built_m2"]),
                truth.built_m2,
                float(row["demolished_m2"]),
                truth.demolished_m2,
            ]
            for row, truth in zip(csv.DictReader(table), district.truth.values(), strict=True)
        ]
    total = ["Total", *(sum(column) for column in list(zip(*rows, strict=True))[1:])]
    print("\nSIMULATED district: this shows the workings, not the accuracy on real imagery.\n")
    print_table(["Town", "Built m2", "true", "Demolished m2", "true"], [*rows, total])
    print_summary(summary)
    print(f"Report: {out / 'report.html'}")


def run(
    campaign: str, out: str | None, bus: bool, dry_run: bool, device: Device, **sizes: int | None
) -> None:
    """Run a campaign: scenes of two or more dates in, tonnes of waste for each zone out."""
    if dry_run:
        from wastescope.flows.forecast import forecast

        print_forecast(forecast(campaign, out, bus=bus, device=device, **_given(sizes)))
        return
    if not out:
        raise InputError("run needs a folder for its results. Add --out DIR.")
    from wastescope.flows import run_campaign

    done = run_campaign(campaign, out, bus=bus, device=device, **_given(sizes))
    print(f"Segmented {done.masks_made} blocks and reused {done.masks_reused}.")
    print_summary(done.summary)
    print(f"Report: {out.rstrip('/')}/report.html")


def segment(
    scene: str,
    out: Path,
    model: str,
    device: Device,
    precision: Precision | None,
    chunk_px: int | None,
    **reading: object,
) -> None:
    """Find the buildings in one scene, as a COG: 0 background, 1 building, 255 nodata."""
    from wastescope.core.jobs import IngestJob, scene_notes
    from wastescope.core.values import validated
    from wastescope.ingest.formats import open_delivery
    from wastescope.segment.scenes import segment_scene

    delivery = open_delivery(validated(IngestJob, {"path": scene, **reading}, "segment").beside(Path.cwd()))
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".wastescope-", dir=out.parent) as folder:
        product = delivery.prepare(Path(folder))
        segment_scene(product.scene, out, model, device, precision, **_given({"chunk_px": chunk_px}))
    for note in scene_notes([product]):
        print(note)


def train(recipe: Path, out: Path, device: Device) -> None:
    """Train a building model from labelled images. A stopped run goes on from its checkpoint."""
    from wastescope.ingest import inspect_scene
    from wastescope.segment.training import commands

    card = commands.train(recipe, out, inspect_scene, device)
    if card.scores:
        print("On ground held out of training:")
        print_scores(card.scores)
    else:
        print("No scores: the labels cover too few places to hold any out of training.")
    if not any(name.startswith("int8") for name in card.files):
        print("Quantising moved IoU by over half a point, so this model runs in float32.")
    print(f"Bundle: {out}")


def evaluate(recipe: Path, model: str, device: Device, precision: Precision | None, as_json: bool) -> None:
    """Score a building model on labelled images."""
    from wastescope.ingest import inspect_scene
    from wastescope.segment.training import commands

    scores = commands.evaluate(recipe, model, inspect_scene, device, precision)
    if as_json:
        print(json.dumps({name: found.model_dump() for name, found in scores.items()}, indent=2))
    else:
        print_scores(scores)


def estimate_waste(
    areas: Path,
    landfill: Path | None,
    periods: list[str] | None,
    coefficients: Path | None,
    encoding: str,
    as_json: bool,
) -> None:
    """Work out waste, landfill and the conversion rate from tables of area, by the net rule."""
    from wastescope.core.coefficients import Coefficients
    from wastescope.core.values import read_toml
    from wastescope.estimate.tabular import account_from_tables

    rates = read_toml(coefficients, Coefficients) if coefficients else None
    account = account_from_tables(
        areas, landfill, (periods[0], periods[1]) if periods else None, rates, encoding
    )
    if as_json:
        print(json.dumps(account.summary() | {"zones": account.rows()}, indent=2))
    else:
        fields = ["zone", "built_m2", "demolished_m2", "waste_t"]
        print_table(
            ["Zone", "Built m2", "Demolished m2", "Waste t"],
            [[row[f] for f in fields] for row in account.rows()],
        )
        print_summary(account.summary())


def _given(options: dict[str, int | None]) -> dict[str, int]:
    """Options left unset keep the library's defaults."""
    return {name: value for name, value in options.items() if value is not None}
