"""The composition paper's study: twelve runs that show the main effect of up to five settings."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from wastescope.core.card import Device
from wastescope.core.errors import InputError
from wastescope.core.scene import InspectScene
from wastescope.core.spreadsheets import csv_bytes
from wastescope.core.values import Value, validated
from wastescope.core.writing import write_whole
from wastescope.segment.runtime import uses_gpu
from wastescope.segment.training.cookbook import Draft
from wastescope.segment.training.datasets import ALL
from wastescope.segment.training.lesson import Lesson, learn, prepare
from wastescope.segment.training.scoring import marks_of

ARRAY = (
    "00000",
    "00111",
    "00112",
    "01002",
    "01010",
    "01101",
    "10001",
    "10012",
    "10100",
    "11011",
    "11102",
    "11110",
)
"""Its Table 2. In any two columns, each pair of levels comes equally often. The last has three levels."""


class Factors(Value):
    factors: dict[str, dict[str, dict[str, Any]]]
    """Each level of each factor, with the settings that it changes."""


class Result(Value):
    """On held-out ground. The first four are means over the classes other than the background."""

    iou: float | None
    f1: float | None
    precision: float | None
    recall: float | None
    seconds_per_image: float


class Run(NamedTuple):
    levels: dict[str, str]
    result: Result


class Effect(NamedTuple):
    factor: str
    level: str
    means: list[float | None]
    """Of each field of `Result`, over the runs at this level."""


def design(draft: Draft) -> Iterator[tuple[dict[str, str], Draft]]:
    """Each run's levels and recipe. In a level's settings, {factor} stands for the run's level of that."""
    factors = validated(
        Factors, {k: v for k, v in draft.tables.items() if k == "factors"}, draft.source
    ).factors
    free, columns = {2: [0, 1, 2, 3], 3: [4]}, {}
    for name, levels in factors.items():
        if not free.get(len(levels)):
            raise InputError(
                f"{draft.source}: a study has room for four factors of two levels and one of three, and "
                f'"{name}" does not fit with its {len(levels)}.'
            )
        columns[name] = free[len(levels)].pop(0)
    for row in ARRAY:
        chosen = {name: list(levels)[int(row[columns[name]])] for name, levels in factors.items()}
        run = draft
        for name, level in chosen.items():
            run = run.changed(_filled(factors[name][level], chosen))
        yield chosen, run


def run_study(draft: Draft, out: Path, inspect: InspectScene, device: Device = "auto") -> list[Run]:
    """Every run is checked before the first is trained. Finished ones are kept, so a rerun goes on."""
    from wastescope.segment.networks.loading import size_of

    runs = [(levels, run.recipe()) for levels, run in design(draft)]
    for _, recipe in runs:
        lesson = prepare(recipe, draft.source, inspect)
        size_of(lesson.recipe.network, draft.source)
        if recipe.network.detects or not any(not tile.dataset.changes for tile in lesson.held_out):
            raise InputError(f"{draft.source}: a study compares masks on held-out ground, and it has none.")
    place = "cuda" if uses_gpu(device) else "cpu"
    done = [
        Run(levels, _result(prepare(recipe, draft.source, inspect), out, place)) for levels, recipe in runs
    ]

    measures = list(Result.model_fields)
    rows = [[n, *run.levels.values(), *dict(run.result).values()] for n, run in enumerate(done, 1)]
    write_whole(out / "runs.csv", csv_bytes([["run", *done[0].levels, *measures], *rows]))
    rows = [[factor, level, *means] for factor, level, means in effects(done)]
    write_whole(out / "effects.csv", csv_bytes([["factor", "level", *measures], *rows]))
    return done


def effects(runs: Sequence[Run]) -> list[Effect]:
    """A run that found nothing has no precision, and is left out of that mean."""

    def means(factor: str, level: str) -> Iterator[float | None]:
        for name in Result.model_fields:
            values = [getattr(run.result, name) for run in runs if run.levels[factor] == level]
            yield round(fmean(known), 4) if (known := [v for v in values if v is not None]) else None

    pairs = dict.fromkeys((factor, run.levels[factor]) for factor in runs[0].levels for run in runs)
    return [Effect(factor, level, list(means(factor, level))) for factor, level in pairs]


def _result(lesson: Lesson, out: Path, device: str) -> Result:
    from wastescope.segment.networks.running import TorchRunner

    kept = out / "runs" / f"{lesson.key}-{lesson.recipe.threshold}.json"
    if not kept.exists():
        network, card, _ = learn(lesson, checkpoint := kept.with_suffix(".safetensors"), device)
        runner, began = TorchRunner(network, device), time.perf_counter()
        scores = marks_of(lesson.held_out, card, runner, changes=False).masks[ALL]
        seconds = round((time.perf_counter() - began) / len(lesson.held_out), 3)
        result = Result(**scores.model_dump(include=set(Result.model_fields)), seconds_per_image=seconds)
        write_whole(kept, result.model_dump_json().encode())
        checkpoint.unlink()
    return Result.model_validate_json(kept.read_bytes())


def _filled(settings: Any, levels: dict[str, str]) -> Any:
    if isinstance(settings, dict):
        return {key: _filled(value, levels) for key, value in settings.items()}
    for factor, level in levels.items() if isinstance(settings, str) else ():
        settings = settings.replace(f"{{{factor}}}", level)
    return settings
