"""Masks and changes to true ground areas in each zone."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.changes import Changes
from wastescope.core.grid import Extent, Grid, polygonal
from wastescope.core.jobs import ALGORITHMS
from wastescope.core.masks import CELL_PX, NODATA, Mask, is_building, masks_near, read_probability
from wastescope.core.observations import Pair
from wastescope.core.outlines import Kind, Shape, painted, traced_ground
from wastescope.core.store import Store
from wastescope.core.values import Value, content_key
from wastescope.estimate.accounts import Areas

THREADS = 4
SKETCH_PX = 8


class Ground(NamedTuple):
    """Square metres, counting the pixels whose centres lie in a shape."""

    all_m2: float
    observed_m2: float
    building_from_m2: float
    building_to_m2: float


class Tally(Value):
    grounds: tuple[Ground, ...]
    seen: tuple[Shape, ...]
    """In both periods, in steps of `SKETCH_PX`."""


def measure(
    shapes: Sequence[BaseGeometry],
    changed_m2: Mapping[Kind, NDArray[np.float64]],
    pair: Pair,
    merged: Changes,
    grid: Grid,
    store: Store,
) -> tuple[list[Areas], BaseGeometry]:
    """The areas within each shape, which is in the grid's CRS. Shapes may overlap.

    With them comes a sketch of the ground that both periods show, for maps.
    """
    # Ground far from the imagery is measured as a polygon, so it costs nothing however large it is.
    near = shapely.buffer(pair.covered, 2 * grid.resolution_m, join_style="mitre")
    imaged = np.array([polygonal(shapely.intersection(shape, near)) for shape in shapes])
    totals = np.zeros((len(shapes), len(Ground._fields)))
    totals[:, 0] = grid.ground_area_m2(shapely.difference(shapes, near))
    index, unaligned = shapely.STRtree(imaged), set(merged.unaligned)

    def count(block: Extent) -> tuple[NDArray[np.intp], Tally]:
        numbers = np.sort(index.query(grid.box(block), "intersects"))
        parts = [polygonal(part) for part in shapely.intersection(imaged[numbers], grid.box(block))]
        before, after = masks_near(pair.before.masks, block), masks_near(pair.after.masks, block)
        lost = [cell for cell in block.squares(CELL_PX) if cell in unaligned]
        key = content_key(
            ALGORITHMS["tally"], grid, block, before, after, lost, [part.wkb_hex for part in parts]
        )
        return numbers, store.once(
            "tallies", key, Tally, lambda _: _tally(parts, block, before, after, lost, grid, store)
        )

    seen: list[BaseGeometry] = []
    with ThreadPoolExecutor(THREADS) as pool:
        for numbers, tally in pool.map(count, pair.blocks):
            seen += tally.seen
            totals[numbers] += np.reshape(tally.grounds, (len(numbers), len(Ground._fields)))

    step_m = SKETCH_PX * grid.resolution_m
    sketch = shapely.transform(shapely.union_all(seen), lambda xy: xy * (step_m, -step_m))
    areas = [
        Areas(
            ground.observed_m2 / ground.all_m2,
            *ground[2:],
            float(changed_m2["built"][number]),
            float(changed_m2["demolished"][number]),
            ground.observed_m2,
        )
        if ground.observed_m2
        else Areas(observed_share=0.0)
        for number, ground in enumerate(Ground(*row) for row in totals.tolist())
    ]
    return areas, sketch


def cut(shapes: Any, parts: Any) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[Any]]:
    """For each shape and part that touch: the shape's index, the part's, and their common piece."""
    containers, outlines = np.array(shapes, dtype=object), np.array(parts, dtype=object)
    shapely.prepare(containers)
    shape_index, change_index = shapely.STRtree(outlines).query(containers, "intersects")
    pieces = outlines[change_index]
    astride = ~shapely.contains_properly(containers[shape_index], pieces)
    pieces[astride] = shapely.intersection(pieces[astride], containers[shape_index][astride])
    return shape_index, change_index, pieces


def _tally(
    parts: list[BaseGeometry],
    block: Extent,
    before: Sequence[Mask],
    after: Sequence[Mask],
    unaligned: Sequence[Extent],
    grid: Grid,
    store: Store,
) -> Tally:
    zoned = shapely.GeometryCollection(parts)
    if not zoned.area or not (block := grid.extent(zoned).snapped(CELL_PX).overlap(block)).pixels:
        return Tally(grounds=(Ground(*[0] * len(Ground._fields)),) * len(parts), seen=())
    earlier, later = read_probability(store, before, block), read_probability(store, after, block)
    for cell in unaligned:
        earlier[cell.overlap(block).within(block)] = NODATA
    cells = list(block.squares(CELL_PX))
    centres = shapely.get_coordinates(shapely.centroid([grid.box(cell) for cell in cells]))
    pixel_m2 = dict(zip(cells, grid.resolution_m**2 * grid.ground_scale(*centres.T), strict=True))

    def counted(cell: Extent, inside: NDArray[np.bool_]) -> NDArray[np.float64]:
        first, second = earlier[cell.within(block)], later[cell.within(block)]
        seen = inside & (first != NODATA) & (second != NODATA)
        layers = inside, seen, seen & is_building(first), seen & is_building(second)
        return np.asarray(pixel_m2[cell] * np.array([np.count_nonzero(layer) for layer in layers]))

    whole = cache(lambda cell: counted(cell, np.ones(cell.shape, bool)))

    def ground(part: BaseGeometry) -> Ground:
        sums = np.zeros(len(Ground._fields))
        if not part.is_empty and (extent := grid.extent(part).snapped(CELL_PX).overlap(block)).pixels:
            drawn = painted([part], grid, extent).view(bool)
            for cell in extent.squares(CELL_PX):
                if (inside := drawn[cell.within(extent)]).all():
                    sums += whole(cell)
                elif inside.any():
                    sums += counted(cell, inside)
        return Ground(*sums.tolist())

    middles = np.s_[SKETCH_PX // 2 :: SKETCH_PX, SKETCH_PX // 2 :: SKETCH_PX]
    shown = (earlier[middles] != NODATA) & (later[middles] != NODATA)
    return Tally(
        grounds=tuple(map(ground, parts)), seen=traced_ground(shown, Extent(*(n // SKETCH_PX for n in block)))
    )
