"""Drawing a stratified random sample, placed where it narrows the interval most."""

import heapq
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wastescope.core.changes import Change, Changes
from wastescope.core.grid import WGS84, Extent, Grid, polygonal, reproject_each
from wastescope.core.outlines import pixel_outlines
from wastescope.core.review import Ground, Review, Round, Sample, Stratum
from wastescope.core.values import content_key
from wastescope.estimate.review.frame import PATCH, PATCH_M, POINTS, Square, unpacked

SUSPICION_M2 = {"empty": 0, "quiet": 2.5, "unremarkable": 6, "suspect": 15, "most suspect": 40}
"""The strata of patches, by the least that their guess may be."""
BUILT_WEIGHT = 0.25
"""In the variance that is minimised. A square metre built gives far less waste than one demolished."""
LEAST, LEAST_MISS_M2 = 4, 200


class _Stock(NamedTuple):
    stratum: Stratum
    squares: NDArray[np.intp]
    ends: NDArray[np.intp]
    """The number of units in each of its squares and those before."""
    code: int
    variance: float
    """Guessed, of one unit's square metres."""
    most_m2: float


class Frame:
    def __init__(
        self,
        squares: Sequence[Square],
        ground: Ground,
        merged: Changes,
        changes: Sequence[Change],
        grid: Grid,
    ) -> None:
        self.squares, self.ground, self.grid, self.shift_at = squares, ground, grid, merged.shift_finder(grid)
        # Weighted by size, because it is the large ones that move a total.
        sizes_m2 = np.minimum([change.outline.area for change in changes], PATCH_M**2)
        self.miss_m2 = max(float((sizes_m2**2).sum() / max(sizes_m2.sum(), 1)), LEAST_MISS_M2)
        self.stocks = list(self._stocks())
        self.key = content_key(
            grid, [(s.extent, s.counts.tolist(), round(s.suspicion_m2, 3)) for s in squares]
        )

    def draw(self, count: int, seed: int, review: Review) -> Round:
        """More for a review, leaving out what it has answered. Fewer only if the ground runs out."""
        taken: dict[str, set[int]] = {stock.stratum.name: set() for stock in self.stocks}
        for sample in (s for past in review.rounds if past.frame == self.key for s in review.answered(past)):
            taken[sample.stratum].add(sample.unit)
        rng = np.random.default_rng([seed, len(review.rounds)])
        drawn: list[tuple[_Stock, int]] = []
        for stock, wanted in zip(
            self.stocks, _allocate(self.stocks, [*map(len, taken.values())], count), strict=True
        ):
            used = taken[stock.stratum.name]
            units = rng.choice(stock.stratum.units, wanted + len(used), replace=False).tolist()
            drawn += [(stock, unit) for unit in units if unit not in used][:wanted]
        # It starts with a letter, or a spreadsheet would make a date of an id.
        name = "s" + content_key(self.key, count, seed, len(review.rounds))[:6]
        # In random order, the first so many are a random sample too, and none gives away the model's call.
        drawn = [drawn[index] for index in rng.permutation(len(drawn))]
        places = [self._place(stock, unit, rng) for stock, unit in drawn]
        outlines = reproject_each([outline for outline, _ in places], self.grid.crs, WGS84)
        samples = [
            Sample(
                id=f"{name}-{number:0{len(str(count))}}",
                stratum=stock.stratum.name,
                unit=unit,
                outline=outline,
                area_m2=area_m2,
                shift_m=self._shift_m(place),
            )
            for number, ((stock, unit), (place, area_m2), outline) in enumerate(
                zip(drawn, places, outlines, strict=True), 1
            )
        ]
        return Round(
            name=name,
            seed=seed,
            asked=count,
            ground=self.ground,
            frame=self.key,
            strata=tuple(stock.stratum for stock in self.stocks),
            miss_m2=self.miss_m2,
            samples=tuple(samples),
        )

    def _place(self, stock: _Stock, unit: int, rng: np.random.Generator) -> tuple[BaseGeometry, float]:
        """In the grid's CRS, with the square metres that it stands for."""
        index = int(np.searchsorted(stock.ends, unit, "right"))
        square, size_m = self.squares[stock.squares[index]], self.grid.resolution_m
        if stock.stratum.of_patches:
            return _patch(square.extent, square.packed, self.grid), square.counts[PATCH] * square.pixel_m2
        spot = np.flatnonzero(unpacked(square.extent, square.packed) == stock.code)[unit - stock.ends[index]]
        row, col = rng.random(2) + square.extent[:2] + divmod(spot, square.extent.width)
        return shapely.Point(col * size_m, -row * size_m), stock.most_m2

    def _shift_m(self, place: BaseGeometry) -> tuple[float, float]:
        south_px, east_px = self.shift_at(place)
        return round(east_px * self.grid.resolution_m, 2), round(-south_px * self.grid.resolution_m, 2)

    def _stocks(self) -> Iterator[_Stock]:
        counts = np.array([square.counts for square in self.squares])
        areas_m2 = counts * np.array([square.pixel_m2 for square in self.squares])[:, None]
        for code, (name, demolished, built, mapped) in enumerate(POINTS, 1):
            if len(held := np.flatnonzero(counts[:, code])):
                stratum = Stratum(
                    name=name,
                    of_patches=False,
                    units=counts[:, code].sum(),
                    area_m2=areas_m2[:, code].sum(),
                    mapped=mapped,
                )
                pixel_m2 = stratum.area_m2 / stratum.units
                variance = pixel_m2**2 * (demolished * (1 - demolished) + BUILT_WEIGHT * built * (1 - built))
                yield _Stock(stratum, held, counts[held, code].cumsum(), code, variance, pixel_m2)
        suspicions = np.array([square.suspicion_m2 for square in self.squares])
        levels = np.searchsorted(list(SUSPICION_M2.values()), suspicions, "right") - 1
        for level, name in enumerate(SUSPICION_M2):
            if len(held := np.flatnonzero((levels == level) & (counts[:, PATCH] > 0))):
                stratum = Stratum(
                    name=f"{name} patches",
                    of_patches=True,
                    units=len(held),
                    area_m2=areas_m2[held, PATCH].sum(),
                )
                variance = (
                    float(suspicions[held].mean()) * self.miss_m2 / 2
                )  # missed buildings are the smaller ones
                yield _Stock(stratum, held, np.arange(1, len(held) + 1), PATCH, variance, self.miss_m2)


