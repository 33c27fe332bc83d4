"""The map and the review page in a real browser, and the routes that they use."""

import io
import re
import shutil

import httpx
import mapbox_vector_tile
import numpy as np
import openpyxl
import pytest
import shapely
from affine import Affine
from browsing import colour_at, served, watched
from ground import (
    GREEN,
    GRID,
    PIXEL_M2,
    RED,
    Results,
    box,
    coloured,
    field,
    run,
    write_campaign,
    write_layer,
    write_scene,
    write_zones,
)
from PIL import Image
from playwright.sync_api import expect
from servers import eventually

from wastescope.catalog.site import FOLDER
from wastescope.core.gcj import add_offset
from wastescope.core.grid import HALF_WORLD_M, MERCATOR, WGS84, reproject
from wastescope.flows import draw_sample
from wastescope.flows.ledger import read_review

MARKUP = '<img src=x onerror="document.title=1">沙河'
ZONES = [(MARKUP, box(0, 0, 400, 200)), ("=1+1", box(0, 200, 400, 200)), ("Unseen", box(0, 400, 400, 200))]
FIRST, GONE, NEW = (10, 250, 30, 30), (100, 40, 120, 120), (300, 300, 50, 50)
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def made(tmp_path_factory, red_roofs):
    folder = tmp_path_factory.mktemp("pages")
    write_layer(
        folder / "piles.geojson", [(box(10, 40, 40, 20 * n), {"period": 2018 + n}) for n in (1, 2, 3)]
    )
    years = field(400, 400, FIRST, GONE), field(400, 400, GONE), field(400, 400, NEW)
    return run(write_campaign(folder, red_roofs, ZONES, *years, settings='landfill.piles = "piles.geojson"'))


@pytest.fixture(scope="module")
def site(made, tmp_path_factory):
    """It serves a copy, which the review changes."""
    out = shutil.copytree(made.out, tmp_path_factory.mktemp("served") / "out")
    with served(out, out.parent / "logs") as url:
        pairs = httpx.get(f"{url}collections/changes/items?sortby=period_to").json()["features"]
        yield url, out, [pair["id"] for pair in pairs]


def near(colour):
    return pytest.approx(colour, abs=12)


def view_of(place, zoom):
    return f"view={zoom}_{place.centroid.y}_{place.centroid.x}"


def test_the_map_shows_zones_their_history_and_downloads_by_mouse_and_keyboard(made, site, browser):
    page, trouble = watched(browser, site[0], f"map#{view_of(box(0, 0, 400, 600), 13.9)}")
    expect(page.locator("#zones tbody th")).to_have_text([MARKUP, "=1+1", "Unseen"])
    expect(page.locator("#details .big")).to_have_text(f"{made.summary['waste_t']['value']:,.0f} t")
    assert page.locator("#zones tbody tr").last.inner_text().split() == ["Unseen", "\N{EN DASH}", "0"]

    page.wait_for_selector("#maps[aria-busy=false]")
    page.context.new_cdp_session(page).send(
        "Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"}
    )
    most, least = (colour_at(page, across, 0.555)[0] for across in (0.42, 0.5))
    assert most + 40 < least and len({colour_at(page, 0.56 + n / 250, 0.555) for n in range(6)}) > 1, (
        "hatched"
    )

    area = page.locator("#maps").bounding_box()
    page.mouse.click(area["x"] + 0.42 * area["width"], area["y"] + 0.555 * area["height"])
    expect(page.locator("#details h2")).to_have_text(MARKUP)
    assert f"{made.rows[3]['waste_low_t']:,.0f} to {made.rows[3]['waste_high_t']:,.0f} t" in page.inner_text(
        "#details"
    )
    page.get_by_role("button", name="Zone", exact=True).press("Enter")
    page.get_by_role("button", name="2019 to 2020: 0 t").press("Enter")
    page.get_by_label("Figure").select_option("Added to landfill")
    page.reload()
    expect(page.locator("#details .big")).to_have_text(f"{made.rows[0]['landfilled_t']:,.0f} t")
    assert (
        page.inner_text("[aria-sort=ascending]") == "Zone" and page.inner_text("[aria-current] th") == MARKUP
    )

    with page.expect_download() as download:
        page.get_by_role("link", name="Excel").click()
    book = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))
    assert (book.sheetnames, book["zones"]["A3"].value, book["zones"]["A3"].data_type) == (
        ["zones", "landfill"],
        "=1+1",
        "s",
    )
    assert (page.locator("img").count(), page.title(), trouble) == (0, "test · Wastescope", [])


