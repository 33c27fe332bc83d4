"""The ingest service."""

from wastescope.core.bus.service import run_service
from wastescope.core.entry import run_main
from wastescope.core.settings import read_settings
from wastescope.ingest.registration import ingest

JOBS_AT_ONCE = 4
"""Most of a job is waiting for a file's bytes."""


def main() -> None:
    run_service("ingest", ingest, read_settings(), JOBS_AT_ONCE)


if __name__ == "__main__":
    raise SystemExit(run_main(main))
