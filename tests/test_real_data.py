"""Public imagery with known truth. These skip where it is absent (docs/development.md)."""

import json

import numpy as np
import pytest
from accuracy import score_run
from ground import building_pixels, command, percent_of, run

from wastescope.ingest import inspect_scene
from wastescope.segment.training.commands import evaluate

pytestmark = pytest.mark.real_data


@pytest.fixture(scope="module")
def santa_rosa(real_data):
    return real_data / "santa-rosa/test"


@pytest.fixture(scope="module")
def found(santa_rosa, tmp_path_factory):
    return run(santa_rosa / "campaign.toml", tmp_path_factory.mktemp("santa-rosa"))


def test_santa_rosa_matches_its_truth(santa_rosa, found):
    scores = score_run(santa_rosa, found.out)
    assert scores["building_iou"] >= 0.68
    assert scores["demolition_f1"] >= 0.75
    assert abs(scores["demolished_area_error"]) <= 0.15
    assert scores["worst_observed_share_error"] < 0.01


def test_swapping_the_dates_swaps_built_and_demolished(santa_rosa, found, tmp_path):
    for name, target in {"before": "after", "after": "before", "zones.geojson": "zones.geojson"}.items():
        (tmp_path / name).symlink_to(santa_rosa / target)
    (tmp_path / "campaign.toml").write_bytes((santa_rosa / "campaign.toml").read_bytes())
    swapped = run(tmp_path / "campaign.toml", block_px=1024)
    assert [(r["built_m2"], r["demolished_m2"]) for r in swapped.rows] == [
        (r["demolished_m2"], r["built_m2"]) for r in found.rows
    ]


def test_quantising_moves_iou_by_under_half_a_point(santa_rosa, tmp_path):
    labels = tmp_path / "labels.toml"
    labels.write_text(
        f"[[datasets]]\nname = 'before'\nimages = '{santa_rosa}/before/*.tif'\n"
        f"footprints = '{santa_rosa}/buildings.geojson'"
    )
    int8, float32 = (
        evaluate(labels, "starter", inspect_scene, "cpu", p)["all"].iou for p in ("int8", "float32")
    )
    assert int8 == pytest.approx(float32, abs=0.005)


def test_the_changping_tables_give_the_papers_figures(real_data):
    buildings, dumps = (
        real_data.parent / f"paper-tables/changping-{n}-areas.csv" for n in ("building", "landfill")
    )
    found = json.loads(command("estimate", "waste", buildings, "--landfill", dumps, "--json").stdout)
    assert [
        *(found[name][end] for name in ("engineering_t", "demolition_t") for end in ("low", "high")),
        *(found[name]["value"] for name in ("waste_t", "landfilled_t", "conversion_rate")),
    ] == pytest.approx([24_916, 66_443, 3_089_887, 5_021_067, 4_101_156.5, 2_251_855.872, 0.4509], rel=1e-4)


def test_untagged_collars_and_counts_as_found(real_data):
    odd = real_data / "odd-rasters"
    assert (percent_of(odd / "black-collar/img58.tif", "starter") == 255).all()
    assert 0.05 < np.mean(percent_of(odd / "black-collar/img57.tif", "starter") == 255) < 0.95
    counts = percent_of(odd / "4band-uint16/image/14.tif", "starter", bands=["blue", "green", "red", "nir"])
    assert np.mean(counts == 255) < 0.01 < building_pixels(counts) / counts.size
