"""Having a campaign's imagery and photos searched for dumps, plants and loads."""

from collections.abc import Mapping, Sequence
from itertools import compress, pairwise
from typing import Any

import pystac
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.errors import listed
from wastescope.core.evidence import (
    BuildingEvidence,
    Evidence,
    LandCover,
    LandfillEvidence,
    LoadEvidence,
    PlantEvidence,
    Site,
)
from wastescope.core.grid import polygonal
from wastescope.core.jobs import FindJob, PhotoJob
from wastescope.core.masks import Mask
from wastescope.core.objects import PILE_CLASSES, PLANT, Found, Objects
from wastescope.core.products import DatedScene
from wastescope.core.topics import Landfill, Plants
from wastescope.core.values import Value
from wastescope.estimate.areas import cut
from wastescope.estimate.landfill.piles import areas_in
from wastescope.estimate.plants.census import WHOLE
from wastescope.estimate.sites import TANK_GAP_M, dump_outlines, plant_outlines
from wastescope.flows.brief import Brief
from wastescope.flows.carrier import Carrier, carry_unmade
from wastescope.flows.dossier import Dossier
from wastescope.flows.identities import lasting_sites
from wastescope.flows.supplies import Supplies
from wastescope.segment.bundle import GRAPHS, keep_bundle
from wastescope.segment.finders import Finder
from wastescope.segment.items import model_item

ROUND_PLANT_M = 50
"""Tanks are looked for this far outside a plant's box."""
ROUND_ZONES_M = 300
"""And this far outside the zones, for the plants astride their border."""


