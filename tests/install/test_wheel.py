import shutil
import subprocess
import sys
import zipfile

from tests.conftest import ROOT

PACKAGES = ("pitchlab", "analysis", "sim")
BUILD = "from setuptools import build_meta; build_meta.build_wheel('dist')"


def test_a_wheel_holds_every_file_of_the_packages_and_nothing_else(tmp_path):
    """It is built from a copy, since a build leaves files behind."""
    for folder in PACKAGES:
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    wanted = {p.relative_to(tmp_path).as_posix() for p in tmp_path.rglob("*") if p.is_file()}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("reports/published/index.html", "tests/__init__.py", "sim/__pycache__/a.nbi"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    subprocess.run([sys.executable, "-c", BUILD], cwd=tmp_path, check=True)
    with zipfile.ZipFile(next((tmp_path / "dist").glob("*.whl"))) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert held == wanted
    assert {"sim/data/rules/weather.yaml", "analysis/render/templates/style.css"} <= held
