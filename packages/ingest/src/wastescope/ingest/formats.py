"""Telling which kind of delivery a path is."""

import re
from itertools import islice

from wastescope.core.errors import InputError
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location, file_name, is_file, is_web
from wastescope.core.roots import Roots
from wastescope.ingest.delivery import Delivery
from wastescope.ingest.gaofen import Gaofen
from wastescope.ingest.inspection import is_placed, open_scene
from wastescope.ingest.members import MEMBER
from wastescope.ingest.overlays import Overlays
from wastescope.ingest.rasters import PlacedRaster, WarpedRaster
from wastescope.ingest.tiles import DUMPED, TILE_SUFFIX, MbTiles, TileFolder

_BY_SUFFIX: dict[str, type[Delivery]] = {
    ".tar.gz": Gaofen,
    ".tgz": Gaofen,
    ".tar": Gaofen,
    ".kml": Overlays,
    ".kmz": Overlays,
    ".mbtiles": MbTiles,
}
_GLANCE = 200


def open_delivery(job: IngestJob, roots: Roots | None = None) -> Delivery:
    path, name = job.path, file_name(job.path).lower()
    if roots:
        roots.check(path)
    if not is_file(path):
        if not (kind := None if is_web(path) else folder_kind(path)):
            raise InputError(f"{path} does not exist or is not a file. Check the path.")
        return kind(job, roots)
    for suffix, by_suffix in _BY_SUFFIX.items():
        if name.endswith(suffix):
            return by_suffix(job, roots)
    if name.endswith((".zip", ".rar", ".7z")):
        raise InputError(
            f"{path} is an archive of a kind that is not read. Unpack it, and name what it holds."
        )

    if roots:
        roots.check_raster(path)
    with open_scene(path) as dataset:
        is_raw = not is_placed(dataset)
        if is_raw and MEMBER.search(name) and re.match("gf[12]_pms", name) and not job.pan:
            raise InputError(f"{path} is one part of a GF product. Name its folder or its .tar.gz instead.")
        is_warped = job.pan or (is_raw and dataset.rpcs)
        return (WarpedRaster if is_warped else PlacedRaster)(job, roots, dataset)


def folder_kind(folder: Location) -> type[Delivery] | None:
    """None unless the folder is one scene."""
    names = [entry.name for entry in _entries(folder)]
    if any(MEMBER.search(name) and name.lower().endswith(("tiff", "rpb")) for name in names):
        return Gaofen
    zooms = [folder / name for name in names if re.fullmatch(r"\d\d?", name)]
    rows = (
        row
        for zoom in zooms
        for column in _entries(zoom)
        if column.name.isdigit()
        for row in _entries(column)
    )
    if any(map(DUMPED.fullmatch, names)) or any(re.fullmatch(rf"\d+{TILE_SUFFIX}", row.name) for row in rows):
        return TileFolder
    return None


def folder_parts(folder: Location) -> re.Pattern[str] | None:
    """Finds the paths of the files that belong to the scene that a folder is."""
    if not (kind := folder_kind(folder)):
        return None
    tile = r"(?i)(/\d+/\d+/\d+|z=\d+-Col=\d+-Row=\d+)\.\w+$|\.(html|json|mapml)$"
    return re.compile(r"(?i)-(MSS|PAN)\d?(_thumb)?\.\w+$" if kind is Gaofen else tile)


def _entries(folder: Location) -> list[Location]:
    return list(islice(folder.iterdir(), _GLANCE)) if folder.is_dir() else []
