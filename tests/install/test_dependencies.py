import re
import sys
from importlib.metadata import packages_distributions

from ruamel.yaml import YAML

from tests.install.bounds import ROOT, bounds_in, lower_bounds, normal

PACKAGES = ("pitchlab", "analysis", "sim")
IMPORT = re.compile(
    r"^ *(?:from (\w+)[\w.]* import |import (\w+)[\w.]*(?: as \w+)?(?:  #|$))", re.M
)
NOT_ON_CONDA_FORGE = {"icepool"}
ONLY_FOR_CONDA = {"python", "pip", "jupyter"}


def test_every_dependency_has_a_lower_bound():
    assert [name for name, bound in lower_bounds("dask", "notebooks").items() if not bound] == []


def test_whatever_the_product_imports_is_declared():
    sources = (path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    found = (IMPORT.findall(path.read_text(encoding="utf-8")) for path in sources)
    modules = {"".join(names) for imports in found for names in imports}
    outside = modules - set(PACKAGES) - sys.stdlib_module_names
    assert {"numba", "openpyxl", "PIL"} <= outside
    providers, declared = packages_distributions(), set(lower_bounds("dask"))
    assert {m for m in outside if declared.isdisjoint(map(normal, providers.get(m, [m])))} == set()


def test_conda_installs_all_that_it_has_with_the_same_bounds():
    *by_conda, by_pip = YAML(typ="safe").load(ROOT / "environment.yml")["dependencies"]
    named, wanted = bounds_in(by_conda), lower_bounds("notebooks")
    assert set(named) >= ONLY_FOR_CONDA
    assert {name: named[name] for name in named.keys() - ONLY_FOR_CONDA} == {
        name: wanted[name] for name in wanted.keys() - NOT_ON_CONDA_FORGE
    }
    assert by_pip == {"pip": [".[notebooks]"]}
