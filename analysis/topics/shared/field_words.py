"""How pages speak of the teams that played: the six races, or those of a league."""

from collections.abc import Sequence
from dataclasses import dataclass

from pitchlab.analysis.commands.price_tables import ROLLED_HOME_SHARE
from pitchlab.analysis.pricing.seasons.home_field import HOME_SHARE, home_share
from pitchlab.sim.rulebook.model.teams.team import Team


@dataclass(frozen=True)
class FieldWords:
    teams: Sequence[Team]

    @property
    def is_league(self) -> bool:
        return self.teams[0].league_rules is not None

    @property
    def member(self) -> str:
        return "team" if self.is_league else "race"

    @property
    def all(self) -> str:
        return f"the league's {len(self.teams)} teams" if self.is_league else "the six races"

    @property
    def home_share(self) -> str:
        share = home_share(self.teams[0])
        return ROLLED_HOME_SHARE if share == HOME_SHARE else f"{100 * share:.3g}%"

    @property
    def who_played(self) -> str:
        """A sentence for the foot of a page."""
        names = ", ".join(team.name for team in self.teams)
        coach = f"with the {self.teams[0].coach} coach on both sides"
        if not self.is_league:
            return f"The six races are 1,000k {names} teams, {coach}."
        standings = [team.league_rules for team in self.teams if team.league_rules]
        rules = ", ".join(dict.fromkeys(r.title for each in standings for r in each.rules))
        held = f"Its standing rules are in play: {rules}." if rules else "It has no standing rules."
        return f"The league's teams are {names}, {coach}. {held}"
