"""Reviews of a made-up town, whose map misses some demolition and imagines some more."""

import json
import shutil

import numpy as np
import pytest
import shapely
from ground import (
    GRID,
    PIXEL_M2,
    Results,
    answer_sample,
    box,
    command,
    field,
    run,
    write_campaign,
    write_red_roof_bundle,
)

from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, reproject
from wastescope.core.review import Answer, Review, Sample
from wastescope.core.store import Store
from wastescope.estimate.review.answers import read_answers
from wastescope.estimate.review.findings import find
from wastescope.estimate.revision import revised_changes
from wastescope.flows import apply_answers, draw_sample
from wastescope.flows.ledger import read_review
from wastescope.flows.record import read_record
from wastescope.flows.reviewing import frame_of

MAPPED = [(30 + 110 * row, 40 + 130 * col, 24, 30) for row in range(3) for col in range(6)]
MISSED = [(500 + 90 * n, 100 + 150 * n, 20, 30) for n in range(4)]
NEW = [(700, 60, 40, 40)]
GONE = MAPPED[6:] + MISSED
ZONES = [("north", box(0, 0, 450, 1000)), ("south", box(450, 0, 450, 1000))]
TRUE_M2, MAPPED_M2 = (PIXEL_M2 * sum(tall * wide for *_, tall, wide in roofs) for roofs in (GONE, MAPPED))


@pytest.fixture(scope="module")
def finished(tmp_path_factory, red_roofs):
    folder = tmp_path_factory.mktemp("review")
    (folder / "dumps.csv").write_text("zone,period,waste_m2\nall,2019,100\nall,2020,400\n")
    standing = (800, 800, 30, 30)
    dates = field(900, 1000, standing, *MAPPED), field(900, 900, standing, *NEW)
    return run(write_campaign(folder, red_roofs, ZONES, *dates, settings='landfill = "dumps.csv"')).out.parent


@pytest.fixture
def out(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "copy") / "out"


def review(out, count=200, seed=None):
    draw_sample(out, count, seed)
    return apply_answers(out, answer_sample(out, NEW, GONE))


def test_the_commands_correct_the_figures_everywhere(out):
    drawn = command("review", "sample", out, "-n", 400, "--seed", 7)
    features = json.loads((out / "review/sample.geojson").read_bytes())["features"]
    assert len({feature["properties"]["id"] for feature in features}) == 400, drawn.stderr
    assert {feature["geometry"]["type"] for feature in features} == {"Point", "Polygon"}
    assert not any(word in str(features) for word in ("demolished", "built", "suspect"))

    applied = command("review", "apply", out, answer_sample(out, NEW, GONE), "--within", 5)
    assert "more samples for +/-5%" in applied.stdout, applied.stderr
    found = Results(out)
    area, details = found.summary["demolished_m2"], found.summary["review"]["demolished"]
    assert (
        area["low"] < TRUE_M2 < area["high"] < MAPPED_M2 * 1.05 and area["high"] - area["low"] < 0.4 * TRUE_M2
    )
    assert found.summary["built_m2"]["value"] == pytest.approx(1600 * PIXEL_M2, rel=1e-3)
    assert (details["precision"], details["recall"]) == pytest.approx((12 / 18, 8640 / 11_040), abs=0.1)
    assert details["mapped_m2"] == pytest.approx(MAPPED_M2, rel=1e-4) and 400 < details["more_samples"] < 5000
    assert sum(row["waste_t"] for row in found.rows) == pytest.approx(
        found.summary["waste_t"]["value"], abs=0.02
    )
    assert found.summary["conversion_rate"]["value"] == pytest.approx(
        1 - 2160 / found.summary["waste_t"]["value"], abs=1e-5
    )
    assert "95% interval" in found.summary["bounds"] and len(found.changes) == 19

    items = [
        json.loads(file.read_bytes())["properties"] for file in out.glob(f"stac/estimates/{'?' * 24}.json")
    ]
    assert sorted((i["zone"], i["waste_t"], i["wastescope:reviewed"]) for i in items) == [
        (row["zone"], row["waste_t"], True) for row in found.rows
    ]
    report = (out / "report.html").read_text("utf-8")
    assert "What the review found" in report and "Unreviewed" not in report


