"""The ground overlays of a KML or KMZ file. GDAL reads only one, and drops its rotation."""

import cmath
import math
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

import shapely

from wastescope.core.errors import InputError
from wastescope.core.jobs import IngestJob
from wastescope.core.markup import parse_xml
from wastescope.core.roots import Roots
from wastescope.core.zips import DAMAGE
from wastescope.ingest.packages import Package
from wastescope.ingest.pieces import MAX_PICTURE_BYTES, Piece, Pieces, picture_size

MAX_KML_BYTES = 2**25
MAX_OVERLAYS = 50_000
COARSEST_M = 3.2
"""Beside sharper ones, an overlay coarser than this is a backdrop. No building would be found on it."""
COARSEST_LEVEL_M = 1.2
"""A pyramid's coarser levels only pad its finest, and buildings would seem to have gone from them."""


class Overlay(NamedTuple):
    picture: str
    """Its name in the package."""
    corners: list[tuple[float, float]]
    order: float
    layered: bool
    """It is one level of a pyramid, shown only at some distances."""


class Overlays(Pieces):
    def __init__(self, job: IngestJob, roots: Roots | None) -> None:
        super().__init__(job, roots)
        with self._opened() as package:
            self._overlays = _read_overlays(package, hidden_too=False) or _read_overlays(package, True)
            for overlay in self._overlays:
                package.note_used(overlay.picture)
            self.files = list(package.used)
        if not self._overlays:
            raise InputError(
                f"{job.path} has no ground overlay, so it holds no imagery. Check that it is a scene."
            )

    @contextmanager
    def pieces(self) -> Iterator[list[Piece]]:
        with self._opened() as package:
            ranked = []
            for overlay in self._overlays:
                name, read = (
                    f"{overlay.picture} of {self.job.path}",
                    partial(package.read, overlay.picture, MAX_PICTURE_BYTES),
                )
                piece = Piece(name, overlay.corners, picture_size(read(), name), read)
                ranked.append((overlay, piece.gsd_m(self.crs), piece))
            finest_m = min(gsd_m for _, gsd_m, _ in ranked)
            kept, dropped = [], []
            for overlay, gsd_m, piece in ranked:
                limit_m = max(1.5 * finest_m, COARSEST_LEVEL_M if overlay.layered else COARSEST_M)
                if gsd_m <= limit_m:
                    kept.append(
                        ((-round(math.log2(gsd_m / finest_m)) * overlay.layered, overlay.order), piece)
                    )
                elif not overlay.layered:
                    dropped.append(piece)
            if dropped:
                self.notes = (f"Overlays coarser than {COARSEST_M} m were left out of these scenes",)
            yield [piece for _, piece in sorted(kept, key=lambda entry: entry[0])]

    @contextmanager
    def _opened(self) -> Iterator[Package]:
        try:
            with ExitStack() as stack:
                yield Package(self.job.path, self.allowed, stack)
        except DAMAGE as error:
            raise InputError(
                f"{self.job.path} is truncated or damaged ({error}). Export it again."
            ) from error


def _read_overlays(package: Package, hidden_too: bool) -> list[Overlay]:
    """Those of the root document, and of the documents that it links to."""
    overlays: list[Overlay] = []
    documents, seen = [(package.root, False)], {package.root}
    for document, is_level in documents:
        name = package.path if document == package.root else f"{document} of {package.path}"
        waiting = [(parse_xml(package.read(document, MAX_KML_BYTES), name), is_level)]
        while waiting:
            element, layered = waiting.pop()
            is_clear = re.fullmatch(r"#?00\w{6}", element.findtext("color", "").strip())
            if not hidden_too and (is_clear or element.findtext("visibility", "").strip() in ("0", "false")):
                continue
            layered |= element.find("Region/Lod") is not None
            href = element.findtext("*/href", "").strip()
            if element.tag == "NetworkLink" and (linked := package.find(href, document)) not in seen:
                if linked.lower().endswith(".kmz"):
                    raise InputError(
                        f"{name} links to {linked}, which is not followed. Name that file itself."
                    )
                seen.add(linked)
                documents.append((linked, layered))
            elif element.tag == "GroundOverlay" and href:
                corners, order = _placing(element, f"The overlay of {href[:100]} in {name}")
                overlays.append(Overlay(package.find(href, document), corners, order, layered))
            elif element.tag in ("kml", "Document", "Folder"):
                waiting += [(child, layered) for child in reversed(element)]
            if len(overlays) + len(documents) > MAX_OVERLAYS:
                raise InputError(f"{package.path} has over {MAX_OVERLAYS:,} overlays and links. Split it.")
    return overlays


def _placing(overlay: Element, name: str) -> tuple[list[tuple[float, float]], float]:
    """Its corners from the top left, clockwise, and its place in the drawing order."""
    try:
        order = float(overlay.findtext("drawOrder") or 0)
        if (quad := overlay.findtext("LatLonQuad/coordinates")) is not None:
            points = [point.split(",") for point in re.sub(r"\s*,\s*", ",", quad).split()]
            # KML starts at the bottom left.
            corners = [(float(lon), float(lat)) for lon, lat, *_ in reversed(points[:4])]
        else:
            west, south, east, north = (
                float(overlay.findtext(f"LatLonBox/{side}", ""))
                for side in ("west", "south", "east", "north")
            )
            corners = _turned(west, south, east, north, float(overlay.findtext("LatLonBox/rotation") or 0))
    except ValueError as error:
        raise InputError(f"{name} has no readable LatLonBox or LatLonQuad. Export it again.") from error
    on_earth = len(corners) == 4 and all(abs(lon) <= 540 and abs(lat) <= 90 for lon, lat in corners)
    if not (on_earth and shapely.Polygon(corners).is_valid):
        raise InputError(f"{name} has corners that enclose no ground. Place it again.")
    if max(corners)[0] - min(corners)[0] > 180:
        raise InputError(
            f"{name} goes half way round the world. Check that its west and east are not swapped."
        )
    return corners, order


def _turned(
    west: float, south: float, east: float, north: float, degrees: float
) -> list[tuple[float, float]]:
    """Anticlockwise about the centre, on the ground, where a degree of longitude is the shorter."""
    east += 360 * (east < west)
    lon, lat = (west + east) / 2, (south + north) / 2
    squeeze, turn = math.cos(math.radians(lat)), cmath.rect(1, math.radians(degrees))
    box = (west, north), (east, north), (east, south), (west, south)
    points = [complex((x - lon) * squeeze, y - lat) * turn for x, y in box]
    return [(lon + point.real / squeeze, lat + point.imag) for point in points]
