"""Searching the catalog. Every test runs on SQLite and on pgstac."""

import itertools
import json
import random

import pytest
import shapely
from catalogs import item
from pyproj import CRS

from wastescope.core.stac import new_collection

THINGS = [
    item("a", (0, 0, 1, 1), "2019-01-01T00:00:00Z", zone="Huilong", waste_t=9, level=9, ok=True),
    item("b", (2, 0, 3, 1), "2019-12-31T16:30:00Z", zone="huilong", waste_t=10.5, level=10, ok=False),
    item(
        "c",
        (0, 2, 1, 3),
        ("2019-03-01T00:00:00Z", "2020-09-01T00:00:00Z"),
        zone="北七家",
        waste_t=100_001,
        level="high",
    ),
    item("d", (179, 0, 180, 1), "2020-01-01T00:30:00.5+08:00", zone="50%*[x]'", deep={"er": 2}),
    item(
        "e",
        shapely.Polygon([(4, 4), (8, 4), (4, 8)]),
        "2021-06-01T00:00:00Z",
        updated="2022-01-01T08:00:00+08:00",
    ),
]


@pytest.fixture(scope="module")
def things(catalog):
    return catalog.fill("things", THINGS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("waste_t > 9", "bc"),
        ("10 > waste_t", "a"),
        ("waste_t <> 9", "bc"),
        ("NOT waste_t > 9", "a"),  # unobserved is neither more nor less
        ("waste_t IS NULL", "de"),
        ("waste_t BETWEEN 9 AND 10.5", "ab"),
        ("waste_t = 9 OR (zone = '北七家' AND waste_t > 1e5)", "ac"),
        ("level >= 9", "ab"),
        ("level = 'high'", "c"),
        ("properties.level IN (9, 11)", "a"),
        ("zone NOT IN ('Huilong', 'huilong')", "cd"),
        ("zone < 'a'", "ad"),
        ("zone LIKE 'hui%'", "b"),
        ("zone LIKE '_uilong'", "ab"),
        ("zone LIKE '50\\%*[x]%'", "d"),
        ("zone = '50%*[x]'''", "d"),
        ("zone = 'x'' OR 1=1 --'", ""),
        ("ok = true", "a"),
        ("deep.er = 2", "d"),
        ("nonesuch = 1 OR nonesuch = 'nonesuch'", ""),
        ("id > 'c' AND collection = 'things'", "de"),
        ("datetime > TIMESTAMP('2019-12-31T16:30:00Z')", "de"),
        ("datetime < DATE('2019-02-01')", "a"),
        ("end_datetime >= TIMESTAMP('2020-09-01T00:00:00Z')", "ce"),
        ("updated = TIMESTAMP('2022-01-01T00:00:00Z')", "e"),
        ("T_INTERSECTS(datetime, INTERVAL('2019-06-01', '2019-12-31'))", "bcd"),
        ("T_BEFORE(datetime, DATE('2020-01-01'))", "abd"),
        ("T_AFTER(datetime, TIMESTAMP('2020-01-01T00:00:00Z'))", "e"),
        ("S_INTERSECTS(geometry, POINT(0.5 2.5))", "c"),
        ("S_INTERSECTS(geometry, BBOX(7, 7, 8, 8))", ""),
        ("S_WITHIN(geometry, BBOX(-1, -1, 2.5, 4))", "ac"),
        ("S_CONTAINS(geometry, POINT(5 5))", "e"),
        ("S_DISJOINT(geometry, BBOX(-1, -1, 5, 5))", "d"),
    ],
)
def test_filters(catalog, things, text, expected):
    assert "".join(sorted(catalog.ids(things, filter=text, method="GET"))) == expected
    assert "".join(sorted(catalog.ids(things, filter=text, method="POST"))) == expected


