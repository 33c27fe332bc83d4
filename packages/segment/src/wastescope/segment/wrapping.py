"""Making a bundle of a model that was trained elsewhere, in torch or as ONNX."""

import copy
import math
import runpy
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any, Literal

import cv2
import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino.preprocess import PrePostProcessor
from pydantic import Field, PositiveFloat

from wastescope.core.card import BUILDINGS, Card, PhotoSide, Resolution, Source
from wastescope.core.errors import InputError
from wastescope.core.values import Value, validated
from wastescope.segment.bundle import CARD, GRAPHS, seal, weights_beside
from wastescope.segment.graph import GraphRunner
from wastescope.segment.training.recipe import Classes, Window

if TYPE_CHECKING:
    from torch import nn

SCALINGS = {
    "0-1": ((0.0,) * 3, (1.0,) * 3),
    "0-255": ((0.0,) * 3, (1 / 255,) * 3),
    "imagenet": ((0.485, 0.456, 0.406), (0.229, 0.224, 0.225)),
}
"""The mean and spread that pixels from 0 to 1 are standardised by."""
WINDOW_PX, HALO_PX = 512, 64


class Wrapping(Value):
    """What only a model's maker knows."""

    scaling: Literal["0-1", "0-255", "imagenet"] | None = None
    mean: tuple[float, float, float] | None = None
    std: tuple[PositiveFloat, PositiveFloat, PositiveFloat] | None = None
    output: Literal["logits", "probabilities"] | None = None
    classes: Classes = BUILDINGS
    resolution_m: Resolution | None = None
    photo_px: PhotoSide | None = None
    window_px: Window | None = None
    halo_px: Annotated[int, Field(ge=0, le=512, multiple_of=4)] | None = None
    name: str | None = None
    license: str = "unspecified"


def wrap(model: nn.Module | str | Path, out: str | Path, **settings: Any) -> Card:
    """`model` is a torch module, an ONNX file, or FILE.py:FUNCTION for a function that returns a module.

    It takes (image, 3, row, column) red, green and blue, and gives (image, channel, row, column) at that size
    or coarser. `settings` are those of `Wrapping`.
    """
    out, told = Path(out), validated(Wrapping, settings, "wrap")
    name = str(model) if isinstance(model, str | Path) else type(model).__name__
    if bool(told.scaling) == bool(told.mean or told.std) or bool(told.mean) != bool(told.std):
        raise InputError(f"wrap: say how {name} takes its pixels, with either scaling, or mean and std.")
    if (out / CARD).exists():
        raise InputError(f"{out} already holds a model. Choose another folder, or delete that one.")
    graph = _read_onnx(Path(name)) if name.lower().endswith(".onnx") else None
    described = {
        **told.model_dump(include={"classes", "resolution_m", "photo_px", "license"}),
        **_frame(told, graph, name),
        "task": "buildings" if told.classes == BUILDINGS and not told.photo_px else "classes",
        "name": told.name or out.name,
        "network": "wrapped",
        "parameters": 0,
        "training_data": [Source(name="Not stated", credit="", simulated=False)],
    }
    card = validated(Card, described, "wrap")
    side = card.side_px
    mean, std = SCALINGS[told.scaling] if told.scaling else (told.mean or (), told.std or ())
    # Noise at two scales stands in for imagery: only the kind of output is judged by it.
    noise = np.random.default_rng(0).integers(256, size=(2, side, side, 3), dtype=np.uint8)
    probes = [noise[0], np.asarray(cv2.resize(noise[1, :8, :8], (side, side)), np.uint8)]
    standard = [((probe / 255 - mean) / std).astype(np.float32).transpose(2, 0, 1)[None] for probe in probes]

    module = None if graph else _module(name) if isinstance(model, str | Path) else model
    try:
        graph, expected = (graph, None) if module is None else _from_torch(module, standard)
        assert graph
        graph.reshape([1, 3, side, side])
        graph = ov.Model(graph.get_results()[:1], graph.get_parameters())
        compiled = ov.Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
        found = [compiled(probe)[0] for probe in standard]
    except Exception as error:  # the user's own code may raise anything
        raise InputError(
            f"{name} does not run on 1 x 3 x {side} x {side} pixels: {str(error).strip()[:300]}. "
            "Check what it takes, or choose a window and halo that add up to a size that it does."
        ) from error
    checks = {}
    if expected is not None:
        from wastescope.segment.conversion import agreement

        checks["float32_agreement"] = agreement(expected, found, name)
    is_probability = _check_outputs(np.concatenate(found), told, name)

    constants = [
        op for op in graph.get_ops() if op.get_type_name() == "Constant" and op.get_element_type().is_real()
    ]
    card = card.model_copy(
        update={"parameters": sum(math.prod(c.shape) for c in constants), "export_checks": checks}
    )
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".wastescope-", dir=out) as folder:
        path = Path(folder) / GRAPHS["float32"]
        ov.save_model(_adapted(graph, mean, std, is_probability, card), path, compress_to_fp16=False)
        GraphRunner(path, side)
        return seal(card, [path.name, weights_beside(path.name)], path.parent, out)


