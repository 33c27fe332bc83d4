"""What a worker does with a job, on a real NATS server. The handlers here are made to misbehave."""

import asyncio
import base64
import json
import os
import signal
import sys
import time

import nkeys
import pytest
import trustme
from ground import command
from servers import Stack, eventually, fetch

from wastescope.core.bus import connection
from wastescope.core.bus.connection import subject
from wastescope.core.bus.messages import MAX_INLINE_BYTES, Order
from wastescope.core.bus.status import read_status
from wastescope.core.campaign import ChangeLimits
from wastescope.core.errors import BusError, InputError, JobsFailedError
from wastescope.core.grid import Grid
from wastescope.core.jobs import MergeJob
from wastescope.core.settings import read_settings
from wastescope.core.store import Store
from wastescope.flows.dispatch import Dispatch
from wastescope.segment.gpus import take_gpu

# A job's first "comparison" says what to do. Each try leaves a line in tries.txt.
WORKER = """
import os, sys, time
from pathlib import Path
from wastescope.core.bus import connection
from wastescope.core.bus.service import run_service
from wastescope.core.errors import InputError
from wastescope.core.settings import read_settings

folder = Path(sys.argv[1])
connection.PING_S = 0.2

def handle(job, store):
    act = job.comparisons[0]
    with (folder / "tries.txt").open("a") as tries:
        print(act, time.time(), file=tries)
    if not (folder / "mended").exists():
        if act == "refuse":
            raise InputError("a.tif is damaged. \\u5317 Copy it again.")
        if act == "stumble" or (act == "stumble-twice" and (folder / "tries.txt").read_text().count(act) < 3):
            raise OSError("the disk is away")
        if act == "crash":
            time.sleep(0.2)
            os._exit(139)
    if act.startswith("slow"):
        time.sleep(3)
    while act == "wait" and not (folder / "mended").exists():
        time.sleep(0.02)
    store.once("changes", job.key, type(job), lambda _: job)

run_service("segment", handle, read_settings(), at_once=2)
"""


def job(act, *padding):
    return MergeJob(
        grid=Grid(crs="EPSG:32650", resolution_m=1), comparisons=(act, *padding), limits=ChangeLimits()
    )


def worker(stack, **settings):
    settings = {"ack_wait_s": 1, "retry_delay_s": 0.2, "attempts": 3} | settings
    env = {f"WASTESCOPE_{name.upper()}": str(value) for name, value in settings.items()}
    return stack.start("worker", sys.executable, "-c", WORKER, stack.folder, **env).ready()


def tries(stack, act):
    path = stack.folder / "tries.txt"
    lines = map(str.split, path.read_text().splitlines()) if path.exists() else []
    return [float(moment) for name, moment in lines if name == act]


def carry(*jobs):
    return Dispatch(read_settings(), "test").carry("Jobs", "job", jobs)


def send(stack, work, **changes):
    order = Order.of(work, "test", Store(stack.storage)).model_dump(mode="json") | changes
    stack.on_bus(lambda bus: bus.js.publish(subject("jobs", "segment", work.key), json.dumps(order).encode()))


def test_a_job_longer_than_the_ack_wait_and_the_ping_runs_once(stack):
    workers = [worker(stack), worker(stack)]
    carry(job("slow"))
    assert len(tries(stack, "slow")) == 1
    assert not any("Lost the connection" in process.text() for process in workers)


def test_a_worker_outlasts_an_idle_queue(stack):
    idle = worker(stack)
    time.sleep(7)  # several fetches, and dozens of pings
    carry(job("plain"))
    assert len(idle.records("Job done")) == 1


