"""A service reads nothing outside its roots, whatever a job or a raster names."""

import pytest
import rasterio
import rasterio.shutil
from exports import kml, lat_lon_box, overlay
from ground import GRID, ORIGIN, field, ingested, write_scene
from rasterio.vrt import WarpedVRT

from wastescope.core.card import Model
from wastescope.core.errors import InputError
from wastescope.core.jobs import IngestJob, MaskJob
from wastescope.core.locations import locate
from wastescope.core.masks import Mask
from wastescope.core.paths import find_files
from wastescope.core.roots import Roots
from wastescope.core.store import Store
from wastescope.ingest import inspect_scene
from wastescope.ingest.formats import open_delivery


@pytest.fixture
def inside(tmp_path):
    return write_scene(tmp_path / "data/inside.tif", field(20, 20))


@pytest.fixture
def outside(tmp_path):
    """Its folder's name starts as the root's does."""
    return write_scene(tmp_path / "data-private/outside.tif", field(20, 20))


def check(raster, root):
    open_delivery(IngestJob(path=raster), Roots([root]))


def mosaic(path, source):
    rasterio.shutil.copy(source, path, driver="VRT")
    return path


def test_mosaics_sidecars_and_links_within_the_roots_pass(inside):
    with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=False):
        masked = write_scene(inside.with_name("masked.tif"), field(20, 20), mask=field(20, 20)[0] > 0)
    picture = write_scene(inside.with_name("a.png"), field(20, 20), driver="PNG", worldfile=True)
    (link := inside.with_name("link.tif")).symlink_to(inside)
    for raster in (link, picture, masked, mosaic(inside.with_name("a.vrt"), masked)):
        check(raster, inside.parent)
        assert inspect_scene(raster).shape == (20, 20)


def test_ways_out_by_path(inside, outside):
    (link := inside.with_name("link.tif")).symlink_to(outside)
    for raster in (outside, link, inside.parent / "../data-private/outside.tif"):
        with pytest.raises(InputError, match="lies outside"):
            check(raster, inside.parent)


def test_a_mosaic_cannot_point_outside_at_any_depth(inside, outside):
    inner = mosaic(inside.with_name("inner.vrt"), outside)
    text = inner.read_text()
    (outer := inside.with_name("outer.vrt")).write_text(text.replace(str(outside), str(inner)))
    (disguised := inside.with_name("disguised.tif")).write_text(text)
    climbing = text.replace(f'"0">{outside}', '"1">../data-private/outside.tif')
    (relative := inside.with_name("relative.vrt")).write_text(climbing)
    for raster in (inner, outer, disguised, relative):
        assert inspect_scene(raster).shape == (20, 20)
        with pytest.raises(InputError, match=r"points to .*outside\.tif, which lies outside"):
            check(raster, inside.parent)


@pytest.mark.parametrize("suffix", [".msk", ".OVR", ".aux.xml"])
def test_a_sidecar_cannot_point_outside(inside, outside, suffix):
    sidecar = inside.with_name(inside.name + suffix)
    if suffix == ".aux.xml":
        pointer = f'<Metadata domain="OVERVIEWS"><MDI key="OVERVIEW_FILE">{outside}</MDI></Metadata>'
        sidecar.write_text(f"<PAMDataset>{pointer}</PAMDataset>")
    else:
        mosaic(sidecar, outside)
    with pytest.raises(InputError, match=r"lies outside|pyramid elsewhere"):
        check(inside, inside.parent)


def test_only_a_plain_mosaic_is_accepted(inside, outside):
    with rasterio.open(outside) as source, WarpedVRT(source, crs="EPSG:4326") as warped:
        mosaic(inside.with_name("warped.vrt"), warped)
    text = mosaic(inside.with_name("plain.vrt"), inside).read_text()
    inside.with_name("string.vrt").write_text(text.replace(">inside.tif", f">vrt://{outside}"))
    inside.with_name("attribute.vrt").write_text(
        text.replace("<SimpleSource", f'<SimpleSource SourceFilename="{outside}"')
    )
    for name in ("warped.vrt", "string.vrt", "attribute.vrt"):
        with pytest.raises(InputError, match="not a plain VRT mosaic"):
            check(inside.with_name(name), inside.parent)


def test_a_format_that_names_its_data_file_is_refused(inside):
    rasterio.shutil.copy(inside, label := inside.with_name("label.mrf"), driver="MRF")
    with pytest.raises(InputError, match="not recognized"):
        check(label, inside.parent)


def test_a_mask_job_is_checked_again(inside, outside):
    def job(scene, folder):
        model = Model(folder=folder, key="", precision="int8")
        return MaskJob(grid=GRID, extent=ORIGIN, scenes=(scene,), model=model)

    scene, roots = inspect_scene(inside), Roots([inside.parent])
    for bad in (
        job(scene, outside.parent),
        job(scene.model_copy(update={"pixels_path": outside}), inside.parent),
    ):
        with pytest.raises(InputError, match="lies outside"):
            bad.check(roots)
    with pytest.raises(InputError, match="not a content key"):
        Mask(key="../../../data-private", extent=ORIGIN).path(Store(inside.parent))


def test_zones_cannot_point_elsewhere(inside):
    (zones := inside.with_name("zones.geojson")).write_text("<OGRVRTDataSource></OGRVRTDataSource>")
    with pytest.raises(InputError, match="only points to other data"):
        Roots([inside.parent]).check_vector(zones)


def test_roots_in_s3():
    roots = Roots([locate("s3://city/scenes/"), locate("s3://whole")])
    inside = ["s3://city/scenes/a.tif", "/vsis3/city/scenes/2019/../a.tif", "s3://whole/a.tif"]
    outside = [
        "s3://city/scenes-private/a.tif",
        "s3://city/scenes/../a.tif",
        "s3://wholesale/a",
        "/city/scenes/a",
    ]
    assert [roots.holds(locate(name)) for name in inside + outside] == [True] * 3 + [False] * 4


def test_a_failing_store_is_not_an_empty_one(monkeypatch):
    folder = locate("s3://failing/store")

    async def unavailable(*_, **__):
        raise OSError("503 Service Unavailable")

    monkeypatch.setattr(folder.fs, "_call_s3", unavailable)
    monkeypatch.setattr(folder.fs, "_lsdir", unavailable)
    with pytest.raises(OSError, match="503"):
        Store(folder).has("masks", "0" * 24)
    with pytest.raises(OSError, match="503"):
        find_files(["*.tif"], folder, "a campaign")


def test_overlays_tiles_and_masks_cannot_point_outside(inside, outside):
    root = inside.parent
    (root / "a.kml").write_text(
        kml(overlay(f"../{outside.parent.name}/outside.tif", lat_lon_box(1, 1, 2, 2)))
    )
    (root / "tiles/9/1").mkdir(parents=True)
    (root / "tiles/9/1/1.png").symlink_to(outside)
    for path, reading in (
        (root / "a.kml", {}),
        (root / "tiles", {}),
        (inside, {"clouds": str(outside)}),
        (inside, {"pan": str(outside)}),
    ):
        with pytest.raises(InputError, match="lies outside"):
            ingested(path, roots=Roots([root]), **reading)
