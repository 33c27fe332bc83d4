"""Waste for each building, and models of a simulated survey."""

import json

import numpy as np
import pytest
from ground import command

from wastescope.core.coefficients import Coefficients
from wastescope.core.errors import InputError
from wastescope.core.spreadsheets import csv_bytes
from wastescope.estimate.demolition import learning, perceptrons
from wastescope.estimate.demolition.buildings import demolition_from_table
from wastescope.estimate.demolition.model import Method, _standard, open_model
from wastescope.estimate.demolition.survey import Survey, fit_features, read_survey, scaled

KG_M2 = {"RC": 1900, "masonry": 1300, "wood": 800}
ENCODED_MLP = Method(learner="mlp", encoded=9)


def write_survey(path, count, seed=0):
    """Structure sets the rate, a slab roof adds a fifth, and the rest is noise of 10%."""
    rng = np.random.default_rng(seed)
    rows = [["Building", "Structure", "roof", "floor_area_m2", "Waste (kg/m²)"]]
    for number in range(count):
        structure, roof = rng.choice(list(KG_M2)), rng.choice(["slab", "tile"])
        rate = KG_M2[structure] * (1.2 if roof == "slab" else 1) * np.exp(rng.normal(0, 0.1))
        rows.append(
            [number, structure, roof, rng.integers(40, 300) if number % 9 else "No data", round(rate, 1)]
        )
    path.write_bytes(csv_bytes(rows))
    return path


@pytest.fixture(scope="module")
def survey(tmp_path_factory):
    return read_survey(write_survey(tmp_path_factory.mktemp("survey") / "survey.csv", 300))


@pytest.fixture(scope="module")
def compared(survey):
    return learning.compare(survey, methods=[Method(learner="mean"), Method(learner="svr"), ENCODED_MLP])


def tonnes(folder, text, model=None):
    (folder / "buildings.csv").write_text(text, "utf-8")
    return demolition_from_table(folder / "buildings.csv", Coefficients(), model)


def test_each_building_rests_on_the_best_that_is_known_of_it(tmp_path):
    found = tonnes(
        tmp_path,
        "Building:,2020\nbuilding,floor_area_m2,footprint_m2,storeys,height_m,structure,floors\n"
        "a,500,100,9,,RC\nb,0,100,3,30,砖混结构\nc,,100,,6.4,steel\nd,,100,,,\n",
    )
    assert [
        (b["floor_area_m2"], b["area_basis"], b["rate_basis"], b["waste_t"]) for b in found["buildings"]
    ] == [
        (500, "given", "concrete", 974.5),
        (300, "storeys", "masonry", 391.5),
        (200, "height", "flat", 210),
        (100, "footprint alone", "flat", 105),
    ]
    assert found["total"]["waste_t"] == sum(basis["waste_t"] for basis in found["bases"]) == 1681
    assert (
        "one storey" in found["notes"][1] and "steel" in found["notes"][2] and "floors" in found["notes"][3]
    )
    with pytest.raises(InputError, match="line 3 has no floor_area_m2"):
        tonnes(tmp_path, "building,floor_area_m2\na,5\nb,\n")


def test_the_autoencoder_learns_and_the_intervals_hold_on_new_buildings(compared, tmp_path):
    trials = {trial.method: trial for trial in compared.trials}
    assert trials[ENCODED_MLP].r2 > 0.85 and trials[Method(learner="mean")].r2 < 0
    compared.model.save(tmp_path / "model.npz")
    model, new = open_model(tmp_path / "model.npz"), read_survey(write_survey(tmp_path / "new.csv", 3000, 1))
    ratios, (low, high) = new.rates / model.predict(new.attributes), model.about.interval
    assert np.array_equal(model.predict(new.attributes), compared.model.predict(new.attributes))
    assert 0.85 < np.mean((low <= ratios) & (ratios <= high)) < 0.95 and 0.85 < compared.coverage < 0.95


def test_a_model_speaks_only_for_buildings_like_those_that_it_saw(compared, tmp_path):
    text = "building,floor_area_m2,structure,roof\n"
    text += "a,100,Concrete,Slab\nb,100,wood,\nc,100,wood,thatch\nd,100,,\n"
    a, b, c, d = tonnes(tmp_path, text, compared.model)["buildings"]
    assert [each["rate_basis"] for each in (a, b, c, d)] == ["model", "wood", "wood", "flat"]
    assert a["waste_low_t"] < a["waste_t"] == pytest.approx(228, rel=0.06)
    with pytest.raises(InputError, match="lacks the model's column roof"):
        tonnes(tmp_path, "building,floor_area_m2,structure\na,100,rc\n", compared.model)


@pytest.mark.parametrize("learner", ["svr", "forest", "boosting"])
def test_the_saved_arrays_predict_as_scikit_learn_does(survey, learner):
    inputs = scaled(fit_features(survey, np.arange(200)), survey.attributes).astype(np.float32)
    arrays, estimator = learning.as_arrays(learner, inputs[:200], survey.rates[:200] / 1000)
    assert _standard(learner, arrays, inputs[200:]) == pytest.approx(
        estimator.predict(inputs[200:]), abs=1e-6
    )


