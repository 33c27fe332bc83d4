"""Whatever a user has, to a STAC item with analysis-ready pixels."""

from wastescope.ingest.inspection import inspect_scene

__all__ = ["inspect_scene"]
