"""Plain pictures, which have no place on a map: photos, and the tiles that labelling tools work on."""

from collections.abc import Iterator
from contextlib import contextmanager

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from wastescope.core.errors import InputError
from wastescope.core.locations import Location

SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".webp", ".jp2")
PHOTO_SUFFIXES = (*SUFFIXES, ".jfif", ".heic", ".heif", ".avif")
"""With some that cannot be read, so that those are flagged and not passed over."""
MAX_PIXELS = 80_000_000

Size = tuple[int, int]
"""Rows and columns."""


@contextmanager
def open_picture(path: Location) -> Iterator[Image.Image]:
    too_large = InputError(f"{path} has over {MAX_PIXELS:,} pixels. Cut it into tiles.")
    try:
        with (
            path.open("rb") as file,
            Image.open(file, formats=["PNG", "JPEG", "TIFF", "BMP", "WEBP", "JPEG2000"]) as picture,
        ):
            if picture.width * picture.height > MAX_PIXELS:
                raise too_large
            yield picture
    except Image.DecompressionBombError as error:
        raise too_large from error
    except FileNotFoundError as error:
        raise InputError(f"{path} does not exist. Check the path.") from error
    except (OSError, ValueError, SyntaxError) as error:
        raise InputError(f"{path} cannot be read as an image. Copy or export it again.") from error


def read_picture(path: Location, upright: bool = True) -> NDArray[np.uint8]:
    """(row, column, band). `upright` turns it as its EXIF says, which is how viewers show it."""
    with open_picture(path) as picture:
        # Pillow would cut 16-bit colour to its high bytes, which in a satellite image are nearly black.
        if picture.mode[0] in "IF" or any(";16" in str(tile.args) for tile in getattr(picture, "tile", ())):
            raise InputError(f"{path} is not 8-bit. Convert it, or georeference it and give no pixel size.")
        return np.array((ImageOps.exif_transpose(picture) if upright else picture).convert("RGB"))


def photo_size(size: Size, photo_px: int) -> Size:
    return scaled(size, photo_px / max(size), photo_px / max(size))


def scaled(size: Size, down: float, across: float) -> Size:
    return max(round(size[0] * down), 1), max(round(size[1] * across), 1)


def resized(image: NDArray[np.uint8], size: Size) -> NDArray[np.uint8]:
    method = cv2.INTER_AREA if size[0] < len(image) else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(image, size[::-1], interpolation=method), np.uint8)


def resized_classes(classes: NDArray[np.uint8], size: Size) -> NDArray[np.uint8]:
    """Each new pixel takes the class that covers most of it."""
    if classes.shape == size:
        return classes
    chosen, most = np.zeros(size, np.uint8), np.zeros(size, np.uint8)
    for number in np.flatnonzero(np.bincount(classes.ravel())):
        share = resized((classes == number) * np.uint8(255), size)
        chosen[share > most] = number
        np.maximum(most, share, out=most)
    return chosen
