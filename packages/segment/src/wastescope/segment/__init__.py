"""Pixels to masks, changes and detections: networks, training, bundles and the chunked engine."""

import os
from importlib import import_module
from typing import Any

# These libraries report usage to their makers unless told otherwise before they are imported.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["NNCF_CI"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

_HOMES = {"building_probability": "arrays", "load_network": "networks.loading", "wrap": "wrapping"}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    """Import on first use: torch and xarray take seconds to load, and a CPU run may need neither."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
