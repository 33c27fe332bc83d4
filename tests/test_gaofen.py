"""Raw scenes. The archives are simulated: no real one was to be had."""

import datetime as dt
import gzip
import io
import json
import shutil
import tarfile
from pathlib import Path

import numpy as np
import pystac
import pytest
import rasterio
from affine import Affine
from exports import write_xyz
from ground import (
    GRID,
    ORIGIN,
    PIXEL_M2,
    Results,
    box,
    command,
    ingested,
    roofed,
    run,
    texture,
    write_campaign,
    write_scene,
)
from pyproj import CRS
from rasterio.warp import Resampling, reproject
from stac_validation import offline_validator

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, Extent
from wastescope.core.mosaic import read_mosaic
from wastescope.core.paths import find_files
from wastescope.core.roots import Roots
from wastescope.demo.gaofen import Pass, write_archive
from wastescope.ingest.calibration import pass_time, sun_at
from wastescope.ingest.formats import folder_parts

SIDE = 1280
GROUND = Extent(*ORIGIN[:2], SIDE, SIDE)
INNER = GROUND.padded(-256)
LON, LAT = box(0, 0, SIDE, SIDE).centroid.coords[0]
GEOID_M = -9.7
"""EGM96 there."""
ROOFS = [
    (300 + 110 * row, 300 + 120 * col + 9 * row, 30 + 2 * col, 40) for row in range(6) for col in range(6)
]
LAND = texture(SIDE, SIDE)
LAND[:, ::97, :] = LAND[:, 1::97, :] = LAND[:, 600:660, 20:90] = 25  # shadows, for the dark object


def hill(lon, lat):
    return 300 + 120 * np.exp(-(((lon - LON) / 0.004) ** 2) - ((lat - LAT) / 0.003) ** 2)


def archive(folder, roofs=ROOFS, shape=(1200, 1240), land=LAND, **how):
    return write_archive(folder, np.moveaxis(roofed(land, *roofs), 0, -1), GRID, GROUND, shape, Pass(**how))


def write_dem(path, above_m=GEOID_M, west=-0.04, crs=WGS84):
    transform = Affine(1e-4, 0, LON + west, 0, -1e-4, LAT + 0.04)
    heights = hill(*transform @ (np.mgrid[:800, :800][::-1] + 0.5)) - above_m
    return str(write_scene(path, heights[None].astype(np.float32), transform, crs))


def misses_px(scene):
    """How far each roof lies from its place."""
    rgb = read_mosaic([scene], GRID, GROUND).rgb.astype(int)
    is_red, misses = rgb[..., 0] - rgb[..., 1] > 30, []
    for row, col, tall, wide in ROOFS:
        spots = np.argwhere(is_red[row - 35 : row + tall + 35, col - 35 : col + wide + 35])
        misses.append(np.hypot(*(spots.mean(0) + 0.5 - 35 - (tall / 2, wide / 2))) if len(spots) else 35)
    return np.array(misses)


@pytest.fixture(scope="module")
def flat(tmp_path_factory):
    return archive(tmp_path_factory.mktemp("flat"))


@pytest.fixture(scope="module")
def hilly(tmp_path_factory):
    return archive(tmp_path_factory.mktemp("hilly"), heights=hill)


def repacked(source, target, change):
    with tarfile.open(source) as old, tarfile.open(target, "w:gz", compresslevel=1) as new:
        for member in old:
            if (content := change(member, old.extractfile(member).read())) is not None:
                member.size = len(content)
                new.addfile(member, io.BytesIO(content))
    return target


def test_an_archive_gives_back_the_ground_in_place_and_in_colour(flat, tmp_path):
    found = ingested(flat, tmp_path, date=None)
    assert misses_px(found.scene).max() < 1
    rgb, valid = read_mosaic([found.scene], GRID, INNER)
    truth = np.moveaxis(roofed(LAND, *ROOFS), 0, -1)[INNER.within(GROUND)]
    assert valid.all() and np.abs(np.median(rgb - truth.astype(int), (0, 1))).max() <= 2
    assert found.properties["wastescope:band_shift_m"] == pytest.approx(5, abs=0.5)
    assert (found.acquired.date(), found.acquired.hour) == (dt.date(2019, 9, 1), 3)
    assert found.scene.raw and found.scene.simulated


