"""Prefect deployments, on everything that `wastescope up` starts."""

import datetime as dt
import signal
from pathlib import Path

import httpx
import psutil
import pystac_client
import pytest
from browsing import watched
from catalogs import TOKEN, item
from ground import Results, box, command, field, place, run, write_campaign, write_scene, write_zones
from playwright.sync_api import expect
from prefect.states import Scheduled
from pyproj import CRS
from servers import Stack, eventually, is_open

from wastescope.core.errors import InputError
from wastescope.core.values import validated
from wastescope.flows.artifacts import escaped
from wastescope.flows.deployments import folder_name
from wastescope.flows.yearly import Yearly

ROOFS = [(20, 20 + 50 * number, 30, 30) for number in range(4)]


class Site:
    def __init__(self, stack, folder, process, prefect):
        self.stack, self.folder, self.process, self.prefect = stack, folder, process, prefect
        self.results, self.yearly = stack.storage / "results", folder / "yearly.toml"

    def flow(self, deployment, at=None, **parameters):
        found = self.prefect.read_deployment_by_name(deployment)
        given = {name: str(v) if isinstance(v, Path) else v for name, v in parameters.items()}
        started = self.prefect.create_flow_run_from_deployment(
            found.id, parameters=given, state=Scheduled(scheduled_time=at)
        )
        return eventually(
            lambda: (now := self.prefect.read_flow_run(started.id)).state.is_final() and now, 0.5
        )

    def artifacts(self, flow_run):
        return [a for a in self.prefect.read_artifacts() if a.flow_run_id == flow_run.id]

    def ingest(self, *arguments):
        done = command("ingest", *arguments, env=self.stack.env | {"TZ": "Asia/Shanghai"})
        assert done.returncode == 0, done.stderr
        return done.stdout


@pytest.fixture(scope="module")
def site(tmp_path_factory, red_roofs, data_folder):
    folder = tmp_path_factory.mktemp("site")
    write_zones(folder / "zones.geojson", [("town", box(0, 0, 99, 300))])
    (folder / "yearly.toml").write_text(f'name = "town"\nzones = "zones.geojson"\nmodel = "{red_roofs}"\n')
    with Stack(tmp_path_factory.mktemp("up"), [folder, red_roofs, data_folder]) as stack:
        options = {"TZ": "Asia/Shanghai", "WASTESCOPE_CATALOG_TOKEN": TOKEN}
        up = stack.up("--workers", 2, "--yearly", folder / "yearly.toml", **options)
        yield Site(stack, folder, up, stack.prefect())


@pytest.mark.real_data
@pytest.mark.thorough
def test_santa_rosa_by_deployment_and_two_workers_equals_the_embedded_run(site, real_data, tmp_path, browser):
    campaign = real_data / "santa-rosa/test/campaign.toml"
    assert site.flow("campaign/wastescope", campaign=campaign).state.is_completed()
    embedded = run(campaign, tmp_path)
    assert (site.results / "santa-rosa-test/zones.csv").read_bytes() == (
        embedded.out / "zones.csv"
    ).read_bytes()
    for worker in (1, 2):
        assert '"about": "mask of' in (site.stack.storage / f"up/logs/segment-{worker}.log").read_text()

    page, trouble = watched(browser, f"{site.stack.api}/", "map")
    page.locator("#zones tbody button").first.click()
    page.get_by_role("button", name="See the imagery").click()
    page.get_by_role("slider").press("End")
    expect(page.locator("#details .big")).to_have_text(
        f"{max(row['waste_t'] for row in embedded.rows):,.0f} t"
    )
    page.get_by_role("link", name="Review").click()
    page.evaluate(f"sessionStorage.token = '{TOKEN}'")
    page.get_by_role("button", name="Draw a sample").click()
    page.get_by_role("button", name="No change").click()
    page.get_by_role("button", name="Update the results").click()
    expect(page.locator("#published h2")).to_contain_text("adjusted")
    assert Results(site.results / "santa-rosa-test").summary["review"]["cannot_tell"] == 0 and trouble == []


