"""The most memory that a fit holds beyond its input."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait

import psutil

from benchmarks.boosters import WARM_UP_ROUNDS, Entrant, pair
from benchmarks.harness import Case, Options, in_new_process
from benchmarks.tables import Table, generate, shape_name

ROWS, COLUMNS, ROUNDS = 3_000_000, 40, 10


def peak_megabytes(entrant: Entrant, train: Table, rounds: int, threads: int) -> float:
    "Measured in a new process, where no earlier fit has left freed memory to be used again."
    return in_new_process(_watch, entrant, train, rounds, threads)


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


def run(options: Options) -> Iterator[Case]:
    name = f"{shape_name(ROWS, COLUMNS)}, {ROUNDS} rounds"
    if options.wants(name):
        train, entrants = generate(options.rows(ROWS), COLUMNS), pair()
        entrants["gbsgd"](train, 2, options.threads)  # so that no compiling is counted
        figures = {}
        for who, entrant in entrants.items():
            peak = peak_megabytes(entrant, train, ROUNDS, options.threads)
            figures[who] = {"memory": peak, "bytes a value": 1e6 * peak / train.X.size}
        yield Case(name, figures)
