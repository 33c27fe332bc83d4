"""The ingest job: a scene is converted if need be, hashed, dated and searched for cloud, once."""

import datetime as dt
from pathlib import Path

from wastescope.core.errors import InputError
from wastescope.core.jobs import ALGORITHMS, IngestJob
from wastescope.core.products import DatedScene, Product, Registration
from wastescope.core.roots import Roots
from wastescope.core.store import Store
from wastescope.core.values import content_key
from wastescope.ingest.cloudmask import cloud_files, with_clouds
from wastescope.ingest.delivery import Delivery
from wastescope.ingest.files import file_signature
from wastescope.ingest.formats import open_delivery


def ingest(job: IngestJob, store: Store, roots: Roots | None = None) -> Registration:
    """With `roots`, the scene may lead nowhere outside them."""
    delivery = open_delivery(job, roots)
    said, key = _said_time(delivery), _key(delivery, store)

    def register(folder: Path) -> Product:
        product = delivery.prepare(folder)
        scene = with_clouds(product.scene, job)
        return product.model_copy(
            update={"scene": scene.model_copy(update={"digest": delivery.digest(), "pixels_path": job.path})}
        )

    product = store.once("scenes", key, Product, register)
    return Registration(key=key, acquired=said or product.acquired)


def preview(job: IngestJob, store: Store | None) -> DatedScene:
    """The scene as stored, or else its outline. Nothing is written."""
    delivery = open_delivery(job)
    said, key = _said_time(delivery), _key(delivery, store)
    if store and store.has("scenes", key):
        return Registration(key=key, acquired=said or store.read("scenes", key, Product).acquired).read(store)
    product = delivery.outline()
    return DatedScene(**dict(product) | {"acquired": said or product.acquired})


def _key(delivery: Delivery, store: Store | None) -> str:
    """Of the whole scene if that is wanted or stored, and else of the job's area of it."""
    job = delivery.job
    files = [*delivery.files, *delivery.extras, *cloud_files(delivery)]
    reading = job.bands, job.crs, job.clouds, job.dem_heights if delivery.extras else None
    whole = content_key(ALGORITHMS["ingest"], str(job.path), file_signature(files), reading)
    if not (delivery.clips and job.area) or (store and store.has("scenes", whole)):
        return whole
    return content_key(whole, job.area.wkb_hex)


def _said_time(delivery: Delivery) -> dt.datetime | None:
    """In UTC, whatever the machine's zone. None if the scene will tell once it is opened."""
    job, problem = delivery.job, "has no acquisition date"
    if job.acquired or delivery.dates_itself:
        return job.acquired
    if delivery.stamp:
        try:
            moment = dt.datetime.fromisoformat(delivery.stamp)
            return moment.astimezone(dt.UTC) if moment.tzinfo else moment.replace(tzinfo=dt.UTC)
        except ValueError:
            problem = f'has an unreadable acquisition date, "{delivery.stamp}"'
    if job.date is None:
        raise InputError(
            f"{job.path} {problem}. "
            "Add a line such as date = 2019-06-01 to its period, or give ingest a --date."
        )
    return dt.datetime.combine(job.date, dt.time(), dt.UTC)
