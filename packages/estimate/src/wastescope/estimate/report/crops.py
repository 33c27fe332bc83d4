"""Before-and-after pictures of one place."""

from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import WGS84, Grid, reproject
from wastescope.core.mosaic import read_mosaic
from wastescope.core.observations import Observation, Pair
from wastescope.estimate.report.frames import Frame, data_url

LEAST_M = 80


class Crop(NamedTuple):
    frame: Frame
    before: str
    after: str
    outline: str
    lon: float
    lat: float


def draw_crop(
    outline: BaseGeometry,
    drawn_on: Observation,
    shift_px: tuple[float, float],
    pair: Pair,
    grid: Grid,
    side_px: int = 260,
    spare: float = 0.6,
) -> Crop:
    """The other date is taken `shift_px` rows and columns further on, so that the two line up."""
    frame = Frame.round(outline, grid.crs, (side_px, side_px), spare, LEAST_M)

    def picture(seen: Observation) -> str:
        scale = 0 if seen is drawn_on else grid.resolution_m / frame.grid.resolution_m
        extent = frame.extent.moved(*(round(length * scale) for length in shift_px))
        return data_url(read_mosaic([dated.scene for dated in seen.scenes], frame.grid, extent).rgb, "jpeg")

    lon, lat = shapely.get_coordinates(reproject(shapely.point_on_surface(outline), grid.crs, WGS84))[0]
    return Crop(frame, picture(pair.before), picture(pair.after), frame.path(outline), lon, lat)
