"""Deliveries that are many pictures, each with four corners on the map, joined into one raster."""

import io
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError
from rasterio.windows import Window

from wastescope.core.errors import InputError
from wastescope.core.gcj import GCJ, offset_crs
from wastescope.core.geotiffs import COLOUR, creating
from wastescope.core.grid import WGS84, Extent, reproject
from wastescope.core.products import PIXELS, Product
from wastescope.core.values import content_key
from wastescope.ingest.delivery import Delivery
from wastescope.ingest.inspection import MAX_SIDE_PX, inspect_scene
from wastescope.ingest.views import GEOD

MAX_PIECES = 1_000_000
MAX_PICTURE_PX = 150_000_000
MAX_PICTURE_BYTES = 2**29
FINE_ENOUGH_M = 0.4
WINDOW_PX = 2048
_BATCH_PX = 2**24
_FORMATS = ["JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF"]
Image.MAX_IMAGE_PIXELS = None  # the limit above is checked instead, with a message that names the file


class Piece(NamedTuple):
    name: str
    corners: Sequence[tuple[float, float]]
    """Of the picture's top left, top right, bottom right and bottom left."""
    size: tuple[int, int]
    """Width and height."""
    read: Callable[[], bytes]

    @property
    def frame(self) -> Affine:
        """From its pixels to the map, by three of its corners."""
        (x, y), (right_x, right_y), _, (low_x, low_y) = self.corners
        width, height = self.size
        return Affine(
            (right_x - x) / width, (low_x - x) / height, x, (right_y - y) / width, (low_y - y) / height, y
        )

    def gsd_m(self, crs: str) -> float:
        outline = reproject(shapely.Polygon(self.corners), crs, WGS84)
        return float((abs(GEOD.geometry_area_perimeter(outline)[0]) / (self.size[0] * self.size[1])) ** 0.5)


class Pieces(Delivery):
    crs = WGS84
    notes: tuple[str, ...] = ()

    @abstractmethod
    def pieces(self) -> AbstractContextManager[list[Piece]]:
        """The lowest first. Any thread can read them until the context ends."""

    def prepare(self, folder: Path) -> Product:
        with self.pieces() as pieces:
            frame = self._frame(pieces)
            corners = np.stack(
                ~frame @ tuple(np.moveaxis(np.array([piece.corners for piece in pieces]), -1, 0)), -1
            )
            whole = Extent.around(*corners.min((0, 1)), *corners.max((0, 1)))
            if max(whole.shape) > MAX_SIDE_PX:
                raise InputError(
                    f"{self.job.path} is over {MAX_SIDE_PX:,} pixels across. Split it by region."
                )
            corners -= whole.col, whole.row
            place = frame @ Affine.translation(whole.col, whole.row)
            packing = {"compress": "zstd", "zstd_level": 1, "predictor": 2}
            with creating(folder / PIXELS, self.crs, place, whole.shape, **COLOUR, **packing) as target:
                for picture, spot in zip(_decoded(pieces), corners, strict=True):
                    _paint(picture, spot, target)
        scene = inspect_scene(folder / PIXELS, crs=self.job.crs)
        update = {"path": self.job.path, "lossy": True, "making": content_key(corners.round(2).tolist())}
        return Product(scene=scene.model_copy(update=update), notes=self.notes)

    def _frame(self, pieces: Sequence[Piece]) -> Affine:
        """That of the finest piece, unless it is an inset that would make all the rest huge."""
        ranked = sorted(pieces, key=lambda piece: abs(piece.frame.determinant))
        ground = np.cumsum([abs(piece.frame.determinant) * piece.size[0] * piece.size[1] for piece in ranked])
        finest_m, usual_m = (
            ranked[n].gsd_m(self.crs) for n in (0, int(np.searchsorted(ground, ground[-1] / 2)))
        )
        coarsening = min(usual_m, FINE_ENOUGH_M) / finest_m
        return ranked[0].frame @ Affine.scale(coarsening if coarsening > 1.5 else 1)

    def outline(self) -> Product:
        with self.pieces() as pieces:
            footprint = shapely.union_all(shapely.polygons([piece.corners for piece in pieces]))
            crs = offset_crs(self.crs) if self.job.crs == GCJ else self.crs
            return self.stand_in(reproject(footprint, crs, WGS84), pieces[-1].gsd_m(self.crs))


