"""Segmenting photos, such as those of loads."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from wastescope.core.card import Model
from wastescope.core.errors import InputError
from wastescope.core.jobs import PhotoJob
from wastescope.core.locations import Location
from wastescope.core.objects import PHOTO_FILE, PHOTO_MASK_FILE, Photo
from wastescope.core.palette import class_colours
from wastescope.core.store import Store
from wastescope.core.values import file_sha256
from wastescope.core.writing import replacing
from wastescope.segment.pictures import open_picture, photo_size, read_picture, resized, resized_classes
from wastescope.segment.runtime import load, open_bundle_of
from wastescope.segment.windows import classify_image

JUDGED_PX = 1600
"""The longer side at which a load's shares are counted. Its model sees fewer pixels than that."""
_TAG = "wastescope:classes"


def classify_photo(rgb: NDArray[np.uint8], model: Model) -> NDArray[np.uint8]:
    """Each pixel's place among the card's classes, at the photo's own size."""
    bundle, runner = load(model, False)
    size = rgb.shape[0], rgb.shape[1]
    shown = resized(rgb, photo_size(size, bundle.card.photo_px or max(size)))
    return resized_classes(classify_image(shown, bundle.card, runner), size)


def photo_and_mask(path: Location, model: Model) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Upright, and no larger than `JUDGED_PX`."""
    rgb = read_picture(path)
    if max(size := (rgb.shape[0], rgb.shape[1])) > JUDGED_PX:
        rgb = resized(rgb, photo_size(size, JUDGED_PX))
    return rgb, classify_photo(rgb, model)


def mask_photo(job: PhotoJob, store: Store) -> Photo:
    """One that cannot be read stops no campaign."""

    def make(folder: Path) -> Photo:
        load(job.model, False)
        if file_sha256(job.photo.path) != job.photo.digest:
            raise InputError(f"{job.photo.path} changed while it was in use. Run again.")
        try:
            rgb, mask = photo_and_mask(job.photo.path, job.model)
        except InputError:
            return Photo(is_read=False)
        Image.fromarray(rgb).save(folder / PHOTO_FILE, quality=92)
        Image.fromarray(mask).save(folder / PHOTO_MASK_FILE)
        return Photo(is_read=True)

    return store.once("photos", job.key, Photo, make)


def segment_photo(photo: Path, out: Path, model: Model) -> None:
    """Write an indexed PNG, the way up that viewers show the photo."""
    if out.suffix.lower() != ".png":
        raise InputError(f"{out}: the mask of a photo is a PNG. End its name in .png.")
    if out.exists() and out.stat().st_size:
        with open_picture(out) as earlier:
            if _TAG not in earlier.info:
                raise InputError(
                    f"{out} exists, and is not a mask that wastescope wrote. Choose another name."
                )
    classes, tags = open_bundle_of(model).card.classes, PngInfo()
    tags.add_text(_TAG, json.dumps(classes))
    mask = Image.fromarray(classify_photo(read_picture(photo), model))
    mask.putpalette([value for colour in class_colours(len(classes)) for value in colour])
    with replacing(out) as partial:
        mask.save(partial, pnginfo=tags)
