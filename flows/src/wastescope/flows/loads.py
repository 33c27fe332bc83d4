"""The composition of loads: segment makes each photo's mask, and estimate its figures."""

from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from dask.system import CPU_COUNT

from wastescope.core.card import Device
from wastescope.core.errors import InputError
from wastescope.core.locations import Location
from wastescope.core.paths import find_photos
from wastescope.core.progress import progress
from wastescope.core.spreadsheets import csv_bytes
from wastescope.core.writing import write_whole
from wastescope.estimate.composition import compose, materials_of, mean_of, overlay_jpeg
from wastescope.flows.supplies import MOST_PHOTOS
from wastescope.segment.bundle import open_bundle
from wastescope.segment.photos import photo_and_mask
from wastescope.segment.pictures import PHOTO_SUFFIXES
from wastescope.segment.runtime import choose_model, load

TABLE, OVERLAYS = "composition.csv", "overlays"


def composition(
    photos: Sequence[str],
    model: str | Path,
    out: Path | None = None,
    device: Device = "auto",
    **kinds: Collection[str],
) -> dict[str, Any]:
    """A row for each photo, and their mean. One that cannot be read is flagged, and stops no other."""
    bundle = open_bundle(model)
    if not bundle.card.photo_px:
        raise InputError(
            f'The model "{bundle.card.name}" {bundle.card.purpose}. Use one for photos of loads.'
        )
    materials, chosen = materials_of(bundle.card.classes, **kinds), choose_model(bundle, device)
    named = find_photos(
        photos, PHOTO_SUFFIXES, Path.cwd(), "composition", but=out and (out / OVERLAYS).absolute()
    )
    if len(named) > MOST_PHOTOS:
        raise InputError(f"That names over {MOST_PHOTOS:,} photos. Take them a part at a time.")
    load(chosen, False)

    def judged(name: str, path: Location) -> dict[str, Any]:
        try:
            rgb, mask = photo_and_mask(path, chosen)
        except InputError as error:
            return materials.row(name, {"flag": str(error)})
        figures = compose(rgb, mask, materials)
        if out:
            write_whole(
                out / OVERLAYS / f"{name.replace('..', '_')}.jpg", overlay_jpeg(rgb, mask, materials, figures)
            )
        return materials.row(name, figures)

    rows = []
    with ThreadPoolExecutor(min(CPU_COUNT, 8)) as pool, progress("Photos", len(named), "photo") as bar:
        for row in pool.map(judged, named, named.values()):
            rows.append(row)
            bar.update()
    if not any(row["brightness"] is not None for row in rows):
        raise InputError(str(rows[0]["flag"]))
    if out:
        write_whole(out / TABLE, csv_bytes([rows[0], *(row.values() for row in rows)]))
    return {"photos": rows, "mean": mean_of(rows, materials)}
