"""What a campaign's user supplies about landfill, plants and buildings, checked and ready for the store."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.coefficients import FACTORS, Coefficients, Factors, Range
from wastescope.core.errors import InputError, listed
from wastescope.core.evidence import File, LandfillEvidence, PlantEvidence, Site, Stock
from wastescope.core.grid import polygonal
from wastescope.core.objects import PILE_CLASSES, PRIMARY, SECONDARY, SETTLING, Found, Objects
from wastescope.core.topics import Buildings, Landfill, LayerFile, Plants
from wastescope.estimate.demolition.buildings import read_traits
from wastescope.estimate.demolition.model import open_model
from wastescope.estimate.demolition.survey import OTHER_NAMES
from wastescope.estimate.landfill.piles import read_dumps
from wastescope.estimate.layers import Layer, drawn_objects, read_register
from wastescope.estimate.plants.land import KINDS
from wastescope.estimate.rates import MOST_STOREYS, Traits
from wastescope.estimate.sheets import heading
from wastescope.estimate.tables import AreaTable
from wastescope.flows.brief import Brief
from wastescope.flows.supplies import Supplies

TANK_CLASSES = SETTLING, PRIMARY, SECONDARY


class Dossier(NamedTuple):
    """Each mapping is by period. The evidence still lacks what the imagery shows."""

    coefficients: Coefficients
    landfill: LandfillEvidence | None
    dump_table: AreaTable | None
    piles: dict[str, Objects]
    plants: PlantEvidence | None
    tanks: dict[str, Objects]
    land: Objects
    """Residential land and water, in all periods."""
    stocks: dict[str, Stock]
    heights: dict[str, tuple[File, ...]]
    notes: list[str]


def read_dossier(brief: Brief, periods: Sequence[str]) -> Dossier:
    terms, notes = brief.terms, list[str]()
    supplies = Supplies(brief, periods, notes)
    zones = [zone.on(brief.grid) for zone in brief.zones]
    landfill, table, piles, plants, tanks, land = None, None, {}, None, {}, Objects()
    if terms.landfill:
        landfill = _landfill(terms.landfill, supplies)
        if file := terms.landfill.table:
            table = read_dumps(brief.home.beside(file.path), file.encoding or "utf-8-sig", file.layer)
        drawn = supplies.layers("piles", terms.landfill.piles)
        piles = {period: drawn_objects(layers, PILE_CLASSES) for period, layers in drawn.items()}
        # A class that is drawn in any period is absent from the others, and not unknown.
        kinds = tuple(
            kind for kind in PILE_CLASSES if any(kind in objects.kinds for objects in piles.values())
        )
        piles = {period: objects.model_copy(update={"kinds": kinds}) for period, objects in piles.items()}
    if terms.plants:
        plants, land = _plants(terms.plants, brief), _land(terms.plants, supplies, zones)
        drawn = supplies.layers("tanks", terms.plants.tanks)
        tanks = {period: drawn_objects(layers, TANK_CLASSES, others=True) for period, layers in drawn.items()}
        if others := sorted(
            {kind for objects in tanks.values() for kind in objects.kinds} - set(TANK_CLASSES)
        ):
            notes.append(
                f"Tanks of these classes count as tank area, and give no capacity: {listed(others)}."
            )
    dumps = table.zones if table else []
    terms.coefficients.check_zones(
        [*dict.fromkeys([*(zone.name for zone in brief.zones), *dumps])], brief.home.path
    )
    coefficients = (
        _with_zone_storeys(supplies, field, zones)
        if (field := terms.buildings.zone_storeys)
        else terms.coefficients
    )
    stocks = _stocks(terms.buildings, supplies, zones, notes)
    heights = supplies.rasters("heights", terms.buildings.heights, above_ground=True)
    return Dossier(coefficients, landfill, table, piles, plants, tanks, land, stocks, heights, notes)


def _landfill(landfill: Landfill, supplies: Supplies) -> LandfillEvidence:
    home, crs, permitted = supplies.brief.home, supplies.brief.grid.crs, landfill.permitted
    elevations = supplies.rasters("elevation", landfill.elevation, above_ground=False)
    surveys = [tuple(file.digest for file in files) for files in elevations.values()]
    if len(set(surveys)) < len(surveys):
        raise InputError(
            f"{home.path}: two periods have one elevation model, which can show no change. Give each its own."
        )
    return LandfillEvidence(
        sites=_given_sites(supplies.layer(landfill.sites), landfill.site_name) if landfill.sites else (),
        permitted=read_register(home.vector(permitted.path), permitted, crs, capacities=False)
        if permitted
        else None,
        elevations=elevations,
    )


def _given_sites(layer: Layer, field: str) -> tuple[Site, ...]:
    """Features that share a name are one site, and ground in two sites is the first one's."""
    shapes, table = layer
    if heading(field) not in table.header or not len(shapes):
        raise InputError(
            f'{table.path} has no outlines with a field "{field}". Set site_name to one of: '
            f"{listed(table.header)}."
        )
    named = defaultdict(list)
    for (_, (name,)), shape in zip(table.rows((heading(field),)), shapes, strict=True):
        named[name].append(shape)
    index, sites = (
        shapely.STRtree([polygonal(shapely.geometrycollections(own)) for own in named.values()]),
        [],
    )
    for n, name in enumerate(named):
        near = index.query(index.geometries[n], "intersects")
        outline = polygonal(
            index.geometries[n].difference(shapely.union_all(index.geometries[near[near < n]]))
        )
        if not outline.area:
            raise InputError(
                f'{table.path}: the site "{name}" has no ground of its own. Redraw it, or remove it.'
            )
        sites.append(Site(id=name, outline=outline))
    return tuple(sites)


