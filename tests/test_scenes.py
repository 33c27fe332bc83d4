"""Scenes as they come: nodata, sizes, bands, bit depths, orientations and damage."""

import os
import resource
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import rasterio
import rasterio.shutil
import shapely
from affine import Affine
from ground import GRID, ORIGIN, building_pixels, command, field, ingested, percent_of, place, write_scene
from hypothesis import given, settings
from hypothesis import strategies as st
from rasterio.warp import Resampling, reproject
from rasterio.windows import Window

from wastescope.core.errors import InputError
from wastescope.core.geotiffs import COLOUR, creating
from wastescope.core.grid import Extent
from wastescope.core.jobs import IngestJob
from wastescope.core.mosaic import read_mosaic
from wastescope.core.store import Store
from wastescope.ingest import inspect_scene
from wastescope.ingest.registration import ingest
from wastescope.segment.bundle import open_bundle
from wastescope.segment.scenes import lay_on_grid, segment_scene

ROOF = (40, 50, 30, 20)
DATE = "2019-09-01"


def texture(height, width):
    return np.random.default_rng(0).integers(40, 220, (3, height, width), np.uint8)


def on_grid(path, height, width, **options):
    return read_mosaic([inspect_scene(path, **options)], GRID, Extent(ORIGIN.row, ORIGIN.col, height, width))


@pytest.mark.parametrize("shape", [(1, 1), (40, 40), (30, 2000), (600, 600), (5, 2049)])
def test_every_pixel_of_any_size_of_scene_is_predicted(tmp_path, red_roofs, shape):
    scene = write_scene(tmp_path / "a.tif", field(*shape, (shape[0] - 1, shape[1] - 1, 1, 1)))
    segment_scene(inspect_scene(scene), tmp_path / "mask.tif", open_bundle(red_roofs), "cpu")
    expected = np.zeros(shape, np.uint8)
    expected[-1, -1] = 1
    with rasterio.open(tmp_path / "mask.tif") as mask:
        assert np.array_equal(mask.read(1), expected)
        assert (mask.nodata, mask.crs, mask.tags(ns="IMAGE_STRUCTURE")["LAYOUT"]) == (255, GRID.crs, "COG")
        assert mask.transform.almost_equals(place())


def test_a_white_roof_on_the_edge_is_not_a_collar(tmp_path):
    image = field(300, 300)
    image[:, :40, 100:180] = 255
    assert on_grid(write_scene(tmp_path / "a.tif", image), 300, 300).valid.all()


def test_a_white_roof_inside_a_scene_with_a_white_collar_is_kept(tmp_path):
    image = field(300, 300)
    image[:, :, 200:] = image[:, 100:140, 50:90] = 255
    valid = on_grid(write_scene(tmp_path / "a.tif", image), 300, 300).valid
    assert valid[:, :200].all() and not valid[:, 200:].any()


@pytest.mark.parametrize(("level", "nodata"), [(0, 0), (0, None), (255, None)])
def test_the_jpeg_fringe_of_a_collar_is_not_read(tmp_path, level, nodata):
    collar = np.add.outer(np.arange(400), 2 * np.arange(400)) > 700
    image = np.where(collar, level, field(400, 400)).astype(np.uint8)
    scene = write_scene(
        tmp_path / "a.tif", image, nodata=nodata, compress="jpeg", photometric="ycbcr", tiled=True
    )
    rgb, valid = on_grid(scene, 400, 400)
    assert not (valid & collar).any()
    assert valid.sum() > 0.98 * (~collar).sum()
    assert np.abs(rgb[valid][:, 1].astype(int) - 130).max() < 40


def test_what_lies_under_a_mask_does_not_bleed_into_warped_pixels(tmp_path):
    image, mask = field(200, 200, (0, 100, 200, 100)), np.zeros((200, 200), bool)
    mask[:, :100] = True
    scene = write_scene(tmp_path / "a.tif", image, place(0.3, 0.3) @ Affine.scale(0.6), mask=mask)
    rgb, valid = on_grid(scene, 120, 120)
    assert valid.sum() == 60 * 120
    assert np.abs(rgb[valid].astype(int) - (70, 130, 70)).max() <= 1