@lru_cache(maxsize=4096)
def _patch(extent: Extent, packed: bytes, grid: Grid) -> BaseGeometry:
    if not packed:
        return grid.box(extent)
    rows, cols = np.nonzero(unpacked(extent, packed) == PATCH)
    (outline,) = pixel_outlines(rows, cols, np.zeros(len(rows), int), extent)
    return polygonal(shapely.transform(outline, lambda xy: xy * (grid.resolution_m, -grid.resolution_m)))


def _allocate(stocks: Sequence[_Stock], taken: Sequence[int], count: int) -> list[int]:
    """Neyman's allocation, one sample at a time, with the allowance for an error that no sample shows."""

    def doubt(stock: _Stock, samples: int) -> float:
        units = stock.stratum.units
        return units * (units - samples) / samples * (stock.variance + 2 * stock.most_m2**2 / samples)

    def offer(index: int) -> tuple[int, float, int]:
        stock, samples = stocks[index], sizes[index]
        return min(samples, LEAST), doubt(stock, samples + 1) - doubt(stock, samples or 1), index

    sizes = list(taken)
    heapq.heapify(offers := [offer(i) for i, stock in enumerate(stocks) if sizes[i] < stock.stratum.units])
    for _ in range(count):
        if not offers:
            break
        sizes[index := heapq.heappop(offers)[2]] += 1
        if sizes[index] < stocks[index].stratum.units:
            heapq.heappush(offers, offer(index))
    return [size - before for size, before in zip(sizes, taken, strict=True)]
