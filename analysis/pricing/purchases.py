"""Ordinary purchases at list price, by one shopping list for every race."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle

from sim.board.words import Skill
from sim.rulebook.editions import load_edition
from sim.rulebook.rosters import MOST_PLAYERS
from sim.rulebook.teams import MOST_REROLLS, Member, Team

FAVOURITE_SKILLS = (Skill.BLOCK, Skill.DODGE, Skill.GUARD, Skill.MIGHTY_BLOW, Skill.TACKLE)


def _with_member(team: Team, index: int, member: Member) -> Team:
    return replace(team, members=(*team.members[:index], member, *team.members[index + 1 :]))


def buy_skill(team: Team) -> Team:
    """The dearest player with the fewest new skills takes the first favourite open to him."""
    edition = load_edition(team.edition)
    queue = sorted(enumerate(team.members), key=lambda p: (len(p[1].learned), -team.cost_of(p[1])))
    for index, member in queue:
        for skill in FAVOURITE_SKILLS:
            is_open = team.position_of(member).learns_easily(edition, skill)
            if is_open and skill not in team.skills_of(member):
                return _with_member(team, index, replace(member, learned=(*member.learned, skill)))
    return team


def buy_reroll(team: Team) -> Team:
    return replace(team, rerolls=min(team.rerolls + 1, MOST_REROLLS))


def buy_substitute(team: Team) -> Team:
    return replace(team, members=(*team.members, Member(team.roster.lineman))[:MOST_PLAYERS])


def buy_positional(team: Team) -> Team:
    """Trade an unskilled lineman for the dearest position that has a place left, but no Loner."""
    positions, lineman = team.roster.positions, Member(team.roster.lineman)
    taken = [member.position for member in team.members]
    vacant = [name for name, position in positions.items() if taken.count(name) < position.most]
    vacant = [name for name in vacant if Skill.LONER not in positions[name].skills]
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
