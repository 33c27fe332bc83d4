"""Google Earth exports and map tiles. Each must put the same roofs in the same place."""

import math
import sqlite3
from contextlib import closing

import numpy as np
import pytest
import rasterio
import shapely
from affine import Affine
from exports import (
    bounds_in,
    encoded,
    kml,
    lat_lon_box,
    overlay,
    tiles_of,
    warped,
    write_mbtiles,
    write_tiles,
    write_world_file,
    write_xyz,
    write_zip,
)
from ground import (
    GRID,
    ORIGIN,
    PIXEL_M2,
    box,
    command,
    field,
    ingested,
    place,
    run,
    write_campaign,
    write_scene,
)
from pyproj import CRS

from wastescope.core.errors import InputError
from wastescope.core.gcj import add_offset, remove_offset
from wastescope.core.grid import WGS84, Extent, reproject, transformer
from wastescope.core.mosaic import read_mosaic

ROOFS = (40, 50, 30, 60), (200, 220, 50, 20)
TOWN = [("town", box(10, 10, 280, 280))]
DEGREES = 6e-6


@pytest.fixture
def source(tmp_path):
    return write_scene(tmp_path / "source.tif", field(300, 300, *ROOFS))


def in_degrees(source):
    west, south, east, north = bounds_in(source, WGS84)
    shape = round((north - south) / DEGREES), round((east - west) / DEGREES)
    transform = Affine((east - west) / shape[1], 0, west, 0, (south - north) / shape[0], north)
    return warped(source, WGS84, transform, shape), transform, (west, south, east, north)


def as_kmz(folder, source):
    """Two halves, beneath which lie a backdrop and another date that is switched off."""
    bands, transform, (west, south, east, north) = in_degrees(source)
    middle = (transform @ (200, 0))[0]
    document = kml(
        overlay("files/%E8%A5%BF.png", lat_lon_box(west, south, middle, north)),
        overlay("files/east.jpg", lat_lon_box(middle, south, east, north)),
        overlay("files/far.png", lat_lon_box(west - 0.01, south - 0.01, east + 0.01, north + 0.01)),
        overlay("files/far.png", lat_lon_box(west, south, east, north), "<visibility>0</visibility>"),
    )
    pictures = {
        "西.png": encoded(bands[..., :200]),
        "east.jpg": encoded(bands[..., 200:], "JPEG"),
        "far.png": encoded(field(99, 99)),
    }
    return write_zip(folder / "a.kmz", {"doc.kml": document} | {f"files/{n}": p for n, p in pictures.items()})


def as_turned_kml(folder, source):
    lon, lat = box(0, 0, 300, 300).centroid.coords[0]
    squeeze = math.cos(math.radians(lat))
    transform = Affine.translation(lon, lat) @ Affine.scale(DEGREES / squeeze, DEGREES) @ Affine.rotation(30)
    transform @= Affine.scale(1, -1) @ Affine.translation(-300, -260)
    (folder / "turned.png").write_bytes(encoded(warped(source, WGS84, transform, (520, 600))))
    wide, tall = 300 * DEGREES / squeeze, 260 * DEGREES
    placing = lat_lon_box(lon - wide, lat - tall, lon + wide, lat + tall, 30)
    (folder / "a.kml").write_text(kml(overlay(r"C:\Users\Li\turned.png", placing)), "utf-8-sig")
    return folder / "a.kml"


def as_quad(folder, source):
    to_degrees = transformer(GRID.crs, WGS84).transform
    corners = [to_degrees(*place() @ spot) for spot in ((0, 300), (300, 300), (300, 0), (0, 0))]
    points = " ".join(f"{x}, {y},0" for x, y in corners)
    quad = f"<gx:LatLonQuad><coordinates>{points}</coordinates></gx:LatLonQuad>"
    return write_zip(
        folder / "a.kmz", {"any.kml": kml(overlay("a.png", quad)), "a.png": encoded(field(300, 300, *ROOFS))}
    )


