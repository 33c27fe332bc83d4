"""Public imagery with known truth. These skip where it is absent (docs/development.md)."""

import csv
import json

import adapting
import cv2
import formats
import numpy as np
import pytest
import rasterio
import reviews
from accuracy import score_run
from affine import Affine
from ground import (
    box,
    building_pixels,
    command,
    ingested,
    percent_of,
    place,
    run,
    write_campaign,
    write_scene,
)

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, Extent, reproject, transformer
from wastescope.core.mosaic import read_mosaic
from wastescope.core.pixels import read_window
from wastescope.core.values import read_toml
from wastescope.core.zones import read_zones
from wastescope.ingest import inspect_scene
from wastescope.segment.detection import detect_in_scene
from wastescope.segment.training.commands import evaluate
from wastescope.segment.training.cookbook import read_draft
from wastescope.segment.training.lesson import prepare
from wastescope.segment.training.recipe import Recipe

pytestmark = pytest.mark.real_data


@pytest.fixture(scope="module")
def santa_rosa(real_data):
    return real_data / "santa-rosa/test"


@pytest.fixture(scope="module")
def found(santa_rosa, tmp_path_factory):
    return run(santa_rosa / "campaign.toml", tmp_path_factory.mktemp("santa-rosa"))


def test_santa_rosa_matches_its_truth(santa_rosa, found):
    scores = score_run(santa_rosa, found.out)
    assert scores["building_iou"] >= 0.69
    assert scores["demolition_f1"] >= 0.82
    assert abs(scores["demolished_area_error"]) <= 0.11
    assert scores["zone_errors_per_demolished"] <= 0.12
    assert scores["false_change_per_stock"] <= 0.005
    assert scores["worst_observed_share_error"] < 0.01


@pytest.mark.thorough
def test_reviews_of_santa_rosa_hold_its_truth(santa_rosa, found):
    figures = reviews.simulate(santa_rosa, found.out, 50)
    assert figures["coverage"] >= 0.9 and figures["half_width"] <= 0.15 and abs(figures["bias"]) < 0.03


@pytest.mark.thorough
def test_new_houses_in_another_state_come_out_as_built(real_data):
    scores = adapting.on_pairs(real_data / "levir/test", 0.5)
    assert scores["f1"] >= 0.69 and scores["built_share"] >= 0.85


def test_a_street_rebuilt_on_the_same_spot_is_both_demolished_and_built(real_data, tmp_path):
    """Another neighbourhood stands in for the new one, so many roofs lie on roofs."""

    def street(name):
        with rasterio.open(real_data / f"santa-rosa/train/before/{name}.tif") as tile:
            return tile.read(out_shape=(3, 560, 560), resampling=rasterio.enums.Resampling.average)

    dates = street("tile-089"), street("tile-213")
    (town,) = run(write_campaign(tmp_path, "starter", [("town", box(0, 0, 560, 560))], *dates)).rows
    assert town["demolished_m2"] > 0.88 * town["building_from_m2"] > 30_000
    assert town["built_m2"] > 0.88 * town["building_to_m2"] > 30_000


@pytest.mark.thorough
def test_swapping_the_dates_swaps_built_and_demolished(santa_rosa, found, tmp_path):
    for name, target in {"before": "after", "after": "before", "zones.geojson": "zones.geojson"}.items():
        (tmp_path / name).symlink_to(santa_rosa / target)
    (tmp_path / "campaign.toml").write_bytes((santa_rosa / "campaign.toml").read_bytes())
    swapped = run(tmp_path / "campaign.toml", block_px=1024)
    assert [(r["built_m2"], r["demolished_m2"]) for r in swapped.rows] == [
        (r["demolished_m2"], r["built_m2"]) for r in found.rows
    ]


