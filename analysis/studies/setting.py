"""Where a study is set: among the six races, or inside a league."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pitchlab.analysis.pricing.seasons.home_field import HOME_SHARE
from pitchlab.analysis.studies.bundles import members_of
from pitchlab.analysis.studies.buyers import default_buyers, default_field
from pitchlab.analysis.studies.options import Names, edition_for, listed
from pitchlab.analysis.studies.requests import PriceRequest, request_price
from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.files.leagues import read_league
from pitchlab.sim.rulebook.files.rules import open_catalogue, read_rules
from pitchlab.sim.rulebook.files.teams import find_team, standard_teams
from pitchlab.sim.rulebook.fixtures import league_fixtures
from pitchlab.sim.rulebook.game.playbook import find_coach
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.leagues import League
from pitchlab.sim.rulebook.model.teams.team import Team
from pitchlab.sim.rulebook.variants.drafts import is_built_in


@dataclass(frozen=True)
class Setting:
    catalogue: Catalogue
    coach: str
    league: League | None = None

    def edition_for(self, edition: str | None, rules: Sequence[Rule], teams: Names = None) -> str:
        """A league's edition comes before that of a team's file, or of a rule."""
        return edition_for(edition or (self.league.edition if self.league else None), rules, teams)

    def field(self, edition: str) -> list[Team]:
        """The usual buyers and opponents, among whom the gold rate is measured."""
        if self.league is None:
            return standard_teams(edition, self.coach)
        return league_fixtures.league_teams(self.league, edition, self.coach)

    def team(self, name: str | Path, edition: str) -> Team:
        """Find a team. In a league, it is one of the league's own, or else plays as a guest."""
        if self.league is None:
            return find_team(name, edition, self.coach, self.catalogue)
        field = self.field(edition)
        members = {normalise(word): team for team in field for word in (team.id, team.name)}
        if normalise(name) in members:
            return members[normalise(name)]
        try:
            guest = find_team(name, edition, self.coach, self.catalogue)
        except InputError as error:
            names = ", ".join(quoted(team.name) for team in field)
            raise InputError(f"{error} The league's teams are {names}.") from None
        return members.get(normalise(guest.id)) or league_fixtures.as_guest(guest, field[0])

    def aliases(self, edition: str) -> Iterator[tuple[str, ...]]:
        """Each of the user's own names, and what a chart may call it if no font has its letters.

        The last resort is a number: its place among the user's own rules or teams.
        """
        own = [rule for rule in self.catalogue.rules if not is_built_in(rule)]
        for place, rule in enumerate(own, start=1):
            yield rule.title, rule.id, f"Rule {place}"
            for number, weather in enumerate(rule.weathers, start=1):
                yield weather.title, weather.id, f"Weather {number} of rule {place}"
        if self.league:
            yield self.league.name, "Your league"
            for place, team in enumerate(self.field(edition), start=1):
                yield team.name, f"Team {place} ({team.roster.name})", f"Team {place}"

    def request(
        self,
        rule: Rule,
        edition: str,
        team: str | Path | None = None,
        against: str | Path | None = None,
        beside: Sequence[Rule] = (),
    ) -> PriceRequest:
        field = self.field(edition)
        rivals = (
            [self.team(against, edition)] if against else default_field(self.catalogue, rule, field)
        )
        buyers = [self.team(team, edition)] if team else default_buyers(rule, field)
        for buyer in buyers:
            league_fixtures.name_replaced_caster(
                self.catalogue, buyer, [*members_of(rule), *beside]
            )
        return request_price(self.catalogue, rule, buyers, rivals, beside)


def open_setting(rules: Names, league: str | Path | None, coach: str) -> Setting:
    """The catalogue's own rules are those of `rules`. It also knows those of the league's files."""
    coach = find_coach(coach)
    if league is None:
        return Setting(open_catalogue(listed(rules)), coach)
    found = read_league(Path(league), open_catalogue(), HOME_SHARE)
    catalogue = Catalogue(found.league_rules.catalogue)
    for file in listed(rules):
        read_rules(catalogue, Path(file))
    standing = replace(found.league_rules, catalogue=catalogue)
    return Setting(catalogue, coach, replace(found, league_rules=standing))
