"""The zones of a campaign, and what its periods show of them."""

import datetime as dt

from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import WGS84, Extent, Grid, polygonal, reproject
from wastescope.core.masks import Mask
from wastescope.core.outlines import Shape
from wastescope.core.products import DatedScene
from wastescope.core.review import Dates
from wastescope.core.values import Value, content_key


class Zone(Value):
    name: str
    outline: Shape
    """In WGS 84."""

    def on(self, grid: Grid) -> BaseGeometry:
        return polygonal(reproject(self.outline, WGS84, grid.crs))


class Observation(Value):
    """What one period shows."""

    period: str
    scenes: tuple[DatedScene, ...]
    masks: tuple[Mask, ...]

    @property
    def when(self) -> tuple[dt.datetime, dt.datetime]:
        times = [dated.acquired for dated in self.scenes]
        return min(times), max(times)

    def mask_id(self, mask: Mask) -> str:
        return content_key(mask.key, self.period)


class Pair(Value):
    before: Observation
    after: Observation
    covered: Shape
    """In the grid's CRS, where the scenes of both periods lie, nodata included."""
    blocks: tuple[Extent, ...]
    changes: str
    """The key of the merge job."""
    leap: str | None = None
    """That of one from the previous pair's earlier period to this pair's later one."""

    @property
    def periods(self) -> tuple[str, str]:
        return self.before.period, self.after.period

    @property
    def when(self) -> tuple[dt.datetime, dt.datetime]:
        times = (*self.before.when, *self.after.when)
        return min(times), max(times)

    @property
    def dates(self) -> Dates:
        digests = [sorted(dated.scene.digest for dated in seen.scenes) for seen in (self.before, self.after)]
        return Dates(periods=self.periods, imagery=content_key(digests), when=self.when)