def test_the_swipe_shows_each_date_and_an_outline_gives_its_tonnes(site, browser):
    options = {"locale": "zh-CN", "viewport": {"width": 380, "height": 640}}
    page, trouble = watched(browser, site[0], f"map#swipe=90&{view_of(box(*GONE), 16)}", **options)
    eventually(lambda: colour_at(page, 0.45, 0.6) == near(RED))
    page.get_by_role("slider").press("Home")
    eventually(lambda: colour_at(page, 0.45, 0.6) == near(GREEN))
    assert "swipe=0" in page.url
    page.wait_for_selector("#maps[aria-busy=false]")
    page.locator("#after canvas").press("Enter")
    expect(page.locator("#details .big")).to_have_text(f"{1.05 * 120**2 * PIXEL_M2:,.0f} 吨")
    assert page.locator("#details a").all_text_contents() == [
        "2021.tif (2021-09-01)",
        "2020.tif (2020-09-01)",
    ]
    assert page.evaluate("document.documentElement.scrollWidth") <= 380 and trouble == []


def test_samples_are_answered_by_keyboard_and_the_total_is_adjusted(made, site, browser):
    """The reviewer finds that the large building stands, and outlines one that the map missed."""
    url, out, _ = site
    page, trouble = watched(browser, url, "review")
    page.get_by_label("Samples").fill("30")
    page.keyboard.press("Enter")

    def current():
        expect(page.get_by_role("button", name="No change")).to_be_enabled()
        (drawn,) = read_review(out).rounds
        return next(
            sample for sample in drawn.samples if sample.id == page.get_attribute("#sample", "data-id")
        )

    first = current()
    page.keyboard.press("9")
    assert current() != first
    page.keyboard.press("u")
    assert current() == first
    outlined = None
    for _ in range(len(read_review(out).rounds[0].samples)):
        if (sample := current()).is_point:
            page.keyboard.press("2" if box(*NEW).contains(sample.outline) else "0")
        elif outlined:
            page.keyboard.press("0")
        else:
            outlined, picture = sample, page.locator(".patch").first
            for way in ("Left", "Up"), ("Right",) * 2, ("Down",) * 2, ("Left",) * 2:
                for key in (f"Shift+Arrow{name}" for name in way for _ in range(8)):
                    page.keyboard.press(key) if picture.evaluate(
                        "p => p.matches(':focus')"
                    ) else picture.press(key)
                page.keyboard.press(" ")
            page.keyboard.press("Enter")
    expect(page.locator("#saved")).to_have_text("All answers are saved.")

    page.reload()
    expect(page.locator("#idle")).to_contain_text("Every sample is answered")
    assert read_review(out).answers[outlined.id].demolished == pytest.approx(outlined.area_m2, rel=1e-3)
    live = page.inner_text("#demolished .big")
    page.get_by_role("button", name="Update the results").press("Enter")
    expect(page.locator("#published h2")).to_contain_text("adjusted")
    summary = Results(out).summary
    assert (
        live == f"{summary['demolished_m2']['value']:,.0f} m²"
        and summary["review"]["demolished"]["precision"] == 0
    )
    page.get_by_role("link", name="Map").click()
    expect(page.locator("#details .big")).to_have_text(f"{summary['waste_t']['value']:,.0f} t")
    assert (
        "95% interval" in page.inner_text("#details")
        and summary["waste_t"] != made.summary["waste_t"]
        and trouble == []
    )


