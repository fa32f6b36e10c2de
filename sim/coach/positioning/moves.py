"""Moving the players who have no ball, block or blitz: cages, screens and marks."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.effects.selection import is_among, only
from pitchlab.sim.board.game import NOBODY, Action, Skill
from pitchlab.sim.board.pitch.area import contains
from pitchlab.sim.board.pitch.geometry import CORNERS, NOWHERE, distance, on_pitch
from pitchlab.sim.board.pitch.neighbours import first_in_patch, patch_around
from pitchlab.sim.board.queries import (
    carrier_of,
    has,
    has_zone,
    holds_ball,
    is_carrier,
    is_marked,
    is_standing,
    other,
    squad,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.markers import has_alert_mate
from pitchlab.sim.coach.blocking.block_odds import is_scoring_threat
from pitchlab.sim.coach.blocking.gazing import add_gaze
from pitchlab.sim.coach.choices import (
    WORTHLESS,
    declare_move,
    is_available,
    is_spare,
    offer,
    start_choice,
    weights_of,
)
from pitchlab.sim.coach.movement.flood import follow_flood, free_reach, plan_walk
from pitchlab.sim.coach.movement.rushing import may_rush_on
from pitchlab.sim.coach.odds import RELIABLE, acting_chance, dodge_chance, is_reliable
from pitchlab.sim.coach.positioning.lanes import note_lanes
from pitchlab.sim.coach.positioning.post_search import NO_RISK, best_post
from pitchlab.sim.coach.positioning.posts import close_quarters_worth, post_worth, wants_cage
from pitchlab.sim.coach.tempers import acting_worth, risks_turnover
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable

SLIPPERY = 0.8  # A player with these odds of a dodge may prefer it to standing his ground.


@jitable
def can_be_posted(match: Match, player: Player) -> bool:
    return is_spare(match, player) and not is_carrier(match, player)


@jitable
def plan_move(match: Match, player: Player, square: int) -> None:
    declare_move(match, player)
    follow_flood(match, player, square)


@jitable
def plan_free_move(match: Match, player: Player) -> bool:
    """Plan a move to his best post. False if he should stay, or it is not worth a roll."""
    note_lanes(match, player.number)
    choice = best_post(match, player, free_reach(match, player, moves_left(player)), NO_RISK)
    plan_move(match, player, choice.square)
    match.plan.goes_on = may_rush_on(match, player, match.plan.length)
    if has(player, Skill.HYPNOTIC_GAZE) and is_available(match, player) and not match.plan.goes_on:
        add_gaze(match, player, choice.square)
    if not has_zone(player):
        return True
    if not is_available(match, player) or is_reliable(match, player):
        return match.plan.length > 0
    gain = choice.worth - post_worth(match, player, player.square, NOBODY)
    gain = acting_worth(match, player, Action.MOVE, choice.square, gain)
    return match.plan.length > 0 and gain > 0.0


@jitable
def is_slippery(match: Match, player: Player) -> bool:
    return dodge_chance(match, player, player.square, NOWHERE) >= SLIPPERY


@jitable
def would_get_up(match: Match, player: Player) -> bool:
    """Whether he should stand up where he lies. Not if he would only be knocked over."""
    stays_down = weights_of(match).stays_down
    if stays_down == 0.0 or is_standing(player):
        return True
    worth = close_quarters_worth(match, player, player.square, NOBODY)
    return stays_down * worth + weights_of(match).tempo > 0.0


@jitable
def plan_standing_up(match: Match, keep_blitzers: bool) -> bool:
    """A marked player who will not dodge gets up, to assist, unless that risks the turn."""
    for player in squad(match, match.moving):
        if not can_be_posted(match, player) or has_zone(player) or not is_marked(match, player):
            continue
        could_blitz = has(player, Skill.BLOCK) or has(player, Skill.HORNS)
        waits = (keep_blitzers and could_blitz) or is_slippery(match, player)
        if not waits and not risks_turnover(match, player) and would_get_up(match, player):
            declare_move(match, player)
            return True
    return False


@jitable
def plan_gouged_player(match: Match) -> bool:
    """Give an action to a victim of Eye Gouge, which lets him assist again."""
    players = match.teams[match.moving].gouged & match.notes.available & ~only(match.ball.carrier)
    while players:
        player = match.players[lowest_bit(players)]
        players &= players - 1
        if is_standing(player) and is_reliable(match, player):
            declare_move(match, player)
            return True
    return False


@jitable
def _offer_minder(match: Match, player: Player, mate: Player) -> None:
    patch = patch_around(free_reach(match, player, moves_left(player)), mate.square)
    now = post_worth(match, player, player.square, NOBODY) if patch else 0.0
    while patch:
        square = first_in_patch(patch, mate.square)
        patch &= patch - 1
        gain = post_worth(match, player, square, NOBODY) - now
        offer(match, match.notes.choice, gain, player, square)


@jitable
def plan_minder(match: Match) -> bool:
    """Bring a team-mate up to a Really Stupid player, before he rolls for his action."""
    needy, choice = match.notes.needy & match.notes.available, start_choice(match.notes.choice, 0.0)
    while needy and weights_of(match).minds > 0.0:
        mate = match.players[lowest_bit(needy)]
        needy &= needy - 1
        if not has(mate, Skill.REALLY_STUPID) or has_alert_mate(match, mate):
            continue
        for player in squad(match, match.moving):
            is_free = can_be_posted(match, player) and not is_marked(match, player)
            if is_free and is_reliable(match, player):
                _offer_minder(match, player, mate)
    return plan_walk(match, choice)


@jitable
def _offer_corners(match: Match, player: Player) -> None:
    """Marked corners want a sturdy guard, and the slowest who can come leaves the quick free."""
    anchor, reach = match.notes.anchor, free_reach(match, player, moves_left(player))
    for direction in CORNERS:
        corner = anchor + direction
        if on_pitch(corner) and contains(reach, corner):
            slack = moves_left(player) - distance(player.square, corner)
            merit = -float(slack) + (player.st if zones_on(match, player, corner) > 0 else 0)
            merit += player.ma if corner == player.square else 0
            offer(match, match.notes.choice, merit, player, corner)


@jitable
def plan_cage_corner(match: Match) -> bool:
    notes = match.notes
    if not wants_cage(match):
        return False
    choice = start_choice(notes.choice, WORTHLESS)
    for player in squad(match, match.moving):
        if not can_be_posted(match, player) or is_marked(match, player):
            continue
        near = distance(player.square, notes.anchor) <= moves_left(player) + 1
        is_trusted = near and acting_chance(match, player, Action.MOVE) >= RELIABLE
        if is_trusted and not is_among(notes.receivers, player):
            _offer_corners(match, player)
    return plan_walk(match, choice)


@jitable
def must_give_chase(match: Match, player: Player) -> bool:
    """Whether dice alone would get him to a carrier who is about to score."""
    if weights_of(match).last_ditch == 0.0 or not holds_ball(match, other(player.side)):
        return False
    gap, moves = distance(player.square, match.ball.square) - 1, moves_left(player)
    walk = 0 if is_marked(match, player) else moves
    return walk < gap <= moves + player.rushes and is_scoring_threat(match, carrier_of(match))


@jitable
def needs_dice(match: Match, player: Player) -> bool:
    return is_marked(match, player) or must_give_chase(match, player)


@jitable
def _next_to_post(match: Match, settled: int) -> int:
    """The next player to place. The slow and the far away go first, having least choice."""
    chosen, least = NOBODY, 0
    for player in squad(match, match.moving):
        is_waiting = can_be_posted(match, player) and not is_among(settled, player)
        if is_waiting and not needs_dice(match, player):
            slack = moves_left(player) - distance(player.square, match.notes.anchor)
            if chosen == NOBODY or slack < least:
                chosen, least = player.number, slack
    return chosen


@jitable
def plan_post(match: Match) -> bool:
    """Plan the next move to a post. A player who is best where he is keeps his action."""
    notes = match.notes
    while True:
        number = _next_to_post(match, notes.settled)
        if number == NOBODY:
            return False
        notes.settled |= only(number)
        if plan_free_move(match, match.players[number]):
            return True
