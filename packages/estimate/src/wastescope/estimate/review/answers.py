"""The reviewer's files: the sample to look at, a table to fill in, and that table read back."""

import json
import unicodedata
from collections.abc import Mapping, Sequence

import shapely

from wastescope.core.desk import Ring, Tell
from wastescope.core.errors import InputError
from wastescope.core.grid import polygonal
from wastescope.core.locations import Location
from wastescope.core.review import Answer, Round, Sample
from wastescope.estimate.sheets import read_numbers, read_table

POINT = ("building_before", "building_after", "replaced")
PATCH = ("built_m2", "demolished_m2")
_WORDS = dict.fromkeys(("1", "yes", "y", "true", "是"), True) | dict.fromkeys(
    ("0", "no", "n", "false", "否"), False
)


def sample_geojson(drawn: Round) -> bytes:
    """It says nothing of the model's call, which would sway the reviewer."""
    features = [
        {
            "type": "Feature",
            "properties": {
                "id": sample.id,
                "type": "point" if sample.is_point else "patch",
                "area_m2": None if sample.is_point else round(sample.area_m2),
                "shift_east_m": sample.shift_m[0],
                "shift_north_m": sample.shift_m[1],
            },
            "geometry": shapely.geometry.mapping(shapely.orient_polygons(sample.outline)),
        }
        for sample in drawn.samples
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def blank_table(drawn: Round) -> bytes:
    rows = [f"{s.id},{'point' if s.is_point else 'patch'}" + "," * len(POINT + PATCH) for s in drawn.samples]
    return "\n".join([",".join(("id", "type", *POINT, *PATCH)), *rows, ""]).encode()


def read_answers(
    path: Location, samples: Mapping[str, Sample], encoding: str = "utf-8-sig"
) -> dict[str, Answer]:
    rows = [
        (line, name, dict(zip(POINT + PATCH, cells, strict=True)))
        for line, (name, *cells) in read_table(path, ["id"], encoding).rows(("id",), POINT + PATCH)
    ]
    # One decimal mark serves both columns.
    filled = [(line, column, cells[column]) for line, _, cells in rows for column in PATCH if cells[column]]
    numbers = read_numbers(path, " or ".join(PATCH), [(line, text) for line, _, text in filled])
    areas_m2 = {(line, column): number for (line, column, _), number in zip(filled, numbers, strict=True)}

    answers: dict[str, Answer] = {}
    for line, name, cells in rows:
        place = f"{path}, line {line}"
        if not (sample := samples.get(unicodedata.normalize("NFKC", name).lower())):
            raise InputError(
                f'{place}: no sample drawn for this folder has the id "{name[:40]}". Check both.'
            )
        own, foreign = (POINT, PATCH) if sample.is_point else (PATCH, POINT)
        if not any(map(cells.get, own)) and any(map(cells.get, foreign)):
            what = "point" if sample.is_point else "patch"
            raise InputError(f"{place}: {name} is a {what}. Answer it under {' and '.join(own[:2])}.")
        if sample.is_point:
            answer = _at_point(place, *(_yes_or_no(place, column, cells[column]) for column in POINT))
        else:
            answer = Answer(built=areas_m2.get((line, PATCH[0])), demolished=areas_m2.get((line, PATCH[1])))
            if max(answer.built or 0, answer.demolished or 0) > 1.02 * sample.area_m2 + 1:
                raise InputError(
                    f"{place}: the patch is only {sample.area_m2:,.0f} m2. Count just what lies inside."
                )
        if answers.setdefault(sample.id, answer) != answer:
            raise InputError(f"{place}: {name} has a different answer further up. Keep one.")
    # Rows after the last answer were not reached, which is not "cannot tell".
    while answers and answers[next(reversed(answers))].is_blank:
        answers.popitem()
    if not answers:
        raise InputError(
            f"{path} holds no answers. Fill in {', '.join(POINT[:2])} for points, "
            f"and {', '.join(PATCH)} for patches."
        )
    return answers


def answer_from(told: Tell, sample: Sample) -> Answer:
    """From the review page. Of its outlines, only what lies in the patch counts."""
    if told.verdict == "unsure":
        return Answer()
    if told.verdict != "unchanged" and (told.verdict == "outlined") == sample.is_point:
        raise InputError(
            f'{sample.id} is a {"point" if sample.is_point else "patch"}, and cannot be "{told.verdict}".'
        )
    if told.verdict != "outlined":
        return Answer(**{kind: told.verdict in (kind, "replaced") for kind in ("built", "demolished")})

    def area_m2(rings: Sequence[Ring]) -> float:
        drawn = polygonal(shapely.GeometryCollection([shapely.Polygon(ring) for ring in rings]))
        return round(sample.area_m2 * drawn.intersection(sample.outline).area / sample.outline.area, 2)

    return Answer(built=area_m2(told.built), demolished=area_m2(told.demolished))


def _yes_or_no(place: str, column: str, cell: str) -> bool | None:
    word = unicodedata.normalize("NFKC", cell).lower()
    whole, _, decimals = word.replace(",", ".").partition(".")
    if word and (whole not in _WORDS or decimals.lower().strip("0") not in ("", "e+")):
        raise InputError(
            f'{place}: {column} is "{cell[:40]}". Give 0 or 1, or leave it blank if you cannot tell.'
        )
    return _WORDS.get(whole)


def _at_point(place: str, before: bool | None, after: bool | None, replaced: bool | None) -> Answer:
    if replaced:
        if False in (before, after):
            raise InputError(
                f"{place}: a replaced building stands on both dates. Give 1 for both, or clear replaced."
            )
        return Answer(built=1, demolished=1)

    def only(here: bool | None, there: bool | None) -> float | None:
        # Using what a half answer rules out would count the blanks only where they say "no change".
        return None if None in (here, there) else float(bool(here and not there))

    return Answer(built=only(after, before), demolished=only(before, after))
