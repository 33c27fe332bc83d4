"""Labels as people have them, and what is wrong with them."""

import base64
import io
import json

import cv2
import numpy as np
import pytest
import torch
from ground import box, command, write_scene, write_zones
from PIL import Image
from pycocotools import mask as run_lengths
from yards import COLOURS, YARDS, corners, indexed, labelme, lesson_of, save, write_json, yard

from wastescope.core.errors import InputError
from wastescope.segment.networks.base import Outputs, Segmenter
from wastescope.segment.training.objective import Objective, class_weights
from wastescope.segment.training.tiles import IGNORE

RGB, TRUTH, OBJECTS = yard(0, 128, 160)
BY_COLOUR = 'datasets.values={shed="#FF0000", pond="#0000ff"}'


def via(name="a.png", attributes=lambda label: {"kind": label}):
    regions = [
        {
            "shape_attributes": {
                "name": "rect",
                "x": left,
                "y": top,
                "width": right - left,
                "height": bottom - top,
            },
            "region_attributes": attributes(label),
        }
        for label, left, top, right, bottom in OBJECTS
    ]
    return {f"{name}123": {"filename": name, "size": 123, "regions": regions}}


def coco(outline):
    return {
        "images": [{"id": 7, "file_name": "somewhere/a.png", "height": 128, "width": 160}],
        "categories": [{"id": 0, "name": "unused"}, {"id": 9, "name": "Shed"}, {"id": 4, "name": "pond"}],
        "annotations": [
            {
                "image_id": 7,
                "category_id": category,
                "bbox": [*sides[:2], *np.subtract(sides[2:], sides[:2]).tolist()],
            }
            | {"segmentation": outline(number, sides)}
            for number, category, (_, *sides) in zip((1, 2), (9, 4), OBJECTS, strict=True)
        ],
    }


def packed(number, _):
    encoded = run_lengths.encode(np.asfortranarray((number == TRUTH).astype(np.uint8)))
    return {"size": encoded["size"], "counts": encoded["counts"].decode()}


def counted(number, _):
    flat = (number == TRUTH).T.ravel()
    return {
        "size": [128, 160],
        "counts": np.diff([0, *np.flatnonzero(np.diff(flat)) + 1, flat.size]).tolist(),
    }


def voc(difficult=""):
    objects = "".join(
        f"<object><name>{label}</name><difficult>{int(label == difficult)}</difficult><bndbox>"
        f"<xmin>{left + 1}</xmin><ymin>{top + 1}</ymin>"
        f"<xmax>{right}</xmax><ymax>{bottom}.0</ymax></bndbox></object>"
        for label, left, top, right, bottom in OBJECTS
    )
    return f"<annotation><size><width>160</width><height>128</height></size>{objects}</annotation>"


def labelme_others():
    (_, *shed), (_, left, top, right, bottom) = OBJECTS
    Image.fromarray(np.ones((bottom - top, right - left), np.uint8)).save(png := io.BytesIO(), "PNG")
    mask = {
        "mask": base64.b64encode(png.getvalue()).decode(),
        "points": [[left, top], [right - 1, bottom - 1]],
    }
    return {
        "shapes": [
            {"label": " SHED ", "shape_type": "rectangle", "points": [shed[2:], shed[:2]]},
            {"label": "pond", "shape_type": "mask", **mask},
            {"label": "pond", "shape_type": "polygon", "points": [[1, 1], [9, 9]]},
        ]
    }


WAYS = {
    "index": ("masks/a.png", TRUTH, []),
    "16-bit index": (
        "masks/a.tif",
        TRUTH.astype(np.uint16) * 1000,
        ["datasets.values={shed=1000, pond=2000}"],
    ),
    "palette": ("SegmentationClass/a.png", indexed(TRUTH), []),
    "palette by colour": ("Label/a.PNG", indexed(2 - TRUTH, COLOURS[::-1]), [BY_COLOUR]),
    "colour": ("masks/a.png", COLOURS[TRUTH], [BY_COLOUR]),
    "transparent": (
        "masks/a.png",
        np.dstack([COLOURS[TRUTH] | (TRUTH == 0)[..., None] * np.uint8(255), (TRUTH > 0) * np.uint8(255)]),
        [BY_COLOUR],
    ),
    "labelme": ("images/a.json", labelme(OBJECTS, (128, 160)), []),
    "labelme's other shapes": ("json/a.json", labelme_others(), []),
    "via": ("via.json", via(), []),
    "via project": (
        "via.json",
        {"_via_img_metadata": via(attributes=lambda label: {"kind": {label: True}, "note": ""})},
        [],
    ),
    "via with two attributes": (
        "via.json",
        via(attributes=lambda label: {"by": "Li", "kind": label}),
        ["datasets.class_field=kind"],
    ),
    "via in Chinese": (
        "via.json",
        via(attributes=lambda label: {"类": {"shed": "棚", "pond": "池"}[label]}),
        ['datasets.values={shed="棚", pond="池"}'],
    ),
    "coco": ("annotations/all.json", coco(lambda _, sides: [np.ravel(corners(*sides)).tolist()]), []),
    "coco run lengths": ("all.json", coco(counted), []),
    "coco packed run lengths": ("all.json", coco(packed), []),
}


