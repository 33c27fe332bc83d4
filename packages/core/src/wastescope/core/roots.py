"""The folders that a service may read, and the check that a raster leads nowhere else."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from wastescope.core.errors import InputError
from wastescope.core.locations import Location, is_file, is_web, literally, locate, matching, resolved
from wastescope.core.scene import DRIVERS, open_raster

HEAD_BYTES = 32_768
MAX_VRT_BYTES = 2**25
_INDEX = re.compile(
    rb"<(VRTDataset|GDALTileIndexDataset|OGRVRTDataSource|OGRWFSDataSource)|gdal_streamed_alg"
)
_MOSAIC_WORDS = """
    vrtdataset rasterxsize rasterysize srs dataaxistosrsaxismapping coordinateepoch geotransform
    metadata domain mdi key overviewlist resampling maskband vrtrasterband datatype band blockxsize blockysize
    description nodatavalue hidenodatavalue colorinterp unittype offset scale colortable entry c1 c2 c3 c4
    simplesource complexsource sourcefilename relativetovrt shared sourceband sourceproperties
    srcrect dstrect xoff yoff xsize ysize nodata usemaskband scaleoffset scaleratio lut colortablecomponent
    histograms histitem histmin histmax bucketcount includeoutofrange approximate histcounts
"""
"""The elements and attributes of a plain mosaic. A VRT has many other ways to name a file or a server."""


class Roots:
    def __init__(self, folders: Sequence[Location]) -> None:
        self._folders = [resolved(folder) for folder in folders]
        self.buckets = tuple(f"{str(f).rstrip('/')}/" for f in self._folders if str(f).startswith("s3:"))
        """The addresses of those in S3."""

    def holds(self, location: Location) -> bool:
        """Links are followed first."""
        if is_web(location):
            return any(_plain_address(location).startswith(_plain_address(f)) for f in self._folders)
        target = resolved(location)
        return any(folder in (target, *target.parents) for folder in self._folders)

    def check(self, location: Location, named_by: Location | None = None) -> Location:
        if not self.holds(location):
            subject = f"{named_by} points to {location}, which" if named_by else location
            raise InputError(
                f"{subject} lies outside the folders that services may read. "
                "Move it, or add its folder to WASTESCOPE_ROOTS."
            )
        return location

    def check_raster(self, raster: Location) -> None:
        """Check it and all that it leads to, each before GDAL is allowed to open it."""
        if is_web(self.check(raster)):
            return  # it is opened with no sidecars, and only in a format that holds its own pixels
        self._follow(raster, None, set())

    def check_vector(self, file: Location) -> None:
        """A Shapefile is several files, and an OGR VRT or a pipeline only names others."""
        for part in matching(locate(f"{literally(file.parent / file.stem)}.*")):
            self.check(part, file)
        if file.suffix.lower() == ".vrt" or (is_file(file) and _INDEX.search(_head(file))):
            raise InputError(f"{file} only points to other data. Export its polygons to a GeoPackage.")

    def _follow(self, raster: Location, named_by: Location | None, seen: set[Location]) -> None:
        if resolved(self.check(raster, named_by)) in seen:
            return
        seen.add(resolved(raster))
        if not is_file(raster):
            raise InputError(f"{raster} does not exist or is not a file. Check the path.")
        # GDAL opens a mask or pyramid beside a raster as a raster in its own right, of any format.
        for sidecar in matching(locate(f"{literally(raster)}.[mMoO][sSvV][kKrR]")):
            self._follow(sidecar, raster, seen)
        if is_index := _INDEX.search(_head(raster)):
            for source in _sources(raster):
                self._follow(source, raster, seen)
        with open_raster(raster, driver=["VRT"] if is_index else DRIVERS) as dataset:
            if dataset.tags(ns="OVERVIEWS"):
                raise InputError(f"{raster} keeps its pyramid elsewhere. Save it again with gdal_translate.")
            for name in dataset.files:
                self.check(locate(name), raster)


def _plain_address(location: Location) -> str:
    """As a server would take it, with a slash at the end."""
    return posixpath.normpath(unquote(str(location).partition("?")[0]).replace("\\", "/")) + "/"


def _head(file: Location) -> bytes:
    """More than GDAL looks at to tell a format."""
    if not isinstance(file, Path):  # an open S3 file would fetch megabytes ahead
        return bytes(file.fs.cat_file(file.path, start=0, end=HEAD_BYTES))
    with file.open("rb") as opened:
        return opened.read(HEAD_BYTES)


def _sources(vrt: Location) -> Iterator[Location]:
    refusal = f"{vrt} is not a plain VRT mosaic, so a service cannot tell what it reads"
    remedy = "Name its source files in the campaign, or save it as a GeoTIFF."
    if vrt.stat().st_size > MAX_VRT_BYTES:
        raise InputError(f"{vrt} is over {MAX_VRT_BYTES >> 20} MiB. {remedy}")
    text = vrt.read_bytes()
    try:
        # GDAL's parser and this one might not agree on entities, comments and CDATA.
        if b"<!" in text:
            raise ElementTree.ParseError("it has a comment or a declaration")
        elements = list(ElementTree.fromstring(text).iter())
    except ElementTree.ParseError as error:
        raise InputError(f"{refusal}: {error}. {remedy}") from error
    known = set(_MOSAIC_WORDS.split())
    for element in elements:
        attributes = {name.lower(): value for name, value in element.attrib.items()}
        if odd := ({element.tag.lower()} - known) | (set(attributes) - (known - {"sourcefilename"})):
            raise InputError(f"{refusal}: it uses {min(odd)}. {remedy}")
        if element.tag.lower() == "sourcefilename":
            name = element.text or ""
            if re.search(r"\w\w:|<|^\s", name):  # a connection string, such as vrt:// or NETCDF:
                raise InputError(f"{refusal}: it names {name[:200]}. {remedy}")
            beside = attributes.get("relativetovrt") == "1"
            yield locate(name, resolved(vrt).parent if beside else None)
