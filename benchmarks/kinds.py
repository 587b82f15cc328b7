"""Kinds of work other than dense binary data, each through `train` and through the estimators."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import ndtr

from benchmarks.boosters import FOLDS, Params, contest, cross_validators, rivals
from benchmarks.harness import Case, Options
from benchmarks.tables import Table, generate, shape_name

TEST_ROWS = 20_000
CLASSES, LEVELS, QUERY_ROWS = 26, 50, 50


def _random(table: Table) -> np.random.Generator:
    "Seeded by the table, so that the test rows do not repeat the training rows' noise."
    return np.random.default_rng(table.X[0].view(np.uint32))


def few_valued(table: Table) -> Table:
    "Columns of 2 to 9 values."
    counts = 2 + np.arange(table.X.shape[1]) % 8
    return replace(table, X=np.floor(0.999 * ndtr(table.X) * counts).astype(np.float32))


def skewed(table: Table) -> Table:
    "As amounts of money are: mostly zero, and otherwise with a long tail."
    return replace(table, X=np.expm1(3 * np.maximum(table.X - 0.5, 0)))


def missing(table: Table) -> Table:
    gaps = _random(table).random(table.X.shape) < 0.3
    return replace(table, X=np.where(gaps, np.float32("nan"), table.X))


def categorical(table: Table) -> Table:
    "A frame in which every other column has levels, in an order that means nothing."
    frame = pd.DataFrame(table.X).add_prefix("x")
    shuffled = np.random.default_rng(0).permutation(LEVELS)
    for name in frame.columns[::2]:
        codes = shuffled[(0.999 * LEVELS * ndtr(frame[name].to_numpy())).astype(int)]
        frame[name] = pd.Categorical.from_codes(codes, range(LEVELS))
    return replace(table, X=frame)


def mostly_zero(table: Table) -> Table:
    "A CSR matrix that stores 5% of its cells."
    return replace(table, X=sparse.csr_matrix(table.X * (np.abs(table.X) > 1.96)))


def classes(table: Table) -> Table:
    weights = np.random.default_rng(0).normal(size=(table.X.shape[1], CLASSES))
    noise = _random(table).gumbel(size=(len(table.y), CLASSES))
    y = (table.X @ weights + noise).argmax(axis=1).astype(np.float64)
    return replace(table, task="multiclass", objective="multiclass", y=y, classes=CLASSES)


def queries(table: Table) -> Table:
    "Five grades of relevance, the higher ones rare."
    grades = np.digitize(table.y, [0, 1.2, 2.2, 3.2]).astype(np.float64)
    query = np.arange(len(grades)) // QUERY_ROWS
    return replace(table, task="ranking", objective="lambdarank", y=grades, query=query)


def watched(table: Table) -> Table:
    return replace(table, valid=generate(len(table.y) // 4, table.X.shape[1], seed=2))


@dataclass(frozen=True)
class Kind:
    name: str
    change: Callable[[Table], Table] = replace  # applied to generated training and test rows
    task: str = "binary"  # of those rows
    params: Params = field(default_factory=dict)
    rows: int = 50_000
    columns: int = 28
    rounds: int = 100
    routes: tuple[str, ...] = ("train", "estimator")


KINDS = [
    Kind("few-valued", few_valued),
    Kind("skewed", skewed),
    Kind("30% missing", missing),
    Kind("categorical", categorical),
    Kind("sparse", mostly_zero, columns=200),
    Kind("narrow", rows=200_000, columns=5),
    Kind("wide", rows=10_000, columns=2000, rounds=10),
    Kind("long", rows=10_000_000, columns=10, rounds=20, routes=("train",)),
    Kind(f"{CLASSES} classes", classes, rows=20_000, columns=16, rounds=20),
    Kind("ranking", queries, "regression"),
    Kind("L1", lambda table: replace(table, objective="regression_l1"), "regression"),
    Kind("quantile", lambda table: replace(table, objective="quantile"), "regression"),
    Kind("bagging", params={"bagging_fraction": 0.5, "bagging_freq": 1}),
    Kind("column sampling", params={"feature_fraction": 0.5}),
    Kind("GOSS", params={"data_sample_strategy": "goss"}, rows=100_000),
    Kind("DART", params={"boosting": "dart", "drop_rate": 0.1, "skip_drop": 0.5}, rows=20_000),
    Kind("validation AUC", watched, params={"metric": "auc"}),
    Kind(f"{FOLDS} folds", routes=("cv",)),
]


def run(options: Options) -> Iterator[Case]:
    for kind in KINDS:
        for route in kind.routes:
            shape = shape_name(kind.rows, kind.columns)
            name = f"{kind.name}, {shape}, {kind.rounds} rounds, {route}"
            if options.wants(name):
                train, test = (
                    kind.change(generate(options.rows(n), kind.columns, kind.task, seed))
                    for seed, n in enumerate((kind.rows, TEST_ROWS))
                )
                entrants = rivals(train, route == "estimator", **kind.params)
                entrants = cross_validators() if route == "cv" else entrants
                yield contest(name, entrants, train, test, options.rounds(kind.rounds), options)
