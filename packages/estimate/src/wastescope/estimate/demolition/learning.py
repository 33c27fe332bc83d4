"""Comparing the autoencoder paper's models on a survey, and fitting the best.

The paper filters and scales the whole survey before it validates, which leaks. Here every step sees only its
fold's training rows, and the outliers that it drops are still scored.
"""

import math
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.model_selection import GroupKFold, KFold, LeaveOneGroupOut, LeaveOneOut
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor

from wastescope.core.errors import InputError
from wastescope.core.progress import progress
from wastescope.estimate.demolition import perceptrons
from wastescope.estimate.demolition.model import (
    Arrays,
    Description,
    Learner,
    Method,
    RateModel,
    named_layers,
    named_trees,
)
from wastescope.estimate.demolition.survey import Floats, Survey, fit_features, scaled

SIZES = (3, 6, 9, 15, 20, 25, 30)
HIDDEN = (10, 30)
TREES, SPLIT_FEATURES = 150, 6
FOLDS, FOLDS_AT_ONCE = 10, 64
LEVEL = 0.9
LEAST_RANGE = 0.05
"""Of the logarithms. Where most rates are copied from one table, the rest are not all outliers."""

_PAPER: tuple[Learner, ...] = ("mlp", "svr", "forest")
METHODS = (
    Method(learner="mean"),
    Method(learner="boosting"),
    *(Method(learner=learner, encoded=size) for size in (None, *SIZES) for learner in _PAPER),
)

Rows = NDArray[np.intp]
Fold = tuple[Rows, Rows]
"""The rows to learn from, and those to score."""
MOST_FOLDS = 2000


class Trial(NamedTuple):
    """A method's errors on buildings that it had not seen (eq. 6-9), in kg for each square metre."""

    method: Method
    mae: float
    rmse: float
    r2: float
    r: float | None
    bias: float
    """Of the sum of its predictions, as a share of the true sum."""


class Comparison(NamedTuple):
    trials: list[Trial]
    """The best first."""
    model: RateModel
    coverage: float
    """Of the best's intervals, with each fold's drawn from the errors of the other folds."""


def folds_of(survey: Survey, leave_one_out: bool) -> list[Fold]:
    if leave_one_out and len(survey.rates if survey.groups is None else set(survey.groups)) > MOST_FOLDS:
        raise InputError(f"--leave-one-out takes up to {MOST_FOLDS:,} buildings or groups. Leave it out.")
    if survey.groups is None:
        return list(
            (LeaveOneOut() if leave_one_out else KFold(FOLDS, shuffle=True, random_state=0)).split(
                survey.rates
            )
        )
    if (count := len(set(survey.groups))) < 3:
        raise InputError(f"The survey has {count} groups, too few to validate across. Leave out --group.")
    splitter = LeaveOneGroupOut() if leave_one_out else GroupKFold(min(count, FOLDS))
    return list(splitter.split(survey.rates, groups=survey.groups))


def compare(survey: Survey, leave_one_out: bool = False, methods: Sequence[Method] = METHODS) -> Comparison:
    folds, rates = folds_of(survey, leave_one_out), survey.rates
    unseen = out_of_fold(survey, folds, methods)
    trials = sorted((_trial(method, found, rates) for method, found in unseen.items()), key=lambda t: t.rmse)
    ratios, held = rates / unseen[trials[0].method], 0
    for learnt, scored in folds:
        low, high = _interval(ratios[learnt])
        held += int(np.count_nonzero((low <= ratios[scored]) & (ratios[scored] <= high)))
    ((_, (model,)),) = fit(survey, [np.arange(len(rates))], [trials[0].method])
    about = model.about.model_copy(update={"interval": _interval(ratios)})
    return Comparison(trials, RateModel(about, model.arrays), held / len(rates))


def out_of_fold(survey: Survey, folds: Sequence[Fold], methods: Sequence[Method]) -> dict[Method, Floats]:
    found = {method: np.full(len(survey.rates), np.nan) for method in methods}
    with progress("Validating", len(folds) * len(methods), "fit") as bar:
        for first in range(0, len(folds), FOLDS_AT_ONCE):
            learnt, scored = zip(*folds[first : first + FOLDS_AT_ONCE], strict=True)
            for method, models in fit(survey, learnt, methods):
                for model, rows in zip(models, scored, strict=True):
                    found[method][rows] = model.predict(
                        {name: a[rows] for name, a in survey.attributes.items()}
                    )
                bar.update(len(models))
    return found