def test_quantising_moves_iou_by_under_half_a_point(santa_rosa, tmp_path):
    labels = tmp_path / "labels.toml"
    labels.write_text(
        f"[[datasets]]\nname = 'before'\nimages = '{santa_rosa}/before/*.tif'\n"
        f"footprints = '{santa_rosa}/buildings.geojson'"
    )
    int8, float32 = (
        evaluate(read_toml(labels, Recipe), labels, "starter", inspect_scene, "cpu", p).headline
        for p in ("int8", "float32")
    )
    assert int8 == pytest.approx(float32, abs=0.005)


def test_the_changping_tables_give_the_papers_figures(real_data):
    buildings, dumps = (
        real_data.parent / f"paper-tables/changping-{n}-areas.csv" for n in ("building", "landfill")
    )
    found = json.loads(command("estimate", "waste", buildings, "--landfill", dumps, "--json").stdout)
    assert [
        *(found[name][end] for name in ("engineering_t", "demolition_t") for end in ("low", "high")),
        *(found[name]["value"] for name in ("waste_t", "landfilled_t", "conversion_rate")),
    ] == pytest.approx([24_916, 66_443, 3_089_887, 5_021_067, 4_101_156.5, 2_251_855.872, 0.4509], rel=1e-4)
    assert found["converted_t"]["value"] == pytest.approx(1_849_300.628, rel=1e-4)
    towns = {row["zone"]: [row["waste_low_t"], row["waste_high_t"]] for row in found["zones"]}
    assert [*towns["Machikou District"], *towns["Xingshou Town"]] == pytest.approx(
        [700_609.5, 1_138_490.5, 6148, 16_394.7], rel=1e-4
    )
    piles = json.loads(command("estimate", "landfill", dumps, "--json").stdout)["total"]
    assert [
        piles[f"pile_{name}"] for name in ("change_m2", "from_m3", "to_m3", "from_t", "to_t")
    ] == pytest.approx([312_757.76, 32_798_392.32, 34_049_423.36, 59_037_106.176, 61_288_962.048], abs=0.01)
    changes = [piles[f"{kind}_to_m2"] - piles[f"{kind}_from_m2"] for kind in ("facility", "vacant")]
    assert changes == pytest.approx([10_171.52, 844_535.68])


def test_the_round_tanks_of_real_plants_are_found(real_data, tmp_path):
    scenes = [inspect_scene(real_data / f"wwtp/plants/{n}.tif") for n in (1, 3, 10)]
    first, second, with_empty = (detect_in_scene(scene, tmp_path / "tanks.geojson", None) for scene in scenes)
    assert (first, second) == (3, 2) and 6 <= with_empty <= 8


FOUR = {"bands": ["blue", "green", "red", "nir"]}
GREY = {"bands": ["pan"]}
NEEDS = {"image/14": FOUR, "ms-pan/ms1": FOUR, "ms-pan/pan1": GREY, "pan-uint16/sample_geotiff": GREY}


def test_every_odd_raster_is_ingested_or_is_no_colour_image(real_data, tmp_path):
    for file in (real_data / "odd-rasters").rglob("*.tif"):
        reading = NEEDS.get(f"{file.parent.name}/{file.stem}", {})
        is_table = "mask" in file.name or "height" in file.name
        if reading or is_table:
            with pytest.raises(InputError, match="has no band marked red"):
                ingested(file, tmp_path)
        if not is_table and file.parent.name != "label":
            scene = ingested(file, tmp_path, **reading).scene
            rgb, valid = read_window(scene, Extent(0, 0, *scene.shape))
            with rasterio.open(file) as raw:
                assert valid.mean() == pytest.approx(raw.read().any(0).mean(), abs=0.02), file
            assert not valid.any() or 50 < np.median(rgb[valid]) < 150, file


