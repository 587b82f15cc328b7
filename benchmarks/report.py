"""Saved results as Markdown and charts, for the benchmark page and the README."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
from IPython.display import Markdown, display
from matplotlib.ticker import LogLocator, NullFormatter

from benchmarks.goals import GOALS
from benchmarks.harness import Case
from benchmarks.ratios import TIMES, gathered, ratios, show, spreads, summary
from benchmarks.store import load

COLOURS = {"LightGBM": "tab:green", "XGBoost": "tab:blue", "scikit-learn": "tab:orange"}
OTHER_COLOURS = ["tab:purple", "tab:brown", "tab:pink", "tab:olive", "tab:cyan"]
HEADINGS = {"fit": "Fit", "predict": "Predict", "loss": "Test loss", "memory": "Peak memory"}
HEADINGS |= {"process": "Whole process", "bytes a value": "Bytes for each input value"}
RATIOS = {"fit": "fit speed", "predict": "predict speed", "loss": "relative loss"}


def saved_cases(suite: str) -> list[Case]:
    return [Case(name, entry["figures"]) for name, entry in load(suite).items()]


def markdown_table(header: list[str], rows: list[list[str]], align: str = "--:") -> str:
    rule = [":" + "-" * 7, *[align] * (len(header) - 1)]
    return "\n".join("| " + " | ".join(row) + " |" for row in [header, rule, *rows])


def entrants(cases: list[Case], measure: str) -> list[str]:
    found = (who for case in cases for who, figures in case.figures.items() if measure in figures)
    return list(dict.fromkeys(found))


def measure_table(cases: list[Case], measure: str, extras: list[str]) -> str:
    "One measure for every entrant, then its ratio, then the `extras` that gbsgd alone has."
    names = entrants(cases, measure)
    ratio = next((name for name in gathered(cases) if measure in name.split()), "")
    rows = []
    for case in cases:
        ours = next(iter(case.figures.values())) | ratios(case)
        cells = [(measure, case.figures.get(who, {}).get(measure)) for who in names]
        cells += [(name, ours.get(name)) for name in [ratio, *extras]]
        if any(value is not None for _, value in cells):
            rows.append([case.name, *("" if v is None else show(m, v) for m, v in cells)])
    header = [HEADINGS.get(measure, measure), *names, ratio, *extras]
    used = [i for i in range(len(header)) if any(row[i] for row in rows)]
    return markdown_table([header[i] for i in used], [[row[i] for i in used] for row in rows])


def tables(cases: list[Case]) -> list[str]:
    measures = dict.fromkeys(m for case in cases for f in case.figures.values() for m in f)
    shared = [measure for measure in measures if len(entrants(cases, measure)) > 1]
    own = [measure for measure in measures if measure not in shared]
    if not shared:
        return [measure_table(cases, measure, []) for measure in own]
    host = "loss" if "loss" in shared else shared[0]
    return [measure_table(cases, measure, own if measure == host else []) for measure in shared]


def plot(cases: list[Case], measure: str, ax: Any, colours: dict[str, str]) -> None:
    "Each other entrant's figure as a multiple of gbsgd's."
    for row, case in enumerate(cases):
        (_, ours), *others = case.figures.items()
        for who, figures in others:
            if ours.get(measure) and measure in figures:
                ax.plot(figures[measure] / ours[measure], row, "o", color=colours[who], label=who)
    ax.axvline(1, color="black", linewidth=1)
    ax.set_xlabel(f"{HEADINGS[measure].lower()}{' time' * (measure in TIMES)} ÷ gbsgd's")
    if measure in TIMES:
        ax.set_xscale("log")
        low, high = ax.get_xlim()
        ax.set_xlim(min(low, 0.8), max(high, 5.5))
        ax.xaxis.set_major_locator(LogLocator(subs=(1, 2, 3, 5) if high < 10 else (1, 3)))
        ax.xaxis.set(major_formatter="{x:g}×", minor_formatter=NullFormatter())
    ax.grid(color="0.9")
    ax.spines[["top", "right"]].set_visible(False)


def chart(cases: list[Case]) -> None:
    measures = [m for m in (*TIMES, "memory") if len(entrants(cases, m)) > 1] or ["loss"]
    cases = [case for case in cases if len(entrants([case], measures[0])) > 1]
    if not cases:
        return
    others = dict.fromkeys(who for case in cases for who in list(case.figures)[1:])
    spare = iter(OTHER_COLOURS * len(others))
    colours = {who: COLOURS.get(who) or next(spare) for who in others}
    size = (8.5, 1.2 + 0.26 * len(cases))
    figure = plt.figure(figsize=size, layout="constrained")
    axes = figure.subplots(1, len(measures), sharey=True, squeeze=False)[0]
    for measure, ax in zip(measures, axes, strict=True):
        plot(cases, measure, ax, colours)
    axes[0].set_yticks(range(len(cases)), [case.name for case in cases], parse_math=False)
    axes[0].set_ylim(len(cases) - 0.5, -0.5)
    marks = {line.get_label(): line for line in axes[0].lines if line.get_label() in others}
    figure.legend(marks.values(), marks, loc="outside upper right", ncols=3, frameon=False)
    display(figure)
    plt.close(figure)


def thread_chart(cases: list[Case]) -> None:
    "Fit time against threads, for cases whose names end in `, threads=N`."
    curves: dict[str, dict[str, list[tuple[int, float]]]] = {}
    for case in cases:
        shape, _, threads = case.name.rpartition(", threads=")
        for who, figures in case.figures.items():
            curves.setdefault(shape, {}).setdefault(who, []).append((int(threads), figures["fit"]))
    figure = plt.figure(figsize=(8.5, 3.2), layout="constrained")
    axes = figure.subplots(1, len(curves), squeeze=False)[0]
    for ax, (shape, lines) in zip(axes, curves.items(), strict=True):
        for who, points in lines.items():
            counts, seconds = zip(*sorted(points), strict=True)
            ax.loglog(counts, seconds, "o-", color=COLOURS.get(who, "black"), label=who)
        ax.set(title=shape, xlabel="threads", ylabel="seconds to fit", xticks=counts)
        ax.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        for axis in (ax.xaxis, ax.yaxis):
            axis.set(major_formatter="{x:g}", minor_formatter=NullFormatter())
        ax.spines[["top", "right"]].set_visible(False)
    axes[0].legend(frameon=False)
    display(figure)
    plt.close(figure)


def provenance(suite: str) -> str:
    "How the cases were measured: once, unless some were measured in another way."
    runs: dict[str, list[str]] = {}
    for name, entry in load(suite).items():
        line = "`{command}` on {hardware}, with {versions}.".format(**entry["circumstances"])
        runs.setdefault(line, []).append(name)
    if len(runs) == 1:
        return f"Measured by {next(iter(runs))}"
    return "\n".join(f"- {'; '.join(names)}: {line}" for line, names in runs.items())


def report(
    suite: str,
    draw: Callable[[list[Case]], None] = chart,
    means: bool = True,  # are the cases alike enough for their ratios to be averaged?
) -> None:
    "Display all that is saved for a suite."
    cases = saved_cases(suite)
    if not cases:
        display(Markdown(f"No result is saved. `python -m benchmarks {suite}` makes one."))
        return
    draw(cases)
    lines = summary(cases) if means and len(cases) > 1 else []
    bullets = "\n".join(f"- {line[0].upper()}{line[1:]}" for line in lines)
    display(Markdown("\n\n".join([bullets, *tables(cases), provenance(suite)])))


def scorecard() -> Markdown:
    "Each goal beside what the saved results make of it."
    rows = []
    for goal in GOALS:
        saved = {suite: saved_cases(suite) for suite in goal.suites}
        values = goal.values([case for cases in saved.values() for case in cases])
        measured, met = "not measured", ""
        if values:
            value = goal.pick(values)
            measured, met = show(goal.ratio, value), "yes" if goal.met(value) else "**no**"
            if lacking := [f"`{suite}`" for suite, cases in saved.items() if not cases]:
                measured += f" without {', '.join(lacking)}"
        bound = f"{'at least' if goal.is_floor else 'at most'} {show(goal.ratio, goal.bound)}"
        rows.append([goal.what, bound, measured, str(len(values)), met])
    return Markdown(markdown_table(["What", "Goal", "Measured", "Cases", "Met"], rows))


def headlines(suites: dict[str, str]) -> Markdown:
    "A row for each saved suite, under its description: the mean and range of each ratio."
    rows = []
    for suite, description in suites.items():
        if found := spreads(saved_cases(suite)):
            rows.append([description, *(found.get(ratio, "") for ratio in RATIOS.values())])
    header = ["Work", *(ratio.capitalize() for ratio in RATIOS.values())]
    return Markdown(markdown_table(header, rows) if rows else "No result is saved.")
