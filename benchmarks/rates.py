"""Compares the models of demolition rates on two public tables, and times leave-one-out validation.

Usage: rates.py DATA
"""

import csv
import sys
import time
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor

from wastescope.core.spreadsheets import csv_bytes
from wastescope.estimate.demolition import learning, perceptrons
from wastescope.estimate.demolition.model import Method
from wastescope.estimate.demolition.survey import Survey, fit_features, read_survey, scaled

ROWS, LOOPED = 690, 40


def material_intensity(tables):
    """A building's rate is the sum of the materials that its source reports."""
    with (tables / "material-intensity/buildings.csv").open(encoding="latin-1", newline="") as file:
        reader = csv.DictReader(file)
        materials = reader.fieldnames[
            reader.fieldnames.index("steel") : reader.fieldnames.index("building_description")
        ]
        kept = [
            "publication_title",
            "global_region",
            "function",
            "structure",
            "construction_period_end",
        ]
        rows = [
            [
                sum(
                    float(row[name])
                    for name in materials
                    if row[name].strip() not in ("NA", "NULL", "unspecified", "")
                )
                or None,
                *map(row.get, kept),
            ]
            for row in reader
        ]
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "survey.csv").write_bytes(csv_bytes([["waste_kg_m2", *kept], *rows]))
        return read_survey(path, group="publication_title")


def carbenmats(tables):
    """Few of its rows name their publication, so a country stands for a source."""
    features = ["bldg_use_type", "bldg_struct_type", "bldg_roof_type", "bldg_floors_ag", "bldg_area_gfa"]
    return read_survey(
        tables / "carbenmats/gbdb_data_core.csv", "inv_mat_mass_total_m2", features, "site_country"
    )


def compare(name, survey):
    for split, version in (("by source", survey), ("at random", survey._replace(groups=None))):
        began = time.perf_counter()
        trials, model, coverage = learning.compare(version)
        print(f"{name}, {len(survey.rates)} buildings, {len(set(survey.groups))} sources, split {split}")
        best_encoded = {t.method.learner: t for t in reversed(trials) if t.method.encoded}
        for t in (t for t in trials if not t.method.encoded or t in best_encoded.values()):
            print(
                f"  {t.method.name:24} MAE {t.mae:5.0f} RMSE {t.rmse:5.0f} "
                f"R2 {t.r2:6.3f} R {t.r:6.3f} bias {t.bias:+.0%}"
            )
        print(
            f"  Interval {np.round(model.about.interval, 2)} holds {coverage:.1%}; "
            f"{time.perf_counter() - began:.0f} s"
        )


def plain_fold(survey, learnt, scored):
    """The same networks, batches and number of steps, by scikit-learn."""
    inputs = scaled(fit_features(survey, learnt), survey.attributes).astype(np.float32)
    rates = survey.rates[rows := learning.without_outliers(inputs, survey.rates, learnt)]
    epochs = round(perceptrons.STEPS / -(-len(rows) // perceptrons.BATCH))

    def network(hidden, targets):
        settings = {"batch_size": perceptrons.BATCH, "learning_rate_init": 0.005, "n_iter_no_change": epochs}
        return MLPRegressor(
            hidden_layer_sizes=hidden, activation="tanh", max_iter=epochs, random_state=0, **settings
        ).fit(inputs[rows], targets)

    for width in (12, 25):
        storey = network([width], inputs[rows])
        inputs = np.tanh(inputs @ storey.coefs_[0] + storey.intercepts_[0])
    standard = ((rates - rates.mean()) / rates.std()).astype(np.float32)
    return network(learning.HIDDEN, standard).predict(inputs[scored])[0] * rates.std() + rates.mean()


def leave_one_out(whole):
    rows = np.random.default_rng(0).permutation(len(whole.rates))[:ROWS]
    survey = Survey({name: values[rows] for name, values in whole.attributes.items()}, whole.rates[rows])
    folds, method = learning.folds_of(survey, True), Method(learner="mlp", encoded=25)
    began = time.perf_counter()
    ours = learning.out_of_fold(survey, folds, [method])[method]
    ours_s, began = time.perf_counter() - began, time.perf_counter()
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        plain = np.array([plain_fold(survey, *fold) for fold in folds[:LOOPED]])
    plain_s = (time.perf_counter() - began) * ROWS / LOOPED
    errors = [f"{np.abs(found[:LOOPED] - survey.rates[:LOOPED]).mean():.0f}" for found in (ours, plain)]
    print(
        f"Leave-one-out: {ours_s:.1f} s, against {plain_s:.0f} s from {LOOPED} folds of a loop: "
        f"{plain_s / ours_s:.1f} times"
    )
    print(f"MAE on those folds: {' and '.join(errors)}")


if __name__ == "__main__":
    tables = Path(sys.argv[1]) / "tables"
    leave_one_out(intensity := material_intensity(tables))
    compare("Material intensity", intensity)
    compare("CarbEnMats", carbenmats(tables))