def test_buildings_are_found_in_counts_and_in_a_sharpened_pair(real_data, tmp_path):
    odd = real_data / "odd-rasters"
    counts = percent_of(odd / "4band-uint16/image/14.tif", "starter", **FOUR)
    assert np.mean(counts == 255) < 0.01 < building_pixels(counts) / counts.size
    pan = odd / "ms-pan/pan1.tif"
    sharp = ingested(odd / "ms-pan/ms1.tif", tmp_path, pan=str(pan), **FOUR).scene
    grey = ingested(pan, tmp_path, bands=["pan"]).scene
    extent = (grid := sharp.utm_grid(0.5)).extent(grey.footprint(grid.crs)).padded(-20)
    blunt = ingested(odd / "ms-pan/ms1.tif", tmp_path, **FOUR).scene
    edges = [
        cv2.Laplacian(read_mosaic([s], grid, extent).rgb[..., 1], cv2.CV_32F) for s in (grey, sharp, blunt)
    ]
    _, sharpened, unsharpened = np.corrcoef([*map(np.ravel, edges)])[0]
    assert sharp.gsd_m < 0.51 and sharpened > unsharpened + 0.15


def test_quickbird_lands_on_its_control_points(real_data, tmp_path):
    """A dot is drawn at each point's place in the raw image, and looked for in the result."""
    folder = real_data / "rpc/quickbird"
    with rasterio.open(folder / "qb2_basic1b.tif") as raw:
        (rows, cols), rpcs = np.indices(raw.shape), raw.rpcs
    points = json.loads((folder / "gcps.geojson").read_text())["features"]
    points = [p for p in points if 0 < p["properties"]["ji"][0] < 850 and p["properties"]["ji"][1] > 0]
    dots = sum(
        np.exp(-((cols - j) ** 2 + (rows - i) ** 2) / 8) for j, i in (p["properties"]["ji"] for p in points)
    )
    with rasterio.open(tmp_path / "dots.tif", "w", "GTiff", 850, 1450, 1, dtype="uint8", rpcs=rpcs) as marked:
        marked.write((20 + 230 * dots).astype(np.uint8), 1)
    scene = ingested(tmp_path / "dots.tif", bands=["pan"], dem=str(folder / "dem.tif")).scene
    image, misses = read_window(scene, Extent(0, 0, *scene.shape)).rgb[..., 0], []
    for point in points:
        place = transformer(WGS84, scene.crs).transform(*point["geometry"]["coordinates"][:2])
        true = np.array((~Affine(*scene.transform) @ place)[::-1])
        spots = np.argwhere(image > 40)
        near = spots[np.hypot(*(spots - true).T) < 20]
        misses.append(np.average(near + 0.5, 0, image[tuple(near.T)] - 20.0) - true)
    left = np.sqrt(np.sum(np.square(misses - np.mean(misses, 0)), 1).mean())
    print(f"offset {np.mean(misses, 0)} px, then {left:.2f} px RMS")
    assert len(misses) == 3 and left < 1


def test_amaps_districts_lie_on_tianditus_once_declared_gcj_02(real_data):
    def centres(name, crs=None):
        zones, _ = read_zones(real_data / f"beijing-districts/districts_{name}.geojson", "name", crs=crs)
        return {zone.name: reproject(zone.outline, WGS84, "EPSG:32650").centroid for zone in zones}

    true = centres("tianditu_cgcs2000")
    declared, undeclared = (
        np.median([centre.distance(true[name]) for name, centre in centres("amap_gcj02", crs).items()])
        for crs in ("GCJ-02", None)
    )
    print(f"{declared:.0f} m, and {undeclared:.0f} m undeclared")
    assert declared < 100 and undeclared > 400


def test_real_cloud_is_found_and_real_roofs_are_left(real_data, tmp_path):
    def cloud_share(name):
        image = np.moveaxis(cv2.imread(real_data / f"xbd-other/{name}.jpg")[..., ::-1], -1, 0)
        return ingested(
            write_scene(tmp_path / "a.tif", image, place() @ Affine.scale(0.625))
        ).scene.cloud_share

    shares = {f"{f.parent.name}/{f.stem}": None for f in real_data.glob("xbd-other/[ab]*/*.jpg")}
    clouded = {name: share for name in shares if (share := cloud_share(name))}
    thick = ["before/guatemala-volcano_00000010", "before/guatemala-volcano_00000011"]
    assert all(clouded[name] > 0.2 for name in [*thick, "after/guatemala-volcano_00000002"])
    assert all("guatemala" in name for name in clouded)


