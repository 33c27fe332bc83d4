"""What must hold for any grid, zoning, sort and filter. The examples are seeded, so a run repeats."""

import itertools
import operator

import numpy as np
import pytest
import rasterio
import shapely
from catalogs import item
from ground import GRID, PIXEL_M2, box, coloured, field, run, texture, write_campaign, write_scene
from hypothesis import given, settings
from hypothesis import strategies as st
from pyproj import Geod

from wastescope.core.grid import WGS84, Extent, Grid, reproject
from wastescope.core.pixels import read_window
from wastescope.ingest import inspect_scene
from wastescope.segment.cog import writing_mask

EXTENTS = st.builds(Extent, *[st.integers(-(10**7), 10**7)] * 2, *[st.integers(1, 5000)] * 2)


@given(EXTENTS, st.sampled_from([256, 1024, 4096]))
def test_squares_hold_each_pixel_of_an_extent_once(extent, size):
    squares = list(extent.squares(size))
    assert len(set(squares)) == len(squares) and not any(s.row % size or s.col % size for s in squares)
    shared = [square.overlap(extent).pixels for square in squares]
    assert min(shared) > 0 and sum(shared) == extent.pixels


@given(EXTENTS, st.sampled_from([0.3, 0.5, 0.8, 2, 10]))
def test_an_extent_comes_back_from_its_box_and_its_transform_agrees(extent, resolution_m):
    grid = Grid(crs=GRID.crs, resolution_m=resolution_m)
    west, south, east, north = grid.box(extent).bounds
    assert grid.extent(grid.box(extent)) == extent
    assert grid.transform(extent) @ (0, extent.height) == pytest.approx((west, south), abs=1e-6)
    assert grid.transform(extent) @ (extent.width, 0) == pytest.approx((east, north), abs=1e-6)


@given(st.floats(-179, 179), st.floats(-70, 70), st.floats(1e-4, 0.3), st.floats(-0.9, 0.9))
def test_an_area_is_that_on_the_ellipsoid_in_its_own_utm_zone_or_the_next(lon, lat, side, aside):
    shape = shapely.segmentize(shapely.box(lon, lat, lon + side, lat + side), side / 20)
    grid = Grid.utm(lon + 6 * aside, lat, 0.8)
    true_m2 = Geod(ellps="WGS84").geometry_area_perimeter(shape)[0]
    assert grid.ground_area_m2(reproject(shape, WGS84, grid.crs))[0] == pytest.approx(true_m2, rel=1e-4)


@settings(max_examples=6)
@given(st.sets(st.integers(1, 299), min_size=1, max_size=3), st.integers(1, 299))
def test_any_zoning_adds_up_to_the_same_areas(tmp_path_factory, red_roofs, cuts, across):
    columns = itertools.pairwise([0, *sorted(cuts), 300])
    parts = itertools.product([(0, across), (across, 300)], columns)
    zones = [
        (f"{top} {left}", box(top, left, end - top, right - left)) for (top, end), (left, right) in parts
    ]
    dates = field(300, 300, (20, 20, 200, 60)), field(300, 300, (150, 120, 50, 170))
    rows = run(write_campaign(tmp_path_factory.mktemp("zoning"), red_roofs, zones, *dates)).rows
    for column, pixels in {"demolished_m2": 12_000, "building_from_m2": 12_000, "built_m2": 8500}.items():
        assert sum(row[column] for row in rows) == pytest.approx(pixels * PIXEL_M2, rel=1e-4)


@settings(max_examples=10)
@given(st.builds(Extent, *[st.integers(0, 999)] * 2, *[st.integers(513, 1300)] * 2))
def test_a_masks_overviews_sample_it_wherever_its_chunks_fall(tmp_path, extent):
    values = np.random.default_rng(0).integers(255, size=extent.shape, dtype=np.uint8)
    as_for_s3 = rasterio.Env(GDAL_DISABLE_READDIR_ON_OPEN="EMPTY_DIR")
    with as_for_s3, writing_mask(tmp_path / "a.tif", GRID, extent, "zstd") as write:
        for part in (square.overlap(extent) for square in extent.squares(256)):
            write(part, values[part.within(extent)])
    for level, step in [("NONE", 1), (0, 2), (1, 4)][: 2 + (max(extent.shape) > 1024)]:
        with rasterio.open(tmp_path / "a.tif", overview_level=level) as mask:
            assert np.array_equal(mask.read(1), values[::step, ::step])


