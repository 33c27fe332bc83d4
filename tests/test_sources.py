"""Scenes from other catalogues, from the web and from the inbox."""

import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pystac
import pystac_client
import pytest
from catalogs import item
from exports import write_xyz
from ground import PIXEL_M2, box, command, field, run, write_campaign, write_scene, write_zones
from servers import eventually

from wastescope.core.campaign import Source
from wastescope.core.errors import InputError
from wastescope.core.locations import locate_readable
from wastescope.core.roots import Roots
from wastescope.flows.intake import ingest_scenes
from wastescope.ingest import catalogues

ROOFS = (20, 20, 30, 30), (60, 60, 20, 20)
TOWN = [("town", box(0, 0, 99, 99))]


def campaign_from(folder, model, stac, more=""):
    write_zones(folder / "zones.geojson", TOWN)
    periods = "".join(
        f'[[periods]]\nname = "{year}"\nscenes = {{ stac = "{stac}", datetime = {year}{more} }}\n'
        for year in (2019, 2020)
    )
    (folder / "campaign.toml").write_text(
        f'name = "a"\nzones = "zones.geojson"\nmodel = "{model}"\n{periods}'
    )
    return folder / "campaign.toml"


def foreign_items(folder):
    """Blue comes first in their files, which do not say so. One more lies elsewhere, and has no file."""
    items = [item("elsewhere", (0, 0, 1, 1), assets={"data": {"href": str(folder / "none.tif")}})]
    for year, standing in ((2019, 2), (2020, 1)):
        file = write_scene(folder / f"{year}.tif", field(99, 99, *ROOFS[:standing])[::-1], crs=None)
        bands = [{"name": f"b{n}", "common_name": name} for n, name in enumerate(("blue", "green", "red"))]
        assets = {"data": {"href": str(file), "roles": ["data"], "eo:bands": bands}}
        assets["thumbnail"] = {"href": str(folder / "a.png"), "roles": ["thumbnail"]}
        items.append(item(f"s{year}", TOWN[0][1], f"{year}-12-31T23:00:00Z", assets, **{"proj:epsg": 32650}))
    return items


def static_catalogue(folder):
    root = pystac.Catalog("root", "Scenes")
    root.add_items([pystac.Item.from_dict(record) for record in foreign_items(folder)])
    root.normalize_hrefs(str(folder))
    root.make_all_asset_hrefs_relative()
    root.save(pystac.CatalogType.SELF_CONTAINED)
    return folder / "catalog.json"


def is_right(found):
    return (found.summary["observed_share"], found.demolished_m2) == (
        1,
        pytest.approx(400 * PIXEL_M2, rel=1e-3),
    )


class Ranges(SimpleHTTPRequestHandler):
    def do_GET(self):
        if "Range" not in self.headers or "ranges" in self.path:
            return super().do_GET()
        content = Path(self.translate_path(self.path)).read_bytes()
        first, last = map(int, self.headers["Range"].removeprefix("bytes=").split("-"))
        part = content[first : last + 1]
        self.send_response(206)
        self.send_header("Content-Range", f"bytes {first}-{first + len(part) - 1}/{len(content)}")
        self.send_header("Content-Length", str(len(part)))
        self.end_headers()
        return self.wfile.write(part)


