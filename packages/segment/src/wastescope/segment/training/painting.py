"""An image and its labels as arrays at a model's scale."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.features import rasterize
from shapely.geometry.base import BaseGeometry

from wastescope.core.card import Subject
from wastescope.core.errors import InputError
from wastescope.core.grid import Extent, transformer
from wastescope.core.pixels import FILL, read_window
from wastescope.core.scene import InspectScene, Scene
from wastescope.segment.boxes import Box
from wastescope.segment.pictures import (
    MAX_PIXELS,
    Size,
    photo_size,
    read_picture,
    resized,
    resized_classes,
    scaled,
)
from wastescope.segment.training.annotations import Sheet
from wastescope.segment.training.legend import Legend
from wastescope.segment.training.pairing import Labelled
from wastescope.segment.training.tiles import IGNORE, Labels, View

Shapes = Sequence[tuple[BaseGeometry, int]]
"""Outlines in columns and rows, each with its class."""


class Painting(NamedTuple):
    view: View
    boxes: list[Box]
    scene: Scene | None = None


def paint(labelled: Labelled, legend: Legend, subject: Subject, inspect: InspectScene) -> Painting:
    image, label = labelled
    mask = legend.classes_in(label) if isinstance(label, Path) else None
    stated = label.size if isinstance(label, Sheet) else None if mask is None else (len(mask), mask.shape[1])
    scene, valid = None, None
    if subject.photo_px or legend.dataset.resolution_m:
        # Labelling tools show a photo upright. Only their size betrays labels of the pixels as stored.
        rgb = read_picture(image)
        rgb = read_picture(image, upright=False) if stated and stated != rgb.shape[:2] else rgb
    else:
        scene = _scene(image, inspect)
        rgb, valid = read_window(scene, Extent(0, 0, *scene.shape))
        rgb = np.where(valid[..., None], rgb, np.uint8(FILL))
    own = rgb.shape[0], rgb.shape[1]
    if stated and stated != own:
        raise InputError(
            f"{label.file if isinstance(label, Sheet) else label} is not the size of {image}: {stated[1]} by "
            f"{stated[0]} pixels, against {own[1]} by {own[0]}. Export the labels again, for this image."
        )

    size = _size(own, subject, legend.dataset.resolution_m, scene)
    if size[0] * size[1] > MAX_PIXELS:
        raise InputError(
            f"{image} would be {size[1]:,} pixels wide at the model's scale. Check its pixel size."
        )
    if isinstance(label, Sheet):
        labels, boxes = painted_shapes(_shapes(label, legend, subject, own, size), size, subject)
    elif mask is not None:
        labels = resized_classes(mask, size)
        boxes = _objects(labels) if subject.task == "boxes" else []
    else:
        labels, boxes = np.full(size, IGNORE, np.uint8), []
    if valid is not None:
        labels[resized_classes(valid.view(np.uint8), size) == 0] = IGNORE
    return Painting(View(resized(rgb, size), labels), boxes, scene)


def painted_shapes(shapes: Shapes, size: Size, subject: Subject) -> tuple[Labels, list[Box]]:
    """A later shape lies on top. For a detector each becomes its box, and the ignored ones lie under."""
    labels, boxes = np.zeros(size, np.uint8), []
    shapes = [(outline, number) for outline, number in shapes if not outline.is_empty]
    if subject.task == "boxes":
        shapes = [(outline.envelope, number) for outline, number in sorted(shapes, key=lambda s: -s[1])]
        boxes = [Box(*outline.bounds, number) for outline, number in shapes if number not in (0, IGNORE)]
    if shapes:
        rasterize(shapes, out=labels, transform=Affine.identity())
    return labels, boxes


def _shapes(sheet: Sheet, legend: Legend, subject: Subject, own: Size, size: Size) -> Shapes:
    shapes = []
    for label, outline, form, vague in sheet.drawn:
        number = legend.number(label, sheet.file)
        if form not in ("outline", "box") and number != IGNORE:
            raise InputError(
                f"{sheet.file} has a {form}, which encloses nothing. Redraw it, or ignore its label."
            )
        if form == "box" and subject.task != "boxes" and number != IGNORE:
            raise InputError(f"{sheet.file} has boxes and no outlines. Train manet on it, or use masks.")
        if not outline.is_empty and not outline.envelope.intersects(Extent(0, 0, *own).outline()):
            raise InputError(f"{sheet.file} has a shape outside {sheet.image.stem}. Was that image resized?")
        moved = shapely.transform(outline, lambda xy: xy * np.divide(size, own)[::-1])
        shapes.append((moved, IGNORE if vague and subject.task == "boxes" else number))
    return shapes


def _objects(labels: NDArray[np.uint8]) -> list[Box]:
    return [
        Box(left, top, left + width, top + height, kind)
        for kind in sorted(set(np.unique(labels).tolist()) - {0, IGNORE})
        for left, top, width, height, _ in cv2.connectedComponentsWithStats((labels == kind).view(np.uint8))[
            2
        ][1:].tolist()
    ]


def _scene(image: Path, inspect: InspectScene) -> Scene:
    try:
        scene = inspect(image)
    except InputError as error:
        raise InputError(
            f"{str(error).partition('. ')[0]}. For plain images give the dataset a resolution_m, the ground "
            "size of their pixels; for photos give the recipe a photo_px."
        ) from error
    if scene.shape[0] * scene.shape[1] > MAX_PIXELS:
        raise InputError(f"{image} has over {MAX_PIXELS:,} pixels. Cut it into tiles, or use footprints.")
    return scene


def _size(own: Size, subject: Subject, pixel_m: float | None, scene: Scene | None) -> Size:
    if not subject.resolution_m:
        return photo_size(own, subject.photo_px or max(own))
    if scene is None:
        return scaled(own, *[(pixel_m or 1) / subject.resolution_m] * 2)
    # A pixel of longitude and latitude is not square on the ground.
    corners = [Affine(*scene.transform) @ corner for corner in ((0, 0), (0, own[0]), (own[1], 0))]
    points = np.column_stack(transformer(scene.crs, scene.utm_grid(1).crs).transform(*np.transpose(corners)))
    down, across = np.hypot(*(points[1:] - points[0]).T) / own / subject.resolution_m
    return scaled(own, down, across)