class Gathering:
    def __init__(
        self,
        brief: Brief,
        dossier: Dossier,
        periods: Mapping[str, Sequence[DatedScene]],
        carrier: Carrier,
        block_px: int,
    ) -> None:
        """`periods` are oldest first."""
        self.brief, self.dossier, self.carrier, self.block_px = brief, dossier, carrier, block_px
        self.scenes = {name: [dated.scene for dated in scenes] for name, scenes in periods.items()}
        self.district = shapely.union_all([zone.on(brief.grid) for zone in brief.zones])
        self.finders = {setting: self._finder(setting) for setting in brief.others}
        self.finders.setdefault("plants.model", Finder())
        for finder in self.finders.values():  # so that a model that does not suit the scenes is refused now
            if finder.bundle and not finder.bundle.card.photo_px:
                finder.usable([scene for scenes in self.scenes.values() for scene in scenes])
        self.table = self._table()
        loads = brief.terms.loads
        self.photos = (
            Supplies(brief, list(periods), []).photos(loads.photos, list(periods)[1:]) if loads else {}
        )

    def notes(self) -> list[str]:
        plants, finder = self.brief.terms.plants, self.finders["plants.model"]
        searched = [s for period, own in self.scenes.items() if period not in self.dossier.tanks for s in own]
        coarse = [scene.name for scene in searched if plants and not finder.usable([scene])]
        return [f"These scenes are too coarse to show round tanks: {listed(coarse)}."] if coarse else []

    def model_items(self) -> list[pystac.Item]:
        return [
            model_item(bundle, model.folder) for bundle, model in self.finders.values() if bundle and model
        ]

    def evidence(self) -> Evidence:
        terms, dossier = self.brief.terms, self.dossier
        models: dict[str, dict[str, Any]] = {}
        for setting, bundle in self.brief.others.items():
            models.setdefault(setting.partition(".")[0], {})[bundle.key] = bundle.card
        return Evidence(
            landfill=self._landfill(terms.landfill, dossier.landfill)
            if terms.landfill and dossier.landfill
            else None,
            plants=self._plants(terms.plants, dossier.plants) if terms.plants and dossier.plants else None,
            buildings=BuildingEvidence(stocks=self._kept("stocks", dossier.stocks), heights=dossier.heights),
            loads=self._loads() if terms.loads else None,
            models=models,
        )

    def _table(self) -> dict[str, Any]:
        """It must have the latest pair. An earlier pair that it lacks has no landfill."""
        if not (table := self.dossier.dump_table):
            return {}
        *earlier, latest = pairwise(self.scenes)
        found = areas_in(table, latest)
        for pair in earlier:
            found |= areas_in(table, pair) if set(pair) <= table.periods.keys() else {}
        return found

    def _landfill(self, landfill: Landfill, given: LandfillEvidence) -> LandfillEvidence:
        if self.table:
            return given.model_copy(update={"table": self.table})
        found, searched = self.dossier.piles, None
        if landfill.model:
            searched = (
                shapely.union_all([site.outline for site in given.sites]) if given.sites else self.district
            )
            everywhere = self._search(
                "Dumps",
                self.finders["landfill.model"],
                dict.fromkeys(self.scenes, searched),
                landfill.min_area_m2,
            )
            found = {period: _within(objects, searched) for period, objects in everywhere.items()}
        outlines = dump_outlines(list(found.values()), given.sites)
        sites = (
            *given.sites,
            *self._sites([polygonal(o & searched) if searched else o for o in outlines], "D"),
        )
        if not landfill.model:
            shown = self._shown(dict.fromkeys(found, shapely.union_all([site.outline for site in sites])))
            found = {
                period: _as_drawn(found[period], shown[period], sites, self.district) for period in found
            }
        return given.model_copy(
            update={"objects": self._kept("objects", found), "sites": sites, "searched": searched}
        )

    def _plants(self, plants: Plants, given: PlantEvidence) -> PlantEvidence:
        around = shapely.buffer(self.district, ROUND_ZONES_M, quad_segs=2)
        areas: dict[str, BaseGeometry] = {
            period: around for period in self.scenes if period not in self.dossier.tanks
        }
        detected = (
            self._search("Plants", self.finders["plants.detector"], areas, plants.min_area_m2)
            if plants.detector
            else {}
        )
        detected = {period: _plants_among(objects) for period, objects in detected.items()}
        for period, boxes in detected.items():
            areas[period] = shapely.union_all([one.outline.buffer(ROUND_PLANT_M) for one in boxes.found])
        found = self._search("Tanks", self.finders["plants.model"], areas, plants.min_area_m2)
        # A drawing says nothing of the ground that its period's imagery does not show.
        for period, shown in self._shown(dict.fromkeys(self.dossier.tanks, around)).items():
            drawn = self.dossier.tanks[period]
            near = [one.outline.buffer(TANK_GAP_M, quad_segs=2) for one in drawn.found]
            found[period] = drawn.model_copy(update={"seen": shapely.union_all([shown, *near])})
        found |= {period: _with_tanks(boxes, found[period]) for period, boxes in detected.items()}
        cover = None
        if plants.land_cover:
            finder, later = (
                self.finders["plants.land_cover"],
                dict.fromkeys(list(self.scenes)[1:], self.district),
            )
            jobs = self._find("Land cover", finder, later, traced=False)
            cover = LandCover(
                grid=finder.grid(self.brief.grid.crs),
                classes=self.brief.others["plants.land_cover"].card.classes,
                masks={
                    period: tuple(Mask(key=j.key, extent=j.extent) for j in own)
                    for period, own in jobs.items()
                },
            )
        outlines = [o for o in plant_outlines(list(found.values())) if o.intersects(self.district)]
        return given.model_copy(
            update={
                "objects": self._kept("objects", found),
                "sites": self._sites(outlines, "P"),
                "land_cover": cover,
                "land": self.carrier.store.keep("objects", self.dossier.land),
            }
        )

    def _loads(self) -> LoadEvidence:
        bundle, model = self.finders["loads.model"]
        assert bundle and model
        jobs = {
            period: {name: PhotoJob(photo=file, model=model) for name, file in own.items()}
            for period, own in self.photos.items()
        }
        carry_unmade(self.carrier, "Loads", "photo", [job for own in jobs.values() for job in own.values()])
        keys = {period: {name: job.key for name, job in own.items()} for period, own in jobs.items()}
        return LoadEvidence(classes=bundle.card.classes, photos=keys)

    def _finder(self, setting: str) -> Finder:
        """In the campaign's precision where the bundle has it."""
        bundle, precision = self.brief.others[setting], self.brief.terms.precision
        has_it = (
            bundle.has_weights
            if precision == "float16"
            else not precision or GRAPHS[precision] in bundle.card.files
        )
        model = self.carrier.choose_model(bundle, precision if has_it else "float32")
        return Finder(bundle, model.model_copy(update={"folder": keep_bundle(bundle, self.carrier.store)}))

    def _find(
        self, label: str, finder: Finder, areas: Mapping[str, BaseGeometry], traced: bool = True
    ) -> dict[str, list[FindJob]]:
        crs = self.brief.grid.crs
        jobs = {
            period: finder.jobs(self.scenes[period], crs, area, self.block_px, traced)
            for period, area in areas.items()
        }
        carry_unmade(self.carrier, label, "block", [job for own in jobs.values() for job in own])
        return jobs

    def _search(
        self,
        label: str,
        finder: Finder,
        areas: Mapping[str, BaseGeometry],
        min_area_m2: float,
        traced: bool = True,
    ) -> dict[str, Objects]:
        joins = {
            period: finder.joining(jobs, self.brief.grid.crs, min_area_m2)
            for period, jobs in self._find(label, finder, areas, traced).items()
        }
        carry_unmade(self.carrier, f"Joining {label.lower()}", "period", list(joins.values()))
        return {period: self.carrier.store.read("objects", job.key, Objects) for period, job in joins.items()}

    def _shown(self, areas: Mapping[str, BaseGeometry]) -> dict[str, BaseGeometry]:
        return {
            period: own.seen for period, own in self._search("Coverage", Finder(), areas, 0, False).items()
        }

    def _sites(self, outlines: Sequence[BaseGeometry], letter: str) -> tuple[Site, ...]:
        return tuple(
            lasting_sites(outlines, letter, self.brief.terms.name, self.brief.grid.crs, self.carrier.store)
        )

    def _kept(self, shelf: str, values: Mapping[str, Value]) -> dict[str, str]:
        return {period: self.carrier.store.keep(shelf, value) for period, value in values.items()}