def write(folder, name, content):
    save(folder / "images/a.png", RGB)
    (folder / name).parent.mkdir(exist_ok=True)
    if isinstance(content, str):
        (folder / name).write_text(content)
    else:
        (write_json if isinstance(content, dict) else save)(folder / name, content)
    return folder


def tile_of(folder, *settings):
    (tile,) = lesson_of(folder, *YARDS, *settings).training
    return tile


@pytest.mark.parametrize("way", WAYS)
def test_every_format_gives_the_same_labels_and_boxes(tmp_path, way):
    name, content, settings = WAYS[way]
    write(tmp_path, name, content)
    for litter in ("images/._a.png", "images/Thumbs.db", "images/a.png.aux.xml"):
        (tmp_path / litter).write_text("litter")
    write_json(tmp_path / "settings.json", {"theme": "dark"})
    (view,) = tile_of(tmp_path, *settings).views
    assert np.array_equal(view.rgb, RGB) and np.array_equal(view.labels, TRUTH)
    assert [
        box[:5] for box in sorted(tile_of(tmp_path, "network=manet", *settings).boxes, key=lambda b: b.kind)
    ] == [(*sides, kind) for kind, (_, *sides) in enumerate(OBJECTS, 1)]


@pytest.mark.parametrize(("name", "content"), [("a.xml", voc()), ("all.json", coco(lambda *_: []))])
def test_boxes_train_a_detector_and_never_a_segmenter(tmp_path, name, content):
    write(tmp_path, name, content)
    boxes = tile_of(tmp_path, "network=manet", "resolution_m=1.6").boxes
    assert sorted(box[:4] for box in boxes) == sorted(tuple(n / 2 for n in sides) for _, *sides in OBJECTS)
    with pytest.raises(InputError, match="has boxes and no outlines"):
        tile_of(tmp_path)


def test_a_difficult_object_is_neither_a_box_nor_background(tmp_path):
    write(tmp_path, "a.xml", voc(difficult="pond"))
    tile = tile_of(tmp_path, "network=manet", "classes=shed", "datasets.values.ignore=pond")
    assert len(tile.boxes) == 1 and np.array_equal(tile.views[0].labels == IGNORE, TRUTH == 2)
    with pytest.raises(InputError, match="is labelled as pond"):
        tile_of(tmp_path, "network=manet")


def test_footprints_carry_their_class_in_a_field(tmp_path):
    write_scene(tmp_path / "a.tif", RGB.transpose(2, 0, 1))
    write_zones(
        tmp_path / "a.geojson",
        [(name, box(top, left, bottom - top, right - left)) for name, left, top, right, bottom in OBJECTS],
    )
    (recipe := tmp_path / "recipe.toml").write_text(
        'classes = ["shed", "pond"]\n[[datasets]]\nname = "a"\nimages = "a.tif"\nfootprints = "a.geojson"\n'
    )
    assert np.array_equal(lesson_of(recipe, "datasets.class_field=name").training[0].views[0].labels, TRUTH)
    with pytest.raises(InputError, match=r"set class_field .* It has name"):
        lesson_of(recipe)


@pytest.mark.parametrize("suffix", ["png", "jpg"])
@pytest.mark.parametrize("lone", [False, True])
def test_blended_edges_are_ignored_and_never_given_a_class(tmp_path, suffix, lone):
    truth = (TRUTH == 1).astype(np.uint8) if lone else TRUTH
    write(
        tmp_path,
        f"masks/a.{suffix}",
        cv2.GaussianBlur(truth * np.uint8(255) if lone else COLOURS[truth], (3, 3), 1),
    )
    labels = tile_of(tmp_path, "classes=shed" if lone else BY_COLOUR).views[0].labels
    assert np.array_equal(labels[labels != IGNORE], truth[labels != IGNORE])
    assert 0.01 < (labels == IGNORE).mean() < 0.08


def test_a_photo_is_labelled_the_way_up_that_it_was_shown(tmp_path):
    (exif := Image.Exif())[0x0112] = 6
    save(tmp_path / "a.png", np.rot90(RGB), exif=exif)
    write_json(tmp_path / "a.json", labelme(OBJECTS, (128, 160)))
    (view,) = lesson_of(tmp_path, "classes=shed,pond", "photo_px=160").training[0].views
    assert np.array_equal(view.rgb, RGB) and np.array_equal(view.labels, TRUTH)


def painted(rows, value):
    mask = COLOURS[TRUTH]
    mask[rows] = value
    return mask


