"""From figures to comparisons: how many times as fast, and at what relative loss."""

from collections.abc import Iterable
from statistics import geometric_mean

from benchmarks.harness import Case

TIMES = ("fit", "predict", "process")
RIVALS = ("LightGBM", "XGBoost")
TENFOLD = "gbsgd, ten times"  # the entrant that does ten times the first one's work


def ratios(case: Case) -> dict[str, float]:
    """gbsgd's speed over that of the faster of LightGBM and XGBoost, and its loss over LightGBM's.

    In a case that has neither, the other entrants stand in for them.
    """
    (_, ours), *others = case.figures.items()
    if TENFOLD in case.figures:
        return {f"{m} growth": case.figures[TENFOLD][m] / ours[m] for m in ours if ours[m]}
    rivals = [figures for who, figures in others if who.startswith(RIVALS)]
    rivals = rivals or [figures for _, figures in others]
    found = {}
    for measure in TIMES:
        times = [figures[measure] for figures in rivals if measure in figures]
        if times and measure in ours:
            found[f"{measure} speed"] = min(times) / ours[measure]
    for measure in ("loss", "memory"):
        if measure in ours and case.figures.get("LightGBM", {}).get(measure):
            found[f"relative {measure}"] = ours[measure] / case.figures["LightGBM"][measure]
    return found


def gathered(cases: Iterable[Case]) -> dict[str, list[float]]:
    "Each ratio's values in the cases that have it."
    columns: dict[str, list[float]] = {}
    for case in cases:
        for name, ratio in ratios(case).items():
            columns.setdefault(name, []).append(ratio)
    return columns


def spreads(cases: Iterable[Case]) -> dict[str, str]:
    "Each ratio's geometric mean over the cases, with its range in brackets."
    found = {}
    for name, values in gathered(cases).items():
        mean, least, most = (show(name, f(values)) for f in (geometric_mean, min, max))
        found[name] = mean + f" ({least} to {most})" * (len(values) > 1)
    return found


def summary(cases: Iterable[Case]) -> list[str]:
    return [f"{name}, geometric mean: {text}" for name, text in spreads(cases).items()]


def show(measure: str, value: float) -> str:
    if measure.endswith(("speed", "growth")):
        return f"{value:.2f}x"
    if measure in TIMES:
        return f"{value:.3g} s" if value >= 1e-3 else f"{1e6 * value:.3g} µs"
    formats = {"relative loss": "{:.3f}", "worst loss ratio": "{:.3f}", "memory": "{:.0f} MB"}
    formats |= {"relative memory": "{:.2f}", "bytes a value": "{:.2f}"}
    return formats.get(measure, "{:.5g}").format(value)