@pytest.fixture(scope="module")
def patchy(tmp_path_factory):
    """Black and white squares on either side of the least that is blank, with fringes that are nearly so."""
    image = texture(420, 420)
    coloured(image, (240,) * 3, (20, 20, 170, 170))
    coloured(image, (255,) * 3, (50, 50, 110, 110), (230, 30, 95, 130))
    coloured(image, (20,) * 3, (40, 240, 330, 120))
    coloured(image, (0,) * 3, (60, 280, 9, 9), (150, 250, 8, 60), (250, 300, 70, 12), (330, 250, 10, 10))
    scene = inspect_scene(write_scene(tmp_path_factory.mktemp("patchy") / "a.tif", image))
    valid = read_window(scene, Extent(0, 0, 420, 420)).valid
    assert [valid[spot] for spot in ((40, 40), (270, 90), (64, 270), (154, 280))] == [
        False,
        True,
        False,
        True,
    ]
    return scene, valid


@settings(max_examples=300)
@given(st.builds(Extent, *[st.integers(0, 400)] * 2, *[st.integers(1, 200)] * 2))
def test_blank_ground_is_the_same_in_any_window(patchy, window):
    (scene, valid), whole = patchy, Extent(0, 0, 420, 420)
    window = window.overlap(whole)
    assert np.array_equal(read_window(scene, window).valid, valid[window.within(whole)])


VALUES = {
    "waste_t": [None, -1, 0, 2.5, 2.5, 1e9],
    "level": [None, 1, 7, 10],
    "zone": [None, "", "a", "B", "北", "a'b"],
}
"""A declared number, an undeclared one, and text."""
MANY = {
    f"{n:02}": {name: values[n * (3 + len(name)) // 3 % len(values)] for name, values in VALUES.items()}
    for n in range(30)
}
SIGNS = {"=": "eq", "<>": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


@pytest.fixture(scope="module")
def many(catalog):
    known = {name: {k: v for k, v in fields.items() if v is not None} for name, fields in MANY.items()}
    return catalog.fill("assorted", [item(name, **fields) for name, fields in known.items()])


def terms(name):
    subject, value = st.just({"property": name}), st.sampled_from(VALUES[name][1:])
    return st.one_of(
        st.tuples(st.sampled_from(list(SIGNS)), st.tuples(subject, value) | st.tuples(value, subject)),
        st.tuples(st.just("between"), st.tuples(subject, value, value)),
        st.tuples(st.just("in"), st.tuples(subject, st.lists(value, min_size=1, max_size=3))),
        st.tuples(st.just("isNull"), st.tuples(subject)),
    )


def node(parts):
    return {"op": parts[0], "args": list(parts[1])}


FILTERS = st.recursive(
    st.sampled_from(list(VALUES)).flatmap(terms).map(node),
    lambda inner: (
        st.tuples(st.sampled_from(["and", "or"]), st.lists(inner, min_size=2, max_size=3))
        | st.tuples(st.just("not"), st.tuples(inner))
    ).map(node),
    max_leaves=6,
)


def truth(part, fields):
    """True, False, or None for unknown."""
    if not isinstance(part, dict) or "property" in part:
        return fields[part["property"]] if isinstance(part, dict) else part
    word, values = part["op"], [truth(argument, fields) for argument in part["args"]]
    if word == "isNull":
        return values[0] is None
    if word in ("and", "or") and (word == "or") in values:
        return word == "or"
    if None in values:
        return None
    if word in SIGNS:
        return getattr(operator, SIGNS[word])(*values)
    if word == "between":
        return values[1] <= values[0] <= values[2]
    return values[0] in values[1] if word == "in" else not values[0] if word == "not" else word == "and"


@settings(max_examples=150)
@given(FILTERS)
def test_a_filter_matches_what_three_valued_logic_says(catalog, many, cql2):
    body = {"collections": [many], "filter": cql2, "limit": 100}
    found = {feature["id"] for feature in catalog.http.post("/search", json=body).json()["features"]}
    assert found == {name for name, fields in MANY.items() if truth(cql2, fields)}


@settings(max_examples=30)
@given(st.dictionaries(st.sampled_from(list(VALUES)), st.booleans(), min_size=1), st.integers(2, 31))
def test_pages_give_every_item_once_and_in_order(catalog, many, sorts, limit):
    expected = sorted(MANY)
    for name, descending in reversed(sorts.items()):
        known = [key for key in expected if MANY[key][name] is not None]
        known.sort(key=lambda key: MANY[key][name], reverse=descending)
        expected = known + [key for key in expected if key not in known]
    sortby = [("-" if descending else "+") + name for name, descending in sorts.items()]
    assert catalog.ids([many], sortby=sortby, limit=limit) == expected
