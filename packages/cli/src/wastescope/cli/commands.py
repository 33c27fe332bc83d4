"""What each command does. The first line of a docstring is its help."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from wastescope.cli.printing import print_forecast, print_summary, print_table
from wastescope.core.errors import InputError

if TYPE_CHECKING:
    from wastescope.core.card import Device, Precision
    from wastescope.core.scene import Scene


def demo(out: Path) -> None:
    """Simulate a district, run a campaign on it, and compare the result with its known truth."""
    from wastescope.demo import write_district
    from wastescope.flows import run_campaign

    district = write_district(out / "simulated-district")
    done = run_campaign(district.campaign, out)
    rows = [
        [row["zone"], row["built_m2"], truth.built_m2, row["demolished_m2"], truth.demolished_m2]
        for row, truth in zip(done.rows, district.truth.values(), strict=True)
    ]
    total = ["Total", *(sum(column) for column in list(zip(*rows, strict=True))[1:])]
    print("\nSIMULATED district: this shows the workings, not the accuracy on real imagery.\n")
    print_table(["Town", "Built m2", "true", "Demolished m2", "true"], [*rows, total])
    found = done.summary["landfill"] | done.summary["plants"]
    print_table(
        ["Figure", "Found", "true"], [[name, found[name], true] for name, true in district.facilities.items()]
    )
    print_summary(done.summary)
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
    """Classify a scene as a COG, or a photo as a PNG. By default: 0 background, 1 building, 255 nodata."""
    from wastescope.segment.bundle import open_bundle
    from wastescope.segment.runtime import choose_model, start_loading

    bundle = open_bundle(model)
    bundle.check_task("buildings", "classes", remedy="Use wastescope detect")
    start_loading(chosen := choose_model(bundle, device, precision), describe=False)
    out.parent.mkdir(parents=True, exist_ok=True)
    if bundle.card.photo_px:
        from wastescope.segment.photos import segment_photo

        segment_photo(Path(scene), out, chosen)
    else:
        from wastescope.segment.scenes import segment_scene

        with _prepared(scene, out, reading) as ready:
            segment_scene(ready, out, bundle, device, precision, **_given({"chunk_px": chunk_px}))
    if bundle.card.task == "classes":
        print("Values:", ", ".join(f"{number} {name}" for number, name in enumerate(bundle.card.classes)))


def detect(
    scene: str, out: Path, model: str | None, threshold: float | None, device: Device, **reading: object
) -> None:
    """Outline the round tanks in one scene, or what a model finds there, as GeoJSON."""
    from wastescope.segment.bundle import open_bundle
    from wastescope.segment.detection import detect_in_scene

    bundle = open_bundle(model) if model else None
    out.parent.mkdir(parents=True, exist_ok=True)
    with _prepared(scene, out, reading) as ready:
        count = detect_in_scene(ready, out, bundle, threshold, device)
    print(f"Found {count:,}: {out}")


@contextmanager
def _prepared(scene: str, out: Path, reading: dict[str, object]) -> Iterator[Scene]:
    from wastescope.core.jobs import IngestJob
    from wastescope.core.products import scene_notes
    from wastescope.core.values import validated
    from wastescope.ingest.formats import open_delivery

    delivery = open_delivery(validated(IngestJob, {"path": scene, **reading}, scene).beside(Path.cwd()))
    with TemporaryDirectory(prefix=".wastescope-", dir=out.parent) as folder:
        product = delivery.prepare(Path(folder))
        yield product.scene
    for note in scene_notes([product]):
        print(note)


def review_sample(folder: str, count: int, seed: int | None, periods: list[str] | None) -> None:
    """Draw places for a person to judge. A further sample adds to those already answered."""
    from wastescope.flows import draw_sample

    drawn = draw_sample(folder, count, seed, periods)
    points = sum(sample.is_point for sample in drawn.round.samples)
    print(f"Drew {points:,} points and {len(drawn.round.samples) - points:,} patches: {drawn.sample}")
    if len(drawn.round.samples) < count:
        print("That is all the ground there is to judge, so the answers will give its areas exactly.")
    print(
        f"Look at them in a GIS, or in the page that wastescope review pictures writes. Fill in {drawn.table}"
    )
    print("and give it to wastescope review apply.")


def review_pictures(folder: str) -> None:
    """Write a page that shows both dates at each place of the latest sample."""
    from wastescope.flows.reviewing import write_sheet

    print(f"Pictures: {write_sheet(folder)}")


def review_apply(folder: str, answers: str, within: float, encoding: str) -> None:
    """Adjust a run's figures by the answers, and give them 95% intervals."""
    from wastescope.flows import apply_answers

    print_summary(apply_answers(folder, answers, within / 100, encoding))
    print(f"Report: {folder.rstrip('/')}/report.html")


def _given(options: dict[str, int | None]) -> dict[str, int]:
    """Options left unset keep the library's defaults."""
    return {name: value for name, value in options.items() if value is not None}
