"""Collect each notebook's test cells, to run in order against the module that it exports."""

import importlib
import os
import traceback
from contextlib import contextmanager

import pytest
from fastcore.nbio import read_nb

os.environ.setdefault("MPLBACKEND", "agg")
os.environ.setdefault("OMP_NUM_THREADS", "1")  # OpenMP in the oracles crawls on shared cores
NOT_TESTS = {"export", "exports", "exporti", "default_exp", "notest"}


def pytest_collect_file(file_path, parent):
    if file_path.suffix == ".ipynb":
        return Notebook.from_parent(parent, path=file_path)


class Notebook(pytest.File):
    def collect(self):
        self.exported, self.namespace, self.needs_cuda = None, {}, False
        for number, cell in enumerate(read_nb(self.path).cells):
            if cell.cell_type != "code" or cell.directives.get("eval") == "false":
                continue
            self.exported = cell.directives.get("default_exp", self.exported)
            if not NOT_TESTS & cell.directives.keys():
                yield Cell.from_parent(self, name=f"cell{number}", source=cell.source)

    def setup(self):
        os.chdir(self.path.parent)  # as in Jupyter
        if self.exported:
            with self.unless_cuda_is_missing():
                self.namespace.update(vars(importlib.import_module(f"gbsgd.{self.exported}")))
        self.namespace["__name__"] = "__main__"

    @contextmanager
    def unless_cuda_is_missing(self):
        "The cuda extra is not installed on every system. Without it, skip the notebook's rest."
        if not self.needs_cuda:
            try:
                yield
                return
            except ImportError as error:
                if error.name != "numba_cuda":
                    raise
                self.needs_cuda = True
        pytest.skip("needs the cuda extra")

    def teardown(self):
        os.chdir(self.config.invocation_params.dir)
        importlib.import_module("matplotlib.pyplot").close("all")
        self.namespace.clear()


class Cell(pytest.Item):
    def __init__(self, *, source, **rest):
        super().__init__(**rest)
        self.source = source

    def runtest(self):
        with self.parent.unless_cuda_is_missing():
            exec(compile(self.source, self.nodeid, "exec"), self.parent.namespace)

    def repr_failure(self, excinfo):
        lines = traceback.format_exception(excinfo.value)
        ours = [line for line in lines if "_pytest" not in line and "pluggy" not in line]
        return "".join([self.source, "\n\n", *ours])

    def reportinfo(self):
        return self.path, None, self.nodeid
