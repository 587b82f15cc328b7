"""Test loss beside LightGBM's at equal settings, for every mode and objective. Nothing is timed."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import geometric_mean, mean

import numpy as np
import pandas as pd

from benchmarks.boosters import Entrant, Params, fit_gbsgd, fit_lightgbm
from benchmarks.harness import Case, Options
from benchmarks.losses import ALPHA, LOSSES, held_out_loss, ndcg
from benchmarks.tables import Table, load_tables

FITS = {"gbsgd": fit_gbsgd, "LightGBM": fit_lightgbm}
TRAIN_ROWS, TEST_ROWS = 10_000, 20_000
ROWS_TIMES_CLASSES = 30_000  # each class has trees of its own, so many classes get fewer rows
SEPARABLE = 0.001  # below this loss a table is solved, and a ratio of losses says nothing
MODES: dict[str, Params] = {
    "defaults": {},
    "GOSS": {"data_sample_strategy": "goss"},
    "DART": {"boosting": "dart"},
    "random forest": {"boosting": "rf", "bagging_fraction": 0.6, "bagging_freq": 1},
    "bagging": {"bagging_fraction": 0.7, "bagging_freq": 1},
    "bagging by class": {"neg_bagging_fraction": 0.5, "bagging_freq": 1},
    "is_unbalance": {"is_unbalance": True},
    "columns by tree": {"feature_fraction": 0.7},
    "columns by node": {"feature_fraction_bynode": 0.7},
    "extra_trees": {"extra_trees": True},
    "path_smooth": {"path_smooth": 10},
    "max_delta_step": {"max_delta_step": 0.5},
    "L1 and L2 penalties": {"lambda_l1": 1, "lambda_l2": 5},
    "max_bin=15": {"max_bin": 15},
    "depthwise": {"grow_policy": "depthwise", "max_depth": 4, "num_leaves": 16},
    "monotone": {},  # these two depend on the table: see `constraints`
    "interactions": {},
}
BINARY_MODES = {"bagging by class", "is_unbalance"}
CLASS_OBJECTIVES = {
    "binary": ["binary", "cross_entropy", "cross_entropy_lambda"],
    "multiclass": ["multiclass", "multiclassova"],
}

Trial = tuple[Table, Table, Params]  # training set, test set, parameters


def constraints(mode: str, train: Table) -> Params:
    "Constraints that suit the table: its numeric columns' own trends, or two halves kept apart."
    columns = range(train.X.shape[1])
    if mode == "interactions":
        return {"interaction_constraints": [list(columns[::2]), list(columns[1::2])]}
    if mode == "monotone":
        numbers = train.X.select_dtypes("number")
        varying = numbers.loc[:, numbers.nunique() > 1].reset_index(drop=True)
        trend = varying.corrwith(pd.Series(train.y)).reindex(train.X.columns).fillna(0)
        return {"monotone_constraints": np.sign(trend).astype(int).tolist()}
    return {}


def mode_trials(mode: str, splits: list[tuple[Table, Table]]) -> Iterator[Trial]:
    for train, test in splits:
        ordered = train.task != "multiclass" and isinstance(train.X, pd.DataFrame)
        if (mode not in BINARY_MODES or train.task == "binary") and (mode != "monotone" or ordered):
            yield train, test, MODES[mode] | constraints(mode, train)


def objective_trials(objective: str, splits: list[tuple[Table, Table]]) -> Iterator[Trial]:
    for_classes = [name for names in CLASS_OBJECTIVES.values() for name in names]
    for train, test in splits:
        least = min(train.y.min(), test.y.min())
        if train.task != "regression":
            fits = objective in CLASS_OBJECTIVES[train.task]
        elif objective in ("poisson", "tweedie"):
            fits = least >= 0
        else:
            fits = least > 0 if objective == "gamma" else objective not in for_classes
        if fits:
            unit = train.y.std() if objective in ("huber", "fair") else 1  # thresholds are near 1
            train, test = (replace(t, objective=objective, y=t.y / unit) for t in (train, test))
            yield train, test, {"alpha": ALPHA, "fair_c": 1}


def compare(name: str, trials: Iterator[Trial], options: Options) -> Iterator[Case]:
    "The geometric mean of each library's losses, and gbsgd's worst table. No table, no case."
    losses = {}
    for train, test, params in trials:
        # LightGBM has no such parameter; with room for every leaf, max_depth alone does the same.
        theirs = {key: value for key, value in params.items() if key != "grow_policy"}
        entrants = Entrant(fit_gbsgd, params), Entrant(fit_lightgbm, theirs)
        models = [entrant(train, options.rounds(), options.threads) for entrant in entrants]
        parts = [test]
        if params.get("is_unbalance"):  # it minimises the mean of the two classes' losses
            parts = [test.take(np.flatnonzero(test.y == label)) for label in (0, 1)]
        pair = [mean(held_out_loss(part, predict(part.X)) for part in parts) for predict in models]
        if max(pair) > SEPARABLE:
            losses[train.name] = pair
    if losses:
        ratios = {table: ours / theirs for table, (ours, theirs) in losses.items()}
        print(f"{name}:", *(f"{table} {ratio:.3f}" for table, ratio in ratios.items()), sep="  ")
        ours, peers = map(geometric_mean, zip(*losses.values(), strict=True))
        detail = {"tables": len(losses), "worst loss ratio": max(ratios.values())}
        yield Case(name, {"gbsgd": {"loss": ours, **detail}, "LightGBM": {"loss": peers}})


def five_folds(name: str, table: Table, options: Options) -> Case:
    "LETOR's rotation: train on three parts, leave the fourth aside, and test on the fifth."
    if len(table.part_rows) == 5:
        part = np.repeat(range(5), table.part_rows)
    else:
        part = pd.factorize(table.query)[0] % 5
    scores: dict[str, list[float]] = {who: [] for who in FITS}
    for fold in range(5):
        role = (part - fold) % 5
        train, test = table.take(np.flatnonzero(role < 3)), table.take(np.flatnonzero(role == 4))
        for who, fit in FITS.items():
            predict = Entrant(fit)(train, options.rounds(), options.threads)
            scores[who].append(ndcg(test, predict(test.X)))
    return Case(name, {who: {"NDCG@10": mean(values)} for who, values in scores.items()})


def run(options: Options) -> Iterator[Case]:
    splits = []
    for table in load_tables(options.tables):
        if table.task == "ranking":
            for objective in ("lambdarank", "rank_xendcg"):
                if options.wants(name := f"objective {objective}, {table.name}"):
                    yield five_folds(name, replace(table, objective=objective), options)
        else:
            train, test = table.split(options.rows(TEST_ROWS))
            rows = min(TRAIN_ROWS, ROWS_TIMES_CLASSES // table.classes)
            splits.append((train.take(slice(rows)), test))
    for objective in LOSSES:
        if options.wants(name := f"objective {objective}"):
            yield from compare(name, objective_trials(objective, splits), options)
    for mode in MODES:
        if options.wants(name := f"mode {mode}"):
            yield from compare(name, mode_trials(mode, splits), options)
