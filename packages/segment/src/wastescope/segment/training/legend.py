"""Which class a dataset's label stands for: a shape's name, or a mask's value or colour."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wastescope.core.errors import InputError, listed
from wastescope.segment.training.datasets import IGNORED, Dataset, Mark
from wastescope.segment.training.masks import (
    COLOUR,
    NODATA,
    TRANSPARENT,
    Codes,
    read_keys,
    read_mask,
    rgb_of,
    shown,
)
from wastescope.segment.training.tiles import IGNORE, Labels

STRAY_PIXELS = 25
"""Where three classes meet, fewer than this share a colour that is no blend of two."""
NEAR = 24
"""How far lossy compression or resizing may move a colour, where the classes' colours lie far apart."""
VOC_VOID = COLOUR | 0xE0E0C0


class Legend:
    def __init__(
        self,
        dataset: Dataset,
        classes: tuple[str, ...],
        masks: Sequence[Path] = (),
        labels: Collection[str] = (),
    ) -> None:
        """`masks` are all the dataset's, and `labels` all the names that its shapes carry."""
        self.dataset, self.classes = dataset, classes
        self._unknown: dict[str, object] = {}
        numbers = {name.casefold(): number for number, name in enumerate(classes)} | {IGNORED: IGNORE}
        given: dict[Mark, int] = {}
        for name, marks in dataset.values.items():
            if name.casefold() not in numbers:
                raise InputError(
                    f'The values of "{dataset.name}" name "{name}". The classes are {listed(classes)}.'
                )
            for mark in marks:
                if given.setdefault(mark, numbers[name.casefold()]) != numbers[name.casefold()]:
                    raise InputError(f'The values of "{dataset.name}" give {mark} to two classes. Keep one.')
        self._names = numbers | {"_background_": 0, "__ignore__": IGNORE}
        self._names |= {_folded(str(mark)): number for mark, number in given.items()}
        # A lone class may be nameless, or have only a number.
        if len(classes) == len(set(labels)) + 1 == 2 and re.fullmatch(r"\d*", lone := _folded(min(labels))):
            self._names.setdefault(lone, 1)

        self._marks = {code: number for mark, number in given.items() if (code := _code(mark)) is not None}
        self._by_index = any(code < COLOUR for code in self._marks)
        self._palette: dict[int, int] | None = None
        if masks:
            self._marks = {TRANSPARENT: 0} | self._usual(masks) | self._marks

    def number(self, label: str, source: object) -> int:
        if _folded(label) not in self._names:
            first = self._unknown.setdefault(label, source)  # so that it is one fault, however many files
            raise InputError(
                f'{first} has the label "{label}", and the classes are {listed(self.classes[1:])}. Change '
                f'classes, or list it as values.{self.classes[1]} = "{label}" or in values.{IGNORED}.'
            )
        return self._names[_folded(label)]

    def classes_in(self, path: Path) -> Labels:
        """Blended edges are `IGNORE`. Any other value that stands for no class is an error."""
        mask, codes = read_mask(path), np.array(list(self._marks))
        known, numbers, colours = rgb_of(codes), np.array(list(self._marks.values())), rgb_of(mask.colours)
        apart = np.abs(known[:, None] - known).max(2)[numbers[:, None] != numbers]
        near = min(NEAR, int(apart.min(initial=4 * NEAR)) // 4)
        distances = np.abs(colours[:, None] - known).max(2)
        if by_index := mask.indexed and self._by_index:
            self._check_palette(path, dict(zip(mask.found.tolist(), mask.colours.tolist(), strict=True)))
            distances[:, codes < COLOUR] = NODATA
            distances[mask.found[:, None] == codes] = 0
        placed = distances.min(1) <= near * mask.lossy

        if (odd := ~placed & (mask.found != NODATA)).any():
            odd &= mask.solid() | (mask.counts >= STRAY_PIXELS) & ~_blends(colours, known, near)
        if odd.any():
            value = shown(int((mask.found if by_index else mask.colours)[(mask.counts * odd).argmax()]))
            raise InputError(
                f"{path} has the unknown value {value}. Give it a class under values, as in "
                f"values.{self.classes[-1]} = {value}, or list it in values.{IGNORED}."
            )
        return np.asarray(
            np.where(placed, numbers[distances.argmin(1)], IGNORE).astype(np.uint8)[mask.places]
        )

    def _usual(self, masks: Sequence[Path]) -> dict[int, int]:
        """Codes for the classes that the dataset's values leave out."""
        named = {number: code for code, number in self._marks.items() if number != IGNORE}
        usual = {0: 0}
        if keys := read_keys(masks):
            usual = {}
            for name, code in keys:
                number = self._names.get(_folded(name))
                if number is not None and usual.setdefault(code, number) != number:
                    raise InputError(
                        f'The lists of classes in "{self.dataset.name}" disagree. Make each a dataset.'
                    )
            self._by_index |= keys[0][1] < COLOUR
        elif max(named.values(), default=0) >= COLOUR:
            usual = {COLOUR: 0}
        elif len(self.classes) > 2:
            usual, self._by_index = {number: number for number in range(len(self.classes))}, True
            self._palette = None if named else {}
        elif 1 not in named:
            usual |= {self._lone(masks): 1, VOC_VOID: IGNORE}
        usual = {code: number for code, number in usual.items() if number not in named}
        if (0 in self._marks or COLOUR in self._marks) and not keys:  # black is spoken for
            usual = {code: number for code, number in usual.items() if code not in (0, COLOUR)}
            if len(self.classes) == 2 and 0 not in named and 1 in map(self._marks.get, (0, COLOUR)):
                usual = {self._lone(masks): 0}
        # 255 marks what to ignore only among values that count from 0.
        numbered = all(code < len(self.classes) or code == VOC_VOID for code in (*usual, *named.values()))
        return ({IGNORE: IGNORE} if numbered else {}) | usual

    def _lone(self, masks: Sequence[Path]) -> int:
        """The one code that is not spoken for: 1 if the masks have it, and else their commonest."""
        totals: Counter[int] = Counter()
        together = False
        for path in masks:
            with suppress(InputError):  # reported with the other faults
                mask = read_mask(path)
                counts = Counter(dict(zip(mask.colours.tolist(), mask.counts.tolist(), strict=True)))
                for code in (0, NODATA, TRANSPARENT, VOC_VOID, *self._marks):
                    counts.pop(code, None)
                if len(counts) > 1 and 1 not in mask.colours[mask.solid()]:
                    counts.pop(1, None)  # left by resizing
                blended = len(counts) > 3
                main = (
                    Counter({c: n for c, n in counts.items() if c > NEAR}).most_common(1) if blended else []
                )
                totals.update(dict(main or counts))
                together |= not main and {1, IGNORE} <= counts.keys()
        if 1 in totals and IGNORE in totals and not together:
            raise InputError(
                f'Some masks of "{self.dataset.name}" have 1, and others 255. Name the class\'s, as in '
                f"values.{self.classes[1]} = [1, 255]."
            )
        return 1 if 1 in totals else max(totals, key=totals.__getitem__, default=1)

    def _check_palette(self, path: Path, colours: dict[int, int]) -> None:
        """Where nothing says what the indices mean, they must at least keep their colours."""
        for index, colour in colours.items():
            if self._palette is not None and self._palette.setdefault(index, colour) != colour:
                raise InputError(
                    f"{path} shows {index} as {shown(colour)}, and an earlier mask as "
                    f"{shown(self._palette[index])}. Give each class its colour under values."
                )


def _blends(colours: Codes, known: Codes, near: int) -> NDArray[np.bool_]:
    """Which colours lie between two known ones."""
    between = np.zeros(len(colours), bool)
    for start, end in combinations(np.unique(known[known[:, 0] != TRANSPARENT], axis=0).astype(float), 2):
        along = ((colours - start) @ (end - start) / ((end - start) ** 2).sum()).clip(0, 1)
        between |= np.abs(start + along[:, None] * (end - start) - colours).max(1) <= near + 0.5
    return between


def _code(mark: Mark) -> int | None:
    if isinstance(mark, int):
        return mark
    return COLOUR | int(mark[1:], 16) if re.fullmatch("#[0-9a-fA-F]{6}", mark) else None


def _folded(label: str) -> str:
    return label.strip().casefold()
