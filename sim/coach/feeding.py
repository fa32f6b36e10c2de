"""What to do once Blood Lust or Animal Savagery has struck."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import NOBODY, Action
from pitchlab.sim.board.pitch.area import next_in
from pitchlab.sim.board.pitch.geometry import NOWHERE, distance
from pitchlab.sim.board.queries import is_standing
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.markers import thralls_beside
from pitchlab.sim.coach.choices import (
    WORTHLESS,
    declare,
    offer,
    planned_end,
    start_choice,
    weights_of,
)
from pitchlab.sim.coach.movement.flood import escape_reach, follow_flood
from pitchlab.sim.coach.tempers import thrall_in_reach, would_bite
from pitchlab.sim.coach.worth import down_worth, turn_at_stake
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def plan_feeding(match: Match, vampire: Player) -> None:
    """Go to a thrall, as near the plan's end as he can, unless it ends by one or he will starve.

    He keeps a hand-off if he can be beside both a thrall and his receiver.
    """
    plan, end = match.plan, planned_end(match, vampire)
    receiver = plan.target if plan.purpose == Action.HAND_OFF else NOBODY
    is_served = thralls_beside(match, vampire, end) & ~only(receiver) != 0
    if is_served or not would_bite(match, vampire, thrall_in_reach(match, vampire)):
        return
    choice = start_choice(match.notes.choice, WORTHLESS)
    goal = end if receiver == NOBODY else match.players[receiver].square
    reach = escape_reach(match, vampire, moves_left(vampire))
    square = next_in(reach, NOWHERE)
    while square != NOWHERE:
        if thralls_beside(match, vampire, square) & ~only(receiver) != 0:
            offer(match, choice, -float(distance(square, goal)), vampire, square)
        square = next_in(reach, square)
    if choice.player == NOBODY:
        return
    if receiver == NOBODY or distance(choice.square, goal) > 1:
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
