import json

import numpy as np
import pyogrio
import pytest
import shapely
from arro3.core import Array, DataType, Table
from arro3.io import write_parquet
from exports import kml, write_zip
from ground import GRID, PIXEL_M2, box, field, run, write_campaign, write_zones
from pyproj import CRS

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, reproject
from wastescope.core.zones import grid_for, read_zones

HALL = (100, 100, 100, 200)
HALL_M2 = 20_000 * PIXEL_M2


def demolish(folder, model, zones, settings=""):
    return run(
        write_campaign(folder, model, zones, field(400, 400, HALL), field(400, 400), settings=settings)
    )


def test_change_adds_up_across_any_zoning(tmp_path, red_roofs):
    a, b, c, d = shapely.get_coordinates(box(0, 0, 400, 400))[:4]
    found = demolish(
        tmp_path, red_roofs, [("one", shapely.Polygon([a, b, c])), ("two", shapely.Polygon([a, c, d]))]
    )
    assert sorted(row["demolished_m2"] / HALL_M2 for row in found.rows) == pytest.approx(
        [0.25, 0.75], rel=1e-3
    )
    assert found.demolished_m2 == pytest.approx(HALL_M2, rel=1e-4)
    assert len(found.changes) == 1


def test_only_the_part_of_a_change_inside_the_zones_counts(tmp_path, red_roofs):
    found = demolish(tmp_path, red_roofs, [("west", box(0, 0, 400, 150))])
    assert [found.demolished_m2, found.changes[0]["area_m2"]] == pytest.approx([HALL_M2 / 4] * 2, rel=1e-4)


def test_overlapping_zones_are_named_and_the_total_counts_ground_once(tmp_path, red_roofs):
    zones = [("all", box(0, 0, 400, 400)), ("west", box(0, 0, 400, 200))]
    found = demolish(tmp_path, red_roofs, zones)
    assert [row["demolished_m2"] for row in found.rows] == pytest.approx([HALL_M2, HALL_M2 / 2], rel=1e-4)
    assert found.demolished_m2 == pytest.approx(HALL_M2, rel=1e-4)
    assert found.summary["notes"][0].endswith("count the ground once: all, west.")
    with pytest.raises(InputError, match="overlapping zones twice"):
        demolish(tmp_path, red_roofs, zones, 'rule = "net"')


def test_awkward_zones_are_repaired_or_named(tmp_path, red_roofs):
    a, b, c, d = shapely.get_coordinates(box(300, 0, 100, 100))[:4]
    zones = [
        ("昌平区", box(0, 0, 250, 150)),
        ("昌平区", box(0, 250, 250, 150)),
        ("bow tie", shapely.Polygon([a, c, b, d])),
        ("=1+1", box(50_000, 0, 100, 100)),
    ]
    found = demolish(tmp_path, red_roofs, zones)
    assert [(row["zone"], row["observed_share"]) for row in found.rows] == [
        ("昌平区", 1),
        ("bow tie", 1),
        ("'=1+1", 0),
    ]
    assert found.zones["昌平区"]["demolished_m2"] == pytest.approx(HALL_M2 / 2, rel=1e-4)
    assert [note.split(": ")[-1] for note in found.summary["notes"]] == ["bow tie.", "昌平区.", "=1+1."]
    assert (found.out / "zones.csv").read_bytes().startswith(b"\xef\xbb\xbf"), "Excel needs the mark"


def test_a_vast_zone_costs_only_its_imagery(tmp_path, red_roofs):
    found = demolish(tmp_path, red_roofs, [("province", box(-200_000, -200_000, 400_000, 400_000))])
    assert (found.masks_made, found.summary["observed_share"]) == (2, 1e-6)


def test_imagery_far_from_the_zones_is_not_segmented(tmp_path, red_roofs):
    campaign = write_campaign(
        tmp_path, red_roofs, [("a", box(0, 0, 100, 100))], field(200, 4000), field(200, 4000, HALL)
    )
    assert run(campaign, block_px=1024).masks_made == 2


def write_layer(path, crs, **options):
    outline = reproject(box(0, 0, 100, 100), WGS84, crs or GRID.crs)
    names = np.array(["回龙观"], object)
    pyogrio.raw.write(
        path, shapely.to_wkb([outline]), [names], ["NAME"], crs=crs, geometry_type="Polygon", **options
    )
    return path


