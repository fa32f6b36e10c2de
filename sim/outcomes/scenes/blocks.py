"""A block, with its dice picked in a stated order, and not as the coach would weigh them."""

from collections.abc import Hashable, Iterator
from enum import auto
from functools import cache, partial

from pitchlab.sim.board.game import (
    D6,
    Action,
    BallState,
    Face,
    Skill,
)
from pitchlab.sim.board.news import Item, News
from pitchlab.sim.board.overrides import Overrides, override, usual
from pitchlab.sim.board.pitch.geometry import square_at
from pitchlab.sim.board.pitch.placing import give_ball, put_ball
from pitchlab.sim.board.queries import has, is_standing
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.contact import attacker_falls, defender_falls, pushes, weapon_of
from pitchlab.sim.board.vocabulary import At, When
from pitchlab.sim.coach.blocking.block_results import (
    choose_face,
    wants_block_reroll,
    wants_follow_up,
    wants_to_wrestle,
    wants_weapon,
)
from pitchlab.sim.jit.bits import has_bit, mask_of
from pitchlab.sim.jit.enums import Code
from pitchlab.sim.outcomes.exact import Band, bands_by, branch_of
from pitchlab.sim.outcomes.scenes.actors import Actors, Stage, act, play
from pitchlab.sim.outcomes.scenes.harms import HARMS, harm_to
from pitchlab.sim.outcomes.scenes.staging import (
    MIDDLE,
    Scene,
)
from pitchlab.sim.referee.actions.block_dice import throw_block_dice
from pitchlab.sim.referee.ball.loose_ball import bounce
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.rulebook.fixtures.fixture import Fixture


class Ending(Code):
    """From the worst for the attacker to the best. He picks the best, and a defender the worst."""

    ATTACKER_DOWN = auto()
    BOTH_DOWN = auto()
    WRESTLED = auto()
    NO_EFFECT = auto()
    PUSH = auto()
    DEFENDER_DOWN = auto()


TURNOVER = "turnover"
BLOCK_OUTCOMES = (*(ending.word for ending in reversed(Ending)), TURNOVER, *HARMS)
_OF_A_PLAYER = mask_of(when for when in When if when.has(At.PLAYER))
_UNARMED = (Skill.NONE, Skill.MONSTROUS_MOUTH)  # A Chomp has none of a block's results.
_CORNER = square_at(1, 1)
_READ_SINGLE_DICE = (Skill.BRAWLER, Skill.HATRED, Skill.PRO, Skill.JUGGERNAUT)


def _ending(match: Match, attacker: Player, defender: Player, face: int) -> Ending:
    if face == Face.BOTH_DOWN and wants_to_wrestle(match, attacker, defender):
        return Ending.WRESTLED
    floors = defender_falls(attacker, defender, face)
    if attacker_falls(attacker, face):
        return Ending.BOTH_DOWN if floors else Ending.ATTACKER_DOWN
    return Ending.DEFENDER_DOWN if floors else Ending.PUSH if pushes(face) else Ending.NO_EFFECT


def _preference(match: Match, attacker: Player, defender: Player) -> tuple[Face, ...]:
    """The faces, from the worst for the attacker."""
    return tuple(sorted(Face, key=lambda face: (_ending(match, attacker, defender, face), face)))


def _pick(match: Match, attacker: Player, defender: Player, faces: int, is_his: bool) -> int:
    showing = [face for face in _preference(match, attacker, defender) if has_bit(faces, face)]
    return showing[-1 if is_his else 0]


def _as_one_push(face: int) -> int:
    return Face.PUSH if face == Face.SECOND_PUSH else face


@cache
def _bands_by_pick(preference: tuple[Face, ...], dice: int) -> list[Band]:
    pick = max if dice > 0 else min
    return bands_by(lambda faces: _as_one_push(pick(faces, key=preference.index)), abs(dice), D6)