def test_a_campaign_flow_has_its_stages_and_artifacts(site, red_roofs):
    (folder := site.folder / "single").mkdir()
    campaign = write_campaign(
        folder,
        red_roofs,
        [("a", box(900, 0, 99, 99))],
        *([write_scene(folder / f"{n}.tif", field(99, 99, *ROOFS[:n]), place(900))] for n in (1, 0)),
    )
    done = site.flow("campaign/wastescope", campaign=campaign, out="mine")
    assert done.state.is_completed()
    assert Results(site.results / "mine").rows == (embedded := run(campaign)).rows

    def stages():
        return {
            task.name.rpartition("-")[0]
            for task in site.prefect.read_task_runs()
            if task.flow_run_id == done.id
        }

    eventually(lambda: stages() == {"find scenes", "ingest", "plan", "segment", "estimate", "publish"})
    artifacts = {a.description if a.type == "progress" else a.type: a.data for a in site.artifacts(done)}
    assert artifacts["Buildings"] == 100 and str(embedded.rows[0]["waste_t"]) in artifacts["table"]
    assert "| Demolition waste, t | 605 |" in artifacts["markdown"]
    report = httpx.get(artifacts["markdown"].rpartition("(<")[2].rstrip(">)"))
    assert report.content == (site.results / "mine/report.html").read_bytes()


def test_a_flow_stays_within_its_roots(site, tmp_path, red_roofs):
    outside = write_campaign(tmp_path, red_roofs, [("a", box(0, 0, 9, 9))], field(9, 9), field(9, 9))
    (inside := site.folder / "pointing.toml").write_text(
        outside.read_text().replace("zones.geo", f"{tmp_path}/zones.geo")
    )
    assert "lies outside" in site.flow("campaign/wastescope", campaign=inside).state.message
    inside.write_text(outside.read_text())
    assert (
        "writes only under" in site.flow("campaign/wastescope", campaign=inside, out="../store").state.message
    )


def test_yearly_runs_find_their_scenes_and_reuse_last_years_masks(site):
    def scene(name, standing, **options):
        return write_scene(site.folder / name, field(99, 300, *ROOFS[:standing]), **options)

    site.ingest(scene("2018.tif", 4), "--date", "2018-06-01")
    # It is 2020 in Shanghai, where the services run, but a year is the same on every machine.
    assert "2019-12-31" in site.ingest(
        scene("2019.tif", 3, tags={"ACQUISITIONDATETIME": "2020-01-01T00:30:00+08:00"})
    )
    # Items from elsewhere, whose files do not say what their coordinate system is.
    systems = {"proj:epsg": 32650, "proj:code": "EPSG:32650", "proj:wkt2": CRS(32650).to_wkt()}
    for number, (way, system) in enumerate(systems.items()):
        third = field(99, 300, *ROOFS[:1])[:, :, 100 * number : 100 * number + 100]
        file = write_scene(site.folder / f"2020-{number}.tif", third, place(0, 100 * number), crs=None)
        foreign = item(
            file.name, box(0, 100 * number, 99, 100), assets={"visual": {"href": str(file)}}, **{way: system}
        )
        headers = {"Authorization": f"Bearer {TOKEN}"}
        httpx.post(
            f"{site.stack.api}/collections/scenes/items", json=foreign, headers=headers
        ).raise_for_status()

    filled = site.flow("backfill/wastescope", campaign=site.yearly, first=2018, last=2019)
    assert (
        "1 of 2 years failed" in filled.state.message and "from 2017-01-01 up to 2018" in filled.state.message
    )
    late = site.flow("yearly/town", at=dt.datetime(2021, 1, 15, 2, tzinfo=dt.UTC))
    assert late.state.is_completed(), late.state.message
    assert any("Segmented 1 blocks and reused 1" in str(artifact.data) for artifact in site.artifacts(late))

    rows = [Results(site.results / f"town/{year}").rows[0] for year in (2019, 2020)]
    assert [(r["period_from"], r["observed_share"], round(r["demolished_m2"] / 576)) for r in rows] == [
        ("2018", 1, 1),
        ("2019", 1, 2),
    ]
    search = pystac_client.Client.open(site.stack.api).search(collections="estimates", filter="zone = 'town'")
    assert [found.properties["period_to"] for found in search.items()] == ["2020", "2019"]


