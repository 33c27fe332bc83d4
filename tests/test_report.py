"""The report's languages, its chart and marks, and how it prints."""

import re
from pathlib import Path

import pytest
from ground import (
    answer_sample,
    box,
    coloured,
    field,
    run,
    write_campaign,
    write_colour_bundle,
    write_layer,
)
from PIL import Image

from wastescope.core.coefficients import FACTORS
from wastescope.core.errors import listed
from wastescope.estimate.report.language import PAGE, PLACEHOLDER, Language, unwrapped
from wastescope.estimate.report.templates import templates
from wastescope.estimate.review.frame import POINTS
from wastescope.estimate.review.sampling import SUSPICION_M2
from wastescope.flows import apply_answers, draw_sample
from wastescope.flows.reviewing import write_sheet

CHINESE = Language("zh")
MARKUP = '<img src=x onerror="document.title=1"> 100% %(names)s'
WASTE, TANK, BRICK, WOOD = (30, 30, 30), (40, 40, 220), (200, 90, 60), (220, 200, 120)
GONE, NEW = (300, 20, 60, 100), (20, 300, 40, 40)
SETTINGS = """
language = "zh"
landfill = { model = "堆", permitted = "register.geojson" }
plants = { model = "池", capacities = "register.geojson" }
loads = { photos = "photos/{period}", model = "车" }
buildings.materials = true
coefficients.zones."东区".secondary_m3_m2_day = 20
"""
NAMES = (
    r"test|Wastescope|MT-AENet|RASMI|Fishman|GB|EPSG|CC0|float32|findings|red.roofs|[\w/]+\.(csv|gpkg|json|png)"
    r"|\bs?[0-9a-f]{6,16}\b|[DP]-[\d.]+N-[\d.]+E"
)
WORDS = """() => [document.title, document.body.textContent, ...[...document.querySelectorAll("*")].flatMap(
    (tag) => [tag.getAttribute("aria-label"), tag.getAttribute("alt")])].join(" ")"""
A4_TEXT_PX = 688


@pytest.fixture(scope="module")
def out(tmp_path_factory, red_roofs):
    """Of a Chinese campaign of three periods, with every section, a review and several notes."""
    folder = tmp_path_factory.mktemp("report")
    write_colour_bundle(folder / "堆", {"waste": WASTE, "facility": TANK})
    write_colour_bundle(folder / "池", {"secondary": TANK})
    write_colour_bundle(folder / "车", {"brick": BRICK, "wood": WOOD}, photo_px=100)
    (photos := folder / "photos/2021").mkdir(parents=True)
    load = coloured(coloured(field(100, 100), BRICK, (0, 0, 30, 100)), WOOD, (50, 0, 10, 100))
    Image.fromarray(load.transpose(1, 2, 0)).save(photos / "1.png")
    entry = box(390, 590, 9, 9).centroid, {"name": MARKUP, "capacity_m3_day": 9}
    write_layer(folder / "register.geojson", [entry])
    periods = [
        coloured(coloured(field(400, 400, *roofs), WASTE, (50, 50, 40, wide)), TANK, (200, 320, 30, 30))
        for roofs, wide in (([GONE, (150, 20, 50, 50)], 30), ([GONE], 40), ([NEW], 60))
    ]
    zones = [("西区", box(0, 0, 400, 200)), ("东区", box(0, 200, 400, 200)), (MARKUP, box(0, 400, 400, 200))]
    out = run(write_campaign(folder, red_roofs, zones, *periods, settings=SETTINGS)).out
    draw_sample(out, 40, 1)
    apply_answers(out, answer_sample(out, [NEW], [GONE]))
    return out


def test_the_catalogue_has_each_string_of_the_templates_and_no_other():
    environment, used = templates("zh"), set()
    for name in environment.list_templates(["html"]):
        for _, _, strings in environment.extract_translations(
            environment.loader.get_source(environment, name)[0]
        ):
            forms = [strings] if isinstance(strings, str) else list(filter(None, strings))
            used.add(unwrapped(forms[-1]))
    assert used == set(CHINESE.tables[PAGE])


