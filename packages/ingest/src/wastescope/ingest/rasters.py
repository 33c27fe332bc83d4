"""Deliveries that are a raster file: ready to read, or needing a warp first."""

from pathlib import Path
from typing import Any

from wastescope.core.jobs import IngestJob
from wastescope.core.locations import locate
from wastescope.core.products import Product
from wastescope.core.roots import Roots
from wastescope.ingest.bands import band_roles, colour_bands
from wastescope.ingest.delivery import Delivery
from wastescope.ingest.files import beside, scene_files
from wastescope.ingest.inspection import inspect_scene, is_placed, open_scene
from wastescope.ingest.ortho import orthorectify
from wastescope.ingest.radiometry import choose_scaling
from wastescope.ingest.terrain import dem_files
from wastescope.ingest.tiling import tiled
from wastescope.ingest.views import View

ACQUIRED = "ACQUISITIONDATETIME"


class PlacedRaster(Delivery):
    """It has map coordinates."""

    def __init__(self, job: IngestJob, roots: Roots | None, dataset: Any) -> None:
        super().__init__(job, roots)
        self.files = scene_files(dataset)
        if not dataset.crs and (prj := beside(job.path, ".prj")):
            self.files.append(self.allowed(prj))
        # TIFF's own DateTime says when the file was saved, so it is no evidence.
        self.stamp = dataset.tags(ns="IMAGERY").get(ACQUIRED) or dataset.tags().get(ACQUIRED)

    def prepare(self, folder: Path) -> Product:
        return Product(scene=tiled(self.outline().scene, folder))

    def outline(self) -> Product:
        return Product(scene=inspect_scene(self.job.path, self.job.bands, self.job.crs))


class WarpedRaster(PlacedRaster):
    """It has only RPCs, or is to be sharpened with a pan band."""

    clips = True

    def __init__(self, job: IngestJob, roots: Roots | None, dataset: Any) -> None:
        super().__init__(job, roots, dataset)
        self.colour = View(job.path, colour_bands(band_roles(dataset, job.bands, job.path)), job.crs)
        self.pan = View(self.allowed_raster(locate(job.pan)), [1], job.crs) if job.pan else None
        if self.pan:
            with open_scene(self.pan.path) as pan:
                self.files += scene_files(pan)
        self.extras = () if is_placed(dataset) else tuple(map(self.allowed_raster, dem_files(job)))

    def prepare(self, folder: Path) -> Product:
        with open_scene(self.job.path) as dataset:
            scaling = choose_scaling(dataset, self.colour.bands)
        return orthorectify(self.colour, self.pan, scaling, self.job, self.extras, folder)

    def outline(self) -> Product:
        finest = self.pan or self.colour
        return self.stand_in(finest.footprint(), finest.gsd_m)
