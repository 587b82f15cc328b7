"""The four boosters behind one interface, at equal settings, and a contest between them."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import lightgbm
import numpy as np
import xgboost
from scipy import sparse
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

import gbsgd
from benchmarks.harness import Case, Options, race
from benchmarks.losses import ALPHA, held_out_loss
from benchmarks.tables import Table

Params = dict[str, Any]  # under LightGBM's names
Predict = Callable[..., Any]

WARM_UP_ROUNDS = 12  # GOSS starts to sample in round 11
WARM_UP_ROWS = 1_000_000
FOLDS = 3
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
    "regression_l1": "reg:absoluteerror",
    "quantile": "reg:quantileerror",
    "poisson": "count:poisson",
    "gamma": "reg:gamma",
    "tweedie": "reg:tweedie",
    "binary": "binary:logistic",
    "multiclass": "multi:softprob",
    "lambdarank": "rank:ndcg",
}
XGBOOST_NAMES = {  # of the parameters that only some cases set
    "bagging_fraction": "subsample",
    "feature_fraction": "colsample_bytree",
    "boosting": "booster",
    "drop_rate": "rate_drop",
    "skip_drop": "skip_drop",
    "metric": "eval_metric",
    "num_class": "num_class",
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
    data = library.Dataset(train.X, train.y, group=train.group)
    watched = [data.create_valid(train.valid.X, train.valid.y)] if train.valid else None
    booster = library.train(params, data, rounds, watched)
    return partial(booster.predict, num_threads=params["num_threads"])


def through_cv(library: Any, params: Params, train: Table, rounds: int) -> Predict:
    "The prediction is the mean of the folds' models."
    data = library.Dataset(train.X, train.y)
    folds = library.cv(params, data, rounds, nfold=FOLDS, return_cvbooster=True)["cvbooster"]
    return lambda X: np.mean(folds.predict(X, num_threads=params["num_threads"]), axis=0)


def through_estimator(prefix: str, params: Params, train: Table, rounds: int) -> Predict:
    library = gbsgd if prefix == "GBDT" else lightgbm
    kind = {"regression": "Regressor", "ranking": "Ranker"}.get(train.task, "Classifier")
    model = getattr(library, prefix + kind)(n_estimators=rounds, **params)
    extras: Params = {"group": train.group} if train.task == "ranking" else {}
    if train.valid:
        extras |= {"eval_X": train.valid.X, "eval_y": train.valid.y}
    return _predictor(model.fit(train.X, train.y, **extras), train)


def _for_xgboost(params: Params) -> Params:
    return {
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
        **({"quantile_alpha": ALPHA} if params["objective"] == "quantile" else {}),
        **{theirs: params[name] for name, theirs in XGBOOST_NAMES.items() if name in params},
    }


def fit_xgboost(params: Params, train: Table, rounds: int) -> Predict:
    matrix = partial(
        xgboost.QuantileDMatrix,
        max_bin=params["max_bin"],
        enable_categorical=True,
        nthread=params["num_threads"],
    )
    data = matrix(train.X, train.y, group=train.group)
    watched = [(matrix(train.valid.X, train.valid.y, ref=data), "valid")] if train.valid else None
    booster = xgboost.train(_for_xgboost(params), data, rounds, evals=watched, verbose_eval=False)
    return booster.inplace_predict


class _KeepFolds(xgboost.callback.TrainingCallback):
    def after_training(self, model: Any) -> Any:
        self.boosters = [fold.bst for fold in model.cvfolds]
        return model


def cv_xgboost(params: Params, train: Table, rounds: int) -> Predict:
    data, kept = xgboost.DMatrix(train.X, train.y, nthread=params["num_threads"]), _KeepFolds()
    xgboost.cv(_for_xgboost(params), data, rounds, nfold=FOLDS, stratified=True, callbacks=[kept])
    return lambda X: np.mean([booster.inplace_predict(X) for booster in kept.boosters], axis=0)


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
    return model.predict if train.task in ("regression", "ranking") else model.predict_proba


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


def pair(**params: Any) -> dict[str, Entrant]:
    return {"gbsgd": Entrant(fit_gbsgd, params), "LightGBM": Entrant(fit_lightgbm, params)}


def rivals(train: Table, estimators: bool = False, **params: Any) -> dict[str, Entrant]:
    "gbsgd, LightGBM and, where it can do the same work, XGBoost."
    fits: dict[str, Any] = {"gbsgd": fit_gbsgd, "LightGBM": fit_lightgbm}
    if estimators:
        fits["gbsgd"] = partial(through_estimator, "GBDT")
        fits["LightGBM"] = partial(through_estimator, "LGBM")
    if train.objective in XGBOOST_OBJECTIVES and params.get("data_sample_strategy") != "goss":
        fits["XGBoost"] = fit_xgboost
    return {name: Entrant(fit, params) for name, fit in fits.items()}


def cross_validators() -> dict[str, Entrant]:
    return {
        "gbsgd": Entrant(partial(through_cv, gbsgd)),
        "LightGBM": Entrant(partial(through_cv, lightgbm)),
        "XGBoost": Entrant(cv_xgboost),
    }


def field(train: Table, estimators: bool = False, **params: Any) -> dict[str, Entrant]:
    "Every library that can fit this table."
    entrants = rivals(train, estimators, **params)
    few_levels = all(train.X[column].nunique() <= 255 for column in train.categorical)
    if train.objective in SKLEARN_LOSSES and few_levels and not sparse.issparse(train.X):
        entrants["scikit-learn"] = Entrant(fit_sklearn, params)
    return entrants


def contest(
    name: str,
    entrants: Mapping[str, Entrant],
    train: Table,
    test: Table,
    rounds: int,
    options: Options,
) -> Case:
    "Time each fit from the raw table, then each prediction of the test set, and score it."
    sample = train if len(train.y) <= WARM_UP_ROWS else train.take(slice(WARM_UP_ROWS))
    few = min(WARM_UP_ROUNDS, 2 + rounds // 10)
    fits = race(
        {who: partial(fit, train, rounds, options.threads) for who, fit in entrants.items()},
        options,
        warm_ups=[partial(fit, sample, few, options.threads) for fit in entrants.values()],
    )
    predictions = race({who: partial(fits[who].value, test.X) for who in entrants}, options)
    figures = {
        who: {"fit": fits[who].seconds, "predict": seconds, "loss": held_out_loss(test, predicted)}
        for who, (seconds, predicted) in predictions.items()
    }
    return Case(name, figures)