def test_two_people_get_different_samples_and_neither_is_told_the_models_answer(site):
    url, out, (pair, _) = site
    draw_sample(out, 20, periods=["2019", "2020"])
    ann, bo = (httpx.get(f"{url}reviews/{pair}?reviewer={name}", timeout=60).json() for name in ("ann", "bo"))
    assert len({sample["id"] for own in (ann, bo) for sample in own["upcoming"]}) == 8
    assert {name for sample in ann["upcoming"] for name in sample} == {"id", "geometry", "shift_m"}

    def post(who="bo", **deed):
        return httpx.post(
            f"{url}reviews/{pair}?reviewer={who}", json={"action": "answer", **deed}, timeout=60
        )

    name = bo["upcoming"][0]["id"]
    assert post(sample=name, verdict="unchanged").json()["answered"] == 1
    assert post(action="undo", sample=name).json()["answered"] == 0
    for who, verdict in (("ann", "unchanged"), ("bo", "unsure")):
        post(who, sample=name, verdict=verdict)
    assert post(action="undo", sample=name).json()["answered"] == 1, "only Bo's own is taken back"
    post("ann", sample=name, verdict="unsure")
    assert read_review(out).answers[name].is_blank
    assert [
        post(sample="other", verdict="unchanged").status_code,
        post(sample=name, verdict="gone").status_code,
    ] == [400, 400]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (JSON, 200),
        (JSON | {"Origin": "http://elsewhere.test"}, 403),
        (JSON | {"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 403),
        (JSON | {"Host": "rebound.test", "Origin": "http://rebound.test"}, 401),
        (JSON | {"X-Forwarded-For": "203.0.113.9"}, 401),
    ],
)
def test_on_loopback_only_the_servers_own_pages_may_save(site, headers, status):
    sent = httpx.post(
        f"{site[0]}reviews/{site[2][0]}", content='{"action": "look"}', headers=headers, timeout=60
    )
    assert sent.status_code == status and "access-control-allow-origin" not in sent.headers


def test_off_loopback_saving_needs_the_token_and_a_refused_answer_comes_back(made, site, tmp_path, browser):
    out = shutil.copytree(made.out, tmp_path / "out")
    draw_sample(out, 20)
    with served(out, tmp_path / "a", "--host", "0.0.0.0") as url:
        address = f"{url.replace('0.0.0.0', '127.0.0.1')}reviews/{site[2][1]}"
        assert httpx.post(address, json={"action": "apply"}).status_code == 401
    with served(out, tmp_path / "b", WASTESCOPE_CATALOG_TOKEN="s3cret") as url:
        page, _ = watched(browser, url, "review")
        expect(page.get_by_role("button", name="No change")).to_be_enabled()
        first = page.get_attribute("#sample", "data-id")
        page.keyboard.press("0")
        expect(page.get_by_role("alert")).to_contain_text("Not saved")
        expect(page.get_by_role("button", name="No change")).to_be_disabled()
        page.keyboard.type("s3cret\n")
        page.get_by_role("button", name="No change").click()
        expect(page.locator("#counted")).to_contain_text("1 of")
        assert list(read_review(out).answers) == [first]
        stale, _ = watched(browser, url, "review#pair=gone")
        expect(stale.get_by_role("alert")).to_contain_text("no longer in the catalog")


