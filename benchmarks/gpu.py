"""Check the GPU path on a real card, then time it beside the CPU path and LightGBM.

Give `--threads` the machine's number of cores, so that the CPU entrants have all of them.
"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.boosters import Entrant, contest, fit_gbsgd, fit_lightgbm
from benchmarks.harness import Case, Options
from benchmarks.tables import generate

SHAPES = [(10_000_000, 28, 255), (1_000_000, 28, 31), (100_000, 200, 31)]  # rows, columns, leaves


def run(options: Options) -> Iterator[Case]:
    from gbsgd.scale.cuda_device import cuda, open_card

    open_card()  # with no card the tests would pass in the simulator, and prove nothing
    if options.wants("checks"):
        notebooks = Path(__file__).parents[1] / "nbs" / "scale"
        subprocess.run([sys.executable, "-m", "pytest", "-q", notebooks], check=True)
    card = cuda.get_current_device().name
    for rows, columns, leaves in SHAPES:
        name = f"{rows}x{columns}, {leaves} leaves, {card}"
        if not options.wants(name):
            continue
        train, test = generate(options.rows(rows), columns), generate(100_000, columns, seed=1)
        entrants = {
            "gbsgd, GPU": Entrant(fit_gbsgd, {"num_leaves": leaves, "device": "cuda"}),
            "gbsgd, CPU": Entrant(fit_gbsgd, {"num_leaves": leaves}),
            "LightGBM": Entrant(fit_lightgbm, {"num_leaves": leaves}),
        }
        case = contest(name, entrants, train, test, options.rounds(), options)
        if case.figures["gbsgd, GPU"]["loss"] != case.figures["gbsgd, CPU"]["loss"]:
            raise RuntimeError(f"{name}: the GPU's model differs from the CPU's")
        yield case