def test_a_permanent_error_is_a_dead_letter_at_once_and_can_be_retried(stack):
    worker(stack)
    with pytest.raises(JobsFailedError, match=r"1 of 2 merge jobs failed:\n.*a\.tif is damaged"):
        carry(bad := job("refuse"), good := job("plain"))
    assert len(tries(stack, "refuse")) == 1 and good.is_done(Store(stack.storage))
    shown = command("jobs").stdout
    assert bad.key[:12] in shown and "a.tif is damaged. 北 Copy it again." in shown

    (stack.folder / "mended").touch()
    assert "No failed job" in command("jobs", "retry", "nonesuch").stderr
    assert "Queued 1" in command("jobs", "retry", bad.key[:12]).stdout
    eventually(lambda: bad.is_done(Store(stack.storage)))
    assert json.loads(command("jobs", "--json").stdout)["failures"] == []


def test_a_passing_error_is_retried_after_a_growing_delay(stack):
    running = worker(stack)
    with pytest.raises(JobsFailedError, match=r"1 of 2 .*\n.*OSError: the disk is away"):
        carry(job("stumble"), job("stumble-twice"))
    first, second, third = tries(stack, "stumble")
    assert second - first >= 0.2 and third - second >= 0.4
    metrics = fetch(f"{running.monitor}/metrics")
    for outcome, count in {"done": 1, "retried": 4, "failed": 1}.items():
        assert f'wastescope_jobs_total{{outcome="{outcome}",service="segment"}} {count}.0' in metrics

    (stack.folder / "mended").touch()
    carry(job("stumble"))
    assert stack.status().failures == ()


def test_a_job_that_kills_its_workers_is_set_aside_alone(stack):
    running = worker(stack)
    send(stack, innocent := job("slow"))
    send(stack, poison := job("crash"))
    while not (failures := stack.status().failures):
        if running.popen.poll() is not None:
            running = worker(stack)
    assert [(f.key, "never finished" in f.reason) for f in failures] == [(poison.key, True)]
    assert len(tries(stack, "crash")) == 3
    eventually(lambda: innocent.is_done(Store(stack.storage)))


def test_sigterm_hands_the_job_back_without_using_a_try(stack):
    send(stack, waiting := job("wait"))
    for count in (1, 2):
        leaving = worker(stack, ack_wait_s=3600, attempts=1)
        eventually(lambda count=count: len(tries(stack, "wait")) == count)
        assert leaving.stop() == 0 and len(leaving.records("Job handed back")) == 1
    (stack.folder / "mended").touch()
    last = worker(stack, ack_wait_s=3600, attempts=1)
    assert eventually(lambda: last.records("Job done"))[0]["key"] == waiting.key


def test_a_job_sent_twice_waits_once(stack):
    for _ in range(3):
        send(stack, job("plain"))
    assert [queue.waiting for queue in stack.status().queues] == [0, 1, 0, 0]