def test_the_frame_holds_all_observed_ground_once(out):
    frame = frame_of(read_record(out), out)
    drawn = frame.draw(3000, 0, Review())
    assert sum(stratum.area_m2 for stratum in drawn.strata) == pytest.approx(900 * 900 * PIXEL_M2, rel=1e-4)
    places = np.array([reproject(sample.outline, WGS84, GRID.crs) for sample in drawn.samples])
    patches, points = places[shapely.area(places) > 0], places[shapely.area(places) == 0]
    west, south, east, north = shapely.bounds(patches).T
    assert max((east - west).max(), (north - south).max()) < 100
    whole = shapely.union_all(patches)
    assert whole.area * PIXEL_M2 / 0.64 == pytest.approx(
        sum(s.area_m2 for s in drawn.strata if s.of_patches), rel=1e-4
    )
    assert not shapely.intersects(whole, points).any()
    assert shapely.contains(reproject(box(0, 0, 900, 900), WGS84, GRID.crs), points).all()


def test_intervals_hold_over_many_reviews_with_a_third_left_blank(out):
    record = read_record(out)
    frame, changes = frame_of(record, out), [*revised_changes(record.job, Store(out))[0].changes()]
    gone, figures = shapely.union_all([box(*roof) for roof in GONE]), []
    for seed in range(100):
        drawn = frame.draw(150, seed, Review())
        answers = {
            s.id: Answer(
                demolished=gone.contains(s.outline)
                if s.is_point
                else s.area_m2 * gone.intersection(s.outline).area / s.outline.area
            )
            for s in drawn.samples[:100]
        }
        figures.append(find([drawn], Review(answers=answers), changes, GRID).areas["demolished"].true_m2)
    value, low, high = np.transpose(figures)
    assert np.mean((low <= TRUE_M2) & (high >= TRUE_M2)) >= 0.94
    assert value.mean() == pytest.approx(TRUE_M2, rel=0.05) and np.median(high - low) < TRUE_M2


def test_answers_outlast_reruns_another_model_and_a_deleted_store(out, tmp_path):
    campaign, first = out.parent / "campaign.toml", review(out)
    shutil.rmtree(out / "store")
    assert run(campaign).summary == first

    blind = write_red_roof_bundle(tmp_path, bias=-50)
    second = run(
        write_campaign(out.parent, blind, ZONES, [out.parent / "2019.tif"], [out.parent / "2020.tif"])
    ).summary
    assert second["demolished_m2"] == first["demolished_m2"]
    assert (second["review"]["demolished"]["mapped_m2"], second["review"]["demolished"]["recall"]) == (0, 0)
    # Every patch of the new map is judged, so the two samples' mean lies nearer the truth.
    third = review(out, 100)["demolished_m2"]["value"]
    patches = len(read_review(out).rounds[-1].samples)
    assert third == pytest.approx(
        (200 * first["demolished_m2"]["value"] + patches * TRUE_M2) / (200 + patches), rel=1e-3
    )


def test_answers_are_kept_but_not_used_for_other_ground(out, red_roofs):
    first, scenes = review(out), ([out.parent / "2019.tif"], [out.parent / "2020.tif"])
    smaller = run(write_campaign(out.parent, red_roofs, ZONES[:1], *scenes)).summary
    assert smaller["review"] is None and "kept but not used" in smaller["notes"][-1]
    merged = run(write_campaign(out.parent, red_roofs, [("all", box(0, 0, 900, 1000))], *scenes)).summary
    assert merged["demolished_m2"] == first["demolished_m2"]


def test_a_second_sample_adds_to_the_first(out):
    first = review(out, 60, seed=1)
    sample = (out / "review/sample.geojson").read_bytes()
    table = draw_sample(out, 60, 1).table
    table.write_text("half done")
    assert (draw_sample(out, 60, 1).sample.read_bytes(), table.read_text()) == (sample, "half done")

    second = review(out, 400)
    assert second["review"]["points"] + second["review"]["patches"] == 460
    widths = [found["demolished_m2"]["high"] - found["demolished_m2"]["low"] for found in (first, second)]
    assert widths[1] < widths[0] / 2


def test_cannot_tell_is_neither_no_nor_an_eraser(out):
    draw_sample(out)
    header, *rows = answer_sample(out, NEW, GONE).read_text().splitlines()
    (holed := out / "holed.csv").write_text(
        "\n".join([header, *(r if n % 3 else r.split(",")[0] for n, r in enumerate(rows))])
    )
    partial = apply_answers(out, holed)
    assert partial["review"]["cannot_tell"] == 133 and "are blank" in " ".join(partial["notes"])
    assert partial["demolished_m2"]["value"] == pytest.approx(TRUE_M2, rel=0.2)
    whole = apply_answers(out, out / "answers.csv")
    assert whole["review"]["cannot_tell"] == 0 and apply_answers(out, holed) == whole


