"""Runs one peer once, in its own environment: `python peer.py NAME SETTINGS_JSON MODEL SCENE OUT`.

Prints the seconds that the call took, leaving out the peer's imports.
"""

import json
import shutil
import sys
import time
from pathlib import Path

import numpy as np
import torch


def geoai(settings: dict, model: Path | torch.nn.Module, scene: Path, out: Path) -> float:
    import geoai.utils  # noqa: F401 (the call would import it)
    from geoai.inference import predict_geotiff

    start = time.perf_counter()
    predict_geotiff(
        torch.jit.load(model) if isinstance(model, Path) else model,
        str(scene),
        str(out),
        preprocess_fn=lambda tile: tile,
        postprocess_fn=lambda probability: (probability > 0.5).view(np.uint8),
        output_dtype="uint8",
        output_nodata=255,
        verbose=False,
        **{"device": "cpu"} | settings,
    )
    return time.perf_counter() - start


def geo_inference(settings: dict, model: Path, scene: Path, out: Path) -> float:
    from geo_inference.geo_inference import GeoInference

    torch.set_num_threads(settings.pop("torch_threads"))
    start = time.perf_counter()
    tool = GeoInference(str(model), str(out.parent), device="cpu", num_classes=1, prediction_threshold=0.5)
    name = tool(str(scene), **settings)
    seconds = time.perf_counter() - start
    shutil.move(out.parent / name, out)
    return seconds


if __name__ == "__main__":
    name, settings, *paths = sys.argv[1:]
    run = {"geoai-py": geoai, "geo-inference": geo_inference}[name]
    print(f"\n{run(json.loads(settings), *map(Path, paths))}")
