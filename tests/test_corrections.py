"""Edits of changes.gpkg, made as a GIS makes them."""

import shutil
import sqlite3
from contextlib import closing, nullcontext

import mapbox_vector_tile
import numpy as np
import pyogrio
import pytest
import shapely
from ground import GRID, PIXEL_M2, box, field, run, write_campaign, write_scene

from wastescope.catalog.vectors import outline_tile
from wastescope.core.errors import InputError
from wastescope.core.features import read_features
from wastescope.core.grid import MERCATOR, WGS84, reproject
from wastescope.flows import run_campaign

TOWN = [("town", box(0, 0, 400, 400))]
WRONG, RIGHT, WIDE = (20, 20, 30, 30), (100, 100, 20, 20), (200, 200, 40, 50)


def edit(out, statement):
    with closing(sqlite3.connect(out / "changes.gpkg")) as layer, layer:
        for name in ("ST_IsEmpty", "ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY"):  # for the index's triggers
            layer.create_function(name, 1, lambda _: 0)
        layer.execute(statement)


def draw(out, roof, kind):
    outline = shapely.MultiPolygon([reproject(box(*roof), WGS84, GRID.crs)])
    options = {"layer": "changes", "crs": GRID.crs, "geometry_type": "MultiPolygon", "append": True}
    pyogrio.raw.write(
        out / "changes.gpkg", shapely.to_wkb([outline]), [np.array([kind], object)], ["kind"], **options
    )


def found(results):
    return sorted((c["kind"], round(c["area_m2"] / PIXEL_M2), c["source"]) for c in results.changes)


@pytest.fixture
def campaign(tmp_path, red_roofs):
    campaign = write_campaign(tmp_path, red_roofs, TOWN, field(400, 400, WRONG, RIGHT, WIDE), field(400, 400))
    run(campaign)
    return campaign


def test_edits_count_and_outlast_reruns_and_a_new_map(campaign, red_roofs):
    out = campaign.parent / "out"
    edit(out, "DELETE FROM changes WHERE area_m2 > 500")
    draw(out, (200, 200, 40, 25), "demolished")
    draw(out, (300, 20, 10, 10), " Built")
    draw(out, (305, 20, 10, 10), "built")
    expected = [
        ("built", 50, "person"),
        ("built", 100, "person"),
        ("demolished", 400, "model"),
        ("demolished", 1000, "person"),
    ]
    first = run(campaign)
    assert found(first) == found(run(campaign)) == expected
    assert first.zones["town"]["demolished_m2"] == pytest.approx(1400 * PIXEL_M2, rel=1e-4)
    assert "corrected" in first.summary["notes"][0]
    assert sorted(file.suffix for file in (out / "corrections").iterdir()) == [".gpkg", ".json"]

    wider = [(row - 1, col - 1, tall + 2, wide + 2) for row, col, tall, wide in (WRONG, WIDE)]
    again = run(
        write_campaign(campaign.parent, red_roofs, TOWN, field(400, 400, RIGHT, *wider), field(400, 400))
    )
    assert found(again) == expected

    edit(out, "UPDATE changes SET kind = 'built' WHERE source = 'model'")
    edit(out, "DELETE FROM changes WHERE area_m2 < 100")
    assert found(run(campaign)) == [("built", 400, "person"), ("demolished", 1000, "person")]


def test_any_folder_name_will_do(tmp_path, red_roofs):
    (folder := tmp_path / "urgent! 2020; 100% #1?").mkdir()
    campaign = write_campaign(folder, red_roofs, TOWN, field(400, 400, RIGHT, WIDE), field(400, 400))
    run_campaign(campaign, folder / "out")
    edit(folder / "out", "DELETE FROM changes WHERE area_m2 > 500")
    summary = run_campaign(campaign, folder / "out").summary
    assert summary["demolished_m2"]["value"] == pytest.approx(400 * PIXEL_M2, rel=1e-4)
    ground = reproject(box(0, 0, 400, 400), WGS84, MERCATOR).bounds
    tile = outline_tile({"changes": folder / "out/changes.gpkg"}, ["2019", "2020"], ground)
    assert len(mapbox_vector_tile.decode(tile)["changes"]["features"]) == 1


@pytest.mark.parametrize("name", ["a;b", "a!b"])
def test_a_layer_that_is_open_in_a_gis_is_never_read_without_its_saved_edits(tmp_path, name):
    for roof in (RIGHT, WIDE):
        draw(tmp_path, roof, "built")
    (tmp_path / name).mkdir()
    file = (tmp_path / "changes.gpkg").rename(tmp_path / name / "a.gpkg")
    with closing(sqlite3.connect(file)) as layer:
        layer.executescript("PRAGMA journal_mode = wal; DELETE FROM changes WHERE fid = 1")
        with pytest.raises(InputError, match="open in another") if "!" in name else nullcontext():
            assert len(read_features(file, None, None).wkb) == 1


def test_an_outline_counts_only_on_observed_ground_and_only_for_its_own_dates(tmp_path, red_roofs):
    later = write_scene(tmp_path / "later.tif", field(400, 400), mask=np.indices((400, 400)).sum(0) != 399)
    campaign = write_campaign(tmp_path, red_roofs, TOWN, field(400, 400), [later])
    draw(run(campaign).out, (190, 190, 20, 20), "built")
    assert found(run(campaign)) == [("built", 380, "person")]

    write_scene(later, field(400, 400))
    campaign.write_text(campaign.read_text().replace("2020-09-01", "2024-09-01"))
    other = run(campaign)
    assert other.changes == [] and "kept but not used" in other.summary["notes"][-1]


def test_with_nothing_to_tell_edits_by_the_file_is_kept(campaign):
    edit(out := campaign.parent / "out", "DELETE FROM changes")
    edited = (out / "changes.gpkg").read_bytes()
    shutil.rmtree(out / ".wastescope-run")
    run(campaign)
    assert [file.read_bytes() for file in (out / "corrections").iterdir()] == [edited]


def test_a_file_that_was_only_saved_or_deleted_corrects_nothing(campaign):
    out = campaign.parent / "out"
    edit(out, "CREATE TABLE layer_styles (style TEXT)")
    assert len(run(campaign).changes) == 3
    (out / "changes.gpkg").unlink()
    assert len(run(campaign).changes) == 3 and not (out / "corrections").exists()


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("SET kind = NULL", "Make it built or demolished"),
        ("SET period_to = '1999'", "Use one of: 2019 to 2020"),
    ],
)
def test_an_edit_that_makes_no_sense_is_named_and_left_in_place(campaign, statement, message):
    edit(out := campaign.parent / "out", f"UPDATE changes {statement} WHERE fid = 1")
    edited = (out / "changes.gpkg").read_bytes()
    with pytest.raises(InputError, match=message):
        run(campaign)
    assert (out / "changes.gpkg").read_bytes() == edited
