"""What searches imagery for things other than buildings, and the jobs that a search takes."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.card import BACKGROUND, Model
from wastescope.core.grid import Grid
from wastescope.core.jobs import FindJob, JoinJob
from wastescope.core.mosaic import touching
from wastescope.core.objects import SETTLING
from wastescope.core.scene import Scene
from wastescope.segment import circles
from wastescope.segment.bundle import Bundle

SQUARE_PX = 1024
COARSEST_M = 2
"""In a scene with larger pixels, a tank is too few of them to be told by its shape."""
ROUND = "round shapes"


class Finder(NamedTuple):
    """With no bundle, it finds round tanks by their shape."""

    bundle: Bundle | None = None
    model: Model | None = None

    def grid(self, crs: str) -> Grid:
        return Grid(crs=crs, resolution_m=self.bundle.resolution_m if self.bundle else circles.RESOLUTION_M)

    def usable(self, scenes: Sequence[Scene]) -> list[Scene]:
        if not self.bundle:
            return [scene for scene in scenes if round(scene.gsd_m, 1) <= COARSEST_M]
        for scene in scenes:
            self.bundle.check_suits(scene)
        return list(scenes)

    def jobs(
        self, scenes: Sequence[Scene], crs: str, area: BaseGeometry, block_px: int, traced: bool = True
    ) -> list[FindJob]:
        """For the squares that hold both imagery and some of `area`, which is in `crs`."""
        grid, card = self.grid(crs), self.bundle and self.bundle.card
        scenes = self.usable(scenes) if card or traced else scenes
        side_px, halo_px = (
            (max(card.window_px, SQUARE_PX // 2), card.halo_px) if card else (SQUARE_PX, circles.HALO_PX)
        )
        imaged = shapely.union_all([scene.footprint(crs) for scene in scenes])
        parts = [part for part in shapely.get_parts(shapely.intersection(area, imaged)) if part.area]
        shapely.prepare(parts)
        squares = {
            s for part in parts for s in grid.extent(part).squares(side_px) if part.intersects(grid.box(s))
        }
        blocks = defaultdict(list)
        for square in sorted(squares):
            blocks[square.row // block_px, square.col // block_px].append(square)
        jobs = [
            FindJob(grid=grid, squares=tuple(own), scenes=(), model=self.model, traced=traced)
            for own in blocks.values()
        ]
        return [
            job.model_copy(update={"scenes": tuple(touching(scenes, grid, job.extent.padded(halo_px)))})
            for job in jobs
        ]

    def joining(self, jobs: Sequence[FindJob], crs: str, min_area_m2: float = 0) -> JoinJob:
        card = self.bundle and self.bundle.card
        return JoinJob(
            grid=self.grid(crs),
            finds=tuple(job.key for job in jobs),
            classes=tuple(name.casefold() for name in card.classes) if card else (BACKGROUND, SETTLING),
            threshold=card.threshold if card else 0,
            min_area_m2=min_area_m2,
            source=f'the model "{card.name}"' if card else ROUND,
        )
