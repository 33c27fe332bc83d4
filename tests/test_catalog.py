"""The catalog service with campaigns in it, and its transactions. On SQLite and on pgstac."""

import json
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import httpx
import odc.stac
import pystac
import pytest
import shapely
from catalogs import TOKEN, item, running_catalog
from ground import Results, box, field, write_campaign, write_zones
from servers import WASTESCOPE
from stac_validation import offline_validator

from wastescope.core.stac import COLLECTIONS, new_collection

OF_BUILDINGS = set(COLLECTIONS) - {"landfill", "plants", "loads"}


def run_on(catalog, campaign):
    done = catalog.stack.start("run", WASTESCOPE, "run", campaign, "--out", campaign.parent / "out", "--bus")
    assert done.popen.wait() == 0, done.text()
    return Results(campaign.parent / "out")


@pytest.fixture(scope="module")
def results(catalog, tmp_path_factory, red_roofs):
    """2019 to 2021. In 2020 the west loses 118,000 t and the east 2,700 t; in 2021 the east loses more."""
    small, large = (50, 600, 50, 80), (20, 20, 420, 420)
    periods = (
        field(500, 1200, large, small, (20, 720, 420, 420)),
        field(500, 1200, (20, 720, 420, 420)),
        field(500, 1200),
    )
    zones = [("west", box(0, 0, 500, 500)), ("east", box(0, 500, 500, 700)), ("unseen", box(9000, 0, 99, 99))]
    services = catalog.stack.services("ingest", "segment", "estimate")
    yield run_on(catalog, write_campaign(tmp_path_factory.mktemp("town"), red_roofs, zones, *periods))
    for service in services:
        service.stop()


def test_heavy_demolition_in_a_year_is_one_call(catalog, results):
    search = catalog.client.search(
        collections="estimates", filter="demolition_t > 100000 AND period_to = '2020'"
    )
    assert [(i.properties["zone"], i.properties["demolition_t"]) for i in search.items()] == [
        ("west", results.rows[0]["demolition_t"])
    ]


def test_each_row_is_an_item_whose_figures_are_queryable(catalog, results):
    items = catalog.client.search(collections="estimates", filter="wastescope:campaign = 'test'").items()
    shown = {(i.properties["zone"], i.properties["period_to"]): i.properties for i in items}
    assert len(shown) == len(results.rows) == 6
    for row in results.rows:
        assert {name: shown[row["zone"], row["period_to"]].get(name) for name in row} == row
    assert set(results.rows[0]) <= set(
        catalog.client.get_collection("estimates").get_queryables()["properties"]
    )


def test_an_estimate_leads_back_to_all_that_it_rests_on(catalog, results):
    waiting = list(catalog.client.search(collections="estimates", filter="zone = 'west'").items())
    reached = {}
    while waiting:
        found = waiting.pop()
        reached[found.collection_id] = found
        waiting += [pystac.Item.from_file(link.href) for link in found.get_links("derived_from")]
        for asset in found.assets.values():
            assert httpx.head(asset.href).status_code == 200
    assert set(reached) == OF_BUILDINGS
    assert reached["coefficients"].properties["wastescope:coefficients"] == results.summary["coefficients"]
    assert "mlm:weights" in reached["models"].assets["weights"].roles


def test_every_item_and_collection_validates(catalog, results):
    validator = offline_validator()

    def validate(record):
        return pystac.validation.validate_dict(record, validator=validator)

    for name in COLLECTIONS:
        assert validate(catalog.http.get(f"/collections/{name}").json())
        items = list(catalog.client.search(collections=name).items_as_dicts())
        assert bool(items) == (name in OF_BUILDINGS)
        assert all(len(validate(i)) == 1 + len(i["stac_extensions"]) for i in items)


