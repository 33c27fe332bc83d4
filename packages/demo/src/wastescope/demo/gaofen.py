"""Simulated GF-2 level 1A archives: a colour image, as the satellite would have seen it through an RPC model.

It shares no arithmetic with ingest, so that the two check each other.
"""

import datetime as dt
import math
import tarfile
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np
import rasterio
from numpy.typing import NDArray
from rasterio.errors import NotGeoreferencedWarning
from rasterio.rpc import RPC
from rasterio.windows import Window

from wastescope.core.grid import WGS84, Extent, Grid, transformer
from wastescope.core.scene import SIMULATED_TAG
from wastescope.demo.sensor import Heights, aimed, oblique_model, rpb_text, to_ground

GAINS = 0.1453, 0.1826, 0.1727, 0.1908, 0.1855
"""Of PMS1 in 2019: blue, green, red, near infrared, pan."""
IRRADIANCE = 1941.76, 1853.73, 1541.79, 1086.47, 1364.26
HAZE = 0.075, 0.045, 0.028, 0.014
PAN_WEIGHTS = 0.17, 0.23, 0.27, 0.33
PAN_M, RATIO = 0.81, 4
WINDOW_PX, NODE_PX = 2048, 16


@dataclass(frozen=True)
class Pass:
    """The circumstances of one acquisition."""

    day: dt.date = dt.date(2019, 9, 1)
    model: RPC | None = None
    """Its coefficients are used, wherever and at whatever scale it was made. By default it is oblique."""
    heights: Heights = lambda lon, _: np.full_like(lon, 50.0)
    error_m: tuple[float, float] = (0, 0)
    """East and north: how far off the written RPCs put the image."""
    colour_error_m: tuple[float, float] = (4, -3)
    """And the multispectral image from the pan."""
    zone_hours: int = 8
    states_gains: bool = False
    """As products do since 2023."""


def write_archive(
    folder: Path, rgb: NDArray[np.uint8], grid: Grid, extent: Extent, pan_shape: tuple[int, int], how: Pass
) -> Path:
    """`rgb` is (row, column, band) on `extent` of the grid. The scene is centred on it, and repeats it."""
    centre = grid.box(extent).centroid
    lon, lat = transformer(grid.crs, WGS84).transform(centre.x, centre.y)
    model = aimed(how.model or oblique_model(), lon, lat, how.heights, PAN_M, pan_shape)
    moment = dt.datetime.combine(how.day, dt.time(11), dt.UTC) - dt.timedelta(hours=lon / 15)
    name = f"GF2_PMS1_E{lon:.1f}_N{lat:.1f}_{how.day:%Y%m%d}_L1A{how.day:%y%j}00001"
    elevation = _sun_elevation(lat, how.day)

    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as scratch:
        mss, pan = (Path(scratch) / f"{name}-{camera}1" for camera in ("MSS", "PAN"))
        _expose(_seen(rgb, grid, extent, model, how.heights), pan_shape, elevation, how.day, mss, pan)
        east_m, north_m = how.error_m
        errors_m = {pan: how.error_m, mss: (east_m + how.colour_error_m[0], north_m + how.colour_error_m[1])}
        for stem, ratio in ((mss, RATIO), (pan, 1)):
            Path(f"{stem}.rpb").write_text(rpb_text(model, ratio, errors_m[stem]))
            Path(f"{stem}.xml").write_text(_metadata(model, pan_shape, ratio, moment, elevation, how))
            cv2.imwrite(f"{stem}.jpg", cv2.resize(rgb[..., ::-1], (128, 128)))
        with tarfile.open(archive := folder / f"{name}.tar.gz", "w:gz", compresslevel=1) as packed:
            for file in sorted(Path(scratch).iterdir()):
                packed.add(file, file.name)
    return archive


def _sun_elevation(lat: float, day: dt.date) -> float:
    """In degrees, at 11 o'clock mean solar time."""
    turn = 2 * math.pi * (day.timetuple().tm_yday - 81) / 365
    declination, phi = math.radians(23.44) * math.sin(turn), math.radians(lat)
    hour = math.radians((-60 + 9.87 * math.sin(2 * turn) - 7.53 * math.cos(turn) - 1.5 * math.sin(turn)) / 4)
    height = math.sin(phi) * math.sin(declination) + math.cos(phi) * math.cos(declination) * math.cos(hour)
    return math.degrees(math.asin(height))


