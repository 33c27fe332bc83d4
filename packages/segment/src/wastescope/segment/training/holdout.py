"""Which ground is kept out of training."""

from collections.abc import Sequence

from wastescope.core.values import content_key
from wastescope.segment.training.tiles import Tile


def split(tiles: Sequence[Tile], share: float) -> tuple[list[Tile], list[Tile]]:
    """Tiles to train on, and tiles to score on. A place's side depends on its name, not on the seed.

    Simulated tiles are scored only when there are no real ones.
    """
    scorable = [tile for tile in tiles if not tile.simulated] or tiles
    draw = {tile.place: int(content_key(tile.place)[:8], 16) / 16**8 for tile in scorable}
    built_up = sorted({draw[tile.place] for tile in scorable if tile.has_buildings})
    if len(built_up) < 2:
        return list(tiles), []
    # However few the places, each side gets one with buildings.
    limit = min(max(share, built_up[0]), built_up[-2])
    held = {place for place, value in draw.items() if value <= limit}
    return [t for t in tiles if t.place not in held], [t for t in scorable if t.place in held]
