"""Whole campaigns on made-up ground, where every area is known."""

import cv2
import numpy as np
import pytest
import shapely
from affine import Affine
from ground import GRID, PIXEL_M2, box, field, place, roofed, run, texture, write_campaign, write_scene
from hypothesis import given, settings
from hypothesis import strategies as st
from pyproj import Geod

from wastescope.core.grid import WGS84, Extent, reproject, transformer
from wastescope.core.outlines import painted, pixel_outlines
from wastescope.segment.alignment import find_shift

TOWN = [("town", box(0, 0, 400, 400))]
STREET = [(40 + 70 * row, 30 + 60 * col + 7 * row, 24 + col, 30) for row in range(5) for col in range(5)]


def area(pixels):
    return pytest.approx(pixels * PIXEL_M2, rel=1e-4, abs=0.01)


def test_built_and_demolished_are_measured_apart(tmp_path, red_roofs):
    standing, old, new = (20, 20, 30, 30), (100, 100, 40, 50), (300, 200, 20, 100)
    found = run(
        write_campaign(
            tmp_path, red_roofs, TOWN, field(400, 400, standing, old), field(400, 400, standing, new)
        )
    )
    town = found.zones["town"]
    assert (town["observed_share"], town["building_from_m2"], town["building_to_m2"]) == (
        1,
        area(2900),
        area(2900),
    )
    assert (town["built_m2"], town["demolished_m2"]) == (area(2000), area(2000))
    assert (town["engineering_t"], town["demolition_t"], town["waste_t"]) == (
        area(110),
        area(2100),
        area(2210),
    )
    assert found.summary["demolition_t"] == {"value": area(2100), "low": area(1600), "high": area(2600)}
    assert found.summary["built_m2"] == {"value": area(2000), "low": None, "high": None}
    assert [(c["kind"], c["area_m2"], c["zone"]) for c in found.changes] == [
        ("built", area(2000), "town"),
        ("demolished", area(2000), "town"),
    ]


def test_the_net_rule_cancels_them(tmp_path, red_roofs):
    before, after = field(400, 400, (100, 100, 40, 50)), field(400, 400, (300, 200, 20, 60))
    found = run(write_campaign(tmp_path, red_roofs, TOWN, before, after, settings='rule = "net"'))
    assert (found.built_m2, found.demolished_m2, found.summary["rule"]) == (0, area(800), "net")


def test_half_a_terrace_pulled_down_is_that_half(tmp_path, red_roofs):
    found = run(
        write_campaign(
            tmp_path, red_roofs, TOWN, field(400, 400, (50, 50, 20, 200)), field(400, 400, (50, 50, 20, 100))
        )
    )
    assert (found.built_m2, found.demolished_m2) == (0, pytest.approx(2000 * PIXEL_M2, rel=0.03))


@pytest.mark.parametrize("shift", [(3, 0), (-3, 3), (6, -5), (-11, 19)])
def test_a_misplaced_later_scene_leaves_no_rim(tmp_path, red_roofs, shift):
    sheds = [(20, 20 + 30 * n, 5, 12) for n in range(8)]  # moved clear of themselves by the shift
    later = write_scene(tmp_path / "later.tif", field(400, 400, *sheds, *STREET[1:]), place(*shift))
    found = run(write_campaign(tmp_path, red_roofs, TOWN, field(400, 400, *sheds, *STREET), [later]))
    assert [(c["kind"], c["area_m2"]) for c in found.changes] == [("demolished", area(24 * 30))]


@settings(max_examples=40)
@given(st.integers(-7, 7), st.integers(-7, 7), st.integers(0, 20))
def test_the_shift_is_found_whatever_was_pulled_down_and_negates_on_a_swap(rows, cols, gone):
    first = field(420, 420, *STREET)[0] > 130
    second = np.roll(field(420, 420, *STREET[gone:])[0] > 130, (rows, cols), (0, 1))
    assert (find_shift(first, second), find_shift(second, first)) == ((rows, cols), (-rows, -cols))


def test_unrelated_masks_give_no_shift():
    assert (
        find_shift(field(200, 200, (20, 20, 40, 40))[0] > 130, field(200, 200, (20, 64, 40, 40))[0] > 130)
        is None
    )


