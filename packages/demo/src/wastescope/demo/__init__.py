"""A simulated district with known truth, for the demo, tests and benchmarks."""

from wastescope.demo.district import write_district

__all__ = ["write_district"]
