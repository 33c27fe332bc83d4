"""What only a CUDA GPU can show. Without one, test_models runs the same code on the CPU in half precision."""

import numpy as np
import pytest
import rasterio
import torch
from ground import run
from yards import YARDS, lesson_of, write_yards, yard

from wastescope.demo import write_district
from wastescope.ingest import inspect_scene
from wastescope.segment.bundle import open_bundle
from wastescope.segment.runtime import choose_model, load
from wastescope.segment.scenes import segment_scene
from wastescope.segment.training.commands import train
from wastescope.segment.windows import classify_image, detect_image

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA GPU")


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return write_district(tmp_path_factory.mktemp("district"), side_px=3000, seed=3).campaign


def test_masks_are_the_cpus_and_the_same_at_any_chunk_size(campaign, tmp_path):
    def mask(device, precision, chunk_px):
        scene, out = inspect_scene(campaign.parent / "2019.tif"), tmp_path / "mask.tif"
        segment_scene(scene, out, open_bundle("starter"), device, precision, chunk_px)
        with rasterio.open(out) as file:
            return file.read(1)

    exact, found = mask("cpu", "float32", 2048), mask("auto", None, 1024)
    assert 0 < (found != exact).sum() < 0.002 * (exact == 1).sum()
    assert all(np.array_equal(found, mask("cuda", None, chunk_px)) for chunk_px in (1024, 2048, 4096))


def test_a_campaign_gives_the_cpus_tonnes(campaign, tmp_path):
    found = run(campaign, tmp_path / "gpu", device="cuda")
    campaign.write_text('precision = "float32"\n' + campaign.read_text("utf-8"), "utf-8")
    assert found.summary["waste_t"] == pytest.approx(
        run(campaign, tmp_path / "cpu").summary["waste_t"], 0.005
    )


@pytest.mark.parametrize("network", ["compact", "unet", "mt-aenet", "deeplabv3plus", "glfmn", "manet"])
def test_a_network_learns_in_mixed_precision_and_runs_in_half(tmp_path, network):
    settings = ["pretrained=false", "steps=300", "batch_size=4", "crop_px=96", "learning_rate=0.003"]
    settings += {"compact": [], "unet": ["network.width=8"]}.get(network, ["network.encoder=test_resnet"])
    lesson = lesson_of(write_yards(tmp_path), *YARDS, *settings, f"network={network}", "quantise=false")
    train(lesson, tmp_path / "bundle", "cuda")
    bundle, runner = load(choose_model(open_bundle(tmp_path / "bundle"), "cuda"))
    rgb, truth, objects = yard(41)
    if network == "manet":
        boxes = detect_image(rgb, bundle.card, runner)
        for kind, (_, *sides) in enumerate(objects, 1):
            assert next(box[:4] for box in boxes if box.kind == kind) == pytest.approx(sides, abs=8)
    else:
        found = classify_image(rgb, bundle.card, runner)
        assert (found == truth)[truth + found > 0].mean() > 0.8