def test_stac_api_validator_finds_no_errors(catalog, results):
    town = json.dumps(shapely.geometry.mapping(box(0, 0, 500, 1200)))
    script = Path(__file__).with_name("stac_validation.py")
    done = subprocess.run([sys.executable, script, catalog.url, town, TOKEN], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    assert json.loads(done.stdout.splitlines()[-1]) == [], done.stdout


def test_odc_stac_loads_a_mask_through_the_api(catalog, results):
    items = list(catalog.client.search(collections="masks", filter="period = '2020'").items())
    assert all(i.assets["probability"].href.startswith(catalog.url) for i in items)
    percent = odc.stac.load(items).probability
    assert (percent.dtype, percent.odc.nodata, percent.odc.geobox.resolution.x) == ("uint8", 255, 0.8)
    assert [int(count.sum()) for count in (percent != 255, (percent >= 50) & (percent != 255))] == [
        500 * 1200,
        420**2,
    ]


def test_assets_come_by_range_and_only_by_their_own_name(catalog, results):
    asset = next(catalog.client.search(collections="masks").items_as_dicts())["assets"]["probability"]
    stored = Path(asset["alternate"]["storage"]["href"]).read_bytes()
    part = httpx.get(asset["href"], headers={"Range": "bytes=5-104"})
    assert (part.status_code, part.content) == (206, stored[5:105])
    for name in ("result.json", "probability.tif.msk", "..%2F..%2Fcatalog.sqlite", "probability.%00.xml"):
        assert httpx.get(asset["href"].replace("probability.tif", name)).status_code == 404


@pytest.mark.parametrize("prefix_kept", [False, True])
def test_links_work_behind_a_proxy_under_a_prefix(catalog, results, prefix_kept):
    public = "https://city.example/stac"
    headers = {
        "X-Forwarded-Host": "city.example",
        "X-Forwarded-Proto": "https",
        "X-Forwarded-Prefix": "/stac",
    }
    waiting, seen = [f"{public}/", f"{public}/search?collections=estimates&limit=4"], set()
    while waiting:
        if (url := waiting.pop()) in seen or (
            "/collections/" in url and not any(c in url for c in COLLECTIONS)
        ):
            continue
        seen.add(url)
        assert url.startswith(f"{public}/")
        answer = catalog.http.get(url.replace(public, "/stac" * prefix_kept), headers=headers)
        assert answer.status_code == 200, url
        if "json" in answer.headers["content-type"] and not url.endswith("/search"):
            for record in [page := answer.json(), *page.get("features", []), *page.get("collections", [])]:
                waiting += [
                    to["href"] for to in [*record.get("links", []), *record.get("assets", {}).values()]
                ]
    assert all(any(part in url for url in seen) for part in ("token=", "/assets/", "/queryables", "/api"))


def test_a_rerun_takes_the_place_of_its_estimates(catalog, results, tmp_path, red_roofs):
    campaign = write_campaign(
        tmp_path, red_roofs, [("old", box(0, 0, 99, 99))], field(99, 99, (9, 9, 30, 30)), field(99, 99)
    )
    text = campaign.read_text().replace('"test"', '"other"')

    def estimates(settings=""):
        campaign.write_text(settings + text)
        run_on(catalog, campaign)
        found = catalog.client.search(collections="estimates", filter="wastescope:campaign = 'other'").items()
        return [(i.properties["zone"], round(i.properties["demolition_t"])) for i in found]

    assert estimates() == [("old", 605)]
    write_zones(tmp_path / "zones.geojson", [("new", box(0, 0, 99, 99))])
    assert estimates("coefficients.demolition_t_m2 = 2.1\n") == [("new", 1210)]
    assert estimates() == [("new", 605)]
    assert len(catalog.ids("estimates", filter="wastescope:campaign = 'test'")) == 6


def test_writing_needs_the_token(catalog):
    name = catalog.fill("guarded", [item("a")])
    requests = [("POST", "/collections"), ("POST", f"/collections/{name}/items")]
    requests += [
        (verb, f"/collections/{name}{end}") for verb in ("PUT", "PATCH", "DELETE") for end in ("", "/items/a")
    ]
    for verb, path in requests:
        for headers in ({}, {"Authorization": "Bearer guess"}, {"Authorization": "Bearer"}):
            assert catalog.http.request(verb, path, json=item("a"), headers=headers).status_code == 401
    assert catalog.ids(name) == ["a"]
    assert (
        "access-control-allow-origin"
        not in catalog.http.get("/", headers={"Origin": "https://a.example"}).headers
    )


def test_an_item_can_be_fetched_changed_and_sent_back(catalog, tmp_path):
    (file := tmp_path / "a 北#.txt").write_text("pixels")
    name = catalog.fill("edited", [item("北 1?", assets={"a b": {"href": str(file)}}, zone="old", gone=1)])
    (fetched,) = catalog.http.get(f"/collections/{name}/items").json()["features"]
    url = fetched["links"][0]["href"]
    fetched["properties"]["zone"] = "new"
    assert catalog.write("PUT", url, fetched).status_code == 204
    assert catalog.http.get(url).json() == fetched
    assert httpx.get(fetched["assets"]["a b"]["href"]).text == "pixels"
    catalog.write("PATCH", url, {"properties": {"gone": None, "waste_t": 5}})
    catalog.write("PATCH", url, [{"op": "replace", "path": "/properties/waste_t", "value": 6}])
    assert catalog.ids(name, filter="zone = 'new' AND waste_t = 6 AND gone IS NULL") == ["北 1?"]


def test_bad_writes_are_refused_whole(catalog):
    path = f"/collections/{catalog.fill('strict', [item('a')])}/items"
    refusals = [
        (409, item("a")),
        (409, {"type": "FeatureCollection", "features": [item("b"), item("b")]}),
        (400, {"type": "FeatureCollection", "features": [item("c"), item("d", waste_t="many")]}),
        (400, item("e", assets={"a": {"href": "/etc/hostname"}})),
        (400, item("f") | {"geometry": None}),
        (400, item("g") | {"collection": "scenes"}),
        (400, item("h/i")),
        (400, item("j", zone="\0")),
        (400, item("k", when=("2021-01-01T00:00:00Z", "2020-01-01T00:00:00Z"))),
        (400, item("l", when="2020-01-01T00:00:00")),
        (413, item("m", title="x" * 2**25)),
    ]
    assert [catalog.write("POST", path, body).status_code for _, body in refusals] == [
        status for status, _ in refusals
    ]
    assert catalog.ids("strict") == ["a"]
    assert catalog.write("DELETE", "/collections/estimates").status_code == 409
    assert catalog.write("POST", "/collections/nonesuch/items", item("a")).status_code == 404


def test_a_new_database_is_rebuilt_from_storage(catalog, results, tmp_path, new_database):
    name = catalog.fill("reborn", [item("lost")])
    catalog.write("DELETE", f"/collections/{name}")
    catalog.fill(name, [item("kept"), item("deleted")])
    catalog.write("DELETE", f"/collections/{name}/items/deleted")
    catalog.write("PUT", f"/collections/{name}", new_collection(name) | {"title": "Renamed"})
    (tmp_path / "storage").mkdir()
    for entry in ("catalog", ".wastescope-format"):
        (tmp_path / "storage" / entry).symlink_to(catalog.stack.storage / entry)

    def everything(running):
        items = list(running.client.search(limit=1000).items_as_dicts())
        collections = running.http.get("/collections").json()["collections"]
        return json.loads(json.dumps([items, [c["title"] for c in collections]]).replace(running.url, ""))

    on_pgstac = catalog.stack.env["WASTESCOPE_DATABASE_URL"]
    with new_database() if on_pgstac else nullcontext() as url, running_catalog(tmp_path, [], url) as rebuilt:
        assert rebuilt.ids(name) == ["kept"]
        assert everything(rebuilt) == everything(catalog)


def test_it_reports_its_health_and_requests(catalog):
    monitor = catalog.stack.catalog.monitor
    assert catalog.http.get("/_mgmt/health").status_code == httpx.get(f"{monitor}/healthz").status_code == 200
    assert (
        'wastescope_request_seconds_count{route="Health",status="200"}'
        in httpx.get(f"{monitor}/metrics").text
    )
