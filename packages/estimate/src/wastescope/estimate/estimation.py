"""The estimate job: from stored masks and changes to the files that a user opens."""

import json
from pathlib import Path
from typing import Any

import pystac

from wastescope.core.errors import BusyError
from wastescope.core.jobs import EstimateJob
from wastescope.core.store import Store, publish
from wastescope.estimate.exports import write_changes, write_zones
from wastescope.estimate.items import outcome_items
from wastescope.estimate.outcome import work_out
from wastescope.estimate.report.page import render_report

FILES = ("zones.csv", "changes.gpkg", "summary.json", "report.html")


def estimate(job: EstimateJob, store: Store, out: Path) -> tuple[dict[str, Any], list[pystac.Item]]:
    """Write `FILES` into `out`, once all are ready. Gives the summary and the items to catalogue."""
    outcomes = [work_out(job, pair, store) for pair in job.pairs]
    simulated = any(d.scene.simulated for p in job.pairs for seen in (p.before, p.after) for d in seen.scenes)
    summary = {"campaign": job.campaign.name, "simulated": simulated, **outcomes[-1].account.summary()}

    with store.scratch() as draft:
        table, layer, totals, report = (draft / name for name in FILES)
        write_zones(table, outcomes)
        write_changes(layer, outcomes, job.grid.crs)
        totals.write_text(json.dumps(summary, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
        report.write_text(render_report(job, outcomes, simulated, store), encoding="utf-8")
        # SQLite would replay the old file's journal into the new one.
        if journals := [*out.glob("changes.gpkg-wal"), *out.glob("changes.gpkg-journal")]:
            raise BusyError(
                f"{out / 'changes.gpkg'} is open in another program. Close it and run again. "
                f"If it is not open, delete {journals[0].name}."
            )
        for name in FILES:
            publish(draft / name, out / name)
    table, layer = (out / name for name in FILES[:2])
    return summary, [item for outcome in outcomes for item in outcome_items(job, outcome, table, layer)]
