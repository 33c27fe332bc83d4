import json

import cv2
import numpy as np
import pytest
import torch
from ground import RED, box, command, field, follow, roofed, texture, write_scene, write_zones

from wastescope.core.card import Subject
from wastescope.core.errors import ExportError, InputError
from wastescope.core.values import read_toml
from wastescope.ingest import inspect_scene
from wastescope.segment import load_network
from wastescope.segment.bundle import open_bundle
from wastescope.segment.networks.compact import Compact
from wastescope.segment.training import export
from wastescope.segment.training.adapting import adapting_recipe
from wastescope.segment.training.commands import train
from wastescope.segment.training.crops import Crops
from wastescope.segment.training.fitting import Watch, fit
from wastescope.segment.training.holdout import split
from wastescope.segment.training.labels import read_tiles
from wastescope.segment.training.lesson import prepare
from wastescope.segment.training.objective import Objective
from wastescope.segment.training.recipe import Recipe
from wastescope.segment.training.scoring import score
from wastescope.segment.training.splicing import spliced
from wastescope.segment.training.tiles import (
    CHANGED,
    GROUND,
    IGNORE,
    STANDING,
    UNSURE,
    View,
    built,
    completed,
    growth_of,
)
from wastescope.segment.windows import Survey

QUICK = "pretrained = false\nsteps = 150\nbatch_size = 8\ncrop_px = 64\nlearning_rate = 0.006\n"
PLAIN = '[[datasets]]\nname = "plain"\nimages = "images/*.png"\nmasks = "masks"\nresolution_m = 0.8\n'


def write_labels(folder, settings=PLAIN, count=3):
    rng = np.random.default_rng(0)
    for part in ("images", "masks"):
        (folder / part).mkdir(exist_ok=True)
    for number in range(count):
        image = field(160, 160, *[(*rng.integers(130, size=2), 24, 28) for _ in range(6)]).transpose(1, 2, 0)
        cv2.imwrite(str(folder / f"images/{number}.png"), image[..., ::-1])
        cv2.imwrite(str(folder / f"masks/{number}.png"), (image[..., 0] > 130) * np.uint8(255))
    (folder / "recipe.toml").write_text(settings)
    return folder / "recipe.toml"


def tiles_of(recipe):
    return read_tiles(read_toml(recipe, Recipe).datasets, recipe, Subject(resolution_m=0.8), inspect_scene)


def test_train_learns_and_evaluate_scores_the_bundle(tmp_path):
    recipe, out = write_labels(tmp_path, "quantise = false\n" + QUICK + PLAIN), tmp_path / "bundle"
    assert "held out of training" in follow("train", recipe, "--out", out, "--device=cpu")
    assert len({file.stat().st_mode for file in out.glob("*.*")}) == 1, "whoever reads one reads all"
    card = open_bundle(out).card
    assert card.scores["all"].iou > 0.8 and card.scores["all"].pixels < 3 * 160**2
    assert card.export_checks["float32_agreement"] >= 0.999
    assert sum(weights.numel() for weights in load_network(out).parameters()) == card.parameters

    scores = json.loads(command("evaluate", recipe, "--model", out, "--json", "--device=cpu").stdout)
    assert scores["plain"]["iou"] > 0.8 and scores["plain"]["pixels"] == 3 * 160**2

    recipe.write_text("seed = 1\n" + QUICK + PLAIN)
    with pytest.raises(InputError, match="already holds a different model"):
        train(prepare(read_toml(recipe, Recipe), recipe, inspect_scene), out, "cpu")


