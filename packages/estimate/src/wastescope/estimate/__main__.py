"""The estimate service."""

from wastescope.core.bus.service import run_service
from wastescope.core.entry import run_main
from wastescope.core.settings import read_settings
from wastescope.estimate.estimation import estimate


def main() -> None:
    run_service("estimate", estimate, read_settings())


if __name__ == "__main__":
    raise SystemExit(run_main(main))
