"""How far a GPU worker's float16 and a CPU worker's float32 agree: python benchmarks/precisions.py CAMPAIGN.

With no GPU, the GPU's code runs on the CPU, still in half precision.
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from wastescope.flows import run_campaign
from wastescope.segment import engine
from wastescope.segment.bundle import open_bundle
from wastescope.segment.networks.loading import load_network
from wastescope.segment.networks.running import TorchRunner
from wastescope.segment.runtime import has_gpu, load, model_for

FIGURES = "building_from_m2", "building_to_m2", "built_m2", "demolished_m2"


def totals(campaign: Path, on_gpu) -> list[float]:
    """`on_gpu` says, from the path of a block's first scene, whether a GPU worker takes it."""
    bundle = open_bundle("starter")
    half = bundle, TorchRunner(load_network("starter"), "cuda" if has_gpu() else "cpu", half=True)
    single, survey = load(model_for(bundle, "float32")), engine.Source.survey

    def on_either(source: engine.Source, extent):
        worker = half if on_gpu(source.scenes[0].path) else single
        return survey(replace(source, model=worker), extent)

    with (
        TemporaryDirectory() as out,
        patch.object(engine.Source, "survey", on_either),
        patch.object(engine, "load", lambda worker, _: worker),
    ):
        rows = run_campaign(campaign, out, device="cpu").rows
    return [sum(row[name] or 0 for row in rows) for name in FIGURES]


def main(campaign: Path) -> None:
    on_cpu = totals(campaign, lambda _: False)
    print(f"{'':28}", *(f"{name:>18}" for name in FIGURES))
    print(f"{'All on CPU workers':28}", *(f"{area:18,.0f}" for area in on_cpu))
    fleets = {
        "All on GPU workers": lambda _: True,
        "Earlier date on GPU workers": lambda p: "before" in p.parts,
    }
    for label, on_gpu in fleets.items():
        areas = totals(campaign, on_gpu)
        print(f"{label:28}", *(f"{area / base - 1:+18.3%}" for area, base in zip(areas, on_cpu, strict=True)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
