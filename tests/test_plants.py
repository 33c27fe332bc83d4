import json

import cv2
import numpy as np
import pytest
import shapely
from affine import Affine
from ground import (
    PIXEL_M2,
    box,
    coloured,
    command,
    field,
    place,
    run,
    write_campaign,
    write_colour_bundle,
    write_layer,
    write_scene,
    write_zones,
)
from scipy import stats

from wastescope.core.errors import InputError
from wastescope.core.topics import LayerFile
from wastescope.estimate.layers import read_register
from wastescope.estimate.plants.fitting import Fit, capacities_from_table

ZONES = [("West", box(0, 0, 1200, 600)), ("East", box(0, 600, 1200, 600)), ("Far", box(0, 2000, 99, 99))]
TANKS = {"primary": (30, 30, 30), "secondary": (40, 40, 220), "aeration": (200, 200, 200)}
YARD = 70, 190, 70


def m2(pixels, rel=2e-4):
    return pytest.approx(pixels * PIXEL_M2, rel=rel)


def with_tanks(*centres, radius=20):
    image = np.ascontiguousarray(field(1200, 1200).transpose(1, 2, 0))
    for row, col in centres:
        cv2.circle(image, (col, row), radius + 2, (180, 180, 180), -1, cv2.LINE_AA)
        cv2.circle(image, (col, row), radius, (40, 60, 60), -1, cv2.LINE_AA)
        cv2.line(image, (col, row), (col + radius, row), (180, 180, 180), 2)
    return image.transpose(2, 0, 1).copy()


def test_round_tanks_need_no_model_and_their_outlines_can_be_corrected(tmp_path, red_roofs):
    """One tank lies on the corner of four squares. A lone one is no plant."""
    old, new, lone = [(1024, 1024), (1024, 970)], [(1078, 1024)], [(200, 200)]
    write_zones(tmp_path / "homes.geojson", [("a", box(0, 500, 100, 300)), ("b", box(0, 700, 100, 200))])
    settings = '[plants]\nresidential = "homes.geojson"\n'
    path = write_campaign(
        tmp_path, red_roofs, ZONES, with_tanks(*old), with_tanks(*old, *new, *lone), settings=settings
    )
    found = run(path, block_px=1024)
    (plant,), (west, east, far) = found.findings("plants"), found.rows
    one = np.pi * 20.5**2
    assert (plant["tanks"], plant["tank_from_m2"], plant["settling_m2"]) == (
        3,
        m2(2 * one, 0.05),
        m2(3 * one, 0.05),
    )
    flows = [plant[f"capacity{end}_m3_day"] / plant["tank_m2"] for end in ("_low", "", "_high")]
    assert flows == pytest.approx([10.29, 25.2, 108], rel=1e-3) and "spans primary and secondary" in str(
        found.summary
    )
    assert [(zone["plants"], zone["tank_m2"]) for zone in (west, east, far)] == [
        (0, 0),
        (1, plant["tank_m2"]),
        (None, None),
    ]
    assert east["tank_per_residential_pct"] == pytest.approx(
        100 * plant["tank_m2"] / (30_000 * PIXEL_M2), rel=1e-3
    )
    assert east["tank_per_water_pct"] is None

    tanks = tmp_path / "tanks.geojson"
    assert "Found 3" in command("detect", tmp_path / "2020.tif", "--out", tanks).stdout
    edited = json.loads(tanks.read_bytes())
    for feature, stage in zip(edited["features"], ("Secondary", "secondary", "primary"), strict=True):
        feature["properties"]["class"] = stage
    tanks.write_text(json.dumps(edited))
    assert "is not as wastescope wrote it" in command("detect", tmp_path / "2020.tif", "--out", tanks).stderr
    path.write_text(
        path.read_text().replace("[plants]", '[plants]\ntanks = { path = "tanks.geojson", period = 2020 }')
    )
    (corrected,) = run(path, block_px=1024).findings("plants")
    assert (corrected["plant"], corrected["tank_from_m2"]) == (plant["plant"], plant["tank_from_m2"])
    assert corrected["capacity_high_m3_day"] == m2(2 * one * 36, 0.05)