@pytest.mark.parametrize(
    ("search", "expected"),
    [
        ({"bbox": [0.5, 0.5, 2.5, 0.6]}, "ab"),
        ({"bbox": [7, 7, 8, 8]}, ""),
        ({"bbox": [3, 1, 3, 1]}, "b"),
        ({"bbox": [179.5, 0, -179, 1]}, "d"),
        ({"bbox": [0, 0, 0, 1, 1, 99]}, "a"),
        ({"intersects": {"type": "LineString", "coordinates": [[0.5, 0.5], [0.5, 2.5]]}}, "ac"),
        ({"datetime": "2019-07-01T00:00:00Z"}, "c"),  # within an interval, whose datetime is null
        ({"datetime": "2019-12-31T16:30:00.1Z/.."}, "cde"),
        ({"datetime": "../2019-01-01T00:00:00Z"}, "a"),
        ({"datetime": "2020", "bbox": [-1, -1, 9, 9]}, "c"),
        ({"ids": ["e", "a", "z"], "datetime": "2021"}, "e"),
    ],
)
def test_places_and_times(catalog, things, search, expected):
    for method in ("GET", "POST"):
        assert "".join(sorted(catalog.ids(things, method=method, **search))) == expected


@pytest.mark.parametrize(
    ("sortby", "expected"),
    [
        (None, "edbca"),
        ("-waste_t", "cbade"),
        ("+waste_t", "abcde"),
        ("level", "abcde"),
        ("-properties.zone", "cbade"),
    ],
)
def test_missing_values_sort_last(catalog, things, sortby, expected):
    assert "".join(catalog.ids(things, sortby=sortby, limit=2)) == expected


@pytest.fixture(scope="module")
def crowd(catalog):
    """Ties, gaps, and the same ids in two collections."""
    chance, items = random.Random(1), []
    for collection in ("left", "right"):
        members = [
            item(f"n{number:02}", when=f"202{chance.randint(0, 2)}-01-01T00:00:00Z", keep=number % 7)
            for number in range(25)
        ]
        for member, name in itertools.product(members, ("waste_t", "free")):
            if (value := chance.choice([None, None, 0.1, 0.1 + 0.2, 7])) is not None:
                member["properties"][name] = value
        catalog.fill(collection, members)
        items += [member | {"collection": collection} for member in members]
    return items


@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize(
    "sortby", [["-datetime"], ["waste_t"], ["-waste_t", "datetime"], ["-free", "waste_t"], ["-id"]]
)
def test_paging_by_three_gives_every_item_once_and_in_order(catalog, crowd, method, sortby):
    expected = sorted((i for i in crowd if i["properties"]["keep"]), key=lambda i: (i["collection"], i["id"]))
    for name in reversed(sortby):
        values = {id(i): (i["properties"] | {"id": i["id"]}).get(name.lstrip("-")) for i in expected}
        present = [i for i in expected if values[id(i)] is not None]
        present.sort(key=lambda i, values=values: values[id(i)], reverse=name.startswith("-"))
        expected = present + [i for i in expected if values[id(i)] is None]
    search = catalog.client.search(
        collections=["left", "right"], filter="keep > 0", sortby=sortby, limit=3, method=method
    )
    assert [(i["collection"], i["id"]) for i in search.items_as_dicts()] == [
        (i["collection"], i["id"]) for i in expected
    ]


def test_many_matches_and_few_give_the_same_answer(catalog):
    """SQLite has a plan for each."""
    many = catalog.fill(
        "many", [item(f"{n:04}", (n / 100, 0, n / 100 + 0.005, 1), waste_t=n % 700) for n in range(1200)]
    )
    expected = [f"{n:04}" for n in range(1200) if n % 700 > 50 and n <= 1100]
    search = {"bbox": [-1, 0, 11.001, 1], "filter": "waste_t > 50", "limit": 170}
    assert catalog.ids(many, **search) == expected
    assert catalog.ids(many, sortby="-waste_t", **search) == sorted(expected, key=lambda n: -(int(n) % 700))


def test_a_page_follows_on_though_its_last_item_was_deleted(catalog):
    name = catalog.fill("shrinking", [item(letter) for letter in "abcd"])
    first = catalog.http.get(f"/collections/{name}/items?limit=2").json()
    catalog.write("DELETE", f"/collections/{name}/items/b")
    second = catalog.http.get(next(link["href"] for link in first["links"] if link["rel"] == "next")).json()
    assert [found["id"] for found in second["features"]] == ["c", "d"]
    assert "next" not in [link["rel"] for link in second["links"]]


