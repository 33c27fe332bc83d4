"""The command line. Nothing heavy is imported until a command needs it."""

import argparse
import os
import signal
import sys
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from wastescope.cli import commands
from wastescope.core.errors import WastescopeError


def main(argv: Sequence[str] | None = None) -> int:
    arguments = vars(_parser().parse_args(argv))
    # GDAL's cache would otherwise grow to 5% of the machine's memory. The unit is MB.
    os.environ.setdefault("GDAL_CACHEMAX", "64")
    warnings.filterwarnings("ignore", "Dataset has no geotransform")  # ingest gives its own message
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files are cleared
    try:
        arguments.pop("command")(**arguments)
    except WastescopeError as error:
        print(f"wastescope: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"wastescope: {error}. Check the path, its permissions and the free space.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("wastescope: interrupted. Run the same command again to finish.", file=sys.stderr)
        return 130
    return 0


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
        "--model", metavar="BUNDLE", default="starter", help="a folder from train (default: starter)"
    )
    precision = shared(
        "--precision", choices=["int8", "float32", "float16"], help="default: the device's fastest"
    )
    chunk = shared(
        "--chunk-px", type=int, metavar="N", help="side of one task; changes speed and memory only"
    )
    as_json = shared("--json", dest="as_json", action="store_true", help="print JSON")

    def add(group: Any, name: str, command: Callable[..., None], *parents: argparse.ArgumentParser) -> Any:
        added = group.add_parser(name, help=command.__doc__, description=command.__doc__, parents=parents)
        added.set_defaults(command=command)
        return added

    demo = add(subparsers, "demo", commands.demo)
    demo.add_argument(
        "--out", type=Path, metavar="DIR", default=Path("wastescope-demo"), help="default: %(default)s"
    )

    run = add(subparsers, "run", commands.run, device, chunk)
    run.add_argument("campaign", type=Path, metavar="CAMPAIGN.toml")
    run.add_argument(
        "--out", type=Path, metavar="DIR", required=True, help="for the results and the stored work"
    )
    run.add_argument("--block-px", type=int, metavar="N", help="side of the unit that is stored and resumed")

    segment = add(subparsers, "segment", commands.segment, model, device, precision, chunk)
    segment.add_argument("scene", type=Path, metavar="SCENE")
    segment.add_argument("--out", type=Path, metavar="MASK.tif", required=True)
    segment.add_argument(
        "--bands", type=lambda text: text.split(","), help="each band in order: blue,green,red,nir"
    )

    train = add(subparsers, "train", commands.train, device)
    train.add_argument("recipe", type=Path, metavar="RECIPE.toml")
    train.add_argument("--out", type=Path, metavar="BUNDLE", required=True)

    evaluate = add(subparsers, "evaluate", commands.evaluate, model, device, precision, as_json)
    evaluate.add_argument("recipe", type=Path, metavar="LABELS.toml", help="[[datasets]], as in a recipe")

    estimate = subparsers.add_parser("estimate", help="Work out figures from tables, with no imagery.")
    waste = add(
        estimate.add_subparsers(required=True, metavar="WHAT"), "waste", commands.estimate_waste, as_json
    )
    waste.add_argument("areas", type=Path, metavar="AREAS.csv", help="columns zone, period, building_m2")
    waste.add_argument("--landfill", type=Path, metavar="AREAS.csv", help="columns zone, period, waste_m2")
    waste.add_argument("--periods", nargs=2, metavar=("EARLIER", "LATER"), help="default: the latest two")
    waste.add_argument("--coefficients", type=Path, metavar="FILE.toml", help="in place of the defaults")
    waste.add_argument("--encoding", default="utf-8-sig", help="of the tables (default: UTF-8)")
    return parser
