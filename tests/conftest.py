import gc
import os
import shutil
import uuid
from contextlib import contextmanager, nullcontext
from pathlib import Path

import psycopg
import pytest
from catalogs import running_catalog
from ground import write_red_roof_bundle
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright
from servers import Stack, eventually, is_open

from wastescope.core.locations import locate
from wastescope.demo import write_district

# Under another name, so that it still reaches the processes that run the tests.
DATA = Path(
    os.environ.setdefault("TEST_DATA", os.environ.get("WASTESCOPE_DATA", "../shared/data"))
).absolute()

# A developer's own services and cloud account must stay out of the tests.
for name in [name for name in os.environ if name.startswith(("WASTESCOPE_", "AWS_", "PREFECT_", "HF_"))]:
    del os.environ[name]
gc.set_threshold(50_000)  # as the command does
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
if "TEST_S3_URL" in os.environ:
    os.environ["AWS_ENDPOINT_URL"] = os.environ["TEST_S3_URL"]
    os.environ |= {"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": os.environ["TEST_S3_SECRET"]}

settings.register_profile("seeded", deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=3000)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays in one process, and so do all that use PostgreSQL, whose roles are shared."""
    with_database = {item.path for item in items if "new_database" in item.fixturenames}
    for item in items:
        item.add_marker(pytest.mark.xdist_group("database" if item.path in with_database else item.path.stem))


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing: see docs/development.md")
    return found


@pytest.fixture(scope="session")
def program():
    return lambda name: require(shutil.which(name), name)


@pytest.fixture(scope="session")
def red_roofs(tmp_path_factory):
    """A bundle that calls anything red a building, so that tests of geometry have exact answers."""
    return write_red_roof_bundle(tmp_path_factory.mktemp("red-roofs"))


@pytest.fixture(scope="session")
def district(tmp_path_factory):
    return write_district(tmp_path_factory.mktemp("district"), side_px=1700, seed=3)


@pytest.fixture(scope="session")
def data_folder():
    return DATA


@pytest.fixture(scope="session")
def real_data():
    if not DATA.is_dir():
        pytest.skip("WASTESCOPE_DATA does not name a folder")
    return DATA


@pytest.fixture
def stack(tmp_path, tmp_path_factory, monkeypatch):
    """NATS, with this process set to use it. Services may read `tmp_path`."""
    with Stack(tmp_path_factory.mktemp("stack"), [tmp_path]).start_nats() as running:
        for name, value in running.env.items():
            monkeypatch.setenv(name, value)
        yield running


@pytest.fixture(scope="session")
def new_database():
    @contextmanager
    def database():
        server, name = require(os.environ.get("TEST_DATABASE_URL"), "PostgreSQL"), f"test_{uuid.uuid4().hex}"
        with psycopg.connect(server, autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name}")
            yield f"{server}/{name}"
            db.execute(f"DROP DATABASE {name} WITH (FORCE)")

    return database


@pytest.fixture
def bucket():
    """An empty folder in S3."""
    port = int(require(os.environ.get("TEST_S3_URL"), "An S3 server").rpartition(":")[2])
    eventually(lambda: is_open(port))
    folder = locate(f"s3://tests/{uuid.uuid4().hex}")
    if not folder.fs.exists("tests"):
        folder.fs.mkdir("tests")
    return folder


@pytest.fixture(scope="session", params=["sqlite", "pgstac"])
def catalog(request, tmp_path_factory, new_database):
    """The catalog service, on each of its databases in turn. It may read every test's folder."""
    with (
        new_database() if request.param == "pgstac" else nullcontext() as url,
        running_catalog(tmp_path_factory.mktemp("catalog"), [tmp_path_factory.getbasetemp()], url) as running,
    ):
        yield running


@pytest.fixture
def browser(program):
    """For one test, since Playwright holds the thread's event loop."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))