def test_a_tile_holds_its_own_pairs_outlines_and_only_catalogued_files(site):
    url, _, pairs = site
    side = 2 * HALF_WORLD_M / 2**14
    x, y = reproject(box(*GONE).centroid, WGS84, MERCATOR).coords[0]
    across, down = int((HALF_WORLD_M + x) / side), int((HALF_WORLD_M - y) / side)
    west, north = across * side - HALF_WORLD_M, HALF_WORLD_M - down * side

    def get(pair, kind):
        return httpx.get(f"{url}tiles/{pair}/{kind}/14/{across}/{down}", timeout=60)

    earlier, later = (mapbox_vector_tile.decode(get(pair, "outlines").content) for pair in pairs)
    areas = [
        sorted(f["properties"]["area_m2"] for f in own["changes"]["features"]) for own in (earlier, later)
    ]
    inside = reproject(shapely.box(west, north - side, west + side, north), MERCATOR, WGS84).intersects
    for found, roofs in zip(areas, ([FIRST], [NEW, GONE]), strict=True):
        assert (
            found == pytest.approx([r[2] * r[3] * PIXEL_M2 for r in roofs if inside(box(*r))], rel=1e-3) != []
        )
    assert sorted(f["properties"]["period"] for f in later["piles"]["features"]) == ["2020", "2021"]
    assert [get("..%2Fzones.csv", "after").status_code, get(pairs[0], "zones.csv").status_code] == [404, 400]
    assert httpx.get(f"{url}tiles/{pairs[0]}/after/3/1/1").status_code == 400
    assert httpx.get(f"{url}pages/..%2Fsite.py").status_code == 404


def test_imagery_lies_where_the_campaign_put_it_whatever_its_file_says(tmp_path, red_roofs):
    """One date is offset as Chinese web maps are, under a clouded scene. The other is 10-bit, with no CRS."""
    image = field(200, 200, (50, 50, 40, 40))
    true = box(0, 0, 200, 200)
    corner = min(
        (
            reproject(shapely.Point(*add_offset(*np.array(xy))), WGS84, GRID.crs)
            for xy in true.exterior.coords
        ),
        key=lambda p: p.x - p.y,
    )
    before = write_scene(tmp_path / "a.tif", image, Affine(0.8, 0, corner.x, 0, -0.8, corner.y))
    after = write_scene(tmp_path / "b.tif", image[::-1].astype(np.uint16) * 4, crs=None, nbits=10)
    clouded = write_scene(tmp_path / "c.tif", coloured(field(1000, 1000), (235, 235, 237), (40, 40, 60, 60)))
    write_zones(tmp_path / "c.geojson", [("cloud", box(40, 40, 60, 60))])
    path = write_campaign(tmp_path, red_roofs, [("a", true)], [before], [after])
    sources = '[{ path = "c.tif", clouds = "c.geojson" }, { path = "a.tif", crs = "GCJ-02" }]'
    text = path.read_text().replace('["a.tif"]', sources)
    path.write_text(text + f'crs = "{GRID.crs}"\nbands = ["blue", "green", "red"]\n')
    x, y = reproject(box(50, 50, 40, 40).centroid, WGS84, MERCATOR).coords[0]
    with served(run(path).out, tmp_path / "logs") as url:
        pair = httpx.get(f"{url}collections/changes/items").json()["features"][0]["id"]
        for date in ("before", "after"):
            content = httpx.get(f"{url}tiles/{pair}/{date}/view?x={x}&y={y}&side=100", timeout=60).content
            red, green, _ = (
                np.asarray(Image.open(io.BytesIO(content)).convert("RGB")).astype(int).transpose(2, 0, 1)
            )
            assert np.argwhere(red > green + 40).mean(0) == pytest.approx([256, 256], abs=8)
        write_scene(clouded, field(99, 99))
        assert "c.tif has changed" in httpx.get(f"{url}tiles/{pair}/before/view?x={x}&y={y}&side=100").text


def test_every_phrase_of_the_pages_has_its_chinese():
    text = "".join(file.read_text("utf-8") for file in FOLDER.glob("*.*") if file.name != "chinese.js")
    phrases = {
        *re.findall(r'say\(\s*"([^"]+)"', text),
        *re.findall(r"data-text>([^<]+)<", text),
        *re.findall(r'data-label="([^"]+)"', text),
    }
    catalogue = (FOLDER / "chinese.js").read_text("utf-8")
    assert (
        len(phrases) > 50
        and {p for p in phrases if f'"{p}":' not in catalogue and f" {p}:" not in catalogue} == set()
    )
