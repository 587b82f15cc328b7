"""Shapley values, by `Booster.predict(pred_contrib=True)`."""

from collections.abc import Iterator
from functools import partial

from benchmarks.boosters import pair
from benchmarks.harness import Case, Options, race
from benchmarks.tables import generate

SHAPES = [(2000, 31), (100, 255)]  # rows explained, leaves


def run(options: Options) -> Iterator[Case]:
    for n, leaves in SHAPES:
        name = f"{n} rows, 28 columns, 100 trees of {leaves} leaves"
        if options.wants(name):
            train, X = generate(options.rows(20_000), 28), generate(n, 28, seed=1).X
            calls = {
                who: partial(fit(train, options.rounds(), options.threads), X, pred_contrib=True)
                for who, fit in pair(num_leaves=leaves).items()
            }
            yield Case(
                name, {who: {"predict": t.seconds} for who, t in race(calls, options).items()}
            )
