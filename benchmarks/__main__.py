"""Run gbsgd beside its peers, print each case as it ends, and save it in benchmarks/results."""

import os
import re
import shlex
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

from benchmarks.harness import Case, Options
from benchmarks.ratios import ratios, show, summary

MODULES = {  # of each suite
    "dense": "dense",
    "tables": "real",
    "kinds": "kinds",
    "one_row": "one_row",
    "shap": "shap",
    "memory": "memory",
    "startup": "startup",
    "growth": "growth",
    "conditions": "conditions",
    "accuracy": "accuracy",
    "goss": "goss",
    "bundling": "bundling",
    "sgd": "sgd",
    "scaling": "scaling",
    "gpu": "gpu",
}
BY_NAME_ONLY = ("scaling", "gpu")  # they need many cores, or a card


def parse() -> tuple[list[str], Options]:
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("suites", nargs="*", help=f"any of {', '.join(MODULES)}; by default all but the last two")
    add("--tables", type=Path, metavar="FOLDER", help="Parquet or CSV files with a column 'target'")
    add("--threads", type=int, default=Options.threads, metavar="N", help="for every library")
    add("--repeats", type=int, default=Options.repeats, metavar="N", help="timed runs, at least")
    add("--only", default="", metavar="PATTERN", help="a regular expression for the cases' names")
    add("--quick", action="store_true", help="a trial on tiny data, which saves nothing")
    given = vars(parser.parse_args())
    suites = given.pop("suites") or [suite for suite in MODULES if suite not in BY_NAME_ONLY]
    if unknown := set(suites) - set(MODULES):
        parser.error(f"no suite is called {unknown.pop()}; choose from {', '.join(MODULES)}")
    if given["tables"] and not given["tables"].is_dir():
        parser.error(f"{given['tables']} is not a folder")
    if min(given["threads"], given["repeats"]) < 1:
        parser.error("--threads and --repeats must be at least 1")
    try:
        re.compile(given["only"])
    except re.error as error:
        parser.error(f"--only is not a regular expression: {error}")
    if given["quick"]:
        given["repeats"] = 1
    return suites, Options(**given)


def command(suite: str, options: Options) -> str:
    "The command that repeats a suite. The folder's path means nothing on another machine."
    words = [suite, "--threads", str(options.threads), "--repeats", str(options.repeats)]
    return "python -m benchmarks " + shlex.join(words) + " --tables FOLDER" * bool(options.tables)


def describe(case: Case) -> str:
    lines = []
    for who, figures in {**case.figures, "": ratios(case)}.items():
        cells = (
            f"{measure} {show(measure, value)}".ljust(19) for measure, value in figures.items()
        )
        lines.append(f"  {who:22}" + " ".join(cells).rstrip())
    return "\n".join([case.name, *lines]).rstrip()


def main() -> None:
    suites, options = parse()
    os.environ["OMP_NUM_THREADS"] = str(options.threads)  # read when a library is first imported
    from benchmarks.store import save

    for suite in suites:
        print(f"== {suite}", flush=True)
        cases = []
        for case in import_module(f"benchmarks.{MODULES[suite]}").run(options):
            cases.append(case)
            print(describe(case), flush=True)
            if not options.quick:
                save(suite, case, command(suite, options))
        print(*(summary(cases) if cases else ["no case was selected"]), sep="\n", flush=True)


if __name__ == "__main__":
    main()