def test_stopping_early_leaves_the_rest_to_a_later_sample(out):
    draw_sample(out)
    header, *rows = answer_sample(out, NEW, GONE).read_text().splitlines()
    (out / "begun.csv").write_text("\n".join([header, *rows[:5], *(row.split(",")[0] for row in rows[5:])]))
    begun = apply_answers(out, out / "begun.csv")
    assert begun["review"]["cannot_tell"] == 0 and "No sample is answered" in " ".join(begun["notes"])
    whole = review(out, 400)
    assert "No sample" not in " ".join(whole["notes"]) and whole["review"]["patches"] > 50


def test_an_earlier_pair_is_reviewed_and_keeps_its_answers_under_a_new_name(tmp_path, red_roofs):
    years = field(300, 300, (20, 20, 9, 9)), field(300, 300, (20, 20, 9, 9), (99, 99, 1, 1)), field(300, 300)
    campaign = write_campaign(tmp_path, red_roofs, [("town", box(0, 0, 300, 300))], *years)
    out = run(campaign).out
    assert len(draw_sample(out, periods=["2019", "2020"]).round.samples) < 20
    census = apply_answers(out, answer_sample(out, demolished=[(200, 200, 10, 10)]))
    assert list(census["demolished_m2"].values()) == [pytest.approx(100 * PIXEL_M2, abs=0.02)] * 3
    assert (census["period_to"], census["review"]["demolished"]["more_samples"]) == ("2020", 0)
    with pytest.raises(InputError, match="has been judged"):
        draw_sample(out, periods=["2019", "2020"])

    campaign.write_text(campaign.read_text().replace('name = "2020"', 'name = "autumn"'))
    renamed = run(campaign).summary
    assert renamed["review"] is None and renamed["earlier"][0]["demolished_m2"] == census["demolished_m2"]
    assert "What the review found, 2019 to autumn" in (out / "report.html").read_text("utf-8")


def test_what_cannot_be_reviewed_is_named(out, tmp_path):
    with pytest.raises(InputError, match="holds no finished run"):
        draw_sample(tmp_path)
    with pytest.raises(InputError, match="has no sample"):
        apply_answers(out, "answers.csv")
    with pytest.raises(InputError, match="Name one of: 2019 2020"):
        draw_sample(out, periods=["2018", "2019"])
    draw_sample(out, 20)
    (file,) = out.glob("review/rounds/*")
    file.write_text('{"format": 2}')
    with pytest.raises(InputError, match="newer wastescope"):
        run(out.parent / "campaign.toml")


SAMPLES = {
    name: Sample(id=name, stratum="", unit=0, outline=shape, area_m2=2000, shift_m=(0, 0))
    for name, shape in {"p": shapely.Point(0, 0), "q": shapely.box(0, 0, 1, 1)}.items()
}
HEADER = "id,building_before,building_after,replaced,built_m2,demolished_m2\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HEADER + "p,1,0\nq,,,,0,12.5", {"p": (0, 1), "q": (0, 12.5)}),
        ("\ufeffID;Demolished m2;built_m2\n\nQ ; 1.234,5;", {"q": (None, 1234.5)}),
        (HEADER + "p,No,TRUE,0", {"p": (1, 0)}),
        (HEADER + "p,1.0,1,", {"p": (0, 0)}),
        (HEADER + "p,1,1,1", {"p": (1, 1)}),
        (HEADER + "p,0,\nq,,,,0,0", {"p": (None, None), "q": (0, 0)}),
        (HEADER + "p,2,0", 'line 2: building_before is "2"'),
        (HEADER + "p,0.5,0", "Give 0 or 1"),
        (HEADER + "p,0,1,1", "stands on both dates"),
        (HEADER + "q,1,0", "q is a patch"),
        (HEADER + "q,,,,0,2500", "only 2,000 m2"),
        (HEADER + "q,,,,0,-5", "0 or more"),
        (HEADER + "z,1,0", 'has the id "z"'),
        (HEADER + "p,1,0\np,1,1", "line 3: p has a different answer"),
        (HEADER + "p\nq", "holds no answers"),
        ("id,before,after\np,1,0", "holds no answers"),
    ],
)
def test_answers_as_people_type_them(tmp_path, text, expected):
    (path := tmp_path / "answers.csv").write_text(text, "utf-8")
    if isinstance(expected, str):
        with pytest.raises(InputError, match=expected):
            read_answers(path, SAMPLES)
    else:
        assert read_answers(path, SAMPLES) == {
            n: Answer(built=b, demolished=d) for n, (b, d) in expected.items()
        }
