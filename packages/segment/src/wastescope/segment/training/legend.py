"""Which class a dataset's label stands for: a shape's name, or a mask's value or colour."""

import re
from collections.abc import Collection
from itertools import combinations
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.errors import InputError, listed
from wastescope.segment.pictures import open_picture
from wastescope.segment.training.datasets import IGNORED, Dataset, Mark
from wastescope.segment.training.tiles import IGNORE, Labels

SOLID_PX = 5
"""No blended edge fills a square of this side with one value."""
STRAY_PIXELS = 25
"""Where three classes meet, fewer than this share a colour that is no blend of two."""
NEAR = 24
"""How far lossy compression may move a colour, where the classes' colours lie far apart."""

_COLOUR, _INDEX = 1 << 24, 0xFFFF


class Legend:
    def __init__(self, dataset: Dataset, classes: tuple[str, ...]) -> None:
        self.dataset, self.classes = dataset, classes
        numbers = {name.casefold(): number for number, name in enumerate(classes)} | {IGNORED: IGNORE}
        self._given: dict[Mark, int] = {}
        for name, marks in dataset.values.items():
            if name.casefold() not in numbers:
                raise InputError(
                    f'The values of "{dataset.name}" name "{name}". The classes are {listed(classes)}.'
                )
            for mark in marks:
                if self._given.setdefault(mark, numbers[name.casefold()]) != numbers[name.casefold()]:
                    raise InputError(f'The values of "{dataset.name}" give {mark} to two classes. Keep one.')
        self._names = numbers | {"_background_": 0, "__ignore__": IGNORE}
        self._names |= {_folded(str(mark)): number for mark, number in self._given.items()}
        self._marks = {code: n for mark, n in self._given.items() if (code := _code(mark)) is not None}
        self._palette: dict[int, int] = {}

    def number(self, label: str, source: object, used: Collection[str]) -> int:
        """Of a shape's class. A dataset may leave a lone class nameless, or give it a number."""
        if (name := _folded(label)) in self._names:
            return self._names[name]
        if len(self.classes) == 2 and len(used) == 1 and (not name or name.isdecimal()):
            return 1
        raise InputError(
            f'{source} has the label "{label}", and the classes are {listed(self.classes[1:])}. Change '
            f'classes, or list it as values.{self.classes[1]} = "{label}" or in values.{IGNORED}.'
        )

    def read_mask(self, path: Path) -> Labels:
        """Blended edges are `IGNORE`. Any other value that stands for no class is an error."""
        codes, palette = _read_codes(path)
        found, places, counts = _distinct(codes)
        marks = self._marks or self._usual(found, counts, palette)
        if palette is not None and not self._marks and len(self.classes) > 2:
            self._check_palette(path, {code: palette[code] for code in found.tolist()})
        black = _COLOUR if max(marks) >= _COLOUR else 0
        marks = marks if 0 in marks.values() or {0, _COLOUR} & marks.keys() else {black: 0, **marks}

        known, numbers = _rgb(np.array(list(marks))), np.array(list(marks.values()))
        colours = _rgb(found if palette is None else np.array(palette)[found])
        apart = np.abs(known[:, None] - known).max(2)[numbers[:, None] != numbers]
        near = min(NEAR, int(apart.min(initial=4 * NEAR)) // 4)
        distances = np.abs(colours[:, None] - known).max(2)
        by_index = bool(palette and (self._given or len(self.classes) > 2) and min(marks) < _COLOUR)
        if by_index:
            distances[:, [code < _COLOUR for code in marks]] = _INDEX
            distances[found[:, None] == np.array(list(marks))] = 0
        placed = distances.min(1) <= near

        unknown = ~placed & (counts >= STRAY_PIXELS) & ~_blends(colours, known, near)
        if not placed.all():
            square, plane = np.ones((SOLID_PX, SOLID_PX), np.uint8), places.astype(np.float32)
            solid = cv2.erode(plane, square, borderValue=(-1,)) == cv2.dilate(plane, square)
            unknown |= ~placed & (np.bincount(places[solid], minlength=len(found)) > 0)
        if unknown.any():
            worst = int(found[(counts * unknown).argmax()])
            shown = _shown(palette[worst] if palette and not by_index else worst)
            raise InputError(
                f"{path} has the unknown value {shown}. Give it a class under values, as in "
                f"values.{self.classes[-1]} = {shown}, or list it in values.{IGNORED}."
            )
        return np.asarray(np.where(placed, numbers[distances.argmin(1)], IGNORE).astype(np.uint8)[places])

    def _usual(
        self, found: NDArray[np.int32], counts: NDArray[np.intp], palette: list[int] | None
    ) -> dict[int, int]:
        """Each class's place in the list, with 255 to ignore. A lone class is what first comes beside 0."""
        if len(self.classes) > 2:
            return {number: number for number in range(len(self.classes))} | {IGNORE: IGNORE}
        codes = found if palette is None else np.array(palette)[found]
        lit = _rgb(codes).max(1) > (NEAR if _rgb(codes).max() > 4 * NEAR else 0)
        if not lit.any():
            return {0: 0}
        self._marks = {0: 0, int(codes[(counts * lit).argmax()]): 1}
        return self._marks

    def _check_palette(self, path: Path, colours: dict[int, int]) -> None:
        for index, colour in colours.items():
            if self._palette.setdefault(index, colour) != colour:
                raise InputError(
                    f"{path} shows {index} as {_shown(colour)}, and an earlier mask as "
                    f"{_shown(self._palette[index])}. Give each class its colour under values."
                )


def _read_codes(path: Path) -> tuple[NDArray[np.int32], list[int] | None]:
    """Each pixel's value, or `_COLOUR` plus its colour; and the colours of a palette that is not all grey."""
    with open_picture(path) as picture:
        if picture.mode[0] in "IF":
            return np.asarray(picture).astype(np.int32).clip(0, _INDEX), None
        if picture.mode == "P":
            entries = np.zeros((256, 3), np.int32)
            given = np.reshape(picture.getpalette() or [], (-1, 3))
            entries[: len(given)] = given
            indices, palette = np.asarray(picture).astype(np.int32), _codes_of(entries)
            return (indices, palette.tolist()) if (palette >= _COLOUR).any() else (palette[indices], None)
        # What a painter leaves transparent is background, whatever colour lies under it.
        rgba = np.asarray(picture.convert("RGBA")).astype(np.int32)
        return _codes_of(rgba[..., :3] * (rgba[..., 3:] > 0)), None


def _distinct(codes: NDArray[np.int32]) -> tuple[NDArray[np.int32], NDArray[np.intp], NDArray[np.intp]]:
    """As `np.unique`, but by runs, of which a mask has few."""
    flat = codes.ravel()
    starts = np.flatnonzero(np.diff(flat, prepend=-1))
    found, runs = np.unique(flat[starts], return_inverse=True)
    places = runs.repeat(np.diff(starts, append=flat.size))
    return found, places.reshape(codes.shape), np.bincount(places)


def _blends(colours: NDArray[np.int32], known: NDArray[np.int32], near: int) -> NDArray[np.bool_]:
    """Which colours lie between two known ones."""
    between = np.zeros(len(colours), bool)
    for start, end in combinations(np.unique(known, axis=0).astype(float), 2):
        along = ((colours - start) @ (end - start) / ((end - start) ** 2).sum()).clip(0, 1)
        between |= np.abs(start + along[:, None] * (end - start) - colours).max(1) <= near + 0.5
    return between


def _codes_of(rgb: NDArray[np.int32]) -> NDArray[np.int32]:
    red, green, blue = np.moveaxis(rgb, -1, 0)
    return np.asarray(np.where((red == green) & (red == blue), red, _COLOUR | red << 16 | green << 8 | blue))


def _rgb(codes: NDArray[np.int32]) -> NDArray[np.int32]:
    """A plain value is the grey of that level."""
    return np.where(codes[:, None] >= _COLOUR, codes[:, None] >> np.array([16, 8, 0]) & 255, codes[:, None])


def _code(mark: Mark) -> int | None:
    if isinstance(mark, int):
        return mark
    return _COLOUR | int(mark[1:], 16) if re.fullmatch("#[0-9a-fA-F]{6}", mark) else None


def _shown(code: int) -> str:
    return f'"#{code - _COLOUR:06X}"' if code >= _COLOUR else str(code)


def _folded(label: str) -> str:
    return label.strip().casefold()
