"""Stochastic gradient descent and histogram gradient boosting."""

from importlib import import_module
from importlib.metadata import version
from typing import Any

# A name's module is imported on first use, so that `train` does not wait for scikit-learn.
_HOMES = {
    "Booster": "boosting.booster",
    "CVBooster": "boosting.cv",
    "CallbackEnv": "boosting.callbacks",
    "Dataset": "data.dataset",
    "EarlyStopException": "boosting.callbacks",
    "EvalResult": "boosting.rounds",
    "GBDTClassifier": "estimators",
    "GBDTModel": "estimators",
    "GBDTRanker": "estimators",
    "GBDTRegressor": "estimators",
    "LGBMClassifier": "estimators",
    "LGBMModel": "estimators",
    "LGBMRanker": "estimators",
    "LGBMRegressor": "estimators",
    "LightGBMError": "boosting.booster",
    "SGDRegressor": "sgd",
    "checkpoint": "boosting.checkpoint",
    "cv": "boosting.cv",
    "early_stopping": "boosting.callbacks",
    "load": "loading",
    "log_evaluation": "boosting.callbacks",
    "plot_importance": "plotting",
    "plot_metric": "plotting",
    "plot_split_value_histogram": "plotting",
    "plot_tree": "plotting",
    "record_evaluation": "boosting.callbacks",
    "register_logger": "boosting.callbacks",
    "reset_parameter": "boosting.callbacks",
    "train": "boosting.train",
}
__all__ = list(_HOMES)
__version__ = version("gbsgd")


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'gbsgd' has no attribute {name!r}")
    return getattr(import_module(f"gbsgd.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
