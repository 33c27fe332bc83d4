"""Every network through the one training path, and then through the engine."""

import csv
import json
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import numpy as np
import pytest
import rasterio
import shapely
import torch
from ground import box, command, run, write_campaign, write_scene
from PIL import Image
from yards import YARDS, lesson_of, save, write_yards, yard

from wastescope.core.errors import InputError
from wastescope.ingest import inspect_scene
from wastescope.segment import load_network
from wastescope.segment.bundle import open_bundle
from wastescope.segment.graph import GraphRunner
from wastescope.segment.networks.loading import new_network
from wastescope.segment.networks.running import TorchRunner
from wastescope.segment.scenes import segment_scene
from wastescope.segment.training import fitting
from wastescope.segment.training.augmentation import VariedCrops
from wastescope.segment.training.commands import train
from wastescope.segment.training.cookbook import read_draft
from wastescope.segment.training.lesson import learn
from wastescope.segment.training.objective import Objective
from wastescope.segment.training.study import ARRAY, design, effects, run_study

QUICK = [
    "pretrained=false",
    "steps=60",
    "batch_size=4",
    "crop_px=64",
    "learning_rate=0.005",
    "quantise=false",
]
TINY, SMALL_UNET = "network.encoder=test_resnet", ["network=unet", "network.width=8"]


@pytest.fixture(scope="module")
def yards(tmp_path_factory):
    return write_yards(tmp_path_factory.mktemp("yards"))


@pytest.fixture(scope="module")
def teacher(yards, tmp_path_factory):
    train(
        lesson_of(yards, *YARDS, *QUICK, "network=mt-aenet", TINY),
        out := tmp_path_factory.mktemp("teacher"),
        "cpu",
    )
    return out


def segmented(bundle, folder, chunk_px=2048):
    """The share of a new yard's objects that come out right, and the whole mask."""
    rgb, truth, _ = yard(77, 300, 128)
    shown = np.ones(truth.shape, bool)
    shown[:, :2] = False
    scene = write_scene(folder / "scene.tif", rgb.transpose(2, 0, 1), mask=shown)
    segment_scene(inspect_scene(scene), folder / "mask.tif", open_bundle(bundle), "cpu", chunk_px=chunk_px)
    with rasterio.open(folder / "mask.tif") as mask:
        found = mask.read(1)
        assert (found[:, :2] == 255).all() and mask.tags(1)["CLASS_2"] == "pond"
    return (found == truth)[shown & (truth + found > 0)].mean(), found


@pytest.mark.parametrize(
    "settings",
    [
        ["network=glfmn", TINY, "loss=focal+dice", "augment=flip,copy-paste,objects", "quantise=true"],
        pytest.param(
            ["network=deeplabv3plus", TINY, "network.flip=true", "network.scales=[1, 1.5]", "schedule=poly"],
            marks=pytest.mark.thorough,
        ),
        pytest.param(
            ["network=smp:unet", TINY, "optimiser=sgd", "learning_rate=0.05"], marks=pytest.mark.thorough
        ),
    ],
    ids=lambda settings: settings[0],
)
def test_a_network_learns_and_its_bundle_runs_in_the_engine(yards, tmp_path, settings):
    card = train(lesson_of(yards, *YARDS, *QUICK, *settings), tmp_path / "bundle", "cpu").card
    assert card.scores["all"].iou > 0.6 and segmented(tmp_path / "bundle", tmp_path)[0] > 0.6
    assert load_network(tmp_path / "bundle")(torch.rand(1, 3, 64, 96)).shape == (1, 3, 64, 96)


def test_a_network_that_pools_gives_one_answer_at_any_chunk_size(teacher, tmp_path):
    (right, small), (_, large) = (segmented(teacher, tmp_path, chunk_px) for chunk_px in (256, 2048))
    assert right > 0.7 and np.array_equal(small, large)


def test_every_compilation_of_a_graph_gives_one_answer(teacher):
    """OpenVINO's own streams got this very graph wrong in half of them."""
    window = yard(3)[0][:96, :96]
    (expected,) = TorchRunner(load_network(teacher), "cpu")([window])[0]
    for _ in range(10):
        with ThreadPoolExecutor(2) as pool:
            for [(found,)] in pool.map(GraphRunner(teacher / "float32.xml", 96), [[window]] * 6):
                assert np.abs(found - expected).max() < 1e-3


