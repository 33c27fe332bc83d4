"""Installing as a stranger does, outside the checkout. Other people's packages are the locked ones."""

import json
import os
import re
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


@pytest.fixture(scope="module")
def programs(wheels, tmp_path_factory):
    return installed(tmp_path_factory.mktemp("whole"), wheels, "wastescope")


def test_from_the_wheel_the_demo_finds_its_known_truth_and_says_that_it_is_simulated(programs, tmp_path):
    printed = call(programs / "wastescope", "demo", "--out", tmp_path, cwd=tmp_path)
    assert "SIMULATED" in printed and list(ours(programs)) == ["wastescope"]
    (total,) = [
        line.replace(",", "").split()[1:] for line in printed.splitlines() if line.startswith("Total")
    ]
    built, true_built, demolished, true_demolished = map(float, total)
    assert (built, demolished) == pytest.approx((true_built, true_demolished), rel=0.13)
    found = Results(tmp_path)
    assert found.summary["simulated"] and found.built_m2 == pytest.approx(built, abs=1)
    figures = re.findall(r"(?m)^(\w+) +([\d,]+) +([\d,]+)$", printed)
    assert len(figures) == 7 and found.summary["landfill"]["sites"] == 3
    for _, estimate, true in figures:
        assert float(estimate.replace(",", "")) == pytest.approx(float(true.replace(",", "")), rel=0.1)
    assert "Simulated data." in (tmp_path / "report.html").read_text("utf-8")


def test_pip_and_the_git_url_give_a_command_that_runs_a_campaign(wheels, programs, tmp_path, red_roofs):
    (wheel,) = wheels.glob("wastescope-*.whl")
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
