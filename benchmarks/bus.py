"""What the bus costs, and what a second worker gives, on a large campaign: `make bench-bus`.

Run it on an idle machine with two cores or more. Each time is of the whole `wastescope run` command, from
empty storage. Over the bus the services are already running, but have yet to load the model.
"""

import datetime as dt
import os
import shutil
import sys
from pathlib import Path
from statistics import median

from districts import WORK, write_fire
from speed import measure

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from servers import WASTESCOPE, Stack

SIDE_PX = 20_480
REPEATS = 3


def timed(campaign: Path, workers: list[list[int]] | None) -> tuple[float, float, bytes]:
    """Seconds in all, seconds in the segment service, and the table. Each worker has the cores listed."""
    shutil.rmtree(folder := WORK / "run", ignore_errors=True)
    command = "run", campaign, "--out", folder / "out"
    if workers is None:
        return (
            measure(WASTESCOPE, *command, "--device", "cpu")[0].seconds,
            0,
            (folder / "out/zones.csv").read_bytes(),
        )
    with Stack(folder, [WORK]).start_nats() as stack:
        stack.services("ingest", "estimate", "catalog")
        pool = [
            stack.service("segment", "taskset", "-c", ",".join(map(str, cores))).ready() for cores in workers
        ]
        seconds = measure(*stack.running(*command, "--bus"))[0].seconds
        jobs = [record for worker in pool for record in worker.records("Job done")]
    ends = [dt.datetime.fromisoformat(job["time"]).timestamp() for job in jobs]
    start = min(end - job["seconds"] for end, job in zip(ends, jobs, strict=True))
    return seconds, max(ends) - start, (folder / "out/zones.csv").read_bytes()


def main() -> None:
    campaign, cores = write_fire(SIDE_PX), sorted(os.sched_getaffinity(0))
    setups = {
        "Embedded": None,
        "Bus, one worker on all cores": [cores],
        "Bus, one one-core worker": [cores[:1]],
        "Bus, two one-core workers": [cores[:1], cores[1:2]],
    }
    megapixels, runs = 2 * SIDE_PX**2 / 1e6, {label: [] for label in setups}
    for _ in range(REPEATS):
        for label, workers in setups.items():
            runs[label].append(timed(campaign, workers))
            print(f"{label}: {runs[label][-1][0]:.1f} s", file=sys.stderr, flush=True)
    if len({table for found in runs.values() for *_, table in found}) > 1:
        sys.exit("The runs gave different tables.")

    print(f"{megapixels:.0f} megapixels on {len(cores)} cores, median of {REPEATS} runs taken in turn")
    costs = [[median(run[part] for run in found) for part in (0, 1)] for found in runs.values()]
    for label, (whole_s, segment_s) in zip(setups, costs, strict=True):
        print(
            f"{label:32}{whole_s:8.1f} s",
            f"{megapixels / segment_s:8.1f} MP/s in segment" if segment_s else "",
        )
    embedded, bus, one, two = costs
    print(f"\nThe bus adds {bus[0] / embedded[0] - 1:+.1%}")
    print(f"Two workers over one: {one[1] / two[1]:.2f} times in segment, {one[0] / two[0]:.2f} times in all")


if __name__ == "__main__":
    main()
