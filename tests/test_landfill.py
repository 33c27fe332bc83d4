import json
import shutil

import numpy as np
import openpyxl
import pyogrio
import pytest
import shapely
from affine import Affine
from ground import (
    PIXEL_M2,
    answer_sample,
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

from wastescope.core.errors import InputError
from wastescope.flows import apply_answers, draw_sample

ZONES = [("West", box(0, 0, 700, 500)), ("East", box(0, 500, 700, 300)), ("Far", box(0, 900, 100, 100))]
COLOURS = {"vacant": (200, 200, 200), "waste": (30, 30, 30), "facility": (40, 40, 220)}
ROOF = 600, 20, 80, 200
DRAWN = '[landfill]\npiles = "piles.geojson"\n'


def m2(pixels):
    return pytest.approx(pixels * PIXEL_M2, rel=2e-4, abs=0.02)


def campaign(folder, model, settings, *images):
    images = images or (field(700, 800, ROOF), field(700, 800))
    return write_campaign(folder, model, ZONES, *images, settings=settings)


def draw(folder, **by_year):
    features = [(box(*pile), {"period": int(year[1:])}) for year, piles in by_year.items() for pile in piles]
    return write_layer(folder / "piles.geojson", features)


def test_drawn_piles_give_each_site_and_zone_a_signed_change(tmp_path, red_roofs):
    """One dump grows across a border, one shrinks, and one is new. Two outlines of the first overlap."""
    draw(
        tmp_path,
        y2019=[(100, 450, 50, 50), (400, 100, 40, 50)],
        y2020=[(100, 450, 50, 80), (100, 500, 50, 50), (400, 100, 40, 25), (400, 700, 20, 20)],
    )
    lon, lat = box(400, 100, 40, 50).centroid.coords[0]
    (tmp_path / "permits.csv").write_text(
        "名称;经度;纬度\n" + "".join(f"{n};{lon:.3f};{lat:.3f}\n" for n in range(4)).replace(".", ","),
        "utf-8",
    )
    settings = DRAWN + 'permitted = "permits.csv"\n[coefficients.zones.East]\npile_height_m = 10\n'
    found = run(campaign(tmp_path, red_roofs, settings))
    shrunk, grown, new = found.findings("landfill")
    assert [site["pile_change_m2"] for site in (shrunk, grown, new)] == [m2(-1000), m2(2500), m2(400)]
    assert [shrunk[f"landfilled{end}_t"] for end in ("_low", "", "_high")] == [
        m2(-10_100),
        m2(-7200),
        m2(-4880),
    ]
    assert (new["pile_to_m3"], new["pile_to_t"], new["vacant_to_m2"]) == (m2(4000), m2(7200), None)
    flags = [(site["new"], site["permitted"]) for site in (shrunk, grown, new)]
    assert flags == [("False", "True"), ("False", "False"), ("True", "False")]
    assert found.summary["landfill"]["new_unpermitted"] == [new["site"]]

    assert [row["pile_to_m2"] for row in found.rows] == [m2(3500), m2(2900), 0]
    total, waste_t = found.summary["landfilled_t"]["value"], found.summary["waste_t"]["value"]
    assert sum(row["landfilled_t"] for row in found.rows) == pytest.approx(total, abs=0.05)
    assert found.summary["conversion_rate"]["value"] == pytest.approx(1 - total / waste_t, abs=1e-5)
    assert found.summary["plants"] is None and "plants" not in found.rows[0]


def test_an_undrawn_dump_is_cleared_only_where_the_scenes_show_it(tmp_path, red_roofs):
    """Both are in a zone with no coefficients of its own, inside one that has."""
    draw(tmp_path, y2019=[(100, 200, 20, 20), (300, 100, 20, 20), (500, 400, 9, 9)], y2020=[(500, 400, 9, 9)])
    shown = np.ones((700, 800), bool)
    shown[290:330, 90:130] = False
    later, zones = (
        write_scene(tmp_path / "later.tif", field(700, 800), mask=shown),
        [ZONES[0], ("All", box(0, 0, 700, 800))],
    )
    settings = DRAWN + "[coefficients.zones.All]\npile_height_m = 10\n"
    found = run(write_campaign(tmp_path, red_roofs, zones, field(700, 800, ROOF), [later], settings=settings))
    assert [site["pile_change_m3"] for site in found.findings("landfill")] == [None, m2(-4000), 0]
    assert found.summary["landfill"]["observed_share"] > 0.99
    assert any("only the dumps that both periods show" in flag for flag in found.summary["conversion_flags"])


def test_a_period_with_no_drawing_is_unknown_even_after_a_review(tmp_path, red_roofs):
    draw(tmp_path, y2020=[(100, 100, 50, 50)])
    found = run(campaign(tmp_path, red_roofs, DRAWN))
    assert {row["landfilled_t"] for row in (*found.rows, *found.findings("landfill"))} == {None}
    draw_sample(found.out, 40)
    summary = apply_answers(found.out, answer_sample(found.out, demolished=[ROOF]))
    assert summary["landfilled_t"]["value"] is summary["conversion_rate"]["value"] is None
    assert summary["conversion_flags"] == [
        "There is no conversion rate, because the dumps were not observed in both periods."
    ]


def test_a_models_dump_is_one_site_at_any_block_size_and_hidden_ground_is_not_cleared(tmp_path, red_roofs):
    """The dump lies on the corner of four squares, and the later scene lacks its last 20 rows."""
    model = write_colour_bundle(tmp_path / "dumps", COLOURS)
    before = coloured(field(700, 800, ROOF), COLOURS["waste"], (480, 480, 100, 60), (50, 50, 10, 10))
    after = coloured(field(700, 800), COLOURS["waste"], (480, 480, 100, 100))
    coloured(after, COLOURS["vacant"], (440, 480, 30, 100), (50, 600, 50, 50))
    shown = np.ones((700, 800), bool)
    shown[560:580, 400:] = False
    later = write_scene(tmp_path / "later.tif", after, mask=shown)
    path = campaign(tmp_path, red_roofs, f'[landfill]\nmodel = "{model.name}"\n', before, [later])
    small, large = (run(path, tmp_path / str(n), block_px=n) for n in (256, 4096))
    assert small.findings("landfill") == large.findings("landfill") and small.rows == large.rows
    (site,) = small.findings("landfill")
    assert (site["pile_from_m2"], site["pile_to_m2"], site["vacant_to_m2"]) == (m2(4800), m2(8000), m2(3000))
    assert site["observed_share"] < 0.9 and small.zones["Far"]["landfilled_t"] is None
    assert any("only the dumps that both periods show" in flag for flag in small.summary["conversion_flags"])

    write_zones(tmp_path / "sites.geojson", [("=Pit", box(470, 470, 80, 60)), ("Yard", box(40, 590, 70, 70))])
    path.write_text(path.read_text().replace("[landfill]", '[landfill]\nsites = "sites.geojson"'))
    pit, yard = (within := run(path, tmp_path / "4096")).findings("landfill")
    assert within.zones["Far"]["landfill_observed_share"] is within.zones["Far"]["landfilled_t"] is None
    assert (pit["site"], pit["pile_to_m2"], yard["pile_to_m2"], yard["vacant_to_m2"]) == (
        "'=Pit",
        m2(3500),
        0,
        m2(2500),
    )


def test_elevation_models_give_the_volume_whatever_their_datums(tmp_path, red_roofs):
    """One dump only rises, one fills a pit, one is new on a knoll, and one is not surveyed."""
    piles = [(100, 100, 100, 100), (400, 100, 100, 100), (500, 400, 60, 60), (400, 700, 50, 50)]
    draw(tmp_path, y2019=piles[:2], y2020=piles)
    for year, datum_m, tops_m in ((2019, 0, (2, -8)), (2020, -9.5, (5, -6))):
        surface = np.tile(60 + datum_m + 0.02 * np.arange(300, dtype=np.float32), (1, 300, 1))
        surface[0, 50:100, 50:100] += tops_m[0]
        surface[0, 200:250, 50:100] += tops_m[1]
        surface[0, 250:280, 200:230] += 8 + 2 * (year == 2020)
        surface[0, 70:73, 70:73] = -9999
        write_scene(tmp_path / f"dsm-{year}.tif", surface, place() @ Affine.scale(2))
    found = run(campaign(tmp_path, red_roofs, DRAWN + 'elevation = "dsm-{period}.tif"\n'))
    pit, heap, knoll, missed = found.findings("landfill")
    volumes = [heap["pile_from_m3"], heap["pile_change_m3"], pit["pile_change_m3"], heap["landfilled_t"]]
    assert volumes == pytest.approx(np.array([2, 3, 2, 5.4]) * 10_000 * PIXEL_M2, rel=0.02)
    assert (knoll["pile_from_t"], knoll["pile_to_m3"]) == (0, pytest.approx(2 * 3600 * PIXEL_M2, rel=0.03))
    assert pit["pile_to_m3"] is None and heap["landfilled_low_t"] < heap["pile_change_m3"] * 1.6
    assert [site["volume_basis"] for site in (heap, missed)] == ["elevation", "usual height"]
    assert any(missed["site"] in note and "elevation" in note for note in found.summary["notes"])


def test_a_site_keeps_its_id_when_it_moves_and_its_first_year_is_left_out(tmp_path, red_roofs):
    draw(
        tmp_path,
        y2019=[(100, 0, 50, 50)],
        y2020=[(100, 30, 50, 200)],
        y2021=[(100, 200, 50, 400), (500, 9, 20, 20)],
    )
    path = campaign(tmp_path, red_roofs, DRAWN)
    (first,) = run(path).findings("landfill")
    path.write_text(
        path.read_text().replace('"2020"\ndate = 2020', '"2021"\ndate = 2021').replace('"2019"', '"2020"')
    )
    shutil.rmtree(tmp_path / "out/store")
    new, same = run(path).findings("landfill")
    assert same["site"] == first["site"] != new["site"]
    assert first["site"] not in [
        site["site"] for site in run(path, tmp_path / "elsewhere").findings("landfill")
    ]


def test_edited_findings_are_kept_and_can_be_given_back(tmp_path, red_roofs, caplog):
    draw(tmp_path, y2019=[(100, 100, 50, 50)], y2020=[(100, 100, 50, 80)])
    out = run(path := campaign(tmp_path, red_roofs, DRAWN)).out
    (out / "findings/mine.csv").write_text("mine")
    meta, _, wkb, columns = pyogrio.raw.read(out / "findings/piles.gpkg")
    doubled = [shapely.affinity.scale(shape, 2, 1).wkb for shape in shapely.from_wkb(wkb)]
    pyogrio.raw.write(
        out / "findings/piles.gpkg",
        np.array(doubled, object),
        columns,
        meta["fields"],
        crs=meta["crs"],
        geometry_type="MultiPolygon",
    )
    run(path)
    (kept,) = (out / "corrections").glob("edited-*")
    assert kept.name in caplog.text
    path.write_text(path.read_text().replace("piles.geojson", f"out/corrections/{kept.name}"))
    assert run(path).summary["landfill"]["pile_change_m2"] == m2(3000)
    run(campaign(tmp_path, red_roofs, ""))
    assert [file.name for file in (out / "findings").iterdir()] == ["mine.csv"]
    assert list((out / "corrections").glob("edited-*")) == [kept]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('piles = "zones.geojson"', "say which period zones.geojson shows"),
        ('piles = "pile-{period}.geojson"', "piles has nothing for the periods 2019, 2020"),
        ('piles = "a-2019.geojson"', 'line 1 has the period "2020-06". Write it as "2020"'),
        ('piles = ["a-{period}.geojson", "b-{period}.geojson"]', "a-2020.geojson does not exist"),
        ('piles = "odd.geojson"', 'line 1 has the class "wsate"'),
        ('piles = "piles.geojson"\nmodel = "starter"', "give one of piles, model and table"),
        ('model = "starter"', "segments building in scenes. Name one that segments waste"),
        ('piles = "piles.geojson"\nelevation = "{period}.tif"', "is a picture of 3 bands"),
        ('piles = "piles.geojson"\nelevation = "dsm-{period}.tif"', "two periods have one elevation model"),
        ('piles = "piles.geojson"\n[coefficients.zones.west]\nstoreys = 2', "name the zone west"),
    ],
)
def test_doubtful_settings_are_refused_before_any_work(tmp_path, red_roofs, settings, message):
    draw(tmp_path, y2019=[(0, 0, 9, 9)])
    write_layer(tmp_path / "odd.geojson", [(box(0, 0, 9, 9), {"Period": "2019年", "Class": "wsate"})])
    write_layer(tmp_path / "a-2019.geojson", [(box(0, 0, 9, 9), {"period": "2020-06"})])
    write_layer(tmp_path / "b-2020.geojson", [])
    for year in (2019, 2020):
        write_scene(tmp_path / f"dsm-{year}.tif", np.ones((1, 9, 9), np.float32))
    with pytest.raises(InputError, match=message):
        run(campaign(tmp_path, red_roofs, f"[landfill]\n{settings}\n", field(9, 9), field(9, 9)))
    assert not (tmp_path / "out/store").exists()