def _seen(
    rgb: NDArray[np.uint8], grid: Grid, extent: Extent, model: RPC, heights: Heights
) -> Callable[[Extent], NDArray[np.float32]]:
    """Gives the reflectance (row, column, blue to near infrared) under a part of the pan image."""
    red, green, blue = np.moveaxis((rgb / np.float32(255)) ** 2, -1, 0)
    # Near infrared is made up: five times the green of foliage, and a little over the red of the rest.
    foliage = np.clip(3 * (green - np.maximum(red, blue)) / (green + 1e-4) - 0.4, 0, 1)
    ground = np.dstack([blue, green, red, np.minimum(1.15 * red * (1 - foliage) + 5 * green * foliage, 0.9)])

    def part_of(part: Extent) -> NDArray[np.float32]:
        ringed = part.padded(NODE_PX)
        rows, cols = np.mgrid[ringed.row : ringed.bottom : NODE_PX, ringed.col : ringed.right : NODE_PX]
        lon, lat = to_ground(model, cols + (NODE_PX - 1) / 2, rows + (NODE_PX - 1) / 2, heights)
        nodes = np.dstack(~grid.transform(extent) @ transformer(WGS84, grid.crs).transform(lon, lat)) - 0.5
        nodes -= nodes.min((0, 1)) // extent.shape[::-1] * extent.shape[::-1]
        places: Any = cv2.resize(nodes.astype(np.float32), None, fx=NODE_PX, fy=NODE_PX)[part.within(ringed)]
        return np.asarray(cv2.remap(ground, places, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_WRAP))

    return part_of


def _expose(
    seen: Callable[[Extent], NDArray[np.float32]],
    shape: tuple[int, int],
    elevation: float,
    day: dt.date,
    mss: Path,
    pan: Path,
) -> None:
    """Ten-bit counts with haze, blur and noise, in plain strips as they are delivered."""
    distance_au = 1 + 0.0167 * math.sin(2 * math.pi * (day.timetuple().tm_yday - 93.5) / 365)
    per_reflectance = (
        np.divide(IRRADIANCE, GAINS) * math.sin(math.radians(elevation)) / math.pi / distance_au**2
    )
    chance, whole = np.random.default_rng(day.toordinal()), Extent(0, 0, *shape)

    def counts(reflectance: Any, scale: Any) -> NDArray[np.uint16]:
        noisy = reflectance * np.float32(scale) + chance.standard_normal(reflectance.shape, np.float32) * 1.5
        return np.asarray(np.rint(noisy).clip(1, 1023), np.uint16)

    def created(stem: Path, ratio: int, count: int) -> Any:
        height, width = (side // ratio for side in shape)
        return rasterio.open(
            f"{stem}.tiff", "w", "GTiff", width, height, count, dtype="uint16", bigtiff="if_needed"
        )

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", NotGeoreferencedWarning)
        with created(mss, RATIO, 4) as colours, created(pan, 1, 1) as grey:
            colours.update_tags(**{SIMULATED_TAG: "yes"})
            for top in range(0, whole.height, WINDOW_PX):
                strip = Extent(top, 0, WINDOW_PX, whole.width).overlap(whole)
                fine, coarse = [], []
                for part in (square.overlap(whole) for square in strip.squares(WINDOW_PX)):
                    outer = part.snapped(NODE_PX).padded(NODE_PX)
                    above = seen(outer) + np.array(HAZE, np.float32)
                    fine.append(
                        counts(
                            (above @ np.array(PAN_WEIGHTS, np.float32))[part.within(outer)],
                            per_reflectance[4],
                        )
                    )
                    blurred = cv2.GaussianBlur(above, (0, 0), RATIO / 3)[part.within(outer)]
                    small = cv2.resize(
                        blurred, None, fx=1 / RATIO, fy=1 / RATIO, interpolation=cv2.INTER_AREA
                    )
                    coarse.append(counts(small, per_reflectance[:4]))
                grey.write(np.hstack(fine), 1, window=Window(0, top, strip.width, strip.height))
                window = Window(*(n // RATIO for n in (0, top, strip.width, strip.height)))
                colours.write(np.moveaxis(np.hstack(coarse), -1, 0), window=window)


def _metadata(
    model: RPC, shape: tuple[int, int], ratio: int, moment: dt.datetime, elevation: float, how: Pass
) -> str:
    height, width = shape
    local = moment + dt.timedelta(hours=how.zone_hours)
    fields: dict[str, object] = {
        "SatelliteID": "GF2",
        "SensorID": "PMS1",
        "ProductLevel": "LEVEL1A",
        "Bands": "1,2,3,4" if ratio > 1 else "5",
        "CenterTime": f"{local:%Y-%m-%d} {local.hour}:{local.minute}:{local.second}",
        "ImageGSD": PAN_M * ratio,
        "WidthInPixels": width // ratio,
        "HeightInPixels": height // ratio,
        "CloudPercent": 99,
        "SolarZenith": round(elevation, 2),  # as some real ones have it
        "ZoneNo": "",
    }
    lon, lat = to_ground(model, np.array([0, width, width, 0]), np.array([0, 0, height, height]), how.heights)
    for corner, x, y in zip(("TopLeft", "TopRight", "BottomRight", "BottomLeft"), lon, lat, strict=True):
        fields |= {f"{corner}Latitude": round(y, 5), f"{corner}Longitude": round(x, 5)}
    if how.states_gains:
        fields["AbsCeof"] = ",".join(map(str, GAINS[:4] if ratio > 1 else GAINS[4:]))
    body = "".join(f"    <{tag}>{value}</{tag}>\n" for tag, value in fields.items())
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<ProductMetaData>\n{body}</ProductMetaData>\n'
