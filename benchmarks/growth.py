"""What ten times the rows, the columns or the rounds costs gbsgd in time and memory."""

from collections.abc import Iterator
from functools import partial

from benchmarks.boosters import Entrant, fit_gbsgd
from benchmarks.harness import Case, Options, race
from benchmarks.memory import peak_megabytes
from benchmarks.ratios import TENFOLD
from benchmarks.tables import generate, shape_name

BASE = {"rows": 200_000, "columns": 20, "rounds": 50}


def run(options: Options) -> Iterator[Case]:
    fit, shape = Entrant(fit_gbsgd), shape_name(BASE["rows"], BASE["columns"])
    for axis in BASE:
        name = f"{axis}, from {shape} and {BASE['rounds']} rounds"
        if not options.wants(name):
            continue
        jobs = {}
        for who, size in {"gbsgd": BASE, TENFOLD: BASE | {axis: 10 * BASE[axis]}}.items():
            train = generate(options.rows(size["rows"]), size["columns"])
            jobs[who] = train, options.rounds(size["rounds"]), options.threads
        warm_ups = [partial(fit, train, 2, threads) for train, _, threads in jobs.values()]
        timed = race({who: partial(fit, *job) for who, job in jobs.items()}, options, warm_ups)
        figures = {
            who: {"fit": timed[who].seconds, "memory": peak_megabytes(fit, *job)}
            for who, job in jobs.items()
        }
        yield Case(name, figures)
