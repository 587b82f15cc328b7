"""One table under other conditions, to show whether a lead is an accident of the usual ones."""

import os
from collections.abc import Iterator
from dataclasses import replace
from tempfile import TemporaryDirectory
from unittest.mock import patch

from llvmlite.binding import get_host_cpu_features

from benchmarks.boosters import Entrant, contest, fit_lightgbm, rivals
from benchmarks.harness import Case, Options, in_new_process
from benchmarks.tables import generate, shape_name

ROWS, COLUMNS = 200_000, 28
AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx,+avx2"}


def usual(name: str, options: Options, quantized: bool = False) -> Case:
    train = generate(options.rows(ROWS), COLUMNS)
    test = generate(options.rows(50_000), COLUMNS, seed=1)
    entrants = rivals(train)
    if quantized:
        theirs = Entrant(fit_lightgbm, {"use_quantized_grad": True})
        entrants = {"gbsgd": entrants["gbsgd"], "LightGBM, quantized": theirs}
    return contest(name, entrants, train, test, options.rounds(), options)


def avx2_only(name: str, options: Options) -> Case:
    "Numba reads its settings on import, so this takes a new process, and a cache of its own."
    with TemporaryDirectory() as cache, patch.dict(os.environ, AVX2, NUMBA_CACHE_DIR=cache):
        return in_new_process(usual, name, options)


def run(options: Options) -> Iterator[Case]:
    conditions = {
        "as usual": lambda name: usual(name, options),
        "use_quantized_grad": lambda name: usual(name, options, quantized=True),
        "one thread": lambda name: usual(name, replace(options, threads=1)),
    }
    if get_host_cpu_features().get("avx2"):
        conditions["AVX2 only"] = lambda name: avx2_only(name, options)
    for condition, measure in conditions.items():
        if options.wants(name := f"{shape_name(ROWS, COLUMNS)}, {condition}"):
            yield measure(name)
