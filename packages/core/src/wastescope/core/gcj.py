"""GCJ-02: the offset, of up to 700 m, that Chinese web maps add to WGS 84 without saying so.

The formula is not official, but is the one that all open tools share. It is good to a metre or two.
"""

import numpy as np
from numpy.typing import NDArray

GCJ = "GCJ-02"
CHINA = 72.004, 0.8293, 137.8347, 55.8271
"""West, south, east, north. There is no offset outside."""
_RADIUS_M, _ECCENTRICITY2 = 6_378_245.0, 0.00669342162296594  # Krasovsky's ellipsoid

Degrees = NDArray[np.float64]


def offset_crs(crs: str) -> str:
    """The name, known to `grid.transformer`, of a CRS whose coordinates carry the offset."""
    return f"{GCJ}+{crs}"


def plain_crs(crs: str) -> str:
    return crs.removeprefix(offset_crs(""))


def in_china(lon: Degrees, lat: Degrees) -> NDArray[np.bool_]:
    west, south, east, north = CHINA
    return (west < lon) & (lon < east) & (south < lat) & (lat < north)


def add_offset(lon: Degrees, lat: Degrees) -> tuple[Degrees, Degrees]:
    inside = in_china(lon, lat)
    x, y = np.where(inside, lon - 105, 0), np.where(inside, lat - 35, 0)

    def waves(angle: Degrees, *terms: tuple[float, float]) -> Degrees:
        """Each term is an amplitude in metres, and a half period in degrees."""
        return np.asarray(sum(2 / 3 * height * np.sin(np.pi * angle / half) for height, half in terms))

    both = 0.1 * x * y + waves(x, (20, 1 / 6), (20, 1 / 2))
    east_m = 300 + x + 2 * y + 0.1 * x**2 + 0.1 * np.sqrt(np.abs(x)) + both
    east_m += waves(x, (20, 1), (40, 3), (150, 12), (300, 30))
    north_m = -100 + 2 * x + 3 * y + 0.2 * y**2 + 0.2 * np.sqrt(np.abs(x)) + both
    north_m += waves(y, (20, 1), (40, 3), (160, 12), (320, 30))

    phi = np.radians(y + 35)
    flatness = 1 - _ECCENTRICITY2 * np.sin(phi) ** 2
    east = np.degrees(east_m * np.sqrt(flatness) / (_RADIUS_M * np.cos(phi)))
    north = np.degrees(north_m * flatness**1.5 / (_RADIUS_M * (1 - _ECCENTRICITY2)))
    return lon + east * inside, lat + north * inside


def remove_offset(lon: Degrees, lat: Degrees) -> tuple[Degrees, Degrees]:
    """The offset changes so slowly that three rounds undo it to a millimetre."""
    true_lon, true_lat = lon, lat
    for _ in range(3):
        moved_lon, moved_lat = add_offset(true_lon, true_lat)
        true_lon, true_lat = true_lon + lon - moved_lon, true_lat + lat - moved_lat
    return true_lon, true_lat
