"""Installing as a stranger does, outside the checkout. Other people's packages are the locked ones."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from ground import Results, box, field, write_campaign

ROOT = Path(__file__).parents[1]
UV = ROOT / ".tools/uv/bin/uv"


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    call(UV, "build", "--all-packages", "--wheel", "--out-dir", folder, cwd=ROOT)
    (folder / "locked.txt").write_text(
        call(UV, "export", "--frozen", "--no-emit-workspace", "--no-hashes", cwd=ROOT)
    )
    return folder


def installed(folder, wheels, *names):
    """The programs of a new environment that has those wheels."""
    call(UV, "venv", "--python", sys.executable, folder / "env", cwd=folder)
    files = [next(wheels.glob(f"{name}-*.whl")) for name in names]
    call(UV, "pip", "install", "--python", folder / "env", "-c", wheels / "locked.txt", *files, cwd=folder)
    return folder / "env/bin"


def ours(programs):
    """For each package of ours, where it came from. One from an index has no such record."""
    found = programs.parent.glob("lib/*/site-packages/wastescope*.dist-info")
    return {
        info.name.partition("-")[0]: json.loads((info / "direct_url.json").read_bytes()) for info in found
    }


def test_the_wheel_and_the_git_url_give_the_command_with_uv_and_with_pip(wheels, tmp_path, red_roofs):
    programs, (wheel,) = installed(tmp_path, wheels, "wastescope"), wheels.glob("wastescope-*.whl")
    assert "SIMULATED" in call(programs / "wastescope", "demo", cwd=tmp_path)
    assert list(ours(programs)) == ["wastescope"]

    dates = field(99, 99, (9, 9, 50, 50)), field(99, 99)
    campaign = write_campaign(tmp_path, red_roofs, [("town", box(0, 0, 99, 99))], *dates)
    uv, pip = (UV, "pip", "install"), (UV.with_name("pip"), "--python", programs / "python", "install")
    for number, (tool, source) in enumerate(
        [(uv, f"git+file://{ROOT}"), (pip, f"git+file://{ROOT}"), (pip, wheel)]
    ):
        call(UV, "pip", "uninstall", "--python", programs.parent, "wastescope", cwd=tmp_path)
        call(*tool, source, cwd=tmp_path, env=os.environ | {"VIRTUAL_ENV": str(programs.parent)})
        assert {name: "vcs_info" in whence for name, whence in ours(programs).items()} == {
            "wastescope": source != wheel
        }
        call(programs / "wastescope", "run", campaign, "--out", number, cwd=tmp_path)
        assert Results(tmp_path / str(number)).demolished_m2 == pytest.approx(1600, rel=0.01)


@pytest.mark.parametrize("service", ["ingest", "segment", "estimate", "catalog"])
def test_a_service_starts_with_core_alone_and_only_segment_has_torch(wheels, tmp_path, stack, service):
    programs = installed(tmp_path, wheels, "wastescope_core", f"wastescope_{service}")
    assert set(ours(programs)) == {"wastescope_core", f"wastescope_{service}"}
    assert any(programs.parent.glob("lib/*/site-packages/torch")) == (service == "segment")
    assert stack.start(service, programs / "python", "-m", f"wastescope.{service}").ready().stop() == 0