@cache
def _bands_by_faces(dice: int, *, in_order: bool) -> list[Band]:
    def key(faces: tuple[int, ...]) -> Hashable:
        return tuple(map(_as_one_push, faces if in_order else sorted(faces)))

    return bands_by(key, dice, D6)


def _throw_as_one(news: list[Item], match: Match, attacker: Player, first: int, end: int) -> None:
    """Unless a skill or a rule looks at single dice, only the one that is picked matters."""
    if branch := branch_of(match):
        block = max(place for place, item in enumerate(news) if item.news == News.BLOCK)
        defender, dice = match.players[news[block].detail], news[block].value
        skills = [skill for skill in _READ_SINGLE_DICE if has(attacker, skill)]
        is_last = any(item.news == News.REROLL for item in news[block:])
        is_read = skills and (Skill.JUGGERNAUT in skills or not is_last or end - first < abs(dice))
        if is_read or attacker.loaded_die or attacker.slides or defender.slides:
            branch.settle(_bands_by_faces(end - first, in_order=Skill.PRO in skills[1:]))
        else:
            branch.settle(_bands_by_pick(_preference(match, attacker, defender), dice))
    usual(throw_block_dice)(match, attacker, first, end)


def _how_it_ended(news: list[Item], attacker: Player, defender: Player) -> Ending:
    told = {(item.news, item.player) for item in news}
    if {(News.PLACED_PRONE, attacker.number), (News.PLACED_PRONE, defender.number)} <= told:
        return Ending.WRESTLED
    if not is_standing(attacker):
        return Ending.ATTACKER_DOWN if is_standing(defender) else Ending.BOTH_DOWN
    if not is_standing(defender):
        return Ending.DEFENDER_DOWN
    return Ending.PUSH if any(kind == News.PUSHED for kind, _ in told) else Ending.NO_EFFECT


def _is_fall_last(match: Match, defender: Player) -> bool:
    """Whether nothing that is asked about can come of the attacker's fall, but the turnover."""
    return not match.awaited & _OF_A_PLAYER and not has(defender, Skill.SABOTEUR)


def _lose_ball(match: Match) -> None:
    """Where a dropped ball goes is no part of the question."""
    put_ball(match, _CORNER, BallState.LOOSE)


def block_scene(
    fixture: Fixture,
    actors: Actors,
    assists: int,
    *,
    is_blitz: bool,
    is_greedy: bool,
    on_carrier: bool,
) -> Scene:
    """A re-roll is for a turnover, or if he is greedy, for anything short of a knock-down.

    He uses a weapon if he has one, and follows up only if he must. A push leaves his assists
    behind, so Frenzy goes on alone.
    """
    stage = Stage(fixture, actors)
    target = stage.add_opponent(MIDDLE + 1, actors.opponent)
    good_enough = Ending.DEFENDER_DOWN if is_greedy else Ending.WRESTLED
    choices: Overrides = {
        choose_face: _pick,
        wants_follow_up: lambda *_: False,
        bounce: _lose_ball,
        wants_block_reroll: lambda m, a, d, _, face: _ending(m, a, d, face) < good_enough,
        wants_weapon: lambda match, attacker, _d: weapon_of(match, attacker) not in _UNARMED,
    }

    def block(match: Match, player: Player) -> Iterator[str]:
        news: list[Item] = []
        override(match, {**choices, throw_block_dice: partial(_throw_as_one, news)})
        match.teams[player.side].extra_assists = assists
        if on_carrier:
            give_ball(match, match.players[target])
            refold(match)
        act(match, player, Action.BLITZ if is_blitz else Action.BLOCK, Action.BLOCK, target)
        last = player.number if _is_fall_last(match, match.players[target]) else None
        play(match, last, news)
        yield _how_it_ended(news, player, match.players[target]).word
        has_fallen = any(item[:2] == (News.KNOCKED_DOWN, last) for item in news)
        yield from [TURNOVER] * (match.turnover or has_fallen)
        yield from harm_to(news, target)

    return stage.scene(BLOCK_OUTCOMES, block)
