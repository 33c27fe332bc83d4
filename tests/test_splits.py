"""Which labelled images are held out, and how the rest are varied."""

import numpy as np
import pytest
from ground import RED, place, write_scene
from yards import BLUE, YARDS, labelme, lesson_of, save, write_json, write_yards, yard

from wastescope.ingest import inspect_scene
from wastescope.segment.training.augmentation import CLASSES, VariedCrops, boxes_in
from wastescope.segment.training.cookbook import read_draft
from wastescope.segment.training.lesson import prepare
from wastescope.segment.training.tiles import IGNORE

RGB, TRUTH, OBJECTS = yard(0, 128, 160)


def test_augmented_copies_in_the_cwld_layout_stay_with_their_originals(tmp_path):
    mask = np.array([(0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 255)], np.uint8)[np.arange(64) // 16][
        None
    ].repeat(64, 0)
    for site in range(12):
        for part, name in (
            ("train", f"cp_{site}"),
            ("val", f"cp_{site}_zoom"),
            ("train", f"cp_{site}_noise"),
        ):
            save(tmp_path / f"CWLD/{part}/images/{name}.tif", RGB[:64, :64])
            save(tmp_path / f"CWLD/{part}/label/{name}.png", mask)
    draft = read_draft("mt-aenet-landfill", tmp_path)
    lesson = prepare(draft.recipe(), draft.source, inspect_scene)
    training, held_out = ({tile.place for tile in tiles} for tiles in (lesson.training, lesson.held_out))
    assert held_out and not training & held_out and len(training | held_out) == 12
    assert len(lesson.held_out) == 3 * len(held_out) and lesson.training[0].views[0].labels[
        0, ::16
    ].tolist() == [0, 1, 2, 3]


def test_a_rare_class_is_never_held_out_whole(tmp_path):
    for rare in range(6):
        for seed in range(6):
            save(tmp_path / f"{seed}.png", RGB)
            write_json(tmp_path / f"{seed}.json", labelme(OBJECTS[: 1 + (seed == rare)], (128, 160)))
        lesson = lesson_of(tmp_path, *YARDS, "holdout=0.6")
        assert lesson.held_out and str(rare) in {tile.place for tile in lesson.training}


@pytest.mark.parametrize("boxes", [False, True])
@pytest.mark.parametrize("way", ["mirror", "flip", "rotate", "scale", "shear", "copy-paste", "objects"])
def test_labels_follow_every_variation(tmp_path, way, boxes):
    tiles = lesson_of(write_yards(tmp_path, 2), *YARDS, "holdout=0", *["network=manet"] * boxes).training
    images, marks = VariedCrops(tiles, 128, [way], boxes).batch(40, np.random.default_rng(0))
    assert (
        sum(not any(np.array_equal(i, t.views[0].rgb / np.float32(255)) for t in tiles) for i in images) >= 5
    )
    for kind, colour in enumerate((RED, BLUE), 1):
        shown, marked = np.abs(255 * images - colour).max(3) < 30, marks % CLASSES == kind
        assert (shown & marked).sum() > 0.85 * (shown | marked).sum()
    for image, crop in zip(images, marks, strict=True):
        for left, top, right, bottom, kind in boxes_in(crop):
            middle = 255 * image[(top + bottom) // 2, (left + right) // 2]
            assert min(right - left, bottom - top) < 20 or np.abs(middle - (RED, BLUE)[kind - 1]).max() < 30
    if way == "copy-paste":
        assert ((marks > 0) & (marks != IGNORE)).sum((1, 2)).max() > 1.3 * max(
            t.counts[1:3].sum() for t in tiles
        )


def test_roboflows_copies_of_a_photo_stay_together(tmp_path):
    for name in (f"{photo}_jpg.rf.{copy}f00" for photo in range(8) for copy in range(3)):
        save(tmp_path / f"{name}.jpg", RGB)
        save(tmp_path / f"{name}_mask.png", TRUTH)
    lesson = lesson_of(tmp_path, *YARDS)
    training, held_out = ({tile.name[0] for tile in tiles} for tiles in (lesson.training, lesson.held_out))
    assert held_out and not training & held_out


def test_chips_that_overlap_held_out_ones_are_not_trained_on(tmp_path):
    for row, col in np.ndindex(9, 9):
        write_scene(tmp_path / f"{row}-{col}.tif", RGB.transpose(2, 0, 1), place(64 * row, 80 * col))
        save(tmp_path / f"masks/{row}-{col}.png", TRUTH)
    lesson = lesson_of(tmp_path, "classes=shed,pond")
    training, held_out = (
        [np.array(t.name[:3].split("-"), int) for t in tiles] for tiles in (lesson.training, lesson.held_out)
    )
    assert lesson.left_out and min(np.abs(a - b).max() for a in training for b in held_out) == 2


def test_a_held_out_dataset_keeps_out_its_pictures_and_not_its_names(tmp_path):
    write_yards(tmp_path / "train", 3), write_yards(tmp_path / "test", 2)
    save(tmp_path / "test/0.png", yard(9)[0])
    (tmp_path / "recipe.toml").write_text(
        "[[datasets]]\nname = 'a'\nfolder = 'train'\n"
        "[[datasets]]\nname = 'b'\nfolder = 'test'\nheld_out = true"
    )
    assert [tile.name for tile in lesson_of(tmp_path / "recipe.toml", *YARDS).training] == ["0.png", "2.png"]


def test_an_object_larger_than_a_crop_is_still_an_object(tmp_path):
    save(tmp_path / "a.png", RGB)
    write_json(tmp_path / "a.json", labelme([("shed", 0, 0, 160, 128)], (128, 160)))
    crops = VariedCrops(lesson_of(tmp_path, *YARDS, "network=manet", "classes=shed").training, 32, [], True)
    assert np.mean([len(boxes_in(marks)) for marks in crops.batch(20, np.random.default_rng(0))[1]]) > 0.8
