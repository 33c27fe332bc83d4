"""The STAC items of a model and its masks."""

import datetime as dt
import shutil
from pathlib import Path

import pystac
import shapely

from wastescope.core.card import Card
from wastescope.core.grid import WGS84, reproject
from wastescope.core.jobs import MaskJob, Observation
from wastescope.core.masks import BUILDING_PCT, NODATA
from wastescope.core.stac import MLM, add_asset, add_projection, new_item
from wastescope.core.store import Store
from wastescope.core.values import content_key
from wastescope.segment.bundle import CARD, WEIGHTS, Bundle

_ANY_TIME = dt.datetime(1900, 1, 1, tzinfo=dt.UTC), dt.datetime(9999, 12, 31, tzinfo=dt.UTC)


def model_item(bundle: Bundle, store: Store) -> pystac.Item:
    """Its assets are a copy in the store, so that a figure's weights outlive a retrained bundle."""
    card, key = bundle.card, content_key(bundle.card)

    def keep(folder: Path) -> Card:
        for name in (CARD, *card.files):
            shutil.copyfile(bundle.folder / name, folder / name)
        return card

    store.once("models", key, Card, keep)
    properties = {
        "title": card.name,
        "license": card.license,
        "gsd": card.resolution_m,
        "mlm:name": f"wastescope-{card.network}",
        "mlm:architecture": card.network,
        "mlm:tasks": ["semantic-segmentation"],
        "mlm:framework": "PyTorch",
        "mlm:total_parameters": card.parameters,
        "mlm:input": [
            {
                "name": f"{', '.join(card.bands)}: {card.scaling}",
                "bands": [],
                "input": {
                    "shape": [-1, 3, -1, -1],
                    "dim_order": ["batch", "channel", "height", "width"],
                    "data_type": "float32",
                },
            }
        ],
        "mlm:output": [
            {
                "name": "building logit",
                "tasks": ["semantic-segmentation"],
                "result": {
                    "shape": [-1, 1, -1, -1],
                    "dim_order": ["batch", "class", "height", "width"],
                    "data_type": "float32",
                },
            }
        ],
    }
    item = new_item("models", bundle.key, shapely.box(-180, -90, 180, 90), _ANY_TIME, properties)
    item.stac_extensions.append(MLM)
    folder = store.folder("models", key)
    weights = add_asset(
        item, "weights", folder / WEIGHTS, "application/octet-stream", "mlm:model", "mlm:weights"
    )
    weights.extra_fields["mlm:artifact_type"] = "safetensors.torch.save_file"
    add_asset(item, "card", folder / CARD, pystac.MediaType.JSON, "metadata")
    return item


def mask_item(job: MaskJob, observation: Observation, store: Store) -> pystac.Item:
    used = {scene.key for scene in job.scenes}
    scenes = [dated for dated in observation.scenes if dated.scene.key in used]
    times = [dated.acquired for dated in scenes]
    item = new_item(
        "masks",
        observation.mask_id(job.mask),
        reproject(job.grid.box(job.extent), job.grid.crs, WGS84),
        (min(times), max(times)),
        {
            "period": observation.period,
            "gsd": job.grid.resolution_m,
            "wastescope:precision": job.model.precision,
        },
        [*(("scenes", dated.id) for dated in scenes), ("models", job.model.key)],
    )
    add_projection(item, job.grid.crs, job.extent.shape, job.grid.transform(job.extent))
    asset = add_asset(item, "probability", job.mask.path(store), pystac.MediaType.COG, "data")
    asset.description = f"Building probability in whole percent; {BUILDING_PCT} and over is a building"
    asset.extra_fields |= {"data_type": "uint8", "nodata": NODATA, "unit": "percent"}
    return item