def test_tanks_count_only_in_a_detected_plant_and_a_plant_only_with_tanks(tmp_path, red_roofs):
    image = coloured(field(1200, 1200), YARD, (100, 100, 150, 200), (800, 100, 100, 100))
    for colour, tank in zip(
        TANKS.values(), [(110, 110, 20, 20), (110, 150, 40, 40), (170, 110, 50, 100)], strict=True
    ):
        coloured(image, colour, tank)
    coloured(image, TANKS["secondary"], (500, 900, 40, 40))
    write_colour_bundle(tmp_path / "detector", {"plant": YARD, "pond": TANKS["secondary"]})
    write_colour_bundle(tmp_path / "tanks", TANKS)
    write_colour_bundle(tmp_path / "cover", {"Building": YARD, "water": TANKS["secondary"]}, resolution_m=1.6)
    settings = '[plants]\ndetector = "detector"\nmodel = "tanks"\nland_cover = "cover"\n'
    found = run(write_campaign(tmp_path, red_roofs, ZONES, image, image, settings=settings))
    (plant,) = found.findings("plants")
    assert [plant[f"{kind}_m2"] for kind in ("tank", "primary", "secondary")] == [m2(7000), m2(400), m2(1600)]
    assert plant["capacity_m3_day"] == m2(1600 * 25.2), "the stages are in series"
    assert [zone["water_m2"] for zone in found.rows] == [m2(1600, 0.05), m2(1600, 0.05), None]
    assert "buildings stands for residential land" in str(found.summary["notes"])


def test_a_plant_under_a_gap_is_unobserved_and_has_not_closed(tmp_path, red_roofs):
    image, shown = with_tanks((300, 300), (300, 350)), np.ones((1200, 1200), bool)
    shown[200:400, 200:450] = False
    later = write_scene(tmp_path / "later.tif", image, mask=shown)
    found = run(path := write_campaign(tmp_path, red_roofs, ZONES, image, [later], settings="[plants]"))
    (plant,) = found.findings("plants")
    assert (plant["observed_share"], plant["tank_m2"], plant["capacity_m3_day"]) == (0, None, None)
    assert any(plant["plant"] in note for note in found.summary["notes"])
    assert found.zones["West"]["plants"] is None and found.zones["East"]["plants"] == 0

    write_layer(tmp_path / "none-2020.geojson", [])
    path.write_text(path.read_text().replace("[plants]", '[plants]\ntanks = "none-{period}.geojson"'))
    assert run(path).rows == found.rows, "nor does a drawing say that it has"


@pytest.mark.parametrize(("pixel_m", "plants"), [(2, 1), (2.4, None)])
def test_a_detected_plant_in_a_scene_too_coarse_for_tanks_is_unobserved(tmp_path, red_roofs, pixel_m, plants):
    image = with_tanks((300, 300), (300, 380), radius=30)[:, :600, :600].transpose(1, 2, 0)
    side = round(600 * 0.8 / pixel_m)
    coarse = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA).transpose(2, 0, 1)
    scene = [write_scene(tmp_path / "a.tif", coarse, place() @ Affine.scale(pixel_m / 0.8))]
    write_colour_bundle(tmp_path / "detector", {"plant": (40, 60, 60)})
    found = run(
        write_campaign(tmp_path, red_roofs, ZONES, scene, scene, settings='plants.detector = "detector"')
    )
    assert found.zones["West"]["plants"] == plants and ("too coarse" in str(found.summary["notes"])) == (
        not plants
    )


