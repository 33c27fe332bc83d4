"""What a period shows besides buildings: piles, plants and tanks, found by a model or drawn by a person."""

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import polygonal
from wastescope.core.outlines import Shape
from wastescope.core.values import Value

WASTE, VACANT, FACILITY = PILE_CLASSES = "waste", "vacant", "facility"
PLANT, PRIMARY, SECONDARY, SETTLING = "plant", "primary", "secondary", "settling"
"""A settling tank may be of either stage. A tank of any other class counts only as tank area."""
CLASSES_FILE = "classes.tif"
PHOTO_FILE, PHOTO_MASK_FILE = "photo.jpg", "mask.png"


class Found(Value):
    kind: str
    outline: Shape
    """In the grid's CRS."""
    score: float | None = None


class Objects(Value):
    found: tuple[Found, ...] = ()
    kinds: tuple[str, ...] = ()
    """That were looked for."""
    seen: Shape | None = shapely.Polygon()
    """The ground that was searched and shown. None is all of it, as in a person's drawing."""
    source: str = ""

    def of(self, *kinds: str) -> list[BaseGeometry]:
        return [found.outline for found in self.found if found.kind in kinds]

    def observed(self, shape: BaseGeometry) -> BaseGeometry:
        return shape if self.seen is None else polygonal(shapely.intersection(shape, self.seen))


class Photo(Value):
    """Stored beside `PHOTO_FILE` and `PHOTO_MASK_FILE`, if it could be read."""

    is_read: bool
