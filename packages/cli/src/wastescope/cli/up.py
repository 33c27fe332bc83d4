"""`wastescope up`: NATS, Prefect and every service on this machine, on loopback."""

import json
import os
import re
import shutil
import signal
import socket
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from platformdirs import user_data_path

import wastescope.flows  # noqa: F401 (it turns off the telemetry of Prefect, whose server is started here)
from wastescope.cli.supervisor import Program, stop
from wastescope.core.errors import InputError
from wastescope.core.locations import locate
from wastescope.core.settings import LOOPBACK, Settings, read_settings
from wastescope.core.store import open_store
from wastescope.segment.gpus import visible_gpus

MOST_WORKERS = 256
SERVICE_READY = '"message": "Ready"'


def up(roots: Sequence[str], yearly: Sequence[str], workers: int | None) -> None:
    if workers is not None and not 0 < workers <= MOST_WORKERS:
        raise InputError(f"--workers takes 1 to {MOST_WORKERS}.")
    settings = read_settings()
    readable = [*settings.roots, *map(locate, roots)] or [Path.cwd()]
    campaigns = [*settings.yearly, *map(locate, yearly)]
    server, port = _nats_server(settings)
    _check_free(NATS_URL=port, PREFECT_PORT=settings.prefect_port, CATALOG_PORT=settings.catalog_port)
    home = open_store(settings.storage).home
    state = (home if isinstance(home, Path) else user_data_path("wastescope")) / "up"
    state.mkdir(mode=0o700, parents=True, exist_ok=True)
    (logs := state / "logs").mkdir(exist_ok=True)
    (state / "nats.conf").write_text(_nats_config(settings, port, state))

    prefect = f"http://{LOOPBACK}:{settings.prefect_port}"
    env = os.environ | {
        "WASTESCOPE_STORAGE": str(home),
        "WASTESCOPE_ROOTS": ",".join(map(str, readable)),
        "WASTESCOPE_YEARLY": ",".join(map(str, campaigns)),
        "WASTESCOPE_MONITOR_PORT": "0",
        "PREFECT_HOME": str(state / "prefect"),
        "PREFECT_API_URL": f"{prefect}/api",
        # Whoever reaches Prefect can run code, and by default it lets any website do so.
        "PREFECT_SERVER_CORS_ALLOWED_ORIGINS": prefect,
        "PREFECT_SERVER_CSRF_PROTECTION_ENABLED": "true",
    }

    def service(name: str, suffix: str = "") -> Program:
        return Program(name + suffix, [sys.executable, "-m", f"wastescope.{name}"], SERVICE_READY, logs, env)

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell starts background jobs deaf to it
    running: list[Program] = []
    with ExitStack() as stack, suppress(KeyboardInterrupt):

        def start(*group: Program) -> None:
            stack.callback(stop, group)
            running.extend(group)

        print("Starting...", flush=True)
        try:
            start(Program("nats", [server, "-c", state / "nats.conf"], "Server is ready", logs, env))
            listen = ["--host", LOOPBACK, "--port", settings.prefect_port]
            command = [sys.executable, "-m", "prefect", "server", "start", *listen]
            start(Program("prefect", command, settings.prefect_port, logs, env))
            running[0].await_ready()
            count = max(len(visible_gpus()), 1) if workers is None else workers
            segmenters = (service("segment", f"-{number + 1}") for number in range(count))
            start(service("ingest"), *segmenters, service("estimate"), service("catalog"))
            running[1].await_ready()
            start(service("flows"))
            for program in running:
                program.await_ready()

            print(
                f"STAC API  {settings.catalog_address}\nPrefect   {prefect}\nNATS      nats://{LOOPBACK}:{port}"
            )
            print(f"Storage   {home}\nReadable  {', '.join(map(str, readable))}\nLogs      {logs}")
            print(f"For the prefect command: export PREFECT_API_URL={prefect}/api")
            print("Ready. Ctrl-C stops it all.", flush=True)
            while True:
                time.sleep(0.5)
                for program in running:
                    program.revive()
        finally:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, signal.SIG_IGN)
    print("Stopped.")


def _nats_server(settings: Settings) -> tuple[str, int]:
    # Debian puts it in /usr/sbin, which is not on an ordinary user's PATH.
    if not (
        server := shutil.which(settings.nats_server, path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")
    ):
        raise InputError(
            f"{settings.nats_server} was not found. Install it (apt install nats-server, brew install "
            "nats-server, or from nats.io/download), or set WASTESCOPE_NATS_SERVER to its path."
        )
    plain = re.fullmatch(
        rf"nats://(?:{re.escape(LOOPBACK)}|localhost)(?::(\d+))?/?", settings.nats_url.get_secret_value()
    )
    port = int(plain[1] or 4222) if plain else 0
    if not 0 < port < 2**16 or settings.nats_ca or settings.nats_cert or settings.nats_credentials:
        raise InputError(
            f"up starts its own NATS at nats://{LOOPBACK}:PORT, with no TLS. To join another, use wastescope "
            "service; otherwise unset WASTESCOPE_NATS_URL, _CA, _CERT and _CREDENTIALS."
        )
    return server, port


def _nats_config(settings: Settings, port: int, state: Path) -> str:
    config: dict[str, object] = {"listen": f"{LOOPBACK}:{port}", "jetstream": {"store_dir": str(state)}}
    if settings.nats_token:
        config["authorization"] = {"token": settings.nats_token.get_secret_value()}
    elif settings.nats_password:
        config["authorization"] = {
            "user": settings.nats_user,
            "password": settings.nats_password.get_secret_value(),
        }
    return json.dumps(config, indent=2, ensure_ascii=False)


def _check_free(**ports: int) -> None:
    for setting, port in ports.items():
        try:
            socket.create_server((LOOPBACK, port)).close()
        except OSError as error:
            raise InputError(
                f"Port {port} is in use. Stop what has it, or choose another with WASTESCOPE_{setting}."
            ) from error
