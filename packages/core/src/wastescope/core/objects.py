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
    seen: Shape = shapely.Polygon()
    """The ground that was searched and shown."""
    source: str = ""

    def of(self, *kinds: str) -> list[BaseGeometry]:
        return [found.outline for found in self.found if found.kind in kinds]

    def observed(self, shape: BaseGeometry) -> BaseGeometry:
        # Traced round clouds, it has too many corners to be overlaid whole on each of many zones.
        shapely.prepare(self.seen)
        if self.seen.covers(shape) or shape.is_empty:
            return shape
        near = shapely.clip_by_rect(self.seen, *shapely.envelope(shape).buffer(1).bounds)
        return polygonal(shapely.intersection(shape, near if near.is_valid else polygonal(near)))


class Photo(Value):
    """Stored beside `PHOTO_FILE` and `PHOTO_MASK_FILE`, if it could be read."""

    is_read: bool
