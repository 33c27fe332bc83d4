"""What an operator watches a service by: JSON logs, Prometheus metrics and a health check."""

import logging
import threading
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, make_server

from prometheus_client import make_wsgi_app
from prometheus_client.exposition import ThreadingWSGIServer
from pythonjsonlogger.json import JsonFormatter

from wastescope.core.errors import InputError
from wastescope.core.settings import Settings


def log_as_json(service: str, settings: Settings) -> None:
    """One object a line on standard error. A record's `extra` becomes fields."""
    handler = logging.StreamHandler()
    handler.setFormatter(
        JsonFormatter(
            "%(levelname)s %(name)s %(message)s",
            rename_fields={"levelname": "level", "name": "logger"},
            static_fields={"service": service},
            timestamp="time",
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("wastescope").setLevel(settings.log_level)
    logging.captureWarnings(True)


def serve_monitor(settings: Settings, is_healthy: Callable[[], bool]) -> str:
    """Serve /healthz and /metrics from a thread, until the process ends. Gives the address."""
    metrics = make_wsgi_app()

    def answer(request: dict[str, Any], start: Callable[..., Any]) -> Iterable[bytes]:
        if request["PATH_INFO"] == "/metrics":
            return list(metrics(request, start))
        status = "200 OK" if is_healthy() else "503 Service Unavailable"
        if request["PATH_INFO"] != "/healthz":
            status = "404 Not Found"
        start(status, [("Content-Type", "text/plain")])
        return [f"{status}\n".encode()]

    host, port = settings.monitor_host, settings.monitor_port
    try:
        server = make_server(host, port, answer, ThreadingWSGIServer, _Quiet)
    except OSError as error:
        raise InputError(
            f"The health check cannot listen on {host}:{port}: {error.strerror}. "
            "Give each service on a machine its own WASTESCOPE_MONITOR_PORT."
        ) from error
    threading.Thread(target=server.serve_forever, name="monitor", daemon=True).start()
    return f"http://{host}:{server.server_port}"


class _Quiet(WSGIRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        """A probe every few seconds would drown the log."""
