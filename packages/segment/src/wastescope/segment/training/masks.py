"""A mask file as plain numbers, and the lists of classes that tools save beside their masks."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.segment.pictures import open_picture

COLOUR = 1 << 24
"""A code is a mask's plain value, or this plus its colour."""
NODATA = 1 << 16
TRANSPARENT = NODATA + 1
SOLID_PX = 5
"""No blended edge fills a square of this side with one value."""

_KEYS = {
    "labelmap.txt": r"^(?P<name>[^#:\n]+):(?P<value>\d+,\d+,\d+):",  # CVAT
    "_classes.csv": r"^(?P<value>\d+),\s*(?P<name>.+)$",  # Roboflow
    "class_names.txt": r"^(?!__ignore__)(?P<name>.+)$",  # Labelme: a line for each value from 0
}

Codes = NDArray[np.int32]


class Mask(NamedTuple):
    found: Codes
    """Each value that it holds. With a palette in colour, these are indices."""
    colours: Codes
    """The code of how each looks."""
    counts: NDArray[np.intp]
    places: NDArray[np.intp]
    """For each pixel, its value's place in `found`."""
    indexed: bool
    lossy: bool

    def solid(self) -> NDArray[np.bool_]:
        square, plane = np.ones((SOLID_PX, SOLID_PX), np.uint8), self.places.astype(np.float32)
        inside = cv2.erode(plane, square, borderValue=(-1,)) == cv2.dilate(plane, square)
        return np.bincount(self.places[inside], minlength=len(self.found)) > 0


def read_mask(path: Path) -> Mask:
    palette = None
    with open_picture(path) as picture:
        lossy = picture.format in ("JPEG", "WEBP") or picture.info.get("compression") == "jpeg"
        if picture.mode[0] in "IF":
            values = np.asarray(picture).astype(np.float64)
            codes = np.where((values >= 0) & (values < NODATA), values.round(), NODATA).astype(np.int32)
        elif picture.mode == "P":
            entries, given = np.zeros((256, 3), np.int32), np.reshape(picture.getpalette() or [], (-1, 3))
            entries[: len(given)] = given
            codes, palette = np.asarray(picture).astype(np.int32), _codes_of(entries)
            if (palette < COLOUR).all():
                codes, palette = palette[codes], None
        elif picture.mode == "L":
            codes = np.asarray(picture).astype(np.int32)
        else:
            rgba = np.asarray(picture.convert("RGBA")).astype(np.int32)
            codes = np.where(rgba[..., 3] > 0, _codes_of(rgba[..., :3]), TRANSPARENT)
    # By runs, of which a mask has few, this is far faster than sorting its pixels.
    starts = np.flatnonzero(np.diff(codes.ravel(), prepend=-1))
    found, runs = np.unique(codes.ravel()[starts], return_inverse=True)
    places = runs.repeat(np.diff(starts, append=codes.size))
    colours = found if palette is None else palette[found]
    return Mask(found, colours, np.bincount(places), places.reshape(codes.shape), palette is not None, lossy)


def read_keys(masks: Iterable[Path]) -> list[tuple[str, int]]:
    """Each class's name and code, from the lists that lie in or just above the masks' folders."""
    keys = []
    for folder in sorted({folder for mask in masks for folder in mask.parents[:2]}):
        for name, pattern in _KEYS.items():
            text = (folder / name).read_text("utf-8-sig", "replace") if (folder / name).is_file() else ""
            for line, entry in enumerate(re.finditer(pattern, text, re.MULTILINE)):
                parts = [int(part) for part in entry.groupdict().get("value", str(line)).split(",")]
                keys.append(
                    (
                        entry["name"],
                        COLOUR | parts[0] << 16 | parts[1] << 8 | parts[2] if parts[1:] else parts[0],
                    )
                )
    return keys


def rgb_of(codes: Codes) -> Codes:
    """A plain value is the grey of that level."""
    return np.where(codes[:, None] >= COLOUR, codes[:, None] >> np.array([16, 8, 0]) & 255, codes[:, None])


def shown(code: int) -> str:
    """As a recipe would give it."""
    return f'"#{code - COLOUR:06X}"' if code >= COLOUR else str(code)


def _codes_of(rgb: Codes) -> Codes:
    red, green, blue = np.moveaxis(rgb, -1, 0)
    return np.asarray(np.where((red == green) & (red == blue), red, COLOUR | red << 16 | green << 8 | blue))
