"""Ordinary purchases at list price, by one shopping list for every race."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import cycle
from random import Random

from sim.board.words import Skill
from sim.rulebook.rosters import MOST_PLAYERS
from sim.rulebook.teams import MOST_REROLLS, Member, Team

MOST_DRAWS = 60
OVERSPEND = 10_000


def _with_member(team: Team, index: int, member: Member) -> Team:
    return replace(team, members=(*team.members[:index], member, *team.members[index + 1 :]))


def _teach_first(team: Team, queue: Iterable[int]) -> Team:
    for index in queue:
        member = team.members[index]
        if skill := team.next_skill(member):
            return _with_member(team, index, replace(member, learned=(*member.learned, skill)))
    return team


def buy_skill(team: Team) -> Team:
    """The dearest player with the fewest new skills takes the first favourite open to him."""
    ranks = [(len(member.learned), -team.cost_of(member)) for member in team.members]
    return _teach_first(team, sorted(range(len(ranks)), key=ranks.__getitem__))


def buy_reroll(team: Team) -> Team:
    return replace(team, rerolls=min(team.rerolls + 1, MOST_REROLLS))


def buy_substitute(team: Team) -> Team:
    return replace(team, members=(*team.members, Member(team.roster.lineman))[:MOST_PLAYERS])


def buy_positional(team: Team) -> Team:
    """Trade an unskilled lineman for the dearest position that has a place left, but no Loner."""
    positions, lineman = team.roster.positions, Member(team.roster.lineman)
    taken = [member.position for member in team.members]
    vacant = [name for name, position in positions.items() if taken.count(name) < position.most]
    vacant = [name for name in vacant if not positions[name].has(Skill.LONER)]
    best = max(vacant, key=lambda name: positions[name].cost, default=lineman.position)
    if lineman not in team.members:
        return team
    return _with_member(team, team.members.index(lineman), Member(best))


SHOPPING_LIST: tuple[Callable[[Team], Team], ...] = (
    buy_skill,
    buy_substitute,
    buy_skill,
    buy_positional,
    buy_skill,
    buy_reroll,
    buy_skill,
)


def _richer_and_richer(team: Team) -> Iterator[Team]:
    for buy in cycle(SHOPPING_LIST):
        team = buy(team)
        yield team


def after_spending(team: Team, gold: int) -> Team:
    """The team at the first point of the shopping list where it has spent this much."""
    return next(richer for richer in _richer_and_richer(team) if richer.value - team.value >= gold)


def random_basket(team: Team, gold: int, chance: Random) -> Team:
    """The same kinds of purchase in a random order, with skills for random players.

    It passes over any that it cannot afford, and ends within half a skill of this much gold.
    """
    richer = team
    for _ in range(MOST_DRAWS):
        buy, players = chance.choice(SHOPPING_LIST), range(len(richer.members))
        if buy is buy_skill:
            offered = _teach_first(richer, chance.sample(players, len(players)))
        else:
            offered = buy(richer)
        if offered.value - team.value <= gold + OVERSPEND:
            richer = offered
    return richer
