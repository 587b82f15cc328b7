"""Fit time against the number of threads, doubling up to `--threads`."""

from collections.abc import Iterator
from dataclasses import replace

from benchmarks.boosters import contest, rivals
from benchmarks.harness import Case, Options
from benchmarks.tables import generate

SHAPES = [(1_000_000, 28, 31), (100_000, 200, 31)]  # rows, columns, leaves


def run(options: Options) -> Iterator[Case]:
    for rows, columns, leaves in SHAPES:
        train, test = generate(options.rows(rows), columns), generate(100_000, columns, seed=1)
        entrants = rivals(train, num_leaves=leaves)  # scikit-learn's threads are fixed at import
        losses = set()
        for threads in (2**power for power in range(options.threads.bit_length())):
            name = f"{rows}x{columns}, {leaves} leaves, threads={threads}"
            if options.wants(name):
                some = replace(options, threads=threads)
                case = contest(name, entrants, train, test, options.rounds(), some)
                losses.add(case.figures["gbsgd"]["loss"])
                if len(losses) > 1:
                    raise RuntimeError(f"{name}: the model changed with the number of threads")
                yield case
