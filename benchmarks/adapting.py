"""Change on test pairs before and after `wastescope adapt`: `python benchmarks/adapting.py DATA [SET ...]`.

Run it on an idle machine, for the time.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from speed import measure

from wastescope.ingest import inspect_scene
from wastescope.segment.bundle import open_bundle
from wastescope.segment.runtime import choose_model, load, load_pair_head
from wastescope.segment.training.datasets import Dataset, Imagery
from wastescope.segment.training.labels import read_tiles
from wastescope.segment.training.scoring import changes_in, score, survey_tiles

RESOLUTIONS_M = {"levir": 0.5, "gf1-change": 2}


def on_pairs(folder: Path, resolution_m: float, name: object = "starter") -> dict[str, float]:
    later = Imagery(images="after/*")
    dataset = Dataset(
        name="pairs", images="before/*", later=later, changes="change", resolution_m=resolution_m
    )
    model = choose_model(bundle := open_bundle(name), "cpu")
    card, head = bundle.card, load_pair_head(model)
    tiles = read_tiles([dataset], folder / "recipe", card, inspect_scene)
    surveys = survey_tiles(tiles, card, load(model)[1])
    found = score(tiles, surveys, card, head).changes["all"]
    built, demolished = np.sum(
        [changes_in(t, s, card, head).sum((1, 2)) for t, s in zip(tiles, surveys, strict=True)], 0
    )
    return {
        "f1": found.f1,
        "precision": found.precision,
        "recall": found.recall,
        "built_share": built / (built + demolished),
    }


def main(data: Path, names: list[str]) -> None:
    for name in names:
        train, test, resolution_m = data / name / "train", data / name / "test", RESOLUTIONS_M[name]
        with TemporaryDirectory() as out:
            labels = "--later", train / "after", "--changes", train / "change", "--resolution-m", resolution_m
            cost, printed = measure(
                Path(sys.executable).with_name("wastescope"), "adapt", train / "before", *labels, "--out", out
            )
            print(f"{name}: {cost.seconds / 60:.1f} minutes, {cost.peak_mb:.0f} MB\n{printed}")
            for label, model in (("starter", "starter"), ("adapted", out)):
                print(
                    f"{name} test, {label}:",
                    *(f"{k} {v:.3f}" for k, v in on_pairs(test, resolution_m, model).items()),
                )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or list(RESOLUTIONS_M))
