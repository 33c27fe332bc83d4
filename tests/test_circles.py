"""The finder of round tanks, on drawn ground."""

import cv2
import numpy as np
import pytest

from wastescope.segment.circles import HALO_PX, Circle, circles_in, in_plants

SIDE, FINE = 256, 4
ROWS, COLS = (np.mgrid[: SIDE * FINE, : SIDE * FINE] + 0.5) / FINE
GRASS, WATER, CONCRETE, ASPHALT = 110, 45, 190, 70


def ground():
    return np.full(ROWS.shape, GRASS, np.float32)


def disc(canvas, col, row, radius, grey):
    canvas[np.hypot(COLS - col, ROWS - row) < radius] = grey


def tank(canvas, col, row, radius, inside=WATER):
    disc(canvas, col, row, radius + 1, CONCRETE)
    disc(canvas, col, row, radius, inside)
    canvas[(abs(ROWS - row) < 0.9) & (abs(COLS - col - radius / 2) < radius / 2)] = 230


def picture(canvas):
    grey = cv2.GaussianBlur(cv2.resize(canvas, (SIDE, SIDE), interpolation=cv2.INTER_AREA), (0, 0), 0.6)
    grey += np.random.default_rng(0).normal(0, 2, grey.shape)
    return np.dstack([grey.round().astype(np.uint8)] * 3)


def found(rgb):
    return circles_in(rgb, np.ones(rgb.shape[:2], bool))


@pytest.mark.parametrize("radius", [8, 11.3, 15, 22.6, 37])
@pytest.mark.parametrize("inside", [WATER, 170])
def test_a_tank_is_measured_at_its_wall(radius, inside):
    canvas = ground()
    tank(canvas, 120.3, 131.8, radius, inside)
    (circle,) = found(picture(canvas))
    assert circle[:2] == pytest.approx((120.3, 131.8), abs=0.25)
    assert circle.radius_px == pytest.approx(radius if inside == WATER else radius + 1, abs=0.4)
    assert 0.7 < circle.score <= 1


def test_a_ring_road_and_a_centre_well_are_not_the_tank():
    canvas = ground()
    disc(canvas, 128, 128, 34, CONCRETE)
    disc(canvas, 128, 128, 29, GRASS)
    tank(canvas, 128, 128, 23)
    disc(canvas, 128, 128, 8, CONCRETE)
    (circle,) = found(picture(canvas))
    assert circle.radius_px**2 == pytest.approx(23**2, rel=0.03)


def test_touching_tanks_make_a_plant():
    canvas = ground()
    for col in (80, 122, 164):
        tank(canvas, col, 128, 20)
    plant = sorted(in_plants(found(picture(canvas))))
    assert [circle.col for circle in plant] == pytest.approx([80, 122, 164], abs=0.25)


def test_the_halo_is_context_enough():
    canvas = ground()
    tank(canvas, 112.5, 112.5, 37)
    rgb, cut = picture(canvas), 112 - HALO_PX
    (whole,), (part,) = found(rgb), found(rgb[cut:, cut:])
    assert part == pytest.approx((whole.col - cut, whole.row - cut, *whole[2:]), abs=0.01)


def test_the_edge_of_nodata_is_no_circle():
    rgb = picture(ground() - 70)
    valid = np.hypot(*(np.mgrid[:SIDE, :SIDE] - 128)) < 30
    rgb[~valid] = 115
    assert len(found(rgb)) == 1
    assert circles_in(rgb, valid) == []
    assert circles_in(rgb, np.zeros_like(valid)) == []


@pytest.mark.parametrize("half", [8, 14, 25])
def test_a_square_is_no_circle(half):
    canvas = ground()
    canvas[np.maximum(abs(COLS - 128), abs(ROWS - 128)) < half] = WATER
    assert found(picture(canvas)) == []


def test_culs_de_sac_and_round_crowns_make_no_plant():
    canvas = ground()
    for col in (90, 150):
        for kerb, grey in ((1.5, CONCRETE), (0, ASPHALT)):
            disc(canvas, col, 90, 18 + kerb, grey)
            canvas[(abs(COLS - col) < 6 + kerb) & (ROWS < 90)] = grey
    for col in (90, 115, 140):
        disc(canvas, col, 200, 10, WATER)
    circles = found(picture(canvas))
    assert len(circles) == 5
    assert in_plants(circles) == []


def test_a_plant_needs_two_tanks_alike_and_close():
    one = Circle(0, 0, 20, 0.9)
    assert in_plants([]) == []
    assert in_plants([one, Circle(0.4, 0, 20, 0.8)]) == []
    assert in_plants([one, Circle(50, 0, 12, 0.9)]) == []
    assert in_plants([one, Circle(300, 0, 20, 0.9)]) == []


def test_a_plant_takes_in_weak_circles_of_its_size_and_strong_ones_of_any():
    plant = [Circle(0, 0, 20, 0.9), Circle(50, 0, 21, 0.8), Circle(0, 120, 9, 0.7), Circle(100, 0, 20, 0.25)]
    strays = [Circle(0, -60, 9, 0.3), Circle(900, 0, 20, 0.9), Circle(0.5, 0, 20, 0.85)]
    assert in_plants(strays + plant[::-1]) == plant