def write_changes(folder, count=4):
    """Pairs in which one roof of four stands, two are built and one is pulled down."""
    for part in ("before", "after", "change"):
        (folder / part).mkdir()
    for number in range(count):
        roofs = [(12 + 36 * n, 15 + 25 * ((n + number) % 5), 22, 26) for n in range(4)]
        for part, shown in (("before", roofs[:2]), ("after", [roofs[0], *roofs[2:]])):
            image = roofed(texture(160, 160, number), *shown).transpose(1, 2, 0)
            cv2.imwrite(str(folder / f"{part}/{number}.png"), image[..., ::-1])
        cv2.imwrite(
            str(folder / f"change/{number}.png"), (field(160, 160, *roofs[1:])[0] > 130) * np.uint8(255)
        )
    (folder / "recipe.toml").write_text(
        '[[datasets]]\nname = "pairs"\nimages = "before/*"\nlater.images = "after/*"\n'
        'changes = "change"\nresolution_m = 0.8\n'
    )
    return folder / "recipe.toml"


def test_adapt_takes_labels_of_change_alone_and_scores_before_and_after(tmp_path, monkeypatch):
    recipe, labels = write_changes(tmp_path), ("before", "--later=after", "--changes=change")
    unsized = command("adapt", *labels, "--out=local", cwd=tmp_path)
    assert "ground size of the images' pixels" in unsized.stderr and unsized.returncode == 1

    monkeypatch.chdir(tmp_path)
    done = follow("adapt", *labels, "--resolution-m=0.8", "--steps=30", "--out=local")
    rows = {line.split("  ")[0]: line.split()[-6] for line in done.splitlines() if "Your labels" in line}
    card, starter = open_bundle(tmp_path / "local").card, open_bundle("starter").card
    assert list(rows) == ["Your labels, before", "Your labels, after"]
    assert float(rows["Your labels, after"]) == pytest.approx(card.change_scores["all"].f1, abs=0.001)
    assert card.change_scores["all"].f1 > 0.85 and card.change_scores["all"].pixels < 4 * 160**2
    assert (card.scores, card.license, card.training_data[:-1]) == (
        {},
        starter.license,
        starter.training_data,
    )
    assert ("int8.xml" in card.files) == (abs(card.export_checks["int8_iou_change"]) <= 0.005)
    assert card.files["weights.safetensors"] != starter.files["weights.safetensors"]

    (tmp_path / "after/2.png").unlink()
    with pytest.raises(InputError, match=r"2\.png has no later image"):
        tiles_of(recipe)


def test_a_change_of_unknown_direction_goes_to_the_date_that_shows_a_building(tmp_path):
    (tile,) = tiles_of(write_changes(tmp_path, 1))
    found = [cv2.inRange(view.rgb, RED, RED) > 0 for view in tile.views]
    found[1][120:] = False  # a new roof that the model sees on neither date goes the way of the most
    found[0][:5, :5] = True
    views = completed(tile, found, growth_of([tile], [found]))
    spots = [(20, 25), (60, 50), (95, 75), (130, 100), (2, 2), (155, 5)]
    assert [[view.labels[spot] for spot in spots] for view in views] == [
        [STANDING, CHANGED, GROUND, GROUND, UNSURE, GROUND],
        [STANDING, GROUND, CHANGED, CHANGED, UNSURE, GROUND],
    ]


def test_a_spliced_building_is_changed_exactly_where_the_other_date_lacks_it():
    def place(colour, *roofs):
        labels = (field(96, 96, *roofs)[0] > 130).astype(np.uint8)
        return (View(np.where(labels[..., None], colour, 0).astype(np.uint8).repeat(3, 2), labels),) * 2

    base, donor = (
        place(255, (10, 10, 20, 20), (50, 40, 30, 30)),
        place(130, (15, 60, 20, 20), (55, 45, 20, 20)),
    )
    kinds = set()
    for seed in range(200):
        pair = spliced(base, donor, np.random.default_rng(seed))
        differ = cv2.absdiff(pair[0].rgb, pair[1].rgb)[..., 0] > 70
        for own, other in (pair, pair[::-1]):
            inside = cv2.erode(built(own.labels).view(np.uint8), np.ones((5, 5), np.uint8)).astype(bool)
            assert ((own.labels == CHANGED) != differ)[inside].sum() <= 0.1 * inside.sum()
            assert not ((own.labels == STANDING) & (other.labels != STANDING)).any()
            kinds |= set(other.labels[own.labels == CHANGED].tolist())
    assert kinds == {GROUND, CHANGED}


