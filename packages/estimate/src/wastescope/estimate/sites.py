"""Dumps and plants as lasting places: which outlines belong together, and what each is called."""

from collections.abc import Sequence
from itertools import count

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wastescope.core.evidence import Site
from wastescope.core.grid import WGS84, polygonal, reproject
from wastescope.core.objects import FACILITY, VACANT, WASTE, Objects

PILE_GAP_M, TANK_GAP_M = 50, 200
"""Outlines this close are of one site."""


def dump_outlines(periods: Sequence[Objects], given: Sequence[Site]) -> list[BaseGeometry]:
    """Round all waste outside the `given` sites, with the vacant ground and facilities by it."""
    taken = shapely.STRtree([site.outline for site in given])

    def free(shape: BaseGeometry) -> BaseGeometry:
        near = taken.geometries[taken.query(shape, "intersects")]
        return polygonal(shapely.difference(shape, shapely.union_all(near))) if len(near) else shape

    def outside(*kinds: str) -> list[BaseGeometry]:
        return [
            rest for objects in periods for shape in objects.of(*kinds) if (rest := free(shape)).area >= 1
        ]

    piles, others = outside(WASTE), np.array(outside(VACANT, FACILITY), object)
    near = np.unique(shapely.STRtree(others).query(np.array(piles, object), "dwithin", PILE_GAP_M)[1])
    return [free(outline) for outline in clusters([*piles, *others[near]], PILE_GAP_M)]


def plant_outlines(periods: Sequence[Objects]) -> list[BaseGeometry]:
    return clusters([found.outline for objects in periods for found in objects.found], TANK_GAP_M)


def clusters(shapes: Sequence[BaseGeometry], gap_m: float) -> list[BaseGeometry]:
    """An outline round each group, with a margin. No two overlap."""
    hulls = shapely.simplify(np.array(shapes, object), 1)
    reaches = shapely.get_parts(shapely.union_all(shapely.buffer(hulls, gap_m / 2, quad_segs=4)))
    own, members = shapely.STRtree(hulls).query(reaches, "intersects")
    outlines = []
    for n, reach in enumerate(reaches):
        hull = shapely.buffer(
            shapely.convex_hull(shapely.geometrycollections(hulls[members[own == n]])), 10, quad_segs=2
        )
        outlines.append(polygonal(shapely.intersection(hull, reach)))
    return sorted(outlines, key=lambda outline: outline.bounds)


def identified(outlines: Sequence[BaseGeometry], known: Sequence[Site], letter: str, crs: str) -> list[Site]:
    """Each takes the id of the known site that it overlaps most. A new one is named for where it lies.

    Of a site that has split, the part with most of its ground keeps the id.
    """
    own, theirs = np.array(outlines, object), np.array([site.outline for site in known], object)
    here, there = shapely.STRtree(theirs).query(own, "intersects")
    ids: dict[int, str] = {}
    for n in np.argsort(-shapely.area(shapely.intersection(own[here], theirs[there])), kind="stable"):
        if known[there[n]].id not in ids.values():
            ids.setdefault(int(here[n]), known[there[n]].id)
    used = {site.id for site in known}
    for n, outline in enumerate(outlines):
        if n not in ids:
            lon, lat = shapely.get_coordinates(reproject(outline.centroid, crs, WGS84))[0]
            place = f"{letter}-{abs(lat):.3f}{'NS'[int(lat < 0)]}-{abs(lon):.3f}{'EW'[int(lon < 0)]}"
            ids[n] = next(name for k in count(1) if (name := place + f"-{k}" * (k > 1)) not in used)
            used.add(ids[n])
    return [Site(id=ids[n], outline=outline) for n, outline in enumerate(outlines)]
