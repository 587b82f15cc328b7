"""What exclusive feature bundling saves on binary tables whose categories are one-hot coded."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy import sparse
from sklearn.preprocessing import OneHotEncoder

from benchmarks.boosters import Entrant, contest, fit_gbsgd, fit_lightgbm
from benchmarks.harness import Case, Options
from benchmarks.memory import peak_megabytes
from benchmarks.tables import Table, load_tables

MOST_DENSE_CELLS = 50_000_000
ENTRANTS = {
    "gbsgd": Entrant(fit_gbsgd),
    "gbsgd without bundles": Entrant(fit_gbsgd, {"enable_bundle": False}),
    "LightGBM": Entrant(fit_lightgbm),
}


def one_hot(table: Table) -> Table:
    numbers = table.X.drop(columns=table.categorical).to_numpy(np.float32)
    flags = OneHotEncoder(dtype=np.float32).fit_transform(table.X[table.categorical])
    return replace(table, X=sparse.hstack([sparse.csr_matrix(numbers), flags], format="csr"))


def run(options: Options) -> Iterator[Case]:
    for table in load_tables(options.tables):
        if table.task != "binary" or not table.categorical:
            continue
        coded = one_hot(table)
        forms = {"CSR": coded}
        if np.prod(coded.X.shape) <= MOST_DENSE_CELLS:
            forms["dense"] = replace(coded, X=coded.X.toarray())
        for form, whole in forms.items():
            name = f"{table.name}, {whole.X.shape[1]} columns, {form}"
            if options.wants(name):
                train, test = whole.split(options.rows(len(whole.y)))
                case = contest(name, ENTRANTS, train, test, options.rounds(), options)
                for who, entrant in ENTRANTS.items():
                    peak = peak_megabytes(entrant, train, options.rounds(), options.threads)
                    case.figures[who]["memory"] = peak
                yield case
