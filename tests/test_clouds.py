"""Cloud and shadow, painted on made-up ground. Real cloud is in test_real_data."""

import cv2
import numpy as np
import pytest
from exports import write_world_file
from ground import (
    GRID,
    ORIGIN,
    PIXEL_M2,
    box,
    ingested,
    place,
    roofed,
    run,
    texture,
    write_campaign,
    write_scene,
    write_zones,
)

from wastescope.core.errors import InputError
from wastescope.core.grid import Extent
from wastescope.core.mosaic import read_mosaic

SIDE = 1200
LAND = texture(SIDE, SIDE)
UNDER_CLOUD, IN_SHADOW, GONE = (790, 790, 30, 30), (390, 490, 30, 30), (1050, 100, 30, 30)
TOWN = [("town", box(0, 0, SIDE, SIDE))]


def clouded(image, centre=(800, 800), shadow=(-400, -300), radius=130, level=240):
    rows, cols = np.indices(image.shape[1:]) - np.reshape(centre, (2, 1, 1))
    lobes = radius * (1 + 0.2 * np.sin(3 * np.arctan2(rows, cols)))
    cover = cv2.GaussianBlur((np.hypot(rows, cols) < lobes).astype(np.float32), (0, 0), 16)
    shaded = image * (1 - 0.6 * np.roll(cover, shadow, (0, 1)))
    return (shaded * (1 - cover) + level * cover).astype(np.uint8)


def seen(scene):
    return read_mosaic([scene], GRID, Extent(*ORIGIN[:2], SIDE, SIDE)).valid


@pytest.mark.parametrize("level", [240, 160])
def test_cloud_and_its_shadow_are_unobserved_and_never_demolition(tmp_path, red_roofs, level):
    before, after = roofed(LAND, UNDER_CLOUD, IN_SHADOW, GONE), roofed(LAND, UNDER_CLOUD, IN_SHADOW)
    found = run(write_campaign(tmp_path, red_roofs, TOWN, before, clouded(after, level=level)))
    assert found.demolished_m2 == pytest.approx(900 * PIXEL_M2, rel=1e-3)
    assert 0.84 < found.summary["observed_share"] < 0.925  # each is 3.7% of the ground
    assert "Cloud and its shadow are unobserved in these scenes: 2020.tif (1" in found.summary["notes"][0]


def test_each_cloud_finds_its_own_shadow(tmp_path):
    image = clouded(clouded(LAND, (900, 900), (-300, -225), 90), (1000, 500), (-440, -330), 90)
    valid = seen(ingested(write_scene(tmp_path / "a.tif", image)).scene)
    assert not valid[550:650, 625:725].any() and not valid[510:610, 120:220].any() and valid[:330].all()


@pytest.mark.parametrize("blur_px", [0.1, 1.5])
def test_white_roofs_are_not_cloud(tmp_path, blur_px):
    image = np.ascontiguousarray(np.moveaxis(LAND, 0, -1))
    cv2.fillPoly(image, [cv2.boxPoints(((300, 300), (400, 220), 25)).astype(int)], (240, 240, 244))
    cv2.circle(image, (800, 800), 110, (245, 245, 245), -1)
    image[900:1150, 100:400] = 200
    soft = np.moveaxis(cv2.GaussianBlur(image, (0, 0), blur_px), -1, 0)
    assert seen(ingested(write_scene(tmp_path / "a.tif", soft)).scene).all()


def test_a_scene_that_is_all_cloud_shows_nothing(tmp_path):
    scene = ingested(write_scene(tmp_path / "a.tif", np.full((3, 403, 403), 230, np.uint8))).scene
    assert scene.cloud_share == 1 and not seen(scene).any()


def test_the_clearer_of_two_scenes_wins_and_the_other_fills_its_gaps(tmp_path, red_roofs):
    murky = write_scene(tmp_path / "a.tif", clouded(clouded(LAND), (200, 900), (-99, -99)))
    clearer = write_scene(tmp_path / "b.tif", clouded(roofed(LAND, GONE), (1050, 400), (-250, -150), 60))
    found = run(write_campaign(tmp_path, red_roofs, TOWN, roofed(LAND, GONE), [murky, clearer]))
    assert (found.changes, found.summary["observed_share"]) == ([], 1)


def test_a_users_mask_takes_the_place_of_detection(tmp_path):
    scene = write_scene(tmp_path / "a.tif", clouded(LAND))
    flags = np.zeros((1, 300, 300), np.uint8)
    flags[:, 25:50, :100] = 1
    masks = [
        write_scene(tmp_path / "mask.tif", flags, place() @ place().scale(4), nodata=0),
        write_zones(tmp_path / "mask.geojson", [("cloud", box(100, 0, 100, 400))]),
    ]
    for mask in masks:
        assert np.array_equal(
            ~seen(ingested(scene, clouds=str(mask)).scene), flags[0].repeat(4, 0).repeat(4, 1)
        )
    assert seen(ingested(scene, clouds="none").scene).all()
    with pytest.raises(InputError, match='"auto" or "none"'):
        ingested(scene, clouds=str(tmp_path / "off"))


def test_a_masks_nodata_is_not_cloud_and_its_world_file_counts(tmp_path):
    scene, flags = write_scene(tmp_path / "a.tif", LAND), np.full((1, SIDE, SIDE), 255, np.uint8)
    flags[:, :300] = 1
    floats = write_scene(tmp_path / "nan.tif", np.where(flags == 1, 1, np.nan))
    for mask in (floats, write_scene(tmp_path / "m.tif", flags, nodata=255)):
        assert ingested(scene, clouds=str(mask)).scene.cloud_share == 0.25
    for row, share in ((900, 0.25), (600, 0.5)):
        mask = write_world_file(tmp_path / "m.png", LAND, place(row))
        assert ingested(scene, clouds=str(mask), crs=GRID.crs).scene.cloud_share == share
