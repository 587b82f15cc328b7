"""The four boosters behind one interface, at equal settings, and a contest between them."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import lightgbm
import xgboost
from scipy import sparse
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

import gbsgd
from benchmarks.harness import Case, Options, race
from benchmarks.losses import held_out_loss
from benchmarks.tables import Table

Params = dict[str, Any]  # under LightGBM's names
Predict = Callable[[Any], Any]

WARM_UP_ROUNDS = 12  # GOSS starts to sample in round 11
SHARED: Params = {
    "num_leaves": 31,
    "learning_rate": 0.1,
    "max_bin": 255,
    "min_data_in_leaf": 20,
    "min_sum_hessian_in_leaf": 1e-3,
    "lambda_l2": 0.0,
    "verbosity": -1,
}
XGBOOST_OBJECTIVES = {
    "regression": "reg:squarederror",
    "poisson": "count:poisson",
    "gamma": "reg:gamma",
    "tweedie": "reg:tweedie",
    "binary": "binary:logistic",
    "multiclass": "multi:softprob",
    "lambdarank": "rank:ndcg",
}
SKLEARN_LOSSES = {
    "regression": "squared_error",
    "poisson": "poisson",
    "gamma": "gamma",
    "binary": "log_loss",
    "multiclass": "log_loss",
}


def through_train(library: Any, params: Params, train: Table, rounds: int) -> Predict:
    "gbsgd and LightGBM take the very same call."
    booster = library.train(params, library.Dataset(train.X, train.y, group=train.group), rounds)
    return partial(booster.predict, num_threads=params["num_threads"])


def through_estimator(prefix: str, params: Params, train: Table, rounds: int) -> Predict:
    library = gbsgd if prefix == "GBDT" else lightgbm
    kind = "Regressor" if train.task == "regression" else "Classifier"
    model = getattr(library, prefix + kind)(n_estimators=rounds, **params)
    return _predictor(model.fit(train.X, train.y), train)


def fit_xgboost(params: Params, train: Table, rounds: int) -> Predict:
    settings = {
        "objective": XGBOOST_OBJECTIVES[params["objective"]],
        "tree_method": "hist",
        "grow_policy": "lossguide",
        "max_depth": 0,
        "max_leaves": params["num_leaves"],
        "max_bin": params["max_bin"],
        "eta": params["learning_rate"],
        "lambda": params["lambda_l2"],
        "min_child_weight": params["min_sum_hessian_in_leaf"],  # it has no minimum of rows
        "nthread": params["num_threads"],
        **({"num_class": train.classes} if train.task == "multiclass" else {}),
    }
    data = xgboost.QuantileDMatrix(
        train.X,
        train.y,
        group=train.group,
        max_bin=params["max_bin"],
        enable_categorical=True,
        nthread=params["num_threads"],
    )
    return xgboost.train(settings, data, rounds).inplace_predict


def fit_sklearn(params: Params, train: Table, rounds: int) -> Predict:
    "Its threads come from OMP_NUM_THREADS, which the command sets."
    regression = train.task == "regression"
    model = (HistGradientBoostingRegressor if regression else HistGradientBoostingClassifier)(
        loss=SKLEARN_LOSSES[params["objective"]],
        max_iter=rounds,
        max_leaf_nodes=params["num_leaves"],
        max_bins=params["max_bin"],
        learning_rate=params["learning_rate"],
        l2_regularization=params["lambda_l2"],
        min_samples_leaf=params["min_data_in_leaf"],
        early_stopping=False,
        random_state=0,
    )
    return _predictor(model.fit(train.X, train.y), train)


def _predictor(model: Any, train: Table) -> Predict:
    return model.predict if train.task == "regression" else model.predict_proba


def fit_gbsgd(params: Params, train: Table, rounds: int) -> Predict:
    return through_train(gbsgd, params, train, rounds)


def fit_lightgbm(params: Params, train: Table, rounds: int) -> Predict:
    return through_train(lightgbm, params, train, rounds)


@dataclasses.dataclass(frozen=True)
class Entrant:
    fit: Callable[[Params, Table, int], Predict]
    params: Params = dataclasses.field(default_factory=dict)  # on top of SHARED

    def __call__(self, train: Table, rounds: int, threads: int) -> Predict:
        params = {**SHARED, "objective": train.objective, "num_threads": threads, **self.params}
        if train.task == "multiclass":
            params["num_class"] = train.classes
        return self.fit(params, train, rounds)


def field(train: Table, estimators: bool = False, **params: Any) -> dict[str, Entrant]:
    "Every library that can fit this table."
    fits: dict[str, Any] = {"gbsgd": fit_gbsgd, "LightGBM": fit_lightgbm}
    if estimators:
        fits["gbsgd"] = partial(through_estimator, "GBDT")
        fits["LightGBM"] = partial(through_estimator, "LGBM")
    if train.objective in XGBOOST_OBJECTIVES:
        fits["XGBoost"] = fit_xgboost
    few_levels = all(train.X[column].nunique() <= 255 for column in train.categorical)
    if train.objective in SKLEARN_LOSSES and few_levels and not sparse.issparse(train.X):
        fits["scikit-learn"] = fit_sklearn
    return {name: Entrant(fit, params) for name, fit in fits.items()}


def contest(
    name: str,
    entrants: Mapping[str, Entrant],
    train: Table,
    test: Table,
    rounds: int,
    options: Options,
) -> Case:
    "Time each fit from the raw table, then each prediction of the test set, and score it."
    fits = race(
        {who: partial(fit, train, rounds, options.threads) for who, fit in entrants.items()},
        options,
        warm_ups=[
            partial(fit, train, WARM_UP_ROUNDS, options.threads) for fit in entrants.values()
        ],
    )
    predictions = race({who: partial(fits[who].value, test.X) for who in entrants}, options)
    figures = {
        who: {"fit": fits[who].seconds, "predict": seconds, "loss": held_out_loss(test, predicted)}
        for who, (seconds, predicted) in predictions.items()
    }
    return Case(name, figures)