def test_evaluate_takes_a_folder_and_training_leaves_its_record(teacher, yards):
    arguments = "evaluate", yards, "--model", teacher, "--set=datasets.resolution_m=0.8"
    scores = json.loads(command(*arguments, "--json").stdout)["all"]
    assert (
        np.sum(scores["confusion"], 1).tolist()
        == sum(np.bincount(yard(n)[1].ravel()) for n in range(6)).tolist()
    )
    assert (
        scores["classes"]["pond"]["iou"] > 0.7
        and f"{scores['confusion'][0][0]:,}" in command(*arguments).stdout
    )

    rounds = list(csv.DictReader((teacher / "training/history.csv").read_text().splitlines()))
    assert rounds[-1]["step"] == "60" and float(rounds[-1]["loss"]) < float(rounds[0]["loss"]) / 2
    assert float(rounds[-1]["held_out_score"]) == pytest.approx(
        open_bundle(teacher).card.scores["all"].iou, abs=0.01
    )
    for name in ("curves", "samples"):
        with Image.open(teacher / f"training/{name}.png") as picture:
            assert len(picture.convert("RGB").getcolors(10**6)) > 50


def test_a_campaign_refuses_a_model_of_anything_but_buildings(teacher, tmp_path):
    image = yard(0)[0].transpose(2, 0, 1)
    with pytest.raises(InputError, match=r"segments shed, pond in scenes\. Name a building model"):
        run(write_campaign(tmp_path, teacher, [("all", box(0, 0, 99, 99))], image, image))


@pytest.mark.thorough
def test_a_papers_network_finds_buildings_for_a_campaign(yards, tmp_path):
    settings = "datasets.resolution_m=0.8", "datasets.values={building='shed', background='pond'}"
    train(lesson_of(yards, *settings, *QUICK, "network=mt-aenet-serial", TINY), tmp_path / "bundle", "cpu")
    after, truth, _ = yard(5)
    before = np.where(truth[..., None] == 1, after[truth == 0].mean(0).astype(np.uint8), after)
    dates = (image.transpose(2, 0, 1) for image in (before, after))
    results = run(write_campaign(tmp_path, tmp_path / "bundle", [("all", box(0, 0, 128, 128))], *dates))
    assert (results.built_m2, results.demolished_m2) == (pytest.approx(0.64 * (truth == 1).sum(), rel=0.2), 0)


def test_the_small_network_learns_from_a_teacher_what_no_label_tells_it(teacher, tmp_path):
    """The one labelled image is hardly ever drawn."""
    write_yards(tmp_path / "labelled", 1)
    for seed in range(10, 16):
        save(tmp_path / f"bare/{seed}.png", yard(seed)[0])
    (tmp_path / "recipe.toml").write_text(
        f"teacher = '{teacher}'\n[[datasets]]\nname = 'labelled'\nfolder = 'labelled'\nweight = 1e-9\n"
        "[[datasets]]\nname = 'bare'\nimages = 'bare'\n"
    )
    lesson = lesson_of(tmp_path / "recipe.toml", *QUICK, "steps=100", "datasets.resolution_m=0.8")
    network, card, _ = learn(lesson, tmp_path / "checkpoint", "cpu")
    rgb, truth, _ = yard(99)
    found = network(torch.from_numpy(rgb).permute(2, 0, 1)[None] / 255)[0].argmax(0).numpy()
    assert (found == truth)[truth + found > 0].mean() > 0.6
    assert (card.network, card.classes) == ("compact", ("background", "shed", "pond"))
    assert [source.name for source in card.training_data] == ["Your labels", "labelled", "bare"]
    with pytest.raises(InputError, match="classes and scale must be the same"):
        lesson_of(tmp_path / "recipe.toml", "resolution_m=2")