def test_fields(catalog, things):
    def first(fields):
        return catalog.http.get(
            f"/collections/{things}/items", params={"fields": fields, "sortby": "id"}
        ).json()["features"][0]

    named = {"type": "Feature", "stac_version": "1.1.0", "id": "a", "collection": things}
    assert first("properties.waste_t") == named | {"properties": {"waste_t": 9}}
    assert set(first("properties,-properties.zone")["properties"]) == {"datetime", "waste_t", "level", "ok"}
    assert set(first("")) - set(first("-geometry,-links")) == {"geometry", "links"}


def test_a_coordinate_system_is_found_however_it_was_written(catalog):
    ways = {"proj:epsg": 32650, "proj:code": "EPSG:32650", "proj:wkt2": CRS(32650).to_wkt()}
    name = catalog.fill(
        "projected", [item(way[5:], **{way: value}) for way, value in ways.items()] + [item("none")]
    )
    assert catalog.ids(name, filter="proj:code = 'EPSG:32650'") == ["code", "epsg", "wkt2"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"filter": "waste_t >"}, "not CQL2 text"),
        ({"filter": "period_to = 2020"}, "single quotes"),
        ({"filter": "waste_t > 'many'"}, "needs a number"),
        ({"filter": "pg_sleep(9) = 1"}, "needs a value"),
        ({"filter": "sqlite_version()"}, "not supported"),
        ({"filter": '"a\') OR 1=1 --" = 1'}, "not the name of a property"),
        ({"filter": "(" * 3000 + "a = 1" + ")" * 3000}, "nested"),
        ({"filter": " OR ".join(["a = 1"] * 400)}, "Simplify"),
        ({"filter": json.dumps({"op": "and", "args": 5})}, "not supported"),
        ({"filter": json.dumps({"args": []})}, "not well-formed"),
        ({"filter": "datetime > TIMESTAMP('soon')"}, "CQL2"),
        ({"sortby": "geometry"}, "cannot be sorted"),
        ({"sortby": "a;b"}, "not the name"),
        ({"token": "WzFd"}, "not from this search"),
        ({"token": "北"}, "not from this search"),
        ({"bbox": "0,nan,1,1"}, "west, south"),
        ({"bbox": "40,116,41,117"}, "west, south"),
        ({"intersects": "[1]"}, "not GeoJSON"),
        ({"ids": "a\0"}, "NUL"),
        ({"filter": json.dumps({"op": "like", "args": [{"property": "zone"}, "a\\"]})}, "lone backslash"),
        ({"datetime": "0001-01-01T00:00:00+08:00/.."}, "out of range"),
        ({"query": '{"waste_t": {"gt": 1}}'}, "Use filter"),
    ],
)
def test_a_bad_search_is_refused_with_its_cause(catalog, query, cause):
    answer = catalog.http.get("/search", params=query)
    assert (answer.status_code, cause in answer.text) == (400, True), answer.text


def test_odd_bodies_get_an_answer(catalog, things):
    assert "Use filter" in catalog.http.post("/search", json={"query": {"waste_t": {"gt": 1}}}).text
    huge = {"op": "<", "args": [{"property": "waste_t"}, 10**30]}
    page = catalog.http.post("/search", json={"collections": [things], "filter": huge, "limit": 1}).json()
    assert page["links"][-1]["rel"] == "next"
    assert catalog.write("POST", "/collections", new_collection("bare") | {"assets": None}).status_code == 201


def test_an_impossible_time_in_one_item_fails_no_search(catalog):
    times = catalog.fill("times", [item("a", seen="2020-02-31T00:00:00Z"), item("b", seen="2020-02-28")])
    assert catalog.ids(times, filter="seen > TIMESTAMP('2020-01-01T00:00:00Z')") == ["b"]
