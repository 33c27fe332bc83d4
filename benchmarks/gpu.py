"""The engine beside geoai on one GPU, with the same weights in float16: `make bench-gpu`.

Each is timed inside its call, from the file to the finished mask, in one process that has imported both.
"""

import os
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

import torch
from peer import geoai
from scenes import IN_DEGREES, read_pieces, write_scene
from speed import REPEATS, SIDE_PX, TRIAL_SIDE_PX, WORK, agreement, measure

from wastescope.ingest import inspect_scene
from wastescope.segment import load_network
from wastescope.segment.bundle import open_bundle
from wastescope.segment.scenes import segment_scene

CHOICES = (512, 16), (1024, 4), (1024, 16), (2048, 2)


class BytesToProbability(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.network = load_network("starter").to("cuda", torch.float16, memory_format=torch.channels_last)

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        pixels = (image.half() / 255).contiguous(memory_format=torch.channels_last)
        return self.network(pixels).sigmoid().float()


def ours(scene: Path) -> float:
    start = time.perf_counter()
    segment_scene(inspect_scene(scene), WORK / "ours.tif", open_bundle("starter"), "cuda")
    return time.perf_counter() - start


def show(label: str, seconds: float, side_px: int = SIDE_PX) -> None:
    print(f"{label:44}{seconds:8.2f} s{side_px**2 / 1e6 / seconds:8.0f} MP/s", flush=True)


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    pieces = read_pieces(sorted(Path(os.environ["WASTESCOPE_DATA"]).glob("santa-rosa/test/*/*.tif")))
    trial = write_scene(WORK / "gpu-trial.tif", pieces, TRIAL_SIDE_PX)
    scene = write_scene(WORK / "gpu-scene.tif", pieces, SIDE_PX)
    print(torch.cuda.get_device_name(), f"and {os.cpu_count()} cores")

    network, trials = BytesToProbability().eval(), {}
    for tile, batch in CHOICES:
        run = partial(
            geoai, {"tile_size": tile, "overlap": 64, "batch_size": batch, "device": "cuda"}, network
        )
        trials[min(run(trial, WORK / "geoai-py.tif") for _ in range(2))] = run
    theirs = trials[min(trials)]
    torch.cuda.reset_peak_memory_stats()
    show("wastescope, its first call", ours(scene))
    print(f"It holds {torch.cuda.max_memory_allocated() / 2**20:.0f} MB of the GPU at most.")
    rounds = [(ours(scene), theirs(scene, WORK / "geoai-py.tif")) for _ in range(REPEATS)]
    own, other = map(median, zip(*rounds, strict=True))
    show("wastescope", own)
    show(f"geoai {theirs.args[0]}", other)
    print(f"{other / own:.1f} times as fast. Building IoU with geoai's mask: {agreement('geoai-py'):.3f}")

    show("wastescope, warped from EPSG:4326", ours(write_scene(trial, pieces, SIDE_PX, IN_DEGREES)))
    for device in ("cuda", "cpu"):
        command = "-m", "wastescope.cli", "segment", scene, "--out", WORK / "ours.tif", "--device", device
        show(f"wastescope segment --device {device}, whole", measure(sys.executable, *command)[0].seconds)


if __name__ == "__main__":
    main()
