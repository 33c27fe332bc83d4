"""A campaign from scenes to report."""

from wastescope.flows.embedded import run_campaign

__all__ = ["run_campaign"]
