"""One campaign that answers every question, through each interface."""

import shutil
from pathlib import Path

import pystac
import pystac_client
import pytest
from ground import Results, box, coloured, field, run, write_campaign, write_colour_bundle, write_layer
from PIL import Image
from stac_validation import offline_validator

from wastescope.core.campaign import Campaign
from wastescope.core.errors import InputError
from wastescope.core.roots import Roots
from wastescope.core.values import read_toml
from wastescope.flows import run_campaign
from wastescope.flows.brief import read_brief
from wastescope.flows.dossier import read_dossier

MARKUP = '<img src=x onerror="document.title=1">'
WASTE, TANK, BRICK, WOOD = (30, 30, 30), (40, 40, 220), (200, 90, 60), (220, 200, 120)
SETTINGS = """
[landfill]
model = "dumps"
[plants]
model = "tanks"
capacities = "register.geojson"
[loads]
photos = "photos/{period}"
model = "loads"
[coefficients.zones.East]
secondary_m3_m2_day = 20
"""


@pytest.fixture
def campaign(tmp_path, red_roofs):
    write_colour_bundle(tmp_path / "dumps", {"waste": WASTE, "facility": TANK})
    write_colour_bundle(tmp_path / "tanks", {"secondary": TANK})
    write_colour_bundle(tmp_path / "loads", {"brick": BRICK, "wood": WOOD}, photo_px=100)
    (photos := tmp_path / "photos/2020").mkdir(parents=True)
    load = coloured(coloured(field(100, 100), BRICK, (0, 0, 30, 100)), WOOD, (50, 0, 10, 100))
    Image.fromarray(load.transpose(1, 2, 0)).save(photos / "=load.PNG")
    (photos / "march").mkdir()
    (photos / "march/phone.HEIC").write_bytes(b"not a photo")
    write_layer(
        tmp_path / "register.geojson",
        [(box(300, 500, 9, 9).centroid, {"name": MARKUP, "capacity_m3_day": 9})],
    )
    before = coloured(field(600, 600, (500, 20, 80, 200)), WASTE, (50, 50, 40, 40))
    after = coloured(coloured(field(600, 600), WASTE, (50, 50, 40, 60)), TANK, (300, 500, 30, 30))
    zones = [(MARKUP, box(0, 0, 600, 300)), ("East", box(0, 300, 600, 300))]
    return write_campaign(tmp_path, red_roofs, zones, before, after, settings=SETTINGS)


def test_each_result_is_in_the_tables_the_catalogue_and_the_report(campaign, tmp_path, browser):
    found = run(campaign)
    good, broken = found.findings("loads")
    assert (good["photo"], good["inert_pct"], broken["flag"], broken["inert_pct"]) == (
        "'=load.PNG",
        75,
        "cannot be read",
        None,
    )
    assert found.summary["loads"]["non_inert_pct"] == 25
    assert found.zones["East"]["capacity_m3_day"] == pytest.approx(20 * found.zones["East"]["tank_m2"], abs=1)

    moved = shutil.copytree(found.out, tmp_path / "moved")
    catalogue, validator = pystac.Catalog.from_file(moved / "stac/catalog.json"), offline_validator()
    for item in catalogue.get_items(recursive=True):
        assert len(item.validate(validator)) == 1 + len(item.stac_extensions)
        assert all(Path(asset.get_absolute_href()).is_file() for asset in item.assets.values())
    for topic, figure in (
        ("landfill", "landfilled_t"),
        ("plants", "capacity_m3_day"),
        ("loads", "brick_pct"),
    ):
        items = list(catalogue.get_child(topic).get_items())
        assert [item.properties.get(figure) for item in items] == [
            row[figure] for row in found.findings(topic)
        ]
        assert "models" in {source.collection_id for source in items[0].get_stac_objects("derived_from")}

    page, trouble = browser.new_page(viewport={"width": 380, "height": 800}, offline=True), []
    page.on("console", lambda message: trouble.append(message.text))
    page.goto((moved / "report.html").as_uri())
    assert f"{MARKUP}\t1,537\t6,148\t11,067\t+512\t+3,689" in page.inner_text("#dumps")
    assert MARKUP in page.inner_text("#plants") and "Inert\n75%" in page.inner_text("#loads")
    assert "in East\t20\t" in page.inner_text("#coefficients")
    assert page.evaluate("[...document.images].map(image => image.naturalWidth)") == [700]
    assert page.evaluate("document.documentElement.scrollWidth") <= 380 and trouble == []

    made = sorted(found.out.glob("store/*/*"))
    assert run(campaign).summary == found.summary and sorted(found.out.glob("store/*/*")) == made


@pytest.mark.thorough
def test_the_services_give_the_same_and_a_rerun_takes_back_what_is_gone(campaign, tmp_path, stack):
    stack.services("ingest", "segment", "estimate", "catalog")
    run_campaign(campaign, tmp_path / "bus", bus=True)
    alone, carried = run(campaign), Results(tmp_path / "bus")
    assert (carried.summary, carried.rows) == (alone.summary, alone.rows)
    assert all(carried.findings(topic) == alone.findings(topic) for topic in ("landfill", "plants", "loads"))

    def ids(collection, cql):
        return [
            item.id
            for item in pystac_client.Client.open(stack.api)
            .search(collections=collection, filter=cql)
            .items()
        ]

    asked = [("landfill", "landfilled_t > 3000"), ("plants", "zone = 'East'"), ("loads", "inert_pct = 75")]
    assert [len(ids(*question)) for question in asked] == [1, 1, 1]
    campaign.write_text(campaign.read_text().replace(SETTINGS, ""))
    run_campaign(campaign, tmp_path / "bus", bus=True)
    assert [ids(*question) for question in asked] == [[], [], []]


@pytest.mark.parametrize(
    "setting",
    [
        'landfill.piles = "../{period}.geojson"',
        'landfill.table = "../a.csv"',
        'plants.capacities = "../a.csv"',
        'plants.water = "../a.geojson"',
        'plants.model = "../a"',
        'buildings.heights = "../{period}.tif"',
        'buildings = { rates = "../a.npz", layer = "{period}.geojson" }',
    ],
)
def test_a_service_reads_no_layer_outside_its_roots(tmp_path, setting):
    (inside := tmp_path / "inside").mkdir()
    path = write_campaign(inside, "starter", [("a", box(0, 0, 9, 9))], [], [], settings=setting)
    path.write_text(path.read_text().replace("[]", '"a.tif"'))
    with pytest.raises(InputError, match="outside the folders that services may read"):
        read_dossier(read_brief(read_toml(path, Campaign), path, Roots([inside])), ["2019", "2020"])
