"""The catalog service."""

from wastescope.catalog.serving import serve_storage
from wastescope.core.entry import run_main
from wastescope.core.settings import read_settings


def main() -> None:
    serve_storage(read_settings())


if __name__ == "__main__":
    raise SystemExit(run_main(main))
