"""Campaigns over the bus, by the real services, against the same campaigns in one process."""

import json
import random
import sys

import pystac_client
import pytest
import rasterio
from ground import Results, answer_sample, box, command, field, place, run, write_campaign, write_scene
from servers import WASTESCOPE, eventually, free_port

from wastescope.core.bus.connection import queue, subject
from wastescope.core.errors import JobsFailedError
from wastescope.core.settings import read_settings
from wastescope.flows import apply_answers, draw_sample, run_campaign
from wastescope.flows.dispatch import Dispatch
from wastescope.segment.bundle import open_bundle

ROOFS = [(30 + 150 * row, 40 + 150 * col, 60, 70) for row in range(20) for col in range(20)]


def town(folder, model, side=3072, **options):
    zones = [("west", box(0, 0, side, side // 3)), ("east", box(0, side // 3, side, side - side // 3))]
    return write_campaign(
        folder, model, zones, field(side, side, *ROOFS[::2]), field(side, side, *ROOFS[::3]), **options
    )


def same(first, second):
    tables = [(results.out / "zones.csv").read_bytes() for results in (first, second)]
    return tables[0] == tables[1] and (first.summary, first.changes) == (second.summary, second.changes)


def made(stack, kind):
    return {
        path.parent.name: path.stat().st_mtime_ns
        for path in stack.storage.glob(f"store/{kind}/*/result.json")
    }


@pytest.mark.thorough
def test_faults_lose_nothing_and_count_nothing_twice(stack, tmp_path, red_roofs):
    """288 mask jobs and 196 change jobs, through 10 worker kills and 2 server kills."""
    campaign, chance = town(tmp_path, red_roofs), random.Random(0)
    stack.env["WASTESCOPE_ACK_WAIT_S"] = "2"
    stack.services("ingest", "estimate", "catalog")
    flow = stack.start(
        "run", WASTESCOPE, "run", campaign, "--out", tmp_path / "bus", "--bus", "--block-px=256"
    )
    flow.until(lambda: stack.status().queues[1].waiting == 288)

    async def meddle(bus):
        """Send again a third of what the queue holds, and something that is no job at all."""
        for message in (await bus.latest(queue("segment")))[::3]:
            await bus.js.publish(message.subject, message.data)
        await bus.js.publish(subject("jobs", "segment", "poison"), b'{"version": 1, "stage": 7}')

    def finished():
        return len(made(stack, "masks")) + len(made(stack, "comparisons"))

    workers, kills = [], 0
    while kills < 10:
        workers = [stack.service("segment"), stack.service("segment")]
        for victim in workers:
            goal = chance.randint(3, 10)
            victim.until(lambda victim=victim, goal=goal: len(victim.records("Job done")) >= goal)
            if kills in (2, 7):
                stack.nats.kill()
                stack.start_nats()
                stack.on_bus(meddle)
            victim.kill()
            kills += 1
    assert flow.popen.poll() is None and finished() < 484, "the faults must fall within the campaign"
    early = made(stack, "masks")
    stack.services("segment", "segment")

    assert flow.popen.wait(300) == 0, flow.text()
    assert "Segmented 288 blocks" in flow.text()
    assert (len(made(stack, "masks")), len(made(stack, "comparisons"))) == (288, 196)
    assert early.items() <= made(stack, "masks").items()
    assert same(Results(tmp_path / "bus"), run(campaign))
    eventually(lambda: not any(q.waiting or q.taken for q in stack.status().queues))
    status = stack.status()
    assert [failure.key for failure in status.failures] == ["poison"]
    assert [(news.campaign, news.state) for news in status.campaigns] == [("test", "finished")]
    estimates = list(pystac_client.Client.open(stack.api).search(collections="estimates").items())
    assert sorted(item.properties["zone"] for item in estimates) == ["east", "west"]


def test_a_rerun_continues_after_the_flow_dies(stack, tmp_path, red_roofs):
    campaign = town(tmp_path, red_roofs, 1280)
    _, segment, _ = stack.services("ingest", "segment", "estimate")
    flow = stack.start(
        "run", WASTESCOPE, "run", campaign, "--out", tmp_path / "bus", "--bus", "--block-px=256"
    )
    flow.until(lambda: len(made(stack, "masks")) >= 8)
    flow.kill()
    assert segment.stop() == 0
    early = made(stack, "masks")
    assert len(early) < 50 and not (tmp_path / "bus/zones.csv").exists()
    assert "Buildings" in command("jobs").stdout

    stack.service("segment")
    done = run_campaign(campaign, tmp_path / "bus", bus=True, block_px=256)
    assert done.masks_reused >= len(early) and early.items() <= made(stack, "masks").items()
    assert same(Results(tmp_path / "bus"), run(campaign))

    # No catalog was running, so its jobs have waited.
    stack.services("catalog")
    assert len(list(pystac_client.Client.open(stack.api).search(collections="masks").items_as_dicts())) == 50


def test_a_failed_block_fails_the_campaign_and_only_it_is_redone(stack, tmp_path, red_roofs):
    image = field(512, 1024, *ROOFS[:6])
    scenes = [
        write_scene(tmp_path / name, image, tiled=True, compress="deflate") for name in ("a.tif", "b.tif")
    ]
    write_scene(scenes[1], field(512, 1024), tiled=True, compress="deflate")
    campaign = write_campaign(tmp_path, red_roofs, [("town", box(0, 0, 512, 1024))], scenes[:1], scenes[1:])
    stack.services("ingest", "estimate")
    flow = stack.start(
        "run", WASTESCOPE, "run", campaign, "--out", tmp_path / "bus", "--bus", "--block-px=512"
    )
    flow.until(lambda: stack.status().queues[1].waiting == 4)
    assert "No segment worker is running" in flow.text()
    scenes[1].rename(tmp_path / "away")
    stack.service("segment")

    assert flow.popen.wait(300) == 1
    assert "2 of 4 mask jobs failed" in flow.text() and "b.tif does not exist" in flow.text()
    assert not (tmp_path / "bus/zones.csv").exists() and "Traceback" not in flow.text()
    assert [(news.state, news.done, news.failed) for news in stack.status().campaigns] == [("failed", 2, 2)]

    (tmp_path / "away").rename(scenes[1])
    assert run_campaign(campaign, tmp_path / "bus", bus=True, block_px=512).masks_made == 2
    assert same(Results(tmp_path / "bus"), run(campaign)) and not stack.status().failures


def test_services_refuse_a_scene_outside_their_roots(stack, tmp_path_factory, red_roofs):
    stack.services("ingest")
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    with pytest.raises(JobsFailedError, match=r"2019\.tif lies outside the folders"):
        run_campaign(town(elsewhere, red_roofs, 256), elsewhere / "out", bus=True)
    assert not made(stack, "scenes")


def test_chunks_run_on_a_dask_cluster_that_loads_the_model_once_a_process(stack, tmp_path, red_roofs):
    campaign, address = town(tmp_path, red_roofs, 2048), f"tcp://127.0.0.1:{free_port()}"
    quiet = "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    stack.start("scheduler", sys.executable, "-m", "dask", "scheduler", "--host", address, *quiet)
    logged = "import logging; logging.basicConfig(); logging.getLogger('wastescope').setLevel('INFO')"
    node = [sys.executable, "-m", "dask", "worker", address, "--host", "127.0.0.1", "--no-nanny", *quiet]
    nodes = [stack.start("dask", *node, "--nthreads", 2, "--preload", logged) for _ in range(2)]
    segment = stack.service("segment", dask_scheduler=address, chunk_px=256)
    stack.services("ingest", "estimate")
    for process in nodes:
        process.until(lambda process=process: "Registered to" in process.text())

    assert (
        run_campaign(campaign, tmp_path / "bus", bus=True, block_px=2048).masks_made == 2
    )  # of 64 chunks each
    assert same(Results(tmp_path / "bus"), run(campaign))
    assert [process.text().count("Loading a model") for process in (*nodes, segment)] == [1, 1, 0]


def test_a_gpu_among_the_workers_chooses_the_precision_for_all(stack):
    dispatch, starter = Dispatch(read_settings(), "test"), open_bundle("starter")
    stack.services("segment")
    assert dispatch.choose_model(starter, None).precision == "int8"
    # A worker that hands its chunks to a cluster of GPUs counts as one.
    stack.service("segment", device="cuda", dask_scheduler=f"tcp://127.0.0.1:{free_port()}").ready()
    assert [dispatch.choose_model(starter, given).precision for given in (None, "int8")] == [
        "float16",
        "int8",
    ]


def test_everything_in_s3(stack, tmp_path, red_roofs, bucket, monkeypatch):
    """The campaign file, zones, model, scenes, store and results."""
    (source := tmp_path / "in put").mkdir()
    wide = write_scene(source / "wide[1].tif", field(300, 4200, *ROOFS[:30]), compress="deflate")
    mask = field(300, 600)[0] > 0
    mask[:, :100] = False
    with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=False):
        masked = write_scene(source / "北.tif", field(300, 600, *ROOFS[1:3]), mask=mask)
    (source / "model").symlink_to(red_roofs)
    campaign = write_campaign(source, "model", [("town", box(0, 0, 300, 600))], [wide], [masked])
    campaign.write_text(campaign.read_text("utf-8").replace('["\\u5317.tif"]', '["北.*"]'), "utf-8")
    for file in [*source.glob("*.*"), *(source / "model").iterdir()]:
        (bucket / "in put" / file.relative_to(source).as_posix()).write_bytes(file.read_bytes())
    for name, value in {
        "STORAGE": bucket / "storage",
        "ROOTS": bucket / "in put",
        "DATABASE_FILE": tmp_path / "db",
    }.items():
        stack.env[f"WASTESCOPE_{name}"] = str(value)
        monkeypatch.setenv(f"WASTESCOPE_{name}", str(value))
    stack.services("ingest", "segment", "estimate", "catalog")

    def compare(blocks):
        assert run_campaign(f"{bucket}/in put/campaign.toml", bucket / "out", bus=True).masks_made == blocks
        local = run(campaign)
        assert (bucket / "out/zones.csv").read_bytes() == (local.out / "zones.csv").read_bytes()
        return local

    first = compare(2)
    assert first.summary["observed_share"] == pytest.approx(5 / 6, abs=0.01) and first.demolished_m2 > 0
    # A worker has read this object before, and must not remember it.
    write_scene(wide, field(300, 4200, *ROOFS[:3]), compress="deflate")
    (bucket / "in put" / wide.name).write_bytes(wide.read_bytes())
    assert compare(1).demolished_m2 < first.demolished_m2
    compare(0)
    assert len(list((bucket / "out/stac/masks").iterdir())) == 3

    item = next(
        pystac_client.Client.open(stack.api).search(collections="masks", filter="period = '2020'").items()
    )
    with rasterio.open(item.assets["probability"].href) as served:
        assert ((percent := served.read(1)) != 255).sum() == 300 * 500 and (
            (percent >= 50) & (percent != 255)
        ).sum() == 2 * 60 * 70

    # A review of a run in S3 goes through the services too, and reaches the catalog.
    for out in (bucket / "out", first.out):
        draw_sample(out, 60)
    assert (bucket / "out/review/sample.geojson").read_bytes() == (
        first.out / "review/sample.geojson"
    ).read_bytes()
    answers = answer_sample(first.out, demolished=[(30, 100, 60, 5)])
    assert (adjusted := apply_answers(bucket / "out", answers)) == apply_answers(first.out, answers)
    (estimate,) = pystac_client.Client.open(stack.api).search(collections="estimates").items()
    assert estimate.properties["waste_t"] == adjusted["waste_t"]["value"] and adjusted["review"]


def test_an_embedded_run_can_keep_its_results_in_s3(tmp_path, red_roofs, bucket):
    campaign = town(tmp_path, red_roofs, 512)
    assert [run_campaign(campaign, str(bucket), device="cpu").masks_made for _ in range(2)] == [2, 0]
    assert json.loads((bucket / "summary.json").read_bytes()) == run(campaign).summary


def test_s3_that_cannot_be_used_gets_a_message(tmp_path, red_roofs, bucket):
    campaign = town(tmp_path, red_roofs, 256)
    for fault in ({"AWS_SECRET_ACCESS_KEY": "wrong"}, {"AWS_ACCESS_KEY_ID": "", "AWS_SECRET_ACCESS_KEY": ""}):
        done = command("run", campaign, "--out", bucket, env=fault)
        assert (
            done.returncode == 1
            and "Check the path or address" in done.stderr
            and "Traceback" not in done.stderr
        )


def test_a_dry_run_shows_the_work_and_writes_nothing(tmp_path, red_roofs):
    later = [write_scene(tmp_path / "half.tif", field(512, 256), place())]
    zones = [("town", box(0, 0, 512, 512)), ("far", box(0, 90_000, 99, 99))]
    campaign = write_campaign(tmp_path, red_roofs, zones, field(512, 512, *ROOFS[:2]), later)
    before = set(tmp_path.rglob("*"))
    shown = command("run", campaign, "--dry-run", "--block-px=256", "--out", tmp_path / "out").stdout
    assert set(tmp_path.rglob("*")) == before
    assert {("town", "50.0%"), ("far", "0.0%")} <= {tuple(line.split()) for line in shown.splitlines()}
    assert f"Blocks: {run(campaign, block_px=256).masks_made}, of which 0 are stored" in shown
    again = command("run", campaign, "--dry-run", "--block-px=256", "--out", tmp_path / "out").stdout
    assert "Blocks: 6, of which 6 are stored" in again and "To segment: 0 megapixels" in again
