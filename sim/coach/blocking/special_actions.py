"""Actions that only a trait allows: the ball and chain, bombs, the gaze, and feeding."""

from pitchlab.sim.board.allowances import may_declare, moves_left
from pitchlab.sim.board.edition import since_bb2020
from pitchlab.sim.board.game import NOBODY, Action, Range, Skill
from pitchlab.sim.board.pitch.area import contains, next_in
from pitchlab.sim.board.pitch.geometry import COMPASS, NOWHERE, distance, on_pitch
from pitchlab.sim.board.queries import (
    ball_lies_on,
    facing_of,
    has,
    has_zone,
    is_carrier,
    is_manned,
    is_playing,
    is_standing,
    other,
    squad,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.board.rolls.ball import pass_range, pass_targets
from pitchlab.sim.board.rolls.markers import thralls_beside
from pitchlab.sim.board.rolls.targets import gaze_target
from pitchlab.sim.coach.blocking.block_odds import backfire_worth, nuisance_worth
from pitchlab.sim.coach.choices import (
    WORTHLESS,
    declare,
    is_available,
    is_spare,
    offer,
    start_choice,
    weights_of,
)
from pitchlab.sim.coach.movement.flood import escape_reach, follow_flood, free_reach, walk_to
from pitchlab.sim.coach.odds import catch_chance, chance
from pitchlab.sim.coach.worth import down_worth, turn_at_stake
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable

BLAST_ODDS = 0.5
FLAIL_REACH = 3


@jitable
def _strike_worth(match: Match, side: int, square: int) -> float:
    """What it is worth to a side to knock down whoever is on a square."""
    if not is_manned(match, square):
        return 0.0
    player = match.players[match.occupant[square]]
    worth = down_worth(match, player)
    if player.side != side:
        return worth
    return -worth - turn_at_stake(match) if side == match.moving and is_standing(player) else -worth


@jitable
def _flail_worth(match: Match, player: Player, square: int) -> float:
    if ball_lies_on(match, square) and not since_bb2020(match, Skill.BALL_AND_CHAIN):
        return -turn_at_stake(match)
    return _strike_worth(match, player.side, square)


@jitable
def choose_flail_direction(match: Match, player: Player) -> int:
    """Where to swing, in his team's frame: at opponents, not friends or the crowd."""
    best, best_worth = COMPASS[0], WORTHLESS
    for point in range(0, len(COMPASS), 2):
        worth = 0.0
        for side_step in (-1, 0, 1):
            direction = COMPASS[(point + side_step) % len(COMPASS)] * facing_of(match, player)
            for steps in range(1, FLAIL_REACH + 1):
                square = player.square + steps * direction
                if not on_pitch(square):
                    worth -= backfire_worth(match, player) / (steps * steps)
                    break
                worth += _flail_worth(match, player, square) / (steps * steps)
        if worth > best_worth:
            best, best_worth = COMPASS[point], worth
    return best


@jitable
def plan_flail(match: Match) -> bool:
    for player in squad(match, match.moving):
        if has(player, Skill.BALL_AND_CHAIN) and is_available(match, player):
            declare(match, player, Action.MOVE, Action.FLAIL, NOBODY)
            return True
    return False


@jitable
def _blast_worth(match: Match, thrower: Player, square: int) -> float:
    worth = _strike_worth(match, thrower.side, square)
    for direction in COMPASS:
        neighbour = square + direction * facing_of(match, thrower)
        worth += BLAST_ODDS * _strike_worth(match, thrower.side, neighbour)
    return worth


@jitable
def choose_bomb_target(match: Match, thrower: Player) -> Choice:
    """The opponent's square to throw a bomb at. A catch counts as no gain or loss."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    fumble = _blast_worth(match, thrower, thrower.square)
    for rival in squad(match, other(thrower.side)):
        band = pass_range(match, thrower, thrower.square, rival.square)
        if not is_playing(rival) or band == Range.TOO_FAR:
            continue
        thrown, accurate = pass_targets(match, thrower, thrower.square, band)
        dropped = 1.0 - catch_chance(match, rival) if has_zone(rival) else 1.0
        gain = chance(accurate) * dropped * _blast_worth(match, thrower, rival.square)
        offer(match, choice, gain + (1.0 - chance(thrown)) * fumble, thrower, rival.square)
    return choice


@jitable
def plan_bomb(match: Match) -> bool:
    for player in squad(match, match.moving):
        if is_spare(match, player) and may_declare(match, player, Action.THROW_BOMB):
            choice = choose_bomb_target(match, player)
            if choice.worth > 0.0:
                declare(match, player, Action.THROW_BOMB, Action.THROW_BOMB, NOBODY)
                match.plan.square = choice.square
                return True
    return False


@jitable
def _offer_gazes(match: Match, player: Player) -> None:
    """Offer a gaze at their carrier, or at an opponent who is in the way."""
    reach, choice = free_reach(match, player, moves_left(player)), match.notes.choice
    for rival in squad(match, other(player.side)):
        if not has_zone(rival):
            continue
        gain = nuisance_worth(match, rival)
        gain += weights_of(match).mark_carrier if is_carrier(match, rival) else 0.0
        for direction in COMPASS:
            square = rival.square + direction
            if not contains(reach, square):
                continue
            odds = chance(gaze_target(match, player, square))
            if offer(match, choice, gain * odds, player, square):
                choice.target = rival.number


@jitable
def plan_gaze(match: Match) -> bool:
    choice = start_choice(match.notes.choice, weights_of(match).unused_player)
    for player in squad(match, match.moving):
        if has(player, Skill.HYPNOTIC_GAZE) and is_spare(match, player):
            _offer_gazes(match, player)
    if choice.player == NOBODY:
        return False
    player = match.players[choice.player]
    declare(match, player, Action.MOVE, Action.GAZE, choice.target)
    walk_to(match, player, choice.square)
    return True


@jitable
def plan_feeding(match: Match, vampire: Player) -> None:
    """Keep the plan if it ends beside a thrall. Otherwise go to one, as near its end as he can."""
    plan = match.plan
    end = plan.path[plan.length - 1] if plan.length > 0 else vampire.square
    if thralls_beside(match, vampire, end) != 0:
        return
    choice = start_choice(match.notes.choice, WORTHLESS)
    reach = escape_reach(match, vampire, moves_left(vampire))
    square = next_in(reach, NOWHERE)
    while square != NOWHERE:
        if thralls_beside(match, vampire, square) != 0:
            offer(match, choice, -float(distance(square, end)), vampire, square)
        square = next_in(reach, square)
    if choice.player != NOBODY:
        declare(match, vampire, vampire.action, Action.MOVE, NOBODY)
        follow_flood(match, vampire, choice.square)


@jitable
def choose_mate_to_hit(match: Match, mates: int) -> int:
    """The team-mate whom the team can best spare. Never the one who is to get the ball."""
    best, least = NOBODY, -WORTHLESS
    while mates:
        mate = match.players[lowest_bit(mates)]
        mates &= mates - 1
        loss = down_worth(match, mate) + (weights_of(match).tempo if is_standing(mate) else 0.0)
        loss += turn_at_stake(match) + 1.0 if mate.number == match.plan.target else 0.0
        if loss < least:
            best, least = mate.number, loss
    return best