def test_objects_are_joined_across_blocks_before_they_are_judged(tmp_path, red_roofs):
    corner = (253, 253, 6, 6)  # 23 m², and under the limit in each of four blocks
    hall = (500, 30, 30, 700)  # wider than a block
    ring = [(700, 200, 10, 120), (790, 200, 10, 120), (700, 200, 100, 10), (700, 310, 100, 10)]
    shed = (100, 510, 4, 4)  # under the limit even when joined
    kiss = [(250, 762, 6, 6), (256, 768, 6, 6)]  # two that meet only at a corner of blocks
    trimmed = (60, 200, 30, 60)  # loses just the strip that lies in the next block
    before, after = (
        field(900, 900, corner, hall, *ring, shed, *kiss, trimmed),
        field(900, 900, (60, 200, 30, 56)),
    )
    campaign = write_campaign(tmp_path, red_roofs, [("town", box(0, 0, 900, 900))], before, after)
    small, large = (run(campaign, tmp_path / str(side), block_px=side, chunk_px=256) for side in (256, 4096))
    assert sorted(c["area_m2"] for c in small.changes) == [area(36)] * 3 + [area(4000), area(21_000)]
    assert (small.changes, small.rows) == (large.changes, large.rows)


def test_an_object_running_far_past_the_zones_is_judged_alike_at_any_block_size(tmp_path, red_roofs):
    before, after = field(300, 1500, (100, 100, 6, 1350)), field(300, 1500, (100, 800, 6, 650))
    campaign = write_campaign(tmp_path, red_roofs, [("a", box(0, 0, 300, 200))], before, after)
    assert [run(campaign, tmp_path / str(n), block_px=n).demolished_m2 for n in (256, 4096)] == [
        area(600)
    ] * 2


def test_doubtful_imagery_is_named_in_the_notes(tmp_path, red_roofs):
    image = field(400, 400, *STREET)
    astray = write_scene(tmp_path / "astray.tif", image, place(35, 33))
    (note,) = run(write_campaign(tmp_path, red_roofs, TOWN, image, [astray])).summary["notes"]
    assert "do not line up" in note
    (note,) = run(write_campaign(tmp_path, red_roofs, TOWN, image, image)).summary["notes"]
    assert "same image is in both periods" in note


def test_two_pixel_objects_are_measured_at_full_resolution(tmp_path, red_roofs):
    specks = [(101 + 200 * row, 103 + 200 * col, 1, 2) for row in range(12) for col in range(12)]
    campaign = write_campaign(
        tmp_path,
        red_roofs,
        [("town", box(0, 0, 2500, 2500))],
        field(2500, 2500, *specks),
        field(2500, 2500),
        settings="change.min_area_m2 = 0",
    )
    town = run(campaign).zones["town"]
    assert (town["building_from_m2"], town["demolished_m2"]) == (area(288), area(288))


def without_its_east(path, how):
    image, shown = field(400, 400, *STREET), np.indices((400, 400))[1] < 200

    def blank(level, pixels=image):
        return np.where(shown, pixels, level).astype(pixels.dtype)

    pixels, options = {
        "value": (blank(7), {"nodata": 7}),
        "mask": (blank(130), {"mask": shown}),
        "alpha": (np.concatenate([blank(130), shown[None] * np.uint8(255)]), {}),
        "black collar": (blank(0), {}),
        "white collar": (blank(255), {}),
        "16-bit collar": (blank(0, image.astype(np.uint16) * 257), {}),
        "nan": (blank(np.nan, image.astype(np.float32)), {}),
        "no scene": (image[:, :, :200], {}),
    }[how]
    return [write_scene(path, pixels, **options)]


@pytest.mark.parametrize(
    "how", ["value", "mask", "alpha", "black collar", "white collar", "16-bit collar", "nan", "no scene"]
)
def test_ground_missing_in_one_period_is_unobserved_and_never_demolished(tmp_path, red_roofs, how):
    zones = [
        ("west", box(0, 0, 400, 100)),
        ("middle", box(0, 100, 400, 200)),
        ("east", box(0, 300, 400, 100)),
    ]
    found = run(
        write_campaign(
            tmp_path, red_roofs, zones, field(400, 400, *STREET), without_its_east(tmp_path / "b.tif", how)
        )
    )
    assert [row["observed_share"] for row in found.rows] == pytest.approx([1, 0.5, 0], abs=1e-4)
    assert (found.changes, found.demolished_m2) == ([], 0)
    assert found.summary["observed_share"] == pytest.approx(0.5, abs=1e-4)
    assert {value for name, value in found.zones["east"].items() if name.endswith(("_m2", "_t"))} == {None}


@pytest.mark.parametrize("where", ["empty", "next door", "far away"])
def test_with_nothing_observed_the_waste_is_unknown(tmp_path, red_roofs, where):
    image, transform, crs = {
        "empty": (np.zeros((3, 400, 400), np.uint8), place(), GRID.crs),
        "next door": (field(400, 400), place(0, 9000), GRID.crs),
        "far away": (field(400, 400), place(), "EPSG:32610"),
    }[where]
    later = write_scene(tmp_path / "b.tif", image, transform, crs)
    found = run(write_campaign(tmp_path, red_roofs, TOWN, field(400, 400, *STREET), [later]))
    assert (found.summary["observed_share"], found.summary["waste_t"]["value"]) == (0, None)
    assert len(list((found.out / "stac/scenes").glob("?" * 24 + ".json"))) == 2
    assert "<b>unknown</b>" in (found.out / "report.html").read_text("utf-8")