def test_a_start_with_other_classes_keeps_all_but_its_last_layers(teacher, yards, tmp_path):
    settings = *YARDS, *QUICK, f"start={teacher}", "steps=1", "learning_rate=1e-9"
    network, card, _ = learn(
        lesson_of(yards, *settings, "classes=pond", "datasets.values.ignore=shed"), tmp_path / "a", "cpu"
    )
    assert (card.settings["encoder"], network.head.out_channels) == ("test_resnet", 2)
    assert torch.allclose(network.narrow[0].weight, load_network(teacher).narrow[0].weight)
    with pytest.raises(InputError, match="holds another network"):
        learn(lesson_of(yards, *settings, *SMALL_UNET), tmp_path / "b", "cpu")


def test_a_photo_model_segments_a_photo_at_its_own_size(yards, tmp_path):
    train(
        lesson_of(yards, "classes=shed,pond", "photo_px=96", *QUICK, *SMALL_UNET, "window_px=256"),
        tmp_path / "model",
        "cpu",
    )
    rgb, truth, _ = yard(50, 128, 160)
    (exif := Image.Exif())[0x0112] = 6
    photo = save(tmp_path / "photo.png", np.rot90(rgb).repeat(3, 0).repeat(3, 1), exif=exif)
    done = command("segment", photo, "--model", tmp_path / "model", "--out", tmp_path / "mask.png")
    assert "2 pond" in done.stdout, done.stderr
    with Image.open(tmp_path / "mask.png") as mask:
        assert (np.asarray(mask)[1::3, 1::3] == truth).mean() > 0.95
    assert "is not a mask" in command("segment", photo, "--model", tmp_path / "model", "--out", photo).stderr


@pytest.fixture(scope="module")
def detector(yards, tmp_path_factory):
    settings = (
        "network=manet",
        TINY,
        "network.width=32",
        "steps=220",
        "learning_rate=0.003",
        "augment=flip,scale",
    )
    train(
        lesson_of(yards, *YARDS, *QUICK, *settings, "crop_px=96"),
        out := tmp_path_factory.mktemp("detector"),
        "cpu",
    )
    return out


def test_a_detector_learns_and_its_boxes_land_on_the_map(detector, tmp_path):
    card = open_bundle(detector).card
    assert card.box_scores["all"].ap > 0.7 and "int8.xml" not in card.files

    rgb, _, objects = yard(41)
    scene = write_scene(tmp_path / "scene.tif", rgb.transpose(2, 0, 1))
    done = command(
        "detect", scene, "--model", detector, "--out", tmp_path / "found.geojson", "--threshold=0.3"
    )
    features = json.loads((tmp_path / "found.geojson").read_bytes())["features"]
    assert f"Found {len(features)}" in done.stdout, done.stderr
    for name, left, top, right, bottom in objects:
        true = box(top, left, bottom - top, right - left)
        best = shapely.geometry.shape(
            next(f for f in features if f["properties"]["class"] == name)["geometry"]
        )
        assert best.intersection(true).area > 0.5 * best.union(true).area
    assert (
        "Use wastescope detect"
        in command("segment", scene, "--model", detector, "--out=m.tif", cwd=tmp_path).stderr
    )


@pytest.mark.thorough
def test_a_detector_teaches_the_small_network(detector, tmp_path):
    rgb = yard(41)[0]
    for seed in range(10, 16):
        save(tmp_path / f"bare/{seed}.png", yard(seed)[0])
    (tmp_path / "small.toml").write_text(
        f"teacher = '{detector}'\n[[datasets]]\nname = 'bare'\nimages = 'bare'\n"
    )
    lesson = lesson_of(tmp_path / "small.toml", *QUICK, "datasets.resolution_m=0.8", "crop_px=96")
    small = learn(lesson, tmp_path / "checkpoint", "cpu")[0]
    taught, truth = small(torch.from_numpy(rgb).permute(2, 0, 1)[None] / 255)[0].argmax(0), yard(41)[1]
    assert (taught.numpy() == truth)[truth > 0].mean() > 0.6 and (
        taught[truth == 0] == 0
    ).float().mean() > 0.9


def fitted(lesson, checkpoint, scores, device="cpu"):
    """The weights at the end and after each round, whose scores are given."""
    torch.manual_seed(0)
    network, seen = new_network(lesson.recipe.network, 3, False, "test"), []

    def score():
        seen.append(torch.nn.utils.parameters_to_vector([p.contiguous() for p in network.parameters()]))
        if (value := scores[len(seen) - 1]) is KeyboardInterrupt:
            raise value
        return value

    crops = VariedCrops(lesson.training, 32, ["flip", "noise"], False)
    state = fitting.fit(
        network, crops, Objective(lesson.recipe, []), checkpoint, device, fitting.Watch(score)
    )
    return state, torch.nn.utils.parameters_to_vector(network.parameters()), seen


