"""From a torch module to an OpenVINO graph, and the check that the two agree."""

import logging
from collections.abc import Sequence
from typing import Any

import numpy as np
import openvino as ov
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from wastescope.core.errors import ExportError

MIN_AGREEMENT = 0.999

logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # it warns where there is no CUDA


def exported(module: nn.Module, *examples: Tensor) -> Any:
    graph = ov.convert_model(torch.export.export(module, examples))
    graph.reshape({index: list(example.shape) for index, example in enumerate(examples)})
    return graph


def agreement(
    expected: Sequence[NDArray[np.float32]], found: Sequence[NDArray[np.float32]], name: object
) -> float:
    """The share of outputs that are the same but for rounding. Too few is an error."""
    share = float(np.isclose(np.stack(found), np.stack(expected), rtol=0.01, atol=0.02).mean())
    if share < MIN_AGREEMENT:
        raise ExportError(
            f"The graph for {name} agrees with its network on only {share:.2%} of its outputs. "
            "Install the locked versions of torch and OpenVINO, and run again; any checkpoint is kept."
        )
    return round(share, 6)