def test_a_table_alone_gives_volumes_and_masses(tmp_path):
    (table := tmp_path / "dumps.csv").write_text(
        "Zone,Site,period,waste_m2,vacant_m2\nW,A,2019,100,5\nW,A,2020,200,\nW,B,2019,80,1\nW,B,2020,30,2\n"
    )
    found = json.loads(command("estimate", "landfill", table, "--json").stdout)
    assert [site["landfilled_t"] for site in found["sites"]] == [720, -360]
    names = "pile_to_m3", "pile_from_t", "landfilled_low_t", "vacant_from_m2", "vacant_to_m2"
    assert [found["total"][name] for name in names] == [920, 1296, 244, 6, None]


def test_a_campaign_reads_the_sheet_that_it_names(tmp_path, red_roofs):
    book = openpyxl.Workbook()
    for name, later_m2 in {"draft": 999, "final": 200}.items():
        sheet = book.create_sheet(name)
        for row in (["site", "period", "waste_m2"], ["pit", 2019, 100], ["pit", 2020, later_m2]):
            sheet.append(row)
    book.save(tmp_path / "dumps.xlsx")
    settings = 'landfill.table = { path = "dumps.xlsx", layer = "final" }'
    zones, dates = [("a", box(0, 0, 9, 9))], [field(9, 9)] * 2
    results = run(write_campaign(tmp_path, red_roofs, zones, *dates, settings=settings))
    assert results.summary["landfilled_t"]["value"] == pytest.approx(100 * 4 * 1.8)