def test_a_job_too_large_for_a_message_goes_by_reference(stack):
    worker(stack)
    carry(large := job("plain", *["0" * 24] * (10 * MAX_INLINE_BYTES // 24)))
    assert Store(stack.storage).read("changes", large.key, MergeJob) == large


def test_orders_that_a_worker_cannot_take_say_why(stack):
    worker(stack)
    reasons = {
        "message is of version 2": {"version": 2},
        "needs merge algorithm 99": {"algorithm": 99},
        "same WASTESCOPE_STORAGE": {"storage": "/elsewhere"},
        'no stage "ingest"': {"stage": "ingest"},
        "grid: missing": {"job": {}},
        "not a content key": {"job": "../../x"},
    }
    for number, changes in enumerate(reasons.values()):
        send(stack, job(f"plain{number}"), **changes)
    stack.on_bus(lambda bus: bus.js.publish(subject("jobs", "segment", "junk"), b"\xff\x00"))
    failures = eventually(lambda: len(found := stack.status().failures) == 7 and found)
    attempts = {
        reason: f.attempt for reason in [*reasons, "not a JSON"] for f in failures if reason in f.reason
    }
    # Another release's job is worth offering again, to a worker that has been upgraded.
    assert list(attempts.values()) == [3, 3, 1, 1, 1, 1, 1]
    assert "Discarded 7" in command("jobs", "discard").stdout and not (stack.folder / "tries.txt").exists()


def test_jobs_are_sent_again_if_the_server_comes_back_empty(stack):
    async def wipe():
        await asyncio.to_thread(eventually, lambda: stack.status().queues[1].waiting)
        stack.nats.kill()
        (stack.folder / "nats").rename(stack.folder / "lost")
        await asyncio.to_thread(lambda: stack.start_nats() and worker(stack))

    async def both():
        await asyncio.gather(asyncio.to_thread(carry, job("plain")), wipe())

    asyncio.run(both())
    assert len(tries(stack, "plain")) == 1


def test_health_follows_the_connection(stack):
    running = worker(stack)

    def health():
        try:
            return fetch(f"{running.monitor}/healthz")
        except OSError as error:
            error.close()
            return str(error)

    assert "200" in health()
    stack.nats.popen.send_signal(signal.SIGKILL)
    eventually(lambda: "503" in health())
    stack.start_nats()
    eventually(lambda: "200" in health())
    carry(job("plain"))
    assert all(json.loads(line)["service"] == "segment" for line in running.text().splitlines())


def reach(**given):
    return connection.visit(read_settings(**given), "test", read_status)


@pytest.mark.parametrize(
    ("options", "right", "wrong"),
    [
        (["--auth", "s3cret"], {"nats_token": "s3cret"}, {"nats_token": "guess"}),
        (
            ["--user", "city", "--pass", "s3cret"],
            {"nats_user": "city", "nats_password": "s3cret"},
            {"nats_user": "city", "nats_password": "guess"},
        ),
    ],
)
def test_credentials(tmp_path, options, right, wrong):
    with Stack(tmp_path).start_nats(*options) as stack:
        url = stack.env["WASTESCOPE_NATS_URL"]
        assert len(reach(nats_url=url, **right).queues) == 4
        for given in ({"nats_url": url, **wrong}, {"nats_url": url.replace("//", "//city:guess@")}):
            with pytest.raises(BusError, match="Authorization") as refusal:
                reach(**given)
            assert "guess" not in str(refusal.value)


def test_a_credentials_file(tmp_path):
    def identity(prefix):
        return nkeys.from_seed(nkeys.encode_seed(os.urandom(32), prefix))

    def encoded(raw):
        return base64.urlsafe_b64encode(raw).rstrip(b"=")

    def jwt(issuer, holder, kind, **more):
        claims = {"iss": issuer.public_key.decode(), "sub": holder.public_key.decode(), "iat": 1}
        parts = {"typ": "JWT", "alg": "ed25519-nkey"}, claims | {"nats": {"type": kind, "version": 2, **more}}
        body = b".".join(encoded(json.dumps(part).encode()) for part in parts)
        return (body + b"." + encoded(issuer.sign(body))).decode()

    operator, user = identity(nkeys.PREFIX_BYTE_OPERATOR), identity(nkeys.PREFIX_BYTE_USER)
    system, city = identity(nkeys.PREFIX_BYTE_ACCOUNT), identity(nkeys.PREFIX_BYTE_ACCOUNT)
    traffic = dict.fromkeys(["subs", "data", "payload"], -1)
    limits = traffic | dict.fromkeys(["conn", "disk_storage", "streams", "consumer"], -1)
    accounts = {system: jwt(operator, system, "account"), city: jwt(operator, city, "account", limits=limits)}
    config = {"operator": jwt(operator, operator, "operator"), "system_account": system.public_key.decode()}
    config |= {
        "resolver": "MEMORY",
        "resolver_preload": {a.public_key.decode(): t for a, t in accounts.items()},
    }
    (tmp_path / "nats.conf").write_text(json.dumps(config, indent=2))
    blocks = {"NATS USER JWT": jwt(city, user, "user", **traffic), "USER NKEY SEED": user.seed.decode()}
    text = "".join(
        f"-----BEGIN {name}-----\n{body}\n------END {name}------\n\n" for name, body in blocks.items()
    )
    (credentials := tmp_path / "user.creds").write_text(text)
    with Stack(tmp_path).start_nats("-c", tmp_path / "nats.conf") as stack:
        assert "cannot be reached" in command("jobs", env=stack.env).stderr
        assert (
            "Failed jobs: 0"
            in command("jobs", env=stack.env | {"WASTESCOPE_NATS_CREDENTIALS": credentials}).stdout
        )
        credentials.write_text("not credentials")
        refused = command("jobs", env=stack.env | {"WASTESCOPE_NATS_CREDENTIALS": credentials}, timeout=100)
        assert "WASTESCOPE_NATS" in refused.stderr and "Traceback" not in refused.stderr


def test_tls_with_a_client_certificate(tmp_path):
    authority, pem = (
        trustme.CA(),
        {name: tmp_path / f"{name}.pem" for name in ("ca", "other", "server", "client")},
    )
    authority.cert_pem.write_to_path(pem["ca"])
    trustme.CA().cert_pem.write_to_path(pem["other"])
    for name in ("server", "client"):
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem[name])
    options = "--tlsverify", "--tlscert", pem["server"], "--tlskey", pem["server"], "--tlscacert", pem["ca"]
    with Stack(tmp_path).start_nats(*options) as stack:
        stack.env["WASTESCOPE_NATS_URL"] = url = f"tls://127.0.0.1:{stack.port}"
        worker(stack, nats_ca=pem["ca"], nats_cert=pem["client"])
        assert len(reach(nats_url=url, nats_ca=pem["ca"], nats_cert=pem["client"]).workers) == 1
        for trust in ({"nats_ca": pem["ca"]}, {"nats_ca": pem["other"], "nats_cert": pem["client"]}):
            refused = command(
                "jobs", env=stack.env | {f"WASTESCOPE_{k.upper()}": v for k, v in trust.items()}
            )
            assert refused.returncode == 1 and "cannot be reached" in refused.stderr
            assert "Traceback" not in refused.stderr


def test_a_client_that_asks_for_tls_never_talks_in_the_clear(stack):
    with pytest.raises(BusError):
        reach(nats_url=f"tls://127.0.0.1:{stack.port}")


def test_with_no_server_a_command_says_how_to_start_one(stack):
    stack.nats.kill()
    assert "wastescope up" in command("jobs").stderr


def test_a_misspelt_or_wrong_setting_is_named(monkeypatch):
    monkeypatch.setenv("WASTESCOPE_ATTEMPTS", "many")
    with pytest.raises(InputError, match="WASTESCOPE_ATTEMPTS: Input should be a valid integer"):
        read_settings()
    monkeypatch.setenv("WASTESCOPE_ROOT", "/data")
    with pytest.raises(InputError, match="Did you mean WASTESCOPE_ROOTS"):
        read_settings()


def test_each_gpu_goes_to_one_worker(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "3,5")
    taken = [(take_gpu("auto", ["3", "5"]), os.environ["CUDA_VISIBLE_DEVICES"]) for _ in range(3)]
    assert taken == [(True, "3"), (True, "5"), (False, "")]
    with pytest.raises(InputError, match="already has a worker"):
        take_gpu("cuda", ["3", "5"])


def test_a_cancelled_campaign_leaves_the_queue_to_the_others(stack):
    send(stack, job("mine"), campaign="big one")
    send(stack, job("theirs"))
    assert "Took 1 jobs" in command("jobs", "cancel", "big one").stdout
    assert "No campaign is named" in command("jobs", "cancel", "other").stderr
    worker(stack)
    eventually(lambda: tries(stack, "theirs"))
    assert not tries(stack, "mine") and stack.status().campaigns[0].state == "cancelled"


def test_a_bad_address_is_named_without_its_password(stack):
    stack.nats.kill()
    told = command("jobs", env={"WASTESCOPE_NATS_URL": f"nats://me:se,cret@127.0.0.1:{stack.port}"}).stderr
    assert told.startswith("wastescope: ") and "me:se" not in told and "cret" not in told
    assert "up starts its own" in command("up", env={"WASTESCOPE_NATS_URL": "nats://127.0.0.1:x"}).stderr
