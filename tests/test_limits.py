"""Input past a stated limit is refused, and no file makes the product fetch from a host."""

import io
import json
import os
import socket

import numpy as np
import openpyxl
import pytest
from ground import box, command, field, run, write_campaign, write_zones

from wastescope.core import features
from wastescope.core.card import Card
from wastescope.core.errors import InputError
from wastescope.core.roots import MAX_VRT_BYTES, Roots
from wastescope.core.values import validated
from wastescope.core.zones import read_zones
from wastescope.estimate import workbooks
from wastescope.estimate.demolition import model
from wastescope.ingest import sources
from wastescope.segment.bundle import open_bundle

GML = """<wfs:FeatureCollection xmlns:wfs="http://www.opengis.net/wfs" xmlns:gml="http://www.opengis.net/gml"
xmlns:t="urn:t" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
xsi:schemaLocation="urn:t {}?SERVICE=WFS&amp;REQUEST=DescribeFeatureType&amp;TYPENAME=t:towns">
<gml:featureMember><t:towns><t:name>a</t:name><t:shape><gml:Polygon srsName="EPSG:4326">
<gml:outerBoundaryIs>
<gml:LinearRing><gml:coordinates>116,40 116.1,40 116.1,40.1 116,40</gml:coordinates></gml:LinearRing>
</gml:outerBoundaryIs></gml:Polygon></t:shape></t:towns></gml:featureMember></wfs:FeatureCollection>"""


def test_zones_that_mention_a_server_do_not_reach_it(tmp_path, monkeypatch):
    monkeypatch.setenv("GDAL_HTTP_TIMEOUT", "1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        address = f"http://127.0.0.1:{server.getsockname()[1]}/wfs"
        (tmp_path / "a.gml").write_text(GML.format(address))
        assert [zone.name for zone in read_zones(tmp_path / "a.gml", "name")[0]] == ["a"]

        file = write_zones(tmp_path / "a.geojson", [("a", box(0, 0, 9, 9))])
        linked = {"crs": {"properties": {"href": address}, "type": "link"}}
        file.write_text(json.dumps(json.loads(file.read_bytes()) | linked))
        with pytest.raises(InputError, match="as a link"):
            read_zones(file, "name")
        with pytest.raises(BlockingIOError):
            server.accept()


def test_huge_files_are_refused_unread(tmp_path):
    for name, size in {"a.geojson": features.MAX_BYTES, "a.vrt": MAX_VRT_BYTES}.items():
        (tmp_path / name).write_text("<VRTDataset>")
        os.truncate(tmp_path / name, size + 1)
    with pytest.raises(InputError, match="over 2 GiB"):
        read_zones(tmp_path / "a.geojson", "name")
    with pytest.raises(InputError, match="over 32 MiB"):
        Roots([tmp_path]).check_raster(tmp_path / "a.vrt")


def test_a_model_of_rates_is_measured_before_it_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(model, "MAX_BYTES", 7999)
    np.savez_compressed(tmp_path / "a.npz", weights=np.zeros(1000))
    with pytest.raises(InputError, match="unpacks to over"):
        model.open_model(tmp_path / "a.npz")


def test_a_workbooks_cells_count_over_all_its_sheets(monkeypatch):
    book = openpyxl.Workbook()
    book.active["C2"] = book.create_sheet()["B2"] = 1
    book.save(content := io.BytesIO())
    monkeypatch.setattr(workbooks, "MAX_CELLS", 10)
    assert len(workbooks.read_workbook(content.getvalue(), "a.xlsx")) == 2
    monkeypatch.setattr(workbooks, "MAX_CELLS", 9)
    with pytest.raises(InputError, match="too large"):
        workbooks.read_workbook(content.getvalue(), "a.xlsx")


def test_a_pattern_of_too_many_scenes_is_refused(tmp_path, red_roofs, monkeypatch):
    monkeypatch.setattr(sources, "MAX_FILES", 1)
    campaign = write_campaign(tmp_path, red_roofs, [("a", box(0, 0, 9, 9))], field(9, 9), field(9, 9))
    campaign.write_text(campaign.read_text().replace("2020.tif", "*.tif"))
    with pytest.raises(InputError, match="matches over 1 files"):
        run(campaign)


@pytest.mark.parametrize("odd", [{"window_px": 10**5}, {"halo_px": 10**5}, {"resolution_m": 1e-6}])
def test_a_card_cannot_ask_for_all_the_memory(odd):
    with pytest.raises(InputError, match=next(iter(odd))):
        validated(Card, open_bundle("starter").card.model_dump() | odd, "card.json")


def test_up_needs_a_worker():
    assert "takes 1 to 256" in command("up", "--workers=0").stderr
