"""The ground of a dump. It stands apart so that an estimate from a table loads no geometry."""

from wastescope.core.values import Value


class PileAreas(Value):
    """None was not looked for."""

    waste_m2: float
    vacant_m2: float | None = None
    facility_m2: float | None = None
    zone: str | None = None
    """As a table gives it."""
