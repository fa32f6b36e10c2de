"""Checks of seasons at full size. `make checks PARTS=seasons` runs them all."""

import math
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from checks.measuring import holm
from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.holm import p_value
from pitchlab.analysis.runs.results import home_scores
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.runs.seasons import play_versions
from pitchlab.analysis.studies.seasons.versions import competition, under, with_purchase
from pitchlab.sim.board.game import MAX_ON_PITCH
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.team_files.players import Hire, check_places, member_of
from pitchlab.sim.rulebook.files.teams import all_teams, standard_teams
from pitchlab.sim.rulebook.fixtures.league_fixtures import usual
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.game.rosters import MAX_PLAYERS
from pitchlab.sim.rulebook.model.teams.team import MAX_REROLLS, Team
from pitchlab.sim.seasons.clubs import Club
from pitchlab.sim.seasons.dice import Dice
from pitchlab.sim.seasons.league import Competition
from pitchlab.sim.seasons.matches import Bookings, Table
from pitchlab.sim.seasons.season import FIGURES, Season
from pitchlab.sim.seasons.worth import Worth, measured_worth

RULES = Path(__file__).parent.parent / "examples" / "seasons.yaml"
ROUNDS, LEAGUES, SEASONS_EACH = 12, 100, 100
DEATH_ODDS = {"classic": 1 / 6, "bb2020": 2 / 16, "bb2025": 2 / 16}
REAL_DEATHS = {"classic": 0.23, "bb2020": 0.18}  # Of a team in a match, on FUMBBL.
MANAGED_SEASONS, MATCHES_EACH = 120, 4


def check_club(club: Club) -> None:
    """Raises unless a team file could hold it, and it can field a team."""
    team, members = club.team, [player.member for player in club.players]
    for member in set(members):
        written = {"skills": member.advancements, "injuries": member.harms}
        hire = Hire.model_validate({"position": member.position} | written)
        assert member_of(hire, team.roster, club.edition) == member
    check_places(members, team.roster)
    assert len(members) <= MAX_PLAYERS
    assert MAX_ON_PITCH <= len(club.line_up()) <= MAX_PLAYERS
    assert club.treasury >= 0
    assert team.rerolls <= MAX_REROLLS
    assert team.roster.apothecary or not team.apothecary
    assert 0 <= team.fan_factor <= club.edition.most_fans
    assert club.value <= (club.rules.value_cap or club.value)


def audit_seasons(league: Competition, seed: int, seasons: int) -> int:
    """Raises unless every team is legal in every round, and its books add up."""
    bookings = Bookings()
    table = Table(bookings, audited=True)
    for number in range(seasons):
        season = Season(league, bookings, table, Dice(seed, number))
        held = [(club.treasury + club.books["spent"], len(club.players)) for club in season.clubs]
        for round_ in range(league.rounds):
            for place, figures in enumerate(season.play_round(round_)):
                now, (gold, players) = dict(zip(FIGURES, figures, strict=True)), held[place]
                held[place] = now["treasury"], now["players"]
                assert now["treasury"] == gold + now["winnings"] - now["spent"] - now["lost"]
                assert now["players"] == players + now["signed"] - now["left"]
                check_club(season.clubs[place])
    return seasons


def random_league(number: int) -> Competition:
    """Any races of any edition. Half are under a rule, and in some a team buys one."""
    chance, catalogue = Random(number), open_catalogue([RULES])
    teams = chance.sample(all_teams(chance.choice(EDITIONS)), chance.choice((2, 2, 2, 3, 4)))
    league = competition(catalogue, teams, ROUNDS)
    league = under(league, chance.sample(catalogue.own_rules, chance.randint(0, 1)))
    bought = chance.choice(("rookie", "astrogranite", "home-fans", "skill/guard", *[None] * 16))
    return with_purchase(league, 0, catalogue.find(bought)) if bought else league


def _audit_league(number: int) -> int:
    return audit_seasons(random_league(number), number, SEASONS_EACH)


def check_books() -> bool:
    with Runner() as runner:
        runner.pool.expect_python()
        started = [runner.pool.submit(_audit_league, number) for number in range(LEAGUES)]
        seasons = sum(map(runner.pool.finish, started))
    print(f"Every team was legal, and its books added up, in each round of {seasons:,} seasons.")
    return True


