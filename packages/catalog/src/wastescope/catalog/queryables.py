"""The properties whose types are known. Any other can be searched too, but has no index."""

from typing import Any, Literal, NamedTuple

from wastescope.core.stac import CAMPAIGN, RESULTS, YEARLY

Kind = Literal["number", "string", "boolean", "time", "geometry"]


class Queryable(NamedTuple):
    kind: Kind
    title: str
    collections: tuple[str, ...] = ()
    """Where it is found. With none, anywhere."""
    indexed: bool = False


def _figure(title: str) -> Queryable:
    return Queryable("number", title, ("estimates",), indexed=True)


_DUMPS, _PLANTS = ("estimates", "landfill"), ("estimates", "plants")
COLUMNS = {
    "id": Queryable("string", "Item"),
    "collection": Queryable("string", "Collection"),
    "geometry": Queryable("geometry", "Footprint"),
    "datetime": Queryable("time", "Time, or the start of an interval"),
    "start_datetime": Queryable("time", "Start"),
    "end_datetime": Queryable("time", "End"),
}
PROPERTIES = {
    "zone": Queryable("string", "Zone", ("estimates", "landfill", "plants"), indexed=True),
    "period_from": Queryable("string", "Earlier period", RESULTS, indexed=True),
    "period_to": Queryable("string", "Later period", RESULTS, indexed=True),
    CAMPAIGN: Queryable("string", "Campaign", RESULTS, indexed=True),
    "observed_share": _figure("Share of the zone that both periods show"),
    "building_from_m2": _figure("Building area in the earlier period, m²"),
    "building_to_m2": _figure("Building area in the later period, m²"),
    "built_m2": _figure("Area built, m²"),
    "demolished_m2": _figure("Area demolished, m²"),
    "engineering_t": _figure("Waste from building, t"),
    "demolition_t": _figure("Waste from demolition, t"),
    "waste_t": _figure("All waste, t"),
    "waste_low_t": _figure("All waste at the lowest coefficients, t"),
    "waste_high_t": _figure("All waste at the highest coefficients, t"),
    **{
        f"{kind}_{end}_t": Queryable(
            "number", f"{kind.capitalize()} waste at the {end}est coefficients, t", ("estimates",)
        )
        for kind in ("engineering", "demolition")
        for end in ("low", "high")
    },
    "mapped_built_m2": _figure("Built before any review, m2"),
    "mapped_demolished_m2": _figure("Demolished before any review, m2"),
    "site": Queryable("string", "Dump", ("landfill",)),
    "pile_to_m2": Queryable("number", "Area under waste in the later period, m²", _DUMPS),
    "landfilled_t": Queryable("number", "Added to landfill, t", _DUMPS),
    "permitted": Queryable("boolean", "In the register of permitted sites", ("landfill",)),
    "new": Queryable("boolean", "It had no waste in the earlier period", ("landfill",)),
    "plant": Queryable("string", "Treatment plant", ("plants",)),
    "tank_m2": Queryable("number", "Area of tanks, m²", _PLANTS),
    "capacity_m3_day": Queryable("number", "Design capacity, m³/day", _PLANTS),
    "wastescope:reviewed": Queryable("boolean", "The figures are adjusted by a review", ("estimates",)),
    "wastescope:rule": Queryable("string", "gross or net", ("estimates",)),
    "wastescope:simulated": Queryable("boolean", "The imagery is simulated", ("scenes", *RESULTS)),
    YEARLY: Queryable("boolean", "Made by a yearly campaign", RESULTS),
    "deprecated": Queryable("boolean", "Withdrawn from use", ("scenes",)),
    "wastescope:precision": Queryable("string", "Arithmetic of the model", ("masks",)),
    "period": Queryable("string", "Period", ("masks",), indexed=True),
    "gsd": Queryable("number", "Pixel size, m", ("scenes", "masks", "models")),
    "proj:code": Queryable("string", "Coordinate system", ("scenes", "masks")),
}

_SCHEMAS: dict[Kind, dict[str, str]] = {
    "time": {"type": "string", "format": "date-time"},
    "geometry": {"format": "geometry-any"},
}


def schemas(collection: str | None = None) -> dict[str, dict[str, Any]]:
    return {
        name: {"title": found.title, **_SCHEMAS.get(found.kind, {"type": found.kind})}
        for name, found in (COLUMNS | PROPERTIES).items()
        if not (collection and found.collections) or collection in found.collections
    }


def kind_of(value: object) -> Kind | None:
    """Of a value in JSON."""
    kinds: dict[type, Kind] = {bool: "boolean", int: "number", float: "number", str: "string"}
    return kinds.get(type(value))