def hectare_campaign(folder, model, crs, lon, settings=""):
    """A roof of 200 by 200 pixels, whose pixels are sized so that it covers a true hectare."""
    x, y = transformer(WGS84, crs).transform(lon, 40.2)
    step = 5e-6 if crs in ("EPSG:4326", "EPSG:4490") else 0.5

    def outline(half):
        return reproject(shapely.box(x - half, y - half, x + half, y + half), crs, WGS84)

    step *= (10_000 / Geod(ellps="WGS84").geometry_area_perimeter(outline(100 * step))[0]) ** 0.5
    transform = Affine(step, 0, x - 200 * step, 0, -step, y + 200 * step)
    before = write_scene(folder / "a.tif", field(400, 400, (100, 100, 200, 200)), transform, crs)
    after = write_scene(folder / "b.tif", field(400, 400), transform, crs)
    return write_campaign(
        folder, model, [("town", outline(190 * step))], [before], [after], settings=settings
    )


@pytest.mark.parametrize("crs", ["EPSG:3857", "EPSG:4326", "EPSG:4490", "EPSG:32650"])
def test_a_hectare_is_a_hectare_in_any_crs(tmp_path, red_roofs, crs):
    town = run(hectare_campaign(tmp_path, red_roofs, crs, 116.2)).zones["town"]
    assert (town["building_from_m2"], town["demolished_m2"]) == pytest.approx((10_000, 10_000), rel=0.005)


def test_areas_are_true_far_from_the_grids_meridian(tmp_path, red_roofs):
    # There the map is 2.6% too large.
    town = run(hectare_campaign(tmp_path, red_roofs, "EPSG:4326", 116.2, 'grid_crs = "EPSG:32648"')).zones[
        "town"
    ]
    assert (town["building_from_m2"], town["demolished_m2"]) == pytest.approx((10_000, 10_000), rel=0.003)


@pytest.mark.parametrize(("limit_m2", "count"), [(9_900, 1), (10_100, 0)])
def test_the_minimum_size_is_in_true_square_metres(tmp_path, red_roofs, limit_m2, count):
    settings = f"change = {{min_area_m2 = {limit_m2}, min_part_m2 = {limit_m2}}}"
    assert len(run(hectare_campaign(tmp_path, red_roofs, "EPSG:3857", 116.2, settings)).changes) == count


def test_overlapping_scenes_count_each_place_once(tmp_path, red_roofs):
    image = field(400, 400, (100, 150, 50, 100))
    scenes = [
        write_scene(tmp_path / "west.tif", image[:, :, :220]),
        write_scene(tmp_path / "copy.tif", image[:, :, :220]),
        write_scene(tmp_path / "east.tif", image[:, :, 180:], place(0.4, 180.4)),
    ]
    found = run(write_campaign(tmp_path, red_roofs, TOWN, scenes, field(400, 400)))
    assert [c["area_m2"] for c in found.changes] == [area(5000)]
    assert found.zones["town"]["observed_share"] == 1


def test_abutting_fine_scenes_leave_no_gap(tmp_path, red_roofs):
    image, fine = field(1600, 1600, (400, 400, 400, 800)), Affine.scale(0.25)
    scenes = [
        write_scene(tmp_path / "west.tif", image[:, :, :803], place() @ fine),
        write_scene(tmp_path / "east.tif", image[:, :, 803:], place(0, 200.75) @ fine),
    ]
    found = run(write_campaign(tmp_path, red_roofs, TOWN, scenes, field(400, 400)))
    assert [c["area_m2"] for c in found.changes] == [pytest.approx(20_000 * PIXEL_M2, rel=0.002)]
    assert found.zones["town"]["observed_share"] == 1


@pytest.mark.parametrize(("meridian", "west", "east"), [(114, 32649, 32650), (180, 32660, 32601)])
def test_a_district_across_two_utm_zones_is_on_one_grid(tmp_path, red_roofs, meridian, west, east):
    def scenes(name, *roofs):
        found = []
        for code in (west, east):
            x, y = transformer(WGS84, f"EPSG:{code}").transform(meridian, 40.2)
            transform = Affine(0.8, 0, x - (240 if code == west else 80), 0, -0.8, y + 160)
            image = field(400, 400, *[(100, 20 if code == west else 300, *roof) for roof in roofs])
            found.append(write_scene(tmp_path / f"{name}{code}.tif", image, transform, f"EPSG:{code}"))
        return found

    across = (meridian + 180) % 360 - 180
    zones = [
        ("west", shapely.box(meridian - 0.0027, 40.199, meridian, 40.2011)),
        ("east", shapely.box(across, 40.199, across + 0.0027, 40.2011)),
    ]
    found = run(write_campaign(tmp_path, red_roofs, zones, scenes("a", (50, 80)), scenes("b")))
    assert [row["demolished_m2"] for row in found.rows] == pytest.approx([2560, 2560], rel=0.01)
    assert [row["observed_share"] for row in found.rows] == pytest.approx([1, 1], abs=0.001)


