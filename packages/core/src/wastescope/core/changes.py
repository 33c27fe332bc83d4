"""What was built and demolished between two dates."""

from collections.abc import Callable, Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import Extent, Grid
from wastescope.core.masks import CELL_PX
from wastescope.core.outlines import Kind, Shape
from wastescope.core.store import Store
from wastescope.core.values import Value

OUTLINES = "changes.jsonl"


class Change(Value):
    kind: Kind
    outline: Shape
    """In the grid's CRS, as seen on the date when the building stood."""
    confidence: float | None
    """The model's mean score that it is gone on the other date. None where a person drew it."""
    shift_px: tuple[int, int]
    """Rows and columns by which its ground lies further on in the other date."""

    def across(self, grid: Grid) -> BaseGeometry:
        """Its outline in the other date."""
        rows, cols = self.shift_px
        return shapely.transform(self.outline, lambda xy: xy + np.array([cols, -rows]) * grid.resolution_m)

    def on_earlier(self, grid: Grid) -> BaseGeometry:
        return self.across(grid) if self.kind == "built" else self.outline


class Alignment(Value):
    """How far apart the dates lay, over the cells that hold buildings. None where nothing could tell."""

    shift_m: float | None
    """The median of those that were corrected."""
    largest_shift_m: float | None
    residual_m: float | None
    """The median distance between the shifts that the pictures and the buildings give."""
    measured_share: float | None
    """The rest go by their neighbours, or by their own georeferencing."""


class Changes(Value):
    """All that a comparison found but the changes themselves, which lie beside it in `OUTLINES`."""

    doubts: tuple[tuple[int, int, float], ...]
    """The row, column and likely square metres of each object that fell short of a change."""
    shifts: tuple[tuple[int, int, int, int], ...]
    """A cell's row and column, and the rows and columns by which the later date lies further on, if any."""
    misplaced_share: float | None
    """Of the built-up ground, where the dates lie far apart or their buildings do not match at all."""
    alignment: Alignment
    unaligned: tuple[Extent, ...]
    """Cells of raw imagery whose shift could not be found. They are unobserved."""

    def shift_finder(self, grid: Grid) -> Callable[[BaseGeometry], tuple[int, int]]:
        """Gives the shift of the later date at a shape in the grid's CRS."""
        shifts = {(row, col): (south, east) for row, col, south, east in self.shifts}
        return lambda shape: shifts.get(cell_of(shape, grid), (0, 0))


def read_changes(store: Store, key: str) -> Iterator[Change]:
    # As text, because fsspec is slow to split bytes into lines.
    with (store.folder("changes", key) / OUTLINES).open(encoding="utf-8") as lines:
        yield from map(Change.model_validate_json, lines)


def cell_of(shape: BaseGeometry, grid: Grid) -> tuple[int, int]:
    x, y = shapely.get_coordinates(shapely.point_on_surface(shape))[0] / grid.resolution_m
    return int(-y // CELL_PX) * CELL_PX, int(x // CELL_PX) * CELL_PX
