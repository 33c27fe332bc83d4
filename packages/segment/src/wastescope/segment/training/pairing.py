"""Finding a dataset's images, and the mask or annotations that go with each."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wastescope.core.errors import InputError
from wastescope.core.paths import find_by_suffix, with_suffix
from wastescope.segment import pictures
from wastescope.segment.training import annotations
from wastescope.segment.training.annotations import FORMATS, Sheet, read_sheets
from wastescope.segment.training.datasets import Dataset, Imagery, expand
from wastescope.segment.training.faults import Faults

MASK_FOLDERS = ("label", "labels", "mask", "masks", "gt", "segmentationclass", "annotations")
MASK_NAME = re.compile("[_-](mask|label)$", re.IGNORECASE)
OTHER_FOLDERS = re.compile(r"^\.|^__macosx$|^segmentationobject|visuali[sz]ation")

Label = Path | Sheet


class Labelled(NamedTuple):
    image: Path
    label: Label | None


def find_labelled(
    dataset: Dataset, date: Imagery, source: Path, boxes: bool, faults: Faults
) -> list[Labelled]:
    """Each image with the label of its stem; of several, the one in the nearest folder."""
    labels: Sequence[Label]
    if dataset.folder:
        images, labels = _inside(folder := source.parent / expand(dataset.folder), dataset, boxes, faults)
        where = str(folder)
    else:
        images = find_by_suffix(expand(date.images or ""), pictures.SUFFIXES, source)
        if not (where := dataset.changes or date.masks or date.annotations or ""):
            return [Labelled(image, None) for image in images]
        if date.annotations:
            labels = _sheets(
                find_by_suffix(expand(where), annotations.SUFFIXES, source), dataset, faults, strict=True
            )
        else:
            labels = find_by_suffix(expand(where), pictures.SUFFIXES, source)
            images = sorted(set(images) - set(labels)) or images

    # A pattern may choose some of a folder's images, and the others' labels are then no fault.
    beside = {file for folder in {image.parent for image in images} for file in folder.iterdir()}
    beside -= {label for label in labels if isinstance(label, Path)}
    stems = {file.stem for file in (*images, *with_suffix(beside, pictures.SUFFIXES))}
    named = defaultdict(list)
    for label in labels:
        stem = _path(label).stem
        named[stem if stem in stems else MASK_NAME.sub("", stem)].append(label)
    paired: dict[int, Labelled] = {}
    for image in images:
        with faults.noting():
            label = _nearest(image, named.get(image.stem, []), where)
            if (first := paired.setdefault(id(label), Labelled(image, label)).image) != image:
                raise InputError(
                    f"{first} and {image} would share their labels. Move one away, or rename it."
                )
    for stem in sorted(named.keys() - stems):
        file = label.file if isinstance(label := named[stem][0], Sheet) else label
        faults.add(
            f'{file} labels "{stem}", and there is no image of that name. Add it, or remove its labels.'
        )
    return list(paired.values())


def _nearest(image: Path, labels: Sequence[Label], where: str) -> Label:
    def nearness(label: Label) -> tuple[int, int]:
        own, other = image.parent.parts, _path(label).parent.parts
        named = label.file.stem if isinstance(label, Sheet) else ""  # as in instances_train.json
        shared_root = sum(own[:n] == other[:n] for n in range(1, len(own) + 1))
        return shared_root, len(set(own) & set(other)) + (image.parent.name in named)

    ranked = sorted(labels, key=nearness, reverse=True)
    if not ranked:
        raise InputError(f"{image} has no labels of the same name in {where}. Add them, or move the image.")
    if ranked[1:] and nearness(ranked[0]) == nearness(ranked[1]):
        first, second = (label.file if isinstance(label, Sheet) else label for label in ranked[:2])
        raise InputError(f"{image} is labelled in both {first} and {second}. Keep one.")
    return ranked[0]


def _inside(
    folder: Path, dataset: Dataset, boxes: bool, faults: Faults
) -> tuple[list[Path], Sequence[Label]]:
    """Where there are both, a detector takes the annotations, and any other network the masks."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Check the path, and unpack any archive first.")
    images: list[Path] = []
    masks: list[Path] = []
    files = []
    runs = [found.parent for found in folder.glob("*/**/checkpoints")]
    for file in sorted(folder.glob("**/*")):
        parents = [part.casefold() for part in file.relative_to(folder).parent.parts]
        if any(map(OTHER_FOLDERS.search, parents)) or any(file.is_relative_to(run) for run in runs):
            continue
        files += with_suffix([file], annotations.SUFFIXES)
        # Tools keep their own pictures beside annotations in a folder of that name.
        is_mask = any(part in MASK_FOLDERS for part in parents) and not file.with_suffix(".json").exists()
        (masks if is_mask or MASK_NAME.search(file.stem) else images).extend(
            with_suffix([file], pictures.SUFFIXES)
        )
    labels: Sequence[Label] = masks
    if boxes or not masks:
        labels = _sheets(files, dataset, faults, strict=False) or masks
    if not (images and labels):
        faults.raise_any()
        raise InputError(
            f"{folder} holds no {'labels' if images else 'images'}. It needs images with {FORMATS} files, "
            "or with masks in a folder named masks or label. For another layout, write a recipe."
        )
    return images, labels


def _sheets(files: Sequence[Path], dataset: Dataset, faults: Faults, strict: bool) -> list[Sheet]:
    sheets = []
    for file in files:
        with faults.noting():
            if (found := read_sheets(file, dataset.class_field)) is None and strict and len(files) == 1:
                raise InputError(f"{file} is not a {FORMATS} file. Export it as one of those.")
            sheets += found or []
    faults.raise_any()  # or each of their images would be reported as well
    return sheets


def _path(label: Label) -> Path:
    return label.image if isinstance(label, Sheet) else label
