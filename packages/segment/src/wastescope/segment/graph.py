"""Exported graphs on OpenVINO."""

import threading
from collections import deque
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray
from openvino.preprocess import PrePostProcessor

SETTINGS = {
    # With several streams in one compiled model, OpenVINO 2026.5 computes some small feature maps wrongly
    # in about half of its compilations, and says nothing. One stream was never wrong.
    "NUM_STREAMS": 1,
    "INFERENCE_NUM_THREADS": 1,
    "ENABLE_CPU_PINNING": False,
    # Unasked, OpenVINO computes in bfloat16 on the CPUs that have it, and results differ by machine.
    "INFERENCE_PRECISION_HINT": "f32",
}

LEAST_SIDE_PX = 64

_CORE, _first_call = ov.Core(), threading.Lock()


class _Copies:
    """A single-threaded copy for each thread at work, which beats all cores on one input at a time."""

    def __init__(self, graph: Any) -> None:
        # Two threads that make OpenVINO's first call together can deadlock in its one-time set-up.
        with _first_call:
            compiled = _CORE.compile_model(graph, "CPU", SETTINGS)
            # Copying a compiled graph takes a fifth of the time of compiling it again.
            self._compiled = compiled.export_model().getvalue()
            self._idle = deque([compiled.create_infer_request()])
            shapes = (port.partial_shape.get_min_shape() for port in graph.inputs)
            self.infer(*(np.zeros(tuple(shape)[1:], np.uint8) for shape in shapes))

    def infer(self, *inputs: NDArray[np.uint8]) -> tuple[NDArray[np.float32], ...]:
        try:
            request = self._idle.pop()
        except IndexError:
            request = _CORE.import_model(self._compiled, "CPU", SETTINGS).create_infer_request()
        try:
            batch = [np.ascontiguousarray(given)[None] for given in inputs]
            return tuple(output[0] for output in request.infer(batch, share_inputs=True).to_tuple())
        finally:
            self._idle.append(request)


class GraphRunner:
    """With `trims` it takes smaller windows too, through a second graph that is a twentieth slower."""

    def __init__(self, path: Path, side_px: int, describe: bool = True, trims: bool = False) -> None:
        self.trims, self._shape = trims, (side_px, side_px)
        self._whole = _Copies(_of_bytes(path, side_px, describe))
        self._trimmed = cache(lambda: _Copies(_of_bytes(path, ov.Dimension(LEAST_SIDE_PX, -1), describe)))
        self._compiling = threading.Lock()

    def __call__(self, windows: Sequence[NDArray[np.uint8]]) -> list[tuple[NDArray[np.float32], ...]]:
        return [self._graph_for(window).infer(window) for window in windows]

    def _graph_for(self, window: NDArray[np.uint8]) -> _Copies:
        if window.shape[:2] == self._shape:
            return self._whole
        with self._compiling:
            return self._trimmed()


def _of_bytes(path: Path, side: Any, describe: bool) -> Any:
    graph = _CORE.read_model(path)
    if not describe:
        graph = ov.Model(graph.get_results()[:1], graph.get_parameters())
    graph.reshape([1, 3, side, side])
    steps = PrePostProcessor(graph)
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().model().set_layout(ov.Layout("NCHW"))
    steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
    return steps.build()


class PairRunner(_Copies):
    """The pair head, from descriptors as they are stored."""

    def __init__(self, path: Path) -> None:
        from wastescope.core.masks import DESCRIPTOR_LEVELS

        steps = PrePostProcessor(_CORE.read_model(path))
        for date in (0, 1):
            steps.input(date).tensor().set_element_type(ov.Type.u8)
            scaling = steps.input(date).preprocess().convert_element_type(ov.Type.f32)
            scaling.scale(float(DESCRIPTOR_LEVELS)).mean(1.0)
        super().__init__(steps.build())
