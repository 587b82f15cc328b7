"""Saved results: one JSON file for each suite, in which every case records how it was measured."""

import json
import platform
from importlib.metadata import version
from pathlib import Path
from typing import Any

from joblib import cpu_count

from benchmarks.harness import Case

RESULTS = Path(__file__).with_name("results")


def processor() -> str:
    linux = Path("/proc/cpuinfo")
    lines = linux.read_text().splitlines() if linux.exists() else []
    names = [line.split(":")[1].strip() for line in lines if line.startswith("model name")]
    return names[0] if names else platform.processor()


def circumstances(command: str) -> dict[str, str]:
    import lightgbm
    import xgboost  # its distribution has several names, so ask the module

    versions = {name: version(name) for name in ("gbsgd", "numba", "numpy", "scikit-learn")}
    versions |= {"LightGBM": lightgbm.__version__, "XGBoost": xgboost.__version__}
    versions["Python"] = platform.python_version()
    return {
        "command": command,
        "hardware": f"{processor()}, {cpu_count()} cores, {platform.system()} {platform.machine()}",
        "versions": ", ".join(f"{name} {number}" for name, number in versions.items()),
    }


def load(suite: str) -> dict[str, Any]:
    "The saved cases by name, each with its `figures` and `circumstances`."
    file = RESULTS / f"{suite}.json"
    return json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}


def save(suite: str, case: Case, command: str) -> None:
    "Add or replace one case, and leave the suite's others as they are."
    figures = {
        who: {measure: float(f"{value:.6g}") for measure, value in measures.items()}
        for who, measures in case.figures.items()
    }
    cases = load(suite) | {case.name: {"figures": figures, "circumstances": circumstances(command)}}
    RESULTS.mkdir(exist_ok=True)
    (RESULTS / f"{suite}.json").write_text(json.dumps(cases, indent=1) + "\n", encoding="utf-8")
