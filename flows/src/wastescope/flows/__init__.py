"""A campaign from scenes to report."""

import os

from wastescope.flows.reviewing import apply_answers, draw_sample
from wastescope.flows.running import run_campaign

__all__ = ["apply_answers", "draw_sample", "run_campaign"]

# Prefect reports usage to its makers unless told otherwise before it is imported.
os.environ["DO_NOT_TRACK"] = "1"
os.environ["PREFECT_SERVER_ANALYTICS_ENABLED"] = "false"
os.environ["PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY"] = "false"
