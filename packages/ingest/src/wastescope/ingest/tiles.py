"""Map tiles: z/x/y folders, GEHistoricalImagery dumps and MBTiles. Only one zoom is read."""

import re
import shutil
import sqlite3
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wastescope.core.errors import InputError
from wastescope.core.grid import HALF_WORLD_M, MERCATOR, WGS84
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location, is_file
from wastescope.core.roots import Roots
from wastescope.ingest.files import folder_files
from wastescope.ingest.pieces import MAX_PIECES, Piece, Pieces, picture_size

TILE_SUFFIX = r"(?i:\.(?:jpe?g|png|webp))"
DUMPED = re.compile(rf"z=(\d\d?)-Col=(\d+)-Row=(\d+){TILE_SUFFIX}")
_NESTED = re.compile(rf"(\d\d?)/(\d+)/(\d+){TILE_SUFFIX}")
_HALF_WORLD = {MERCATOR: HALF_WORLD_M, WGS84: 180}
MAX_ZOOM = 30

Readers = Mapping[tuple[int, int], tuple[str, Callable[[], bytes]]]
"""The name and content of each tile, by its column and row."""


class TileFolder(Pieces):
    def __init__(self, job: IngestJob, roots: Roots | None) -> None:
        super().__init__(job, roots)
        named = {str(file).removeprefix(str(job.path)).strip("/"): file for file in folder_files(job.path)}
        is_dump = any(map(DUMPED.fullmatch, named))
        self.crs = WGS84 if is_dump else MERCATOR
        # gdal2tiles counts rows from the south unless told not to, and then leaves this file.
        self._from_south = is_dump or is_file(job.path / "tilemapresource.xml")
        found = [
            (m, file)
            for name, file in named.items()
            if (m := (DUMPED if is_dump else _NESTED).fullmatch(name))
        ]
        self._zoom = _fullest(Counter(int(match[1]) for match, _ in found), job.path)
        # Downloaders leave an empty file for a tile that they could not get.
        self._tiles = {
            (int(m[2]), int(m[3])): file
            for m, file in found
            if int(m[1]) == self._zoom and file.stat().st_size
        }
        if not self._tiles:
            raise InputError(f"The tiles of {job.path} are empty files. Download them again.")
        self.files = [*map(self.allowed, self._tiles.values())]

    @contextmanager
    def pieces(self) -> Iterator[list[Piece]]:
        readers = {spot: (str(file), file.read_bytes) for spot, file in self._tiles.items()}
        yield _laid_out(readers, self._zoom, self.crs, self._from_south)


class MbTiles(Pieces):
    crs = MERCATOR

    def __init__(self, job: IngestJob, roots: Roots | None) -> None:
        super().__init__(job, roots)
        self.files = [job.path]

    @contextmanager
    def pieces(self) -> Iterator[list[Piece]]:
        path, turn = self.job.path, threading.Lock()
        try:
            with (
                _on_this_machine(path) as local,
                closing(
                    sqlite3.connect(f"{local.as_uri()}?immutable=1", uri=True, check_same_thread=False)
                ) as db,
            ):
                zoom = _fullest(dict(db.execute("SELECT zoom_level, count(*) FROM tiles GROUP BY 1")), path)
                level = "FROM tiles WHERE zoom_level = ?"
                spots = db.execute(f"SELECT tile_column, tile_row {level}", (zoom,)).fetchall()
                has_metadata = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'metadata'").fetchone()
                said = dict(db.execute("SELECT name, value FROM metadata")) if has_metadata else {}

                def read(spot: tuple[int, int]) -> bytes:
                    with turn:
                        query = f"SELECT CAST(tile_data AS BLOB) {level} AND tile_column = ? AND tile_row = ?"
                        return db.execute(query, (zoom, *spot)).fetchone()[0] or b""

                readers = {s: (f"Tile {zoom}/{s[0]}/{s[1]} of {path}", partial(read, s)) for s in spots}
                yield _laid_out(readers, zoom, self.crs, from_south=said.get("scheme") != "xyz")
        except sqlite3.DatabaseError as error:
            raise InputError(f"{path} cannot be read as MBTiles: {error}. Export it again.") from error


def _fullest(counts: Mapping[int, int], source: Location) -> int:
    """The zoom with most tiles. That is the finest, unless it holds only a few strays."""
    if not counts:
        raise InputError(f"{source} holds no tiles. Export it again.")
    if max(counts.values()) > MAX_PIECES:
        raise InputError(f"{source} has over {MAX_PIECES:,} tiles at one zoom. Split it.")
    return max(counts, key=lambda zoom: (counts[zoom], zoom))


def _laid_out(readers: Readers, zoom: int, crs: str, from_south: bool) -> list[Piece]:
    """Both kinds of pyramid divide a square: the world in Mercator, or 360° each way."""
    half, pieces, size = _HALF_WORLD[crs], [], None
    for (col, row), (name, read) in readers.items():
        if not all(isinstance(n, int) for n in (zoom, col, row)) or not (
            0 <= zoom <= MAX_ZOOM and 0 <= col < 2**zoom and 0 <= row < 2**zoom
        ):
            raise InputError(f"{name} lies outside the world at its zoom. Tiles must be named z/x/y.")
        side = 2 * half / 2**zoom
        west, north = col * side - half, (row + 1) * side - half if from_south else half - row * side
        corners = [(west, north), (west + side, north), (west + side, north - side), (west, north - side)]
        size = size or picture_size(read(), name)
        pieces.append(Piece(name, corners, size, read))
    return sorted(pieces, key=lambda piece: (-piece.corners[0][1], piece.corners[0][0]))


@contextmanager
def _on_this_machine(file: Location) -> Iterator[Path]:
    if isinstance(file, Path):
        yield file
        return
    remote: Any
    with TemporaryDirectory(prefix="wastescope-") as folder:
        with file.open("rb") as remote, (local := Path(folder) / "copy").open("wb") as copy:
            shutil.copyfileobj(remote, copy)
        yield local