def test_no_step_of_a_fold_sees_its_scored_rows_or_the_folds_beside_it(survey):
    folds = learning.folds_of(survey, leave_one_out=True)[:3]
    spoilt = Survey({name: values.copy() for name, values in survey.attributes.items()}, survey.rates.copy())
    spoilt.rates[0], spoilt.attributes["floor_area_m2"][0], spoilt.attributes["roof"][0] = 1e6, 1e6, "tin"
    ((_, together),) = learning.fit(survey, [learnt for learnt, _ in folds], [ENCODED_MLP])
    ((_, alone),) = learning.fit(spoilt, [folds[0][0]], [ENCODED_MLP])
    first, second = (model.predict(survey.attributes) for model in together[:2])
    assert alone[0].predict(survey.attributes) == pytest.approx(first, rel=1e-4) and not np.array_equal(
        first, second
    )


def test_an_outlier_is_left_out_of_training_and_still_scored(survey):
    rates = survey.rates.copy()
    rates[0] = 300_000
    (trial,), model, _ = learning.compare(survey._replace(rates=rates), methods=[Method(learner="mean")])
    assert model.about.mean == pytest.approx(rates[1:].mean(), rel=0.02) and trial.rmse > 17_000


def test_a_minority_of_heavy_buildings_is_learnt_and_no_column_gives_the_answer_away(tmp_path):
    rates = np.random.default_rng(0).normal(1, 0.05, 100) * np.repeat([900, 1950], [85, 15])
    rows = [
        [n, f"{n} High St", 2 + 4 * (n >= 85), -n % 3 - 1, rate / 1000, round(rate)]
        for n, rate in enumerate(rates)
    ]
    (tmp_path / "a.csv").write_bytes(
        csv_bytes([["No.", "address", "storeys", "level", "Waste (t/m²)", "waste_kg_m2"], *rows])
    )
    survey = read_survey(tmp_path / "a.csv")
    model = learning.compare(survey, methods=[Method(learner="svr")]).model
    assert list(survey.attributes) == ["storeys", "level"]
    assert model.predict(survey.attributes)[85:].mean() == pytest.approx(1950, rel=0.05)


def test_a_groups_buildings_stay_in_one_fold(survey):
    groups = np.arange(300).astype(str).astype("U1")
    for learnt, scored in learning.folds_of(survey._replace(groups=groups), False):
        assert len(scored) and not set(groups[learnt]) & set(groups[scored])


def test_an_autoencoder_keeps_what_its_inputs_hold():
    hidden = np.random.default_rng(0).normal(size=(1, 400, 2))
    inputs = (hidden @ np.random.default_rng(1).normal(size=(2, 6)) / 2).astype(np.float32)
    encoder, (weights, biases) = perceptrons.train(inputs, inputs, [np.arange(300)], [3])
    back = perceptrons.encoded(inputs, [encoder]) @ weights + biases
    assert ((back - inputs)[0, 300:] ** 2).mean() < 0.05 * inputs.var()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rows: rows[:20], "19 buildings with a rate"),
        (lambda rows: [*rows, "x,RC,slab,90,0"], "line 42: waste_kg_m2 is 0"),
        (lambda rows: [*rows, "x,RC,slab,about 90,900"], 'line 42: floor_area_m2 is "about 90"'),
        (lambda rows: [rows[0], *(f"{n},RC,slab,90,1.2" for n in range(40))], "looks like tonnes"),
    ],
)
def test_a_doubtful_survey_is_refused(tmp_path, change, message):
    path = write_survey(tmp_path / "survey.csv", 40)
    path.write_text("\n".join(change(path.read_text("utf-8-sig").splitlines())), "utf-8")
    with pytest.raises(InputError, match=message):
        read_survey(path)


def test_the_commands_learn_from_a_survey_and_apply_the_model(tmp_path):
    survey = write_survey(tmp_path / "survey.csv", 60)
    assert "not a model of rates" in command("estimate", "rates", survey, "--out", survey).stderr
    learnt = json.loads(
        command(
            "estimate", "rates", survey, "--group=structure", "--out", tmp_path / "m.npz", "--json"
        ).stdout
    )
    assert len(learnt["trials"]) == 26 and learnt["features"] == ["roof", "floor_area_m2"]
    assert learnt["trials"][0]["r2"] < 0, "a structure that was never seen cannot be predicted"
    (tmp_path / "site.csv").write_text("building,floor_area_m2,roof\na,1000,slab\n")
    (row,) = json.loads(
        command("estimate", "demolition", "site.csv", "--model=m.npz", "--json", cwd=tmp_path).stdout
    )["buildings"]
    assert row["rate_basis"] == "model" and 800 < row["waste_t"] < 2400
