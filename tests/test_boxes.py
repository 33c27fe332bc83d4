"""Boxes across the borders of windows, from a stand-in detector that boxes whatever is red."""

import cv2
import numpy as np
import pytest
from ground import field
from hypothesis import given, settings
from hypothesis import strategies as st

from wastescope.core.grid import Extent
from wastescope.segment.boxes import Box, Sighting, merged, thinned
from wastescope.segment.bundle import open_bundle
from wastescope.segment.windows import detect_image, framed, sight


def red_boxes(windows):
    def anchors(window):
        stats = cv2.connectedComponentsWithStats((window[..., 0] > 150).view(np.uint8))[2][1:]
        rows = [
            (left + slip, top, left + wide + slip, top + tall, score)
            for left, top, wide, tall, _ in stats
            for slip, score in ((0, 0.9), (wide / 9, 0.6))
        ]
        return np.array(rows, np.float32).reshape(-1, 5)

    return [(anchors(window),) for window in windows]


red_boxes.trims = False


@pytest.fixture(scope="module")
def card():
    return open_bundle("starter").card.model_copy(update={"window_px": 256, "halo_px": 32})


def found(card, *plants):
    boxes = detect_image(field(900, 900, *plants).transpose(1, 2, 0), card, red_boxes)
    return sorted((b.top, b.left, b.bottom - b.top, b.right - b.left) for b in boxes)


@settings(max_examples=40)
@given(st.integers(0, 280), st.integers(0, 280), st.integers(5, 600), st.integers(5, 600))
def test_a_plant_is_one_box_wherever_it_lies_and_however_large(card, row, col, height, width):
    assert found(card, (row, col, height, width)) == [(row, col, height, width)]


def test_neighbours_on_a_corner_of_four_windows_stay_apart(card):
    plants = [(200, 180, 110, 74), (200, 258, 110, 120), (315, 200, 40, 400)]
    assert found(card, *plants) == plants


def test_a_loose_box_does_not_chain_two_plants():
    left, right = Extent(0, 0, 320, 320), Extent(0, 256, 320, 320)
    plants = [Box(260, 10, 300, 50, 1, 0.9), Box(260, 100, 300, 140, 1, 0.8)]
    seen = [*(Sighting(box, left) for box in plants), Sighting(Box(260, 10, 300, 140, 1, 0.1), right)]
    assert merged(seen) == merged(seen[::-1]) == plants


def test_a_fragment_never_takes_the_place_of_its_plant():
    plant = Box(0, 0, 200, 200, 1, 0.9)
    assert thinned([plant, Box(10, 10, 30, 30, 1, 0.91)]) == [plant]
    assert thinned([plant, Box(-5, -5, 210, 210, 1, 0.8)]) == [plant]


def test_nothing_is_found_on_ground_that_no_scene_shows(card):
    pixels, extent = framed(field(256, 256, (20, 20, 30, 30), (150, 20, 30, 30)).transpose(1, 2, 0), card)
    pixels.valid[140:] = False
    assert [box[:4] for box, _ in sight(pixels, extent, card, red_boxes)] == [(20, 20, 50, 50)]
