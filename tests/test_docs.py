"""The manual's own commands, files and code, taken from its pages."""

import re
import shlex
import shutil
import tomllib
from pathlib import Path

import numpy as np
import pyogrio
import pytest
import shapely
from exports import encoded, kml, lat_lon_box, overlay, write_zip
from ground import RED, answer_sample, box, field, follow, write_campaign, write_colour_bundle, write_scene
from servers import WASTESCOPE, free_port, is_open
from test_wrapping import write_onnx
from yards import BLUE, save, write_yards

from wastescope.cli import main as cli
from wastescope.core.campaign import Campaign
from wastescope.core.errors import InputError
from wastescope.flows.yearly import Yearly
from wastescope.segment.bundle import open_bundle
from wastescope.segment.training.cookbook import read_draft

ROOT = Path(__file__).parents[1]
PAGES = {path.stem: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
ROOF = 20, 20, 420, 420


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page].read_text("utf-8"), re.S)


def commands(page):
    lines = (
        shlex.split(line, comments=True)
        for text in blocks(page, "sh")
        for line in text.replace("\\\n", "").splitlines()
    )
    return [
        [word for word in words[1:] if word != "[KEY]"] for words in lines if words[0].endswith("wastescope")
    ]


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", PAGES)
def test_every_command_parses_every_file_is_valid_and_every_link_leads_somewhere(page, tmp_path):
    text = PAGES[page].read_text("utf-8")
    inline = [shlex.split(found) for found in re.findall(r"`wastescope ([^`]* --\S+ [^`]*)`", text)]
    for arguments in commands(page) + inline:
        assert cli._parser().parse_args(arguments).command

    period = {"name": "a", "scenes": "a.tif"}
    whole = {"name": "a", "zones": "a.gpkg", "periods": [period, period | {"name": "b"}]}
    for block in blocks(page, "toml"):
        if block.startswith("piles"):  # three ways to say one thing
            files = [{"landfill": tomllib.loads(line)} for line in block.splitlines()]
        else:
            files = [tomllib.loads(block)]
        for given in files:
            if given.keys() & {"base", "datasets"}:
                (tmp_path / "recipe.toml").write_text(block, "utf-8")
                read_draft(tmp_path / "recipe.toml", None if "datasets" in given else tmp_path).recipe()
            elif page == "flows":
                Yearly(**given)
            else:
                periods = [period | given] if "scenes" in given else given.get("periods", [period])
                Campaign(
                    **whole
                    | {k: v for k, v in given.items() if k != "scenes"}
                    | {"periods": [*periods, period | {"name": "z"}]}
                )

    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_an_analyst_runs_reviews_and_searches_a_campaign(here, red_roofs, stack, capsys):
    dates = field(460, 460, ROOF), field(460, 460)
    write_campaign(here, red_roofs, [("west", box(0, 0, 460, 460))], *dates)
    (here / "scene.tif").symlink_to("2019.tif")
    for arguments in commands("README") + commands("campaigns") + commands("review"):
        if "apply" in arguments:
            answer_sample(here / "results", demolished=[ROOF]).rename("answers.csv")
        printed = follow(*arguments)
    assert "95%" in printed and (here / "mask.tif").exists()
    exec(*blocks("campaigns", "python"), names := {})
    assert names["summary"]["review"] and names["percent"].odc.crs == "EPSG:32650"

    (serve,), port = commands("pages"), free_port()
    stack.start("serve", WASTESCOPE, *serve, "--port", port).until(lambda: is_open(port))
    exec("".join(blocks("catalog", "python")).replace("8080", str(port)), names := {})
    assert capsys.readouterr().out.startswith("west 118") and int(names["percent"].min()) < 50


