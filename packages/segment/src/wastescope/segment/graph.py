"""An exported graph on OpenVINO."""

import queue
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from dask.system import CPU_COUNT
from numpy.typing import NDArray
from openvino.preprocess import PrePostProcessor


class GraphRunner:
    """One single-threaded stream for each core, which beats all cores on one window at a time."""

    def __init__(self, path: Path, side_px: int) -> None:
        core = ov.Core()
        graph = core.read_model(path)
        graph.reshape([1, 3, side_px, side_px])
        steps = PrePostProcessor(graph)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
        settings = {
            "NUM_STREAMS": CPU_COUNT,
            "INFERENCE_NUM_THREADS": CPU_COUNT,
            "ENABLE_CPU_PINNING": False,
            # Unasked, OpenVINO computes in bfloat16 on the CPUs that have it, and results differ by machine.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        compiled = core.compile_model(steps.build(), "CPU", settings)
        self._idle: queue.LifoQueue[Any] = queue.LifoQueue()
        for _ in range(CPU_COUNT):
            self._idle.put(compiled.create_infer_request())
        # Two threads that make OpenVINO's first call together can deadlock in its one-time set-up.
        self([np.zeros((side_px, side_px, 3), np.uint8)])

    def __call__(self, windows: Sequence[NDArray[np.uint8]]) -> list[NDArray[np.float32]]:
        request = self._idle.get()
        try:
            return [request.infer(np.ascontiguousarray(w)[None], share_inputs=True)[0][0, 0] for w in windows]
        finally:
            self._idle.put(request)
