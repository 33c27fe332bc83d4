"""The ground overlays of a KML or KMZ file. GDAL reads only one, and drops its rotation."""

import cmath
import math
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import PureWindowsPath
from typing import Any, NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import shapely

from wastescope.core.errors import InputError
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location, file_name, is_file, is_web, locate
from wastescope.core.roots import Roots
from wastescope.ingest.markup import parse_xml
from wastescope.ingest.pieces import MAX_PICTURE_BYTES, Piece, Pieces, picture_size

MAX_KML_BYTES = 2**25
MAX_OVERLAYS = 50_000
COARSEST_M = 3.2
"""Beside sharper ones, an overlay coarser than this is a backdrop. No building would be found on it."""


class Overlay(NamedTuple):
    picture: str
    """Its name among the package's files."""
    corners: list[tuple[float, float]]
    order: float
    visible: bool
    layered: bool
    """It is one level of a pyramid, shown only at some distances."""


class Package:
    """The members of a KMZ, or the files round a KML, by their names with slashes."""

    def __init__(self, path: Location, allowed: Callable[[Location], Location], stack: ExitStack) -> None:
        self.path, self.allowed, self.zip = path, allowed, None
        self.used: dict[Location, None] = {path: None}
        if file_name(path).lower().endswith(".kml"):
            if is_web(path):
                raise InputError(
                    f"{path} keeps its pictures elsewhere. Download it with them, or name a KMZ."
                )
            self.root = path.name
            return
        file: Any = stack.enter_context(path.open("rb"))
        self.zip = stack.enter_context(zipfile.ZipFile(file))
        self.members = {_member_name(member): member for member in self.zip.infolist()}
        if odd := [n for n in self.members if PureWindowsPath(n).anchor or ".." in PureWindowsPath(n).parts]:
            raise InputError(
                f"{path} has a member, {odd[0][:100]!r}, that leads outside it. Export it again."
            )
        if not (documents := [n for n in self.members if n.lower().endswith(".kml") and "__MACOSX" not in n]):
            raise InputError(f"{path} holds no KML. Export it again.")
        self.root = min(documents, key=lambda name: (name != "doc.kml", name.count("/")))

    def find(self, href: str, document: str) -> str:
        if re.match(r"(?!file:)\w\w+://", href):
            raise InputError(
                f"{self.path} links to {href[:100]}, and nothing is downloaded. Save it with its pictures."
            )
        href, folder = href.replace("\\", "/").removeprefix("file://"), posixpath.dirname(document)
        # Google Earth writes the full path on the machine where the overlay was made.
        for name in (href, unquote(href), posixpath.basename(unquote(href))):
            name = posixpath.normpath(posixpath.join(folder, name))
            if name in self.members if self.zip else is_file(self._file(name)):
                return name
        raise InputError(f"{self.path} needs {href[:200]}, which is missing. Restore it, or export a KMZ.")

    def read(self, name: str, most_bytes: int = MAX_PICTURE_BYTES) -> bytes:
        if (self.members[name].file_size if self.zip else self._kept(name).stat().st_size) > most_bytes:
            raise InputError(f"{name} of {self.path} is over {most_bytes >> 20} MiB. Export it in parts.")
        return self.zip.read(self.members[name]) if self.zip else self._file(name).read_bytes()

    def note_used(self, name: str) -> None:
        if not self.zip:
            self._kept(name)

    def _file(self, name: str) -> Location:
        return locate(name, self.path.parent)

    def _kept(self, name: str) -> Location:
        self.used[file := self.allowed(self._file(name))] = None
        return file