def fit(
    survey: Survey, folds: Sequence[Rows], methods: Sequence[Method]
) -> Iterator[tuple[Method, list[RateModel]]]:
    """Each method, with its model for each fold's rows."""
    features = [fit_features(survey, fold) for fold in folds]
    plain = np.array([scaled(own, survey.attributes) for own in features], np.float32)
    rows = [without_outliers(inputs, survey.rates, fold) for inputs, fold in zip(plain, folds, strict=True)]
    abouts = [
        Description(
            method=methods[0],
            features=own,
            buildings=len(rates),
            mean=rates.mean(),
            spread=rates.std() or 1,
            bounds=(rates.min(), rates.max()),
        )
        for own, rates in zip(features, (survey.rates[kept] for kept in rows), strict=True)
    ]
    targets = np.array([(survey.rates[:, None] - about.mean) / about.spread for about in abouts], np.float32)
    sizes = dict.fromkeys(method.encoded for method in methods)
    wide = [perceptrons.autoencoder(plain, rows, max(2 * plain.shape[2], 12))] if any(sizes) else []
    for size in sizes:
        encoder = (
            [*wide, perceptrons.autoencoder(perceptrons.encoded(plain, wide), rows, size)] if size else []
        )
        inputs = perceptrons.encoded(plain, encoder)
        for method in (method for method in methods if method.encoded == size):
            learnt = _learnt(method.learner, inputs, targets, rows)
            yield (
                method,
                [
                    RateModel(
                        about.model_copy(update={"method": method}),
                        named_layers(encoder, "encoder", n) | learnt[n],
                    )
                    for n, about in enumerate(abouts)
                ],
            )


def without_outliers(inputs: Any, rates: Floats, rows: Rows) -> Rows:
    """The paper's fences at 1.5 interquartile ranges (eq. 3), on each rate against similar buildings'.

    On the rates themselves they would drop every tall building from a survey of mostly low ones.
    """
    logs = np.log(rates[rows])
    alike = (
        DecisionTreeRegressor(max_depth=3, min_samples_leaf=5, random_state=0)
        .fit(inputs[rows], logs)
        .apply(inputs[rows])
    )
    for leaf in np.unique(alike):
        logs[alike == leaf] -= np.median(logs[alike == leaf])
    first, third = np.quantile(logs, [0.25, 0.75])
    reach = 1.5 * max(third - first, LEAST_RANGE)
    return rows.compress((first - reach <= logs) & (logs <= third + reach))


def _learnt(learner: Learner, inputs: Any, targets: Any, rows: Sequence[Rows]) -> list[Arrays]:
    if learner == "mlp":
        layers = perceptrons.train(inputs, targets, rows, HIDDEN)
        return [named_layers(layers, "mlp", fold) for fold in range(len(rows))]
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        return list(
            pool.map(lambda x, y, own: as_arrays(learner, x[own], y[own, 0])[0], inputs, targets, rows)
        )


def as_arrays(learner: Learner, inputs: Any, targets: Any) -> tuple[Arrays, Any]:
    """With the estimator that they came from. The paper's C of 0.001 makes SVR a constant, so ours is 1."""
    match learner:
        case "svr":
            gamma = 1 / (
                float(inputs.var(0).sum()) or 1
            )  # the paper's 1/K, where the features are standardised
            svr = SVR(gamma=gamma).fit(inputs, targets)
            return {
                "vectors": svr.support_vectors_,
                "weights": svr.dual_coef_[0],
                "start": svr.intercept_,
                "gamma": np.array(gamma),
            }, svr
        case "forest":
            forest = RandomForestRegressor(
                TREES, max_features=min(SPLIT_FEATURES, inputs.shape[1]), min_samples_leaf=3, random_state=0
            )
            return named_trees(
                [tree.tree_ for tree in forest.fit(inputs, targets).estimators_], 1 / TREES, 0
            ), forest
        case "boosting":
            boosted = GradientBoostingRegressor(learning_rate=0.05, min_samples_leaf=5, random_state=0).fit(
                inputs, targets
            )
            trees = [tree.tree_ for tree in boosted.estimators_[:, 0]]
            return named_trees(trees, boosted.learning_rate, boosted.init_.constant_.item()), boosted
    return {}, None


def _trial(method: Method, found: Floats, rates: Floats) -> Trial:
    errors = found - rates
    r = float(np.corrcoef(found, rates)[0, 1]) if found.std() > 1e-6 and rates.std() else None
    squares = float((errors**2).mean())
    return Trial(
        method,
        float(np.abs(errors).mean()),
        squares**0.5,
        1 - squares / (float(rates.var()) or 1),
        r,
        float(errors.sum() / rates.sum()),
    )


def _interval(ratios: Floats) -> tuple[float, float]:
    """Conformal: the ratios of true to predicted rate whose ranks leave 5% of new buildings on each side."""
    ranked, beyond = np.sort(ratios), max(math.floor(round((len(ratios) + 1) * (1 - LEVEL) / 2, 9)), 1)
    return float(ranked[beyond - 1]), float(ranked[-beyond])
