"""Which ground is kept out of training."""

from collections import defaultdict
from collections.abc import Sequence

import shapely

from wastescope.core.values import content_key
from wastescope.segment.training.tiles import Tile

MOST_SHARED = 0.02
"""Of a training tile, with the held-out ground."""


def split(tiles: Sequence[Tile], share: float) -> tuple[list[Tile], list[Tile]]:
    """Tiles to train on, and tiles to score on. A place's side depends on its name, not on the seed.

    Datasets that are marked as held out take the place of `share`. Simulated tiles are scored only when there
    are no real ones.
    """
    if scored := [tile for tile in tiles if tile.dataset.held_out]:
        pictures, places = set(map(_picture, scored)), {t.place for t in scored if t.dataset.group}
        # Two folders may each have a 1.png, so a name alone says nothing.
        training = [t for t in tiles if _picture(t) not in pictures and t.place not in places]
    else:
        labelled = [tile for tile in tiles if tile.dataset.is_labelled]
        scorable = [tile for tile in labelled if not tile.simulated] or labelled
        places = _drawn(scorable, labelled, share) if share else set()
        training, scored = (
            [t for t in tiles if t.place not in places],
            [t for t in scorable if t.place in places],
        )
    kept_out = shapely.union_all([tile.ground for tile in scored])
    # Chips are often cut to overlap, and a held-out one's neighbours then show its ground.
    return [
        t for t in training if not t.ground or (t.ground & kept_out).area <= MOST_SHARED * t.ground.area
    ], scored


def _picture(tile: Tile) -> int:
    return hash(tile.views[0].rgb.tobytes())


def _drawn(scorable: Sequence[Tile], labelled: Sequence[Tile], share: float) -> set[str]:
    draw = {tile.place: int(content_key(tile.place)[:8], 16) / 16**8 for tile in scorable}
    occupied = sorted({draw[tile.place] for tile in scorable if tile.kinds})
    if len(occupied) < 2:
        return set()
    # However few the places, each side gets one that shows something.
    limit = min(max(share, occupied[0]), occupied[-2])
    held = {place for place, value in draw.items() if value <= limit}
    showing = defaultdict(set)
    for tile in labelled:
        for kind in tile.kinds:
            showing[kind].add(tile.place)
    for _, places in sorted(showing.items()):
        if len(candidates := places & draw.keys()) > 2 and not places & held:  # or it would go unscored
            held.add(min(candidates, key=draw.__getitem__))
    for _, places in sorted(showing.items()):
        if places <= held:  # a class cannot be learnt from nothing
            held.remove(max(places, key=draw.__getitem__))
    return held