@pytest.mark.thorough
def test_one_pair_gives_the_same_buildings_in_every_form(real_data, santa_rosa, tmp_path):
    with (santa_rosa / "truth.csv").open(encoding="utf-8-sig") as table:
        densest = max(csv.DictReader(table), key=lambda row: float(row["demolished_m2"]))["zone"]
    zones = [zone for zone in formats.read_tiles(santa_rosa) if zone["properties"]["name"] == densest]
    areas = {form: formats.measure(form, zones, santa_rosa, tmp_path, real_data)[0] for form in formats.FORMS}
    earlier = [areas[form][0] for form in ("GeoTIFF", "KMZ", "world file", "XYZ")]
    assert max(earlier) / min(earlier) < 1.03
    assert areas["GeoTIFF, moved 15 m"][2] == pytest.approx(areas["GeoTIFF"][2], rel=0.05)
    gap = abs(areas["GF-2"][0] / areas["GeoTIFF"][0] - 1)
    assert gap < 0.08
    if gap > 0.05:
        pytest.xfail(f"simulated GF-2 is {gap:.1%} off, and the target is 5% (docs/benchmarks.md#ingest)")


def test_the_cwld_download_is_read_as_it_comes(real_data):
    draft = read_draft("mt-aenet-landfill", real_data / "cwld")
    lesson = prepare(draft.recipe(), draft.source, inspect_scene)
    tiles = {tile.place: tile for tile in (*lesson.training, *lesson.held_out)}
    assert sorted(tiles) == ["cp_92", "dx_426", "dx_438", "dx_444"] and lesson.held_out
    assert tiles["dx_438"].counts[:4] == pytest.approx([181_298, 41_663, 31_797, 4_917], rel=0.03)
    assert all(0 < tile.counts[255] < 0.04 * tile.pixels for tile in tiles.values())


def test_a_plants_box_has_its_size_on_the_ground(real_data):
    draft = read_draft("manet-plants", real_data / "wwtp/plants", ["holdout=0"])
    (box,) = prepare(draft.recipe(), draft.source, inspect_scene).training[0].boxes
    # 365 by 276 pixels of 5.364e-6 degrees at 29.33°N, in pixels of 2 m
    assert (box.right - box.left, box.bottom - box.top) == pytest.approx((95.1, 82.0), abs=0.5)


def test_the_beijing_districts_give_the_plant_papers_table_3(real_data):
    table = real_data.parent / "paper-tables/beijing-wwtp-districts.csv"
    zones = json.loads(command("estimate", "wwtp", table, "--json").stdout)["zones"]
    printed = {
        "zone": [0, 0, 9, 4, 1, 5, 0, 1, 2, 2, 2, 4, 0, 1, 1, 0],
        "residential": [0, 0, 28, 13, 3, 19, 4, 15, 10, 12, 13, 22, 6, 11, 18, 8],
        "water": [0, 0, 352, 144, 26, 236, 12, 90, 50, 92, 120, 522, 29, 48, 15, 8],
    }
    rows = list(csv.DictReader(table.read_text().splitlines()))
    for name, hundredths in printed.items():
        for zone, row, expected in zip(zones, rows, hundredths, strict=True):
            # Its tank areas are rounded to 0.01 km², and its percentages to 0.01.
            rounding = 100 * 0.005 / float(row[f"{name}_km2"]) + 0.005
            assert zone[f"tank_per_{name}_pct"] == pytest.approx(expected / 100, abs=rounding)
