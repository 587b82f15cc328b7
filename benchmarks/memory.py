"""The most memory that a fit holds beyond its input."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from multiprocessing import get_context

import psutil

from benchmarks.boosters import WARM_UP_ROUNDS, Entrant
from benchmarks.tables import Table


def peak_megabytes(entrant: Entrant, train: Table, rounds: int, threads: int) -> float:
    "Measured in a new process, where no earlier fit has left freed memory to be used again."
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_watch, entrant, train, rounds, threads).result()


def _watch(entrant: Entrant, train: Table, rounds: int, threads: int) -> float:
    entrant(train.take(slice(1000)), WARM_UP_ROUNDS, threads)  # loads the library's code
    process = psutil.Process()
    peak = before = process.memory_info().rss
    with ThreadPoolExecutor(1) as thread:
        fit = thread.submit(entrant, train, rounds, threads)
        while wait([fit], timeout=0.001).not_done:
            peak = max(peak, process.memory_info().rss)
        fit.result()
    return (peak - before) / 1e6
