"""The features of a vector file, as they are stored: through GDAL, or from a zip or GeoParquet."""

import json
import re
import shutil
import warnings
import zipfile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import pyogrio
import shapely
from numpy.typing import NDArray
from pyogrio.errors import DataLayerError, DataSourceError

from wastescope.core.errors import InputError
from wastescope.core.locations import Location, gdal_name, is_file
from wastescope.core.zips import DAMAGE, zip_members

MAX_FEATURES = 5_000_000
MAX_BYTES = 2**31
"""Of a file of text, and of a zip once unpacked. A database is read no further than `MAX_FEATURES`."""
_SHAPEFILE = (".shp", ".shx", ".dbf", ".prj", ".cpg")
_TEXTS = (".geojson", ".json", ".geojsonl", ".geojsons", ".topojson", ".kml", ".gml", ".csv")
_LINKED_CRS = re.compile(rb'"crs"\s*:\s*\{(?:[^{}]|\{[^{}]*\})*?"type"\s*:\s*"(?:link|url)"', re.IGNORECASE)

pyogrio.set_gdal_config_options({"GML_DOWNLOAD_SCHEMA": False})


class Features(NamedTuple):
    wkb: NDArray[Any]
    crs: str | None
    fields: dict[str, NDArray[Any]]
    unstated_encoding: str | None = None
    """Set where the file does not name its own. Each character of its text then stands for one byte."""


def read_features(
    path: Location, layer: str | None, where: str | None, undecoded: bool = False, pins: bool = False
) -> Features:
    """With `undecoded`, even a Shapefile's own word on its encoding is ignored. `pins` keeps KML's."""
    if not is_file(path) and not path.is_dir():
        raise InputError(f"{path} does not exist. Check the path.")
    try:
        if path.suffix.lower() == ".zip":
            with TemporaryDirectory(prefix="wastescope-") as folder:
                found = _through_gdal(_unzipped(path, layer, Path(folder)), path, None, where, undecoded)
        elif path.suffix.lower() in (".parquet", ".geoparquet"):
            found = _from_parquet(path, where)
        else:
            _check_text(path)
            found = _through_gdal(path, path, layer, where, undecoded, pins)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (DataSourceError, DataLayerError, ValueError, *DAMAGE) as error:
        raise InputError(f"{path} cannot be read as a vector file: {error}. Export it again.") from error
    if len(found.wkb) > MAX_FEATURES:
        raise InputError(f"{path} has over {MAX_FEATURES:,} features. Split it.")
    return found


def vector_name(file: Location) -> str:
    """For pyogrio, which takes some paths for addresses. One of GDAL's own prefixes gets past that."""
    if not (isinstance(file, Path) and ("!" in str(file) or ";" in file.name)):
        return gdal_name(file)
    if is_file(file.with_name(f"{file.name}-wal")):  # behind the prefix, GDAL would miss the edits in it
        raise InputError(f"{file} is open in another program. Close it there, and run again.")
    return f"/vsisubfile/0,{file}"


def _check_text(path: Location) -> None:
    if path.suffix.lower() not in _TEXTS or not is_file(path):
        return
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES >> 30} GiB. Save it as a GeoPackage.")
    if "json" in path.suffix.lower() and _LINKED_CRS.search(path.read_bytes()):  # GDAL would follow the link
        raise InputError(f"{path} gives its coordinate system as a link. Export it again, in WGS 84.")


def _chosen(names: list[str], layer: str | None, path: Location) -> str:
    if not names:
        raise InputError(f"{path} holds no geometry. Give a file of polygons.")
    if layer not in names and (layer or len(names) > 1):
        raise InputError(
            f"{path} has the layers {', '.join(names)}. "
            "Name one, with zone_layer for zones and otherwise with layer, or save it alone."
        )
    return layer or names[0]


def _unstated_encoding(file: Location, undecoded: bool) -> str | None:
    """What a Shapefile with no .cpg would be taken for outside China."""
    table = file.with_suffix(".DBF" if file.suffix.isupper() else ".dbf")
    has_page = any(is_file(file.with_suffix(suffix)) for suffix in (".cpg", ".CPG"))
    if file.suffix.lower() != ".shp" or not is_file(table) or (has_page and not undecoded):
        return None
    with table.open("rb") as opened:
        language = opened.read(30)[29:]
    # ArcGIS writes these two for "whatever this computer uses".
    return "cp1252" if language in (b"\x03", b"\x57") else "utf-8" if undecoded or language == b"\0" else None


