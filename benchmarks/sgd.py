"""SGDRegressor beside scikit-learn's: at equal epochs, and on the way to least squares.

Only the cases at equal epochs report `fit`, so they alone make up the suite's mean speed.
"""

import sys
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn import linear_model
from sklearn.exceptions import ConvergenceWarning
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import gbsgd
from benchmarks.harness import Case, Options, race
from benchmarks.tables import Table, load_tables

SHAPES = {  # rows, columns, stored values per row (None is dense), epochs
    "small": (500, 13, None, 100),
    "narrow": (100_000, 1, None, 10),
    "tall": (1_000_000, 20, None, 10),
    "wide": (100_000, 500, None, 10),
    "sparse": (200_000, 20_000, 30, 10),
}
CLOSE = 0.002  # of R², to count as having reached least squares
BUDGETS = (1, 2, 3, 5, 8, 12, 20, 30, 50)  # epochs
MOST_LEVELS = 50  # a categorical column with more is left out


def generated(n: int, columns: int, stored: int | None) -> tuple[Any, Any]:
    "Columns on which both libraries are stable, and a linear label with a best R² near 0.8."
    random = np.random.default_rng(0)
    if stored is None:
        X = random.standard_normal((n, columns))
    else:
        X = sparse.random(n, columns, stored / columns, "csr", random_state=random)
    signal = X @ random.standard_normal(columns)
    return X, signal + 0.5 * signal.std() * random.standard_normal(n)


def numeric(table: Table) -> Any:
    "The raw columns, with small categories one-hot and gaps filled by the median."
    large = [name for name in table.categorical if table.X[name].nunique() > MOST_LEVELS]
    frame = pd.get_dummies(table.X.drop(columns=large)).astype(float)
    return np.ascontiguousarray(frame.fillna(frame.median()))


def fit_gbsgd(X: Any, y: Any, **params: Any) -> Any:
    return gbsgd.SGDRegressor(random_state=0, **params).fit(X, y)


def fit_sklearn(X: Any, y: Any, **params: Any) -> Any:
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return linear_model.SGDRegressor(penalty=None, random_state=0, **params).fit(X, y)


def fit_scaled_sklearn(X: Any, y: Any, **params: Any) -> Any:
    scaler = StandardScaler()
    return make_pipeline(scaler, fit_sklearn(scaler.fit_transform(X), y, **params))


def least_squares_r2(X: Any, y: Any) -> float:
    Z = StandardScaler().fit_transform(X)
    residuals = y - y.mean() - Z @ np.linalg.lstsq(Z, y - y.mean(), rcond=1e-10)[0]
    return float(1 - residuals.var() / y.var())


def equal_epochs(name: str, X: Any, y: Any, epochs: int, options: Options) -> Case:
    fits = {"gbsgd": fit_gbsgd, "scikit-learn": fit_sklearn}
    entrants = {who: partial(fit, X, y, max_iter=epochs, tol=None) for who, fit in fits.items()}
    timed = race(entrants, options).items()
    return Case(name, {who: {"fit": t.seconds, "R²": t.value.score(X, y)} for who, t in timed})


def to_least_squares(name: str, X: Any, y: Any, options: Options) -> Case:
    """The time of the fewest epochs that come close to least squares, scaling included.

    An entrant that never does is timed at the largest budget, and its gap shows it.
    """
    best = least_squares_r2(X, y)
    entrants: dict[str, Callable[[], Any]] = {}
    budgets = {}
    for who, fit in {"gbsgd": fit_gbsgd, "scikit-learn, scaled": fit_scaled_sklearn}.items():
        for epochs in BUDGETS:
            entrants[who], budgets[who] = partial(fit, X, y, max_iter=epochs, tol=None), epochs
            if best - entrants[who]().score(X, y) < CLOSE:
                break
    figures = {
        who: {"seconds": t.seconds, "passes": budgets[who], "R² gap": best - t.value.score(X, y)}
        for who, t in race(entrants, options).items()
    }
    return Case(name, figures)


def defaults(name: str, X: Any, y: Any, options: Options) -> Case:
    "How far short of least squares' training R² each library stops, left to itself."
    best = least_squares_r2(X, y)
    fits = {"gbsgd": fit_gbsgd, "scikit-learn": fit_sklearn}
    fits["scikit-learn, scaled"] = fit_scaled_sklearn
    figures = {}
    for who, t in race({who: partial(fit, X, y) for who, fit in fits.items()}, options).items():
        passes = (t.value[-1] if hasattr(t.value, "steps") else t.value).n_iter_
        figures[who] = {
            "seconds": t.seconds,
            "passes": passes,
            "R² gap": best - t.value.score(X, y),
        }
    return Case(name, figures)


def run(options: Options) -> Iterator[Case]:
    for shape, (n, columns, stored, epochs) in SHAPES.items():
        n = options.rows(n)
        equal, chase = f"{shape} {n}x{columns}, {epochs} epochs", f"{shape}, to least squares"
        if options.wants(equal):
            yield equal_epochs(equal, *generated(n, columns, stored), epochs, options)
        if stored is None and options.wants(chase):
            yield to_least_squares(chase, *generated(n, columns, stored), options)
    for table in load_tables(options.tables):
        if table.task != "regression" or sparse.issparse(table.X):
            continue
        table = table.take(slice(options.rows(len(table.y))))
        for what, contest in {"defaults": defaults, "to least squares": to_least_squares}.items():
            if options.wants(name := f"{table.name}, {what}"):
                yield contest(name, numeric(table), table.y, options)


if __name__ == "__main__":
    from benchmarks.__main__ import main

    sys.argv.insert(1, "sgd")
    main()
