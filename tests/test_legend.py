"""Which class each value of a mask stands for."""

import numpy as np
import pytest
from ground import command
from PIL import Image
from yards import COLOURS, YARDS, indexed, lesson_of, save, write_yards, yard

from wastescope.core.errors import InputError
from wastescope.segment.training.tiles import IGNORE

RGB, TRUTH, _ = yard(0, 128, 160)


def write_masks(folder, *masks, name="masks/{}.png"):
    for number, mask in enumerate(masks):
        save(folder / f"images/{number}.png", RGB)
        save(folder / name.format(number), mask)
    return folder


def labels_of(folder, *settings):
    return [tile.views[0].labels for tile in lesson_of(folder, *YARDS, "holdout=0", *settings).training]


def coded(*values, dtype=np.uint8):
    return np.array(values, dtype)[TRUTH]


@pytest.mark.parametrize(
    ("masks", "settings"),
    [
        ([coded(0, 255, 255), coded(0, 1, 255)], []),
        ([coded(0, 1, 255)], ["datasets.values.ignore=255"]),
        ([coded(0, 255, 9)], ["datasets.values.ignore=9"]),
        ([coded(255, 0, 9)], ["datasets.values={shed=0, ignore=9}"]),
        (
            [np.dstack([coded(0, 0, 9)] * 3 + [coded(0, 255, 255)])],
            ["datasets.values={shed='#000000', ignore=9}"],
        ),
        ([coded(0, 1, -9999, dtype=np.int32)], []),
        ([indexed(coded(0, 1, 255), np.array([(0, 0, 0), (128, 0, 0), *[(224, 224, 192)] * 254]))], []),
    ],
)
def test_a_lone_class_is_told_from_what_is_ignored(tmp_path, masks, settings):
    found = labels_of(write_masks(tmp_path, *masks, name="images/{}_mask.tif"), "classes=shed", *settings)
    assert np.array_equal(found[-1], coded(0, 1, IGNORE))


def test_a_trace_of_1_does_not_make_255_something_to_ignore(tmp_path):
    mask = coded(0, 255, 0)
    mask[0] = 1
    (found,) = labels_of(write_masks(tmp_path, mask), "classes=shed")
    assert np.array_equal(found[1:], coded(0, 1, 0)[1:])


def test_ignoring_a_value_leaves_the_classes_theirs(tmp_path):
    mask = TRUTH.copy()
    mask[:3] = 9
    (found,) = labels_of(write_masks(tmp_path, mask), "datasets.values.ignore=9")
    assert np.array_equal(found, np.where(mask == 9, IGNORE, TRUTH))


@pytest.mark.parametrize(
    ("masks", "message"),
    [
        ([coded(0, 255, 0), coded(0, 1, 0)], "have 1, and others 255"),
        ([coded(0, 255, 255), coded(10, 255, 0)], "unknown value"),
    ],
)
def test_a_value_near_a_known_one_is_not_taken_for_it(tmp_path, masks, message):
    with pytest.raises(InputError, match=message):
        labels_of(write_masks(tmp_path, *masks), "classes=shed")


@pytest.mark.parametrize(
    ("name", "text", "mask"),
    [
        ("class_names.txt", "_background_\r\npond\r\nshed", indexed(coded(0, 2, 1))),
        ("masks/_classes.csv", "Pixel Value, Class\n0, background\n1, pond\n2, shed\n", coded(0, 2, 1)),
        (
            "labelmap.txt",
            "# label:color_rgb:parts:actions\nbackground:0,0,0::\npond:0,0,255::\nshed:255,0,0::",
            COLOURS[TRUTH],
        ),
    ],
)
def test_a_tools_own_list_of_classes_says_what_its_values_mean(tmp_path, name, text, mask):
    (write_masks(tmp_path, mask) / name).write_bytes(text.encode())
    for other in (
        "SegmentationClassVisualization/0.jpg",
        "model/training/curves.png",
        "model/checkpoints/a.png",
    ):
        save(tmp_path / other, RGB)
    (found,) = labels_of(tmp_path)
    assert np.array_equal(found, TRUTH)


def test_two_pictures_never_share_one_set_of_labels(tmp_path):
    save(write_yards(tmp_path, 1) / "0.jpg", RGB[:, :128])
    with pytest.raises(InputError, match="would share their labels"):
        labels_of(tmp_path)


def test_a_mask_lies_on_its_photo_as_that_is_shown(tmp_path):
    (exif := Image.Exif())[0x0112] = 3
    save(write_masks(tmp_path, TRUTH) / "images/0.png", np.rot90(RGB, 2), exif=exif)
    assert np.array_equal(lesson_of(tmp_path, *YARDS).training[0].views[0].rgb, RGB)


def test_labels_in_another_order_are_not_scored_as_the_models(tmp_path):
    done = command("evaluate", write_masks(tmp_path, TRUTH), "--set=classes=pond,shed")
    assert done.returncode == 1 and "has other classes than the model" in done.stderr