@pytest.fixture
def web(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Ranges, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_stac_api_is_searched_and_its_images_read_in_place(catalog, tmp_path, red_roofs):
    name = catalog.fill("theirs", foreign_items(tmp_path / "theirs"))
    campaign = campaign_from(tmp_path, red_roofs, catalog.url, f', collections = "{name}"')
    assert is_right(found := run(campaign)) and not list(found.out.glob("store/scenes/*/*.tif"))
    assert run(campaign).masks_made == 0
    write_scene(tmp_path / "theirs/2020.tif", field(99, 99)[::-1], crs=None)
    assert run(campaign).demolished_m2 == pytest.approx(1300 * PIXEL_M2, rel=1e-3)
    with pytest.raises(InputError, match="has no item over the zones"):
        run(campaign_from(tmp_path, red_roofs, catalog.url, f', collections = "{name}", filter = "gsd < 0"'))


def test_a_static_catalogue_in_a_folder_or_in_s3(tmp_path, red_roofs, bucket):
    static_catalogue(tmp_path / "theirs")
    assert is_right(run(campaign_from(tmp_path, red_roofs, "theirs/catalog.json")))
    bucket.fs.put(str(tmp_path / "theirs"), bucket.path, recursive=True)
    shutil.rmtree(tmp_path / "theirs")
    assert is_right(run(campaign_from(tmp_path, red_roofs, f"{bucket}/catalog.json")))


def test_a_static_catalogue_on_the_web(tmp_path, red_roofs, web):
    static_catalogue(tmp_path / "theirs")
    assert is_right(run(campaign_from(tmp_path, red_roofs, f"{web}/theirs/catalog.json")))
    whole = write_scene(tmp_path / "whole.tif", field(500, 500))
    told = command(
        "ingest", f"{web}/{whole.name}?no/ranges", "--date", "2020-01-01", "--out", tmp_path / "out"
    )
    assert "sends only whole files" in told.stderr


@pytest.mark.parametrize("on_web", [False, True])
def test_a_document_past_the_limit_is_refused_for_good(tmp_path, red_roofs, web, monkeypatch, on_web):
    static_catalogue(tmp_path / "theirs")
    monkeypatch.setattr(catalogues, "MAX_BYTES", (tmp_path / "theirs/catalog.json").stat().st_size - 1)
    with pytest.raises(InputError, match=r"catalog\.json is over .* too large for STAC"):
        run(campaign_from(tmp_path, red_roofs, f"{web if on_web else tmp_path}/theirs/catalog.json"))


def test_a_catalogue_on_the_web_cannot_name_this_machines_files(tmp_path, web):
    scene = write_scene(tmp_path / "private.tif", field(9, 9))
    (tmp_path / "a.vrt").write_text(f"<VRTDataset><SourceFilename>{scene}</SourceFilename></VRTDataset>")
    for href, cause in (
        (scene.as_uri(), "which is on this machine"),
        (f"{web}/a.vrt", "cannot be read"),
        (f"{web}/no.tif", "does not exist"),
    ):
        (tmp_path / "item.json").write_text(json.dumps(item("a", assets={"visual": {"href": href}})))
        assert cause in command("ingest", "--stac", f"{web}/item.json", "--out", tmp_path / "out").stderr
    (failure,) = ingest_scenes([Source(stac=f"{web}/none.json")], out=tmp_path / "out").failures
    assert "none.json cannot be read" in str(failure)


def test_services_reach_only_the_addresses_among_their_roots():
    roots = Roots([locate_readable("https://a.example/open")])
    inside = ["https://a.example/open/a.tif?x=../..", "https://a.example/open"]
    outside = [
        "a.example/opener/a",
        "a.example/open/../a",
        "a.example/open/%2e%2e/a",
        "a.example@b.example/open/a",
    ]
    assert all(roots.holds(locate_readable(address)) for address in inside)
    assert not any(roots.holds(locate_readable(f"https://{address}")) for address in outside)


def test_what_was_ingested_into_a_folder_is_reused_by_a_run_and_is_a_catalogue(tmp_path, red_roofs):
    for year, standing in ((2019, 2), (2020, 1)):
        tiles = write_xyz(
            tmp_path / str(year), write_scene(tmp_path / "a.tif", field(99, 99, *ROOFS[:standing]))
        )
        assert command("ingest", tiles, "--date", f"{year}-05-01", "--out", tmp_path / "out").returncode == 0
    run(write_campaign(tmp_path, red_roofs, TOWN, [tmp_path / "2019"], [tmp_path / "2020"]))
    assert len(list(tmp_path.glob("out/store/scenes/*"))) == 2
    found = run(campaign_from(tmp_path, red_roofs, "out/scenes.json"), tmp_path / "other")
    assert found.demolished_m2 == pytest.approx(400 * PIXEL_M2, rel=0.05)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('{ path = "a.tif", stac = "b" }', "either path or stac"),
        ('{ path = "a.tif", datetime = "2019" }', "go with stac"),
        ('{ path = "a.tif", crs = "BD-09" }', 'is not known. Write it like "EPSG'),
        ('{ path = "a.tif", cloud = "none" }', "not a setting"),
    ],
)
def test_a_wrong_entry_is_named(tmp_path, red_roofs, entry, cause):
    campaign = write_campaign(tmp_path, red_roofs, TOWN, field(9, 9), field(9, 9))
    campaign.write_text(campaign.read_text().replace('"2019.tif"', entry))
    with pytest.raises(InputError, match=cause):
        run(campaign)


def test_the_inbox_takes_in_each_finished_scene_once(stack, tmp_path):
    def titles():
        search = pystac_client.Client.open(stack.api).search(collections="scenes")
        return sorted((found.properties["title"], found.datetime.year) for found in search.items())

    (inbox := tmp_path / "inbox").mkdir()
    stack.services("catalog")
    service = stack.service("ingest", inbox=inbox, inbox_settle_s=0.2).ready()
    source = write_scene(tmp_path / "a.tif", field(99, 99), tags={"ACQUISITIONDATETIME": "2018-06-01"})
    (inbox / "a.tif.part").write_bytes(source.read_bytes()[:999])
    (inbox / "bad.tar.gz").write_text("no archive")
    (inbox / "2020-06-01").mkdir()
    write_xyz(tmp_path / "tiles", source).rename(inbox / "2020-06-01/tiles")
    source.rename(inbox / "a.tif")
    eventually(lambda: titles() == [("a.tif", 2018), ("tiles", 2020)] and stack.status().failures)
    (failure,) = stack.status().failures
    assert "bad.tar.gz is truncated" in failure.reason

    service.stop()
    (inbox / "bad.tar.gz").unlink()
    write_scene(inbox / "2020-06-01/b.tif", field(9, 9))
    again = stack.service("ingest", inbox=inbox, inbox_settle_s=0.2).ready()
    eventually(lambda: len(titles()) == 3 and again.records("Job done"))
    assert [record["about"][-5:] for record in again.records("Job done")] == ["b.tif"]


def test_a_batch_goes_on_past_a_bad_name_or_item_and_lists_each_file_once(tmp_path):
    static_catalogue(tmp_path / "their scenes")
    listing = tmp_path / "their scenes/s2020/s2020.json"
    listing.write_text(listing.read_text().replace('"2020-12-31T23:00:00Z"', "null"))
    scene, out = write_scene(tmp_path / "mine/a.tif", field(9, 9)), ("--out", tmp_path / "out")
    dem = write_scene(tmp_path / "mine/dem.tif", field(9, 9)[:1])
    done = command("ingest", "none.tif", "--stac", tmp_path / "their scenes", *out)
    assert all(part in done.stderr for part in ("matches no file", "s2020 has no readable datetime"))
    for crs in ("EPSG:32650", "GCJ-02"):
        done = command(
            "ingest", scene.with_name("*"), "--dem", dem, "--date", "2020-01-01", "--crs", crs, *out
        )
        assert done.returncode == 0, done.stderr
    items = json.loads((tmp_path / "out/scenes.json").read_text())["features"]
    assert [(i["properties"]["title"], i["properties"]["wastescope:reading"]["crs"]) for i in items] == [
        ("2019.tif", "EPSG:32650"),
        ("a.tif", "GCJ-02"),
    ]
