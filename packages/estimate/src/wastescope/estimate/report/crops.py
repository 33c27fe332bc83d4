"""Before-and-after pictures of single changes."""

from typing import NamedTuple

import shapely

from wastescope.core.grid import WGS84, Grid, reproject
from wastescope.core.jobs import Observation, Pair
from wastescope.core.mosaic import read_mosaic
from wastescope.estimate.outcome import ZonedChange
from wastescope.estimate.report.frames import Frame, data_url

SIDE_PX = 260
LEAST_M = 80


class Crop(NamedTuple):
    change: ZonedChange
    frame: Frame
    before: str
    after: str
    outline: str
    lon: float
    lat: float


def draw_crop(change: ZonedChange, pair: Pair, grid: Grid) -> Crop:
    frame = Frame.round(change.outline, grid.crs, (SIDE_PX, SIDE_PX), spare=0.6, least_m=LEAST_M)

    def picture(seen: Observation) -> str:
        stood = (seen is pair.before) == (change.kind == "demolished")
        scale = 0 if stood else grid.resolution_m / frame.grid.resolution_m
        extent = frame.extent.moved(*(round(length * scale) for length in change.shift_px))
        return data_url(read_mosaic([dated.scene for dated in seen.scenes], frame.grid, extent).rgb, "jpeg")

    spot = reproject(shapely.point_on_surface(change.outline), grid.crs, WGS84)
    lon, lat = shapely.get_coordinates(spot)[0]
    return Crop(
        change, frame, picture(pair.before), picture(pair.after), frame.path(change.outline), lon, lat
    )
