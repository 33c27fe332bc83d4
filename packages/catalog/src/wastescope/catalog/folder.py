"""A run's folder as the source of a catalog."""

import datetime as dt
from pathlib import Path

import orjson

from wastescope.catalog.index import Index, Record
from wastescope.catalog.indexing import apply, catch_up
from wastescope.catalog.presentation import as_stored
from wastescope.core.errors import InputError
from wastescope.core.locations import Location
from wastescope.core.paths import SIDECARS
from wastescope.core.publications import Publication
from wastescope.core.roots import Roots
from wastescope.core.stac import COLLECTIONS
from wastescope.core.store import Store
from wastescope.core.values import content_key

IMAGE_FILES = (
    ".tif",
    ".tiff",
    ".jpg",
    ".jpeg",
    ".png",
    ".jp2",
    ".webp",
    ".img",
    ".aux.xml",
    *set(SIDECARS) - {".xml"},
)


class RunFolder:
    def __init__(self, path: Path, roots: Roots) -> None:
        self.path, self.roots = path, roots
        self._version: tuple[int, int] | None = None
        self._held: set[tuple[str, str]] = set()
        self._scenes: dict[Location, set[str]] = {}
        """By folder, their names without the suffix."""

    def refresh(self, index: Index) -> None:
        """Index the static catalogue, if a run has replaced it."""
        try:
            stat = (self.path / "stac/catalog.json").stat()
            if self._version == (version := (stat.st_ino, stat.st_mtime_ns)):
                return
            catalogue = orjson.loads((self.path / "stac/catalog.json").read_bytes())
            finished = dt.datetime.fromisoformat(catalogue["updated"])
            files = [f for name in COLLECTIONS for f in (self.path / "stac" / name).glob("*.json")]
            items = [self._read(file) for file in files if file.name != "collection.json"]
        except (OSError, ValueError, LookupError) as error:
            raise InputError(
                f"{self.path} holds no readable stac/catalog.json ({error}). "
                "Name the --out folder of a finished run."
            ) from error
        held = {(item["collection"], item["id"]) for item in items}
        catch_up(index, Store(self.path))
        with index.writing() as writer:
            gone = tuple(self._held - held)
            apply(index, writer, Publication(name=content_key("run"), items=tuple(items), removed=gone))
        # Of the run and a user's edit, the later wins.
        catch_up(index, Store(self.path), again_after=finished)
        images = [Path(a["href"]) for i in items if i["collection"] == "scenes" for a in i["assets"].values()]
        for image in images:
            self._scenes.setdefault(image.parent, set()).add(image.stem)
        self._version, self._held = version, held

    def may_serve(self, file: Location) -> bool:
        """The run's scenes lie elsewhere. Only as images: the folder may have come from a stranger."""
        is_scene = any(file.name.startswith(f"{stem}.") for stem in self._scenes.get(file.parent, ()))
        return self.roots.holds(file) or (is_scene and file.resolve().name.lower().endswith(IMAGE_FILES))

    def _read(self, file: Path) -> Record:
        item = as_stored(orjson.loads(file.read_bytes()))
        for asset in item["assets"].values():
            if asset["href"].startswith("../../"):
                asset["href"] = str(self.path / asset["href"].removeprefix("../../"))
        return item