def _plants(plants: Plants, brief: Brief) -> PlantEvidence:
    file, listings = plants.capacities, None
    if file:
        listings = read_register(brief.home.vector(file.path), file, brief.grid.crs, capacities=True)
    return PlantEvidence(objects={}, sites=(), listings=listings)


def _land(plants: Plants, supplies: Supplies, zones: Sequence[BaseGeometry]) -> Objects:
    """In pieces that do not overlap."""
    files = {kind: file for kind in KINDS if (file := getattr(plants, kind))}
    return Objects(
        found=tuple(
            Found(kind=kind, outline=part)
            for kind, file in files.items()
            for part in shapely.get_parts(
                shapely.disjoint_subset_union_all(_in(zones, supplies.layer(file)).shapes)
            )
        ),
        kinds=tuple(files),
    )


def _in(zones: Sequence[BaseGeometry], layer: Layer) -> Layer:
    _, touching = shapely.STRtree(layer.shapes).query(np.array(zones), "intersects")
    if not len(touching):
        raise InputError(f"{layer.table.path} has no outline in the zones. Check its coordinate system.")
    return layer.where(np.isin(np.arange(len(layer.shapes)), touching))


def _with_zone_storeys(supplies: Supplies, field: str, outlines: Sequence[BaseGeometry]) -> Coefficients:
    """A zone's own coefficient outranks its field. The others stay those that held on its ground."""
    terms, names = supplies.brief.terms, [zone.name for zone in supplies.brief.zones]
    table = supplies.layer(LayerFile(**dict(terms.zones), layer=terms.zone_layer)).table
    if heading(field) not in table.header:
        raise InputError(
            f'{table.path} has no field "{field}". Set zone_storeys to one of: {listed(table.header)}.'
        )
    coefficients, given = terms.coefficients, dict[str, float | None]()
    for (line, name), storeys in zip(
        table.cells(heading(terms.zone_name)), table.numbers(heading(field)), strict=True
    ):
        if given.setdefault(name, storeys) != storeys or (storeys or 0) > MOST_STOREYS:
            raise InputError(
                f"{table.path}, line {line}: give {name} one number of storeys, up to {MOST_STOREYS}."
            )
    special = sorted(
        (o.area, name, o) for name, o in zip(names, outlines, strict=True) if name in coefficients.zones
    )
    index, zones = shapely.STRtree([outline for *_, outline in special]), dict(coefficients.zones)
    # Zones are in the order in which the file first names them.
    for name, outline, storeys in zip(names, outlines, given.values(), strict=True):
        if not storeys or coefficients.of(name).storeys != coefficients.storeys:
            continue
        holders = [
            special[n][1]
            for n in sorted(index.query(outline.point_on_surface(), "intersects"))
            if special[n][0] >= outline.area
        ]
        own = coefficients.of(name if name in coefficients.zones else next(iter(holders), None))
        factors = {factor: getattr(own, factor) for factor in FACTORS} | {
            "storeys": Range.model_validate(storeys)
        }
        sources = [None if own is coefficients else own.source, f'storeys from the zones\' field "{field}"']
        zones[name] = Factors(**factors, source="; ".join(filter(None, sources)))
    return coefficients.model_copy(update={"zones": zones})


def _stocks(
    buildings: Buildings, supplies: Supplies, zones: Sequence[BaseGeometry], notes: list[str]
) -> dict[str, Stock]:
    brief, stocks = supplies.brief, {}
    model = open_model(brief.home.beside(buildings.rates)) if buildings.rates else None
    for period, layers in supplies.layers("layer", buildings.layer, OTHER_NAMES).items():
        outlines, traits = list[BaseGeometry](), list[Traits]()
        for layer in layers:
            if not (model or set(OTHER_NAMES) & set(layer.table.header)):
                raise InputError(
                    f"{layer.table.path} has no field storeys, height_m or structure. "
                    f"It has {listed(layer.table.header)}."
                )
            shapes, table = _in(zones, layer)
            footprints_m2 = brief.grid.ground_area_m2(shapes).tolist()
            own, remarks = read_traits(table, footprints_m2, [brief.terms.coefficients] * len(shapes), model)
            outlines, traits = [*outlines, *shapes], traits + own
            notes += [f"{table.path.name}: {remark}" for remark in remarks]
        columns = dict(zip(list(Stock.model_fields)[1:], zip(*traits, strict=True), strict=True))
        stocks[period] = Stock(outlines=shapely.GeometryCollection(outlines), **columns)
    return stocks
