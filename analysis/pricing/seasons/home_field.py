"""The roll-off for home field: each coach rolls a D6, and a tie means a neutral field."""

from fractions import Fraction
from itertools import product

from pitchlab.sim.board.game import D6
from pitchlab.sim.rulebook.model.teams.team import Team

OUTCOMES = ("home", "neutral", "away")


def _field(ours: int, theirs: int) -> str:
    if ours == theirs:
        return "neutral"
    return "home" if ours > theirs else "away"


def home_field_odds() -> dict[str, Fraction]:
    """For either coach."""
    fields = [_field(*rolls) for rolls in product(range(1, D6 + 1), repeat=2)]
    return {outcome: Fraction(fields.count(outcome), len(fields)) for outcome in OUTCOMES}


HOME_SHARE = float(home_field_odds()["home"])  # Of a team's matches.


def home_share(team: Team) -> float:
    return team.league_rules.home_share if team.league_rules else HOME_SHARE
