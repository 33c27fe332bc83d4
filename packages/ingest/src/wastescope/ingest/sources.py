"""From what a user names to ingest jobs."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.campaign import Source
from wastescope.core.errors import InputError
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location, is_web, locate_readable
from wastescope.core.observations import Zone
from wastescope.core.paths import find_files
from wastescope.core.reading import Reading
from wastescope.core.roots import Roots
from wastescope.ingest.formats import folder_parts
from wastescope.ingest.terrain import dem_files

AREA_STEP_DEGREES = 0.01
"""The area is grown to squares of this size, so that a small edit of the zones converts nothing again."""
AREA_MARGIN_DEGREES = 0.008

MAX_FILES = 50_000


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
    refused: list[InputError] | None = None,
) -> list[IngestJob]:
    """The source's own settings outrank those `above` it, of which the later outrank the earlier.

    With `refused`, a catalogue's bad items are put there, and do not stop its others.
    """
    said = {
        name: value for reading in (*above, source) for name, value in reading.beside(folder).said.items()
    }
    said["area"] = working_area(zones) if zones else None
    if source.stac:
        from wastescope.ingest.catalogues import catalogue_jobs

        district = shapely.union_all([zone.outline for zone in zones]) if zones else None
        return catalogue_jobs(source, folder, district, roots, said, refused)
    assert source.path
    if is_web(source.path):
        return [IngestJob(path=locate_readable(source.path), **said)]
    files = find_files([source.path], folder, named_in, folder_parts)
    if len(files) > MAX_FILES:
        raise InputError(
            f'{named_in}: "{source.path}" matches over {MAX_FILES:,} files. Mosaic them, or name fewer.'
        )
    jobs = [IngestJob(path=file, **said) for file in files]
    helpers = {said.get("pan"), said.get("clouds"), *map(str, dem_files(jobs[0]))}
    jobs = [job for job in jobs if str(job.path) not in helpers]
    if not jobs or (said.get("pan") and len(jobs) > 1):
        raise InputError(
            f'{named_in}: "{source.path}" names {len(jobs)} scenes, not counting any pan, mask or DEM. '
            "Name one scene for each pan."
        )
    return jobs
