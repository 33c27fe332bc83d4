"""A delivery: one scene in the form in which a user got it."""

import datetime as dt
from abc import ABC, abstractmethod
from pathlib import Path

import shapely
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import WGS84
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location
from wastescope.core.products import Product
from wastescope.core.roots import Roots
from wastescope.core.scene import Scene
from wastescope.ingest.files import content_digest, file_signature

UNMADE = "unmade"
"""The `making` of a scene whose pixels do not exist yet."""
_METRE_DEGREES = 1e-5


class Delivery(ABC):
    """Making one finds its files, and is quick."""

    files: list[Location]
    extras: tuple[Location, ...] = ()
    """Other files that shape its pixels."""
    stamp: str | None = None
    """Its acquisition time, where that can be seen at a glance."""
    dates_itself = False
    clips = False
    """Only the job's area is made."""

    def __init__(self, job: IngestJob, roots: Roots | None) -> None:
        """With `roots`, it may lead nowhere outside them."""
        self.job, self.roots = job, roots

    @abstractmethod
    def prepare(self, folder: Path) -> Product:
        """Pixels that cannot be read where they lie are written to `PIXELS` in `folder`."""

    @abstractmethod
    def outline(self) -> Product:
        """Where and when the scene was taken, with nothing written. Its pixels may not be readable."""

    def digest(self) -> str:
        """Of its content. It may rely on `prepare` having run."""
        return content_digest(self.files)

    def allowed(self, file: Location) -> Location:
        return self.roots.check(file, self.job.path) if self.roots else file

    def allowed_raster(self, file: Location) -> Location:
        if self.roots:
            self.roots.check_raster(file)
        return file

    def stand_in(self, footprint: BaseGeometry, gsd_m: float, acquired: dt.datetime | None = None) -> Product:
        """An `outline` from a footprint in WGS 84."""
        scene = Scene(
            path=self.job.path,
            pixels_path=self.job.path,
            digest=file_signature(self.files),
            making=UNMADE,
            crs=WGS84,
            transform=(_METRE_DEGREES, 0, 0, 0, _METRE_DEGREES, 0),
            shape=(1, 1),
            gsd_m=gsd_m,
            rgb_bands=(1, 2, 3),
            cover=shapely.to_wkt(scale(footprint, 1 / _METRE_DEGREES, 1 / _METRE_DEGREES, origin=(0, 0))),
        )
        return Product(scene=scene, acquired=acquired)