def test_empty_ground_in_a_sparse_raster_is_never_read(tmp_path, red_roofs):
    path = tmp_path / "sparse.tif"
    with rasterio.open(
        path,
        "w",
        "GTiff",
        60_000,
        60_000,
        3,
        GRID.crs,
        place(),
        "uint8",
        nodata=0,
        tiled=True,
        sparse_ok=True,
        bigtiff=True,
    ) as scene:
        for corner in (256, 59_392):
            scene.write(field(256, 256, ROOF), window=Window(corner, corner, 256, 256))
    source, extent = lay_on_grid([inspect_scene(path)], open_bundle(red_roofs), "cpu", None, 2048)
    assert len(source.chunks(extent, 2048)) <= 5

    def cap_at_2_gb():
        resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])  # each thread reserves memory

    arguments = "segment", path, "--out", tmp_path / "mask.tif", "--model", red_roofs, "--device=cpu"
    assert command(*arguments, preexec_fn=cap_at_2_gb if sys.platform == "linux" else None).returncode == 0
    with rasterio.open(tmp_path / "mask.tif") as mask:
        far = mask.read(1, window=Window(59_392 - 512, 59_392 - 512, 512, 512))
    assert ((far == 1).sum(), (far == 0).sum()) == (600, 256**2 - 600)
    assert (tmp_path / "mask.tif").read_bytes()[:4] == b"II+\0", "over 2 GB uncompressed must be BigTIFF"


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="counts open files through /proc")
def test_many_scenes_leave_no_file_open(tmp_path, red_roofs):
    scenes = [
        write_scene(tmp_path / f"{n}.tif", field(20, 20, (2, 2, 5, 5)), place(0, 20 * n)) for n in range(200)
    ]
    assert sum(building_pixels(percent_of(scene, red_roofs)) for scene in scenes) == 200 * 25
    held = [str(link.readlink()) for link in Path("/proc/self/fd").iterdir() if link.exists()]
    assert not [name for name in held if name.startswith(str(tmp_path))]


def test_eight_threads_read_the_same_bytes_as_one(tmp_path):
    scene = inspect_scene(
        write_scene(tmp_path / "a.tif", texture(900, 900), place(0.3, 0.6), compress="lzw", tiled=True)
    )
    parts = list(Extent(ORIGIN.row, ORIGIN.col, 900, 900).squares(128))

    def read(part):
        return read_mosaic([scene], GRID, part).rgb

    with ThreadPoolExecutor(8) as pool:
        assert np.array_equal(list(pool.map(read, parts)), list(map(read, parts)))


@pytest.fixture(scope="module", params=[0.25, 0.6, 2.5])
def turned(request, tmp_path_factory):
    transform = place(0, 100) @ Affine.rotation(20) @ Affine.scale(request.param)
    side = round(300 / request.param)
    scene = write_scene(tmp_path_factory.mktemp("turned") / "a.tif", texture(side, side), transform)
    return inspect_scene(scene), on_grid(scene, 400, 400)


@settings(max_examples=20)
@given(st.builds(Extent, *[st.integers(0, 200)] * 2, *[st.integers(1, 200)] * 2))
def test_pixels_do_not_depend_on_the_extent_read(turned, part):
    scene, whole = turned
    rgb, valid = read_mosaic([scene], GRID, part.moved(*ORIGIN[:2]))
    index = part.within(Extent(0, 0, 400, 400))
    assert np.array_equal(valid, whole.valid[index])
    assert np.array_equal(rgb, whole.rgb[index])


def test_warping_agrees_with_gdal(tmp_path):
    rows, cols = np.indices((500, 500))
    image = np.stack([120 + 80 * np.sin(rows / 5), 120 + 80 * np.sin(cols / 5), 0 * rows + 90]).astype(
        np.uint8
    )
    lon, lat = shapely.get_coordinates(
        inspect_scene(write_scene(tmp_path / "a.tif", image)).footprint("EPSG:4326")
    ).T
    transform = Affine(1e-5, 0, lon.min(), 0, -1e-5, lat.max())
    ours = on_grid(write_scene(tmp_path / "b.tif", image, transform, "EPSG:4326"), 400, 400).rgb
    theirs = np.zeros((3, 400, 400), np.uint8)
    reproject(
        image,
        theirs,
        transform,
        src_crs="EPSG:4326",
        dst_transform=place(),
        dst_crs=GRID.crs,
        resampling=Resampling.bilinear,
    )
    assert np.abs(ours.astype(int) - theirs.transpose(1, 2, 0))[10:-10, 10:-10].max() <= 2


