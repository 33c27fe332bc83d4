"""Made-up labelled images for tests: red sheds and blue ponds on green ground."""

import json

import numpy as np
from ground import RED, texture
from PIL import Image

from wastescope.ingest import inspect_scene
from wastescope.segment.training.cookbook import read_draft
from wastescope.segment.training.lesson import prepare

BLUE = (50, 80, 200)
COLOURS = np.array([(0, 0, 0), (255, 0, 0), (0, 0, 255)], np.uint8)
YARDS = ["classes=shed,pond", "datasets.resolution_m=0.8"]


def yard(seed, height=128, width=128):
    """Its picture, its classes, and each object as (label, left, top, right, bottom)."""
    rng = np.random.default_rng(seed)
    rgb, classes = texture(height, width, seed).transpose(1, 2, 0).copy(), np.zeros((height, width), np.uint8)
    objects = []
    for number, (label, colour) in enumerate([("shed", RED), ("pond", BLUE)], 1):
        (wide, tall), half = rng.integers(28, 44, 2), (number + seed) % 2
        left, top = half * width // 2 + rng.integers(4, 16), rng.integers(4, height - 48)
        rgb[top : top + tall, left : left + wide], classes[top : top + tall, left : left + wide] = (
            colour,
            number,
        )
        objects.append((label, *map(int, (left, top, left + wide, top + tall))))
    return rgb, classes, objects


def save(path, array, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    (array if isinstance(array, Image.Image) else Image.fromarray(array)).save(path, **options)
    return path


def write_json(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, ensure_ascii=False), "utf-8")


def corners(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def labelme(objects, size=(128, 128)):
    shapes = [
        {"label": label, "points": corners(*sides), "shape_type": "polygon"} for label, *sides in objects
    ]
    return {"shapes": shapes, "imagePath": "C:\\old\\name.jpg", "imageHeight": size[0], "imageWidth": size[1]}


def write_yards(folder, count=6):
    for seed in range(count):
        rgb, _, objects = yard(seed)
        save(folder / f"{seed}.png", rgb)
        write_json(folder / f"{seed}.json", labelme(objects))
    return folder


def lesson_of(folder, *settings):
    draft = read_draft(folder, settings=settings)
    return prepare(draft.recipe(), draft.source, inspect_scene)


def indexed(classes, palette=COLOURS):
    image = Image.fromarray(classes)
    image.putpalette(palette.ravel().tolist())
    return image