@pytest.mark.parametrize("optimiser", ["sgd", "adam"])
def test_early_stopping_keeps_the_best_round_even_across_a_resume(yards, tmp_path, optimiser):
    lesson = lesson_of(
        yards, *YARDS, *SMALL_UNET, "steps=100", "batch_size=2", "patience=2", f"optimiser={optimiser}"
    )
    state, weights, rounds = fitted(lesson, tmp_path / "straight", [0.2, 0.6, 0.5, 0.6])
    assert state.step == 40 and torch.equal(weights, rounds[1]) and not torch.equal(weights, rounds[3])

    with pytest.raises(KeyboardInterrupt):
        fitted(lesson, tmp_path / "stopped", [0.2, 0.6, KeyboardInterrupt])
    _, resumed, later = fitted(lesson, tmp_path / "stopped", [0.5, 0.6])
    assert torch.equal(resumed, weights) and torch.equal(later[-1], rounds[3])


def test_a_time_limit_ends_the_training(yards, tmp_path, monkeypatch):
    ticks = iter(range(0, 10**6, 2))
    monkeypatch.setattr(fitting, "time", type("Clock", (), {"monotonic": lambda: next(ticks)}))
    state, _, _ = fitted(
        lesson_of(yards, *YARDS, *SMALL_UNET, "minutes=0.5", "batch_size=2"), tmp_path / "a", [0, 0]
    )
    assert (state.step, state.seconds) == (15, 30)


def test_batches_made_ahead_for_a_gpu_are_the_same(yards):
    lesson = lesson_of(yards, *YARDS, "batch_size=2")
    crops = VariedCrops(lesson.training, 32, ["rotate"], False)
    ahead, plain = (fitting._batches(crops, lesson.recipe, 5, device) for device in ("cuda", "cpu"))
    assert all(np.array_equal(next(ahead)[0], next(plain)[0]) for _ in range(8))


def test_the_papers_array_is_orthogonal_and_its_recipe_fills_it(tmp_path):
    for first, second in combinations(range(5), 2):
        assert len(set(Counter((row[first], row[second]) for row in ARRAY).values())) == 1
    runs = [draft.recipe() for _, draft in design(read_draft("deeplab-composition", tmp_path))]
    found = [(r.network.encoder, r.start, r.network.flip, r.network.stride, r.photo_px) for r in runs]
    assert found[1] == ("xception65", None, True, 8, 1001)
    assert found[9] == ("resnet101", "materials-resnet", None, 8, 1001)


def test_a_study_shows_the_factor_that_matters_and_keeps_its_runs(yards, tmp_path):
    shutil.copytree(yards, tmp_path / "yards")
    (recipe := tmp_path / "study.toml").write_text(
        "[factors.rate]\n'=none' = { learning_rate = 1e-9 }\nusual = { learning_rate = 0.01 }\n"
        "[factors.seed]\nfirst = {}\nsecond = { seed = 1 }\n"
    )
    draft = read_draft(
        recipe, tmp_path / "yards", [*YARDS, *QUICK, *SMALL_UNET, "crop_px=32", "window_px=256"]
    )
    runs = run_study(draft, tmp_path / "out", inspect_scene, "cpu")
    iou = {level: means[0] for _, level, means in effects(runs)}
    assert len(runs) == 12 and iou["usual"] > iou["=none"] + 0.4 > abs(iou["first"] - iou["second"]) + 0.2
    assert iou["usual"] == pytest.approx(
        np.mean([r.result.iou for r in runs if r.levels["rate"] == "usual"]), abs=1e-4
    )
    assert f"rate,'=none,{iou['=none']}" in (tmp_path / "out/effects.csv").read_text()
    assert run_study(draft, tmp_path / "out", inspect_scene, "cpu") == runs
    with pytest.raises(InputError, match="room for four factors"):
        list(design(draft.changed({"factors": {"one": {"only": {}}}})))