def test_an_analyst_with_tables_photos_and_models_follows_their_pages(here):
    areas, districts, buildings = blocks("tables", "csv")
    chance = np.random.default_rng(0)
    files = {
        "areas.csv": areas,
        "buildings.csv": buildings,
        "dumps.csv": "site,period,waste_m2\nPit,2019,100\nPit,2020,900\n",
        "districts.csv": districts,
        "plants.csv": "plant,tank_m2,capacity_m3_day\n"
        + "".join(f"P{n},{n}000,{n * 21 + n % 3}000\n" for n in range(1, 7)),
        "survey.csv": "site,storeys,waste_kg_m2\n"
        + "".join(f"S{n % 3},{n % 5 + 1},{900 + 60 * (n % 5) + chance.integers(50)}\n" for n in range(36)),
    }
    for name, text in files.items():
        (here / name).write_text(text, "utf-8")
    picture = field(200, 200, (20, 20, 90, 90))
    write_campaign(here, "starter", [], picture)
    (here / "2019.tif").rename("scene.tif")
    for photo in ("load.jpg", "photos/a.jpg"):
        save(here / photo, picture.transpose(1, 2, 0))
    write_colour_bundle(here / "composition", {"wood": RED}, photo_px=200)
    for name in ("landfill", "plants"):
        write_colour_bundle(here / name, {"waste": RED})

    for arguments in commands("tables") + [c for c in commands("models") if c[0] in ("segment", "detect")]:
        assert follow(*arguments)
        assert "--out" not in arguments or (here / arguments[arguments.index("--out") + 1]).exists()


@pytest.mark.thorough
def test_a_modeller_trains_adapts_and_wraps_as_their_pages_say(here):
    """With the least training that each command allows."""
    roofs = [(20, 20, 40, 40), (90, 70, 40, 50)]
    roofed_yard, marks = field(160, 160, *roofs), (field(160, 160, *roofs)[0] == RED[0]) * np.uint8(255)
    for number in range(4):
        for folder in ("tiles", "before", "CWLD/images"):
            save(here / f"{folder}/cp_{number}.png", roofed_yard.transpose(1, 2, 0))
        save(here / f"after/cp_{number}.png", field(160, 160).transpose(1, 2, 0))
        for folder in ("tile-masks", "change-masks"):
            save(here / f"{folder}/cp_{number}.png", marks)
        colours = np.array([(0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 255)], np.uint8)
        save(here / f"CWLD/label/cp_{number}.png", colours[np.indices((160, 160))[0] // 40])
    (here / "scenes").mkdir()
    write_scene(here / "scenes/a.tif", roofed_yard)
    outlines = shapely.to_wkb([box(*roof) for roof in roofs])
    pyogrio.raw.write(here / "buildings.gpkg", outlines, [], [], crs="EPSG:4326", geometry_type="Polygon")
    write_onnx(here / "mine.onnx", sigmoid=False)
    (here / "mine.py").write_text("import torch\ndef build(): return torch.nn.Conv2d(3, 3, 1)\n")
    write_colour_bundle(here / "composition", {"shed": RED, "pond": BLUE}, photo_px=128)
    write_yards(here / "test-photos")
    (here / "labels.toml").write_text(
        '[[datasets]]\nname = "a"\nimages = "tiles/*"\nmasks = "tile-masks"\nresolution_m = 0.5\n'
    )

    brief = ["pretrained=false", "steps=2", "batch_size=2", "crop_px=64", "quantise=false"]
    less = {"train": [f"--set={setting}" for setting in brief], "adapt": ["--steps=2"]}
    for arguments in sorted(commands("models") + commands("training"), key=lambda words: words[0] == "wrap"):
        if arguments[0] in ("segment", "detect"):
            continue
        if "--out" in arguments:
            shutil.rmtree(out := here / arguments[arguments.index("--out") + 1], ignore_errors=True)
        printed = follow(*arguments, *less.get(arguments[0], []))
        assert open_bundle(out).card.files if "--out" in arguments else "iou" in printed.lower()


def test_an_operator_ingests_and_tends_the_queues(here, stack):
    stack.services("ingest")
    (here / "2019").mkdir()
    placed = kml(overlay("a.png", lat_lon_box(*box(0, 0, 99, 99).bounds)))
    write_zip(here / "2019/a.kmz", {"doc.kml": placed, "a.png": encoded(field(99, 99))})
    assert "a.kmz" in follow(*commands("scenes")[-1])
    for arguments in commands("services"):
        if "cancel" in arguments:
            with pytest.raises(InputError, match='No campaign is named "NAME"'):
                follow(*arguments)
        elif arguments[0] == "jobs":
            assert follow(*arguments)