def test_a_register_gives_a_fit_and_the_plants_that_only_one_side_has(tmp_path, red_roofs):
    sides = [10, 14, 20, 28, 40, 30]
    tanks = [box(0, 800 * n, side, side) for n, side in enumerate(sides)]
    write_layer(tmp_path / "tanks-2020.geojson", [(tank, {}) for tank in tanks])
    entries = [(f"Works {n}", tanks[n], 0.003 * sides[n] ** 2 * (1.1, 0.9)[n % 2]) for n in range(5)]
    entries[4:] = [(name, tanks[4], entries[4][2] / 2) for name in ("Phase 1", "Phase 2")]
    entries += [("Covered", box(2, 4900, 1, 1), 5), ("Abroad", box(9000, 0, 1, 1), 5)]
    lines = [
        f"{name},{shape.centroid.x:.5f},{shape.centroid.y:.5f},{size:.5f}" for name, shape, size in entries
    ]
    (tmp_path / "register.csv").write_text(
        "\n".join(
            [
                "省份名称,污水处理厂名称,经度,纬度,规模(万吨/日)",
                *(f"京,{line}" for line in [*lines, lines[4], "Lost,,,3"]),
            ]
        ),
        "gbk",
    )
    settings = '[plants]\ntanks = "tanks-{period}.geojson"\n'
    settings += 'capacities = { path = "register.csv", encoding = "gbk" }\n'
    zones = [("All", box(-50, -50, 200, 5100))]
    found = run(write_campaign(tmp_path, red_roofs, zones, field(9, 5000), field(9, 5000), settings=settings))
    plants, summary = found.findings("plants"), found.summary["plants"]
    assert summary["register"] == {
        "only_in_register": ["Covered"],
        "only_in_imagery": [plants[5]["plant"]],
        "not_compared": 2,
    }
    assert (plants[4]["registered_as"], plants[4]["registered_m3_day"]) == (
        "Phase 1; Phase 2",
        pytest.approx(52_800),
    )
    assert summary["fit"]["plants"] == 5 and summary["fit"]["r"] > 0.98
    assert plants[5]["fitted_low_m3_day"] < 27_000 == pytest.approx(plants[5]["fitted_m3_day"], rel=0.05)


def test_the_fit_is_least_squares_and_its_interval_holds_nine_in_ten():
    chance, held = np.random.default_rng(0), []
    for _ in range(2000):
        areas = np.exp(chance.uniform(6, 11, 7))
        capacities = 9 * areas**1.1 * np.exp(chance.normal(0, 0.4, 7))
        fit = Fit.of(list(zip(areas[1:], capacities[1:], strict=True)))
        held.append((guess := fit.predict(areas[0])).low < capacities[0] < guess.high)
    line = stats.linregress(np.log(areas[1:]), np.log(capacities[1:]))
    assert (fit.slope, fit.summary()["r_of_logarithms"]) == pytest.approx((line.slope, line.rvalue), abs=1e-4)
    assert np.mean(held) == pytest.approx(0.9, abs=0.02)


def test_a_table_alone_gives_fitted_capacities(tmp_path):
    rows = "".join(f"{n},{n * 100},{n * 2000}\n" for n in range(1, 6))
    (table := tmp_path / "plants.csv").write_text(
        f"Name,Tank (m²),Capacity (m³/d)\n{rows}New,800,\nUnseen,,5\n", "utf-8"
    )
    *_, new, unseen = json.loads(command("estimate", "capacity", table, "--json").stdout)["plants"]
    assert (new["registered_m3_day"], new["fitted_m3_day"], unseen["fitted_m3_day"]) == (None, 16_000, None)
    for column in (
        "capacity",
        "Capacity (10³ m³/d)",
        "capacity thousand m3/d",
        "设计规模(千吨/日)",
        "capacity_kt_d",
    ):
        table.write_text(f"plant,tank_m2,{column}\n{rows}", "utf-8")
        with pytest.raises(InputError, match="capacity, with its unit"):
            capacities_from_table(table)
    table.write_text(f"plant,tank_m2,capacity_1e4_m3_day\n{rows}The city,1500,30000\n")
    with pytest.raises(InputError, match='"The city" is the total'):
        capacities_from_table(table)


def test_a_register_placed_at_a_towns_centre_matches_nothing_and_swapped_degrees_are_refused(tmp_path):
    (path := tmp_path / "r.csv").write_text(
        "name,lon,lat,capacity_m3_day\n"
        + "".join(f"{n},116.397,39.909,5\n" for n in range(4))
        + "b,116.123,40.123,5\n"
    )
    *crowd, alone = read_register(path, LayerFile(path="r"), "EPSG:4326", True)
    assert [one.place for one in crowd] == [None] * 4 and alone.place == shapely.Point(116.123, 40.123)
    path.write_text("name,lon,lat\na,39.9,116.4\n")
    with pytest.raises(InputError, match="not swapped"):
        read_register(path, LayerFile(path="r"), "EPSG:4326", False)
