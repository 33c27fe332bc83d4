"""The engine as xarray, for use from Python."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import dask.array
import numpy as np
import xarray
from numpy.typing import NDArray
from odc.geo.geobox import GeoBox
from odc.geo.xr import wrap_xr

from wastescope.core.card import Device, Precision
from wastescope.core.grid import Extent
from wastescope.core.masks import NODATA
from wastescope.core.scene import Scene
from wastescope.segment.bundle import open_bundle
from wastescope.segment.engine import CHUNK_PX, Source
from wastescope.segment.scenes import lay_on_grid


def building_probability(
    scenes: Scene | Sequence[Scene],
    model: str | Path = "starter",
    *,
    device: Device = "auto",
    precision: Precision | None = None,
    chunk_px: int = CHUNK_PX,
) -> xarray.DataArray:
    """A lazy, georeferenced (y, x) array of whole percent, with 255 where no scene shows the ground.

    It lies on the grid of the first scene's UTM zone. Where scenes overlap, the first valid one wins.
    """
    bundle = open_bundle(model)
    bundle.check_task("buildings", remedy="Use a building model")
    source, extent = lay_on_grid(
        [scenes] if isinstance(scenes, Scene) else scenes, bundle, device, precision, chunk_px
    )

    def sizes(start: int, stop: int) -> tuple[int, ...]:
        borders = range((start // chunk_px + 1) * chunk_px, stop, chunk_px)
        return tuple(np.diff([start, *borders, stop]).tolist())

    chunks = sizes(extent.row, extent.bottom), sizes(extent.col, extent.right)
    lazy = dask.array.map_blocks(_chunk, source, extent[:2], chunks=chunks, meta=np.empty((0, 0), np.uint8))
    place = GeoBox(extent.shape, source.grid.transform(extent), source.grid.crs)
    array = wrap_xr(lazy, place, nodata=NODATA, units="percent")
    return array.rename("building_probability")


def _chunk(source: Source, origin: tuple[int, int], block_info: dict[Any, Any]) -> NDArray[np.uint8]:
    (top, bottom), (left, right) = block_info[None]["array-location"]
    return source.probability(Extent.between(top, left, bottom, right).moved(*origin))
