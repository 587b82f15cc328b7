"""A whole Python process that imports a library, fits a small table and predicts it."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.goals import FIRST
from benchmarks.harness import Case, Options, race

LATER = "a later process"
SCRIPT = """
import numpy as np
import {module} as library
X = np.random.default_rng(0).normal(size=(1000, 10))
params = dict(objective="binary", verbosity=-1, num_threads={threads})
library.train(params, library.Dataset(X, X[:, 0] * X[:, 1] > 0), 100).predict(X)
"""


def launch(library: str, threads: int, cache: str) -> None:
    script = SCRIPT.format(module=library.lower(), threads=threads)
    environment = os.environ | {"NUMBA_CACHE_DIR": cache}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)


def run(options: Options) -> Iterator[Case]:
    with TemporaryDirectory() as folder:
        caches = [folder]  # the later processes use the last one

        def first() -> None:
            caches.append(mkdtemp(dir=folder))
            launch("gbsgd", options.threads, caches[-1])

        if options.wants(FIRST):
            seconds = race({"gbsgd": first}, options, warm_ups=[])["gbsgd"].seconds
            yield Case(FIRST, {"gbsgd": {"process": seconds}})
        if options.wants(LATER):
            libraries = ("gbsgd", "LightGBM")
            runs = {who: partial(launch, who, options.threads, caches[-1]) for who in libraries}
            yield Case(
                LATER, {who: {"process": t.seconds} for who, t in race(runs, options).items()}
            )
