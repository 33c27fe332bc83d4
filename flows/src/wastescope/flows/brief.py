"""A campaign's file and the zones and model that it names, read and checked before any work is done."""

from collections.abc import Sequence
from typing import NamedTuple

from wastescope.core.campaign import Campaign, Terms
from wastescope.core.errors import InputError
from wastescope.core.grid import Grid
from wastescope.core.jobs import IngestJob, Zone
from wastescope.core.locations import Location, locate
from wastescope.core.paths import find_files
from wastescope.core.roots import Roots
from wastescope.core.zones import grid_for, overlapping, read_zones
from wastescope.segment.bundle import Bundle, open_bundle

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

    bundle = open_bundle(terms.model if terms.model == "starter" else beside(terms.model))
    if roots:
        roots.check_vector(beside(terms.zones))
    zones, notes = read_zones(beside(terms.zones), terms.zone_name, terms.zone_layer)
    if terms.rule == "net" and overlapping(zones):
        raise InputError(
            f'{path}: the net rule would count overlapping zones twice. Use rule = "gross", or redraw them.'
        )
    grid = grid_for(zones, terms.grid_crs, bundle.card.resolution_m, path)
    landfill = beside(terms.landfill) if terms.landfill else None
    return Brief(
        Terms(**{name: getattr(terms, name) for name in Terms.model_fields}),
        bundle,
        zones,
        grid,
        landfill,
        notes,
    )


def named_scenes(campaign: Campaign, path: Location) -> Arrivals:
    return [
        (period.name, IngestJob(path=file, bands=period.bands, date=period.date))
        for period in campaign.periods
        for file in find_files(period.scenes, path.parent, path)
    ]