def test_north_up_south_up_and_rotated_scenes_give_the_same_roof(tmp_path, red_roofs):
    image = field(200, 200, (60, 70, 80, 50))
    turn = place(100, 100) @ Affine.rotation(30) @ Affine.scale(0.5) @ Affine.translation(-280, -280)
    rotated = np.zeros((3, 560, 560), np.uint8)
    reproject(image, rotated, place(), src_crs=GRID.crs, dst_transform=turn, dst_crs=GRID.crs)
    for name, pixels, transform in [
        ("north", image, place()),
        ("south", image[:, ::-1], place(200, 0) @ Affine.scale(1, -1)),
        ("rotated", rotated, turn),
    ]:
        rgb, valid = on_grid(write_scene(tmp_path / f"{name}.tif", pixels, transform), 200, 200)
        roof = valid & (rgb[..., 0] > 130)
        assert roof.sum() == pytest.approx(4000, rel=0.005), name
        assert np.argwhere(roof).mean(0) == pytest.approx((99.5, 94.5), abs=0.1), name
        assert valid.mean() > 0.99, name


def test_ten_bit_twin_gives_the_same_buildings(tmp_path, district):
    with rasterio.open(district.campaign.parent / "2019.tif") as source:
        image = source.read(window=Window(0, 0, 800, 800))
    eight = building_pixels(percent_of(write_scene(tmp_path / "8.tif", image), "starter"))
    for name, counts, kind in [
        ("display", np.rint(image * (1023 / 255)), "bit-depth"),
        ("hazy", 3300 + image * 3.0, "stretch"),
    ]:
        path = write_scene(tmp_path / f"{name}.tif", counts.astype(np.uint16))
        assert inspect_scene(path).scaling.kind == kind
        assert building_pixels(percent_of(path, "starter")) == pytest.approx(eight, rel=0.05), name


def test_a_few_bright_pixels_do_not_change_the_scaling(tmp_path):
    counts = texture(300, 300).astype(np.uint16) * 4
    plain = inspect_scene(write_scene(tmp_path / "a.tif", counts)).scaling
    counts[:, 100:130, 100:130] = texture(30, 30) + np.uint16(1500)
    assert inspect_scene(write_scene(tmp_path / "b.tif", counts)).scaling == plain


@pytest.mark.parametrize(
    ("dtype", "white"), [(np.uint8, 255), (np.uint16, 255), (np.uint16, 1023), (np.float32, 255)]
)
def test_white_corners_and_gaps_are_nodata_at_any_depth(tmp_path, dtype, white):
    blank = np.add.outer(np.arange(600), np.arange(600)) < 60
    blank[200:330, 250:400] = True
    image = np.where(blank, white, texture(600, 600) * (white / 255)).astype(dtype)
    valid = on_grid(write_scene(tmp_path / "a.tif", image), 600, 600).valid
    assert not (valid & blank).any() and valid.sum() > 0.9999 * (~blank).sum()


@pytest.mark.parametrize("opaque", [1, 204, 255])
def test_alpha_is_respected_whatever_its_opaque_value(tmp_path, opaque):
    shown = np.indices((60, 60))[1] < 30
    image = np.concatenate([field(60, 60), shown[None] * np.uint8(opaque)])
    assert np.array_equal(on_grid(write_scene(tmp_path / "a.tif", image), 60, 60).valid, shown)


def test_reflectance_goes_through_one_curve_whatever_the_scene_holds(tmp_path):
    for brightest in (0.2, 0.9):
        image = np.full((3, 40, 40), 0.16, np.float32)
        image[:, :20], image[:, 39] = brightest, np.nan
        rgb, valid = on_grid(write_scene(tmp_path / "a.tif", image), 40, 40)
        assert rgb[30, 5].tolist() == [102] * 3
        assert valid.sum() == 39 * 40


def test_bands_are_chosen_by_role(tmp_path):
    rgb = texture(60, 60)
    nir, alpha = texture(60, 61)[:1, :, 1:].copy(), np.full((1, 60, 60), 255, np.uint8)
    nir[:, :3], alpha[:, 30:] = 0, 0
    reversed_bands = np.concatenate([rgb[::-1], nir])
    cases = {
        "described": (reversed_bands, {"names": ("Blue", "Green", "Red", "NIR")}, None, 3600),
        "tagged": (
            reversed_bands,
            {"colours": ("blue", "green", "red", "undefined"), "photometric": "minisblack"},
            None,
            3600,
        ),
        "told": (reversed_bands, {}, ["blue", "green", "red", "nir"], 3600),
        "nir as alpha": (np.concatenate([rgb, nir]), {}, None, 3600),
        "real alpha": (
            np.concatenate([rgb, nir, alpha]),
            {"colours": ("red", "green", "blue", "undefined", "alpha")},
            None,
            1800,
        ),
    }
    for name, (image, options, bands, shown) in cases.items():
        pixels = on_grid(write_scene(tmp_path / f"{name}.tif", image, **options), 60, 60, bands=bands)
        assert np.array_equal(pixels.rgb[:30], rgb.transpose(1, 2, 0)[:30]), name
        assert pixels.valid.sum() == shown, name