def test_sharpening_restores_detail_that_the_colours_lack(flat, tmp_path):
    green = read_mosaic([ingested(flat, tmp_path).scene], GRID, GROUND).rgb[..., 1]
    line = green[97 * 3 - 3 : 97 * 3 + 5, 400:800].mean(1)  # two pixels wide, and under one of the colours'
    assert line[3:5].max() < 0.55 * line[[0, -1]].min()


def test_the_dem_and_the_geoid_put_an_oblique_scene_in_place(hilly, tmp_path):
    def misses(**reading):
        return misses_px(ingested(hilly, tmp_path, **reading).scene)

    above_geoid, above_ellipsoid = write_dem(tmp_path / "geoid.tif"), write_dem(tmp_path / "ellipsoid.tif", 0)
    assert misses(dem=above_geoid).max() < 1
    assert misses(dem=above_ellipsoid, dem_heights="ellipsoid").max() < 1
    assert misses(dem=write_dem(tmp_path / "says.tif", 0, crs=CRS(4979).to_wkt())).max() < 1
    # 9.7 m of height, seen 24° off the vertical, is 5.4 pixels.
    assert np.median(misses(dem=above_geoid, dem_heights="ellipsoid")) == pytest.approx(5.4, abs=0.7)
    assert misses().max() > 20


def test_with_no_dem_or_part_of_one_the_possible_error_is_recorded(hilly, tmp_path):
    found = ingested(hilly, tmp_path)
    assert found.properties["view:incidence_angle"] == pytest.approx(24, abs=1)
    assert found.properties["wastescope:height_error_m"] == pytest.approx(
        500 * np.tan(np.radians(24)), rel=0.05
    )
    assert "no DEM" in found.notes[0]
    assert (
        "the DEM has no heights"
        in ingested(hilly, tmp_path, dem=write_dem(tmp_path / "dem-e.tif", west=0)).notes[0]
    )
    write_dem(tmp_path / "dem-w.tif", west=-0.08)
    tiled = ingested(hilly, tmp_path, dem=str(tmp_path / "dem-*.tif"))
    assert "DEM" not in str(tiled.notes) and misses_px(tiled.scene).max() < 1
    with pytest.raises(InputError, match=r"far\.tif.* has no heights under the scene"):
        ingested(hilly, tmp_path, dem=write_dem(tmp_path / "far.tif", west=1))


def test_the_warp_agrees_with_gdals_own(hilly, tmp_path):
    with tarfile.open(hilly) as packed:
        packed.extractall(tmp_path, filter="data")
    (raw,) = tmp_path.glob("*PAN1.tiff")
    dem = write_dem(tmp_path / "dem.tif", 0)
    raw.with_suffix(".rpb").rename(tmp_path / "pan.rpb")
    scene = ingested(raw.rename(tmp_path / "pan.tif"), bands=["pan"], dem=dem, dem_heights="ellipsoid")
    with rasterio.open(tmp_path / "pan.tif") as file:
        place = {"dst_crs": GRID.crs, "dst_transform": GRID.transform(INNER), "src_crs": WGS84}
        counts = np.zeros(INNER.shape, np.float32)
        reproject(file.read(1), counts, rpcs=file.rpcs, resampling=Resampling.cubic, RPC_DEM=dem, **place)
    ours = read_mosaic([scene.scene], GRID, INNER).rgb[..., 0]
    assert np.corrcoef(ours.ravel(), counts.ravel())[0, 1] > 0.995


