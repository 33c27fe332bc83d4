"""Damaged copies of good files. A reader may take one or refuse it, but only with a message.

`--hypothesis-profile long` tries thirty times as many, unseeded.
"""

import json
import re
from contextlib import suppress

import pytest
from exports import encoded, kml, lat_lon_box, overlay
from ground import field
from hypothesis import given
from hypothesis import strategies as st
from test_labels import WAYS, voc

from wastescope.catalog.search import Search, parse_filter
from wastescope.catalog.sql import Compiler
from wastescope.catalog.sqlite import DIALECT
from wastescope.core.campaign import Campaign
from wastescope.core.errors import InputError
from wastescope.core.jobs import IngestJob
from wastescope.core.values import read_toml
from wastescope.core.zones import read_zones
from wastescope.demo.district import CAMPAIGN
from wastescope.estimate.tabular import account_from_tables
from wastescope.ingest.formats import open_delivery
from wastescope.ingest.gaofen import Metadata
from wastescope.segment.training.annotations import read_sheets
from wastescope.segment.training.cookbook import NAMED, read_draft

ODD = [
    "",
    "0",
    "-1",
    "1e999",
    "1e-999",
    "nan",
    "9" * 30,
    "0.5",
    "true",
    "null",
    "[]",
    "{}",
    '""',
    "[[1]]",
    "北",
]
ODD += ['"x"', '"\\u0000"', ",", ";", "\n", '"', "'", "(", "<", "\0", "²", "2020-02-30", "../x", "1,2"]
DAMAGE = st.lists(
    st.tuples(st.integers(0, 10**6), st.sampled_from(ODD) | st.integers(0, 10**6)), min_size=1, max_size=3
)
"""Which word is replaced, and by an odd one or another of the file's own."""


def damaged(text, damage):
    parts = re.split(r'("[^"\n]*"|\[[^][{}]*\]|[\w.-]+)', text)
    for place, other in damage:
        word = other if isinstance(other, str) else parts[other % (len(parts) // 2) * 2 + 1]
        parts[place % (len(parts) // 2) * 2 + 1] = word
    return "".join(parts)


def picture(path):
    path.with_name("a.png").write_bytes(encoded(field(8, 8)))
    scene = open_delivery(IngestJob(path=path)).outline().scene
    scene.utm_grid(0.8)


def metadata(path):
    found = Metadata(path.read_bytes(), path)
    found.gains(found.acquired(found.footprint().centroid.x).year)


def searched(path):
    Compiler(DIALECT).selection(Search(filter=parse_filter(path.read_text("utf-8"), None)))


GAOFEN = {"SatelliteID": "GF2", "SensorID": "PMS1", "CenterTime": "2019-09-01 11:20:05"}
GAOFEN |= {"AbsCeof": "0.18,0.13,0.16,0.17,0.19"}
for corner, (lon, lat) in {
    "TopLeft": (0, 2),
    "TopRight": (2, 2),
    "BottomRight": (2, 0),
    "BottomLeft": (0, 0),
}.items():
    GAOFEN |= {f"{corner}Longitude": f"116.{lon}", f"{corner}Latitude": f"40.{lat}"}
FILTER = (
    "waste_t BETWEEN 1 AND 2.5 AND (zone LIKE 'a%' OR level IN (1, 2)) "
    "AND NOT S_WITHIN(geometry, BBOX(0, 0, 1, 1)) "
    "AND T_BEFORE(datetime, INTERVAL('2019-06-01', '2019-12-31')) AND S_INTERSECTS(geometry, POINT(1 2))"
)
SQUARE = {"type": "Polygon", "coordinates": [[[116, 40], [116.1, 40], [116.1, 40.1], [116, 40]]]}
ZONES = {
    "type": "FeatureCollection",
    "features": [{"type": "Feature", "properties": {"name": "a"}, "geometry": SQUARE}],
}
READERS = {
    "campaign.toml": (
        CAMPAIGN + "[coefficients.zones.a]\nstoreys = [2, 4]\n",
        lambda path: read_toml(path, Campaign),
    ),
    "recipe.toml": (NAMED["glfmn-tanks"].read_text(), lambda path: read_draft(path, path.parent).recipe()),
    "areas.csv": (
        "Title\n\nzone;period;building_m2\nA;2019;1.200,5\nA;2020;900\nB;2019;7\nB;2020;8\n",
        lambda path: json.dumps(account_from_tables(path).summary(), allow_nan=False),
    ),
    "zones.geojson": (json.dumps(ZONES), lambda path: read_zones(path, "name")),
    "overlay.kml": (kml(overlay("a.png", lat_lon_box(116, 40, 116.0001, 40.0001, 5))), picture),
    "gaofen.xml": ("<all>" + "".join(f"<{k}>{v}</{k}>" for k, v in GAOFEN.items()) + "</all>", metadata),
    "filter.txt": (FILTER, searched),
    "filter.json": (json.dumps(parse_filter(FILTER, None)), searched),
    "voc.xml": (voc(), lambda path: read_sheets(path, None)),
    **{
        f"{way}.json": (json.dumps(WAYS[way][1]), lambda path: read_sheets(path, None))
        for way in ("labelme", "via", "coco", "coco packed run lengths")
    },
}


@pytest.mark.parametrize("name", READERS)
@given(damage=DAMAGE)
def test_a_damaged_file_gives_a_result_or_a_message(tmp_path, name, damage):
    (text, read), path = READERS[name], tmp_path / name
    if not path.exists():
        path.write_text(text, "utf-8")
        read(path)
    path.write_text(damaged(text, damage), "utf-8")
    with suppress(InputError):
        read(path)
