"""Writes the simulated district that starter.toml learns from. Its seed is not the demo's."""

import sys
from pathlib import Path

from wastescope.demo import write_district

write_district(Path(sys.argv[1]), side_px=3072, seed=101, with_facilities=False)
