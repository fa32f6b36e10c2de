"""A wheel, built from a checkout whose links are plain text files, as git makes them on Windows."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.conftest import ROOT

LINKED = ("analysis", "sim")
BUILD = "from setuptools import build_meta; build_meta.build_wheel('dist')"
NEW_FILES = ("sim/a/b/c/new.py", "sim/data/a/b/new.csv", "analysis/a/b/c/new.html")
NOT_SHIPPED = (
    "reports/published/index.html",
    "tests/__init__.py",
    "checks/__init__.py",
    "sim/__pycache__/a.nbi",
)
USERS_SCRIPT = """
import sys, analysis, sim, pitchlab
from pitchlab import *
from pitchlab.analysis.render.templating import template

template("commands/replay/page.html")
print(analysis.WHOSE, sim.WHOSE, rules("mud")["kind"][0], sys.modules["pitchlab.sim"].__file__)
"""


def _touch(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def _files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy, since a build leaves files behind."""
    folder = tmp_path_factory.mktemp("checkout")
    for name in LINKED:
        shutil.copytree(
            ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    skipped = shutil.ignore_patterns("__pycache__", ".*", *LINKED)
    shutil.copytree(ROOT / "pitchlab", folder / "pitchlab", ignore=skipped)
    _touch(folder, NEW_FILES)
    return folder


@pytest.fixture(scope="module")
def wanted(checkout):
    return {"pitchlab/" + name.removeprefix("pitchlab/") for name in _files(checkout)}


@pytest.fixture(scope="module")
def installed(checkout, wanted, tmp_path_factory):
    for name in LINKED:
        (checkout / "pitchlab" / name).write_text(f"../{name}")
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, checkout)
    _touch(checkout, NOT_SHIPPED)
    subprocess.run([sys.executable, "-c", BUILD], cwd=checkout, check=True)
    folder = tmp_path_factory.mktemp("site-packages")
    with zipfile.ZipFile(next((checkout / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def test_it_has_one_top_level_name(installed):
    (info,) = installed.glob("*.dist-info")
    assert {path.name for path in installed.iterdir()} == {"pitchlab", info.name}
    assert (info / "top_level.txt").read_text().split() == ["pitchlab"]


def test_it_holds_every_file_of_the_packages_at_any_depth_and_nothing_else(installed, wanted):
    assert {name for name in _files(installed) if ".dist-info/" not in name} == wanted
    assert {"pitchlab/py.typed", "pitchlab/analysis/commands/replay/page.js"} <= wanted


def test_it_works_beside_a_users_own_analysis_and_sim(installed, tmp_path):
    for name in LINKED:
        (tmp_path / f"{name}.py").write_text("WHOSE = 'mine'")
    (tmp_path / "script.py").write_text(USERS_SCRIPT)
    variables = os.environ | {"PYTHONPATH": str(installed), "PYTHONDONTWRITEBYTECODE": "1"}
    printed = subprocess.check_output(
        [sys.executable, "script.py"], cwd=tmp_path, env=variables, text=True
    )
    assert printed.strip() == f"mine mine stadium {installed / 'pitchlab/sim/__init__.py'}"
