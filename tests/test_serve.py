"""`wastescope serve`: a run's folder as a STAC API, with no other service."""

import json
import re
import shutil

import httpx
import pystac_client
import pytest
import rasterio
from catalogs import TOKEN, item
from ground import box, command, field, run, write_campaign, write_scene, write_zones
from servers import WASTESCOPE, Stack, eventually


@pytest.fixture
def campaign(tmp_path, red_roofs):
    before = write_scene(tmp_path / "a.png", field(99, 99, (9, 9, 30, 30)), driver="PNG")
    return write_campaign(tmp_path, red_roofs, [("old", box(0, 0, 99, 99))], [before], field(99, 99))


@pytest.fixture
def serve(tmp_path):
    def start(folder, **env):
        server = stack.start("serve", WASTESCOPE, "serve", folder, "--port", 0, **env)
        return server, server.until(lambda: re.search(r"http://\S+", server.text()))[0]

    with Stack(tmp_path / "logs") as stack:
        yield start


def test_a_moved_folder_is_served_on_loopback_and_read_only(campaign, serve):
    folder = shutil.move(run(campaign).out, campaign.parent / "moved")
    before = set(folder.rglob("*"))
    server, url = serve(folder)
    assert url.startswith("http://127.0.0.1:")
    items = {i.collection_id: i for i in pystac_client.Client.open(url).search(sortby="-datetime").items()}
    assert httpx.get(items["estimates"].assets["table"].href).content == (folder / "zones.csv").read_bytes()
    with rasterio.open(items["masks"].assets["probability"].href) as mask:
        assert (mask.read(1)[:99, :99] >= 50).sum() == 900
    with rasterio.open(items["scenes"].assets["image"].href) as scene:
        assert (scene.driver, scene.crs) == ("PNG", "EPSG:32650")  # which is in a sidecar
    assert httpx.post(f"{url}collections/scenes/items", json=item("a")).status_code == 405
    assert server.stop() == 0 and set(folder.rglob("*")) == before


def test_it_follows_a_rerun(campaign, serve):
    client = pystac_client.Client.open(serve(run(campaign).out)[1])
    write_zones(campaign.parent / "zones.geojson", [("new", box(0, 0, 99, 99))])
    run(campaign)
    eventually(
        lambda: [i.properties["zone"] for i in client.search(collections="estimates").items()] == ["new"]
    )


def test_a_folder_from_elsewhere_cannot_have_other_files_served(campaign, serve):
    out = run(campaign).out
    for file in (out / "stac/scenes").glob("?" * 24 + ".json"):
        record = json.loads(file.read_text())
        record["assets"] = {"a": {"href": str(campaign)}, "b": {"href": "../../../campaign.toml"}}
        file.write_text(json.dumps(record))
    scene = next(pystac_client.Client.open(serve(out)[1]).search(collections="scenes").items())
    assert [httpx.get(asset.href).status_code for asset in scene.assets.values()] == [404, 404]


def test_a_folder_with_no_run_is_named(tmp_path):
    assert "--out folder of a finished run" in command("serve", tmp_path, "--port", 0).stderr
    assert "not on this machine" in command("serve", "s3://bucket/run").stderr


def test_of_an_edit_and_a_rerun_the_later_wins(campaign, serve):
    out = run(campaign).out

    def estimate(url):
        return httpx.get(f"{url}collections/estimates/items").json()["features"][0]

    url = serve(out, WASTESCOPE_CATALOG_TOKEN=TOKEN)[1]
    address = f"{url}collections/estimates/items/{estimate(url)['id']}"
    httpx.patch(address, json={"properties": {"waste_t": 1}}, headers={"Authorization": f"Bearer {TOKEN}"})
    assert estimate(serve(out)[1])["properties"]["waste_t"] == 1
    waste_t = run(campaign).rows[0]["waste_t"]
    eventually(lambda: estimate(url)["properties"]["waste_t"] == waste_t)
    assert estimate(serve(out)[1])["properties"]["waste_t"] == waste_t