def test_the_same_scene_packed_and_unpacked_is_one_valid_item(flat, tmp_path):
    with tarfile.open(flat) as packed:
        packed.extractall(tmp_path / "unpacked", filter="data")
    for _ in range(2):
        done = command("ingest", flat, tmp_path / "unpacked", "--out", tmp_path / "out")
        assert done.returncode == 0 and "no DEM" in done.stdout, done.stderr
    (record,) = json.loads((tmp_path / "out/scenes.json").read_text())["features"]
    record["links"] = [{"rel": "collection", "href": "./collection.json"}]
    item = pystac.Item.from_dict(record)
    assert len(item.validate(offline_validator())) == 5
    assert (item.properties["platform"], item.properties["eo:cloud_cover"]) == ("gf-2", 0)
    with rasterio.open(item.assets["image"].href) as image:
        assert image.tags(ns="IMAGE_STRUCTURE")["LAYOUT"] == "COG" and image.overviews(1) == [2, 4]
        whole, small = image.read(2), image.read(2, out_shape=(image.height // 4, image.width // 4))
        assert np.abs(whole.reshape(len(small), 4, -1, 4).mean((1, 3)) - small).max() < 2


def test_only_the_zones_part_is_made_and_it_matches_the_whole(tmp_path):
    wide = archive(tmp_path, shape=(400, 9000))
    part = ingested(wide, tmp_path / "a", area=box(600, 600, 99, 99)).scene
    whole = ingested(wide, tmp_path / "b").scene
    assert part.shape[1] == 2048 and whole.shape[1] > 8000
    assert np.array_equal(*(read_mosaic([scene], GRID, INNER).rgb for scene in (part, whole)))
    assert ingested(wide, tmp_path / "b", area=box(600, 600, 99, 99)).scene == whole
    away = ingested(wide, area=box(90_000, 0, 9, 9), dem=write_dem(tmp_path / "dem.tif", west=1))
    assert "outside the zones" in away.notes[0] and not read_mosaic([away.scene], GRID, GROUND).valid.any()


def test_gains_come_from_the_xml_or_else_the_nearest_year(tmp_path):
    stated = ingested(archive(tmp_path / "a", day=dt.date(2025, 4, 2), states_gains=True, zone_hours=0))
    assert stated.properties["wastescope:calibration"]["gain_year"] is None and "gains" not in str(
        stated.notes
    )
    assert stated.acquired.hour == 3
    silent = ingested(archive(tmp_path / "b", day=dt.date(2021, 4, 2)))
    assert "No gains are known for GF-2 PMS1 in 2021, so those of 2019" in silent.notes[-1]


def test_gf_1_has_its_own_gains(flat, tmp_path):
    first = repacked(
        flat, tmp_path / "a.tgz", lambda m, b: b.replace(b">GF2<", b">GF1<") if ".xml" in m.name else b
    )
    assert ingested(first).properties["wastescope:calibration"]["gains"] == [0.153, 0.1356, 0.1366]


def test_the_sun_and_the_zone_are_worked_out():
    noon = dt.datetime(2020, 6, 21, 4, 16, tzinfo=dt.UTC)  # in Beijing, at the solstice
    assert sun_at(116.4, 39.9, noon) == pytest.approx((90 - 39.9 + 23.44, 180, 1.016), rel=0.005)
    for lon, written in ((116, "11:20"), (116, "03:20"), (80, "13:40"), (80, "05:40"), (-122, "03:05")):
        moment = pass_time(dt.datetime.fromisoformat(f"2020-06-21T{written}"), lon)
        assert 10.5 < (moment.hour + moment.minute / 60 + lon / 15) % 24 < 11.5


def test_two_raw_dates_far_apart_are_aligned_and_compared(tmp_path, red_roofs):
    later = archive(tmp_path / "b", ROOFS[1:], day=dt.date(2020, 9, 1), error_m=(45, -30), states_gains=True)
    zones = [("town", box(200, 200, 880, 880))]
    campaign = write_campaign(tmp_path, red_roofs, zones, [archive(tmp_path / "a")], [later])
    assert (
        "Scenes to convert first, which the time leaves out: 2"
        in command("run", campaign, "--dry-run").stdout
    )
    found = run(campaign)
    assert (found.built_m2, found.demolished_m2) == (0, pytest.approx(1200 * PIXEL_M2, rel=0.1))
    assert found.summary["alignment"]["shift_m"] == pytest.approx(54, abs=1.5)
    assert found.summary["alignment"]["residual_m"] < 1.5 and found.summary["observed_share"] > 0.95


def test_raw_imagery_that_cannot_be_aligned_is_unobserved(flat, tmp_path, red_roofs):
    zones, other = [("town", box(300, 300, 600, 600))], texture(SIDE, SIDE, 1)
    raw = archive(tmp_path, [], land=other, day=dt.date(2020, 9, 1))
    found = run(write_campaign(tmp_path, red_roofs, zones, roofed(LAND, *ROOFS), [raw]))
    assert (found.summary["observed_share"], found.changes) == (0, [])
    assert "could not be aligned" in str(found.summary["notes"])
    # An orthorectified product is trusted to be where it says.
    found = run(write_campaign(tmp_path, red_roofs, zones, roofed(LAND, *ROOFS), other))
    assert found.summary["observed_share"] == 1 and found.demolished_m2 > 20_000


def renamed(name):
    def change(member, content):
        member.name = name if member.name.endswith("PAN1.jpg") else member.name
        return content

    return change


def linked(member, content):
    if member.name.endswith("PAN1.rpb"):
        member.type, member.linkname, content = tarfile.SYMTYPE, "../other.rpb", b""
    return content


def edited(suffix, edit):
    return lambda member, content: edit(content) if member.name.endswith(suffix) else content


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (edited("PAN1.rpb", lambda _: None), r"lacks its -PAN\?\.rpb"),
        (edited("MSS1.rpb", lambda text: text[:300]), r"MSS\.tiff has a damaged \.rpb"),
        (edited("PAN1.tiff", lambda content: content[:900_000]), r"PAN\.tiff (is truncated|cannot be read)"),
        (edited("PAN1.tiff", lambda _: b"<VRTDataset/>"), "cannot be read as a raster"),
        (edited("MSS1.xml", lambda _: b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "XML entities"),
        (edited("MSS1.xml", lambda text: text + b" " * 2**20), "too large"),
        (edited("MSS1.xml", lambda text: text.replace(b"CenterTime", b"Time")), "has no CenterTime"),
        (edited("MSS1.xml", lambda text: text.replace(b"PMS1", b"WFV1")), "only the PMS cameras"),
        (renamed("../escaped.jpg"), "leads outside its folder"),
        (renamed("other-PAN1.xml"), "more than one product"),
        (linked, "leads outside its folder"),
        (lambda *_: None, "not a GF-1 or GF-2"),
    ],
)
def test_a_bad_archive_is_named_with_the_cause(flat, tmp_path, change, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        ingested(repacked(flat, tmp_path / "bad.tar.gz", change))
    assert "bad.tar.gz" in str(refusal.value) and "scratch" not in str(refusal.value)
    assert [file.name for file in tmp_path.rglob("*") if file.is_file()] == ["bad.tar.gz"]


def test_the_batch_goes_on_past_damaged_archives(flat, tmp_path):
    whole = flat.read_bytes()
    flipped = whole[:-6] + bytes([whole[-6] ^ 1]) + whole[-5:]
    for name, content in {"cut": whole[:500_000], "crc": flipped, "page": b"<html>", "good": whole}.items():
        (tmp_path / f"{name}.tar.gz").write_bytes(content)
    done = command("ingest", tmp_path / "*.tar.gz", "--out", tmp_path / "out")
    assert done.returncode == 1 and done.stderr.count("is truncated or damaged") == 3
    (item,) = json.loads((tmp_path / "out/scenes.json").read_text())["features"]
    assert (
        item["properties"]["title"] == "good.tar.gz" and len(list(tmp_path.glob("out/store/scenes/*"))) == 1
    )


def test_a_service_reads_no_dem_or_part_outside_its_roots(flat, tmp_path):
    with pytest.raises(InputError, match=r"dem\.tif lies outside"):
        ingested(flat, tmp_path, Roots([flat.parent]), dem=write_dem(tmp_path / "dem.tif"))
    (tmp_path / "in").mkdir()
    (tmp_path / "in/GF2-MSS1.tiff").symlink_to(tmp_path / "dem.tif")
    with pytest.raises(InputError, match="lies outside"):
        ingested(tmp_path / "in", tmp_path, Roots([tmp_path / "in"]))


def test_a_product_as_other_tools_leave_it_gives_the_same_pixels(flat, tmp_path):
    """Unpacked among other scenes, with a rough placing added, and with its XML in GB2312."""
    with tarfile.open(flat) as packed:
        packed.extractall(folder := tmp_path / "2019", filter="data")
    for image in folder.glob("*.tiff"):
        with rasterio.open(image, "r+") as file:
            file.crs, file.transform = WGS84, Affine(1e-5, 0, LON, 0, -1e-5, LAT)
    for text in folder.glob("*.xml"):
        text.write_text(text.read_text().replace("UTF-8", "GB2312").replace("LEVEL1A", "一级"), "gb2312")
    other = write_scene(folder / "other.tif", LAND)
    assert find_files(["**/*"], tmp_path, "a test", folder_parts) == [folder, other]
    (tmp_path / "plain.tar.gz").write_bytes(gzip.decompress(flat.read_bytes()))
    scenes = [ingested(path, tmp_path).scene for path in (flat, folder, tmp_path / "plain.tar.gz")]
    assert len({read_mosaic([scene], GRID, INNER).rgb.tobytes() for scene in scenes}) == 1


def test_a_void_that_the_dem_does_not_declare_moves_nothing(hilly, tmp_path):
    with rasterio.open(dem := write_dem(tmp_path / "dem.tif"), "r+") as file:
        heights = file.read(1)
        heights[385:415:6, 380:420:6] = -9999
        file.write(heights, 1)
    assert misses_px(ingested(hilly, tmp_path, dem=dem).scene).max() < 1


def test_overexposure_is_recorded_and_stays_grey(tmp_path):
    assert "overexposed" not in str(ingested(archive(tmp_path / "dim", [], land=LAND // 2)).notes)
    bright = LAND // 2
    bright[:, 400:700, 400:700] = 240
    found = ingested(archive(tmp_path, [], land=bright), clouds="none")
    assert "overexposed" in found.notes[-1] and found.properties["wastescope:saturated_share"] > 0.05
    assert np.ptp(read_mosaic([found.scene], GRID, GROUND).rgb[550, 550]) <= 2


def test_the_services_take_an_archive_and_tiles_from_s3(flat, stack, tmp_path, red_roofs, bucket):
    write_xyz(tmp_path / "in/tiles", write_scene(tmp_path / "a.tif", roofed(LAND, *ROOFS[1:])[:, :700, :700]))
    scenes = [Path(shutil.copy(flat, tmp_path / "in"))], [tmp_path / "in/tiles"]
    dem = write_scene(
        tmp_path / "in/dem.tif", np.full((1, 9, 9), 60, np.int16), Affine(1, 0, 112, 0, -1, 45), WGS84
    )
    zones = [("town", box(250, 250, 400, 400))]
    campaign = write_campaign(tmp_path / "in", red_roofs, zones, *scenes, settings=f'dem = "{dem.name}"')
    bucket.fs.put(str(tmp_path / "in"), f"{bucket.path}/in", recursive=True)
    stack.env |= {"WASTESCOPE_STORAGE": f"{bucket}/storage", "WASTESCOPE_ROOTS": f"{bucket}/in"}
    stack.services("ingest", "segment", "estimate")
    done = command("run", f"{bucket}/in/campaign.toml", "--out", tmp_path / "bus", "--bus", env=stack.env)
    assert done.returncode == 0, done.stderr
    assert Results(tmp_path / "bus").rows == (embedded := run(campaign)).rows
    assert embedded.demolished_m2 == pytest.approx(1200 * PIXEL_M2, rel=0.1)
