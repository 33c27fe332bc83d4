"""Results as text for a terminal."""

from __future__ import annotations

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from wastescope.core.figures import FIGURES, headlines, standing

if TYPE_CHECKING:
    from wastescope.core.bus.status import Status
    from wastescope.core.products import DatedScene
    from wastescope.flows.forecast import Forecast

MOST_ROWS = 20
SILENT_S = 120


def print_table(header: Sequence[str], rows: Sequence[Sequence[Any]], number: str = ",.0f") -> None:
    cells = [
        [c if isinstance(c, str) else "-" if c is None else format(c, number) for c in row]
        for row in (header, *rows)
    ]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for name, *rest in cells:
        print(name.ljust(first), *map(str.rjust, rest, widths, strict=True), sep="  ")
    print()


def print_summary(summary: Mapping[str, Any]) -> None:
    def cells(name: str, figure: Mapping[str, float | None] | None) -> list[Any]:
        ends = figure.values() if figure else [None] * 3
        return [f"{v:.2%}" if v is not None and name == "conversion_rate" else v for v in ends]

    review, header = (
        summary["review"],
        [f"{summary['period_from']} to {summary['period_to']}", "value", "low", "high"],
    )
    apart = [review["map_error"], review["coefficient_range"]] if review else []
    rows = [
        [label, *cells(name, summary[name]), *(end for by in apart for end in cells(name, by.get(name))[1:])]
        for name, label in FIGURES.items()
        if name in summary
    ]
    if review:
        print_table([*header, "map low", "map high", "coeff. low", "coeff. high"], rows)
        _print_review(review)
    else:
        print_table(header, rows)
        print("Low and high are the ends of the coefficient ranges, and leave out error in the areas.")
    if summary["observed_share"] is not None:
        print(standing(summary))
    for line in headlines(summary):
        print(line)
    for note in summary["notes"]:
        print(note)


def _print_review(review: Mapping[str, Any]) -> None:
    rows = [
        [
            kind.capitalize(),
            review[kind]["mapped_m2"],
            *(
                None if (share := review[kind][n]) is None else f"{share:.0%}"
                for n in ("precision", "recall")
            ),
            review[kind]["more_samples"],
        ]
        for kind in ("built", "demolished")
    ]
    print_table(
        ["The map", "m2", "precision", "recall", f"more samples for +/-{100 * review['within']:g}%"], rows
    )
    print(
        f"Reviewed: {review['points']:,} points and {review['patches']:,} patches, "
        f"{review['cannot_tell']:,} of them blank."
    )
    print("Low and high are a 95% interval that holds both map error and the coefficient ranges.")
    print(review["zones"])


def print_scenes(scenes: Sequence[DatedScene]) -> None:
    from wastescope.core.products import scene_notes

    rows = [[d.scene.name, f"{d.acquired:%Y-%m-%d}", d.scene.cloud_share, d.id] for d in scenes]
    print_table(["Scene", "Taken", "Cloud", "Item"], rows, ".0%")
    for note in scene_notes(scenes):
        print(note)


def print_forecast(found: Forecast) -> None:
    print_table(["Period", "Scenes"], list(found.scenes.items()))
    for periods, shares in found.coverage.items():
        least = sorted(shares.items(), key=lambda zone: zone[1])[:MOST_ROWS]
        print_table([" to ".join(periods), "Covered by both"], least, ".1%")
        if len(shares) > len(least):
            print(f"The other {len(shares) - len(least):,} zones are covered at least as well.")
    print("Nodata inside the scenes is not yet taken off.")
    print(f"Blocks: {found.blocks:,}, of which {found.blocks_stored:,} are stored.")
    print(f"To segment: {found.megapixels:,.0f} megapixels.")
    if found.unconverted:
        print(f"Scenes to convert first, which the time leaves out: {found.unconverted:,}.")
    if found.searches:
        print("The time leaves out the search for dumps, plants and loads.")
    print(f"Likely time on this machine: {_duration(found.seconds)}. Nothing was written.")


def print_status(status: Status) -> None:
    def workers(service: str) -> list[bool]:
        return [worker.gpu for worker in status.workers if worker.service == service]

    print_table(
        ["Service", "Workers", "GPUs", "Waiting", "Taken"],
        [
            [q.service, len(workers(q.service)), sum(workers(q.service)), q.waiting, q.taken]
            for q in status.queues
        ],
    )
    rows = []
    for news in status.campaigns:
        silent_s = (dt.datetime.now(dt.UTC) - news.at).total_seconds()
        live = news.state == "running" and silent_s < SILENT_S
        state = f"silent for {_duration(silent_s)}" if news.state == "running" and not live else news.state
        left = _duration(news.left_s) if live and news.left_s is not None else None
        rows.append([news.campaign, state, news.stage, f"{news.done:,} of {news.total:,}", news.failed, left])
    if rows:
        print_table(["Campaign", "State", "Stage", "Done", "Failed", "Time left in stage"], rows)
    for report in status.failures[-MOST_ROWS:]:
        print(f"Failed {report.key[:12]}  {report.at:%Y-%m-%d %H:%M} UTC  {report.campaign}: {report.about}")
        print(f"  {report.reason}")
    count = len(status.failures)
    advice = "; --json lists them all. Use wastescope jobs retry or discard" if count else ""
    print(f"Failed jobs: {count}{advice}.", flush=True)


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
