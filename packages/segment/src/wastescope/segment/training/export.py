"""Writing a bundle, with graphs that are checked against the network they came from."""

import logging
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nncf
import numpy as np
import openvino as ov
import torch
from safetensors.torch import save
from torch import Tensor, nn

from wastescope.core.card import Card
from wastescope.core.errors import ExportError
from wastescope.core.masks import CELL_PX, CONTEXT_PX, DESCRIPTOR_BANDS, GREY_STEP, is_building
from wastescope.core.values import file_sha256
from wastescope.segment.bundle import CARD, GRAPHS, PAIR_GRAPH, WEIGHTS
from wastescope.segment.graph import GraphRunner, PairRunner
from wastescope.segment.network import Network, TorchRunner
from wastescope.segment.training.crops import Crops
from wastescope.segment.training.scoring import score, survey_tiles
from wastescope.segment.training.tiles import IGNORE, Tile
from wastescope.segment.windows import Survey

MIN_FLOAT_AGREEMENT = 0.999
MAX_INT8_IOU_GAP = 0.005
CALIBRATION_CROPS = 64


def write_bundle(
    network: Network, card: Card, trained_on: Sequence[Tile], held_out: Sequence[Tile], out: Path
) -> Card:
    """The int8 graph is left out, and the CPU then runs float32, if it moves IoU too far."""
    tiles = held_out or trained_on
    side_px = card.window_px + 2 * card.halo_px
    expected = survey_tiles(tiles, card, TorchRunner(network, "cpu"))

    with TemporaryDirectory(prefix=".wastescope-", dir=out) as name:
        draft = Path(name)
        (draft / WEIGHTS).write_bytes(save(network.state_dict()))
        graph, head = _exported(_Coarse(network), torch.zeros(1, 3, side_px, side_px)), None
        if network.pair_head:
            steps = (CELL_PX + 2 * CONTEXT_PX) // GREY_STEP
            dates = (torch.zeros(1, DESCRIPTOR_BANDS, steps, steps) for _ in range(2))
            ov.save_model(_exported(network.pair_head, *dates), draft / PAIR_GRAPH, compress_to_fp16=False)
            head = PairRunner(draft / PAIR_GRAPH)
        marks = score(tiles, expected, card, head)

        def check(exported: Any, precision: str) -> list[list[Survey]]:
            ov.save_model(exported, draft / GRAPHS[precision], compress_to_fp16=False)
            return survey_tiles(tiles, card, GraphRunner(draft / GRAPHS[precision], side_px))

        same = [
            (is_building(a.percent) == is_building(b.percent))[view.labels != IGNORE]
            for tile, *both in zip(tiles, expected, check(graph, "float32"), strict=True)
            for view, a, b in zip(tile.views, *both, strict=True)
        ]
        if (agreement := float(np.concatenate(same).mean())) < MIN_FLOAT_AGREEMENT:
            raise ExportError(
                f"The graph for {out} agrees with its network on only {agreement:.2%} of pixels. "
                "The checkpoint is kept: install the locked versions of torch and OpenVINO, and run again."
            )
        quantised = score(tiles, check(_quantise(graph, trained_on), "int8"), card, head)
        gap = (quantised.iou or 0) - (marks.iou or 0)

        graphs = [GRAPHS["float32"], *([GRAPHS["int8"]] if abs(gap) <= MAX_INT8_IOU_GAP else [])]
        graphs += [PAIR_GRAPH] if head else []
        files = [WEIGHTS, *graphs, *(graph_name.replace(".xml", ".bin") for graph_name in graphs)]
        card = card.model_copy(
            update={
                "scores": marks.buildings if held_out else {},
                "change_scores": marks.changes if held_out else {},
                "export_checks": {"float32_agreement": round(agreement, 6), "int8_iou_change": round(gap, 4)},
                "files": {file: file_sha256(draft / file) for file in files},
            }
        )
        (draft / CARD).write_text(card.model_dump_json(indent=2) + "\n", encoding="utf-8")
        for file in (*files, CARD):
            (draft / file).replace(out / file)
    return card


def _exported(module: nn.Module, *examples: Tensor) -> Any:
    graph = ov.convert_model(torch.export.export(module, examples))
    graph.reshape({index: list(example.shape) for index, example in enumerate(examples)})
    return graph


class _Coarse(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, image: Tensor) -> tuple[Tensor, ...]:
        return self.network.coarse(image)


def _quantise(graph: Any, tiles: Sequence[Tile]) -> Any:
    """Ranges come from training crops, so they cover the light and haze that the network was taught."""
    crops, rng = Crops(tiles, 256), np.random.default_rng(0)
    graph = graph.clone()
    graph.reshape([1, 3, 256, 256])
    images = crops.batch(CALIBRATION_CROPS, rng)[0].transpose(0, 3, 1, 2)
    # Two thirds of the error of an all-int8 graph arises in the first depthwise layer, so it stays in float.
    depthwise = [
        op.get_friendly_name() for op in graph.get_ordered_ops() if op.get_type_name() == "GroupConvolution"
    ]
    nncf.set_log_level(logging.ERROR)
    return nncf.quantize(
        graph,
        nncf.Dataset([image[None] for image in images]),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(names=depthwise[:1]),
        subset_size=CALIBRATION_CROPS,
    )
