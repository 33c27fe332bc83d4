"""What a person looks at to judge a training run: its curves, and some of its predictions."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch, Rectangle

from wastescope.core.card import Card
from wastescope.core.palette import class_colours
from wastescope.core.writing import replacing, write_whole
from wastescope.segment.boxes import Box
from wastescope.segment.runtime import Runner
from wastescope.segment.training.checkpoints import State
from wastescope.segment.training.scoring import sample_of
from wastescope.segment.training.tiles import IGNORE, Tile
from wastescope.segment.windows import classify_image, detect_image

SAMPLES, SAMPLED_PX = 4, 4_000_000


def write_history(state: State, folder: Path) -> None:
    rows = [
        f"{r.step},{r.seconds:.1f},{r.loss:.4f},{'' if r.score is None else r.score}\n" for r in state.rounds
    ]
    write_whole(folder / "history.csv", "".join(["step,seconds,loss,held_out_score\n", *rows]).encode())

    curves = {"Training loss": [(r.step, r.loss) for r in state.rounds]}
    if scored := [(r.step, r.score) for r in state.rounds if r.score is not None]:
        curves["Held-out IoU, or AP for boxes"] = scored
    figure = Figure((5 * len(curves), 3.5), layout="constrained")
    for axes, (title, points) in zip(
        figure.subplots(1, len(curves), squeeze=False)[0], curves.items(), strict=True
    ):
        axes.plot(*zip(*points, strict=True), "o-")
        axes.set(title=title, xlabel="Step", xlim=(0, None), ylim=(0, 1.1 * max(y for _, y in points) or 1))
        axes.grid(alpha=0.3)
    _save(figure, folder / "curves.png")


def draw_samples(tiles: Sequence[Tile], held_out: bool, card: Card, runner: Runner, folder: Path) -> None:
    shown = sample_of(tiles, SAMPLED_PX)[:SAMPLES]
    colours = np.full((256, 3), 0.6)
    colours[: len(card.classes)] = np.array(class_colours(len(card.classes))) / 255
    figure = Figure((12, 4 * len(shown) + 0.8), layout="constrained")
    for tile, row in zip(shown, figure.subplots(len(shown), 3, squeeze=False), strict=True):
        view = tile.views[0]
        for axes, title in zip(row, (tile.name, "Labels", "Prediction"), strict=True):
            axes.imshow(view.rgb, extent=(0, view.rgb.shape[1], len(view.rgb), 0))
            axes.set_title(title, parse_math=False)
            axes.set_axis_off()
        if card.task == "boxes":
            _draw_boxes(row[1], tile.boxes, colours)
            _draw_boxes(
                row[2],
                [b for b in detect_image(view.rgb, card, runner) if b.score >= card.threshold],
                colours,
            )
        else:
            row[1].images[0].set_data(colours[tile.classes_of(view)])
            row[2].images[0].set_data(colours[classify_image(view.rgb, card, runner)])
    named = [*enumerate(card.classes), (IGNORE, "not labelled")][
        slice(1, -1) if card.task == "boxes" else slice(None)
    ]
    keys = [Patch(color=tuple(colours[number]), label=name.replace("$", r"\$")) for number, name in named]
    figure.legend(handles=keys, loc="outside lower center", ncols=min(len(keys), 6), frameon=False)
    figure.suptitle("Held out of training" if held_out else "Trained on: nothing was held out")
    _save(figure, folder / "samples.png")


def _draw_boxes(axes: Any, boxes: Sequence[Box], colours: Any) -> None:
    for left, top, right, bottom, kind, score in boxes:
        axes.add_patch(
            Rectangle((left, top), right - left, bottom - top, fill=False, color=colours[kind], lw=2)
        )
        if score < 1:
            axes.text(left, top, f"{score:.2f}", color="white", backgroundcolor=colours[kind], va="bottom")


def _save(figure: Figure, path: Path) -> None:
    with replacing(path) as partial, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # its font has no Chinese
        figure.savefig(partial)
