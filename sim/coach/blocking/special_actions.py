"""Actions that only a trait allows: the ball and chain, bombs, the gaze, and feeding."""

from pitchlab.sim.board.allowances import may_declare, moves_left
from pitchlab.sim.board.edition import since_bb2020
from pitchlab.sim.board.effects.selection import is_among
from pitchlab.sim.board.game import NOBODY, SLOTS, Action, Range, Skill
from pitchlab.sim.board.pitch.area import next_in
from pitchlab.sim.board.pitch.geometry import COMPASS, NOWHERE, distance, on_pitch
from pitchlab.sim.board.pitch.neighbours import first_in_patch, patch_around
from pitchlab.sim.board.queries import (
    ball_lies_on,
    can_handle,
    facing_of,
    has,
    has_zone,
    holds_ball,
    is_empty,
    is_fielded,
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
from pitchlab.sim.coach.tempers import acting_worth
from pitchlab.sim.coach.worth import down_worth, turn_at_stake
from pitchlab.sim.jit.bits import has_bit, lowest_bit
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
    """By `notes.promises`, which holds the worth of each player's fall."""
    worths = match.notes.promises
    worth = worths[match.occupant[square]] if is_manned(match, square) else 0.0
    for direction in COMPASS:
        neighbour = square + direction * facing_of(match, thrower)
        if is_manned(match, neighbour):
            worth += BLAST_ODDS * worths[match.occupant[neighbour]]
    return worth


@jitable
def _offer_bomb(match: Match, thrower: Player, square: int, fumble: float) -> None:
    """A catch counts as no gain or loss, and so does a bomb that strays."""
    band = pass_range(match, thrower, thrower.square, square)
    if band == Range.TOO_FAR:
        return
    thrown, accurate = pass_targets(match, thrower, thrower.square, band)
    gain = chance(accurate) * _blast_worth(match, thrower, square)
    if is_manned(match, square) and can_handle(match.players[match.occupant[square]]):
        gain *= 1.0 - catch_chance(match, match.players[match.occupant[square]])
    offer(match, match.notes.helper, gain + (1.0 - chance(thrown)) * fumble, thrower, square)


@jitable
def choose_bomb_target(match: Match, thrower: Player) -> Choice:
    """An opponent's square, or an empty one beside him, where nobody can catch it."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    for number in range(SLOTS):
        player = match.players[number]
        if is_playing(player):
            match.notes.promises[number] = _strike_worth(match, thrower.side, player.square)
    fumble = _blast_worth(match, thrower, thrower.square)
    for rival in squad(match, other(thrower.side)):
        if not is_playing(rival):
            continue
        _offer_bomb(match, thrower, rival.square, fumble)
        for direction in COMPASS:
            square = rival.square + direction
            if on_pitch(square) and is_empty(match, square):
                _offer_bomb(match, thrower, square, fumble)
    return choice


@jitable
def plan_bomb(match: Match) -> bool:
    if not is_fielded(match, match.moving, Skill.BOMBARDIER):
        return False
    for player in squad(match, match.moving):
        if is_spare(match, player) and may_declare(match, player, Action.THROW_BOMB):
            choice = choose_bomb_target(match, player)
            if choice.worth > 0.0:
                declare(match, player, Action.THROW_BOMB, Action.THROW_BOMB, NOBODY)
                match.plan.square = choice.square
                return True
    return False


@jitable
def _gaze_worth(match: Match, rival: Player) -> float:
    """What it is worth to take his tackle zone away for the rest of this turn."""
    weights, notes = weights_of(match), match.notes
    worth = nuisance_worth(match, rival)
    if is_among(notes.obstacles, rival):
        worth += weights.opens_route if notes.scores_now else weights.opens_way
    may_sack = not has_bit(match.teams[match.moving].declared, Action.BLITZ)
    is_guard = holds_ball(match, rival.side) and distance(rival.square, match.ball.square) <= 1
    return worth + weights.opens_cage if may_sack and is_guard else worth


@jitable
def _offer_gazes(match: Match, player: Player) -> None:
    reach, choice = free_reach(match, player, moves_left(player)), match.notes.choice
    for rival in squad(match, other(player.side)):
        patch = patch_around(reach, rival.square) if has_zone(rival) else 0
        gain = _gaze_worth(match, rival) if patch else 0.0
        while patch and gain > choice.worth:
            square = first_in_patch(patch, rival.square)
            patch &= patch - 1
            worth = gain * chance(gaze_target(match, player, square))
            worth = acting_worth(match, player, Action.MOVE, square, worth)
            if offer(match, choice, worth, player, square):
                choice.target = rival.number


@jitable
def plan_gaze(match: Match) -> bool:
    if not is_fielded(match, match.moving, Skill.HYPNOTIC_GAZE):
        return False
    choice = start_choice(match.notes.choice, weights_of(match).gaze)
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
