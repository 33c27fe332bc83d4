"""The estimate job: from stored masks and changes to the files that a user opens."""

import json
from contextlib import ExitStack
from pathlib import Path

from wastescope.core.jobs import Estimate, EstimateJob
from wastescope.core.stac import as_json
from wastescope.core.store import Store
from wastescope.estimate.exports import (
    WORKBOOK,
    write_changes,
    write_findings,
    write_table,
    write_unobserved,
    write_workbook,
)
from wastescope.estimate.items import estimate_items
from wastescope.estimate.outcome import work_out
from wastescope.estimate.report.page import render_report
from wastescope.estimate.revision import revised_changes


def estimate(job: EstimateJob, store: Store) -> None:
    key = job.key

    def make(folder: Path) -> Estimate:
        outcomes = [
            work_out(job, pair, revised, store, held.enter_context(store.scratch()))
            for pair, revised in zip(job.pairs, revised_changes(job, store), strict=True)
        ]
        simulated = any(scene.simulated for scene in job.scenes)
        summary = {"campaign": job.campaign.name, "simulated": simulated, **outcomes[-1].summary()}
        summary["alignment"] = outcomes[-1].alignment.model_dump()
        summary["earlier"] = [outcome.summary() for outcome in outcomes[:-1]]

        table, layer, totals, report = (folder / name for name in Estimate.FILES)
        write_table(table, rows := [row for outcome in outcomes for row in outcome.rows()])
        findings = write_findings(folder, outcomes, job.grid)
        write_changes(layer, outcomes, job.grid.crs)
        write_workbook(folder / WORKBOOK, outcomes, rows)
        write_unobserved(folder, outcomes, job.grid.crs)
        totals.write_text(json.dumps(summary, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
        report.write_text(render_report(job, outcomes, simulated, store), encoding="utf-8")
        return Estimate(
            summary=summary,
            rows=tuple(rows),
            findings=tuple(findings),
            observed_shares=tuple(o.account.total.areas.observed_share or 0 for o in outcomes),
            items=tuple(map(as_json, estimate_items(job, outcomes, store.folder("estimates", key)))),
        )

    with ExitStack() as held:
        store.once("estimates", key, Estimate, make)
