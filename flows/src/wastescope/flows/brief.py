"""A campaign's file and the zones and model that it names, read and checked before any work is done."""

from collections.abc import Sequence
from typing import NamedTuple

from wastescope.core.campaign import Campaign, Terms
from wastescope.core.errors import InputError
from wastescope.core.grid import Grid
from wastescope.core.jobs import IngestJob, Zone
from wastescope.core.locations import Location, locate
from wastescope.core.roots import Roots
from wastescope.core.zones import grid_for, overlapping, read_zones
from wastescope.ingest.sources import source_jobs
from wastescope.segment.bundle import HUB, Bundle, open_bundle

Arrivals = Sequence[tuple[str, IngestJob]]
"""Each scene with the name of its period, the preferred first."""


class Brief(NamedTuple):
    terms: Terms
    bundle: Bundle
    zones: list[Zone]
    grid: Grid
    landfill: Location | None
    notes: list[str]


def read_brief(terms: Terms, path: Location, roots: Roots | None = None) -> Brief:
    """With `roots`, the file may name nothing outside them."""

    def beside(name: str) -> Location:
        location = locate(name, path.parent)
        return roots.check(location, path) if roots else location

    if roots and terms.model.startswith(HUB):
        raise InputError(
            f"{path}: the services fetch no models. Download {terms.model}, and name its folder."
        )
    bundle = open_bundle(
        terms.model if terms.model.startswith(HUB) or terms.model == "starter" else beside(terms.model)
    )
    bundle.check_task("buildings", remedy=f"Name a building model in {path}")
    if roots:
        roots.check_vector(beside(terms.zones.path))
    zones, notes = read_zones(
        beside(terms.zones.path), terms.zone_name, terms.zone_layer, terms.zones.crs, terms.zones.encoding
    )
    if terms.rule == "net" and overlapping(zones):
        raise InputError(
            f'{path}: the net rule would count overlapping zones twice. Use rule = "gross", or redraw them.'
        )
    grid = grid_for(zones, terms.grid_crs, bundle.resolution_m, path)
    landfill = beside(terms.landfill) if terms.landfill else None
    return Brief(
        Terms(**{name: getattr(terms, name) for name in Terms.model_fields}),
        bundle,
        zones,
        grid,
        landfill,
        notes,
    )


def named_scenes(campaign: Campaign, path: Location, brief: Brief, roots: Roots | None = None) -> Arrivals:
    return [
        (period.name, job)
        for period in campaign.periods
        for source in period.scenes
        for job in source_jobs(source, [campaign.reading, period], path.parent, path, brief.zones, roots)
    ]
