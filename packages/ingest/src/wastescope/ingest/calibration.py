"""From a Gaofen camera's counts to the reflectance of the ground. Bands are blue, green, red.

The figures are those that the China Centre for Resources Satellite Data and Application publishes each year.
"""

import datetime as dt
import math
from typing import Any, NamedTuple

import astral.sun
import numpy as np
from numpy.typing import NDArray

from wastescope.core.scene import Scaling

Triple = tuple[float, float, float]

GAINS: dict[tuple[str, str], dict[int, Triple]] = {
    ("GF1", "PMS1"): {
        2013: (0.2082, 0.1672, 0.1748),
        2014: (0.2247, 0.1892, 0.1889),
        2015: (0.211, 0.1802, 0.1806),
        2016: (0.232, 0.187, 0.1795),
        2017: (0.1424, 0.1177, 0.1194),
        2018: (0.153, 0.1356, 0.1366),
    },
    ("GF1", "PMS2"): {
        2013: (0.2072, 0.1776, 0.177),
        2014: (0.2419, 0.2047, 0.2009),
        2015: (0.2242, 0.1887, 0.1882),
        2016: (0.224, 0.1851, 0.1793),
        2017: (0.146, 0.1248, 0.1274),
        2018: (0.1523, 0.1382, 0.1403),
    },
    ("GF2", "PMS1"): {
        2014: (0.1585, 0.1883, 0.174),
        2015: (0.1457, 0.1604, 0.155),
        2016: (0.1322, 0.155, 0.1477),
        2017: (0.1193, 0.153, 0.1424),
        2018: (0.1356, 0.1736, 0.1644),
        2019: (0.1453, 0.1826, 0.1727),
    },
    ("GF2", "PMS2"): {
        2014: (0.1748, 0.1817, 0.1741),
        2015: (0.1761, 0.1843, 0.1677),
        2016: (0.1762, 0.1856, 0.1754),
        2017: (0.1434, 0.1595, 0.1511),
        2018: (0.1859, 0.2072, 0.1934),
        2019: (0.175, 0.1902, 0.177),
    },
}
"""W/m²/sr/µm for each count. The few years' offsets are left out: the dark object takes off any constant."""
IRRADIANCE = 1941.5, 1853.7, 1541.7
"""Of the sun, in W/m²/µm. GF-2's two cameras differ by 0.03%, and GF-1 has the same bands."""
WAVELENGTHS_UM = 0.485, 0.555, 0.66
DARK_PERCENTILE = 0.1
DARK_REFLECTANCE = 0.01
"""Of the darkest ground, after Chavez (1996)."""
CEILING = 1023


class Sun(NamedTuple):
    elevation: float
    azimuth: float
    distance_au: float


def sun_at(lon: float, lat: float, moment: dt.datetime) -> Sun:
    observer = astral.Observer(lat, lon)
    days_past_perihelion = moment.timetuple().tm_yday - 4
    return Sun(
        astral.sun.elevation(observer, moment, with_refraction=False),
        astral.sun.azimuth(observer, moment),
        1 - 0.01672 * math.cos(2 * math.pi * days_past_perihelion / 365.25),
    )


def pass_time(written: dt.datetime, lon: float) -> dt.datetime:
    """A time with no zone is UTC or Beijing's: whichever is nearer the satellite's late-morning pass."""
    if written.tzinfo:
        return written.astimezone(dt.UTC)

    def hours_off(moment: dt.datetime) -> float:
        return abs((moment.hour + moment.minute / 60 + lon / 15 - 11 + 12) % 24 - 12)

    utc = written.replace(tzinfo=dt.UTC)
    return min(utc, utc - dt.timedelta(hours=8), key=hours_off)


def to_reflectance(gains: Triple, sun: Sun, sample: NDArray[Any]) -> tuple[Scaling, list[float]]:
    """The scaling to 8 bits, as red, green, blue; and the haze taken off, as a top-of-atmosphere reflectance.

    `sample` is counts (band, pixel) from the whole scene.
    """
    lit = np.multiply(IRRADIANCE, math.sin(math.radians(sun.elevation))) / sun.distance_au**2
    per_count = math.pi * np.array(gains) / lit
    darkest = np.percentile(sample, DARK_PERCENTILE, axis=1) * per_count if sample.size else np.zeros(3)
    haze = np.maximum(darkest - DARK_REFLECTANCE, 1e-6)
    # The darkest ground is often foliage, and so green. Haze is a power of the wavelength (Chavez 1988).
    between = np.interp(np.log(WAVELENGTHS_UM[1]), np.log(WAVELENGTHS_UM[::2]), np.log(haze[::2]))
    haze[1] = min(haze[1], np.exp(between))
    low, high = (tuple(((haze + ground) / per_count).round(3).tolist()[::-1]) for ground in (0, 1))
    return Scaling(kind="reflectance", low=low, high=high, power=0.5), haze.round(4).tolist()
