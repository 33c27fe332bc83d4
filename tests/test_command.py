"""The command as a user meets it, and the wheel that carries it."""

import configparser
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import rasterio
from ground import box, command, field, write_campaign, write_scene

from wastescope.cli.main import main
from wastescope.core.paths import find_files

ROOT = Path(__file__).parents[1]


def test_segment_writes_classes_and_spares_the_scene(tmp_path, red_roofs):
    scene = write_scene(tmp_path / "a.tif", field(50, 50, (5, 5, 10, 10))[::-1])
    done = command(
        "segment",
        scene,
        "--out",
        tmp_path / "new/mask.tif",
        "--model",
        red_roofs,
        "--bands",
        "blue,green,red",
        "--device=cpu",
    )
    assert "Segmenting: 100%" in done.stderr
    with rasterio.open(tmp_path / "new/mask.tif") as mask:
        assert mask.read(1).sum() == 100
    pixels = scene.read_bytes()
    assert "Choose another name" in command("segment", scene, "--out", scene).stderr
    assert scene.read_bytes() == pixels
    assert command("segment", scene, "--out", tmp_path / "new/mask.tif").returncode == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('name = "test"', "name = test", "campaign.toml is not valid TOML"),
        ('name = "test"', 'name = "test"\nzone = "x"', "campaign.toml: zone: not a setting"),
        ('zones = "zones.geojson"', "", "campaign.toml: zones: missing"),
        ("zones.geojson", "towns.shp", "towns.shp does not exist"),
        ("zones.geojson", "2019.tif", "2019.tif cannot be read as a vector file"),
        ("2020.tif", "2020/*.tif", '"2020/*.tif" matches no file'),
        ("2020.tif", "zones.geojson", "zones.geojson cannot be read as a raster"),
        ("date = 2020-09-01", "", "2020.tif has no acquisition date"),
        ("date = 2020-09-01", "date = 2020", "periods #2 date: write the day in full"),
        ('name = "2020"', 'name = "2019"', 'two periods are named "2019"'),
        ('name = "test"', 'name = "test"\ncoefficients.pile_height_m = [5, 3]', "low bound first"),
        ('model = "', 'model = "nowhere', "is not a model bundle"),
    ],
)
def test_a_bad_campaign_gets_a_message_and_no_results(tmp_path, red_roofs, capsys, old, new, message):
    campaign = write_campaign(tmp_path, red_roofs, [("a", box(0, 0, 9, 9))], field(9, 9), field(9, 9))
    campaign.write_text(campaign.read_text().replace(old, new))
    assert main(["run", str(campaign), "--out", str(tmp_path / "out"), "--device=cpu"]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out/zones.csv").exists()


def test_patterns_find_scenes_as_people_name_them(tmp_path):
    (folder := tmp_path / "[2019] 影像").mkdir()
    for name in ("a.tif", "B.TIF", "a.tif.aux.xml", "a.tfw", "c[1].jpg"):
        (folder / name).touch()
    assert [file.name for file in find_files(["*.tif", "c[1].jpg", "*"], folder, "")] == [
        "B.TIF",
        "a.tif",
        "c[1].jpg",
    ]
    assert find_files(["[2019] 影像\\*.tif"], tmp_path, "") == [folder / "B.TIF", folder / "a.tif"]


def loaded_by(*arguments):
    script = "import sys, atexit, wastescope.cli.main as m"
    script += "; atexit.register(lambda: print(*sys.modules)); m.main()"
    done = subprocess.run(
        [sys.executable, "-c", script, *map(str, arguments)], capture_output=True, text=True, check=True
    )
    return set(done.stdout.split())


def test_commands_load_only_what_they_need(tmp_path):
    (areas := tmp_path / "a.csv").write_text("zone,period,building_m2\nA,2019,5\nA,2020,6\n")
    assert not {"torch", "dask", "numpy"} & (loaded_by("--help") | loaded_by("estimate", "waste", areas))
    loaded = loaded_by(
        "segment", write_scene(tmp_path / "a.tif", field(9, 9)), "--out", tmp_path / "m.tif", "--device=cpu"
    )
    assert "openvino" in loaded and "torch" not in loaded


def test_usage_reporting_is_off_before_openvino_loads():
    script = "import wastescope.segment.graph, openvino_telemetry as t; print(t.Telemetry.opted_out_by_env())"
    plain = {name: value for name, value in os.environ.items() if name != "OPENVINO_TELEMETRY_OPTOUT"}
    assert subprocess.check_output([sys.executable, "-c", script], env=plain, text=True).split()[-1] == "True"


def test_the_wheel_holds_every_member_and_needs_none_from_an_index(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = set(wheel.namelist())
        metadata, entries = (
            wheel.read(next(name for name in names if name.endswith(end))).decode()
            for end in ("METADATA", "entry_points.txt")
        )
    sources = {
        file.relative_to(folder).as_posix()
        for folder in (*ROOT.glob("packages/*/src"), ROOT / "flows/src")
        for file in folder.rglob("*.*")
        if file.suffix != ".pyc"
    }
    assert sources <= names and "wastescope/segment/starter/int8.bin" in names
    assert "Requires-Dist: openvino" in metadata and "Requires-Dist: wastescope" not in metadata
    (scripts := configparser.ConfigParser()).read_string(entries)
    assert scripts["console_scripts"]["wastescope"] == "wastescope.cli.main:main"


def test_a_name_that_the_terminal_cannot_show_stops_nothing(tmp_path):
    (areas := tmp_path / "a.csv").write_text("zone,period,building_m2\n北,2019,5\n北,2020,6\n", "utf-8")
    assert "\\u5317" in command("estimate", "waste", areas, env={"PYTHONIOENCODING": "cp1252"}).stdout
