"""Generated dense data, from a thousand rows to a million."""

from collections.abc import Iterator

from benchmarks.boosters import contest, field
from benchmarks.harness import Case, Options
from benchmarks.tables import generate, shape_name

TEST_ROWS = 100_000
SHAPES = [  # rows, columns, leaves, task, through the estimators?
    (1_000, 10, 31, "binary", False),
    (1_000, 10, 31, "regression", True),
    (20_000, 16, 31, "binary", False),
    (20_000, 16, 31, "binary", True),
    (100_000, 200, 31, "binary", False),
    (300_000, 60, 63, "binary", False),
    (300_000, 60, 63, "regression", True),
    (1_000_000, 28, 31, "binary", False),
    (1_000_000, 28, 31, "regression", False),
    (1_000_000, 28, 255, "binary", False),
]


def run(options: Options) -> Iterator[Case]:
    for n, columns, leaves, task, estimators in SHAPES:
        name = f"{shape_name(n, columns)}, {leaves} leaves, {task}" + ", estimator" * estimators
        if options.wants(name):
            train = generate(options.rows(n), columns, task)
            test = generate(options.rows(TEST_ROWS), columns, task, seed=1)
            entrants = field(train, estimators, num_leaves=leaves)
            yield contest(name, entrants, train, test, options.rounds(), options)
