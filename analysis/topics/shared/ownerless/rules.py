"""A rule that both teams play under, and neither buys: a pitch, a weather or a table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pitchlab.analysis.pricing.seasons.round_robin import RoundRobin
from pitchlab.analysis.studies.buyers import own_teams, takes_no_side
from pitchlab.sim.rulebook.files.teams import all_teams
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.fixtures.league_fixtures import baseline, hosted
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS, Rule
from pitchlab.sim.rulebook.model.teams.team import Team

PAGES = {"pitch": "pitches", "weather": "weather", "general": "general"}  # By kind of rule.
WEATHER_PAGE = PAGES["weather"]


@dataclass(frozen=True)
class OwnerlessRule:
    catalogue: Catalogue
    rule: Rule
    field: list[Team]
    pages: tuple[str, ...]
    held: Rule | None = None  # A weather of the rule's own table, which then holds all match.

    @property
    def id(self) -> str:
        return f"{self.rule.id}/{self.held.id}" if self.held else self.rule.id

    @property
    def title(self) -> str:
        return (self.held or self.rule).title

    @property
    def edition(self) -> str:
        return self.field[0].edition

    @property
    def own_teams(self) -> list[Team]:
        return [] if self.held else own_teams(self.rule, self.field)

    @property
    def alternatives(self) -> list["OwnerlessRule"]:
        has_own_page = self.rule.kind in PAGES and PAGES[self.rule.kind] in self.pages
        variants = self.catalogue.alternatives_of(self.rule) if has_own_page else []
        return [] if self.held else [replace(self, rule=variant) for variant in variants]

    def round_robin(self, every_race: bool) -> RoundRobin:
        is_open = every_race and not self.field[0].league_rules
        others = all_teams(self.edition, self.field[0].coach) if is_open else self.own_teams
        return RoundRobin(self.field, [team for team in others if team not in self.field])

    def fixture(self, home: Team, away: Team) -> Fixture:
        fixture = hosted(self.catalogue, home, away, [self.rule])
        return replace(fixture, fixed_weather=self.held) if self.held else fixture

    def versions(self, home: Team, away: Team) -> tuple[Fixture, Fixture]:
        """The fixture with the rule, and the one without it."""
        return self.fixture(home, away), baseline(self.catalogue, home, away, [self.rule])

    def table_weathers(self) -> Iterator["OwnerlessRule"]:
        """Each weather that only this rule's table has."""
        rolled = self.fixture(*self.field[:2]).table("weather").values()
        for weather in self.rule.weathers:
            if weather.id in rolled:
                yield replace(self, pages=(WEATHER_PAGE,), held=weather)


def is_weather_table(catalogue: Catalogue, rule: Rule, field: list[Team]) -> bool:
    """Whether a rule changes the odds of the weather roll, and is the same for both teams."""
    if rule.kind not in OWNERLESS and not (rule.kind == "stadium" and takes_no_side(rule)):
        return False
    table, usual = (
        arrange(catalogue, field[0], field[1], each).table("weather") for each in ([rule], [])
    )
    return len(set(table.values())) > 1 and table != usual
