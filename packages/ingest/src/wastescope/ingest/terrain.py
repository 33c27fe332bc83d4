"""The height of the ground above the ellipsoid, which is what RPCs take."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pyproj
from numpy.typing import NDArray

from wastescope.core.errors import InputError, listed
from wastescope.core.grid import WGS84, Extent, Grid, transformer
from wastescope.core.heights import check_placed, resampled
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location, locate
from wastescope.core.paths import find_files
from wastescope.core.reading import Heights
from wastescope.core.scene import open_raster

GEOID = Path(__file__).parent / "egm96.tif"
"""Its height above the ellipsoid, in decimetres."""


def dem_files(job: IngestJob) -> list[Location]:
    """ASTER's tiles come with others, named _num, that count the images behind each height."""
    files = find_files([job.dem], locate("/"), "dem") if job.dem else []
    return [file for file in files if not file.stem.endswith("_num")] or files


class Terrain:
    """Heights at the centres of the squares of a coarse grid."""

    def __init__(
        self, grid: Grid, extent: Extent, dems: Sequence[Location], said: Heights | None, otherwise_m: float
    ) -> None:
        """With no `dems`, the ground is flat at `otherwise_m`. A void in them takes the nearest height."""
        self.grid, self.extent = grid, extent
        self.heights_m = np.full(extent.shape, np.nan if dems else otherwise_m, np.float32)
        for path in dems:
            np.copyto(self.heights_m, self._from(path, said), where=np.isnan(self.heights_m))
        self.is_void = np.isnan(self.heights_m)
        if self.is_void.all():
            raise InputError(
                f"The DEM ({listed([file.name for file in dems], 3)}) has no heights under the scene. "
                "Give one that covers it."
            )
        if self.is_void.any():
            _, nearest = cv2.distanceTransformWithLabels(
                self.is_void.view(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
            )
            self.heights_m = self.heights_m[~self.is_void][np.asarray(nearest, np.int32) - 1]

    def at(self, lon: NDArray[Any], lat: NDArray[Any]) -> NDArray[np.float64]:
        cols, rows = ~self.grid.transform(self.extent) @ transformer(WGS84, self.grid.crs).transform(lon, lat)
        index = (
            np.nan_to_num(n).clip(0, side - 1).astype(int)
            for n, side in zip((rows, cols), self.extent.shape, strict=True)
        )
        return np.asarray(self.heights_m[tuple(index)], np.float64)

    def _from(self, path: Location, said: Heights | None) -> NDArray[np.float32]:
        with open_raster(path) as dem:
            check_placed(dem, path)
            system = pyproj.CRS(dem.crs)
            has_heights = len(system.axis_info) == 3
            heights_m = resampled(dem, self.grid, self.extent)
        # SRTM, ASTER, Copernicus and national DEMs all count from the geoid, and few files say so.
        if (said or ("ellipsoid" if has_heights and not system.is_compound else "geoid")) == "geoid":
            with open_raster(GEOID) as geoid:
                heights_m += resampled(geoid, self.grid, self.extent) / 10
        return np.asarray(heights_m, np.float32)
