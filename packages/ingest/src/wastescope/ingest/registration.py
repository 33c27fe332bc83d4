"""The ingest job: a scene is inspected, hashed and dated once, and becomes a STAC item."""

import datetime as dt
from pathlib import Path

import pystac

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84
from wastescope.core.jobs import ALGORITHMS, DatedScene, IngestJob
from wastescope.core.scene import Scene
from wastescope.core.stac import add_asset, add_projection, new_item
from wastescope.core.store import Store
from wastescope.core.values import content_key
from wastescope.ingest.bands import COLOURS
from wastescope.ingest.files import content_digest, file_signature, scene_files
from wastescope.ingest.inspection import inspect_scene, open_scene
from wastescope.ingest.tiling import TILED, tiled

ACQUIRED = "ACQUISITIONDATETIME"


def ingest(job: IngestJob, store: Store) -> DatedScene:
    with open_scene(job.path) as dataset:
        files = scene_files(dataset)
        # TIFF's own DateTime says when the file was saved, so it is no evidence.
        stamp = dataset.tags(ns="IMAGERY").get(ACQUIRED) or dataset.tags().get(ACQUIRED)
    acquired = _acquired(stamp, job)
    key = content_key(ALGORITHMS["ingest"], job.path, file_signature(files), job.bands)

    def register(folder: Path) -> Scene:
        scene = tiled(inspect_scene(job.path, job.bands), folder)
        final = job.path if scene.pixels_path == scene.path else Path(TILED)
        return scene.model_copy(update={"digest": content_digest(files), "pixels_path": final})

    scene = store.once("scenes", key, Scene, register)
    # A tiled copy is recorded by its name alone, so that the store can be moved.
    pixels_path = store.folder("scenes", key) / scene.pixels_path
    return DatedScene(scene=scene.model_copy(update={"pixels_path": pixels_path}), acquired=acquired)


def scene_item(dated: DatedScene) -> pystac.Item:
    scene = dated.scene
    properties = {
        "title": scene.path.name,
        "gsd": scene.gsd_m,
        "wastescope:bands": dict(zip(COLOURS, scene.rgb_bands, strict=True)),
        "wastescope:scaling": scene.scaling.model_dump(mode="json"),
        "wastescope:simulated": scene.simulated,
    }
    item = new_item("scenes", dated.id, scene.footprint(WGS84), (dated.acquired, dated.acquired), properties)
    add_projection(item, scene.crs, scene.shape, scene.transform)
    is_tiff = scene.pixels_path.suffix.lower() in (".tif", ".tiff")
    add_asset(item, "image", scene.pixels_path, pystac.MediaType.GEOTIFF if is_tiff else None, "data")
    return item


def _acquired(stamp: str | None, job: IngestJob) -> dt.datetime:
    """In UTC, whatever the machine's zone."""
    problem = "has no acquisition date"
    if stamp:
        try:
            moment = dt.datetime.fromisoformat(stamp)
            return moment.astimezone(dt.UTC) if moment.tzinfo else moment.replace(tzinfo=dt.UTC)
        except ValueError:
            problem = f'has an unreadable acquisition date, "{stamp}"'
    if job.date is None:
        raise InputError(f"{job.path} {problem}. Add a line such as date = 2019-06-01 to its period.")
    return dt.datetime.combine(job.date, dt.time(), dt.UTC)
