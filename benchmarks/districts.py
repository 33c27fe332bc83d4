"""Large campaigns: Santa Rosa before and after its fire, pieced together alike."""

import os
import shutil
import sys
from itertools import product
from pathlib import Path

import rasterio
import shapely
from affine import Affine
from scenes import ON_GRID, read_pieces, write_scene

from wastescope.core.grid import WGS84, reproject

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from ground import write_campaign

WORK = Path("build/bench/districts").absolute()


def write_fire(side_px: int, across: int = 1, zones: tuple[int, int] = (4, 4)) -> Path:
    """Its campaign file. Each period is `across` by `across` copies of one scene."""
    (crs, place), step, periods = ON_GRID, side_px // across, []
    (folder := WORK / f"{side_px}-{across}").mkdir(parents=True, exist_ok=True)
    for period in ("before", "after"):
        if not (images := sorted(Path(os.environ["WASTESCOPE_DATA"]).glob(f"santa-rosa/*/{period}/*.tif"))):
            sys.exit("WASTESCOPE_DATA holds no santa-rosa imagery. See docs/development.md.")
        scenes = {
            (row, col): folder / f"{period}-{row}-{col}.tif" for row, col in product(range(across), repeat=2)
        }
        for (row, col), scene in scenes.items():
            if not scene.exists():
                draft = folder / "partial.tif"
                shutil.copy(scenes[0, 0], draft) if row or col else write_scene(
                    draft, read_pieces(images), step
                )
                with rasterio.open(draft, "r+") as moved:
                    moved.transform = place @ Affine.translation(col * step, row * step)
                draft.rename(scene)
        periods.append(list(scenes.values()))
    tall, wide = (side_px / count for count in zones)
    squares = [
        shapely.box(*place @ (col * wide, row * tall), *place @ ((col + 1) * wide, (row + 1) * tall))
        for row, col in product(*map(range, zones))
    ]
    named = [(f"zone {number}", reproject(square, crs, WGS84)) for number, square in enumerate(squares)]
    return write_campaign(folder, "starter", named, *periods)
