"""Ordinary purchases at list price, drawn in the same way for every race."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from pitchlab.analysis.pricing.pairs import Comparison
from pitchlab.analysis.runs.runner import stream
from pitchlab.sim.board.game import Skill
from pitchlab.sim.rulebook.files.teams import MAX_REROLLS
from pitchlab.sim.rulebook.fixtures.league_fixtures import rivals_of, usual
from pitchlab.sim.rulebook.game.rosters import MAX_PLAYERS
from pitchlab.sim.rulebook.model.teams.team import Member, Team

MAX_DRAWS = 60
OVERSPEND = 10_000


def _with_member(team: Team, index: int, member: Member) -> Team:
    return replace(team, members=(*team.members[:index], member, *team.members[index + 1 :]))


def buy_skill(team: Team, chance: Random) -> Team:
    """A random player takes the first favourite skill that is open to him."""
    for index, member in chance.sample(list(enumerate(team.members)), len(team.members)):
        if skill := team.next_skill(member):
            return _with_member(team, index, replace(member, learned=(*member.learned, skill)))
    return team


def buy_reroll(team: Team) -> Team:
    return replace(team, rerolls=min(team.rerolls + 1, MAX_REROLLS))


def buy_substitute(team: Team) -> Team:
    return replace(team, members=(*team.members, Member(team.roster.lineman))[:MAX_PLAYERS])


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


def random_basket(team: Team, gold: int, chance: Random) -> Team:
    """The team after random purchases, of which four in seven are skills.

    It passes over any that it cannot afford, and ends within half a skill of this much gold.
    """
    teach = partial(buy_skill, chance=chance)
    purchases: list[Callable[[Team], Team]] = [teach, buy_substitute, teach, buy_positional]
    purchases += [teach, buy_reroll, teach]
    richer = team
    for _ in range(MAX_DRAWS):
        offered = chance.choice(purchases)(richer)
        if offered.value - team.value <= gold + OVERSPEND:
            richer = offered
    return richer


def spending(buyer: Team, gold: int, field: Sequence[Team], seed: int) -> Comparison:
    """With another basket against each opponent, since one basket can be a bargain or a waste."""
    chance = Random(stream(seed, buyer.tag))
    rivals = rivals_of(buyer, field)
    bought = tuple(usual(random_basket(buyer, gold, chance), rival) for rival in rivals)
    return Comparison(bought, tuple(usual(buyer, rival) for rival in rivals))