def _read_onnx(path: Path) -> Any:
    try:
        return ov.Core().read_model(path)
    except RuntimeError as error:
        raise InputError(
            f"{path} is not an ONNX file that OpenVINO can read. Check it, or export it again."
        ) from error


def _frame(told: Wrapping, graph: Any, name: str) -> dict[str, int]:
    """A graph of one fixed size gets the largest window that leaves it a halo."""
    if graph and len(graph.inputs) != 1:
        raise InputError(f"{name} takes {len(graph.inputs)} inputs. Export it with the image alone.")
    if graph and not told.window_px and (width := graph.inputs[0].partial_shape[-1]).is_static:
        if (side := width.get_length()) < 96 or side % 8:
            raise InputError(
                f"{name} takes {graph.inputs[0].partial_shape}. Export it for 1 x 3 x 512 x 512 pixels."
            )
        window_px = min(
            2 ** ((side - 2 * (told.halo_px if told.halo_px is not None else 16)).bit_length() - 1), 2048
        )
        return {"window_px": window_px, "halo_px": (side - window_px) // 2}
    return {
        "window_px": told.window_px or WINDOW_PX,
        "halo_px": HALO_PX if told.halo_px is None else told.halo_px,
    }


def _module(name: str) -> nn.Module:
    file, colon, function = name.rpartition(":")
    if not (colon and file.endswith(".py") and Path(file).is_file()):
        raise InputError(
            f"{name} is neither an .onnx file nor FILE.py:FUNCTION. Saved torch files are pickles, which are "
            "never opened: write a function that builds your model, loads its weights and returns it."
        )
    sys.path.insert(0, str(Path(file).absolute().parent))
    try:
        module: nn.Module = runpy.run_path(file)[function]()
    except Exception as error:
        raise InputError(
            f"{name} failed with {error!r}. It must take no arguments and return a torch module."
        ) from error
    return module


def _from_torch(module: nn.Module, probes: Sequence[Any]) -> tuple[Any, list[Any]]:
    import torch
    from torch.utils._pytree import tree_leaves

    from wastescope.segment.conversion import exported

    module = copy.deepcopy(module).eval().cpu().float()
    with torch.no_grad():
        expected = [tree_leaves(module(torch.from_numpy(probe)))[0].numpy() for probe in probes]
    return exported(module, torch.from_numpy(probes[0]).contiguous()), expected


def _check_outputs(found: Any, told: Wrapping, name: str) -> bool:
    """Whether they are probabilities. Taken for logits, those would make every pixel a building."""
    count = len(told.classes)
    if (
        found.ndim != 4
        or found.dtype.kind != "f"
        or found.shape[1] not in ({1, 2} if count == 2 else {count})
    ):
        raise InputError(
            f"{name} gives {found.dtype} values of shape {(1, *found.shape[1:])}. For "
            f"{', '.join(told.classes)} it must give scores of shape (1, {count}, rows, columns). "
            "Check its classes."
        )
    bounded = bool(found.min() >= 0 and found.max() <= 1 + 1e-5)
    if bounded and not told.output:
        raise InputError(f"{name} gave only values from 0 to 1. Set output to probabilities, or to logits.")
    if told.output == "probabilities" and not bounded:
        raise InputError(
            f"{name} gives values outside 0 to 1, which are no probabilities. Set output to logits."
        )
    return told.output == "probabilities"


def _adapted(
    graph: Any, mean: Sequence[float], std: Sequence[float], is_probability: bool, card: Card
) -> Any:
    """As every bundle's graph: pixels from 0 to 1 in, and the card's channels of logits out."""

    def to_logits(given: Any) -> Any:
        scores = ops.convert(given, np.float32)
        if given.partial_shape[1].get_length() == 1:
            rest = (
                ops.subtract(np.float32(1), scores) if is_probability else ops.multiply(scores, np.float32(0))
            )
            scores = ops.concat([rest, scores], 1)
        if is_probability:
            scores = ops.log(ops.maximum(scores, np.float32(1e-7)))
        if card.task == "buildings":
            background, building = ops.split(scores, np.int64(1), 2).outputs()
            scores = ops.subtract(building, background)
        return scores.output(0)

    steps = PrePostProcessor(graph)
    steps.input().tensor().set_element_type(ov.Type.f32).set_layout(ov.Layout("NCHW"))
    steps.input().preprocess().mean(list(mean)).scale(list(std))
    steps.output().postprocess().custom(to_logits)
    return steps.build()
