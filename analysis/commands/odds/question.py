"""What every kind of odds is asked with, and what it answers."""

from pathlib import Path
from typing import NamedTuple

import pandas as pd

from pitchlab.analysis.studies.options import Names
from pitchlab.analysis.studies.setting import Setting, open_setting
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH


class Question(NamedTuple):
    samples: int | None
    rules: Names
    league: str | Path | None
    edition: str | None
    seed: int

    def open_setting(self) -> Setting:
        return open_setting(self.rules, self.league, DEFAULT_COACH)


class Answer(NamedTuple):
    table: pd.DataFrame
    notes: list[str] | None = None  # None for a kind of odds that never has any.