def test_a_translation_keeps_its_placeholders_and_its_markup():
    for name, table in CHINESE.tables.items():
        for english, own in table.items():
            names = PLACEHOLDER.findall(english)
            assert sorted(PLACEHOLDER.findall(own)) == sorted(names), english
            assert re.findall("<.*?>", own) == re.findall("<.*?>", english), english
            if names or name == PAGE:
                assert own % dict.fromkeys(names, "1")


def test_the_notes_in_the_catalogue_are_still_worded_so_in_the_code():
    """By the end of each clause, since some sentences are put together from parts."""
    root = Path(__file__).parents[1]
    files = [*root.glob("packages/*/src/**/*.py"), *root.glob("flows/src/**/*.py")]
    code = re.sub(r'"\n\s*f?"', "", "".join(file.read_text("utf-8") for file in files))
    clauses = [
        part for note in CHINESE.tables["notes"] for part in re.split(r"%\(\w+\)s|[.,:]|because", note)
    ]
    assert [clause for clause in clauses if " ".join(clause.split()[-5:]) not in code] == []


def test_every_coefficient_and_stratum_has_a_translation():
    titles = {text for factor in FACTORS.values() for text in (factor.title, factor.description)}
    strata = {stratum.name for stratum in POINTS} | {f"{name} patches" for name in SUSPICION_M2}
    assert titles <= set(CHINESE.tables["coefficients"]) and strata <= set(CHINESE.tables["strata"])


@pytest.mark.parametrize(
    ("note", "kept"),
    [
        (f"These scenes are too coarse to show round tanks: {listed(['wood, May'] * 14)}.", ["wood", "May"]),
        ("a.shp: These structures are none of concrete, masonry, wood: steel.", ["a", "shp", "steel"]),
        ("Corrections for other periods or scenes are kept but not used: 1 to 2, 2 to x.", ["x"]),
        (
            'The tanks come from drawn outlines, and then from the model "height", then round shapes, '
            "so they may differ where nothing changed.",
            ["height"],
        ),
        ("Something new: wood.", ["Something", "new", "wood"]),
    ],
)
def test_a_note_keeps_only_its_names_in_english_unless_it_is_unknown(note, kept):
    assert list(dict.fromkeys(re.findall("[A-Za-z]+", CHINESE.translated(note, "notes")))) == kept


def test_a_chinese_report_has_every_section_and_no_english_and_fits_a4(out, browser):
    page, trouble = browser.new_page(viewport={"width": 380, "height": 800}, offline=True), []
    page.on("console", lambda message: trouble.append(message.text))
    for file in (write_sheet(out), out / "report.html"):
        page.goto(file.as_uri())
        words = re.sub(NAMES, "", page.evaluate(WORDS).replace(MARKUP, ""), flags=re.ASCII)
        assert re.findall("[A-Za-z]{2,}", words) == []
        assert page.get_attribute("html", "lang") == "zh-CN"
        assert page.evaluate("document.documentElement.scrollWidth") <= 380
    assert page.locator("h2").count() == 12 and page.locator(".notice li").count() >= 4
    assert MARKUP in page.inner_text(".notice ul") and "2021年9月1日" in page.inner_text("header")
    assert (page.locator("img").count(), page.locator("script").count(), trouble) == (1, 0, [])

    # The dump is in the north-west and the plant in the east.
    dump, plant = (
        page.locator(f".overview {mark}").bounding_box() for mark in ("path.landfill", "circle.plants")
    )
    assert dump["x"] < plant["x"] and dump["y"] < plant["y"]
    totals = [row.split("\t")[-2] for row in page.locator("#periods tbody tr").all_inner_texts()]
    assert page.locator("#years .number").all_inner_texts() == [f"{total} 吨" for total in totals]
    assert page.locator("#years .range").count() == 2

    page.emulate_media(media="print")
    page.set_viewport_size({"width": A4_TEXT_PX, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= A4_TEXT_PX
