"""The shipped bundle, and how a bundle is chosen, checked and run."""

import json
import pickle
import shutil
from unittest.mock import Mock

import numpy as np
import pytest
import rasterio
import torch
from ground import field, percent_of, run, write_red_roof_bundle, write_scene

from wastescope.core.errors import InputError
from wastescope.core.masks import NODATA, is_building
from wastescope.core.pixels import FILL
from wastescope.ingest import inspect_scene
from wastescope.segment import building_probability, load_network, runtime
from wastescope.segment.bundle import STARTER, open_bundle
from wastescope.segment.networks.compact import as_stored
from wastescope.segment.networks.running import TorchRunner
from wastescope.segment.windows import framed, predict, predict_image


@pytest.fixture(scope="module")
def scene(district):
    return district.campaign.parent / "2019.tif"


@pytest.fixture(scope="module")
def image(scene):
    with rasterio.open(scene) as source:
        return source.read().transpose(1, 2, 0).copy()


@pytest.fixture(scope="module")
def by_torch(image):
    return is_building(
        predict_image(image, open_bundle("starter").card, TorchRunner(load_network("starter"), "cpu")).percent
    )


def test_the_starter_is_small_and_holds_only_its_listed_files():
    assert {file.name for file in STARTER.iterdir()} == {"card.json", *open_bundle("starter").card.files}
    assert sum(file.stat().st_size for file in STARTER.iterdir()) < 10_000_000


@pytest.mark.parametrize(("precision", "agreement"), [("float32", 0.999), ("int8", 0.99)])
def test_the_graphs_agree_with_the_network(image, by_torch, precision, agreement):
    bundle, runner = runtime.load(runtime.choose_model(open_bundle("starter"), "cpu", precision))
    assert by_torch.mean() > 0.05
    assert (is_building(predict_image(image, bundle.card, runner).percent) == by_torch).mean() >= agreement


def test_stored_descriptors_give_the_pair_heads_own_answer(image):
    network, model = load_network("starter"), runtime.choose_model(open_bundle("starter"), "cpu", "float32")
    (bundle, runner), dates = runtime.load(model), [image[:1024, :1024], image[600:1624, 600:1624]]
    stored = [predict_image(date, bundle.card, runner).descriptors[:, 80:160, 80:160] for date in dates]
    with torch.no_grad():
        _, described = network.coarse(torch.from_numpy(np.stack(dates)).permute(0, 3, 1, 2) / 255)
        expected = network.pair_head(*as_stored(described)[:, None, :, 80:160, 80:160])[0].numpy()
    assert expected.std() > 1
    assert np.abs(runtime.load_pair_head(model).infer(*stored)[0] - expected).mean() < 0.02


def test_the_gpu_path_agrees_in_half_precision(image, by_torch):
    device = "cuda" if torch.cuda.is_available() else "cpu"
    card = open_bundle("starter").card.model_copy(update={"window_px": 384})
    found = predict_image(image[:384, :384], card, TorchRunner(load_network("starter"), device, half=True))
    assert (is_building(found.percent) == by_torch[:384, :384])[:320, :320].mean() > 0.999


def test_windows_leave_no_seam(image, by_torch):
    with torch.no_grad():
        logits = load_network("starter")(torch.from_numpy(image[:1600, :1600]).permute(2, 0, 1)[None] / 255)
    whole, windowed = logits[0, 0, 100:1500, 100:1500].numpy() > 0, by_torch[100:1500, 100:1500]
    assert (whole != windowed).sum() < 0.002 * whole.sum()


def test_only_the_part_of_a_window_with_imagery_is_run_and_the_buildings_are_the_same(image):
    bundle, graph = runtime.load(runtime.model_for(open_bundle("starter"), "float32"))
    pixels, extent = framed(image[:1024, :1024], bundle.card)
    hidden = ~np.pad(np.ones((400, 200), bool), ((332, 356), (562, 326)))
    pixels.rgb[hidden], pixels.valid[hidden] = FILL, False
    runner = Mock(side_effect=graph, trims=True)
    trimmed = predict(pixels, extent, bundle.card, runner).percent
    assert [window.shape for window in runner.call_args.args[0]] == [(576, 320, 3)]
    whole = predict(pixels, extent, bundle.card, Mock(side_effect=graph, trims=False)).percent
    assert np.array_equal(trimmed == NODATA, hidden[32:-32, 32:-32])
    assert (is_building(trimmed) != is_building(whole)).sum() < 0.002 * is_building(whole).sum()


def test_the_array_is_lazy_georeferenced_and_the_same_at_any_chunk_size(scene):
    small, large = (
        building_probability(inspect_scene(scene), device="cpu", chunk_px=side) for side in (1024, 4096)
    )
    assert (small.data.npartitions, large.data.npartitions) == (4, 1)
    with rasterio.open(scene) as source:
        assert small.odc.geobox.transform.almost_equals(source.transform) and small.odc.crs == source.crs
    assert len(pickle.dumps(small.data)) < 20_000, "tasks carry references, not weights"
    assert np.array_equal(small, large)


def test_block_and_chunk_size_do_not_change_a_campaign(district, tmp_path):
    small, large = (run(district.campaign, tmp_path / str(n), block_px=n, chunk_px=n) for n in (1024, 4096))
    assert len(small.changes) > 50
    assert (small.changes, small.rows) == (large.changes, large.rows)


@pytest.mark.parametrize(
    ("gpu", "device", "expected"), [(True, "auto", "float16"), (True, "cpu", "int8"), (False, "auto", "int8")]
)
def test_a_gpu_is_used_where_there_is_one(monkeypatch, gpu, device, expected):
    monkeypatch.setattr(runtime, "has_gpu", lambda: gpu)
    assert runtime.choose_model(open_bundle("starter"), device).precision == expected


def test_a_gpu_that_is_not_there_is_an_error(monkeypatch):
    monkeypatch.setattr(runtime, "has_gpu", lambda: False)
    with pytest.raises(InputError, match="no CUDA GPU"):
        runtime.choose_model(open_bundle("starter"), "cuda")


def test_a_damaged_or_newer_bundle_is_refused(tmp_path):
    folder = shutil.copytree(STARTER, tmp_path / "copy")
    (folder / "int8.bin").write_bytes(b"damaged")
    with pytest.raises(InputError, match=r"int8\.bin is missing or does not match"):
        open_bundle(folder)
    (folder / "card.json").write_text(json.dumps({"format": 2}))
    with pytest.raises(InputError, match="newer wastescope"):
        open_bundle(folder)


def test_weights_from_simulated_scenes_are_refused_on_real_ones(tmp_path):
    model = write_red_roof_bundle(tmp_path, simulated=True)
    simulated = write_scene(tmp_path / "a.tif", field(9, 9), tags={"WASTESCOPE_SIMULATED": "yes"})
    assert percent_of(simulated, model).max() == 0
    with pytest.raises(InputError, match="trained only on simulated"):
        percent_of(write_scene(tmp_path / "b.tif", field(9, 9)), model)
