"""What gradient-based one-side sampling saves, and what it costs in loss."""

from collections.abc import Iterator

from benchmarks.boosters import Entrant, contest, fit_gbsgd, fit_lightgbm
from benchmarks.harness import Case, Options
from benchmarks.tables import generate

GOSS = {"data_sample_strategy": "goss"}
ENTRANTS = {
    "gbsgd": Entrant(fit_gbsgd, GOSS),
    "gbsgd without GOSS": Entrant(fit_gbsgd),
    "LightGBM": Entrant(fit_lightgbm, GOSS),
}


def run(options: Options) -> Iterator[Case]:
    name = "1M x 28, 300 rounds, GOSS"
    if options.wants(name):
        train = generate(options.rows(1_000_000), 28)
        test = generate(options.rows(100_000), 28, seed=1)
        yield contest(name, ENTRANTS, train, test, options.rounds(300), options)
