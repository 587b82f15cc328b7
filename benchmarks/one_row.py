"""`Booster.predict` on one row at a time, as a service calls it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks.boosters import Predict, pair
from benchmarks.harness import Case, Options, race
from benchmarks.tables import generate

CALLS = 1000
MODELS = [(100, "binary"), (500, "regression")]  # trees, task


def _each(predict: Predict, rows: list[Any]) -> None:
    for row in rows:
        predict(row)


def run(options: Options) -> Iterator[Case]:
    for trees, task in MODELS:
        name = f"28 columns, {trees} trees, {task}"
        if options.wants(name):
            train = generate(options.rows(20_000), 28, task)
            rows = list(generate(CALLS, 28, task, seed=1).X[:, None])
            fitted = {
                who: fit(train, options.rounds(trees), options.threads)
                for who, fit in pair().items()
            }
            timed = race({who: partial(_each, f, rows) for who, f in fitted.items()}, options)
            yield Case(name, {who: {"predict": t.seconds / CALLS} for who, t in timed.items()})
