"""The lower bounds in pyproject.toml. Run as a module, it prints them as constraints for pip."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def normal(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def bounds_in(requirements):
    """Each package's lower bound, or None."""
    matches = (re.match(r"([\w.-]+)(?:>=([\d.]+))?", line) for line in requirements)
    return {normal(match[1]): match[2] for match in matches}


def lower_bounds(*extras):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = [line for extra in extras for line in project["optional-dependencies"][extra]]
    return bounds_in([*project["dependencies"], *optional])


if __name__ == "__main__":
    for name, bound in lower_bounds("dask", "notebooks").items():
        print(f"{name}=={bound}")
