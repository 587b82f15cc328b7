"""Held-out scores, computed here so that no library marks its own work."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import huber
from sklearn import metrics

from benchmarks.tables import Table

ALPHA = 0.9  # LightGBM's default quantile, and its default Huber threshold


def _log_loss(y: NDArray[Any], p: NDArray[Any]) -> float:
    p = np.column_stack([1 - p, p]) if p.ndim == 1 else p / p.sum(axis=1, keepdims=True)
    return -np.log(np.maximum(p[np.arange(len(y)), y.astype(int)], 1e-15)).mean()


LOSSES: dict[str, Callable[[Any, Any], float]] = {
    "regression": metrics.mean_squared_error,
    "regression_l1": metrics.mean_absolute_error,
    "huber": lambda y, p: huber(ALPHA, y - p).mean(),
    "fair": lambda y, p: np.mean(abs(y - p) - np.log1p(abs(y - p))),
    "quantile": partial(metrics.mean_pinball_loss, alpha=ALPHA),
    "mape": lambda y, p: np.mean(abs(y - p) / np.maximum(1, abs(y))),
    "poisson": metrics.mean_poisson_deviance,
    "gamma": metrics.mean_gamma_deviance,
    "tweedie": partial(metrics.mean_tweedie_deviance, power=1.5),
    "binary": _log_loss,
    "cross_entropy": _log_loss,
    "cross_entropy_lambda": lambda y, p: _log_loss(y, -np.expm1(-p)),
    "multiclass": _log_loss,
    "multiclassova": _log_loss,
}


def ndcg(test: Table, scores: NDArray[Any], k: int = 10) -> float:
    "Mean NDCG@k. As in LightGBM, a query with nothing relevant scores 1."
    cuts = np.cumsum(np.asarray(test.group))[:-1]
    ratios = []
    for gain, score in zip(np.split(2**test.y - 1, cuts), np.split(scores, cuts), strict=True):
        discount = 1 / np.log2(2 + np.arange(min(k, len(gain))))
        best = np.sort(gain)[::-1][:k] @ discount
        ratios.append(gain[np.argsort(-score, kind="stable")][:k] @ discount / best if best else 1)
    return float(np.mean(ratios))


def held_out_loss(test: Table, predictions: Any) -> float:
    "The loss that goes with the table's objective; for ranking, 1 - NDCG@10."
    predictions = np.asarray(predictions, np.float64)
    if test.task == "ranking":
        return 1 - ndcg(test, predictions)
    return float(LOSSES[test.objective](test.y, predictions))
