"""From what a user names to ingest jobs."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.campaign import Source
from wastescope.core.jobs import IngestJob, Zone
from wastescope.core.locations import Location, is_web, locate_readable
from wastescope.core.paths import find_files
from wastescope.core.reading import Reading
from wastescope.core.roots import Roots
from wastescope.ingest.formats import folder_kind

AREA_STEP_DEGREES = 0.01
"""The area is grown to squares of this size, so that a small edit of the zones converts nothing again."""
AREA_MARGIN_DEGREES = 0.008


def working_area(zones: Sequence[Zone]) -> BaseGeometry:
    """In WGS 84: the zones, and the ground round them that the comparison looks at."""
    parts = shapely.get_parts([zone.outline for zone in zones])
    parts = shapely.buffer(shapely.simplify(parts, AREA_STEP_DEGREES / 10), AREA_MARGIN_DEGREES, quad_segs=1)
    on_steps = shapely.set_precision(
        shapely.buffer(shapely.union_all(parts), AREA_STEP_DEGREES, quad_segs=1), AREA_STEP_DEGREES
    )
    return shapely.normalize(shapely.simplify(on_steps, 0))


def source_jobs(
    source: Source,
    above: Sequence[Reading],
    folder: Location,
    named_in: object,
    zones: Sequence[Zone] = (),
    roots: Roots | None = None,
) -> list[IngestJob]:
    """The source's own settings outrank those `above` it, of which the later outrank the earlier."""
    said = {
        name: value for reading in (*above, source) for name, value in reading.beside(folder).said.items()
    }
    said["area"] = working_area(zones) if zones else None
    if source.stac:
        from wastescope.ingest.catalogues import catalogue_jobs

        district = shapely.union_all([zone.outline for zone in zones]) if zones else None
        return catalogue_jobs(source, folder, district, roots, said)
    assert source.path
    if is_web(source.path):
        return [IngestJob(path=locate_readable(source.path), **said)]
    files = find_files([source.path], folder, named_in, lambda found: folder_kind(found) is not None)
    return [
        IngestJob(path=file, **said)
        for file in files
        if str(file) not in (said.get("pan"), said.get("clouds"))
    ]
