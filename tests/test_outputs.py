"""The STAC catalogue, and the report in a real browser."""

import shutil
from pathlib import Path

import pystac
import pytest
from ground import box, field, run, write_campaign
from stac_validation import offline_validator

from wastescope.flows import draw_sample
from wastescope.flows.reviewing import write_sheet

MIDDLES = """(selector) => Promise.all([...document.querySelectorAll(selector)].map(async (tag) => {
    const image = new Image();
    image.src = tag.getAttribute("href");
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return [...canvas.getImageData(image.width / 2, image.height / 2, 1, 1).data].slice(0, 2);
}))"""
"""Gives the red and green at the middle of each picture."""
MARKUP = '<img src=x onerror="document.title=1"> & 沙河'


@pytest.fixture(scope="module")
def found(tmp_path_factory, red_roofs):
    folder = tmp_path_factory.mktemp("outputs")
    zones = [
        ("East", box(0, 200, 400, 200)),
        (MARKUP, box(0, 0, 400, 200)),
        ("Unseen", box(0, 400, 400, 200)),
    ]
    before, after = field(400, 400, (100, 50, 100, 100)), field(400, 400, (300, 300, 50, 50))
    (folder / "dumps.csv").write_text("zone,period,waste_m2\nall,2019,100\nall,2020,200\n")
    return run(write_campaign(folder, red_roofs, zones, before, after, settings='landfill = "dumps.csv"'))


def test_every_record_validates_and_every_asset_exists_after_a_move(found, tmp_path):
    moved = shutil.copytree(found.out, tmp_path / "moved")
    catalogue = pystac.Catalog.from_file(moved / "stac/catalog.json")
    items = list(catalogue.get_items(recursive=True))
    assert [item.collection_id for item in items] == ["scenes"] * 2 + ["models", "coefficients"] + [
        "masks"
    ] * 2 + ["changes"] + ["estimates"] * 3 + ["landfill"]
    # The MLM schema refers to others, which pystac carries but would fetch all the same.
    validator = offline_validator()
    for record in (catalogue, *catalogue.get_collections(), *items):
        assert len(record.validate(validator)) == 1 + len(record.stac_extensions)
    for item in items:
        for asset in item.assets.values():
            path = Path(asset.get_absolute_href())
            assert path.is_file() and (item.collection_id == "scenes" or path.is_relative_to(moved))


def test_an_estimate_holds_its_row_and_leads_back_to_its_sources(found):
    estimates = list(pystac.Collection.from_file(found.out / "stac/estimates/collection.json").get_items())
    for item, row in zip(estimates, found.rows, strict=True):
        assert {name: item.properties.get(name) for name in row} == row

    def sources(item):
        parents = list(item.get_stac_objects("derived_from"))
        return {(p.collection_id, p.id) for p in parents}.union(*map(sources, parents))

    assert sorted(kind for kind, _ in sources(estimates[0])) == [
        "changes",
        "coefficients",
        "masks",
        "masks",
        "models",
        "scenes",
        "scenes",
    ]
    assert estimates[0].properties["wastescope:coefficients"]["demolition_t_m2"]["value"] == 1.05
    assert (estimates[0].datetime, estimates[0].properties["start_datetime"]) == (
        None,
        "2019-09-01T00:00:00Z",
    )


def test_the_samples_pictures_show_each_point_on_its_own_ground(found, browser, tmp_path):
    out = shutil.copytree(found.out, tmp_path / "out")
    samples = draw_sample(out, 30).round.samples
    page = browser.new_page(offline=True)
    page.goto(write_sheet(out).as_uri())
    assert page.locator("figcaption b").all_text_contents() == [sample.id for sample in samples]
    reds = [red > 130 for red, _ in page.evaluate(MIDDLES, ".samples image")]
    shown = {(s.stratum, *reds[2 * n : 2 * n + 2]) for n, s in enumerate(samples) if "sure" in s.stratum}
    assert shown == {("demolished, sure", True, False), ("built, sure", False, True)}


@pytest.mark.parametrize("width", [1200, 380])
def test_the_report_opens_offline_with_its_figures_and_pictures(found, browser, width):
    page, trouble = browser.new_page(viewport={"width": width, "height": 800}, offline=True), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url.startswith("file:") or trouble.append(request.url))
    page.goto((found.out / "report.html").as_uri())

    rows = [row.split("\t") for row in page.locator("#zones tbody tr").all_inner_texts()]
    assert [row[1] for row in rows] == [MARKUP, "East", "Unseen", "Total"]
    assert rows[2][2:] == ["0.0%", "Not observed in both periods"]
    assert rows[3][-2] == f"{found.summary['waste_t']['value']:,.0f}"
    text = page.inner_text("main")
    for expected in (
        "6,810 tonnes",
        "66.7%",
        "Unreviewed model output",
        "storeys",
        "1.05 (0.8 to 1.3)",
        "720 t",
    ):
        assert expected in text
    assert "Simulated" not in text

    # The middle of each picture of the largest change: a red roof, and then a green field.
    middles = page.evaluate(MIDDLES, ".crops image")[:2]
    assert middles == [pytest.approx([190, 70], abs=6), pytest.approx([70, 130], abs=6)]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert (page.locator("img").count(), trouble) == (0, [])
