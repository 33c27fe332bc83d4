"""Orthorectifying and sharpening a scene in one pass, a window at a time.

GDAL evaluates the RPCs on a lattice, and OpenCV resamples between its nodes. Given a DEM, GDAL's own warper
evaluates them at every pixel, which is many times slower for the same picture (docs/benchmarks.md).
"""

import math
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError
from wastescope.core.geotiffs import COLOUR, TILE_PX, writing_cog
from wastescope.core.grid import WGS84, Extent, Grid, polygonal, reproject, transformer
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location
from wastescope.core.products import PIXELS, Product
from wastescope.core.scene import Scaling, open_raster
from wastescope.core.values import content_key
from wastescope.ingest.files import content_digest
from wastescope.ingest.inspection import inspect_scene
from wastescope.ingest.radiometry import valid_sample
from wastescope.ingest.sharpening import band_shift, sharpened
from wastescope.ingest.terrain import Terrain
from wastescope.ingest.views import View

NODE_PX = 16
WINDOW_PX = 2048
PATCH_PX, PATCHES_ACROSS = 512, 4
RELIEF_M = 2000
"""How far beyond its place at the mean height a scene's edge may lie."""
MAX_SIDE_PX = 100_000
MAX_RATIO = 8
THREADS = min(cv2.getNumberOfCPUs(), 6)
PAN_HAZE = 0.75
"""The share of the darkest pan value that is taken for haze."""
SATURATED_SHARE = 0.995

_ONE_AT_A_TIME = threading.Lock()
"""One scene keeps all the cores busy, so a second would only add its memory."""


def orthorectify(
    colour: View,
    pan: View | None,
    scaling: Scaling,
    job: IngestJob,
    dems: Sequence[Location],
    folder: Path,
    ceiling: float | None = None,
) -> Product:
    """Write the job's area to a COG. Its pixels do not depend on the area. `ceiling` is a saturated value."""
    is_wanted = not job.area or job.area.intersects((pan or colour).footprint())
    dems = dems if is_wanted else ()  # which need cover only the zones
    with _ONE_AT_A_TIME:
        ortho = Ortho(colour, pan, scaling, job, dems, ceiling)
        wanted = ortho.footprint if is_wanted else shapely.Polygon()
        if job.area and is_wanted:
            wanted = polygonal(
                shapely.intersection(wanted, polygonal(reproject(job.area, WGS84, ortho.grid.crs)))
            )
        whole = ortho.grid.extent(ortho.footprint).snapped(TILE_PX)
        windows = [
            square.overlap(whole)
            for square in whole.squares(WINDOW_PX)
            if wanted.intersects(ortho.grid.box(square))
        ]
        extent = ortho.grid.extent(shapely.multipolygons([*map(ortho.grid.box, windows or [whole])]))
        with (
            writing_cog(folder / PIXELS, ortho.grid, extent, COLOUR, "zstd") as write,
            ThreadPoolExecutor(THREADS) as pool,
        ):
            list(pool.map(lambda window: write(window, ortho.picture(window)), windows))

    making = content_key(content_digest(dems), job.dem_heights, scaling)
    scene = inspect_scene(folder / PIXELS).model_copy(
        update={"path": job.path, "making": making, "raw": bool(colour.rpcs)}
    )
    properties, notes = ortho.account(dems, windows)
    if scaling.kind == "stretch":
        notes.append("These scenes of raw counts were each stretched, which adds false change")
    if not windows:
        notes = ["These scenes lie outside the zones, and were not converted"]
    return Product(scene=scene, properties=properties, notes=tuple(notes))


