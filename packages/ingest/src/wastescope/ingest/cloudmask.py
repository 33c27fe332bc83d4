"""A scene's cloud, as found or as its user gives it, kept as outlines in the scene's own pixels."""

from typing import Any

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.windows import Window
from shapely.affinity import affine_transform, translate
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import InputError
from wastescope.core.gcj import GCJ
from wastescope.core.grid import WGS84, Extent, polygonal, reproject
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location, is_file, is_web
from wastescope.core.pixels import read_stored
from wastescope.core.scene import Scene, open_raster
from wastescope.core.vectors import read_polygons
from wastescope.ingest.clouds import find_clouds, shadow_offsets
from wastescope.ingest.coverage import outline_of
from wastescope.ingest.delivery import Delivery
from wastescope.ingest.files import beside, scene_files
from wastescope.ingest.inspection import georeferencing, open_scene

PIXEL_M = 3.2
LEAST_SHRINK = 4
"""Any less, and the imagery's own blur would make roofs look soft."""
TILE_PX, MARGIN_PX = 2048, 64
SHADOW_SHRINK, MAX_SHADOW_MAP_PX = 4, 3000
_RASTERS = (".tif", ".tiff", ".png", ".jp2", ".img", ".vrt")


def cloud_files(delivery: Delivery) -> list[Location]:
    if not (file := delivery.job.cloud_file):
        return []
    if not is_file(delivery.allowed(file)):
        raise InputError(f'{file} does not exist. Give clouds a mask, or "auto" or "none".')
    if file.suffix.lower() in _RASTERS:
        with open_scene(delivery.allowed_raster(file)) as mask:
            prj = beside(file, ".prj")
            return scene_files(mask) + ([delivery.allowed(prj)] if prj else [])
    if delivery.roots:
        delivery.roots.check_vector(file)
    return [file, *filter(None, [beside(file, ".prj")])]


def with_clouds(scene: Scene, job: IngestJob) -> Scene:
    if job.clouds == "none":
        return scene
    imaged = shapely.from_wkt(scene.cover)
    if job.cloud_file:
        on_map = polygonal(_given(job.cloud_file, job.crs, scene.crs))
        clouds = polygonal(shapely.intersection(_moved(on_map, ~Affine(*scene.transform)), imaged))
        share = clouds.area / imaged.area
    else:
        clouds, share = _found(scene, imaged)
    wkt = None if clouds.is_empty else shapely.to_wkt(clouds, 1)
    return scene.model_copy(update={"clouds": wkt, "cloud_share": round(min(share, 1), 4)})


def _given(file: Location, said: str | None, crs: str) -> BaseGeometry:
    """A mask that was drawn on GCJ-02 imagery has its offset too."""
    if file.suffix.lower() not in _RASTERS:
        shapes = read_polygons(file, crs=said if said == GCJ else None).shapes
        return reproject(shapely.union_all(shapes), WGS84, crs)
    with open_scene(file) as mask:
        own_crs, _ = georeferencing(mask, file, said)
        whole, parts = Extent(0, 0, *mask.shape), []
        for part in (square.overlap(whole) for square in whole.squares(2 * TILE_PX)):
            values = mask.read(1, window=Window(part.col, part.row, part.width, part.height), masked=True)
            flags = np.nan_to_num(values.filled(0)) != 0
            parts.append(outline_of(flags, Affine.translation(part.col, part.row)))
        outline = shapely.segmentize(shapely.simplify(shapely.union_all(parts), 0.8), 256)
        return reproject(_moved(outline, mask.transform), own_crs, crs)


def _found(scene: Scene, imaged: BaseGeometry) -> tuple[BaseGeometry, float]:
    """Cloud with its shadow, and their share of the imagery."""
    shrink = max(round(PIXEL_M / scene.gsd_m), LEAST_SHRINK)
    whole, pixel_m = Extent(0, 0, scene.shape[0] // shrink, scene.shape[1] // shrink), shrink * scene.gsd_m
    step = SHADOW_SHRINK
    while max(whole.shape) > step * MAX_SHADOW_MAP_PX:
        step *= 2
    # Whole-scene maps of every `step`th pixel, since a shadow may lie kilometres from its cloud.
    light, valid, thick, clouded = np.zeros((4, -(-whole.height // step), -(-whole.width // step)), np.uint8)
    parts = []
    # The file's own pyramid is part of its content. One beside it may come and go.
    file = scene.pixels_path
    has_sidecar = not is_web(file) and is_file(file.with_name(f"{file.name}.ovr"))
    with open_raster(file, None, **({"overview_level": "NONE"} if has_sidecar else {})) as dataset:
        for tile in (square.overlap(whole) for square in whole.squares(TILE_PX)):
            outer = tile.padded(MARGIN_PX).overlap(whole)
            if not imaged.intersects(outer.outline(shrink)):
                continue
            rgb, shown = read_stored(dataset, scene, outer, shrink)
            shown &= cv2.inRange(rgb, (0, 0, 0), (1, 1, 1)) == 0
            cores, clouds = find_clouds(rgb, shown, pixel_m)
            grey = cv2.blur(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), (3, 3))
            for kept, layer in ((light, grey), (valid, shown), (thick, cores), (clouded, clouds)):
                sparse: NDArray[Any] = layer[tile.within(outer)][::step, ::step]
                kept[Extent(tile.row // step, tile.col // step, *sparse.shape).within(whole)] = sparse
            if clouds.any():
                parts.append(outline_of(clouds, Affine.translation(outer.col, outer.row)))
    if not parts:
        return shapely.Polygon(), 0

    outlines = shapely.get_parts(shapely.simplify(shapely.union_all(parts), 1.5))
    index, shadows = shapely.STRtree(outlines), []
    if thick.any():
        for spot, (rows, cols) in shadow_offsets(light, valid > clouded, thick.view(bool), pixel_m * step):
            cloud: Any = outlines[index.nearest(shapely.Point(spot[1] * step, spot[0] * step))]
            shadows.append(translate(cloud, cols * step, rows * step).buffer(step, quad_segs=1))
    # Grown a little, to take in the scene's last rows and columns, which the shrinking left out.
    hidden = polygonal(shapely.geometrycollections([*outlines, *shadows])).buffer(1, join_style="mitre")
    seen = (np.argwhere(valid)[:, ::-1] + 0.5) * step
    share = shapely.contains_xy(hidden, seen).mean() if len(seen) else 0
    return _moved(hidden, Affine.scale(shrink)), float(share)


def _moved(shape: BaseGeometry, transform: Affine) -> BaseGeometry:
    return affine_transform(shape, transform.to_shapely())
