"""The `tables` suite: every real table as it comes, at the default settings."""

from collections.abc import Iterator

from benchmarks.boosters import contest, field
from benchmarks.harness import Case, Options
from benchmarks.tables import load_tables


def run(options: Options) -> Iterator[Case]:
    for table in load_tables(options.tables):
        if options.wants(table.name):
            train, test = table.split(options.rows(len(table.y)))
            yield contest(table.name, field(train), train, test, options.rounds(), options)
