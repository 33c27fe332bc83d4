"""Where a model runs: its exported graph on the CPU, or its torch network on a GPU."""

import ctypes
import sys
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from wastescope.core.card import Precision
from wastescope.core.errors import InputError
from wastescope.core.jobs import Model
from wastescope.segment.bundle import GRAPHS, Bundle, open_bundle
from wastescope.segment.graph import GraphRunner

Device = Literal["auto", "cpu", "cuda"]
Runner = Callable[[Sequence[NDArray[np.uint8]]], list[NDArray[np.float32]]]
"""Haloed windows (row, column, band) to their logits, at the network's own stride. Safe across threads."""

_loading = threading.Lock()


def has_gpu() -> bool:
    # Importing torch takes seconds, which a machine with no NVIDIA driver should not pay.
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()


def uses_gpu(device: Device) -> bool:
    found = device != "cpu" and has_gpu()
    if device == "cuda" and not found:
        raise InputError("torch finds no CUDA GPU here. Leave the device and precision unset to use the CPU.")
    return found


def choose_model(bundle: Bundle, device: Device = "auto", precision: Precision | None = None) -> Model:
    """float16 on a GPU where there is one; else int8 where the bundle has it; else float32."""
    if precision is None:
        precision = (
            "float16" if uses_gpu(device) else "int8" if GRAPHS["int8"] in bundle.card.files else "float32"
        )
    if device != "auto" and (device == "cuda") != (precision == "float16"):
        raise InputError(
            f"{precision} does not run on {device}: a GPU runs float16, a CPU the others. Drop one setting."
        )
    if precision == "float16":
        uses_gpu("cuda")  # refuses where there is none
    elif GRAPHS[precision] not in bundle.card.files:
        raise InputError(f"{bundle.folder} has no {precision} graph. Leave the precision unset.")
    return Model(folder=bundle.folder, key=bundle.key, precision=precision)


def load(model: Model) -> tuple[Bundle, Runner]:
    """Loads once in each process, however many chunks ask."""
    with _loading:
        return _load(model)


@lru_cache(maxsize=4)
def _load(model: Model) -> tuple[Bundle, Runner]:
    bundle = open_bundle(model.folder)
    if bundle.key != model.key:
        raise InputError(f"{model.folder} changed while it was in use. Run again.")
    if model.precision == "float16":
        from wastescope.segment.network import TorchRunner, load_network

        return bundle, TorchRunner(load_network(model.folder), "cuda", half=True)
    graph: Path = bundle.folder / GRAPHS[model.precision]
    return bundle, GraphRunner(graph, bundle.card.window_px + 2 * bundle.card.halo_px)
