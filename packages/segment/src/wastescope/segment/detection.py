"""Outlining the objects in one scene, outside a campaign."""

import json
from pathlib import Path

import shapely

from wastescope.core.card import Device
from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, reproject
from wastescope.core.progress import progress
from wastescope.core.scene import Scene
from wastescope.core.values import content_key
from wastescope.core.writing import write_whole
from wastescope.segment.boxes import LEAST_SCORE
from wastescope.segment.bundle import Bundle
from wastescope.segment.engine import MAX_CHUNK_PX
from wastescope.segment.finders import COARSEST_M, Finder
from wastescope.segment.finding import finds_of, joined
from wastescope.segment.runtime import choose_model

_SEAL = "wastescope"


def detect_in_scene(
    scene: Scene, out: Path, bundle: Bundle | None, threshold: float | None = None, device: Device = "auto"
) -> int:
    """Write GeoJSON with an outline for each object, the surest first, and say how many there are.

    With no `bundle`, the objects are round tanks.
    """
    if threshold is not None and not (bundle and bundle.card.task == "boxes"):
        raise InputError("Only a detector takes a threshold. Leave it out.")
    if threshold is not None and not LEAST_SCORE <= threshold <= 1:
        raise InputError(f"A threshold of {threshold:g} is out of range. Use {LEAST_SCORE} to 1.")
    if out.suffix.lower() not in (".geojson", ".json"):
        raise InputError(f"{out}: the outlines are written as GeoJSON. End its name in .geojson.")
    if out.exists() and out.stat().st_size and not _is_untouched(out.read_bytes()):
        raise InputError(f"{out} exists, and is not as wastescope wrote it. Choose another name.")
    finder = Finder(bundle, choose_model(bundle, device) if bundle else None)
    if not finder.usable([scene]):
        raise InputError(
            f"{scene.path} has {scene.gsd_m:.3g} m pixels, too coarse to show tanks. "
            f"Use {COARSEST_M} m or finer."
        )
    crs = scene.utm_grid(1).crs
    jobs, finds = finder.jobs([scene], crs, scene.footprint(crs), MAX_CHUNK_PX // 2), []
    with progress("Detecting", len(jobs), "block") as bar:
        for job in jobs:
            finds.append(finds_of(job))
            bar.update()
    joining = finder.joining(jobs, crs)
    objects = joined(finds, joining.model_copy(update={"threshold": threshold or joining.threshold}))
    features = [
        {
            "type": "Feature",
            "properties": {
                "class": one.kind,
                "score": one.score,
                "area_m2": round(float(joining.grid.ground_area_m2(one.outline)[0])),
            },
            "geometry": shapely.orient_polygons(reproject(one.outline, crs, WGS84)).__geo_interface__,
        }
        for one in objects.found
    ]
    collection = {"type": "FeatureCollection", _SEAL: content_key(features), "features": features}
    write_whole(out, json.dumps(collection, ensure_ascii=False).encode())
    return len(features)


def _is_untouched(text: bytes) -> bool:
    """A GIS keeps a file's other members when it saves a person's corrections."""
    try:
        collection = json.loads(text)
        return bool(collection[_SEAL] == content_key(collection["features"]))
    except ValueError, KeyError, TypeError:
        return False
