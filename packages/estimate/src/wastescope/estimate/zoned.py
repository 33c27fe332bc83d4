"""A pair's changes as they lie in the zones. They wait on disk, so that their number costs no memory."""

import heapq
import pickle
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.changes import Change
from wastescope.core.grid import Grid, polygonal
from wastescope.core.outlines import Kind
from wastescope.estimate.areas import cut
from wastescope.estimate.rates import Rate

LARGEST = 8
LEAST_M2 = 0.01


class ZonedChange(NamedTuple):
    """As much of a change as lies in the zones."""

    kind: Kind
    wkb: bytes
    area_m2: float
    confidence: float | None
    zone: str
    """The one that holds most of it."""
    shift_px: tuple[int, int]
    rate: Rate | None
    """None under the net rule."""


class ZonedChanges:
    def __init__(
        self, zones: Mapping[str, BaseGeometry], district: BaseGeometry, grid: Grid, scratch: Path
    ) -> None:
        self._names, self._shapes = [*zones], [*zones.values(), district]
        self._grid, self._scratch = grid, scratch
        self._files: list[Path] = []
        self.count, self.largest = 0, list[ZonedChange]()
        self.areas_m2 = {kind: np.zeros(len(self._shapes)) for kind in get_args(Kind)}
        """In each zone, and last in the district. Zones may overlap."""

    def add(self, changes: Sequence[Change], rates: Mapping[int, Rate]) -> None:
        """`rates` go by the changes' places."""
        shape_index, change_index, pieces = cut(self._shapes, [change.outline for change in changes])
        areas_m2 = self._grid.ground_area_m2(pieces)
        kinds = np.array([change.kind for change in changes], object)[change_index]
        for kind, sums in self.areas_m2.items():
            sums += np.bincount(shape_index, areas_m2 * (kinds == kind), len(sums))

        is_whole = shape_index == len(self._names)
        parts = np.flatnonzero(~is_whole)
        parts = parts[shapely.area(pieces[parts]).argsort(kind="stable")]
        home = dict(zip(change_index[parts].tolist(), shape_index[parts].tolist(), strict=True))
        inside = np.flatnonzero(is_whole & (areas_m2 >= LEAST_M2))
        inside = inside[change_index[inside].argsort()]
        outlines = pieces[inside]
        for mixed in np.flatnonzero(shapely.get_type_id(outlines) != shapely.GeometryType.POLYGON):
            outlines[mixed] = polygonal(outlines[mixed])
        zoned = [
            ZonedChange(
                changes[n].kind,
                wkb,
                area_m2,
                changes[n].confidence,
                self._names[home[n]],
                changes[n].shift_px,
                rates.get(n),
            )
            for n, wkb, area_m2 in zip(
                change_index[inside].tolist(),
                shapely.to_wkb(outlines),
                areas_m2[inside].tolist(),
                strict=True,
            )
        ]
        self.count += len(zoned)
        self.largest = heapq.nlargest(LARGEST, self.largest + zoned, key=lambda change: change.area_m2)
        self._files.append(self._scratch / str(len(self._files)))
        self._files[-1].write_bytes(pickle.dumps((zoned, shapely.bounds(outlines))))

    def batches(self) -> Iterator[list[ZonedChange]]:
        return (zoned for zoned, _ in self._stored())

    def outlines(self, ground: BaseGeometry) -> Iterator[tuple[Kind, NDArray[np.object_]]]:
        """In batches, those whose bounds meet the ground's."""
        for zoned, bounds in self._stored():
            meets = ((bounds[:, :2] <= ground.bounds[2:]) & (bounds[:, 2:] >= ground.bounds[:2])).all(1)
            near = [zoned[n] for n in np.flatnonzero(meets)]
            for kind in get_args(Kind):
                yield kind, shapely.from_wkb(np.array([c.wkb for c in near if c.kind == kind], object))

    def _stored(self) -> Iterator[tuple[list[ZonedChange], NDArray[np.float64]]]:
        return (pickle.loads(file.read_bytes()) for file in self._files)