@pytest.mark.parametrize(
    ("name", "content", "settings", "message"),
    [
        (
            "masks/b.png",
            TRUTH,
            [],
            r"(?s)2 faults.*a\.png has no labels.*labels \"b\", and there is no image",
        ),
        (
            "masks/a.png",
            TRUTH[:99],
            [],
            r"a\.png is not the size of .*: 160 by 99 pixels, against 160 by 128",
        ),
        ("masks/a.png", painted(np.s_[:9], (0, 200, 0)), [BY_COLOUR], 'unknown value "#00C800"'),
        ("masks/a.png", painted(np.s_[2], (0, 200, 0)), [BY_COLOUR], 'unknown value "#00C800"'),
        ("masks/a.png", painted(np.s_[:9], (128, 0, 0)), [BY_COLOUR], 'unknown value "#800000"'),
        ("masks/a.png", COLOURS[TRUTH], [], 'unknown value "#'),
        ("masks/a.png", TRUTH, ["classes=shed"], "unknown value [12]"),
        ("masks/a.png", TRUTH, ["classes=shed,pond,road"], "no pixel of its images is labelled as road"),
        ("masks/a.png", TRUTH, ["datasets.values.barn=1"], 'name "barn"'),
        ("masks/a.png", "not a picture", [], "cannot be read as an image"),
        ("a.json", labelme(OBJECTS, (256, 320)), [], "is not the size of"),
        ("a.json", labelme([("barn", 1, 1, 9, 9)], (128, 160)), [], 'has the label "barn"'),
        ("a.json", labelme([("shed", 300, 1, 309, 9)], (0, 0)), [], "has a shape outside a"),
        ("a.json", {"shapes": [{"label": "shed", "shape_type": "line", "points": []}]}, [], "has a line"),
        ("a.json", {"shapes": [{"label": "shed"}]}, [], "it lacks 'points'"),
        ("a.json", json.dumps(via())[:50], [], "cannot be read as labels"),
        ("a.json", via(attributes=lambda label: {"by": "Li", "kind": label}), [], "Set class_field"),
        ("a.txt", "0 0.5 0.5 0.1 0.1", [], "holds no labels"),
    ],
)
def test_faults_are_reported_before_training(tmp_path, name, content, settings, message):
    with pytest.raises(InputError, match=message):
        tile_of(write(tmp_path, name, content), *settings)


def test_palettes_that_number_their_colours_differently_are_refused(tmp_path):
    save(write(tmp_path, "masks/a.png", indexed(TRUTH)) / "images/b.png", RGB)
    save(tmp_path / "masks/b.png", indexed(2 - TRUTH, COLOURS[::-1]))
    with pytest.raises(InputError, match="Give each class its colour"):
        tile_of(tmp_path)


def test_check_counts_the_labels_and_writes_nothing(tmp_path):
    write(tmp_path, "masks/a.png", TRUTH)
    done = command("train", tmp_path, "--check", *(f"--set={setting}" for setting in YARDS), cwd=tmp_path)
    assert f"Pixels of pond {(TRUTH == 2).sum():,} 0" in " ".join(done.stdout.split()), done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["images", "masks"]
    plain = command("train", tmp_path, "--check", "--set=classes=shed,pond")
    assert plain.returncode == 1 and "give the dataset a resolution_m" in plain.stderr


def test_inverse_frequency_gives_each_class_the_same_weight_in_all(tmp_path):
    lesson = lesson_of(write(tmp_path, "masks/a.png", TRUTH), *YARDS, "class_weights=inverse-frequency")
    assert np.bincount(TRUTH.ravel()) * class_weights(lesson.recipe, lesson.training) == pytest.approx(
        TRUTH.size / 3
    )


def test_inverse_frequency_leaves_the_best_logits_true_to_the_classes_shares(tmp_path):
    settings = "class_weights=inverse-frequency", "loss=cross-entropy"
    lesson = lesson_of(write(tmp_path, "masks/a.png", TRUTH), *YARDS, *settings)
    shares = torch.tensor(np.bincount(TRUTH.ravel()) / TRUTH.size).float().log().requires_grad_()
    blind = Segmenter()
    blind.outputs = lambda _: Outputs(shares.view(1, 3, 1, 1))
    Objective(lesson.recipe, lesson.training)(blind, torch.zeros(1), torch.from_numpy(TRUTH)[None]).backward()
    assert shares.grad.abs().max() < 1e-3


@pytest.mark.parametrize("wrap", [lambda ring: ring, lambda ring: [ring, [1, 1, 2, 2], []]])
def test_coco_as_other_tools_write_it(tmp_path, wrap):
    content = coco(lambda _, sides: wrap(np.ravel(corners(*sides)).tolist()))
    content["annotations"][0]["image_id"] = "7"
    assert np.array_equal(tile_of(write(tmp_path, "all.json", content)).views[0].labels, TRUTH)
