"""A campaign's table of zones and layer of changes."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyogrio
import shapely

from wastescope.core.spreadsheets import csv_bytes
from wastescope.estimate.outcome import Outcome


def write_zones(path: Path, outcomes: Sequence[Outcome]) -> None:
    rows = [row for outcome in outcomes for row in outcome.account.rows()]
    path.write_bytes(csv_bytes([rows[0], *(row.values() for row in rows)]))


def write_changes(path: Path, outcomes: Sequence[Outcome], crs: str) -> None:
    found = [(outcome.pair, change) for outcome in outcomes for change in outcome.changes]
    columns = {
        "kind": np.array([change.kind for _, change in found], object),
        "area_m2": np.array([change.area_m2 for _, change in found], float).round(2),
        "zone": np.array([change.zone for _, change in found], object),
        "period_from": np.array([pair.before.period for pair, _ in found], object),
        "period_to": np.array([pair.after.period for pair, _ in found], object),
        "confidence": np.array([change.confidence for _, change in found], float),
        "source": np.array(["person" if c.confidence is None else "model" for _, c in found], object),
    }
    # Through memory, because pyogrio reads a ! in a path as the start of an archive member.
    layer = io.BytesIO()
    pyogrio.raw.write(
        layer,
        shapely.to_wkb(np.array([change.outline for _, change in found], object)),
        list(columns.values()),
        list(columns),
        layer="changes",
        driver="GPKG",
        crs=crs,
        geometry_type="MultiPolygon",
        promote_to_multi=True,
        dataset_options={"VERSION": "1.3"},  # QGIS builds on GDAL before 3.7 warn of 1.4
    )
    path.write_bytes(layer.getbuffer())
