"""Maps of change. Outlines are painted into the picture, so its size does not grow with their number."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import east_asian_width

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from rasterio.windows import Window
from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import Extent, Grid
from wastescope.core.masks import NODATA, Mask, is_building
from wastescope.core.outlines import painted
from wastescope.core.scene import open_raster
from wastescope.core.store import Store
from wastescope.estimate.exports import row_name
from wastescope.estimate.outcome import Outcome
from wastescope.estimate.report.frames import Frame, data_url

# Orange and blue stay apart under every common kind of colour blindness.
COLOURS = {
    "demolished": (213, 84, 0),
    "built": (0, 108, 178),
    "building": (178, 182, 188),
    "observed": (255, 255, 255),
    "unobserved": (236, 226, 190),
    "outside": (238, 240, 242),
}
FINE = 2
"""Pictures have this many pixels for each unit of their SVG, to stay sharp on paper."""
MAX_LABELS = 80
MARKED_BY = {"landfill": ("pile_from_m2", "pile_to_m2"), "plants": ("tanks",)}
"""A site is marked if it has any of these, since one may be searched and found empty."""


class Label(NamedTuple):
    x: float
    y: float
    rank: int
    name: str = ""


class Mark(NamedTuple):
    x: float
    y: float
    topic: str


class Map(NamedTuple):
    frame: Frame
    image: str
    borders: str
    labels: list[Label]
    marks: list[Mark]


def draw_map(outcome: Outcome, ranks: dict[str, int], size: tuple[int, int], grid: Grid, store: Store) -> Map:
    """A map of the zones in `ranks`, each labelled with its rank if there are several."""
    zones = [outcome.zones[name] for name in ranks]
    frame = Frame.round(shapely.geometrycollections(zones), grid.crs, size, spare=0.08)
    fine = Frame(
        Grid(crs=grid.crs, resolution_m=frame.grid.resolution_m / FINE),
        Extent(*(FINE * n for n in frame.extent)),
    )
    inside = _painted(zones, fine)
    before, after = (
        _probability(seen.masks, fine, grid, store) for seen in (outcome.pair.before, outcome.pair.after)
    )
    observed = inside & (before != NODATA) & (after != NODATA)
    observed &= ~_painted([grid.box(cell) for cell in outcome.unaligned], fine)

    rgb = np.zeros((*fine.extent.shape, 3), np.uint8)
    _colour(rgb, ~inside, "outside")
    rows, cols = np.nonzero(inside & ~observed)
    rgb[rows, cols] = np.where((rows + cols) % 12 < 3, 0.8, 1)[:, None] * COLOURS["unobserved"]
    _colour(rgb, observed, "observed")
    _colour(rgb, observed & is_building(before), "building")
    changed = {kind: np.zeros_like(inside) for kind in ("built", "demolished")}
    for kind, outlines in outcome.changes.outlines(fine.grid.box(fine.extent)):
        changed[kind] |= _sketched(outlines, fine)
    for name, drawn in changed.items():
        _colour(rgb, inside & drawn, name)

    labels = [
        _label(name, rank, outcome.zones[name], frame, inside)
        for name, rank in ranks.items()
        if rank <= MAX_LABELS
    ]
    borders, marks = "".join(map(frame.path, zones)), list(_marks(outcome, frame, ranks))
    return Map(frame, data_url(rgb, "png"), borders, labels if len(ranks) > 1 else [], marks)


def _marks(outcome: Outcome, frame: Frame, ranks: dict[str, int]) -> Iterator[Mark]:
    """A map of all the zones also shows the dumps that lie just outside them."""
    ground = frame.grid.box(frame.extent)
    shown = [ground] if len(ranks) == len(outcome.zones) else [outcome.zones[name] for name in ranks]
    for name, topic in outcome.topics.items():
        for row in topic.rows if topic.outlines else ():
            middle = shapely.point_on_surface(topic.outlines[row_name(row)])
            if any(row[figure] for figure in MARKED_BY[name]) and shapely.intersects(shown, middle).any():
                x, y = frame.pixels(middle)[0]
                yield Mark(x, y, name)


def _colour(rgb: NDArray[np.uint8], where: NDArray[np.bool_], name: str) -> None:
    plain = cv2.merge([np.full(where.shape, level, np.uint8) for level in COLOURS[name]])
    cv2.copyTo(plain, where.view(np.uint8), rgb)


def _label(name: str, rank: int, zone: BaseGeometry, frame: Frame, zoned: NDArray[np.bool_]) -> Label:
    """The name where it fits. A number that would hide a small zone goes beside it, if that is free."""
    (left, bottom), (right, top) = frame.pixels(shapely.multipoints(np.reshape(zone.bounds, (2, 2))))
    x, y = frame.pixels(shapely.point_on_surface(zone))[0]
    if right - left < 60:
        half = 3 + 4 * len(str(rank))
        for across, down in ((right + half + 1, y), (left - half - 1, y), (x, bottom + 10), (x, top - 10)):
            patch = Extent.around(*(FINE * n for n in (across - half, down - 7, across + half, down + 7)))
            whole = Extent(0, 0, *zoned.shape)
            if patch.overlap(whole) == patch and not zoned[patch.within(whole)].any():
                return Label(across, down, rank)
    width = sum(17 if east_asian_width(letter) == "W" else 10 for letter in name)
    return Label(x, y, rank, name if right - left > width + 40 else "")


def _painted(shapes: Sequence[BaseGeometry], frame: Frame) -> NDArray[np.bool_]:
    return painted(shapes, frame.grid, frame.extent).view(bool)


def _sketched(outlines: NDArray[np.object_], frame: Frame) -> NDArray[np.bool_]:
    """Far faster than `_painted` for thousands of outlines, and one smaller than a pixel still gets one."""
    canvas = np.zeros(frame.extent.shape, np.uint8)
    if len(rings := shapely.get_rings(shapely.get_parts(outlines))):
        corners = (16 * (frame.pixels(rings) - 0.5)).round().astype(np.int32)
        ends = shapely.get_num_coordinates(rings).cumsum()
        cv2.fillPoly(canvas, np.split(corners, ends[:-1]), (1,), shift=4)
    return canvas.view(bool)


def _probability(masks: Sequence[Mask], frame: Frame, grid: Grid, store: Store) -> NDArray[np.uint8]:
    """For the eye only: it comes from the masks' overviews."""
    percent = np.full(frame.extent.shape, NODATA, np.uint8)
    ratio = frame.grid.resolution_m / grid.resolution_m
    for mask in masks:
        if not (part := frame.grid.extent(grid.box(mask.extent)).overlap(frame.extent)).pixels:
            continue
        source = grid.extent(frame.grid.box(part)).overlap(mask.extent)
        with open_raster(mask.path(store)) as dataset:
            shape = tuple(map(min, part.shape, source.shape, strict=True))
            read = dataset.read(1, window=Window.from_slices(*source.within(mask.extent)), out_shape=shape)
        step = ratio * np.divide(shape, source.shape)
        start = (np.add(part[:2], 0.5) * ratio - source[:2]) * step / ratio - 0.5
        matrix = np.array([[step[1], 0, start[1]], [0, step[0], start[0]]])
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        placed = cv2.warpAffine(read, matrix, part.shape[::-1], flags=flags, borderValue=(NODATA,))
        np.minimum(percent[part.within(frame.extent)], placed, out=percent[part.within(frame.extent)])
    return percent
