"""The STAC items of a model and its masks."""

import pystac

from wastescope.core.grid import WGS84, reproject
from wastescope.core.jobs import MaskJob
from wastescope.core.locations import Location
from wastescope.core.masks import BUILDING_PCT, NODATA
from wastescope.core.observations import Observation
from wastescope.core.stac import ANY_TIME, ANYWHERE, MLM, add_asset, add_projection, new_item
from wastescope.core.store import Store
from wastescope.segment.bundle import CARD, GRAPHS, WEIGHTS, Bundle


def model_item(bundle: Bundle, folder: Location) -> pystac.Item:
    """`folder` holds the store's copy of the bundle."""
    card, detects = bundle.card, bundle.card.task == "boxes"
    tasks = ["object-detection" if detects else "semantic-segmentation"]
    properties = {
        "title": card.name,
        "license": card.license,
        "gsd": card.resolution_m,
        "mlm:name": f"wastescope-{card.network}",
        "mlm:architecture": card.network,
        "mlm:tasks": tasks,
        "mlm:framework": "PyTorch" if bundle.has_weights else "OpenVINO",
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
                "name": f"{'boxes' if detects else 'logits'} of {', '.join(card.classes[1:])}",
                "tasks": tasks,
                "result": {
                    "shape": [-1, -1, 4 + card.channels] if detects else [-1, card.channels, -1, -1],
                    "dim_order": [
                        "batch",
                        *(["anchor", "class"] if detects else ["class", "height", "width"]),
                    ],
                    "data_type": "float32",
                },
            }
        ],
    }
    item = new_item("models", bundle.key, ANYWHERE, ANY_TIME, properties)
    item.stac_extensions.append(MLM)
    file, maker = (
        (WEIGHTS, "safetensors.torch.save_file")
        if bundle.has_weights
        else (GRAPHS["float32"], "openvino.save_model")
    )
    weights = add_asset(
        item, "weights", folder / file, "application/octet-stream", "mlm:model", "mlm:weights"
    )
    weights.extra_fields["mlm:artifact_type"] = maker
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
