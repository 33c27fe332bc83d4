"""The measurements behind two choices: OpenVINO over ONNX Runtime, and OpenCV's warp over GDAL's.

    taskset -c 0 uv run --with onnxruntime --with onnx --with onnxscript python benchmarks/runtimes.py

It runs on one window of the starter, and counts the halo's pixels.
"""

import os
import timeit
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
import rasterio
import torch
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static
from rasterio.enums import Resampling
from rasterio.vrt import WarpedVRT
from scenes import IN_DEGREES, read_pieces, write_scene

from wastescope.core.grid import Extent
from wastescope.core.mosaic import read_mosaic
from wastescope.ingest import inspect_scene
from wastescope.segment import load_network
from wastescope.segment.bundle import GRAPHS, STARTER
from wastescope.segment.graph import GraphRunner

SIDE_PX = 1152


def show(label: str, call) -> None:
    print(f"{label:28}{SIDE_PX**2 / 1e6 / min(timeit.repeat(call, number=1, repeat=15)):7.1f} MP/s")


with TemporaryDirectory() as name:
    folder = Path(name)
    pieces = read_pieces(sorted(Path(os.environ["WASTESCOPE_DATA"]).glob("santa-rosa/train/before/*.tif")))
    scene = inspect_scene(write_scene(folder / "scene.tif", pieces, 2048, IN_DEGREES))
    grid = scene.utm_grid(0.8)
    window = Extent(*grid.extent(scene.footprint(grid.crs))[:2], SIDE_PX, SIDE_PX).moved(200, 200)
    rgb = read_mosaic([scene], grid, window).rgb
    image = np.ascontiguousarray(rgb.transpose(2, 0, 1)[None] / np.float32(255))

    class Calibration(CalibrationDataReader):
        batches = iter([{"image": image}])

        def get_next(self):
            return next(self.batches, None)

    network = load_network("starter")
    network.forward = lambda image: network.coarse(image)[0]
    torch.onnx.export(network, (torch.from_numpy(image),), folder / "float32.onnx", verbose=False)
    quantize_static(
        folder / "float32.onnx", folder / "int8.onnx", Calibration(), activation_type=QuantType.QUInt8
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1

    for precision, graph in GRAPHS.items():
        runner = GraphRunner(STARTER / graph, SIDE_PX, describe=False)
        session = onnxruntime.InferenceSession(folder / f"{precision}.onnx", options)
        show(f"OpenVINO {precision}", lambda runner=runner: runner([rgb]))
        show(f"ONNX Runtime {precision}", lambda session=session: session.run(None, {"image": image}))

    def gdal_warp() -> None:
        place = {"crs": grid.crs, "transform": grid.transform(window), "width": SIDE_PX, "height": SIDE_PX}
        with (
            rasterio.open(scene.path) as source,
            WarpedVRT(source, resampling=Resampling.bilinear, add_alpha=True, **place) as warped,
        ):
            warped.read()

    show("Read and warp, ours", lambda: read_mosaic([scene], grid, window))
    show("Read and warp, GDAL", gdal_warp)
