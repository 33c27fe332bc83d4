"""RPC sensor models for the simulator (NITF's RPC00B). A pixel's centre is a whole number."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rasterio.rpc import RPC

Values = NDArray[np.float64]
Heights = Callable[[Values, Values], Values]
"""Above the ellipsoid, from longitude and latitude."""
DEGREE_M = 111_195
_TERMS = "1 x y z xy xz yz xx yy zz xyz xxx xyy xzz xxy yyy yzz xxz yyz zzz"


def oblique_model() -> RPC:
    """Made up: a track 11° from the meridian, seen 24° off the vertical, with a little curvature."""

    def polynomial(**given: float) -> list[float]:
        return [given.get("one" if term == "1" else term, 0.0) for term in _TERMS.split()]

    return RPC(
        height_off=0,
        height_scale=500,
        lat_off=0,
        lat_scale=0.1,
        long_off=0,
        long_scale=0.1,
        line_off=0,
        line_scale=10_000,
        samp_off=0,
        samp_scale=10_000,
        line_num_coeff=polynomial(x=-0.19, y=-0.98, z=0.006, xx=0.002, xy=0.001),
        line_den_coeff=polynomial(one=1, y=0.0005),
        samp_num_coeff=polynomial(x=0.98, y=-0.19, z=0.019, xx=-0.004, xz=0.0005),
        samp_den_coeff=polynomial(one=1, x=0.002),
    )


def to_image(model: RPC, lon: Any, lat: Any, height_m: Any) -> Values:
    """(column or row, ...)"""
    axes = {
        "1": 1,
        "x": (lon - model.long_off) / model.long_scale,
        "y": (lat - model.lat_off) / model.lat_scale,
        "z": (height_m - model.height_off) / model.height_scale,
    }
    terms = [math.prod(axes[letter] for letter in term) for term in _TERMS.split()]

    def value(coefficients: list[float]) -> Any:
        return sum(weight * term for weight, term in zip(coefficients, terms, strict=True) if weight)

    cols = value(model.samp_num_coeff) / value(model.samp_den_coeff) * model.samp_scale + model.samp_off
    rows = value(model.line_num_coeff) / value(model.line_den_coeff) * model.line_scale + model.line_off
    return np.array([cols, rows])


def to_ground(model: RPC, cols: Any, rows: Any, heights: Heights) -> tuple[Values, Values]:
    back = np.linalg.inv(_pixels_per_degree(model))
    lon, lat = np.full(cols.shape, model.long_off, float), np.full(cols.shape, model.lat_off, float)
    for _ in range(100):
        miss = np.array([cols, rows]) - to_image(model, lon, lat, heights(lon, lat))
        if np.abs(miss).max() < 0.005:
            return lon, lat
        east, north = np.tensordot(back, miss, 1)
        lon, lat = lon + east, lat + north
    raise ValueError("the ground is too steep for this line of sight")


def aimed(model: RPC, lon: float, lat: float, heights: Heights, gsd_m: float, shape: tuple[int, int]) -> RPC:
    """The same geometry, centred on another place, with other pixels."""
    squeeze = math.cos(math.radians(model.lat_off)) / math.cos(math.radians(lat))
    height_m = float(heights(np.array(lon), np.array(lat)))
    moved = _with(
        model, long_off=lon, lat_off=lat, height_off=height_m, long_scale=model.long_scale * squeeze
    )
    per_m = math.sqrt(abs(np.linalg.det(_pixels_per_degree(moved))) / math.cos(math.radians(lat))) / DEGREE_M
    scales = {name: getattr(model, name) / (per_m * gsd_m) for name in ("line_scale", "samp_scale")}
    col, row = to_image(moved := _with(moved, line_off=0, samp_off=0, **scales), lon, lat, height_m)
    return _with(moved, line_off=shape[0] / 2 - row, samp_off=shape[1] / 2 - col)


def rpb_text(model: RPC, ratio: int, error_m: tuple[float, float]) -> str:
    """For pixels `ratio` times as large, placed that far east and north of the truth."""
    values = {
        "errBias": 1.0,
        "errRand": 0.0,
        "lineOffset": (model.line_off + 0.5) / ratio - 0.5,
        "sampOffset": (model.samp_off + 0.5) / ratio - 0.5,
        "latOffset": model.lat_off + error_m[1] / DEGREE_M,
        "longOffset": model.long_off + error_m[0] / DEGREE_M / math.cos(math.radians(model.lat_off)),
        "heightOffset": model.height_off,
        "lineScale": model.line_scale / ratio,
        "sampScale": model.samp_scale / ratio,
        "latScale": model.lat_scale,
        "longScale": model.long_scale,
        "heightScale": model.height_scale,
    }
    lines = [f"\t{name} = {value:+.12f};" for name, value in values.items()]
    for axis in ("line", "samp"):
        for part in ("num", "den"):
            numbers = ",\n".join(f"\t\t\t{value:+.15E}" for value in getattr(model, f"{axis}_{part}_coeff"))
            lines.append(f"\t{axis}{part.capitalize()}Coef = (\n{numbers});")
    head = ['satId = "XXX";', 'bandId = "XXX";', 'SpecId = "XXX";', "BEGIN_GROUP = IMAGE"]
    return "\n".join([*head, *lines, "END_GROUP = IMAGE", "END;", ""])


def _with(model: RPC, **changes: float) -> RPC:
    return RPC(**model.to_dict() | changes)


def _pixels_per_degree(model: RPC) -> Values:
    lon, lat = model.long_off + np.array([0, 1e-3, 0]), model.lat_off + np.array([0, 0, 1e-3])
    spots = to_image(model, lon, lat, model.height_off)
    return (spots[:, 1:] - spots[:, :1]) / 1e-3
