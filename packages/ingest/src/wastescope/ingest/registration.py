"""The ingest job: a scene is inspected, hashed and dated once, and becomes a STAC item."""

import datetime as dt
from pathlib import Path

import pystac

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84
from wastescope.core.jobs import ALGORITHMS, DatedScene, IngestJob, Registration
from wastescope.core.locations import Location
from wastescope.core.scene import Scene
from wastescope.core.stac import BAND_ORDER, DIGEST, add_asset, add_projection, new_item
from wastescope.core.store import Store
from wastescope.core.values import content_key
from wastescope.ingest.bands import COLOURS
from wastescope.ingest.files import content_digest, file_signature, scene_files
from wastescope.ingest.inspection import inspect_scene, open_scene
from wastescope.ingest.tiling import tiled

ACQUIRED = "ACQUISITIONDATETIME"


def ingest(job: IngestJob, store: Store) -> Registration:
    key, acquired, files = _identify(job)

    def register(folder: Path) -> Scene:
        scene = inspect_scene(job.path, job.bands, job.crs)
        tiled(scene, folder)
        return scene.model_copy(update={"digest": content_digest(files)})

    store.once("scenes", key, Scene, register)
    return Registration(key=key, acquired=acquired)


def preview(job: IngestJob, store: Store | None) -> DatedScene:
    """The scene as stored, or else as it looks without hashing it. Nothing is written."""
    key, acquired, _ = _identify(job)
    if store and store.has("scenes", key):
        return Registration(key=key, acquired=acquired).read(store)
    return DatedScene(scene=inspect_scene(job.path, job.bands, job.crs), acquired=acquired)


def scene_item(job: IngestJob, dated: DatedScene) -> pystac.Item:
    scene = dated.scene
    properties = {
        "title": scene.path.name,
        "gsd": scene.gsd_m,
        "wastescope:bands": dict(zip(COLOURS, scene.rgb_bands, strict=True)),
        BAND_ORDER: job.bands and list(job.bands),
        DIGEST: scene.digest,
        "wastescope:scaling": scene.scaling.model_dump(mode="json"),
        "wastescope:simulated": scene.simulated,
    }
    item = new_item("scenes", dated.id, scene.footprint(WGS84), (dated.acquired, dated.acquired), properties)
    add_projection(item, scene.crs, scene.shape, scene.transform)
    is_tiff = scene.pixels_path.suffix.lower() in (".tif", ".tiff")
    add_asset(item, "image", scene.pixels_path, pystac.MediaType.GEOTIFF if is_tiff else None, "data")
    if scene.pixels_path != scene.path:
        add_asset(item, "source", scene.path, None, "source")
    return item


def _identify(job: IngestJob) -> tuple[str, dt.datetime, list[Location]]:
    """The scene's key in the store, when it was taken, and its files."""
    with open_scene(job.path) as dataset:
        files, crs = scene_files(dataset), None if dataset.crs else job.crs
        # TIFF's own DateTime says when the file was saved, so it is no evidence.
        stamp = dataset.tags(ns="IMAGERY").get(ACQUIRED) or dataset.tags().get(ACQUIRED)
    key = content_key(ALGORITHMS["ingest"], str(job.path), file_signature(files), job.bands, crs)
    return key, _acquired(stamp, job), files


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
        raise InputError(
            f"{job.path} {problem}. "
            "Add a line such as date = 2019-06-01 to its period, or give ingest a --date."
        )
    return dt.datetime.combine(job.date, dt.time(), dt.UTC)
