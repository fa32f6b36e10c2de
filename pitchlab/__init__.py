"""Prices Blood Bowl house rules in gold. Each command has a function that returns a DataFrame."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pitchlab.analysis.publish.new_files import new as new
    from pitchlab.analysis.publish.replay import replay as replay
    from pitchlab.analysis.publish.report import report as report
    from pitchlab.analysis.publish.sweep import sweep as sweep
    from pitchlab.analysis.publish.team_files import teams as teams
    from pitchlab.analysis.studies.bills import stadium as stadium
    from pitchlab.analysis.studies.cache import cache as cache
    from pitchlab.analysis.studies.catalogue import rules as rules
    from pitchlab.analysis.studies.comparison import compare as compare
    from pitchlab.analysis.studies.matches import play as play
    from pitchlab.analysis.studies.odds import odds as odds
    from pitchlab.analysis.studies.prices import price as price
    from pitchlab.sim.rulebook.basics.errors import InputError as InputError

# Each is imported on first use, so that `pitchlab --help` waits for neither pandas nor numba.
_HOMES = {
    "InputError": "pitchlab.sim.rulebook.basics.errors",
    "cache": "pitchlab.analysis.studies.cache",
    "compare": "pitchlab.analysis.studies.comparison",
    "new": "pitchlab.analysis.publish.new_files",
    "odds": "pitchlab.analysis.studies.odds",
    "play": "pitchlab.analysis.studies.matches",
    "price": "pitchlab.analysis.studies.prices",
    "replay": "pitchlab.analysis.publish.replay",
    "report": "pitchlab.analysis.publish.report",
    "rules": "pitchlab.analysis.studies.catalogue",
    "stadium": "pitchlab.analysis.studies.bills",
    "sweep": "pitchlab.analysis.publish.sweep",
    "teams": "pitchlab.analysis.publish.team_files",
}
__all__ = [*_HOMES]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'pitchlab' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
