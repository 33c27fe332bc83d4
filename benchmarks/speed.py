"""`wastescope segment` beside its peers, on the same weights and scene: `make bench`.

Run it on an idle machine. Wastescope is timed as a whole process, and a peer only inside its call.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile
from typing import NamedTuple

import rasterio
from dask.system import CPU_COUNT
from scenes import IN_DEGREES, read_pieces, write_scene

HERE = Path(__file__).parent
WORK = Path("build/bench")
SIDE_PX, TRIAL_SIDE_PX = 12288, 4096
REPEATS = 3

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


class Cost(NamedTuple):
    seconds: float
    peak_mb: float


def measure(*command: object) -> tuple[Cost, str]:
    with TemporaryFile("w+") as output, TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen([str(part) for part in command], stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0), errors.seek(0)
        if status:
            sys.exit(f"{command} failed:\n{errors.read()[-3000:]}")
        return Cost(seconds, usage.ru_maxrss / 1024), output.read()


def ours(scene: Path, *options: str) -> Cost:
    command = Path(sys.executable).with_name("wastescope")
    return measure(command, "segment", scene, "--out", WORK / "ours.tif", "--device", "cpu", *options)[0]


def peer(name: str, settings: dict, scene: Path) -> Cost:
    files = WORK / "starter.pt", scene, WORK / f"{name}.tif"
    cost, printed = measure(WORK / name / "bin/python", HERE / "peer.py", name, json.dumps(settings), *files)
    return cost._replace(seconds=float(printed.split()[-1]))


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
    measure(uv, "run", "--no-sync", *older_torch, "python", HERE / "torchscript.py", WORK / "starter.pt")

    if not (images := sorted(Path(os.environ["WASTESCOPE_DATA"]).glob("santa-rosa/*/*/*.tif"))):
        sys.exit("WASTESCOPE_DATA holds no santa-rosa imagery. See docs/development.md.")
    pieces = read_pieces(images)
    layouts = {
        "trial": (TRIAL_SIDE_PX,),
        "scene": (SIDE_PX,),
        "degrees": (SIDE_PX, IN_DEGREES),
        "tenfold": (round(SIDE_PX * 10**0.5),),
    }
    for name, layout in layouts.items():
        if not (WORK / f"{name}.tif").exists():
            write_scene(WORK / "partial.tif", pieces, *layout).rename(WORK / f"{name}.tif")
    return {name: WORK / f"{name}.tif" for name in layouts}


def show(label: str, costs: list[Cost], side_px: float = SIDE_PX) -> Cost:
    cost = Cost(*map(median, zip(*costs, strict=True)))
    print(
        f"{label:44}{cost.seconds:8.1f} s{side_px**2 / 1e6 / cost.seconds:8.1f} MP/s{cost.peak_mb:8.0f} MB",
        flush=True,
    )
    return cost


def main(uv: str) -> None:
    scenes = prepare(uv)
    best = {}
    for name, choices in PEERS.items():
        trials = [
            show(f"{name} {list(c.values())}", [peer(name, c, scenes["trial"])], TRIAL_SIDE_PX)
            for c in choices
        ]
        best[name] = choices[trials.index(min(trials))]
        print(f"best: {best[name]}\n")

    print(f"{SIDE_PX**2 / 1e6:.0f} megapixels on {CPU_COUNT} cores, median of {REPEATS} runs taken in turn")
    rounds = [
        [ours(scenes["scene"]), *(peer(name, best[name], scenes["scene"]) for name in PEERS)]
        for _ in range(REPEATS)
    ]
    own, *peers = (show(name, costs) for name, *costs in zip(["wastescope", *PEERS], *rounds, strict=True))
    agreements = ", ".join(f"{name} {agreement(name):.3f}" for name in PEERS)
    show("wastescope, float32", [ours(scenes["scene"], "--precision", "float32") for _ in range(REPEATS)])
    show("wastescope, warped from EPSG:4326", [ours(scenes["degrees"]) for _ in range(REPEATS)])
    large = show("wastescope, ten times the area (one run)", [ours(scenes["tenfold"])], SIDE_PX * 10**0.5)

    print(f"\nSpeed over the faster peer: {min(peers).seconds / own.seconds:.2f} times")
    print(f"Peak memory at ten times the area: {large.peak_mb / own.peak_mb:.2f} times")
    print(f"Building IoU with our mask: {agreements}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--uv", default="uv")
    # A child's peak memory starts from its parent's, so this process has to stay small.
    with rasterio.Env(GDAL_CACHEMAX=32 * 2**20):
        main(parser.parse_args().uv)
