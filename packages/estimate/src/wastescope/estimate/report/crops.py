"""Before-and-after pictures of single changes."""

from typing import NamedTuple

import shapely

from wastescope.core.grid import WGS84, reproject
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


def draw_crop(change: ZonedChange, pair: Pair, crs: str) -> Crop:
    frame = Frame.round(change.outline, crs, (SIDE_PX, SIDE_PX), spare=0.6, least_m=LEAST_M)

    def picture(seen: Observation) -> str:
        return data_url(
            read_mosaic([dated.scene for dated in seen.scenes], frame.grid, frame.extent).rgb, "jpeg"
        )

    lon, lat = shapely.get_coordinates(reproject(shapely.point_on_surface(change.outline), crs, WGS84))[0]
    return Crop(
        change, frame, picture(pair.before), picture(pair.after), frame.path(change.outline), lon, lat
    )
