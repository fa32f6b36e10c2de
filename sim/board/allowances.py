"""What a player or a team may still do: squares, actions, re-rolls, casts and turns."""

from pitchlab.sim.board.edition import since_bb2020
from pitchlab.sim.board.game import AWAY, HALVES, HOME, TURNS_IN_HALF, Action, Skill
from pitchlab.sim.board.queries import has, is_banned, is_standing
from pitchlab.sim.board.record.match import UNLIMITED, Match, Player
from pitchlab.sim.board.vocabulary import Ban
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable

STAND_UP_COST = 3


@jitable
def can_use(match: Match, player: Player, skill: int) -> bool:
    """Whether he has a skill, and has not spent it in this turn."""
    return has(player, skill) and player.used_at[skill] != match.clock


@jitable
def can_reroll(match: Match, player: Player, skill: int) -> bool:
    """Whether he may use this skill's re-roll now."""
    return can_use(match, player, skill) and not is_banned(player, Ban.SKILL_REROLLS)


@jitable
def stand_up_cost(player: Player) -> int:
    return 0 if has(player, Skill.JUMP_UP) else STAND_UP_COST + player.stand_up_extra


@jitable
def moves_left(player: Player) -> int:
    """Squares that he can still cover without rushing, once he is on his feet."""
    spent = player.moved if is_standing(player) else stand_up_cost(player)
    return 0 if player.rooted else max(0, player.moves - spent)


@jitable
def rushes_left(player: Player) -> int:
    return 0 if player.rooted else max(0, player.rushes - rushes_made(player))


@jitable
def rushes_made(player: Player) -> int:
    return max(0, player.moved - player.moves)


@jitable
def is_forbidden(player: Player, action: int) -> bool:
    """Whether a house rule forbids him this action. A forbidden pass is just out of range."""
    return player.bans != 0 and (
        (action == Action.BLITZ and is_banned(player, Ban.BLITZ))
        or (action == Action.FOUL and is_banned(player, Ban.FOUL))
        or (action == Action.HAND_OFF and is_banned(player, Ban.HAND_OFF))
        or (action == Action.BLOCK and is_banned(player, Ban.BLOCK))
        or (action == Action.CAST and is_banned(player, Ban.CAST))
    )


@jitable
def may_declare(match: Match, player: Player, action: int) -> bool:
    """A team may move and block freely, and take each other action once in a turn."""
    if action == Action.MOVE:
        return True
    if has(player, Skill.BALL_AND_CHAIN) or has_bit(match.teams[player.side].barred, action):
        return False
    if action == Action.BLOCK:
        is_up = is_standing(player) or has(player, Skill.JUMP_UP)
        return is_up and not is_banned(player, Ban.BLOCK)
    spent = has_bit(match.teams[player.side].declared, action)
    if action == Action.THROW_BOMB:
        spent = spent and since_bb2020(match, Skill.BOMBARDIER)
        return not spent and is_standing(player) and has(player, Skill.BOMBARDIER)
    is_parting = action == Action.PASS or action == Action.HAND_OFF or action == Action.PUNT
    is_selfish = is_parting and has(player, Skill.MY_BALL)
    return not spent and not is_selfish and not is_forbidden(player, action)


@jitable
def has_reroll(match: Match, side: int) -> bool:
    team = match.teams[side]
    own_turn = match.in_turn and match.moving == side
    return own_turn and team.rerolls > 0 and team.rerolls_used < team.rerolls_in_turn


@jitable
def can_cast(match: Match, side: int) -> bool:
    """Whether its caster has a spell, and a cast left that he is allowed."""
    team = match.teams[side]
    is_loaded = team.casts > 0 and team.spells != 0
    return is_loaded and not is_banned(match.players[team.caster], Ban.CAST)


@jitable
def limit_of(player: Player, limit: int, usual: int) -> int:
    return usual if player.limits[limit] == UNLIMITED else int(player.limits[limit])


@jitable
def team_limit(match: Match, side: int, limit: int, usual: int) -> int:
    """A team's limit is set on each of its players, so this reads it from the first."""
    return limit_of(match.players[match.teams[side].first], limit, usual)


@jitable
def turns_left(match: Match, side: int) -> int:
    """Turns that the team has yet to start in this half."""
    return match.rules.turns_in_half - match.teams[side].turn


@jitable
def has_turns_left(match: Match) -> bool:
    """Whether either team has a turn yet to start in this half."""
    return max(turns_left(match, HOME), turns_left(match, AWAY)) > 0


@jitable
def share_of_match_left(match: Match, side: int) -> float:
    turns = turns_left(match, side) + TURNS_IN_HALF * (HALVES - match.half)
    return turns / (TURNS_IN_HALF * HALVES)
