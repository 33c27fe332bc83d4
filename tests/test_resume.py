"""Work is keyed by content: a rerun redoes what changed or never finished, and nothing else."""

import os
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest
import rasterio.shutil
from ground import (
    WASTESCOPE,
    Results,
    box,
    field,
    place,
    run,
    write_campaign,
    write_red_roof_bundle,
    write_scene,
)

from wastescope.core.errors import BusyError, InputError
from wastescope.flows.results import reserved


def stored(out, kind):
    return {
        path.parent.name: path.stat().st_mtime_ns for path in (out / "store" / kind).glob("*/result.json")
    }


@pytest.fixture
def campaign(tmp_path):
    """Two scenes a period, each in a block of its own."""
    (tmp_path / "model").mkdir()
    before = [
        write_scene(tmp_path / f"a{n}.tif", field(200, 200, (20, 20, 30, 30)), place(99, 99 + 4096 * n))
        for n in (0, 1)
    ]
    after = [write_scene(tmp_path / f"b{n}.tif", field(200, 200), place(99, 99 + 4096 * n)) for n in (0, 1)]
    write_red_roof_bundle(tmp_path / "model")
    return write_campaign(tmp_path, "model", [("town", box(0, 0, 400, 5000))], before, after)


def test_a_killed_run_resumes_with_only_its_unfinished_blocks(tmp_path, red_roofs):
    roofs = [(30 + 150 * row, 40 + 150 * col, 60, 70) for row in range(10) for col in range(10)]
    zones = [("town", box(0, 0, 1536, 1536))]
    campaign = write_campaign(
        tmp_path, red_roofs, zones, field(1536, 1536, *roofs[::2]), field(1536, 1536, *roofs[::3])
    )
    out = tmp_path / "killed"
    with subprocess.Popen(
        [WASTESCOPE, "run", campaign, "--out", out, "--block-px=256", "--device=cpu"]
    ) as process:
        while process.poll() is None and len(stored(out, "masks")) < 24:
            time.sleep(0.005)
        process.kill()
    finished = stored(out, "masks")
    assert 24 <= len(finished) < 72 and not (out / "zones.csv").exists()

    assert run(campaign, out, block_px=256).masks_made == 72 - len(finished)
    assert finished.items() <= stored(out, "masks").items()
    resumed, straight = Results(out), run(campaign, tmp_path / "straight")
    assert (resumed.rows, resumed.summary, resumed.changes) == (
        straight.rows,
        straight.summary,
        straight.changes,
    )
    assert not list((out / "store/scratch").iterdir())


def test_a_changed_coefficient_redoes_no_stored_work(campaign):
    first = run(campaign)
    work = [stored(first.out, kind) for kind in ("scenes", "masks", "comparisons", "changes", "tallies")]
    campaign.write_text("coefficients.demolition_t_m2 = [2, 4]\n" + campaign.read_text())
    second = run(campaign)
    assert second.summary["demolition_t"]["value"] == pytest.approx(3 * first.demolished_m2, abs=0.05)
    assert work == [
        stored(first.out, kind) for kind in ("scenes", "masks", "comparisons", "changes", "tallies")
    ]


def test_a_scene_changed_in_place_redoes_only_its_block(campaign):
    first, scene = run(campaign), campaign.parent / "b1.tif"
    was = scene.stat()
    write_scene(scene, field(200, 200, (20, 20, 30, 31)), place(99, 99 + 4096))
    os.utime(scene, ns=(was.st_atime_ns, was.st_mtime_ns))
    second = run(campaign)
    assert (first.masks_made, second.masks_made) == (4, 1)
    assert second.demolished_m2 == pytest.approx(first.demolished_m2 / 2, rel=1e-3)


def test_a_file_changed_deep_inside_a_mosaic_is_noticed(campaign):
    folder = campaign.parent
    rasterio.shutil.copy(folder / "b1.tif", folder / "inner.vrt", driver="VRT")
    (folder / "outer.vrt").write_text((folder / "inner.vrt").read_text().replace("b1.tif", "inner.vrt"))
    campaign.write_text(campaign.read_text().replace("b1.tif", "outer.vrt"))
    first = run(campaign)
    write_scene(folder / "b1.tif", field(200, 200, (20, 20, 30, 30)), place(99, 99 + 4096))
    assert run(campaign).demolished_m2 == pytest.approx(first.demolished_m2 / 2, rel=1e-3)


def test_a_layer_open_in_a_gis_is_not_replaced(campaign):
    with closing(sqlite3.connect(run(campaign).out / "changes.gpkg")) as gis:
        gis.executescript("PRAGMA journal_mode = wal; CREATE TABLE remarks (remark TEXT)")
        with pytest.raises(BusyError, match="open in another program"):
            run(campaign)
    assert len(run(campaign).changes) == 2


def test_weights_changed_in_place_redo_every_mask(campaign):
    assert run(campaign).demolished_m2 > 0
    write_red_roof_bundle(campaign.parent / "model", bias=-50)
    second = run(campaign)
    assert (second.masks_made, second.demolished_m2) == (4, 0)


def test_a_moved_campaign_keeps_its_masks(campaign, tmp_path_factory):
    first = run(campaign)
    moved = shutil.move(campaign.parent, tmp_path_factory.mktemp("elsewhere") / "moved")
    second = run(moved / campaign.name)
    assert (second.masks_made, second.rows) == (0, first.rows)


def test_another_period_reuses_the_earlier_masks(campaign):
    run(campaign)
    write_scene(campaign.parent / "c.tif", field(200, 200, (90, 90, 20, 20)), place(99, 99))
    campaign.write_text(
        campaign.read_text() + '[[periods]]\nname = 2021\ndate = 2021-09-01\nscenes = "c.tif"\n'
    )
    assert run(campaign).masks_made == 1


def test_a_failed_run_leaves_the_last_results_whole(campaign):
    first = run(campaign)
    os.truncate(campaign.parent / "b0.tif", 5000)
    with pytest.raises(InputError, match=r"b0\.tif"):
        run(campaign)
    assert Results(first.out).rows == first.rows


def test_a_deleted_store_is_made_again(campaign):
    first = run(campaign)
    shutil.rmtree(first.out / "store")
    second = run(campaign)
    assert (second.masks_made, second.rows) == (4, first.rows)


def test_a_second_run_on_one_folder_is_refused(campaign):
    with reserved(campaign.parent / "out"), pytest.raises(BusyError):
        run(campaign)


@pytest.mark.parametrize("name", ["zones.csv", "stac/mine.json", "store/scratch/mine.txt"])
def test_files_that_no_run_wrote_are_not_overwritten(campaign, name):
    (mine := campaign.parent / "out" / name).parent.mkdir(parents=True)
    mine.write_text("mine")
    with pytest.raises(InputError, match="Choose another folder"):
        run(campaign)
    assert mine.read_text() == "mine"


def test_a_store_from_a_newer_release_is_refused(campaign):
    (run(campaign).out / ".wastescope-format").write_text("2")
    with pytest.raises(InputError, match="newer wastescope"):
        run(campaign)
