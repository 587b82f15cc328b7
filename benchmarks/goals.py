"""What gbsgd aims for, and the saved figures by which each aim is judged."""

from collections.abc import Callable
from statistics import geometric_mean
from typing import NamedTuple

from benchmarks.harness import Case
from benchmarks.ratios import ratios

WORK = ("dense", "tables", "kinds")
FIRST = "first after install"  # the name of a case in `startup`


class Goal(NamedTuple):
    what: str
    suites: tuple[str, ...]
    ratio: str  # one of `ratios`, or a measure of gbsgd's own
    pick: Callable[[list[float]], float]  # from the cases' values to the one that is judged
    bound: float
    case: str = ""  # only the cases whose names begin so

    @property
    def is_floor(self) -> bool:
        return self.ratio.endswith("speed")

    def values(self, cases: list[Case]) -> list[float]:
        chosen = [case for case in cases if case.name.startswith(self.case)]
        known = [case.figures["gbsgd"] | ratios(case) for case in chosen]
        return [figures[self.ratio] for figures in known if self.ratio in figures]

    def met(self, value: float) -> bool:
        return value >= self.bound if self.is_floor else value <= self.bound


GOALS = [
    Goal("Fit speed, geometric mean", WORK, "fit speed", geometric_mean, 3),
    Goal("Fit speed, worst case", WORK, "fit speed", min, 2),
    Goal("Test loss ÷ LightGBM's, geometric mean", WORK, "relative loss", geometric_mean, 1.003),
    Goal("Batch prediction speed, geometric mean", WORK, "predict speed", geometric_mean, 3),
    Goal("Batch prediction speed, worst case", WORK, "predict speed", min, 1.5),
    Goal("One-row prediction speed, worst case", ("one_row",), "predict speed", min, 2),
    Goal("SHAP speed, worst case", ("shap",), "predict speed", min, 2),
    Goal("Peak memory ÷ LightGBM's", ("memory",), "relative memory", max, 1),
    Goal("First fit and prediction, with compiling", ("startup",), "process", max, 15, FIRST),
    Goal("Speed of a later process", ("startup",), "process speed", min, 1),
    Goal("Time for ten times the work, worst case", ("growth",), "fit growth", max, 11),
    Goal("Memory for ten times the work, worst case", ("growth",), "memory growth", max, 11),
]