def _through_gdal(
    file: Location, path: Location, layer: str | None, where: str | None, undecoded: bool, pins: bool = False
) -> Features:
    """`path` is what the user knows the file as."""
    name, unstated = vector_name(file), _unstated_encoding(file, undecoded)
    how = {
        "where": where,
        "force_2d": True,
        "datetime_as_string": True,
        "max_features": MAX_FEATURES + 1,
        "encoding": unstated and "ISO-8859-1",
    }
    names = [found for found, geometry_type in pyogrio.list_layers(name) if geometry_type]
    # The layers of a KML file are only the folders in which someone tidied their outlines.
    is_kml = path.suffix.lower() in (".kml", ".kmz")
    numbers = range(len(names)) if is_kml and names and not layer else [_chosen(names, layer, path)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", RuntimeWarning)  # GDAL's notes on rings that get repaired
        layers = [pyogrio.raw.read(name, layer=each, **how) for each in numbers]
    layers = [read for read in layers if len(read[2])] or layers
    tables = [dict(zip(meta["fields"], columns, strict=True)) for meta, _, _, columns in layers]
    shared = [field for field in tables[0] if all(field in table for table in tables)]
    meta = layers[0][0]
    wkb = np.concatenate([read[2] for read in layers])
    # And its pins and paths are annotation.
    kept: Any = slice(None)
    if is_kml:
        kept = np.isin(shapely.get_dimensions(shapely.from_wkb(wkb, on_invalid="fix")), (0, 2) if pins else 2)
    fields = {field: _plain(np.concatenate([table[field] for table in tables])[kept]) for field in shared}
    return Features(wkb[kept], meta["crs"], fields, unstated)


def _plain(column: NDArray[Any]) -> NDArray[Any]:
    """A field that holds lists, as GeoJSON's may, becomes text."""
    if column.dtype != object:
        return column
    return np.array([", ".join(map(str, v)) if isinstance(v, np.ndarray) else v for v in column], object)


def _unzipped(path: Location, layer: str | None, folder: Path) -> Path:
    """One Shapefile, from any depth. It is saved under a name of ours, so that no member chooses a path."""
    with path.open("rb") as file, zipfile.ZipFile(file) as archive:
        members = {PurePosixPath(name): member for name, member in zip_members(archive).items()}
        found = [name for name in members if name.suffix.lower() == ".shp"]
        is_plain = len({name.stem for name in found}) == len(found)
        shapefiles = {name.stem if is_plain else str(name.with_suffix("")): name for name in found}
        if not shapefiles:
            raise InputError(f"{path} holds no Shapefile. Unzip it, and name the file of polygons.")
        stem = shapefiles[_chosen(list(shapefiles), layer, path)].with_suffix("")
        parts = {
            name.suffix.lower(): member
            for name, member in members.items()
            if name.suffix.lower() in _SHAPEFILE and name.with_suffix("") == stem
        }
        if missing := [suffix for suffix in _SHAPEFILE[:3] if suffix not in parts]:
            raise InputError(f"{path} lacks the {missing[0]} of {stem.name}. Zip all the Shapefile's parts.")
        if sum(member.file_size for member in parts.values()) > MAX_BYTES:
            raise InputError(f"{path} unzips to over {MAX_BYTES >> 30} GiB. Simplify its polygons.")
        for suffix, member in parts.items():
            with archive.open(member) as packed, (folder / f"layer{suffix}").open("wb") as copy:
                shutil.copyfileobj(packed, copy)
    return folder / "layer.shp"


def _from_parquet(path: Location, where: str | None) -> Features:
    """The GDAL in pyogrio's wheels has no Parquet."""
    from arro3.core import Table
    from arro3.io import read_parquet

    if where:
        raise InputError(
            f"{path} is GeoParquet, which cannot be filtered with where. Save it as a GeoPackage."
        )
    try:
        with path.open("rb") as file:
            reader = read_parquet(file)
            schema, batches, rows = reader.schema, [], 0
            while rows <= MAX_FEATURES and (batch := next(reader, None)) is not None:
                batches.append(batch)
                rows += batch.num_rows
            table = Table.from_batches(batches, schema=schema)
        geo = json.loads(table.schema.metadata_str["geo"])
        about = geo["columns"][column := geo["primary_column"]]
    except Exception as error:  # arro3 has no class for its errors
        raise ValueError(f"it is not GeoParquet ({error})") from error
    if about["encoding"] != "WKB":
        raise ValueError("its geometry is not encoded as WKB")
    crs = about.get("crs", "OGC:CRS84")
    fields = {
        field.name: np.array(table[field.name].to_pylist(), object)
        for field in map(table.field, table.column_names)
        if not re.search("Struct|List|Map", str(field.type))
    }
    return Features(fields.pop(column), json.dumps(crs) if isinstance(crs, dict) else crs, fields)