def _totals(runner: Runner, league: Competition, seasons: int) -> dict[str, int]:
    chunks = play_versions(runner, [league], 0, range(seasons))
    sums = np.sum([chunk.sum(axis=(0, 1, 2)) for (chunk,) in chunks], axis=0)
    return dict(zip(FIGURES, sums.tolist(), strict=True))


def check_deaths() -> bool:
    """In the first round the six races have no apothecary and no old injury, so the odds hold."""
    p_values = []
    with Runner() as runner:
        for edition, exact in DEATH_ODDS.items():
            teams = [replace(team, apothecary=False) for team in standard_teams(edition)]
            first = _totals(runner, competition(open_catalogue(), teams, 1), 1500)
            share = first["deaths"] / first["casualties"]
            error = math.sqrt(exact * (1 - exact) / first["casualties"])
            p_values.append(p_value(share - exact, error))
            whole = _totals(runner, competition(open_catalogue(), all_teams(edition), ROUNDS), 30)
            print(
                f"{edition}: {share:.1%} ± {Z_95 * error:.1%} of casualties die, for {exact:.1%}."
                f" Deaths in a team's match: {first['deaths'] / first['matches']:.2f} there, and "
                f"{whole['deaths'] / whole['matches']:.2f} over a season of all the races "
                f"(real: {REAL_DEATHS.get(edition, 'unknown')}).",
                flush=True,
            )
    return not any(holm(p_values))


def random_worth(edition: str, chance: Random) -> Worth:
    """A manager who goes by this spends his gold and his points on anything."""
    usual_worth = measured_worth(edition)

    def any_worth(count: int) -> list[float]:
        return [chance.uniform(0, 0.05) for _ in range(count)]

    return replace(
        usual_worth,
        changes={name: any_worth(3) for name in usual_worth.changes},
        premium=chance.uniform(-0.005, 0.005),
        reserves=any_worth(5),
        rerolls=any_worth(8),
        apothecary=any_worth(1)[0],
    )


def _final_teams(season: Season) -> list[Team]:
    for round_ in range(ROUNDS):
        season.play_round(round_)
    return [club.as_team(club.line_up()) for club in season.clubs]


def _managed_scores(edition: str, numbers: range) -> list[list[float]]:
    """For each season, the six managed teams' mean score against their two other selves."""
    league, bookings = competition(open_catalogue(), standard_teams(edition), ROUNDS), Bookings()
    table, scores = Table(bookings), []

    def score(home: Team, away: Team, seed: int) -> float:
        table.set_up(bookings.find(None, home, away, lambda: usual(home, away)), home, away)
        return float(
            home_scores(np.vstack([table.play(seed, n) for n in range(MATCHES_EACH)])).mean()
        )

    for number in numbers:
        worths = [random_worth(edition, Random(f"{number} {team.id}")) for team in league.teams]
        managed, idle = (
            _final_teams(Season(league, bookings, table, Dice(number), each))
            for each in ((), worths)
        )
        seeds = [Dice(number).number(team.id) for team in league.teams]
        scores.append([fmean(map(score, managed, t, seeds)) for t in (league.teams, idle)])
    return scores


def _started(runner: Runner, edition: str) -> Iterator[Future[list[list[float]]]]:
    size = MANAGED_SEASONS // runner.pool.threads
    for first in range(0, MANAGED_SEASONS, size):
        yield runner.pool.submit(_managed_scores, edition, range(first, first + size))


def check_manager() -> bool:
    """They meet with no inducements, and without those who miss the next match."""
    is_better = True
    with Runner() as runner:
        runner.pool.expect_python()
        for edition in EDITIONS:
            scores = np.vstack(list(map(runner.pool.finish, list(_started(runner, edition)))))
            means, widths = scores.mean(axis=0), Z_95 * scores.std(axis=0) / math.sqrt(len(scores))
            start, idle = (f"{m:.3f} ± {w:.3f}" for m, w in zip(means, widths, strict=True))
            print(f"{edition}: {start} against its start, {idle} against chance.", flush=True)
            is_better &= bool((means - widths > 1 / 2).all())
    return is_better


SEASON_CHECKS = {"books": check_books, "deaths": check_deaths, "manager": check_manager}