def as_pyramid(folder, source):
    """A super-overlay, whose coarse level shows no roofs and would be drawn last."""
    bands, _, bounds = in_degrees(source)
    region = "<Region><Lod><minLodPixels>128</minLodPixels></Lod></Region>"
    link = "<NetworkLink><Link><href>{}</href></Link></NetworkLink>".format
    members = {
        "doc.kml": kml(
            region, overlay("0.png", lat_lon_box(*bounds), "<drawOrder>9</drawOrder>"), link("1/0.kml")
        ),
        "1/0.kml": kml(region, overlay("0.png", lat_lon_box(*bounds)), link("../doc.kml")),
    }
    return write_zip(
        folder / "a.kmz", members | {"0.png": encoded(field(180, 230)), "1/0.png": encoded(bands)}
    )


def as_linked(folder, source):
    """The links say what is hidden or a coarse level. A Chinese Windows wrote it, minding no case."""
    bands, _, bounds = in_degrees(source)
    link = "<NetworkLink>{}<Link><href>{}.kml</href></Link></NetworkLink>".format
    level, hidden = "<Region><Lod/></Region>", "<visibility>0</visibility>"
    clear = overlay("lost.png", lat_lon_box(*bounds), "<color>00ffffff</color>")
    root = kml(link(level, "近"), link(level, "far"), link(hidden, "other"), clear)
    (folder / "a.kml").write_text(
        root.replace("UTF-8", "GB2312").replace("<Folder", '<Folder xsi:a="b"'), "gbk"
    )
    for name, picture in {"近": bands, "far": field(220, 280), "other": field(400, 500)}.items():
        (folder / f"{name}.kml").write_text(kml(overlay(f"{name}.PNG", lat_lon_box(*bounds))), "utf-8")
        (folder / f"{name}.png").write_bytes(encoded(picture))
    return folder / "a.kml"


def as_inset(folder, source):
    bands, _, (west, south, east, north) = in_degrees(source)
    inset = overlay("b.png", lat_lon_box(west, south, west + 1e-4, south + 1e-4))
    members = {"a.png": encoded(bands), "b.png": encoded(field(2000, 2000))}
    document = kml(overlay("a.png", lat_lon_box(west, south, east, north)), inset)
    path = write_zip(folder / "a.kmz", members | {"doc.kml": document})
    assert max(ingested(path).scene.shape) < 999
    return path


def as_mbtiles_from_the_north(folder, source):
    with closing(sqlite3.connect(path := write_mbtiles(folder / "a.mbtiles", source))) as db, db:
        db.execute(f"UPDATE tiles SET tile_row = {2**18 - 1} - tile_row")
        db.execute("CREATE TABLE metadata AS SELECT 'scheme' AS name, 'xyz' AS value")
    return path


def as_world_file_with_prj(folder, source):
    (folder / "a.prj").write_text(CRS(GRID.crs).to_wkt("WKT1_ESRI"))
    return write_world_file(folder / "a.png", field(300, 300, *ROOFS), place())


def as_xyz(folder, source):
    write_xyz(folder / "tiles", source, 15)
    write_tiles(folder / "tiles", {(1, 1): field(256, 256)}, lambda *_: "19/1/1.png")  # a stray
    return write_xyz(folder / "tiles", source)


def as_tms(folder, source):
    write_tiles(folder / "tiles", tiles_of(source, 18), lambda col, row: f"18/{col}/{2**18 - 1 - row}.png")
    (folder / "tiles/tilemapresource.xml").write_text("<TileMap/>")
    return folder / "tiles"


def as_dump(folder, source):
    tiles = tiles_of(source, 18, WGS84)
    return write_tiles(
        folder / "dump", tiles, lambda col, row: f"z=18-Col={col}-Row={2**18 - 1 - row}.jpg", "JPEG"
    )