@pytest.mark.thorough
def test_a_year_rests_on_the_scenes_as_they_now_stand(site):
    def scene(name, standing):
        return write_scene(site.folder / name, field(99, 300, *ROOFS[:standing], (70, 9, 9, 9)))

    def demolished():
        done = site.flow("yearly/wastescope", campaign=site.yearly, year=2011)
        return (
            round(Results(site.results / "town/2011").demolished_m2 / 576)
            if done.state.is_completed()
            else done.state.message
        )

    site.ingest(scene("early.tif", 4), "--date", "2011-12-01")
    site.ingest(site.folder / "early.tif", "--date", "2010-06-01")  # the first date was a slip
    (broken := site.folder / "broken.tif").write_text("no image")
    batch = command("ingest", broken, scene("late.tif", 3), "--date", "2011-06-01", env=site.stack.env)
    assert batch.returncode == 1 and "broken.tif cannot be read" in batch.stderr
    assert demolished() == 1

    scene("late.tif", 1)
    assert "late.tif has changed since it became the scene" in demolished()
    site.ingest(site.folder / "late.tif", "--date", "2011-06-01")
    site.ingest(scene("wrong.tif", 0), "--date", "2011-07-01")
    assert command("withdraw", site.folder / "wrong.tif", env=site.stack.env).returncode == 0
    assert "No scene in use" in command("withdraw", site.folder / "wrong.tif", env=site.stack.env).stderr
    assert demolished() == 3

    periods = "".join(
        f'[[periods]]\nname = "{n}"\ndate = 2005-01-0{d}\nscenes = "{n}.tif"\n' for d, n in enumerate("xy", 1)
    )
    scene("x.tif", 2), write_scene(site.folder / "y.tif", field(99, 300))
    (once := site.folder / "once.toml").write_text(site.yearly.read_text() + periods)
    assert site.flow("campaign/wastescope", campaign=once, out="once").state.is_completed()
    search = pystac_client.Client.open(site.stack.api).search(collections="estimates", filter="zone = 'town'")
    assert {"y", "2011"} <= {found.properties["period_to"] for found in search.items()}


def test_the_yearly_deployment_is_scheduled(site):
    (entry,) = site.prefect.read_deployment_by_name("yearly/town").schedules
    assert (entry.active, entry.schedule.cron, entry.schedule.timezone) == (True, "0 2 15 1 *", "UTC")


def test_another_website_cannot_drive_prefect(site):
    url = f"{site.prefect.api_url}flows/"
    headers = {"Origin": "https://a.example", "Access-Control-Request-Method": "POST"}
    assert "access-control-allow-origin" not in httpx.options(url, headers=headers).headers
    assert httpx.post(url, json={"name": "a"}).status_code == 403


def test_up_revives_a_worker_refuses_a_twin_and_stops_cleanly(site):
    assert "is in use" in command("up", env=site.stack.env).stderr
    parent = psutil.Process(site.process.popen.pid)
    next(child for child in parent.children() if "wastescope.estimate" in child.cmdline()).kill()
    eventually(lambda: "started again" in site.process.text() and len(site.stack.status().workers) == 5)
    family = parent.children(recursive=True)
    site.process.popen.send_signal(signal.SIGINT)
    assert site.process.popen.wait(120) == 0
    assert not is_open(site.stack.port)
    assert all(not child.is_running() or child.status() == psutil.STATUS_ZOMBIE for child in family)


def test_up_without_nats_server_says_how_to_get_it(tmp_path):
    done = command("up", env=Stack(tmp_path).env | {"WASTESCOPE_NATS_SERVER": str(tmp_path / "none")})
    assert done.returncode == 1 and "apt install nats-server" in done.stderr


@pytest.mark.parametrize(
    ("months", "moment", "year", "start"),
    [
        ((1, 12), "2021-01-01T00:00Z", 2020, "2020-01-01"),
        ((1, 12), "2021-01-01T00:30+08:00", 2019, "2019-01-01"),
        ((5, 9), "2021-10-15T02:00Z", 2021, "2021-05-01"),
        ((5, 9), "2021-09-30T23:59Z", 2020, "2020-05-01"),
        ((11, 2), "2021-03-15T02:00Z", 2021, "2020-11-01"),
    ],
)
def test_the_year_of_a_scheduled_time(months, moment, year, start):
    yearly = Yearly(name="a", zones="a", months=months)
    assert yearly.year_at(dt.datetime.fromisoformat(moment)) == year
    assert f"{yearly.season(year)[0]:%Y-%m-%d}" == start


def test_a_yearly_file_with_periods_is_told_why_not():
    with pytest.raises(InputError, match="finds its scenes in the catalog"):
        validated(Yearly, {"name": "a", "zones": "a", "periods": []}, "a.toml")


def test_names_stay_text_in_folders_and_markdown():
    names = ["昌平-2", "a b", "a/b", "a-b", "..", "../a-b"]
    folders = [folder_name(name) for name in names]
    assert len(set(folders)) == 6 and folders[0] == "昌平-2" and not set("".join(folders)) & set("./ ")
    assert escaped("[a](b)\n<i>|*") == "&#91;a&#93;&#40;b&#41; &#60;i&#62;&#124;&#42;"
