"""Before-and-after pictures of dumps and plants, and small copies of the loads' overlays."""

from typing import NamedTuple

import cv2
import numpy as np

from wastescope.core.jobs import EstimateJob
from wastescope.core.objects import FACILITY, VACANT
from wastescope.core.store import Store
from wastescope.estimate.exports import row_name
from wastescope.estimate.loads import decoded
from wastescope.estimate.outcome import Outcome
from wastescope.estimate.report.crops import Crop, draw_crop
from wastescope.estimate.report.frames import data_url
from wastescope.estimate.topic import Topic
from wastescope.estimate.waste import Row

SHOWN = 4
OVERLAY_WIDTH = 700


class View(NamedTuple):
    row: Row
    crop: Crop
    outlines: list[str]
    """Of its waste or tanks, in each period."""


def ranked(topic: Topic) -> list[Row]:
    """New dumps with no permit first, then the largest."""

    def weight(row: Row) -> tuple[bool, float]:
        unlawful = bool(row.get("new")) and row.get("permitted") is False
        return unlawful, abs(row.get("landfilled_t") or row.get("tank_m2") or 0)

    return sorted(topic.rows, key=weight, reverse=True)


def site_views(topic: Topic, outcome: Outcome, job: EstimateJob) -> list[View]:
    views, pair = [], outcome.pair
    imaged = [
        row
        for row in ranked(topic)
        if topic.outlines and topic.outlines[row_name(row)].intersects(pair.covered)
    ]
    for row in imaged[:SHOWN]:
        crop = draw_crop(topic.outlines[row_name(row)], pair.before, (0, 0), pair, job.grid, spare=0.25)
        shapes = [
            [
                s
                for own, s in topic.parts[period]
                if row_name(own) == row_name(row) and own["class"] not in (VACANT, FACILITY)
            ]
            for period in pair.periods
        ]
        views.append(View(row, crop, ["".join(map(crop.frame.path, own)) for own in shapes]))
    return views


def load_views(topic: Topic, store: Store) -> list[tuple[Row, str]]:
    """Spread over the photos that have no flag."""
    clear, views = [row for row in topic.rows if not row["flag"]], []
    for row in clear[:: max(len(clear) // SHOWN, 1)][:SHOWN]:
        rgb = decoded(store.home / row["overlay"], cv2.IMREAD_COLOR_RGB)
        size = OVERLAY_WIDTH, round(OVERLAY_WIDTH * len(rgb) / rgb.shape[1])
        views.append(
            (row, data_url(np.asarray(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA), np.uint8), "jpeg"))
        )
    return views
