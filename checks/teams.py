"""The checks of `rate`, and of real teams: `python -m checks.teams FILE...` plays their exports."""

import math
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pitchlab
from checks.engine import play_fixtures
from checks.measuring import holm
from pitchlab.analysis.commands.teams.writing import write_team
from pitchlab.analysis.pricing.gold.purchases import random_basket
from pitchlab.analysis.pricing.holm import p_value
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.ratings.best_build import best_build
from pitchlab.analysis.studies.ratings.scores import meetings, scores_to
from pitchlab.sim.rulebook.basics.seeds import stream
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.team_files.drafts import BUDGET
from pitchlab.sim.rulebook.files.teams import find_team, own_edition, standard_teams, try_teams
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.fixtures.league_fixtures import rivals_of, usual
from pitchlab.sim.rulebook.model.teams.team import Team

HALF_WIDTH = 0.015
FRESH = stream(1, "team checks")  # No rating uses these dice.
HANDICAPPED = (("goblin", "classic"), ("nurgle", "bb2020"), ("skaven-1300", "bb2025"))
BASKETS = 60  # Against each of the field.
MOST_OFF_EVEN = 0.03
BUILT = (
    *(("orc", "classic"), ("wood-elf", "classic"), ("undead", "bb2020")),
    *(("chaos-renegade", "bb2020"), ("dwarf", "bb2025"), ("gnome", "bb2025")),
)
TAMPERED = (("human", "classic", "Blitzer"), ("dark-elf", "bb2025", "Dark Elf Lineman"))


def check_handicaps() -> bool:
    """A team that spends its handicap on fresh baskets should break even."""
    gaps = []
    for name, edition in HANDICAPPED:
        (row,) = pitchlab.rate(name, edition=edition).to_dict("records")
        team, field, chance = find_team(name, edition), standard_teams(edition), Random(FRESH)
        fixtures = [
            usual(random_basket(team, row["handicap"], chance), rival)
            for rival in rivals_of(team, field) * BASKETS
        ]
        with Runner() as runner:
            (score,) = scores_to(runner, [fixtures], FRESH, HALF_WIDTH)
        gaps.append(score.mean - 0.5)
        print(f"{name}: {row['score']:.3f}, and with {row['handicap']:+,} gold {score.mean:.3f}")
    return max(map(abs, gaps)) <= MOST_OFF_EVEN


def check_builds() -> bool:
    """The build that is found should be no worse than the standard team."""
    p_values = []
    for name, edition in BUILT:
        team, field = find_team(name, edition), standard_teams(edition)
        with Runner() as runner:
            both = (best_build(runner, team, BUDGET, field, 0), team)
            fields = [meetings(each, field) for each in both]
            found, standard = scores_to(runner, fields, FRESH, HALF_WIDTH / math.sqrt(2))
        gain = found.mean - standard.mean
        p_values.append(p_value(min(gain, 0.0), math.hypot(found.error, standard.error)))
        print(f"{name}, {edition}: {found.mean:.3f} as found, and {standard.mean:.3f} as standard")
    return not any(holm(p_values))


def _changed(team: Team, name: str, **changes: int) -> Team:
    position = team.roster.positions[name]
    changes = {key: getattr(position, key) + by for key, by in changes.items()}
    positions = team.roster.positions | {name: position.model_copy(update=changes)}
    return replace(team, roster=team.roster.model_copy(update={"positions": positions}))


def check_positions() -> bool:
    """A position that is made 30k cheaper, or stronger, should be called cheap."""
    verdicts = []
    for race, edition, name in TAMPERED:
        for change in ({"cost": -30_000}, {"st": 1}):
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder) / "roster.yaml"
                write_team(_changed(find_team(race, edition), name, **change), file, built_in())
                table = pitchlab.rate(file, by="position").set_index("position")
            verdicts.append(table["verdict"][name])
            print(race, change, table[["listed_gold", "gold", "hired", "verdict"]], sep="\n")
    return set(verdicts) == {"cheap"}


TEAM_CHECKS = {"handicaps": check_handicaps, "builds": check_builds, "positions": check_positions}


def play_real_teams(files: Sequence[str], matches: int = 100_000) -> None:
    """Each team is at home once and away once. Raises if an invariant breaks."""
    fixtures = []
    for file in files:
        edition = own_edition(file) or "classic"
        listed = try_teams(file, partial(find_team, edition=edition))
        teams = [team for team in listed if isinstance(team, Team)]
        print(f"{file}: {len(teams)} of {len(listed)} teams load, in {edition}.")
        Random(0).shuffle(teams)
        pairs = zip(teams, [*teams[1:], *teams[:1]], strict=True)
        fixtures += [arrange(built_in(), home, away, []) for home, away in pairs]
    played = sum(map(len, play_fixtures(fixtures, matches, "real teams", audited=True)))
    print(f"Invariants held in {played:,} matches.")


if __name__ == "__main__":
    play_real_teams(sys.argv[1:])
