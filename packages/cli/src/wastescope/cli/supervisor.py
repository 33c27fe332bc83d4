"""Starting programs, keeping them running, and stopping them in the reverse order."""

import ctypes
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from wastescope.core.errors import WastescopeError
from wastescope.core.settings import LOOPBACK

START_S = 180
STOP_S = 20
RESTART_S = 2
_PR_SET_PDEATHSIG = 1


class Program:
    def __init__(
        self, name: str, command: Sequence[object], ready: str | int, logs: Path, env: Mapping[str, str]
    ) -> None:
        """`ready` is what it logs, or the port that it opens, once it can be used."""
        self.name, self.command, self.ready, self.env = name, list(map(str, command)), ready, env
        self.log = logs / f"{name}.log"
        self.start()

    def start(self) -> None:
        with self.log.open("ab") as log:
            self._from = log.tell()
            # In a session of its own, so that Ctrl-C reaches only the supervisor, which knows the order.
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self.env,
                start_new_session=True,
                preexec_fn=_end_with_parent if sys.platform == "linux" else None,
            )

    def await_ready(self) -> None:
        deadline = time.monotonic() + START_S
        while not self._is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                last = "\n".join(self._said().splitlines()[-5:])
                raise WastescopeError(f"{self.name} did not start. The end of {self.log}:\n{last}")
            time.sleep(0.1)

    def revive(self) -> None:
        if (status := self.process.poll()) is not None:
            print(f"{self.name} ended with status {status}, and is started again. See {self.log}", flush=True)
            time.sleep(RESTART_S)
            self.start()

    def _is_ready(self) -> bool:
        if isinstance(self.ready, str):
            return self.ready in self._said()
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.ready)) == 0

    def _said(self) -> str:
        with self.log.open("rb") as log:
            log.seek(self._from)
            return log.read().decode(errors="replace")


def stop(programs: Sequence[Program]) -> None:
    """Ask them all, and then end whatever is left of each."""
    for program in programs:
        program.process.terminate()
    deadline = time.monotonic() + STOP_S
    for program in programs:
        with suppress(subprocess.TimeoutExpired):
            program.process.wait(max(deadline - time.monotonic(), 0))
        with suppress(ProcessLookupError):
            os.killpg(program.process.pid, signal.SIGKILL)
        program.process.wait()


def _end_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
