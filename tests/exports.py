"""One picture, saved in each of the forms in which people bring Google Earth imagery."""

import io
import math
import sqlite3
import zipfile
from contextlib import closing

import numpy as np
import rasterio
from affine import Affine
from PIL import Image
from rasterio.enums import Resampling
from rasterio.vrt import WarpedVRT
from rasterio.warp import transform_bounds

HALF_WORLD = {"EPSG:3857": math.pi * 6378137, "EPSG:4326": 180}


def encoded(bands, kind="PNG"):
    """`bands` is (band, row, column)."""
    file = io.BytesIO()
    Image.fromarray(np.moveaxis(bands[:3] if kind == "JPEG" else bands, 0, -1)).save(file, kind, quality=92)
    return file.getvalue()


def warped(source, crs, transform, shape):
    """With alpha, by GDAL."""
    how = {"crs": crs, "transform": transform, "height": shape[0], "width": shape[1], "add_alpha": True}
    with rasterio.open(source) as file, WarpedVRT(file, resampling=Resampling.cubic, **how) as view:
        return view.read()


def bounds_in(source, crs):
    with rasterio.open(source) as file:
        return transform_bounds(file.crs, crs, *file.bounds)


def lat_lon_box(west, south, east, north, rotation=0):
    sides = {"north": north, "south": south, "east": east, "west": west, "rotation": rotation}
    return (
        "<LatLonBox>" + "".join(f"<{name}>{value}</{name}>" for name, value in sides.items()) + "</LatLonBox>"
    )


def overlay(href, placing, more=""):
    return f"<GroundOverlay>{more}<Icon><href>{href}</href></Icon>{placing}</GroundOverlay>"


def kml(*elements):
    spaces = 'xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2"'
    return f'<?xml version="1.0" encoding="UTF-8"?><kml {spaces}><Folder>{"".join(elements)}</Folder></kml>'


def write_zip(path, members):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def tiles_of(source, zoom, crs="EPSG:3857"):
    """By column, and row from the north."""
    half = HALF_WORLD[crs]
    side = 2 * half / 2**zoom
    west, south, east, north = bounds_in(source, crs)
    return {
        (col, row): warped(
            source,
            crs,
            Affine(side / 256, 0, col * side - half, 0, -side / 256, half - row * side),
            (256, 256),
        )
        for col in range(int((west + half) / side), int((east + half) / side) + 1)
        for row in range(int((half - north) / side), int((half - south) / side) + 1)
    }


def write_tiles(folder, tiles, name, kind="PNG"):
    for (col, row), bands in tiles.items():
        (file := folder / name(col, row)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(encoded(bands, kind))
    return folder


def write_xyz(folder, source, zoom=18):
    return write_tiles(folder, tiles_of(source, zoom), lambda col, row: f"{zoom}/{col}/{row}.png")


def write_mbtiles(path, source, zoom=18):
    rows = [(zoom, col, 2**zoom - 1 - row, encoded(b)) for (col, row), b in tiles_of(source, zoom).items()]
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE tiles (zoom_level, tile_column, tile_row, tile_data)")
        db.executemany("INSERT INTO tiles VALUES (?, ?, ?, ?)", rows)
    return path


def write_world_file(path, bands, transform):
    path.write_bytes(encoded(bands, "JPEG" if path.suffix == ".jpg" else "PNG"))
    x, y = transform @ (0.5, 0.5)
    terms = transform.a, transform.d, transform.b, transform.e, x, y
    path.with_suffix(f".{path.suffix[1]}gw").write_text("".join(f"{term:.12f}\r\n" for term in terms))
    return path
