"""What every suite shares: its options, the form of its results, and fair timing.

A suite is a module with a function `run(options: Options) -> Iterator[Case]`.
"""

import gc
import re
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

SHORT_RACE = 1.0  # seconds; a race that ends sooner gets more laps, since its timings are noisier
MOST_LAPS = 25
REST = 0.02  # seconds for the last entrant's OpenMP threads to stop spinning


@dataclass(frozen=True)
class Options:
    "The command line, as a suite sees it."

    tables: Path | None = None
    threads: int = 2
    repeats: int = 3
    only: str = ""
    quick: bool = False  # shrink the work to a few seconds; the figures then mean nothing

    def wants(self, case: str) -> bool:
        "Whether `--only` selects this case. Ask before making its data."
        return re.search(self.only, case) is not None

    def rows(self, n: int) -> int:
        return min(n, 2000) if self.quick else n

    def rounds(self, n: int = 100) -> int:
        return min(n, 15) if self.quick else n


class Case(NamedTuple):
    """One piece of work, with each entrant's figures by measure. gbsgd's entry comes first.

    The usual measures are `fit`, `predict` and `process` in seconds, `memory` in MB, and `loss`.
    """

    name: str
    figures: dict[str, dict[str, float]]


def in_new_process(function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


class Timed(NamedTuple):
    seconds: float  # the median over the laps
    value: Any  # what the last lap returned


def race(
    entrants: Mapping[str, Callable[[], Any]],
    options: Options,
    warm_ups: Iterable[Callable[[], Any]] | None = None,  # untimed; by default, the entrants
) -> dict[str, Timed]:
    "Time the entrants in turn, lap after lap, so that a slow spell of the machine hits them all."
    for warm_up in entrants.values() if warm_ups is None else warm_ups:
        warm_up()
    laps: dict[str, list[float]] = {name: [] for name in entrants}
    values: dict[str, Any] = {}
    for lap in range(max(options.repeats, MOST_LAPS)):
        if lap >= options.repeats and (options.quick or sum(map(sum, laps.values())) > SHORT_RACE):
            break
        for name, entrant in entrants.items():
            values.pop(name, None)
            gc.collect(1)
            time.sleep(REST)
            start = time.perf_counter()
            values[name] = entrant()
            laps[name].append(time.perf_counter() - start)
    return {name: Timed(median(laps[name]), values[name]) for name in entrants}