FORMS = {
    "kmz": as_kmz,
    "turned kml": as_turned_kml,
    "quad": as_quad,
    "pyramid": as_pyramid,
    "linked": as_linked,
    "inset": as_inset,
    "mbtiles from the north": as_mbtiles_from_the_north,
    "world file": lambda folder, source: write_world_file(folder / "a.jpg", *in_degrees(source)[:2]),
    "world file and prj": as_world_file_with_prj,
    "xyz": as_xyz,
    "tms": as_tms,
    "dump": as_dump,
    "mbtiles": lambda folder, source: write_mbtiles(folder / "a.mbtiles", source),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_roofs_in_the_same_place(tmp_path, red_roofs, source, form):
    campaign = write_campaign(tmp_path, red_roofs, TOWN, [FORMS[form](tmp_path, source)], field(300, 300))
    assert "100.0%" in command("run", campaign, "--dry-run").stdout
    found = run(campaign)
    assert found.summary["observed_share"] == 1
    assert found.demolished_m2 == pytest.approx(2800 * PIXEL_M2, rel=0.03)
    for change, roof in zip(found.changes, ROOFS, strict=True):
        assert change["outline"].centroid.distance(reproject(box(*roof), WGS84, GRID.crs).centroid) < 0.5
    assert ("left out" in str(found.summary["notes"])) == (form == "kmz")


def test_a_missing_tile_is_unobserved(tmp_path, source):
    folder = write_xyz(tmp_path / "tiles", source)
    tiles = sorted(folder.glob("*/*/*.png"))
    tiles[len(tiles) // 2].write_bytes(b"")
    valid = read_mosaic([ingested(folder).scene], GRID, Extent(*ORIGIN[:2], 300, 300)).valid
    assert 0.5 < valid.mean() < 0.95


def test_a_pattern_takes_a_folder_of_tiles_as_one_scene(tmp_path, red_roofs, source):
    write_xyz(tmp_path / "early/tiles", source)
    (tmp_path / "early/notes").mkdir()
    found = run(write_campaign(tmp_path, red_roofs, TOWN, [tmp_path / "early/**"], field(300, 300)))
    assert len(found.changes) == 2
    with pytest.raises(InputError, match="names only a folder"):
        run(write_campaign(tmp_path, red_roofs, TOWN, [tmp_path / "early/notes"], field(300, 300)))


def test_the_offset_is_undone_and_is_nothing_outside_china():
    lon, lat = np.array([116.404, 2.35]), np.array([39.915, 48.85])
    moved = add_offset(lon, lat)
    # The pair for Tiananmen that converters commonly quote.
    assert np.array(moved).T.tolist() == [pytest.approx([116.410244, 39.916404], abs=2e-6), [2.35, 48.85]]
    assert np.array(remove_offset(*moved)) == pytest.approx(np.array([lon, lat]), abs=1e-8)


@pytest.mark.parametrize("form", ["world file", "xyz"])
def test_gcj_02_on_scenes_and_zones_removes_the_offset(tmp_path, red_roofs, source, form):
    bands, transform, (west, _, _, north) = in_degrees(source)
    east, up = np.subtract(add_offset(np.array(west), np.array(north)), (west, north))
    astray = Affine.translation(east, up) @ transform
    scene = write_world_file(tmp_path / "a.jpg", bands, astray)
    if form == "xyz":
        scene = write_xyz(tmp_path / "tiles", write_scene(tmp_path / "astray.tif", bands[:3], astray, WGS84))
    zones = [("town", shapely.affinity.translate(TOWN[0][1], east, up))]
    campaign = write_campaign(tmp_path, red_roofs, zones, [scene], field(300, 300))
    text = campaign.read_text().replace('"zones.geojson"', '{ path = "zones.geojson", crs = "GCJ-02" }')
    campaign.write_text(text.replace('name = "2019"', 'name = "2019"\ncrs = "gcj02"'))
    found = run(campaign)
    assert found.summary["observed_share"] == 1
    for change, roof in zip(found.changes, ROOFS, strict=True):
        assert change["outline"].centroid.distance(reproject(box(*roof), WGS84, GRID.crs).centroid) < 1


PLACED = lat_lon_box(116, 40, 116.001, 40.001)
PICTURE = encoded(np.random.default_rng(0).integers(0, 255, (3, 99, 99), np.uint8), "JPEG")
ENTITY = '<!DOCTYPE kml [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><kml>&b;</kml>'


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"doc.kml": kml(overlay("a.jpg", PLACED))}, "needs a.jpg, which is missing"),
        ({"doc.kml": kml(overlay("a.jpg", PLACED)), "a.jpg": PICTURE[:-900]}, "truncated"),
        ({"doc.kml": kml(overlay("a.jpg", PLACED)), "a.jpg": "<VRTDataset/>"}, "no picture"),
        ({"doc.kml": kml(overlay("http://localhost/a.jpg", PLACED))}, "nothing is downloaded"),
        ({"doc.kml": kml(overlay("a.jpg", "")), "a.jpg": PICTURE}, "no readable LatLonBox"),
        ({"doc.kml": kml(overlay("a.jpg", lat_lon_box(1, 2, 1, 2))), "a.jpg": PICTURE}, "enclose no ground"),
        ({"doc.kml": kml(overlay("a.jpg", lat_lon_box(2, 1, 1, 2))), "a.jpg": PICTURE}, "swapped"),
        ({"doc.kml": kml(), "../a.jpg": PICTURE}, "leads outside"),
        ({"doc.kml": kml("<Placemark/>")}, "no ground overlay"),
        ({"doc.kml": ENTITY}, "XML entities"),
        ({"doc.kml": "<kml>" + " " * 2**25}, "over 32 MiB"),
        ({"a.jpg": PICTURE}, "holds no KML"),
        (None, "truncated or damaged"),
    ],
)
def test_a_bad_kmz_is_named_with_the_cause(tmp_path, members, cause):
    path = write_zip(tmp_path / "bad.kmz", members or {"doc.kml": kml()})
    path.write_bytes(path.read_bytes()[: None if members else -30])
    with pytest.raises(InputError, match=cause) as refusal:
        ingested(path)
    assert "bad.kmz" in str(refusal.value) and not list(tmp_path.glob("store/scenes/*"))


