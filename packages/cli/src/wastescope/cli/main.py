"""The command line. Nothing heavy is imported until a command needs it."""

import argparse
import datetime as dt
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from wastescope.cli import commands, estimates, models, operations
from wastescope.core.entry import run_main


def main(argv: Sequence[str] | None = None) -> int:
    arguments = vars(_parser().parse_args(argv))
    return run_main(lambda: arguments.pop("command")(**arguments))


def _parts(text: str) -> list[str]:
    return text.split(",")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wastescope",
        description="Construction and demolition waste per zone, from two dates of imagery.",
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def shared(*flags: str, **settings: Any) -> argparse.ArgumentParser:
        parent = argparse.ArgumentParser(add_help=False)
        parent.add_argument(*flags, **settings)
        return parent

    device = shared(
        "--device", choices=["auto", "cpu", "cuda"], default="auto", help="default: a GPU if there is one"
    )
    model = shared(
        "--model", metavar="BUNDLE", default="starter", help="a folder, s3:// or hf:// (default: starter)"
    )
    precision = shared(
        "--precision", choices=["int8", "float32", "float16"], help="default: the device's fastest"
    )
    chunk = shared(
        "--chunk-px", type=int, metavar="N", help="side of one task; changes speed and memory only"
    )
    reading = shared("--bands", type=_parts, help="each band in order: blue,green,red,nir")
    reading.add_argument("--crs", help="of a scene that names none; or GCJ-02, to remove that offset")
    reading.add_argument("--dem", metavar="FILE", help="or a pattern; for raw scenes")
    reading.add_argument(
        "--dem-heights", choices=["geoid", "ellipsoid"], help="default: as it says, else geoid"
    )
    reading.add_argument("--pan", metavar="FILE", help="a panchromatic image to sharpen the scene with")
    as_json = shared("--json", dest="as_json", action="store_true", help="print JSON")

    def add(group: Any, name: str, command: Callable[..., None], *parents: argparse.ArgumentParser) -> Any:
        summary = command.__doc__ or ""
        added = group.add_parser(name, help=summary.replace("%", "%%"), description=summary, parents=parents)
        added.set_defaults(command=command)
        return added

    demo = add(subparsers, "demo", commands.demo)
    demo.add_argument(
        "--out", type=Path, metavar="DIR", default=Path("wastescope-demo"), help="default: %(default)s"
    )

    run = add(subparsers, "run", commands.run, device, chunk)
    run.add_argument("campaign", metavar="CAMPAIGN.toml")
    run.add_argument("--out", metavar="DIR", help="for the results and the stored work")
    run.add_argument("--bus", action="store_true", help="have the running services do the work")
    run.add_argument("--dry-run", action="store_true", help="show coverage, blocks and likely time, and stop")
    run.add_argument("--block-px", type=int, metavar="N", help="side of the unit that is stored and resumed")

    segment = add(subparsers, "segment", commands.segment, reading, model, device, precision, chunk)
    segment.add_argument("scene", metavar="SCENE")
    segment.add_argument("--out", type=Path, metavar="MASK.tif", required=True)

    detect = add(subparsers, "detect", commands.detect, reading, device)
    detect.add_argument("scene", metavar="SCENE")
    detect.add_argument("--model", metavar="BUNDLE", help="from train (default: round tanks, by their shape)")
    detect.add_argument("--out", type=Path, metavar="FOUND.geojson", required=True)
    detect.add_argument("--threshold", type=float, metavar="SCORE", help="default: the model's own")

    several: dict[str, Any] = {"action": "append", "default": []}
    changes = shared("--data", type=Path, metavar="DIR", help="labelled images, for a recipe that names none")
    changes.add_argument("--set", dest="settings", metavar="KEY=VALUE", help="change a setting", **several)
    add(subparsers, "networks", models.networks, as_json)

    train = add(subparsers, "train", models.train, changes, device)
    train.add_argument(
        "recipe", metavar="RECIPE", help="a TOML file, or a name that wastescope networks lists"
    )
    train.add_argument("--out", type=Path, metavar="BUNDLE")
    train.add_argument("--start", metavar="BUNDLE", help="go on from this model")
    train.add_argument("--teacher", metavar="BUNDLE", help="distil this model into the recipe's network")
    train.add_argument("--check", action="store_true", help="read the labels, report their faults, and stop")

    study = add(subparsers, "study", models.study, changes, device)
    study.add_argument("recipe", metavar="RECIPE", help="as for train, with [factors]")
    study.add_argument("--out", type=Path, metavar="DIR", required=True)

    wrap = add(subparsers, "wrap", models.wrap)
    wrap.add_argument(
        "model", metavar="MODEL", help="FILE.onnx, or FILE.py:FUNCTION that returns a torch module"
    )
    wrap.add_argument("--out", type=Path, metavar="BUNDLE", required=True)
    scale = wrap.add_mutually_exclusive_group(required=True)
    scale.add_argument("--resolution-m", type=float, metavar="M", help="the pixel size that it learnt at")
    scale.add_argument("--photo-px", type=int, metavar="N", help="or the longer side of its photos")
    wrap.add_argument("--scaling", choices=["0-1", "0-255", "imagenet"], help="of the pixels that it takes")
    for option in ("--mean", "--std"):
        wrap.add_argument(
            option, type=float, nargs=3, metavar=("R", "G", "B"), help="or these, of pixels 0 to 1"
        )
    wrap.add_argument(
        "--classes", metavar="A,B", help="its channels after the background (default: building)"
    )
    wrap.add_argument("--output", choices=["logits", "probabilities"], help="default: logits")
    wrap.add_argument("--window-px", type=int, metavar="N", help="default: 512, or what fits a fixed input")
    wrap.add_argument("--halo-px", type=int, metavar="N", help="on each side of a window (default: 64)")
    wrap.add_argument("--license", help="for the card")

    adapt = add(subparsers, "adapt", models.adapt, model, device)
    adapt.add_argument("images", metavar="IMAGES", help="a file, folder or quoted pattern")
    labels = adapt.add_mutually_exclusive_group(required=True)
    labels.add_argument("--footprints", metavar="FILE", help="every building in georeferenced images")
    labels.add_argument("--masks", metavar="DIR", help="of buildings, named like the images")
    labels.add_argument(
        "--changes", metavar="PATH", help="a folder of masks or a file of polygons; with --later"
    )
    adapt.add_argument("--later", metavar="IMAGES", help="the same ground on a later date")
    adapt.add_argument("--resolution-m", type=float, metavar="M", help="pixel size of images that have masks")
    adapt.add_argument("--area", metavar="FILE", help="where polygons are complete (default: their hull)")
    adapt.add_argument("--layer", help="of a file of polygons that has several")
    adapt.add_argument("--steps", type=int, metavar="N", help="default: 2000")
    adapt.add_argument("--out", type=Path, metavar="BUNDLE", required=True)

    evaluate = add(subparsers, "evaluate", models.evaluate, model, changes, device, precision, as_json)
    evaluate.add_argument("labels", metavar="LABELS", help="a recipe, or a folder of labelled images")

    folder = shared("folder", metavar="DIR", help="as given to run --out")
    encoding = shared("--encoding", default="utf-8-sig", help="of the CSV (default: UTF-8)")
    periods = shared("--periods", nargs=2, metavar=("EARLIER", "LATER"), help="default: the latest two")
    review = subparsers.add_parser("review", help="Correct a run's figures with a short review by a person.")
    steps = review.add_subparsers(required=True, metavar="STEP")
    sample = add(steps, "sample", commands.review_sample, folder, periods)
    sample.add_argument("-n", dest="count", type=int, default=400, metavar="N", help="default: %(default)s")
    sample.add_argument("--seed", type=int, metavar="S", help="the same one gives the same sample")
    add(steps, "pictures", commands.review_pictures, folder)
    apply = add(steps, "apply", commands.review_apply, folder, encoding)
    apply.add_argument("answers", metavar="ANSWERS.csv")
    apply.add_argument(
        "--within", type=float, default=10, metavar="PERCENT", help="the precision wanted (default: 10)"
    )

    estimate = subparsers.add_parser(
        "estimate", help="Work out figures from tables or photos, with no campaign."
    )
    subjects = estimate.add_subparsers(required=True, metavar="WHAT")
    rates = shared("--coefficients", type=Path, metavar="FILE.toml", help="in place of the defaults")
    table = shared("--out", type=Path, metavar="TABLE.csv", help="write the rows there too")
    waste = add(subjects, "waste", estimates.estimate_waste, periods, rates, as_json, encoding)
    waste.add_argument("areas", type=Path, metavar="AREAS.csv", help="columns zone, period, building_m2")
    waste.add_argument("--landfill", type=Path, metavar="AREAS.csv", help="columns zone, period, waste_m2")
    landfill = add(
        subjects, "landfill", estimates.estimate_landfill, periods, rates, table, as_json, encoding
    )
    landfill.add_argument("table", type=Path, metavar="AREAS.csv", help="columns site, period, waste_m2")
    capacity = add(subjects, "capacity", estimates.estimate_capacity, table, as_json, encoding)
    capacity.add_argument(
        "table", type=Path, metavar="PLANTS.csv", help="columns plant, tank_m2, capacity_m3_day"
    )
    wwtp = add(subjects, "wwtp", estimates.estimate_wwtp, rates, table, as_json, encoding)
    wwtp.add_argument(
        "table", type=Path, metavar="ZONES.csv", help="columns zone, tank_km2, zone_km2 and others"
    )

    demolition = add(subjects, "demolition", estimates.estimate_demolition, rates, table, as_json, encoding)
    demolition.add_argument(
        "table", type=Path, metavar="BUILDINGS.csv", help="columns building, floor_area_m2 and others"
    )
    demolition.add_argument("--model", type=Path, metavar="MODEL.npz", help="from estimate rates")
    demolition.add_argument("--materials", action="store_true", help="split the tonnes by material")

    learn = add(subjects, "rates", estimates.estimate_rates, as_json, encoding)
    learn.add_argument("survey", type=Path, metavar="SURVEY.csv", help="buildings whose waste is known")
    learn.add_argument("--out", type=Path, metavar="MODEL.npz")
    learn.add_argument("--target", default="waste_kg_m2", metavar="COLUMN", help="default: %(default)s")
    learn.add_argument(
        "--features", type=_parts, default=(), metavar="A,B", help="default: the other columns"
    )
    learn.add_argument("--group", metavar="COLUMN", help="validate across these, such as sites or sources")
    learn.add_argument("--leave-one-out", action="store_true", help="in place of ten folds")

    loads = add(subjects, "composition", estimates.estimate_composition, device, as_json)
    loads.add_argument("photos", nargs="+", metavar="PHOTOS", help="files, folders or patterns")
    loads.add_argument("--model", metavar="BUNDLE", required=True, help="trained on photos of loads")
    loads.add_argument("--out", type=Path, metavar="DIR", help="for a table and a tinted copy of each photo")
    for kind in ("--inert", "--non-inert", "--not-waste"):
        loads.add_argument(
            kind, type=_parts, default=(), metavar="A,B", help="which of the model's classes are"
        )

    serve = add(subparsers, "serve", operations.serve, folder)
    serve.add_argument("--port", type=int, help="default: 8080")
    serve.add_argument("--host", help="default: 127.0.0.1, which only this machine reaches")

    up = add(subparsers, "up", operations.up)
    up.add_argument(
        "--root", dest="roots", metavar="DIR", help="may be read (default: this folder)", **several
    )
    up.add_argument("--yearly", metavar="CAMPAIGN.toml", help="to run every year", **several)
    up.add_argument(
        "--workers", type=int, metavar="N", help="for segment (default: one for each GPU, or one)"
    )

    service = add(subparsers, "service", operations.service)
    service.add_argument("name", choices=["ingest", "segment", "estimate", "catalog", "flows"])

    ingest = add(subparsers, "ingest", operations.ingest, reading)
    ingest.add_argument("scenes", nargs="*", metavar="SCENE", help="files, folders or patterns")
    ingest.add_argument("--out", metavar="DIR", help="work here, with no services; a run into DIR reuses it")
    ingest.add_argument("--zones", metavar="FILE", help="convert raw scenes, and search, only round these")
    ingest.add_argument("--clouds", metavar="FILE", help="a mask, or none (default: auto)")
    ingest.add_argument("--stac", metavar="URL", help="a STAC API or static catalogue to take scenes from")
    ingest.add_argument("--collection", dest="collections", metavar="ID", action="append", help="with --stac")
    ingest.add_argument("--datetime", metavar="FIRST/LAST", help="with --stac, such as 2019-05/2019-09")
    ingest.add_argument("--filter", metavar="CQL2", help="with --stac")
    ingest.add_argument("--asset", metavar="NAME", help="with --stac")
    ingest.add_argument("--date", type=dt.date.fromisoformat, metavar="YYYY-MM-DD", help="if they carry none")

    withdraw = add(subparsers, "withdraw", operations.withdraw)
    withdraw.add_argument("scenes", nargs="+", metavar="SCENE", help="item ids or files")

    jobs = add(subparsers, "jobs", operations.jobs, as_json)
    jobs.add_argument("action", nargs="?", choices=["show", "retry", "discard", "cancel"], default="show")
    jobs.add_argument(
        "keys", nargs="*", metavar="KEY", help="of failed jobs (default: all), or a campaign to cancel"
    )
    jobs.add_argument("--watch", action="store_true", help="show it again every few seconds")
    return parser