@pytest.mark.parametrize(
    ("name", "crs"), [("a.gpkg", "EPSG:4548"), ("a.shp", "EPSG:3857"), ("a.fgb", "EPSG:4490")]
)
def test_zones_are_read_from_any_format_and_crs(tmp_path, name, crs):
    (zone,), notes = read_zones(write_layer(tmp_path / name, crs), "name")
    assert (zone.name, notes) == ("回龙观", [])
    assert shapely.hausdorff_distance(zone.outline, box(0, 0, 100, 100)) < 1e-7


def test_a_file_of_several_layers_needs_one_named(tmp_path):
    for layer in ("towns", "streets"):
        path = write_layer(tmp_path / "a.gpkg", WGS84, layer=layer)
    with pytest.raises(InputError, match="layers towns, streets"):
        read_zones(path, "name")
    assert len(read_zones(path, "name", "streets")[0]) == 1


@pytest.mark.filterwarnings("ignore:'crs' was not provided")
def test_zones_with_no_crs_or_a_local_one_are_refused(tmp_path):
    with pytest.raises(InputError, match="no coordinate system"):
        read_zones(write_layer(tmp_path / "a.shp", None), "name")
    (tmp_path / "a.prj").write_text('LOCAL_CS["site",UNIT["metre",1]]')
    with pytest.raises(InputError, match="no coordinate system"):
        read_zones(tmp_path / "a.shp", "name")


@pytest.mark.parametrize(
    ("zones", "name_field", "message"),
    [
        ([("a", box(0, 0, 9, 9))], "town", 'no field "town". Set zone_name to one of: name'),
        ([("a", box(0, 0, 9, 9)), (None, box(9, 9, 9, 9))], "name", 'feature 2 has no "name"'),
        ([("a", shapely.Point(116, 40))], "name", "feature 1 is not a polygon"),
        (
            [("a", shapely.box(440_000, 4_450_000, 441_000, 4_451_000))],
            "name",
            "coordinates that are impossible",
        ),
        ([("a", shapely.box(40, 116, 41, 117))], "name", "longitude comes first"),
        ([], "name", "has 0 zones"),
    ],
)
def test_unusable_zones_are_named_with_the_cause(tmp_path, zones, name_field, message):
    with pytest.raises(InputError, match=f"z.geojson.*{message}"):
        read_zones(write_zones(tmp_path / "z.geojson", zones), name_field)


@pytest.mark.parametrize("crs", ["EPSG:3857", "EPSG:4326", "EPSG:2229", "EPSG:4978", "nonsense"])
def test_a_grid_that_is_not_in_true_metres_is_refused(tmp_path, crs):
    zones, _ = read_zones(write_zones(tmp_path / "z.geojson", [("a", box(0, 0, 9, 9))]), "name")
    with pytest.raises(InputError, match="grid_crs"):
        grid_for(zones, crs, 0.8, tmp_path)


@pytest.mark.parametrize("encoding", ["GBK", "UTF-8"])
@pytest.mark.parametrize("declared", [True, False])
def test_a_zipped_shapefile_keeps_its_chinese_names(tmp_path, encoding, declared):
    write_layer(tmp_path / "镇.shp", "EPSG:4490", encoding=encoding)
    if not declared:
        (tmp_path / "镇.cpg").unlink()
    parts = {f"边界/{file.name}": file.read_bytes() for file in tmp_path.iterdir()}
    packed = write_zip(tmp_path / "a.zip", parts | {"__MACOSX/._镇.shp": ""})
    assert [read_zones(path, "name")[0][0].name for path in (packed, tmp_path / "镇.shp")] == ["回龙观"] * 2
    with pytest.raises(InputError, match=r"lacks the \.dbf of 镇"):
        read_zones(write_zip(packed, {n: part for n, part in parts.items() if "dbf" not in n}), "name")


