"""The loads that a campaign's photos show."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from wastescope.core.evidence import LoadEvidence
from wastescope.core.jobs import ALGORITHMS
from wastescope.core.locations import Location
from wastescope.core.objects import PHOTO_FILE, PHOTO_MASK_FILE, Photo
from wastescope.core.store import Store
from wastescope.core.values import Value, content_key
from wastescope.estimate.areas import THREADS
from wastescope.estimate.composition import Materials, compose, materials_of, mean_of, overlay_jpeg
from wastescope.estimate.topic import Setting, Topic
from wastescope.estimate.waste import Row

OVERLAY = "overlay.jpg"
UNREADABLE = "cannot be read"


class Load(Value):
    figures: dict[str, Any]


def loads_of(setting: Setting, evidence: LoadEvidence) -> Topic:
    """Those of the later period."""
    assert setting.job.campaign.loads
    materials = materials_of(evidence.classes, **setting.job.campaign.loads.kinds)
    photos, store = evidence.photos.get(setting.pair.after.period, {}), setting.store

    def row(name: str, key: str) -> Row:
        if not store.read("photos", key, Photo).is_read:
            return materials.row(name, {"flag": UNREADABLE}) | {"overlay": None}
        own = content_key(ALGORITHMS["estimate"], key, materials)
        load = store.once("loads", own, Load, lambda folder: _judged(key, materials, store, folder))
        return materials.row(name, load.figures) | {"overlay": f"store/loads/{own}/{OVERLAY}"}

    with ThreadPoolExecutor(THREADS) as pool:
        rows = list(pool.map(row, photos, photos.values()))
    flagged = sum(bool(row["flag"]) for row in rows)
    return Topic("loads", rows, {"photos": len(rows), "flagged": flagged, **mean_of(rows, materials)}, [])


def decoded(file: Location, flags: int) -> NDArray[np.uint8]:
    return np.asarray(cv2.imdecode(np.frombuffer(file.read_bytes(), np.uint8), flags), np.uint8)


def _judged(key: str, materials: Materials, store: Store, folder: Path) -> Load:
    rgb = decoded(store.folder("photos", key) / PHOTO_FILE, cv2.IMREAD_COLOR_RGB)
    mask = decoded(store.folder("photos", key) / PHOTO_MASK_FILE, cv2.IMREAD_GRAYSCALE)
    figures = compose(rgb, mask, materials)
    (folder / OVERLAY).write_bytes(overlay_jpeg(rgb, mask, materials, figures))
    return Load(figures=figures)
