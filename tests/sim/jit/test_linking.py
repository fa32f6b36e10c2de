import os
import subprocess
import sys

import numba
import pytest

from pitchlab.sim.jit import linking
from tests.conftest import ROOT

WITHOUT_INTERNALS = """
import sys, numba, numba.core.codegen
numba.njit(lambda: 0)()  # Numba itself has now imported all that it needs.
numba.__version__ = "9.0.0"
del numba.core.codegen.JITCodeLibrary, numba.core.compiler.Compiler
sys.modules["numba.cpython.slicing"] = sys.modules["numba.cpython.unsafe.numbers"] = None
from tests.sim.jit import tiny
assert tiny.total(tiny.ROW) == tiny.TOTAL
assert "pitchlab.sim.jit.deferring" not in sys.modules
"""


@pytest.fixture
def _tested(monkeypatch):
    monkeypatch.setattr(numba, "__version__", f"{linking.TESTED_VERSIONS[-1]}0")
    monkeypatch.delitem(sys.modules, "pitchlab.sim.jit.deferring", raising=False)


def test_an_untested_numba_without_the_internals_compiles_and_runs(tmp_path):
    places = {"NUMBA_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-c", WITHOUT_INTERNALS]
    subprocess.run(command, cwd=ROOT, env=os.environ | places, check=True)


@pytest.mark.skipif(
    not numba.__version__.startswith(linking.TESTED_VERSIONS), reason="this numba is not tested"
)
def test_a_tested_numba_gets_the_quick_compiler():
    assert linking.linking_options()["pipeline_class"].__name__ == "DeferredCompiler"


@pytest.mark.usefixtures("_tested")
@pytest.mark.parametrize(
    "internal",
    ["core.codegen.JITCodeLibrary", "core.compiler.Compiler", "cpython.slicing.fix_index"],
)
def test_a_tested_numba_that_lacks_an_internal_gets_the_stock_compiler(internal, monkeypatch):
    monkeypatch.delattr(f"numba.{internal}")
    assert linking.linking_options() == {}