@pytest.mark.parametrize(
    ("image", "options", "message"),
    [
        (field(9, 9)[:1], {}, "no band marked red or green or blue"),
        (np.ones((4, 9, 9), np.uint16), {}, "--bands blue,green,red,nir"),
        (field(9, 9), {"crs": None}, "which coordinate system"),
        (field(9, 9), {"crs": "EPSG:4326"}, "nowhere on Earth"),
        (field(9, 9), {"transform": place() @ Affine.scale(12.5)}, "10 m pixels, too coarse"),
    ],
)
def test_an_unusable_scene_is_named_with_the_cause(tmp_path, red_roofs, image, options, message):
    with pytest.raises(InputError, match=f"bad.tif.*{message}"):
        percent_of(write_scene(tmp_path / "bad.tif", image, **options), red_roofs)


@pytest.mark.parametrize(
    "options",
    [{}, {"compress": "deflate", "tiled": True}, {"driver": "JPEG"}, {"driver": "PNG"}, {"driver": "ENVI"}],
)
def test_a_truncated_scene_is_an_error_and_never_nodata(tmp_path, red_roofs, options):
    path = write_scene(tmp_path / "cut.img", texture(600, 600), **options)
    os.truncate(path, path.stat().st_size * 2 // 3)
    with pytest.raises(InputError, match=r"cut\.img"):
        segment_scene(inspect_scene(path), tmp_path / "mask.tif", open_bundle(red_roofs), "cpu")
    assert not [file for file in tmp_path.iterdir() if not file.name.startswith("cut")]


def test_a_mosaic_with_a_missing_source_is_an_error(tmp_path, red_roofs):
    source = write_scene(tmp_path / "source.tif", field(50, 50))
    rasterio.shutil.copy(source, tmp_path / "all.vrt", driver="VRT")
    assert percent_of(tmp_path / "all.vrt", red_roofs).max() == 0
    source.unlink()
    with pytest.raises(InputError, match=r"source\.tif"):
        percent_of(tmp_path / "all.vrt", red_roofs)


def test_wide_compressed_strips_are_tiled_once_with_their_mask(tmp_path):
    image, mask = texture(40, 5000), np.indices((40, 5000))[1] < 4500
    path = write_scene(tmp_path / "a.tif", image, mask=mask, compress="lzw")
    store = Store(tmp_path)
    scene = ingest(IngestJob(path=path, date=DATE), store).read(store).scene
    rgb, valid = read_mosaic([scene], GRID, Extent(*ORIGIN[:2], 40, 5000))
    assert scene.pixels_path.is_relative_to(tmp_path / "store")
    assert np.array_equal(valid, mask) and np.array_equal(rgb[mask], image.transpose(1, 2, 0)[mask])


def test_a_scene_keeps_its_own_time_and_one_without_needs_a_date(tmp_path):
    store = Store(tmp_path / "store")
    dated = write_scene(
        tmp_path / "a.tif", field(9, 9), tags={"ACQUISITIONDATETIME": "2020-01-01T00:30+08:00"}
    )
    assert ingest(IngestJob(path=dated, date=DATE), store).acquired.isoformat() == "2019-12-31T16:30:00+00:00"
    with pytest.raises(InputError, match=r"b\.tif has no acquisition date"):
        ingest(IngestJob(path=write_scene(tmp_path / "b.tif", field(9, 9))), store)


def test_a_vast_sparse_raster_is_ingested_by_its_stored_blocks(tmp_path):
    layout = {"tiled": True, "sparse_ok": True, "blockxsize": 1024, "blockysize": 1024}
    with rasterio.open(
        tmp_path / "a.tif", "w", "GTiff", 60_000, 60_000, 3, GRID.crs, place(), "uint8", **layout
    ) as file:
        file.write(field(1024, 1024), window=Window(30_720, 30_720, 1024, 1024))
    scene = ingested(tmp_path / "a.tif").scene
    assert (scene.footprint(GRID.crs).area, scene.cloud_share) == (pytest.approx(1024**2 * 0.64), 0)


def test_an_output_that_could_pass_4_gb_is_bigtiff_from_the_start(tmp_path):
    with creating(tmp_path / "a.tif", GRID.crs, place(), (40_000, 40_000), **COLOUR, compress="zstd"):
        pass
    assert (tmp_path / "a.tif").read_bytes()[:4] == b"II+\0"