def test_an_interrupted_training_ends_with_the_same_weights(tmp_path):
    path = write_labels(tmp_path, "steps = 104\nbatch_size = 2\ncrop_px = 32\n" + PLAIN, count=1)
    recipe, tiles = read_toml(path, Recipe), tiles_of(path)

    class Counted(Crops):
        batches, limit = 0, None

        def batch(self, size, rng):
            self.batches += 1
            if self.batches == self.limit:
                raise KeyboardInterrupt
            return super().batch(size, rng)

    def weights(name, limit=None):
        torch.manual_seed(0)
        network, crops = Compact(), Counted(tiles, 32)
        crops.limit = limit
        fit(network, crops, Objective(recipe, tiles), tmp_path / name, "cpu", Watch())
        return crops.batches, torch.nn.utils.parameters_to_vector(network.parameters())

    with pytest.raises(KeyboardInterrupt):
        weights("stopped", limit=103)
    (resumed_steps, resumed), (steps, straight) = weights("stopped"), weights("straight")
    assert (resumed_steps, steps) == (4, 104)
    assert torch.equal(resumed, straight)


def test_a_graph_that_disagrees_with_its_network_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(export._Coarse, "forward", lambda self, image: (-self.network.coarse(image)[0],))
    card = open_bundle("starter").card.model_copy(update={"window_px": 160, "halo_px": 16})
    with pytest.raises(ExportError, match="agrees with its network on only"):
        export.write_bundle(load_network("starter"), card, tiles_of(write_labels(tmp_path)), [], tmp_path)
    assert not (tmp_path / "card.json").exists()


def test_scores_count_only_labelled_pixels(tmp_path):
    (tile,) = tiles_of(write_labels(tmp_path, count=1))
    labels = tile.views[0].labels
    labels[:] = 0
    labels[:10, :10], labels[100:] = 1, IGNORE
    percent = np.zeros((160, 160), np.uint8)
    percent[:10, 4:20] = percent[120:] = 90
    marks = score([tile], [[Survey(percent, None)]], open_bundle("starter").card, None)
    assert marks.masks["all"].model_dump(
        include={"pixels", "iou", "f1", "precision", "recall"}
    ) == pytest.approx(
        {"pixels": 16_000, "iou": 60 / 200, "f1": 120 / 260, "precision": 60 / 160, "recall": 60 / 100},
        abs=1e-4,
    )


def test_footprints_land_on_their_roofs_and_both_dates_share_a_side(district, tmp_path):
    folder = district.campaign.parent.as_posix()
    (tmp_path / "recipe.toml").write_text(
        "".join(
            f'[[datasets]]\nname = "{year}"\nimages = "{folder}/{year}.tif"\nalign = true\n'
            f'footprints = "{folder}/buildings.geojson"\nwhere = "fate <> \'{absent}\'"\n'
            for year, absent in ((2019, "built"), (2020, "demolished"))
        )
    )
    training, held_out = split(tiles_of(tmp_path / "recipe.toml"), 0.3)
    assert {tile.dataset.name for tile in held_out} == {"2019", "2020"}
    assert training and not {tile.place for tile in training} & {tile.place for tile in held_out}
    scores = json.loads(command("evaluate", tmp_path / "recipe.toml", "--json").stdout)
    assert min(scores["2019"]["iou"], scores["2020"]["iou"]) > 0.85


def test_adapt_takes_footprints_to_speak_only_for_the_ground_round_them(tmp_path):
    scene = write_scene(tmp_path / "a.tif", field(300, 2400, (100, 100, 20, 20), (100, 600, 20, 20)))
    footprints = write_zones(tmp_path / "b.geojson", [("roof", box(100, 100, 20, 20))])
    recipe = adapting_recipe("local", "starter", images=str(scene), footprints=str(footprints))
    (tile,) = read_tiles(recipe.datasets, tmp_path / "adapt", recipe.subject, inspect_scene)
    assert tile.views[0].labels[110, [110, 130, 610]].tolist() == [STANDING, GROUND, IGNORE]
