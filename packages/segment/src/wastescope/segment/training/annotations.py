"""The shapes in Labelme, VGG Image Annotator, Pascal VOC and COCO files."""

import base64
import io
import json
import math
import warnings
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from PIL import Image
from rasterio.features import shapes
from shapely import affinity
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError
from wastescope.core.markup import parse_xml
from wastescope.segment.pictures import MAX_PIXELS, Size

SUFFIXES = (".json", ".xml")
MAX_BYTES = 1_000_000_000
FORMATS = "Labelme, VGG Image Annotator 1 or 2, Pascal VOC or COCO"
_MALFORMED = (
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    OSError,
    OverflowError,
    RecursionError,
    shapely.errors.GEOSException,
)


class Drawn(NamedTuple):
    label: str
    outline: BaseGeometry
    """In columns and rows, from the image's corner."""
    form: str = "outline"
    """Or "box" where only that is known, or the name of a shape that encloses nothing."""
    vague: bool = False
    """A crowd, or marked as difficult: a detector is neither taught it nor blamed for it."""


class Sheet(NamedTuple):
    """What a file says of one image."""

    file: Path
    image: Path
    """Where the file takes the image to be. Only its stem must be right."""
    size: Size | None
    drawn: list[Drawn]


def read_sheets(path: Path, class_field: str | None) -> list[Sheet] | None:
    """None for a file of some other kind."""
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES // 10**9} GB. Export the labels in parts.")
    try:
        if path.suffix.lower() == ".xml":
            return _voc(path)
        match json.loads(path.read_bytes()):
            case {"shapes": list()} as content:
                return [_labelme(path, content)]
            case {"images": list(), "annotations": list()} as content:
                return _coco(path, content)
            case {"_via_img_metadata": dict(images)}:
                return [_via(path, image, class_field) for image in images.values()]
            case dict(images) if images and all(
                isinstance(i, dict) and "regions" in i for i in images.values()
            ):
                return [_via(path, image, class_field) for image in images.values()]
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except _MALFORMED as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{path} cannot be read as labels: {cause}. Export it again.") from error
    return None


def _labelme(path: Path, content: dict[str, Any]) -> Sheet:
    drawn = []
    for entry in content["shapes"]:
        points, form = entry["points"], "outline"
        match kind := entry.get("shape_type") or "polygon":
            case "polygon" | "oriented_rectangle":
                outline = _polygon(points)
            case "rectangle":
                outline = shapely.MultiPoint(points).envelope
            case "circle":
                outline = shapely.Point(points[0]).buffer(math.dist(*points))
            case "mask":
                with Image.open(io.BytesIO(base64.b64decode(entry["mask"])), formats=["PNG"]) as mask:
                    outline = _traced(np.array(mask.convert("L")), *map(int, points[0]))
            case _:
                outline, form = shapely.Polygon(), kind
        drawn.append(Drawn(str(entry["label"]), outline, form))
    return Sheet(path, path, _size(content.get("imageHeight"), content.get("imageWidth")), drawn)


def _via(path: Path, image: dict[str, Any], class_field: str | None) -> Sheet:
    drawn, regions = [], image["regions"]
    for region in regions.values() if isinstance(regions, dict) else regions:
        form, kind = region["shape_attributes"], "outline"
        match form["name"]:
            case "polygon" | "polyline":  # people close a polyline by eye
                outline = _polygon(list(zip(form["all_points_x"], form["all_points_y"], strict=True)))
            case "rect":
                outline = shapely.box(
                    form["x"], form["y"], form["x"] + form["width"], form["y"] + form["height"]
                )
            case "circle":
                outline = shapely.Point(form["cx"], form["cy"]).buffer(form["r"])
            case "ellipse":
                upright = affinity.scale(
                    shapely.Point(form["cx"], form["cy"]).buffer(1), form["rx"], form["ry"]
                )
                outline = affinity.rotate(upright, form.get("theta", 0), use_radians=True)
            case _:
                outline, kind = shapely.Polygon(), form["name"]
        attributes = region.get("region_attributes") or {}
        chosen = [attributes.get(class_field)] if class_field else attributes.values()
        labels = [name for value in chosen for name in _ticked(value)]
        if len(labels) > 1:
            raise InputError(
                f"{path}: a region of {image['filename']} has several labels, under {', '.join(attributes)}. "
                "Set class_field to the attribute that holds its one class."
            )
        drawn.append(Drawn("".join(labels), outline, kind))
    return Sheet(path, _beside(path, image["filename"]), None, drawn)


