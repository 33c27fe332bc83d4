"""Real servers and services, on loopback, for tests and benchmarks."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import ExitStack
from pathlib import Path

from wastescope.core.bus.connection import visit
from wastescope.core.bus.status import read_status
from wastescope.core.settings import read_settings

WASTESCOPE = str(Path(sys.executable).with_name("wastescope"))
PATIENCE_S = 120


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(look, pause_s=0.05, patience_s=PATIENCE_S):
    """What `look` gives, once that is true."""
    deadline = time.monotonic() + patience_s
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause_s)
    return found


def fetch(url):
    with urllib.request.urlopen(url) as answer:
        return answer.read().decode()


class Process:
    def __init__(self, command, log, env=None):
        self.log = log
        with log.open("ab") as file:
            self.popen = subprocess.Popen(
                list(map(str, command)), stdout=file, stderr=file, env=os.environ | (env or {})
            )

    def text(self):
        return self.log.read_text()

    def records(self, message):
        lines = [line for line in self.text().splitlines(keepends=True) if line.endswith("}\n")]
        return [record for record in map(json.loads, lines) if record.get("message") == message]

    def until(self, look, patience_s=PATIENCE_S):
        def alive():
            assert self.popen.poll() is None, self.text()
            return look()

        return eventually(alive, patience_s=patience_s)

    def ready(self, patience_s=PATIENCE_S):
        self.monitor = self.until(lambda: self.records("Ready"), patience_s)[0]["monitor"]
        return self

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def stop(self):
        self.popen.terminate()
        return self.popen.wait(PATIENCE_S)


class Stack(ExitStack):
    """A NATS server, and whichever services are asked for. `env` is how to reach them."""

    def __init__(self, folder, roots=()):
        super().__init__()
        self.folder, self.port, self._started = folder, free_port(), 0
        self.storage = folder / "storage"
        folder.mkdir(parents=True, exist_ok=True)
        self.env = {
            "WASTESCOPE_STORAGE": str(self.storage),
            "WASTESCOPE_ROOTS": ",".join(map(str, roots)),
            "WASTESCOPE_NATS_URL": f"nats://127.0.0.1:{self.port}",
            "WASTESCOPE_CATALOG_PORT": str(free_port()),
            "WASTESCOPE_PREFECT_PORT": str(free_port()),
            "WASTESCOPE_DEVICE": "cpu",
        }
        self.api = f"http://127.0.0.1:{self.env['WASTESCOPE_CATALOG_PORT']}"

    def start(self, name, *command, **env):
        self._started += 1
        process = Process(command, self.folder / f"{self._started}-{name}.log", self.env | env)
        self.callback(process.kill)
        return process

    def start_nats(self, *options):
        assert shutil.which("nats-server"), "nats-server is not on PATH: make test fetches it"
        listen = "-a", "127.0.0.1", "-p", self.port
        self.nats = self.start("nats", "nats-server", "-js", "-sd", self.folder / "nats", *listen, *options)
        self.nats.until(lambda: "Server is ready" in self.nats.text())
        return self

    def service(self, name, *prefix, **settings):
        env = {f"WASTESCOPE_{key.upper()}": str(value) for key, value in settings.items()}
        return self.start(name, *prefix, WASTESCOPE, "service", name, **env)

    def services(self, *names):
        return [process.ready() for process in [self.service(name) for name in names]]

    def up(self, *options, **env):
        """Everything, as `wastescope up` starts it."""
        process = self.start("up", WASTESCOPE, "up", *options, **env)
        self.callback(process.stop)
        process.until(lambda: "Ready" in process.text())
        return process

    def prefect(self):
        from prefect.client.orchestration import SyncPrefectClient

        address = f"http://127.0.0.1:{self.env['WASTESCOPE_PREFECT_PORT']}/api"
        return self.enter_context(SyncPrefectClient(address))

    def running(self, *arguments):
        """The command that has these services do its work."""
        return "env", *(f"{name}={value}" for name, value in self.env.items()), WASTESCOPE, *arguments

    def on_bus(self, act):
        return visit(read_settings(nats_url=self.env["WASTESCOPE_NATS_URL"]), "test", act)

    def status(self):
        return self.on_bus(read_status)
