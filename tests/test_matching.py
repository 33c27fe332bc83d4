"""Aligning two dates by their pictures."""

import numpy as np
import pytest
from ground import PIXEL_M2, box, field, place, roofed, run, texture, write_campaign, write_scene

from wastescope.segment.matching import match

SIDE = 1536
LAND = texture(SIDE, SIDE)
ROOFS = [(200 + 160 * row, 190 + 160 * col, 30, 30) for row in range(8) for col in range(8)]
TOWN = [("town", box(150, 150, 1236, 1236))]


@pytest.mark.parametrize("shift", [pytest.param((13, -14), marks=pytest.mark.thorough), (-70, 95)])
def test_a_large_shift_is_corrected_at_any_block_size_and_either_way_round(tmp_path, red_roofs, shift):
    burnt = roofed(LAND, *ROOFS[1:])
    burnt[:, 450:1100, 450:1100] = texture(650, 650, seed=1)  # a whole patch, which has only its neighbours
    survivor = ROOFS[27]
    gone = [r for r in ROOFS if 450 < r[0] < 1100 and 450 < r[1] < 1100 and r != survivor]
    earlier = write_scene(tmp_path / "a.tif", roofed(LAND, *ROOFS))
    later = write_scene(tmp_path / "b.tif", roofed(burnt, survivor), place(*shift))
    campaign = write_campaign(tmp_path, red_roofs, TOWN, [earlier], [later])
    small, large = (run(campaign, tmp_path / str(side), block_px=side) for side in (256, 4096))
    assert (large.built_m2, large.demolished_m2) == (
        0,
        pytest.approx((len(gone) + 1) * 900 * PIXEL_M2, rel=1e-3),
    )
    assert large.summary["alignment"]["shift_m"] == pytest.approx(np.hypot(*shift) * 0.8, abs=0.5)
    assert (small.summary, small.changes) == (large.summary, large.changes)
    swapped = run(write_campaign(tmp_path, red_roofs, TOWN, [later], [earlier]))
    assert (swapped.built_m2, swapped.demolished_m2) == (large.demolished_m2, 0)


def test_one_roof_is_not_matched_with_another_on_bare_ground(tmp_path, red_roofs):
    before, after = field(500, 500, (200, 200, 40, 40)), field(500, 500, (200, 280, 40, 40))
    found = run(write_campaign(tmp_path, red_roofs, [("a", box(0, 0, 500, 500))], before, after))
    assert found.built_m2 == found.demolished_m2 == pytest.approx(1600 * PIXEL_M2, rel=1e-3)


def test_unrelated_ground_gives_no_match():
    pictures = [texture(128, 128, seed)[1] for seed in range(40)]
    assert sum(match(*pair) is not None for pair in zip(pictures[::2], pictures[1::2], strict=True)) <= 1
