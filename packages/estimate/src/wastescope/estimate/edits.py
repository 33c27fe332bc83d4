"""What a user changed in changes.gpkg, as a correction."""

from collections import Counter
from collections.abc import Sequence

import shapely

from wastescope.core.errors import InputError, listed
from wastescope.core.features import read_features
from wastescope.core.grid import WGS84, polygonal, reproject
from wastescope.core.locations import Location
from wastescope.core.review import Correction, Dates, Edit

_Feature = tuple[Dates, str, bytes, str]
"""Periods, kind, outline and its CRS."""


def correction_in(edited: Location, written: Location, pairs: Sequence[Dates]) -> Correction | None:
    """A new outline with no periods belongs to the last of `pairs`. Other columns are ignored."""
    now, before = _features(edited, pairs), _features(written, pairs)

    def edits(features: Counter[_Feature]) -> tuple[Edit, ...]:
        shapes = (polygonal(shapely.from_wkb(wkb, on_invalid="fix")) for _, _, wkb, _ in features)
        return tuple(
            Edit.model_validate({"dates": dates, "kind": kind, "outline": reproject(shape, crs, WGS84)})
            for (dates, kind, _, crs), shape in zip(features, shapes, strict=True)
            if not shape.is_empty
        )

    removed, added = edits(before - now), edits(now - before)
    return Correction(removed=removed, added=added) if removed or added else None


def _features(path: Location, pairs: Sequence[Dates]) -> Counter[_Feature]:
    try:
        wkb, crs, fields, _ = read_features(path, "changes", None)
    except InputError as error:
        raise InputError(
            f"{path} has no readable layer named changes. Restore it, or delete the file."
        ) from error
    if not crs or "kind" not in fields:
        raise InputError(
            f"{path} has lost its coordinate system or kind column. Restore it, or delete the file."
        )

    def column(name: str) -> list[str]:
        return [str(value or "").strip() for value in fields.get(name, [None] * len(wkb))]

    found: Counter[_Feature] = Counter()
    for shape, kind, *given in zip(
        wkb, column("kind"), column("period_from"), column("period_to"), strict=True
    ):
        fitting = [
            pair for pair in pairs if all(a in ("", b) for a, b in zip(given, pair.periods, strict=True))
        ]
        if kind.lower() not in ("built", "demolished"):
            raise InputError(
                f'{path} has an outline whose kind is "{kind[:40]}". Make it built or demolished.'
            )
        if not fitting:
            known = listed([" to ".join(pair.periods) for pair in pairs])
            raise InputError(f"{path} has an outline from {given[0]} to {given[1]}. Use one of: {known}.")
        if shape is not None:
            found[fitting[-1], kind.lower(), shape, crs] += 1
    return found