class Ortho:
    def __init__(
        self,
        colour: View,
        pan: View | None,
        scaling: Scaling,
        job: IngestJob,
        dems: Sequence[Location],
        ceiling: float | None,
    ) -> None:
        self.colour, self.pan, self.scaling, self.ceiling = colour, pan, scaling, ceiling
        self.finest = finest = pan or colour
        # Near the models' own resolution, that is taken exactly, so that they need not resample again.
        resolution_m = 0.8 if 0.65 <= finest.gsd_m <= 1.15 else float(f"{finest.gsd_m:.2g}")
        self.grid = Grid.utm(*finest.centre, resolution_m)
        flat = polygonal(reproject(finest.footprint(), WGS84, self.grid.crs))
        if flat.is_empty or max(self.grid.extent(flat).shape) > MAX_SIDE_PX:
            raise InputError(
                f"{job.path} would be over {MAX_SIDE_PX:,} pixels across. Split it, or check its RPCs."
            )

        nodes = Grid(crs=self.grid.crs, resolution_m=resolution_m * NODE_PX)
        reach = nodes.extent(flat.buffer(RELIEF_M if dems else 0)).padded(2 * TILE_PX // NODE_PX)
        self.terrain = Terrain(nodes, reach, dems, job.dem_heights, finest.mean_height_m)
        draped = polygonal(reproject(finest.footprint(self.terrain.at), WGS84, self.grid.crs))
        self.footprint: BaseGeometry = shapely.intersection(
            draped, nodes.box(reach.padded(-TILE_PX // NODE_PX - 3))
        )

        self.offset_m, self.is_aligned = np.zeros(2), False
        """Of the colours from the pan band, east and north."""
        if pan:
            if not 1 <= colour.gsd_m / pan.gsd_m <= MAX_RATIO or not colour.footprint().intersects(
                pan.footprint()
            ):
                raise InputError(
                    f"{pan.path} is not a pan band for {job.path}. Give one of the same ground, with pixels "
                    f"up to {MAX_RATIO} times finer."
                )
            self.ratio = 4 if colour.gsd_m > 3 * pan.gsd_m else 2
            self.pan_scaling = _pan_scaling(pan, scaling.power)
            self._align_colours()

    def picture(self, window: Extent) -> NDArray[np.uint8]:
        """(band, row, column), with 0 for nodata."""
        outer = window.padded(NODE_PX)
        if self.pan:
            colours, coarse_pan, pan, valid = self._layers(outer)
            bands = sharpened(colours, coarse_pan, self.pan_scaling.apply(pan, 0))
        else:
            bands, valid = self._colours(outer, 1)
        rows, cols = window.within(outer)
        shown = np.maximum(bands[:, rows, cols], 2)  # flat 0 or 1 would be taken for a collar
        return shown if valid.all() else shown * valid[rows, cols]

    def account(
        self, dems: Sequence[Location], windows: Sequence[Extent]
    ) -> tuple[dict[str, Any], list[str]]:
        """Properties for the scene's item, and notes for the report."""
        properties: dict[str, Any] = {"wastescope:source_scaling": self.scaling.model_dump(mode="json")}
        notes = []
        if self.is_aligned:
            properties["wastescope:band_shift_m"] = round(float(np.hypot(*self.offset_m)), 2)
        elif self.pan:
            notes.append("The colours of these scenes could not be aligned to their pan bands")
        if not self.finest.rpcs:
            return properties, notes

        incidence, azimuth = self.finest.line_of_sight()
        properties |= {"view:incidence_angle": round(incidence, 2), "view:azimuth": round(azimuth, 2)}
        error_m = round(self.finest.rpcs.height_scale * math.tan(math.radians(incidence)), 1)
        void_share = 1.0
        if dems:
            properties["wastescope:dem"] = [file.name for file in dems]
            voids = [
                self.terrain.is_void[self._nodes(window)][
                    shapely.contains_xy(self.footprint, *self._places(window))
                ]
                for window in windows
            ]
            void_share = sum(map(np.count_nonzero, voids)) / max(sum(map(len, voids)), 1)
        if void_share > 0.01:
            properties["wastescope:height_error_m"] = error_m
            lack = "lie partly where the DEM has no heights" if dems else "were placed with no DEM"
            notes.append(f"These scenes {lack}, so hills may be up to {_rounded_up(error_m)} m off")
        return properties, notes

    def _nodes(self, extent: Extent) -> tuple[slice, slice]:
        return Extent(*(n // NODE_PX for n in extent)).within(self.terrain.extent)

    def _places(self, extent: Extent) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Eastings and northings of its nodes."""
        cols, rows = np.meshgrid(
            np.arange(extent.col, extent.right, NODE_PX), np.arange(extent.row, extent.bottom, NODE_PX)
        )
        return (cols + NODE_PX / 2) * self.grid.resolution_m, (rows + NODE_PX / 2) * -self.grid.resolution_m

    def _sample(
        self, view: View, extent: Extent, shrink: int, offset_m: Any = (0, 0)
    ) -> tuple[list[NDArray[Any]], NDArray[np.bool_]]:
        ringed = extent.padded(NODE_PX)
        x, y = self._places(ringed)
        lon, lat = transformer(self.grid.crs, WGS84).transform(x + offset_m[0], y + offset_m[1])
        heights_m = self.terrain.heights_m[self._nodes(ringed)].astype(np.float64)
        return view.sample(*view.to_image(lon, lat, heights_m), NODE_PX // shrink)

    def _colours(self, extent: Extent, shrink: int) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        planes, valid = self._sample(self.colour, extent, shrink, self.offset_m)
        colours = np.array([self.scaling.apply(plane, band) for band, plane in enumerate(planes)])
        if self.ceiling:
            # The bands saturate at different reflectances, which would tint every cloud and white roof.
            full = np.array(planes) >= SATURATED_SHARE * self.ceiling
            grey = np.minimum(np.where(full, 255, colours).min(0), colours.max(0))
            np.maximum(colours, grey, out=colours, where=full)
        return colours, valid

    def _layers(
        self, extent: Extent
    ) -> tuple[NDArray[np.uint8], NDArray[np.uint8], NDArray[Any], NDArray[np.bool_]]:
        """The colours and the pan band at their size, the pan band's own values, and where all are valid."""
        assert self.pan
        colours, colours_valid = self._colours(extent, self.ratio)
        (pan,), valid = self._sample(self.pan, extent, 1)
        coarse = cv2.resize(pan, colours_valid.shape[::-1], interpolation=cv2.INTER_AREA)
        coarse = cv2.GaussianBlur(coarse, (3, 3), 0.4)  # a sensor's blur is wider than its pixel
        if not colours_valid.all():
            valid &= colours_valid.repeat(self.ratio, 0).repeat(self.ratio, 1)
        return colours, self.pan_scaling.apply(np.asarray(coarse), 0), pan, valid

    def _align_colours(self) -> None:
        """From patches spread over the whole scene. A second round takes out the bias of the first."""
        whole = self.grid.extent(self.footprint)
        squares = [
            s
            for s in whole.squares(PATCH_PX)
            if self.footprint.intersects(self.grid.box(s).centroid.buffer(1))
        ]
        squares = squares or list(whole.squares(PATCH_PX))
        patches = squares[:: -(-len(squares) // PATCHES_ACROSS**2)]

        def shift(patch: Extent) -> tuple[float, float] | None:
            colours, coarse_pan, _, valid = self._layers(patch)
            return band_shift(colours, coarse_pan, np.ascontiguousarray(valid[:: self.ratio, :: self.ratio]))

        with ThreadPoolExecutor(THREADS) as pool:
            for _ in range(2):
                if shifts := [found for found in pool.map(shift, patches) if found]:
                    self.offset_m += np.median(shifts, 0) * (1, -1) * self.ratio * self.grid.resolution_m
                    self.is_aligned = True


def _pan_scaling(pan: View, power: float) -> Scaling:
    """Its zero sets how strong the detail is. Its top cancels in the ratio, and need only leave room."""
    with open_raster(pan.path, pan.driver) as dataset:
        sample = valid_sample(dataset, pan.bands)
    dark, bright = np.percentile(sample, [0.1, 99.99]) if sample.size else (0, 1)
    return Scaling(kind="stretch", low=(PAN_HAZE * dark,) * 3, high=(1.1 * bright + 1e-6,) * 3, power=power)


def _rounded_up(length_m: float) -> int:
    """Coarsely, so that scenes share a note."""
    return next((step for step in (5, 10, 20, 50, 100, 200, 500) if length_m <= step), math.ceil(length_m))
