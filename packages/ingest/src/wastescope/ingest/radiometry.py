"""Choosing, once for a scene, how values of more than 8 bits become 8.

A stretch differs from scene to scene and so invents change. It is the last resort.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.pixels import holds_data
from wastescope.core.scene import Scaling
from wastescope.ingest.coverage import read_sample

BIT_DEPTHS = (8, 10, 11, 12, 14, 16)
MAX_REFLECTANCE = 2


def choose_scaling(
    dataset: Any, bands: list[int], cover: BaseGeometry | None = None, masked: bool = False
) -> Scaling:
    if dataset.dtypes[0] == "uint8":
        return Scaling()
    sample = valid_sample(dataset, bands, cover, masked)
    return _scaling_for(sample, dataset.scales[bands[0] - 1], dataset.offsets[bands[0] - 1])


def valid_sample(
    dataset: Any, bands: list[int], cover: BaseGeometry | None = None, masked: bool = False
) -> NDArray[Any]:
    """(band, pixel)"""
    sample, unmasked, _ = read_sample(dataset, bands, cover)
    return sample[:, holds_data(sample, dataset.nodata) & (unmasked if masked else True)]


def _scaling_for(sample: NDArray[Any], scale: float, offset: float) -> Scaling:
    """`sample` is (band, pixel), valid pixels only. `scale` and `offset` are the file's own tags."""
    if not sample.size:
        return Scaling(kind="bit-depth")
    # A white collar, a saturated cloud or a glint says nothing of how the ground was exposed.
    if (ground := (sample < sample.max()).any(0)).any():
        sample = sample[:, ground]
    bright = float(np.percentile(sample, 98))
    if bright * scale + offset <= MAX_REFLECTANCE:
        return Scaling(
            kind="reflectance", low=_each(-offset / scale), high=_each((1 - offset) / scale), power=0.5
        )

    # Imagery already balanced for display fills its bit depth, so it needs no statistics of its own.
    full = next((2**bits - 1 for bits in BIT_DEPTHS if bright < 2**bits), np.inf)
    if bright > 0.55 * full and 0.2 <= np.median(sample) / full <= 0.8:
        return Scaling(kind="bit-depth", high=_each(full))

    # The 2nd and 98th percentiles go to 40 and 200, about where they lie in 8-bit products.
    dark, light = np.percentile(sample, [2, 98], axis=1)
    step = np.maximum(light - dark, 1e-6) / (200 - 40)
    return Scaling(kind="stretch", low=tuple(dark - 40 * step), high=tuple(light + 55 * step))


def _each(value: float) -> tuple[float, float, float]:
    return value, value, value