def test_other_bad_exports_are_named_with_the_cause(tmp_path, source):
    with pytest.raises(InputError, match=r"a\.kmz has no acquisition date\. Add a line"):
        ingested(as_kmz(tmp_path, source), date=None)
    metres = write_world_file(tmp_path / "b.png", field(9, 9), place())
    with pytest.raises(InputError, match=r'b\.png does not say which coordinate system.*crs = "EPSG'):
        ingested(metres)
    assert ingested(metres, crs=GRID.crs).scene.crs == GRID.crs
    (tmp_path / "b.pgw").unlink()
    with pytest.raises(InputError, match="restore its world file"):
        ingested(metres)
    (tmp_path / "c.mbtiles").write_text("no database, but long enough to be read as one")
    with pytest.raises(InputError, match="cannot be read as MBTiles"):
        ingested(tmp_path / "c.mbtiles")
    tile = {(0, 0): field(256, 256), (9000, 0): field(256, 256)}
    with pytest.raises(InputError, match="over 500,000 pixels across"):
        ingested(write_tiles(tmp_path / "wide", tile, lambda col, row: f"18/{col}/{row}.png"))


def test_segment_takes_an_export(tmp_path, red_roofs, source):
    done = command("segment", as_quad(tmp_path, source), "--out", tmp_path / "mask.tif", "--model", red_roofs)
    with rasterio.open(tmp_path / "mask.tif") as mask:
        assert (mask.read(1) == 1).sum() == pytest.approx(2800, rel=0.01), done.stderr
