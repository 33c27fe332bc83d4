"""Where a model runs: its exported graph on the CPU, or its torch network on a GPU."""

import ctypes
import logging
import os
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from wastescope.core.card import Device, Model, Precision
from wastescope.core.errors import InputError
from wastescope.segment.bundle import GRAPHS, PAIR_GRAPH, WEIGHTS, Bundle, open_bundle
from wastescope.segment.graph import GraphRunner, PairRunner

VISIBLE = "CUDA_VISIBLE_DEVICES"

_loading = threading.Lock()
log = logging.getLogger(__name__)


class Runner(Protocol):
    trims: bool
    """Whether a window may be cut down to the part that shows ground."""

    def __call__(self, windows: Sequence[NDArray[np.uint8]]) -> list[tuple[NDArray[np.float32], ...]]:
        """Haloed windows (row, column, band) to coarse outputs (band, row, column). Safe across threads."""


def has_driver() -> bool:
    """Importing torch takes seconds, which a process that can have no GPU should not pay."""
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return os.environ.get(VISIBLE) != ""


def has_gpu() -> bool:
    if not has_driver():
        return False
    import torch

    return torch.cuda.is_available()


def uses_gpu(device: Device) -> bool:
    found = device != "cpu" and has_gpu()
    if device == "cuda" and not found:
        raise InputError("torch finds no CUDA GPU here. Leave the device and precision unset to use the CPU.")
    return found


def choose_model(bundle: Bundle, device: Device = "auto", precision: Precision | None = None) -> Model:
    """For this machine: float16 on its GPU where it has one, or else the fastest on a CPU."""
    on_gpu = not precision and uses_gpu(device) and (bundle.has_weights or device == "cuda")
    model = model_for(bundle, "float16" if on_gpu else precision)
    if device != "auto" and (device == "cuda") != (model.precision == "float16"):
        raise InputError(
            f"{precision} does not run on {device}: a GPU runs float16, a CPU the others. Drop one setting."
        )
    if model.precision == "float16":
        uses_gpu("cuda")  # refuses where there is none
    return model


def model_for(bundle: Bundle, precision: Precision | None) -> Model:
    """With no `precision`, int8 where the bundle has it, and else float32."""
    precision = precision or ("int8" if GRAPHS["int8"] in bundle.card.files else "float32")
    if GRAPHS.get(precision, WEIGHTS) not in bundle.card.files:
        raise InputError(f"{bundle.folder} cannot run in {precision}. Leave the precision and device unset.")
    return Model(folder=bundle.folder, key=bundle.key, precision=precision)


def load(model: Model, describe: bool = True) -> tuple[Bundle, Runner]:
    """Loads once in each process, however many chunks ask. Without `describe`, it may give only logits."""
    with _loading:
        return _load(model, describe)


def start_loading(model: Model, describe: bool) -> None:
    """On another core, while this one opens the scene. A failure is left for `load` to raise."""
    ThreadPoolExecutor(1).submit(load, model, describe)


def load_pair_head(model: Model) -> PairRunner | None:
    """It is small, so it runs on the CPU in float32 whatever made the masks."""
    with _loading:
        return _load_pair_head(model)


@lru_cache(maxsize=4)
def open_bundle_of(model: Model) -> Bundle:
    bundle = open_bundle(model.folder)
    if bundle.key != model.key:
        raise InputError(f"{model.folder} changed while it was in use. Run again.")
    return bundle


@lru_cache(maxsize=4)
def _load_pair_head(model: Model) -> PairRunner | None:
    bundle = open_bundle_of(model)
    return PairRunner(bundle.folder / PAIR_GRAPH) if PAIR_GRAPH in bundle.card.files else None


@lru_cache(maxsize=4)
def _load(model: Model, describe: bool) -> tuple[Bundle, Runner]:
    bundle = open_bundle_of(model)
    log.info("Loading a model", extra={"model": model.key, "precision": model.precision})
    if model.precision == "float16" and has_gpu():
        from wastescope.segment.networks.loading import load_network
        from wastescope.segment.networks.running import TorchRunner

        return bundle, TorchRunner(load_network(bundle.folder), "cuda", half=True, describe=describe)
    # A CPU that helps GPUs with a campaign runs float32, which agrees with their float16 as int8 would not.
    graph = bundle.folder / GRAPHS.get(model.precision, GRAPHS["float32"])
    return bundle, GraphRunner(graph, bundle.card.side_px, describe, bundle.card.any_size)
