"""`wastescope segment` beside its peers, on the same weights and scene: `make bench`.

Run it on an idle machine. Wastescope is timed as a whole process, and a peer both so and inside its call.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

import rasterio
from dask.system import CPU_COUNT
from districts import write_fire
from scenes import IN_DEGREES, read_pieces, write_scene

HERE = Path(__file__).parent
WORK = Path("build/bench")
SIDE_PX, TRIAL_SIDE_PX, SMALL_SIDE_PX = 12288, 4096, 2304
REPEATS = 3
WASTESCOPE = sys.executable, "-m", "wastescope.cli"

# geo-inference loads only TorchScript, which the locked torch no longer has.
TORCH = ["torch==2.14.1", "torchvision==0.29.1"]
PEERS = {
    "geoai-py": [
        {"tile_size": tile, "overlap": 64, "batch_size": batch}
        for tile, batch in ((256, 4), (512, 1), (512, 4), (768, 1), (1024, 1), (2048, 1))
    ],
    "geo-inference": [
        {"patch_size": patch, "workers": workers, "torch_threads": CPU_COUNT // workers}
        for patch, workers in ((256, CPU_COUNT), (512, CPU_COUNT), (1024, CPU_COUNT), (1024, 1))
    ],
}
VERSIONS = {"geoai-py": "0.43.1", "geo-inference": "3.2.4"}

TIMER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
seconds, usage = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
print("", seconds, usage.ru_maxrss / 1024, file=sys.stderr)
"""
"""A process of its own, because a child's peak memory starts from its parent's."""


class Cost(NamedTuple):
    seconds: float
    peak_mb: float


def measure(*command: object) -> tuple[Cost, str]:
    """With what it printed."""
    done = subprocess.run([sys.executable, "-c", TIMER, *map(str, command)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stderr[-3000:]}")
    return Cost(*map(float, done.stderr.split()[-2:])), done.stdout


def ours(scene: Path, *options: str) -> Cost:
    return measure(*WASTESCOPE, "segment", scene, "--out", WORK / "ours.tif", "--device", "cpu", *options)[0]


def peer(name: str, settings: dict, scene: Path, network: str = "starter") -> tuple[Cost, Cost]:
    """Inside its call, and as a whole process."""
    files = WORK / f"{network}.pt", scene, WORK / f"{name}.tif"
    cost, printed = measure(WORK / name / "bin/python", HERE / "peer.py", name, json.dumps(settings), *files)
    return cost._replace(seconds=float(printed.split()[-1])), cost


def campaign() -> Cost:
    shutil.rmtree(out := WORK / "campaign", ignore_errors=True)
    return measure(*WASTESCOPE, "run", write_fire(SIDE_PX), "--out", out, "--device", "cpu")[0]


def agreement(name: str) -> float:
    """IoU of a peer's buildings with ours, as proof that both did the same job."""
    with rasterio.open(WORK / "ours.tif") as first, rasterio.open(WORK / f"{name}.tif") as second:
        both = either = 0
        for _, window in first.block_windows(1):
            a, b = first.read(1, window=window), second.read(1, window=window)
            both += ((a == 1) & (b == 1)).sum()
            either += (((a == 1) | (b == 1)) & (a != 255)).sum()
    return both / either


def prepare(uv: str) -> dict[str, Path]:
    WORK.mkdir(parents=True, exist_ok=True)
    for name, version in VERSIONS.items():
        subprocess.run(
            [uv, "venv", "-q", "--allow-existing", "--python", sys.executable, WORK / name], check=True
        )
        install = [uv, "pip", "install", "-q", "--no-config", "--python", WORK / name]
        subprocess.run([*install, f"{name}=={version}", *TORCH], check=True)
    older_torch = [f"--with={requirement}" for requirement in TORCH]
    measure(uv, "run", "--no-sync", *older_torch, "python", HERE / "torchscript.py", WORK)

    if not (images := sorted(Path(os.environ["WASTESCOPE_DATA"]).glob("santa-rosa/*/*/*.tif"))):
        sys.exit("WASTESCOPE_DATA holds no santa-rosa imagery. See docs/development.md.")
    pieces = read_pieces(images)
    layouts = {
        "trial": (TRIAL_SIDE_PX,),
        "scene": (SIDE_PX,),
        "degrees": (SIDE_PX, IN_DEGREES),
        "small": (SMALL_SIDE_PX,),
    }
    for name, layout in layouts.items():
        if not (WORK / f"{name}.tif").exists():
            write_scene(WORK / "partial.tif", pieces, *layout).rename(WORK / f"{name}.tif")
    return {name: WORK / f"{name}.tif" for name in layouts}


def show(label: str, costs: list[Cost], side_px: float = SIDE_PX) -> Cost:
    cost = Cost(*map(median, zip(*costs, strict=True)))
    print(
        f"{label:44}{cost.seconds:8.1f} s{side_px**2 / 1e6 / cost.seconds:8.2f} MP/s{cost.peak_mb:8.0f} MB",
        flush=True,
    )
    return cost


def main(uv: str) -> None:
    scenes, best = prepare(uv), {}
    for name, choices in PEERS.items():
        trials = [
            show(f"{name} {list(c.values())}", peer(name, c, scenes["trial"])[:1], TRIAL_SIDE_PX)
            for c in choices
        ]
        best[name] = min(trials), choices[trials.index(min(trials))]
    (faster, settings), slower = ((name, best[name][1]) for name in sorted(best, key=lambda n: best[n][0]))

    print(f"\n{SIDE_PX**2 / 1e6:.0f} megapixels on {CPU_COUNT} cores, median of {REPEATS} runs taken in turn")
    scene = scenes["scene"]
    rounds = [[ours(scene), *peer(faster, settings, scene)] for _ in range(REPEATS)]
    labels = "wastescope", f"{faster} {list(settings.values())}, in its call", f"{faster}, whole"
    own, inside, whole = (show(label, costs) for label, *costs in zip(labels, *rounds, strict=True))
    print(
        f"{inside.seconds / own.seconds:.1f} times its call, "
        f"{whole.seconds / own.seconds:.1f} times its process"
    )
    show(f"{slower[0]} {list(slower[1].values())}, one run", peer(*slower, scene)[:1])
    print("Building IoU with our mask:", ", ".join(f"{name} {agreement(name):.3f}" for name in PEERS))
    show("wastescope, float32, one run", [ours(scene, "--precision", "float32")])
    show("wastescope, warped from EPSG:4326, one run", [ours(scenes["degrees"])])
    print(measure(sys.executable, HERE / "inside.py", "segment", scene, "--out", WORK / "ours.tif")[1])

    run = show("A campaign, in pixels of both dates, one run", [campaign()], SIDE_PX * 2**0.5)
    tiles = {"tile_size": 512, "overlap": 64, "batch_size": 1}
    paper = show(
        "MT-AENet in geoai, one run", peer("geoai-py", tiles, scenes["small"], "mt-aenet")[:1], SMALL_SIDE_PX
    )
    lead = 2 * SIDE_PX**2 / run.seconds / (SMALL_SIDE_PX**2 / paper.seconds)
    print(
        f"The campaign is {lead:.0f} times as fast, "
        f"and takes {run.seconds / 2 / own.seconds:.2f} times two segments"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--uv", default="uv")
    main(parser.parse_args().uv)
