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
from wastescope.core.masks import CELL_PX, CONTEXT_PX, DESCRIPTOR_BANDS, GREY_STEP
from wastescope.segment.bundle import GRAPHS, PAIR_GRAPH, WEIGHTS, seal, weights_beside
from wastescope.segment.conversion import agreement, exported
from wastescope.segment.graph import GraphRunner, PairRunner
from wastescope.segment.networks.base import Network
from wastescope.segment.networks.running import TorchRunner
from wastescope.segment.training.augmentation import VariedCrops
from wastescope.segment.training.crops import Crops
from wastescope.segment.training.recipe import USUAL
from wastescope.segment.training.scoring import marks_of, sample_of
from wastescope.segment.training.tiles import Tile

MAX_INT8_IOU_GAP = 0.005
CALIBRATION_PX = 64 * 256**2
CHECKED_PX = 16_000_000
UNSCORED_CHECKED_PX = 2_000_000


def write_bundle(
    network: Network,
    card: Card,
    trained_on: Sequence[Tile],
    held_out: Sequence[Tile],
    out: Path,
    quantise: bool = True,
    device: str = "cpu",
) -> Card:
    """The int8 graph is left out, and the CPU then runs float32, if it moves IoU too far.

    A detector has none: a few boxes cannot show that quantising did no harm.
    """
    with TemporaryDirectory(prefix=".wastescope-", dir=out) as name:
        draft, graphs, head = Path(name), [GRAPHS["float32"]], None
        (draft / WEIGHTS).write_bytes(save(network.state_dict()))  # save_file lets only its owner read it

        def saved(graph: Any, file: str) -> Path:
            ov.save_model(graph, draft / file, compress_to_fp16=False)
            return draft / file

        graph = exported(_Coarse(network), torch.zeros(1, 3, card.side_px, card.side_px))
        runner = GraphRunner(saved(graph, graphs[0]), card.side_px, trims=card.any_size)
        if network.pair_head:
            steps = (CELL_PX + 2 * CONTEXT_PX) // GREY_STEP
            dates = (torch.zeros(1, DESCRIPTOR_BANDS, steps, steps) for _ in range(2))
            head = PairRunner(saved(exported(network.pair_head, *dates), PAIR_GRAPH))
            graphs.append(PAIR_GRAPH)

        crops = VariedCrops(trained_on, card.side_px, (), False).batch(2, np.random.default_rng(0))[0]
        windows = list(np.rint(crops * 255).astype(np.uint8))
        expected, found = (
            [outputs[0] for outputs in run(windows)] for run in (TorchRunner(network, "cpu"), runner)
        )
        checks = {"float32_agreement": agreement(expected, found, out)}

        marks = marks_of(held_out, card, runner if device == "cpu" else TorchRunner(network, device), head)
        if quantise and card.task != "boxes":
            labelled = [tile for tile in trained_on if tile.dataset.is_labelled]
            tiles = sample_of(held_out, CHECKED_PX) if held_out else sample_of(labelled, UNSCORED_CHECKED_PX)
            exact = marks if len(tiles) == len(held_out) else marks_of(tiles, card, runner, head)
            quantised = saved(_quantised(graph, trained_on, card), GRAPHS["int8"])
            small = GraphRunner(quantised, card.side_px, trims=card.any_size)
            gap = (marks_of(tiles, card, small, head).headline or 0) - (exact.headline or 0)
            checks["int8_iou_change"] = round(gap, 4)
            graphs += [GRAPHS["int8"]] if abs(gap) <= MAX_INT8_IOU_GAP else []

        scored = {"scores": marks.masks, "change_scores": marks.changes, "box_scores": marks.boxes}
        card = card.model_copy(update={**(scored if held_out else {}), "export_checks": checks})
        return seal(card, [WEIGHTS, *graphs, *map(weights_beside, graphs)], draft, out)


class _Coarse(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, image: Tensor) -> tuple[Tensor, ...]:
        return self.network.coarse(image)


def _quantised(graph: Any, tiles: Sequence[Tile], card: Card) -> Any:
    """Ranges come from training crops, so they cover the light and haze that the network was taught."""
    graph, compact = graph.clone(), card.network == "compact"
    side_px = 256 if compact else card.side_px
    graph.reshape([1, 3, side_px, side_px])
    crops = Crops(tiles, side_px) if card.task == "buildings" else VariedCrops(tiles, side_px, USUAL, False)
    count = max(CALIBRATION_PX // side_px**2 // (1 if compact else 4), 4) // 2 * 2
    images = crops.batch(count, np.random.default_rng(0))[0].transpose(0, 3, 1, 2)
    # Two thirds of an all-int8 compact's error arises in its first depthwise layer, so that stays in float.
    # It costs an eighth of the time, and without it nearly twice as many pixels flip in poor light.
    depthwise = [
        op.get_friendly_name() for op in graph.get_ordered_ops() if op.get_type_name() == "GroupConvolution"
    ]
    nncf.set_log_level(logging.ERROR)
    return nncf.quantize(
        graph,
        nncf.Dataset([image[None] for image in images]),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.Scope(names=depthwise[:1]),
        subset_size=count,
        advanced_parameters=nncf.AdvancedQuantizationParameters(disable_bias_correction=not compact),
    )
