"""A campaign's file and the zones and models that it names, read and checked before any work is done."""

from collections.abc import Sequence
from typing import NamedTuple

from wastescope.core.campaign import Campaign, Terms
from wastescope.core.errors import InputError
from wastescope.core.grid import Grid
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location, locate
from wastescope.core.objects import WASTE
from wastescope.core.observations import Zone
from wastescope.core.roots import Roots
from wastescope.core.zones import grid_for, overlapping, read_zones
from wastescope.estimate.composition import materials_of
from wastescope.estimate.plants.land import KINDS, class_of
from wastescope.ingest.sources import source_jobs
from wastescope.segment.bundle import HUB, Bundle, open_bundle

Arrivals = Sequence[tuple[str, IngestJob]]
"""Each scene with the name of its period, the preferred first."""


class Home(NamedTuple):
    """Where a campaign file lies. With `roots`, it may name nothing outside them."""

    path: Location
    roots: Roots | None = None

    def beside(self, name: str) -> Location:
        location = locate(name, self.path.parent)
        return self.roots.check(location, self.path) if self.roots else location

    def vector(self, name: str) -> Location:
        location = self.beside(name)
        if self.roots:
            self.roots.check_vector(location)
        return location

    def bundle(self, name: str) -> Bundle:
        if self.roots and name.startswith(HUB):
            raise InputError(
                f"{self.path}: the services fetch no models. Download {name}, and name its folder."
            )
        return open_bundle(name if name.startswith(HUB) or name == "starter" else self.beside(name))


class Brief(NamedTuple):
    terms: Terms
    bundle: Bundle
    zones: list[Zone]
    grid: Grid
    notes: list[str]
    home: Home
    others: dict[str, Bundle]
    """By their settings, such as plants.detector."""


def read_brief(terms: Terms, path: Location, roots: Roots | None = None) -> Brief:
    home = Home(path, roots)
    bundle = home.bundle(terms.model)
    bundle.check_task("buildings", remedy=f"Name a building model in {path}")
    zones, notes = read_zones(
        home.vector(terms.zones.path),
        terms.zone_name,
        terms.zone_layer,
        terms.zones.crs,
        terms.zones.encoding,
    )
    if terms.rule == "net" and overlapping(zones):
        raise InputError(
            f'{path}: the net rule would count overlapping zones twice. Use rule = "gross", or redraw them.'
        )
    grid = grid_for(zones, terms.grid_crs, bundle.resolution_m, path)
    own = Terms(**{name: getattr(terms, name) for name in Terms.model_fields})
    return Brief(own, bundle, zones, grid, notes, home, _other_bundles(terms, home))


def _other_bundles(terms: Terms, home: Home) -> dict[str, Bundle]:
    named = {
        "landfill.model": terms.landfill and terms.landfill.model,
        "plants.detector": terms.plants and terms.plants.detector,
        "plants.model": terms.plants and terms.plants.model,
        "plants.land_cover": terms.plants and terms.plants.land_cover,
        "loads.model": terms.loads and terms.loads.model,
    }
    bundles = {setting: home.bundle(name) for setting, name in named.items() if name}
    for setting, (_, card) in bundles.items():
        in_scenes, masks = not card.photo_px, card.task != "boxes"
        fits, need = {
            "landfill.model": (
                in_scenes and masks and WASTE in map(str.casefold, card.classes),
                "segments waste in scenes",
            ),
            "plants.detector": (in_scenes and card.task != "buildings", "finds plants in scenes"),
            "plants.model": (in_scenes and card.task == "classes", "segments tanks in scenes"),
            "plants.land_cover": (
                in_scenes and masks and any(class_of(kind, card.classes) for kind in KINDS),
                "segments residential land, buildings or water in scenes",
            ),
            "loads.model": (not in_scenes, "segments photos"),
        }[setting]
        if not fits:
            raise InputError(f'{home.path}: {setting}, "{card.name}", {card.purpose}. Name one that {need}.')
    if terms.loads:
        materials_of(bundles["loads.model"].card.classes, **terms.loads.kinds)
    return bundles


def named_scenes(campaign: Campaign, brief: Brief) -> Arrivals:
    path, roots = brief.home
    return [
        (period.name, job)
        for period in campaign.periods
        for source in period.scenes
        for job in source_jobs(source, [campaign.reading, period], path.parent, path, brief.zones, roots)
    ]
