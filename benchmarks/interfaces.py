"""Each feature through each interface, on a small and a large input: `make bench-interfaces`.

The tables are made up. The large campaign is 134 km2; the small one is Santa Rosa's 17 test pairs.
"""

import os
import random
import shutil
import sys
import time
from pathlib import Path

from districts import WORK, write_fire
from speed import measure

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from ground import RED, write_colour_bundle
from servers import WASTESCOPE, Stack, eventually

DATA, OUT = Path(os.environ["WASTESCOPE_DATA"]), WORK / "interfaces"
ROWS = 20, 20_000
TABLES = {
    "waste": ("zone,period,building_m2", lambda n, x: f"z{n // 2},{2019 + n % 2},{x}"),
    "landfill": ("site,period,waste_m2", lambda n, x: f"s{n // 2},{2019 + n % 2},{x}"),
    "wwtp": ("zone,zone_km2,secondary_m2", lambda n, x: f"z{n},400,{x}"),
    "capacity": (
        "plant,tank_m2,capacity_m3_day",
        lambda n, x: f"p{n},{x},{x * (18 + n % 7) if n % 3 else ''}",
    ),
    "demolition": ("building,footprint_m2,storeys,structure", lambda n, x: f"b{n},{x},{1 + n % 6},masonry"),
}
ARRAY = (
    "import sys; from wastescope.ingest import inspect_scene; "
    "from wastescope.segment import building_probability; "
    "building_probability(inspect_scene(sys.argv[1])).max().compute()"
)


def table(name: str, rows: int) -> Path:
    (header, row), chance = TABLES[name], random.Random(0)
    lines = [header, *(row(number, chance.randrange(100, 9000)) for number in range(rows))]
    (path := OUT / f"{name}-{rows}.csv").write_text("\n".join(lines))
    return path


def answered(out: Path) -> Path:
    """Every sample, as if nothing had changed."""
    (blank,) = out.glob("review/answers-*.csv")
    text = blank.read_text().replace("point,,,", "point,1,1,").replace("patch,,,,,", "patch,,,,0,0")
    (path := out / "answers.csv").write_text(text)
    return path


def show(label: str, commands) -> None:
    costs = [measure(*command)[0] for command in commands]
    print(f"{label:28}", *(f"{cost.seconds:8.2f} s{cost.peak_mb:6.0f} MB" for cost in costs), flush=True)


def over_bus(stack: Stack, campaign: Path) -> float:
    return measure(*stack.running("run", campaign, "--out", stack.folder / "out", "--bus"))[0].seconds


def by_deployment(stack: Stack, campaign: Path) -> float:
    prefect = stack.prefect()
    deployment, start = prefect.read_deployment_by_name("campaign/wastescope"), time.perf_counter()
    run = prefect.create_flow_run_from_deployment(deployment.id, parameters={"campaign": str(campaign)})
    state = eventually(lambda: (now := prefect.read_flow_run(run.id).state).is_final() and now, 0.25, 900)
    assert state.is_completed(), state.message
    return time.perf_counter() - start


def show_served(label: str, act, campaigns) -> None:
    """From empty storage, with the services already started, and then again."""
    times = []
    for number, campaign in enumerate(campaigns):
        with Stack(OUT / f"{act.__name__}-{number}", [DATA, WORK]) as stack:
            stack.up()
            times.append([act(stack, campaign) for _ in range(2)])
    for name, row in zip((label, f"{label}, again"), zip(*times, strict=True), strict=True):
        print(f"{name:28}", *(f"{seconds:8.2f} s{'':9}" for seconds in row), flush=True)


def main() -> None:
    shutil.rmtree(OUT, ignore_errors=True)
    OUT.mkdir(parents=True)
    campaigns = DATA / "santa-rosa/test/campaign.toml", write_fire(14_487, 1, (4, 5))
    scenes = min(DATA.glob("santa-rosa/test/before/*.tif")), campaigns[1].with_name("before-0-0.tif")
    outs, photos = (OUT / "small", OUT / "large"), sorted(DATA.glob("conveyor-waste/*/*.jpg"))

    show("--help", [(WASTESCOPE, "--help")])
    for name in TABLES:
        show(f"estimate {name}", [(WASTESCOPE, "estimate", name, table(name, n), "--json") for n in ROWS])
    model = "--model", write_colour_bundle(OUT / "loads", {"brick": RED}, photo_px=512)
    show(
        "estimate composition",
        [(WASTESCOPE, "estimate", "composition", *some, *model) for some in (photos[:1], photos)],
    )
    for verb, name in {"segment": "mask.tif", "detect": "tanks.geojson"}.items():
        show(verb, [(WASTESCOPE, verb, scene, "--out", OUT / name) for scene in scenes])
    show("building_probability", [(sys.executable, "-c", ARRAY, scene) for scene in scenes])
    runs = [
        (WASTESCOPE, "run", campaign, "--out", out) for campaign, out in zip(campaigns, outs, strict=True)
    ]
    show("run --dry-run", [(*run, "--dry-run") for run in runs])
    show("run", runs)
    show("run, again", runs)
    for step in ("sample", "pictures"):
        show(f"review {step}", [(WASTESCOPE, "review", step, out) for out in outs])
    show("review apply", [(WASTESCOPE, "review", "apply", out, answered(out)) for out in outs])
    show_served("run --bus", over_bus, campaigns)
    show_served("Prefect deployment", by_deployment, campaigns)


if __name__ == "__main__":
    main()
