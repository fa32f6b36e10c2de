"""What every kind of odds is asked with, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from pitchlab.analysis.commands.odds.flags import Cell, Flag
from pitchlab.analysis.studies.odds import Kernel, no_kernel
from pitchlab.analysis.studies.options import Names, listed
from pitchlab.analysis.studies.setting import Setting, open_setting
from pitchlab.sim.outcomes.scenes.staging import Scene, plain_fixture
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.files.rules import select_playable, select_rules
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.fixtures.league_fixtures import league_rules_with
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH
from pitchlab.sim.rulebook.model.rules.rule import Rule


@dataclass(frozen=True)
class Ground:
    """Where a scene is played: under the rules of `--with`, and any that the question is of."""

    setting: Setting
    edition: str | None
    chosen: Sequence[Rule]
    subjects: Sequence[Rule] = ()

    @cached_property
    def fixture(self) -> Fixture:
        """Between plain teams. In a league, the rules that all its teams host hold too."""
        setting, rules = self.setting, [*self.subjects, *self.chosen]
        catalogue, edition = setting.catalogue, setting.edition_for(self.edition, rules)
        alone = plain_fixture(catalogue, edition, rules)
        if setting.league is None:
            return alone
        host = replace(alone.home, league_rules=setting.league.league_rules)
        held = league_rules_with(catalogue, host, alone.away, rules)
        return plain_fixture(catalogue, edition, [*held, *rules])

    def under(self, chosen: Sequence[Rule]) -> "Ground":
        """In the same edition."""
        return replace(self, edition=self.fixture.edition.id, chosen=chosen)


def _rules_named(setting: Setting, names: Sequence[str | Path]) -> list[Rule]:
    """A weather that a rule brings with it can be named after that rule."""
    known: list[str | Path] = []
    weathers: list[Rule] = []
    for name in names:
        brought = (w for rule in select_rules(setting.catalogue, known) for w in rule.weathers)
        found = [w for w in brought if normalise(name) in (w.id, w.id.rpartition("/")[2])]
        weathers += found[:1]
        known += [] if found else [name]
    return [*select_playable(setting.catalogue, known), *weathers]


class Question(NamedTuple):
    samples: int | None
    rules: Names
    league: str | Path | None
    edition: str | None
    seed: int
    side: str | None = None

    def open_setting(self) -> Setting:
        return open_setting(self.rules, self.league, DEFAULT_COACH)

    def ground(self, with_: Names) -> Ground:
        setting = self.open_setting()
        return Ground(setting, self.edition, self.facing(_rules_named(setting, listed(with_))))

    def facing(self, rules: Sequence[Rule]) -> Sequence[Rule]:
        """The rule that has the `side` asked for starts with it up."""
        if self.side is None:
            return rules
        wanted, sides = normalise(self.side), [normalise(s) for r in rules for s in r.sides or ()]
        if not sides:
            raise InputError("side is for a pitch that has two. Name the pitch with --with.")
        if wanted not in sides:
            raise InputError(unknown("side", self.side, sides))
        return [
            rule.model_copy(update={"sides": rule.sides[::-1]})
            if rule.sides and normalise(rule.sides[1]) == wanted
            else rule
            for rule in rules
        ]


@dataclass(frozen=True)
class SetPiece:
    """A question that the referee answers."""

    title: str
    ground: Ground
    flags: Sequence[Flag]
    # A cell's scene. Any further one is played in another way, and has the say on its outcomes.
    stage: Callable[[Fixture, Cell], Sequence[Scene]]
    situation: str  # What holds whatever the flags are.
    kernel: Kernel = no_kernel
    notes: Sequence[str] = ()
    has_weather: bool = True


@dataclass(frozen=True)
class Answer:
    table: pd.DataFrame
    title: str
    conditions: str = ""
    edition: str = ""  # Its name.
    setting: str = ""
    flags: Sequence[Flag] = ()
    notes: Sequence[str] = ()
    added: str = ""  # What the column `plain` is without.
