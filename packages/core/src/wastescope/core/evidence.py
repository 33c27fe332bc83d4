"""What an estimate rests on besides the changes of buildings. Shapes are in the grid's CRS.

Large things are named by their keys in the store. Each mapping is by period, and lacks those with nothing.
"""

from wastescope.core.card import Card
from wastescope.core.coefficients import Range
from wastescope.core.grid import Grid
from wastescope.core.locations import Location
from wastescope.core.masks import Mask
from wastescope.core.outlines import Shape
from wastescope.core.piles import PileAreas
from wastescope.core.values import Value


class File(Value):
    path: Location
    digest: str


class Site(Value):
    """A dump or a plant, over all the periods."""

    id: str
    outline: Shape


class Listing(Value):
    """An entry in a register."""

    name: str
    place: Shape | None
    capacity_m3_day: float | None = None


class LandfillEvidence(Value):
    table: dict[str, dict[str, PileAreas]] = {}
    """In place of all the rest."""
    objects: dict[str, str] = {}
    sites: tuple[Site, ...] = ()
    searched: Shape | None = None
    """By a model."""
    permitted: tuple[Listing, ...] | None = None
    elevations: dict[str, tuple[File, ...]] = {}


class LandCover(Value):
    grid: Grid
    classes: tuple[str, ...]
    masks: dict[str, tuple[Mask, ...]]


class PlantEvidence(Value):
    objects: dict[str, str]
    sites: tuple[Site, ...]
    listings: tuple[Listing, ...] | None = None
    land: str | None = None
    """The key of the user's outlines of residential land and water."""
    land_cover: LandCover | None = None


class Stock(Value):
    """The buildings of one period, a column for each attribute."""

    outlines: Shape
    storeys: tuple[float | None, ...]
    heights_m: tuple[float | None, ...]
    structures: tuple[str | None, ...]
    rates_t_m2: tuple[Range | None, ...]
    """From a fitted model."""


class BuildingEvidence(Value):
    stocks: dict[str, str] = {}
    heights: dict[str, tuple[File, ...]] = {}


class LoadEvidence(Value):
    classes: tuple[str, ...]
    photos: dict[str, dict[str, str]]
    """The key of each photo's job, by the photo's name."""


class Evidence(Value):
    """None was not asked for."""

    landfill: LandfillEvidence | None = None
    plants: PlantEvidence | None = None
    buildings: BuildingEvidence = BuildingEvidence()
    loads: LoadEvidence | None = None
    models: dict[str, dict[str, Card]] = {}
    """Not by period: for landfill, plants and loads, the cards by their bundles' keys."""

    @property
    def rasters(self) -> list[File]:
        elevations = self.landfill.elevations if self.landfill else {}
        return [file for files in (*elevations.values(), *self.buildings.heights.values()) for file in files]
