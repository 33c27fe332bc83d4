"""The deployment files, as far as they can be checked with no container engine."""

import json
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

import kubernetes_validate
import prefect.settings
import pytest
import yaml

from wastescope.cli.main import _parser
from wastescope.core.bus.connection import WORKERS, queue
from wastescope.core.settings import PREFIX, Settings, read_settings

ROOT = Path(__file__).parents[1]
DEPLOY = ROOT / "deploy"
SERVICES = {"ingest", "segment", "estimate", "catalog", "flows"}


def output(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


@pytest.fixture(scope="module")
def secrets():
    return dict(line.split("=") for line in output(DEPLOY / "make-secrets").split())


def compose(program, env):
    command = program("docker-compose"), "-f", DEPLOY / "compose.yaml", "--env-file", "/dev/null"
    return json.loads(output(*command, "--profile", "gpu", "config", "--format", "json", env=env))["services"]


def check_service(arguments, env, monkeypatch):
    """Its command and its settings are real ones."""
    own = {name: value for name, value in env.items() if name.startswith(PREFIX)}
    assert {name.removeprefix(PREFIX).lower() for name in own} <= set(Settings.model_fields)
    with monkeypatch.context() as patch:
        for name, value in own.items():
            patch.setenv(name, value)
        assert read_settings().nats_token
    return _parser().parse_args(arguments).name


def test_compose(program, secrets, monkeypatch):
    services = compose(program, secrets | {"DATA": "/scenes"})
    ours = [service for service in services.values() if service["image"] == "wastescope"]
    assert {check_service(s["command"], s["environment"], monkeypatch) for s in ours} == SERVICES
    assert {port["host_ip"] for s in services.values() for port in s.get("ports", [])} == {"127.0.0.1"}
    assert not {"ports", "container_name"} & set(services["segment"]), "either would prevent --scale"
    assert all(hasattr(prefect.settings, name) for name in services["prefect"]["environment"])


@pytest.mark.parametrize("missing", ["NATS_TOKEN", "POSTGRES_PASSWORD", "S3_SECRET", "PREFECT_PASSWORD"])
def test_compose_has_no_default_password(program, secrets, missing):
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        compose(program, secrets | {"DATA": "/scenes", missing: ""})
    assert missing in refusal.value.stderr


def test_kubernetes(program, secrets, monkeypatch):
    records = list(yaml.safe_load_all(output(program("kustomize"), "build", DEPLOY / "kubernetes")))
    (scaler,) = [record for record in records if record["kind"] == "ScaledObject"]
    for record in records:
        assert record["kind"] != "Secret"
        assert record is scaler or kubernetes_validate.validate(record, "1.33", strict=True)

    maps = {r["metadata"]["name"]: r["data"] for r in records if r["kind"] == "ConfigMap"}
    pods = {
        r["metadata"]["name"]: r["spec"]["template"]["spec"] for r in records if r["kind"] == "Deployment"
    }
    assert set(pods) == SERVICES
    secrets = secrets | {"DATABASE_URL": "postgresql://"}
    for name, pod in pods.items():
        (container,) = pod["containers"]
        env = maps[container["envFrom"][0]["configMapRef"]["name"]] | {
            entry["name"]: entry.get("value") or secrets[entry["valueFrom"]["secretKeyRef"]["key"]]
            for entry in container["env"]
        }
        assert check_service(container["args"], env, monkeypatch) == name

    watched = scaler["spec"]["triggers"][0]["metadata"]
    assert (watched["stream"], watched["consumer"]) == (queue("segment"), WORKERS)
    assert (
        pods[scaler["spec"]["scaleTargetRef"]["name"]]["containers"][0]["resources"]["limits"][
            "nvidia.com/gpu"
        ]
        == 1
    )


def test_the_images_files_and_versions_match_the_projects(tmp_path):
    """A wheel builds from only what .dockerignore lets through."""
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, tmp_path / name)
    output(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=tmp_path)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as archive:
        assert {f"wastescope/{name}/__main__.py" for name in SERVICES} <= set(archive.namelist())
    assert re.search(r"uv==\S+", (ROOT / "Makefile").read_text())[0] in (DEPLOY / "Dockerfile").read_text()
    images = (DEPLOY / "compose.yaml").read_text() + (DEPLOY / "kubernetes/prefect.yaml").read_text()
    assert set(re.findall(r"prefecthq/prefect:([\d.]+)", images)) == {version("prefect")}
    assert re.findall(r"pgstac:v([\d.]+)", images) == [version("pypgstac")]
