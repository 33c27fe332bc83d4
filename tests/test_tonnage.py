"""A campaign's tonnes from storeys, heights, structures and each zone's own coefficients."""

import re

import numpy as np
import pyogrio
import pytest
from ground import PIXEL_M2, answer_sample, box, field, run, write_campaign, write_layer, write_scene

from wastescope.core.errors import InputError
from wastescope.estimate import revision
from wastescope.estimate.demolition.model import Description, Method, RateModel
from wastescope.estimate.demolition.survey import Feature
from wastescope.flows import apply_answers, draw_sample

ZONES = [("West", box(0, 0, 500, 250)), ("East", box(0, 250, 500, 250))]
ROW, LONE, SHED, NEW = (50, 50, 40, 100), (200, 50, 40, 50), (300, 300, 40, 50), (400, 400, 40, 50)
LAYER = '[buildings]\nlayer = { path = "layer.geojson", period = 2019 }\n'


def t(tonnes_a_pixel):
    return pytest.approx(tonnes_a_pixel * PIXEL_M2, rel=2e-4)


def campaign(folder, model, settings, zones=ZONES):
    return write_campaign(
        folder, model, zones, field(500, 500, ROW, LONE, SHED), field(500, 500, NEW), settings=settings
    )


@pytest.fixture
def layer(tmp_path):
    """The row is two buildings, drawn 3 px off. Towers stand by the shed, and on the new building's site."""
    buildings = [
        (box(53, 50, 40, 50), {"层数": 5, "结构": "钢混结构", "高度": None}),
        (box(53, 100, 40, 50), {"层数": 0, "结构": "Brick", "高度": 6.5}),
        (box(300, 347, 40, 50), {"层数": 30, "结构": "RC", "高度": None}),
        (box(*NEW), {"层数": 9, "结构": "steel", "高度": None}),
    ]
    return write_layer(tmp_path / "layer.geojson", buildings)


@pytest.mark.usefixtures("layer")
def test_each_tonne_rests_on_the_best_that_is_known_and_says_which(tmp_path, red_roofs):
    heights = np.zeros((1, 500, 500), np.uint16)
    heights[0, 204:244, 50:100] = heights[0, 50:90, 50:150] = 12
    write_scene(tmp_path / "heights-2019.tif", heights)
    found = run(campaign(tmp_path, red_roofs, LAYER + 'heights = "heights-{period}.tif"\nmaterials = true\n'))
    bases = {(b["kind"], b["area_basis"], b["rate_basis"]): b["waste_t"] for b in found.summary["bases"]}
    assert bases == {
        ("demolished", "storeys", "concrete"): t(2000 * 5 * 1.949),
        ("demolished", "height", "masonry"): t(2000 * 2 * 1.305),
        ("demolished", "height", "flat"): t(2000 * 4 * 1.05),
        ("demolished", "footprint alone", "flat"): t(2000 * 1.05),
        ("built", "footprint alone", "flat"): t(2000 * 0.055),
    }
    total = pytest.approx(found.summary["waste_t"]["value"], abs=0.05)
    for parts in (found.rows, found.changes, found.summary["bases"]):
        assert sum(part["waste_t"] for part in parts) == total
    materials = found.summary["materials"]
    assert sum(materials.values()) == pytest.approx(found.summary["demolition_t"]["value"], abs=0.05)
    assert materials["material_brick_t"] == t(19_490 * 0.208 + 5220 * 0.302 + 10_500 * 0.255)
    assert found.zones["East"]["material_steel_t"] == t(2100 * 0.023) and "steel" in str(
        found.summary["notes"]
    )

    draw_sample(found.out, 60)
    reviewed = apply_answers(found.out, answer_sample(found.out, [NEW], [ROW, LONE]))
    rows = run(tmp_path / "campaign.toml").rows
    assert reviewed["demolished_m2"]["value"] < 0.9 * found.demolished_m2
    assert sum(row["waste_t"] for row in rows) == pytest.approx(reviewed["waste_t"]["value"], abs=0.05)