def _ticked(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (name for name, ticked in value.items() if ticked)
    elif value is not None and str(value).strip():
        yield str(value)


def _voc(path: Path) -> list[Sheet] | None:
    root = parse_xml(path.read_bytes(), path)
    if root.tag != "annotation":
        return None
    drawn = []
    for entry in root.findall("object"):
        left, top, right, bottom = (
            float(entry.findtext(f"bndbox/{side}", "")) for side in ("xmin", "ymin", "xmax", "ymax")
        )
        # It counts pixels from 1, and includes both ends.
        outline = shapely.box(min(left, right) - 1, min(top, bottom) - 1, max(left, right), max(top, bottom))
        drawn.append(
            Drawn(entry.findtext("name", ""), outline, "box", entry.findtext("difficult", "").strip() == "1")
        )
    return [Sheet(path, path, _size(root.findtext("size/height"), root.findtext("size/width")), drawn)]


def _coco(path: Path, content: dict[str, Any]) -> list[Sheet]:
    """Some tools write an id as a number in one place and as text in another."""
    names = {str(category["id"]): str(category["name"]) for category in content["categories"]}
    sheets = {
        str(image["id"]): Sheet(
            path, _beside(path, image["file_name"]), _size(image.get("height"), image.get("width")), []
        )
        for image in content["images"]
    }
    for entry in content["annotations"]:
        sheet, parts, form = sheets[str(entry["image_id"])], entry.get("segmentation") or [], "outline"
        if isinstance(parts, dict):
            if sheet.size and tuple(parts["size"]) != sheet.size:
                raise ValueError(f"a mask of {sheet.image.name} is not its size")
            outline = _traced(_run_lengths(parts))
        else:
            rings = parts if parts and isinstance(parts[0], list) else [parts]
            outline = shapely.GeometryCollection(
                [_polygon(np.reshape(r, (-1, 2))) for r in rings if len(r) > 4]
            )
            if not any(rings):
                left, top, width, height = entry["bbox"]
                outline, form = shapely.box(left, top, left + width, top + height), "box"
        sheet.drawn.append(Drawn(names[str(entry["category_id"])], outline, form, bool(entry.get("iscrowd"))))
    return list(sheets.values())


def _run_lengths(encoded: dict[str, Any]) -> NDArray[np.uint8]:
    from pycocotools import mask

    if math.prod(encoded["size"]) > MAX_PIXELS:
        raise ValueError(f"a mask has over {MAX_PIXELS:,} pixels")
    packed = mask.frPyObjects(encoded, *encoded["size"]) if isinstance(encoded["counts"], list) else encoded
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of its own call to numpy
        return np.ascontiguousarray(mask.decode(packed))


def _polygon(points: Any) -> BaseGeometry:
    """Two points are a slip of the mouse, and enclose nothing."""
    if not np.isfinite(np.asarray(points, float)).all():
        raise ValueError("a point is not a number")
    return shapely.Polygon(points if len(points) > 2 else None)


def _traced(mask: NDArray[np.uint8], left: int = 0, top: int = 0) -> BaseGeometry:
    found = shapes(mask.clip(0, 1), mask > 0, transform=Affine.translation(left, top))
    return shapely.GeometryCollection([shape(outline) for outline, _ in found])


def _size(height: Any, width: Any) -> Size | None:
    size = int(float(height or 0)), int(float(width or 0))
    return size if all(size) else None


def _beside(path: Path, name: str) -> Path:
    given = PureWindowsPath(name)
    return path.parent.joinpath(*given.parts[bool(given.anchor) :])
