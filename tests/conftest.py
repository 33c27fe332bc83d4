import os
from pathlib import Path

import pytest
from ground import write_red_roof_bundle

from wastescope.demo import write_district


@pytest.fixture(scope="session")
def red_roofs(tmp_path_factory):
    """A bundle that calls anything red a building, so that tests of geometry have exact answers."""
    return write_red_roof_bundle(tmp_path_factory.mktemp("red-roofs"))


@pytest.fixture(scope="session")
def district(tmp_path_factory):
    return write_district(tmp_path_factory.mktemp("district"), side_px=1700, seed=3)


@pytest.fixture(scope="session")
def real_data():
    folder = Path(os.environ.get("WASTESCOPE_DATA", "../shared/data")).absolute()
    if not folder.is_dir():
        pytest.skip("WASTESCOPE_DATA does not name a folder")
    return folder