def test_three_periods_give_two_pairs_and_the_latest_in_the_summary(tmp_path, red_roofs):
    years = field(400, 400, (20, 20, 30, 30)), field(400, 400), field(400, 400, (200, 200, 20, 20))
    (tmp_path / "dumps.csv").write_text("zone,period,waste_m2\nall,2019,0\nall,2020,100\nall,2021,101\n")
    found = run(write_campaign(tmp_path, red_roofs, TOWN, *years, settings='landfill = "dumps.csv"'))
    assert [(r["period_from"], r["period_to"], r["built_m2"], r["demolished_m2"]) for r in found.rows] == [
        ("2019", "2020", 0, area(900)),
        ("2020", "2021", area(400), 0),
    ]
    assert (found.built_m2, found.demolished_m2, found.summary["landfilled_t"]["value"]) == (
        area(400),
        0,
        7.2,
    )
    assert found.summary["conversion_rate"]["value"] == pytest.approx(
        1 - 7.2 / (400 * PIXEL_M2 * 0.055), abs=1e-4
    )


def test_a_building_that_flickers_is_no_change_but_one_rebuilt_is(tmp_path, red_roofs):
    missed, phantom, gone = (20, 20, 30, 30), (20, 200, 30, 40), (100, 20, 20, 20)
    old, new = (250, 250, 50, 40), (255, 268, 40, 45)
    moved = write_scene(tmp_path / "moved.tif", field(400, 400, phantom, *STREET[10:15]), place(3, -4))
    years = (
        field(400, 400, missed, gone, old, *STREET[10:15]),
        [moved],
        field(400, 400, missed, new, *STREET[10:15]),
    )
    found = run(write_campaign(tmp_path, red_roofs, TOWN, *years))
    assert [(c["period_to"], c["kind"], c["area_m2"]) for c in found.changes] == [
        ("2020", "demolished", area(400)),
        ("2020", "demolished", area(2000)),
        ("2021", "built", area(1800)),
    ]


def test_a_flicker_cancels_once_and_only_with_its_partner(tmp_path, red_roofs):
    lamp, hall, wing = (20, 20, 30, 30), (200, 100, 40, 100), (200, 100, 40, 40)
    years = [field(400, 400, *roofs) for roofs in ([lamp, hall], [], [lamp, wing], [wing])]
    found = run(write_campaign(tmp_path, red_roofs, TOWN, *years))
    assert [(c["period_to"], c["kind"], c["area_m2"]) for c in found.changes] == [
        ("2020", "demolished", area(4000)),
        ("2021", "built", area(1600)),
        ("2022", "demolished", area(900)),
    ]


def test_roofs_that_lie_past_the_largest_shift_are_compared_at_that_shift(tmp_path, red_roofs):
    ground, roofs = (
        texture(512, 900),
        [(20 + 60 * n, 20 + 97 * m + 9 * n, 30, 30) for n in range(8) for m in range(5)],
    )
    later = roofed(np.roll(ground, 122, 2), *[(row, col + 130, *size) for row, col, *size in roofs])
    zones = [("town", box(0, 0, 512, 380))]
    assert run(write_campaign(tmp_path, red_roofs, zones, roofed(ground, *roofs), later)).summary[
        "alignment"
    ]["largest_shift_m"] == pytest.approx(102.4, abs=0.1)


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.floats(0.2, 0.8))
def test_outlines_paint_back_to_their_pixels(seed, share):
    extent = Extent(-40, 7, 30, 1100)
    _, labels = cv2.connectedComponents(
        (np.random.default_rng(seed).random(extent.shape) < share).view(np.uint8), connectivity=4
    )
    rows, cols = np.nonzero(labels)
    outlines = pixel_outlines(rows, cols, labels[rows, cols] - 1, extent)
    assert shapely.area(outlines).tolist() == np.bincount(labels.ravel())[1:].tolist()
    assert np.array_equal(
        painted(shapely.transform(outlines, lambda xy: xy * (0.8, -0.8)), GRID, extent), labels > 0
    )


def test_periods_listed_newest_first_are_put_in_order(tmp_path, red_roofs):
    campaign = write_campaign(tmp_path, red_roofs, TOWN, field(400, 400, (20, 20, 30, 30)), field(400, 400))
    head, earlier, later = campaign.read_text().split("[[periods]]")
    campaign.write_text("[[periods]]".join([head, later, earlier]))
    found = run(campaign)
    assert (found.summary["period_from"], found.built_m2, found.demolished_m2) == ("2019", 0, area(900))
