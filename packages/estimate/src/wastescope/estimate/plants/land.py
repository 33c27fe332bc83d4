"""Each zone's residential land and water, from the user's outlines or a model of land cover."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.evidence import LandCover, PlantEvidence
from wastescope.core.grid import polygonal
from wastescope.core.masks import NODATA
from wastescope.core.objects import CLASSES_FILE, Objects
from wastescope.core.outlines import painted
from wastescope.core.scene import open_raster
from wastescope.core.store import Store
from wastescope.estimate.areas import cut
from wastescope.estimate.topic import Setting

LEAST_COVER = 0.9
KINDS = {"residential": ("residential", "building"), "water": ("water",)}
"""The classes that may stand for each, the best first."""


def class_of(kind: str, classes: Sequence[str]) -> int | None:
    folded = [name.casefold().removesuffix("s") for name in classes]
    return next((folded.index(name) for name in KINDS[kind] if name in folded), None)


def land_m2(
    shapes: Sequence[BaseGeometry], evidence: PlantEvidence, setting: Setting
) -> list[dict[str, float]]:
    """For each shape, the kinds that are known. Outlines outrank the model."""
    areas: list[dict[str, float]] = [{} for _ in shapes]
    if evidence.land_cover:
        areas = _covered_m2(shapes, evidence.land_cover, setting.pair.after.period, setting.store)
    drawn = setting.store.read("objects", evidence.land, Objects) if evidence.land else Objects()
    for kind in drawn.kinds:
        owners, _, pieces = cut(shapes, drawn.of(kind))
        for own, area_m2 in zip(
            areas, np.bincount(owners, setting.job.grid.ground_area_m2(pieces), len(shapes)), strict=True
        ):
            own[kind] = float(area_m2)
    return areas


def is_by_buildings(evidence: PlantEvidence, setting: Setting) -> bool:
    """Whether buildings stand in for residential land."""
    cover, plants = evidence.land_cover, setting.job.campaign.plants
    if (
        not (cover and plants)
        or plants.residential
        or (number := class_of("residential", cover.classes)) is None
    ):
        return False
    return cover.classes[number].casefold().startswith("building")


def _covered_m2(
    shapes: Sequence[BaseGeometry], cover: LandCover, period: str, store: Store
) -> list[dict[str, float]]:
    """For each shape, the kinds that the model knows. One that it did not see nearly whole has none."""
    index, totals = shapely.STRtree(shapes), np.zeros((len(shapes), NODATA + 1))
    for mask in cover.masks.get(period, ()):
        with open_raster(store.folder("finds", mask.key) / CLASSES_FILE) as dataset:
            classes, block = dataset.read(1), cover.grid.box(mask.extent)
        for n in index.query(block, "intersects"):
            if (part := polygonal(shapes[n] & block)).area:
                extent = cover.grid.extent(part).overlap(mask.extent)
                inside = classes[extent.within(mask.extent)][painted([part], cover.grid, extent).view(bool)]
                pixel_m2 = cover.grid.resolution_m**2 * cover.grid.ground_area_m2(part)[0] / part.area
                totals[n] += pixel_m2 * np.bincount(inside, minlength=NODATA + 1)
    numbers = {kind: number for kind in KINDS if (number := class_of(kind, cover.classes)) is not None}
    return [
        {kind: float(own[number]) for kind, number in numbers.items()}
        if own[:NODATA].sum() >= LEAST_COVER * area_m2 > 0
        else {}
        for own, area_m2 in zip(totals, cover.grid.ground_area_m2(shapes), strict=True)
    ]