@pytest.mark.usefixtures("layer")
def test_changes_taken_one_at_a_time_give_the_same_results(tmp_path, red_roofs, monkeypatch):
    file = campaign(tmp_path, red_roofs, LAYER + "materials = true\n")
    together = run(file, tmp_path / "together")
    monkeypatch.setattr(revision, "BATCH", 1)
    apart = run(file, tmp_path / "apart")
    assert len(apart.changes) == 4
    assert (apart.changes, apart.rows, apart.summary) == (together.changes, together.rows, together.summary)
    pictures = (
        re.findall("data:image[^\"']+", (r.out / "report.html").read_text()) for r in (apart, together)
    )
    assert next(pictures) == next(pictures) != []
    corner = apart.changes[0]["outline"].bounds
    assert len(pyogrio.raw.read(apart.out / "changes.gpkg", bbox=corner)[2]) == 1


@pytest.mark.usefixtures("layer")
def test_a_fitted_model_takes_the_place_of_the_rates_where_it_knows_the_building(tmp_path, red_roofs):
    feature = Feature(name="structure", codes={"concrete": 0}, usual=0, often_blank=False)
    about = Description(
        method=Method(learner="mean"),
        features=(feature,),
        buildings=40,
        mean=900,
        spread=1,
        bounds=(1, 9999),
        interval=(0.5, 2),
    )
    RateModel(about, {}).save(tmp_path / "rates.npz")
    found = run(campaign(tmp_path, red_roofs, LAYER + 'rates = "rates.npz"\n'))
    bases = {b["rate_basis"]: b["waste_t"] for b in found.summary["bases"]}
    assert (bases["model"], bases["masonry"]) == (t(2000 * 5 * 0.9), t(2000 * 2 * 1.305))


def test_the_smallest_zones_coefficients_win_and_its_ground_counts_once(tmp_path, red_roofs):
    zones = [("All", box(0, 0, 500, 500)), ("West", box(0, 0, 500, 250)), ("Corner", box(0, 0, 100, 100))]
    settings = '[buildings]\nzone_storeys = "Storeys"\n[coefficients.zones.Corner]\ndemolition_t_m2 = 10\n'
    path = campaign(tmp_path, red_roofs, settings, zones)
    fields = [
        {"name": name, "storeys": storeys} for (name, _), storeys in zip(zones, (None, 2, 3), strict=True)
    ]
    write_layer(
        tmp_path / "zones.geojson", [(shape, own) for (_, shape), own in zip(zones, fields, strict=True)]
    )
    found = run(path)
    corner, west = 2000 * 3 * 10, 4000 * 2 * 1.05
    assert [row["demolition_t"] for row in found.rows] == [
        t(corner + west + 2100),
        t(corner + west),
        t(corner),
    ]
    assert found.summary["demolition_t"]["value"] == t(corner + west + 2100)
    draw_sample(found.out, 60)
    reviewed = apply_answers(found.out, answer_sample(found.out, [NEW], [ROW, LONE, SHED]))
    assert reviewed["demolition_t"]["value"] == pytest.approx(
        found.summary["demolition_t"]["value"], rel=0.02
    )

    path.write_text(path.read_text().replace("zones.Corner", "zones.All"))
    assert run(path, tmp_path / "other").zones["West"]["demolition_t"] == t(corner + 4000 * 2 * 10)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('[buildings]\nlayer = "layer.geojson"', "say which period"),
        ('[buildings]\nlayer = { path = "zones.geojson", period = 2019 }', "no field storeys"),
        ('[buildings]\nheights = { path = "dsm.tif", period = 2019 }', "not metres above the ground"),
        ('[buildings]\nzone_storeys = "floors"', 'no field "floors"'),
        ('rule = "net"\n' + LAYER, "the net rule knows no single buildings"),
        ("[coefficients]\nother_materials = { brick = 60, wood = 40 }", "add up to 1"),
    ],
)
@pytest.mark.usefixtures("layer")
def test_doubtful_attributes_are_refused(tmp_path, red_roofs, settings, message):
    write_scene(tmp_path / "dsm.tif", np.full((1, 9, 9), 52, np.float32))
    with pytest.raises(InputError, match=message):
        run(campaign(tmp_path, red_roofs, settings))