def test_outside_china_an_unstated_encoding_is_asked_for(tmp_path):
    shapes, names = shapely.to_wkb([shapely.box(2, 48, 3, 49)]), [np.array(["Créteil"], object)]
    pyogrio.raw.write(
        path := tmp_path / "a.shp",
        shapes,
        names,
        ["name"],
        crs=WGS84,
        geometry_type="Polygon",
        encoding="cp1252",
    )
    path.with_suffix(".cpg").unlink()
    with pytest.raises(InputError, match="does not say how its text is encoded"):
        read_zones(path, "name")
    assert read_zones(path, "name", encoding="cp1252")[0][0].name == "Créteil"


def test_kml_zones_come_from_every_folder(tmp_path):
    def folder(name, outline):
        ring = " ".join(f"{x},{y},0" for x, y in outline.exterior.coords)
        polygon = (
            f"<outerBoundaryIs><LinearRing><coordinates>{ring}</coordinates></LinearRing></outerBoundaryIs>"
        )
        mark = f"<Placemark><name>{name}</name><Polygon>{polygon}</Polygon></Placemark>"
        return f"<Folder><name>towns</name>{mark}</Folder>"

    text = kml(
        folder("回龙观", box(0, 0, 99, 99)),
        folder("b", box(0, 99, 99, 99)),
        "<Placemark><Point><coordinates>116,40</coordinates></Point></Placemark>",
    )
    (tmp_path / "a.kml").write_text(text, "utf-8")
    for path in (tmp_path / "a.kml", write_zip(tmp_path / "a.kmz", {"doc.kml": text})):
        assert [zone.name for zone in read_zones(path, "name")[0]] == ["回龙观", "b"]


@pytest.mark.parametrize("crs", [None, "EPSG:4548"])
def test_geoparquet_zones(tmp_path, crs):
    outline = box(0, 0, 100, 100)
    about = {"encoding": "WKB"} | ({"crs": CRS(crs).to_json_dict()} if crs else {})
    columns = {
        "name": Array(["回龙观"], DataType.string()),
        "shape": Array([reproject(outline, WGS84, crs or WGS84).wkb], DataType.binary()),
    }
    geo = {"geo": json.dumps({"version": "1.1.0", "primary_column": "shape", "columns": {"shape": about}})}
    write_parquet(Table.from_pydict(columns), path := tmp_path / "a.parquet", key_value_metadata=geo)
    (zone,), _ = read_zones(path, "name")
    assert zone.name == "回龙观" and shapely.hausdorff_distance(zone.outline, outline) < 1e-7
    write_parquet(Table.from_pydict(columns), path)
    with pytest.raises(InputError, match="not GeoParquet"):
        read_zones(path, "name")


@pytest.mark.parametrize("language", [0, 0x57, 0x4D])
def test_gbk_is_read_whatever_the_table_hints_and_though_it_passes_for_utf_8(tmp_path, language):
    shapes, names = shapely.to_wkb([box(0, 0, 9, 9)]), [np.array(["小营"], object)]
    how = {"crs": WGS84, "geometry_type": "Polygon", "encoding": "GBK"}
    pyogrio.raw.write(path := tmp_path / "a.shp", shapes, names, ["name"], **how)
    path.with_suffix(".cpg").unlink()
    table = path.with_suffix(".dbf").read_bytes()
    path.with_suffix(".dbf").write_bytes(table[:29] + bytes([language]) + table[30:])
    assert [read_zones(path, "name", encoding=said)[0][0].name for said in (None, "gbk")] == ["小营"] * 2


def test_a_zip_of_namesakes_needs_one_named_and_a_damaged_one_says_so(tmp_path):
    write_layer(tmp_path / "a.shp", WGS84)
    parts = {f"{town}/{file.name}": file.read_bytes() for file in tmp_path.iterdir() for town in "xy"}
    with pytest.raises(InputError, match="has the layers x/a, y/a"):
        read_zones(packed := write_zip(tmp_path / "a.zip", parts), "name")
    assert len(read_zones(packed, "name", "y/a")[0]) == 1
    packed.write_bytes(packed.read_bytes().replace(b"GEOGCS", b"broken"))
    with pytest.raises(InputError, match="cannot be read as a vector file"):
        read_zones(packed, "name", "y/a")


def test_a_name_that_is_a_list_is_read_as_text(tmp_path):
    path = write_zones(tmp_path / "zones.geojson", [(["East", "Old"], box(0, 0, 9, 9))])
    assert [zone.name for zone in read_zones(path, "name")[0]] == ["East, Old"]
