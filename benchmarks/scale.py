"""Ten times the area, zones, scenes and catalogue items, up to a district like Changping: `make bench-scale`.

Run it on an idle machine. Each campaign goes over the bus, from empty storage, with one worker for each
service. Name rows to run only those. The largest needs 15 GB of disk.
"""

import re
import shutil
import sys
import time
from collections import Counter
from pathlib import Path

import catalog
from districts import WORK, write_fire
from speed import measure

from wastescope.core.publications import Publication
from wastescope.core.store import open_store
from wastescope.core.values import content_key

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from servers import Stack

SERVICES = "ingest", "segment", "estimate", "catalog"
CAMPAIGNS = {
    "tenth": (14_487, 1, (4, 5)),
    "changping": (45_810, 3, (4, 5)),
    "zones": (14_487, 1, (10, 20)),
    "few-scenes": (14_487, 3, (4, 5)),
    "scenes": (14_487, 10, (4, 5)),
}
"""The side in pixels, the scenes along it, and the rows and columns of zones."""
CATALOGUES = {"few-items": 1, "items": 10}
"""In years, of 10,000 items each."""


def peak_mb(process) -> float:
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.popen.pid}/status").read_text())[1]) / 1024


def size_mb(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 2**20


def campaign(name: str, stack: Stack) -> None:
    side_px, across, zones = CAMPAIGNS[name]
    file, out = write_fire(side_px, across, zones), stack.folder / "out"
    workers = dict(zip(SERVICES, stack.services(*SERVICES), strict=True))
    command = stack.running("run", file, "--out", out, "--bus")
    first, again = (measure(*command)[0] for _ in range(2))
    print(
        f"{name}: {side_px**2 * 0.64e-6:.0f} km2, {2 * across**2} scenes, {zones[0] * zones[1]} zones. "
        f"{first.seconds:.1f} s, or {2 * side_px**2 / 1e6 / first.seconds:.1f} MP/s; "
        f"again {again.seconds:.1f} s, or {again.seconds / first.seconds:.1%}. "
        f"Store {size_mb(stack.storage):.0f} MB, results {size_mb(out):.0f} MB."
    )
    for service, worker in workers.items():
        spent = Counter()
        for job in worker.records("Job done"):
            spent[job["about"].split()[0]] += job["seconds"]
        print(
            f"  {service}: {peak_mb(worker):.0f} MB,", ", ".join(f"{k} {v:.1f} s" for k, v in spent.items())
        )
    print(f"  the command: {first.peak_mb:.0f} MB", flush=True)


def catalogue(name: str, stack: Stack) -> None:
    for year in catalog.YEARS[: CATALOGUES[name]]:
        Publication(name=content_key(year), items=catalog.estimates(year)).write(open_store(stack.storage))
    start = time.perf_counter()
    server = stack.service("catalog").ready(3600)
    print(
        f"{name}: indexed in {time.perf_counter() - start:.1f} s, with {peak_mb(server):.0f} MB", flush=True
    )


if __name__ == "__main__":
    for row in sys.argv[1:] or [*CAMPAIGNS, *CATALOGUES]:
        shutil.rmtree(folder := WORK / "runs" / row, ignore_errors=True)
        with Stack(folder, [WORK]).start_nats() as running:
            (campaign if row in CAMPAIGNS else catalogue)(row, running)
