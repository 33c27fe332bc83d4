"""A full disk, a folder that cannot be written, Ctrl-C and other releases: a message, and nothing lost."""

import asyncio
import os
import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import psycopg
import pytest
from ground import (
    GRID,
    WASTESCOPE,
    Results,
    box,
    command,
    place,
    roofed,
    run,
    texture,
    write_campaign,
    write_scene,
)
from servers import eventually

from wastescope.catalog.pgstac import PgstacIndex
from wastescope.catalog.sqlite import SqliteIndex
from wastescope.core import geotiffs
from wastescope.core.errors import InputError, WriteError
from wastescope.core.geotiffs import COLOUR, creating
from wastescope.core.values import MAX_TOML_BYTES

ROOFS = [(30 + 150 * row, 40 + 150 * col, 60, 70) for row in range(6) for col in range(6)]
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


@pytest.fixture
def campaign(tmp_path, red_roofs):
    dates = (roofed(texture(1024, 1024), *roofs) for roofs in (ROOFS, ROOFS[::2]))
    return write_campaign(tmp_path, red_roofs, [("town", box(0, 0, 1024, 1024))], *dates)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.glob("[!.]*.*")}


def refusal(done):
    """Its last words."""
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    return done.stderr.splitlines()[-1]


@pytest.mark.parametrize("room", [300, 20_000, 100_000])
def test_a_write_that_fails_keeps_the_last_results_and_a_rerun_finishes(campaign, room):
    """A limit on the size of files stands in for a full disk. Each size stops another stage."""
    kept = files_in(out := run(campaign).out)
    campaign.write_text("coefficients.demolition_t_m2 = 2\n" + campaign.read_text())
    done = command(
        *("run", campaign, "--out", out, "--device=cpu", *["--block-px=512"] * (room < 100_000)),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert "free space" in refusal(done) and files_in(out) == kept
    again = run(campaign, block_px=512)
    assert again.summary["demolition_t"]["value"] == pytest.approx(2 * 18 * 4200 * 0.64, rel=0.01)


def test_a_raster_that_is_cut_short_as_it_closes_is_an_error(tmp_path):
    """GDAL itself says nothing then."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with (
        pytest.raises(WriteError, match="too large"),
        ExitStack() as undoing,
        creating(tmp_path / "a.tif", GRID.crs, place(), (256, 256), **COLOUR) as file,
    ):
        file.write(texture(200, 200), window=((0, 200), (0, 200)))
        undoing.callback(resource.setrlimit, resource.RLIMIT_FSIZE, usual)
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, usual[1]))


def test_a_copy_that_was_cut_short_is_an_error_though_there_is_room_again(tmp_path, monkeypatch):
    """As when another job fails on the full disk first, and clears its drafts."""
    source = write_scene(tmp_path / "a.tif", texture(600, 600))
    monkeypatch.setattr(geotiffs, "_check_room", lambda path: os.truncate(path, path.stat().st_size - 99))
    with pytest.raises(WriteError, match="cut short"):
        geotiffs.copy_raster(source, tmp_path / "b.tif", "COG")


def test_a_read_only_folder_is_named_and_can_still_be_read_from(campaign, red_roofs, tmp_path_factory):
    def attempt(*arguments):
        return subprocess.run([*AS_A_USER, WASTESCOPE, *map(str, arguments)], capture_output=True, text=True)

    folder = campaign.parent
    folder.chmod(0o555)
    try:
        assert attempt("run", campaign, "--out", tmp_path_factory.mktemp("elsewhere")).returncode == 0
        for done in (
            attempt("run", campaign, "--out", folder / "out"),
            attempt("segment", folder / "2019.tif", "--model", red_roofs, "--out", folder / "mask.tif"),
        ):
            assert str(folder) in refusal(done) and "permissions" in refusal(done)
    finally:
        folder.chmod(0o755)


def test_ctrl_c_says_how_to_go_on_and_keeps_what_was_done(campaign):
    out = campaign.parent / "out"
    with subprocess.Popen(
        [WASTESCOPE, "run", campaign, "--out", out, "--block-px=256"],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell may have turned it off
    ) as process:
        eventually(lambda: len(list(out.glob("store/masks/*"))) >= 4, 0.002)
        process.send_signal(signal.SIGINT)
        said = process.stderr.read()
    assert process.returncode == 130 and "Run the same command again" in said and "Traceback" not in said
    assert not list(out.glob("store/scratch/*"))
    assert run(campaign, block_px=256).masks_made <= 28 and len(Results(out).changes) == 18


def test_a_run_opens_no_connection_and_looks_up_no_host(campaign):
    """On the shipped model, so that OpenVINO and its telemetry are loaded."""
    events = "socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"
    watch = f"lambda event, _: event in {events} and os._exit(9)"
    script = f"import os, sys; sys.addaudithook({watch}); import wastescope.cli.__main__"
    campaign.write_text("\n".join(line for line in campaign.read_text().splitlines() if "model" not in line))
    arguments = "run", campaign, "--out", campaign.parent / "out"
    assert subprocess.run([sys.executable, "-c", script, *arguments]).returncode == 0
    assert subprocess.run([sys.executable, "-c", script, *arguments, "--bus"]).returncode == 9


def test_a_campaign_file_of_a_newer_format_or_past_the_limit_is_refused(campaign):
    text = campaign.read_text()
    campaign.write_text("format = 2\nunheard_of = true\n" + text)
    with pytest.raises(InputError, match=r"campaign\.toml: it is for a newer wastescope, in format 2"):
        run(campaign)
    os.truncate(campaign, MAX_TOML_BYTES + 1)
    with pytest.raises(InputError, match="over 16 MiB"):
        run(campaign)
    campaign.write_text("format = 1\n" + text)
    assert len(run(campaign).changes) == 18


def test_a_newer_sqlite_catalog_is_refused_and_left_as_it_is(tmp_path):
    SqliteIndex(path := tmp_path / "catalog.db").close()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 2")
    newer = path.read_bytes()
    with pytest.raises(InputError, match="newer wastescope, in format 2"):
        SqliteIndex(path)
    assert path.read_bytes() == newer


def test_a_newer_pgstac_catalog_is_refused(new_database):
    with new_database() as url:
        PgstacIndex(url).close()
        with psycopg.connect(url) as db:
            db.execute("UPDATE wastescope.layout SET number = 2")
        with pytest.raises(InputError, match="newer wastescope, in format 2"):
            PgstacIndex(url)


def test_the_bus_is_reached_from_inside_an_event_loop_as_in_a_notebook(stack):
    async def cell():
        return stack.status()

    assert asyncio.run(cell()).queues == stack.status().queues