def picture_size(content: bytes, name: str) -> tuple[int, int]:
    with _opened(content, name) as picture:
        return picture.size


@contextmanager
def _opened(content: bytes, name: str) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as picture:
            if picture.width * picture.height > MAX_PICTURE_PX:
                raise InputError(
                    f"{name} has over {MAX_PICTURE_PX:,} pixels. Export it in parts, or as a GeoTIFF."
                )
            if picture.mode.startswith(("I", "F")):
                raise InputError(f"{name} is not an 8-bit picture. Export it as a JPEG or PNG.")
            yield picture
    except (OSError, SyntaxError, ValueError) as error:
        cause = "it is no picture" if isinstance(error, UnidentifiedImageError) else error
        raise InputError(f"{name} cannot be read: {cause}. Export or download it again.") from error


def _decoded(pieces: Sequence[Piece]) -> Iterator[NDArray[np.uint8]]:
    """(row, column, RGBA), a few at a time."""

    def decode(piece: Piece) -> NDArray[np.uint8]:
        with _opened(piece.read(), piece.name) as picture:
            return np.asarray(picture.convert("RGBA"))

    step = max(_BATCH_PX // max(piece.size[0] * piece.size[1] for piece in pieces), 1)
    with ThreadPoolExecutor(cv2.getNumberOfCPUs()) as pool:
        for start in range(0, len(pieces), step):
            yield from pool.map(decode, pieces[start : start + step])


def _paint(picture: NDArray[np.uint8], corners: NDArray[np.float64], target: Any) -> None:
    if (shrink := int((picture[..., 0].size / shapely.Polygon(corners).area) ** 0.5)) > 1:
        size = [max(side // shrink, 1) for side in picture.shape[1::-1]]
        picture = np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)
    height, width = picture.shape[:2]
    own = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    covered = Extent.around(*corners.min(0), *corners.max(0)).overlap(Extent(0, 0, *target.shape))
    corners = corners - (covered.col, covered.row)
    fits = np.abs(corners - own).max() < 0.01
    if not fits:
        # To OpenCV, a pixel's centre is a whole number.
        to_picture = cv2.getPerspectiveTransform(corners.astype(np.float32) - 0.5, own - 0.5)
    for square in Extent(0, 0, *covered.shape).squares(WINDOW_PX):
        part = square.overlap(Extent(0, 0, *(picture.shape[:2] if fits else covered.shape)))
        if fits:
            layer = picture[part.row : part.bottom, part.col : part.right]
            shown = layer[..., 3] > 127
        else:
            layer, shown = _warped(
                picture, to_picture @ [[1, 0, part.col], [0, 1, part.row], [0, 0, 1]], part
            )
        if shown.any():
            window = Window(covered.col + part.col, covered.row + part.row, part.width, part.height)
            window = window.crop(*target.shape)
            rows, cols = slice(int(window.height)), slice(int(window.width))
            bands = np.maximum(np.moveaxis(layer[rows, cols, :3], -1, 0), 1)  # 0 is nodata
            if not shown.all():
                bands = np.where(shown[rows, cols], bands, target.read(window=window))
            target.write(bands, window=window)


def _warped(
    picture: NDArray[np.uint8], to_picture: Any, part: Extent
) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    def warp(how: int, border: int) -> NDArray[np.uint8]:
        flags = how | cv2.WARP_INVERSE_MAP
        return np.asarray(
            cv2.warpPerspective(picture, to_picture, part.shape[::-1], flags=flags, borderMode=border)
        )

    return warp(cv2.INTER_CUBIC, cv2.BORDER_REPLICATE), warp(cv2.INTER_NEAREST, cv2.BORDER_CONSTANT)[
        ..., 3
    ] > 127
