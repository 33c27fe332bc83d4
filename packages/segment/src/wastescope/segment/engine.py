"""The chunked engine: each Dask task reads its own haloed pixels and predicts them.

The network's windows lie on a fixed lattice of the grid, and a chunk is a whole number of them.
So the chunk size changes speed and memory, and never a pixel of the result.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import dask.threaded
import numpy as np
from dask.system import CPU_COUNT
from numpy.typing import NDArray

from wastescope.core.card import Card, Model
from wastescope.core.errors import InputError
from wastescope.core.grid import Extent, Grid
from wastescope.core.masks import CELL_PX, NODATA
from wastescope.core.mosaic import read_mosaic, touching
from wastescope.core.pixels import Pixels
from wastescope.core.scene import Scene
from wastescope.segment.boxes import Sighting
from wastescope.segment.matching import grey_of
from wastescope.segment.runtime import Runner, load
from wastescope.segment.windows import Survey, classify, cut, predict, sight

CHUNK_PX = 2048
MAX_CHUNK_PX = 8192


# One pool for the process, so that blocks in progress together share the cores.
_POOL = ThreadPoolExecutor(CPU_COUNT, "chunk")


@dataclass(frozen=True)
class Source:
    """What a task carries: references to scenes and a model, and no pixels or weights."""

    scenes: tuple[Scene, ...]
    grid: Grid
    model: Model

    def probability(self, extent: Extent) -> NDArray[np.uint8]:
        """Building percent over any extent, and `NODATA` where no scene shows the ground."""
        if not touching(self.scenes, self.grid, extent):
            return np.full(extent.shape, NODATA, np.uint8)
        return self._predicted(extent, False)[0].percent

    def survey(self, extent: Extent) -> tuple[Survey, NDArray[np.uint8]]:
        """With the imagery as `GREY_FILE` holds it."""
        survey, pixels = self._predicted(extent, True)
        return survey, grey_of(pixels)

    def classes(self, extent: Extent) -> NDArray[np.uint8]:
        pixels, whole, card, runner = self._read(extent)
        return classify(pixels, whole, card, runner)[extent.within(whole)]

    def sightings(self, extent: Extent) -> tuple[list[Sighting], NDArray[np.bool_]]:
        """Of every window that `extent` touches, and where in `extent` a scene shows the ground."""
        pixels, whole, card, runner = self._read(extent)
        return sight(pixels, whole, card, runner), pixels.valid[extent.within(whole.padded(card.halo_px))]

    def _predicted(self, extent: Extent, describe: bool) -> tuple[Survey, Pixels]:
        pixels, whole, card, runner = self._read(extent, describe)
        index = extent.within(whole.padded(card.halo_px))
        survey = cut(predict(pixels, whole, card, runner), whole, extent)
        return survey, Pixels(pixels.rgb[index], pixels.valid[index])

    def _read(self, extent: Extent, describe: bool = False) -> tuple[Pixels, Extent, Card, Runner]:
        bundle, runner = load(self.model, describe)
        whole = extent.snapped(bundle.card.window_px)
        return (
            read_mosaic(self.scenes, self.grid, whole.padded(bundle.card.halo_px)),
            whole,
            bundle.card,
            runner,
        )

    def chunks(self, extent: Extent, chunk_px: int) -> list[Extent]:
        """Those that hold imagery."""
        parts = (square.overlap(extent) for square in extent.squares(chunk_px))
        return [part for part in parts if touching(self.scenes, self.grid, part)]


def compute[T](
    work: Callable[[Extent], T],
    chunks: list[Extent],
    keep: Callable[[Extent, T], None],
    scheduler: str | None = None,
) -> None:
    """Hand each chunk's `work` to `keep`, from any thread, and hold on to none.

    `scheduler` is the address of a dask.distributed cluster. Without one, this process does the work.
    """
    if scheduler:
        from distributed import Client, as_completed

        # A client for each block, so that a cluster that has been restarted is found again.
        with Client(scheduler, set_as_default=False) as client:
            futures = dict(zip(client.map(work, chunks, pure=False), chunks, strict=True))
            for future in as_completed(futures, loop=client.loop):
                keep(futures.pop(future), future.result())
        return

    def task(chunk: Extent) -> None:
        keep(chunk, work(chunk))

    graph = {("chunk", index): (partial(task, chunk),) for index, chunk in enumerate(chunks)}
    dask.threaded.get(graph, list(graph), pool=_POOL)


def check_size(name: str, side_px: int, window_px: int) -> None:
    window_px = max(window_px, CELL_PX)
    if side_px % window_px or not 0 < side_px <= MAX_CHUNK_PX:
        raise InputError(
            f"A {name} of {side_px} px does not fit this model. "
            f"Use a multiple of {window_px}, up to {MAX_CHUNK_PX}."
        )