def _within(objects: Objects, searched: BaseGeometry) -> Objects:
    piles = [one for one in objects.found if one.kind in PILE_CLASSES]
    _, numbers, pieces = cut([searched], [one.outline for one in piles])
    found = [
        Found(kind=piles[n].kind, outline=polygonal(piece))
        for n, piece in zip(numbers, pieces, strict=True)
        if piece.area
    ]
    return objects.model_copy(update={"found": tuple(found)})


def _as_drawn(piles: Objects, shown: BaseGeometry, sites: Sequence[Site], district: BaseGeometry) -> Objects:
    """A site with nothing drawn is clear only if the imagery shows it. Otherwise it is unobserved."""
    drawn, imaged = shapely.STRtree([one.outline for one in piles.found]), Objects(seen=shown)
    outlines = [site.outline for site in sites]
    hidden = [
        o
        for o in outlines
        if not len(drawn.query(o, "intersects")) and imaged.observed(o).area < WHOLE * o.area
    ]
    seen = shapely.difference(
        shapely.union_all([district, *outlines]), shapely.union_all(hidden).buffer(0.01)
    )
    return piles.model_copy(update={"seen": seen})


def _plants_among(objects: Objects) -> Objects:
    """A detector with no class of that name is taken to find nothing else."""
    own = tuple(one for one in objects.found if one.kind == PLANT or PLANT not in objects.kinds)
    return objects.model_copy(update={"found": own})


def _with_tanks(plants: Objects, tanks: Objects) -> Objects:
    """The tanks that lie by a detected plant, and the plants that have one or could not be searched."""
    index = shapely.STRtree([one.outline for one in plants.found])
    near = [index.query(tank.outline, "dwithin", ROUND_PLANT_M).tolist() for tank in tanks.found]
    unsearched = [box for box in index.geometries if tanks.observed(box).area < plants.observed(box).area / 2]
    boxes = [*index.geometries[sorted({n for own in near for n in own})], *unsearched]
    kept = [Found(kind=PLANT, outline=box) for box in dict.fromkeys(boxes)]
    return Objects(
        found=(*compress(tanks.found, near), *kept),
        kinds=tanks.kinds,
        seen=shapely.difference(plants.seen, shapely.union_all(unsearched)) if unsearched else plants.seen,
        source=f"{plants.source}, then {tanks.source}",
    )