class Overlays(Pieces):
    def __init__(self, job: IngestJob, roots: Roots | None) -> None:
        super().__init__(job, roots)
        with self._opened() as package:
            found = _read_overlays(package)
            self._overlays = [overlay for overlay in found if overlay.visible] or found
            for overlay in self._overlays:
                package.note_used(overlay.picture)
            self.files = list(package.used)
        if not found:
            raise InputError(
                f"{job.path} has no ground overlay, so it holds no imagery. Check that it is a scene."
            )

    @contextmanager
    def pieces(self) -> Iterator[list[Piece]]:
        with self._opened() as package:
            ranked = []
            for overlay in self._overlays:
                name, read = f"{overlay.picture} of {self.job.path}", partial(package.read, overlay.picture)
                piece = Piece(name, overlay.corners, picture_size(read(), name), read)
                ranked.append((overlay, piece.gsd_m(self.crs), piece))
            finest_m = min(gsd_m for _, gsd_m, _ in ranked)
            kept = [r for r in ranked if r[1] <= max(1.5 * finest_m, 0 if r[0].layered else COARSEST_M)]
            if any(
                not overlay.layered and gsd_m > max(1.5 * finest_m, COARSEST_M)
                for overlay, gsd_m, _ in ranked
            ):
                self.notes = (f"Overlays coarser than {COARSEST_M} m were left out of these scenes",)
            yield [piece for _, _, piece in sorted(kept, key=lambda entry: entry[0].order)]

    @contextmanager
    def _opened(self) -> Iterator[Package]:
        try:
            with ExitStack() as stack:
                yield Package(self.job.path, self.allowed, stack)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise InputError(
                f"{self.job.path} is truncated or damaged ({error}). Export it again."
            ) from error


def _read_overlays(package: Package) -> list[Overlay]:
    """Those of the root document, and of the documents that it links to."""
    overlays: list[Overlay] = []
    documents = [package.root]
    for document in documents:
        name = package.path if document == package.root else f"{document} of {package.path}"
        waiting = [(parse_xml(package.read(document, MAX_KML_BYTES), name), True, False)]
        while waiting:
            element, visible, layered = waiting.pop()
            visible &= element.findtext("visibility", "1").strip() not in ("0", "false")
            layered |= element.find("Region/Lod") is not None
            href = element.findtext("*/href", "").strip()
            if element.tag == "NetworkLink" and (linked := package.find(href, document)) not in documents:
                documents.append(linked)
            elif element.tag == "GroundOverlay" and href:
                corners, order = _placing(element, f"The overlay of {href[:100]} in {name}")
                overlays.append(Overlay(package.find(href, document), corners, order, visible, layered))
            elif element.tag in ("kml", "Document", "Folder"):
                waiting += [(child, visible, layered) for child in reversed(element)]
            if len(overlays) + len(documents) > MAX_OVERLAYS:
                raise InputError(f"{package.path} has over {MAX_OVERLAYS:,} overlays and links. Split it.")
    return overlays


def _placing(overlay: Element, name: str) -> tuple[list[tuple[float, float]], float]:
    """Its corners from the top left, clockwise, and its place in the drawing order."""
    try:
        order = float(overlay.findtext("drawOrder") or 0)
        if (quad := overlay.findtext("LatLonQuad/coordinates")) is not None:
            points = [point.split(",") for point in re.sub(r"\s*,\s*", ",", quad).split()]
            corners = [(float(lon), float(lat)) for lon, lat, *_ in points[:4]][
                ::-1
            ]  # KML starts at the bottom left
        else:
            west, south, east, north = (
                float(overlay.findtext(f"LatLonBox/{side}", ""))
                for side in ("west", "south", "east", "north")
            )
            corners = _turned(west, south, east, north, float(overlay.findtext("LatLonBox/rotation") or 0))
    except ValueError as error:
        raise InputError(f"{name} has no readable LatLonBox or LatLonQuad. Export it again.") from error
    on_earth = len(corners) == 4 and all(abs(lon) <= 360 and abs(lat) <= 90 for lon, lat in corners)
    if not (on_earth and shapely.Polygon(corners).is_valid):
        raise InputError(f"{name} has corners that enclose no ground. Place it again.")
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


def _member_name(member: zipfile.ZipInfo) -> str:
    """Google Earth writes names in UTF-8, and does not set the flag that says so."""
    name = (
        member.filename
        if member.flag_bits & 0x800
        else member.filename.encode("cp437").decode(errors="replace")
    )
    return posixpath.normpath(name.replace("\\", "/"))
