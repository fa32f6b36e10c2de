"""Where a rule carries a player onward as his action ends, a move must leave him room for it."""

from pitchlab.sim.board.effects.conditions import is_in_force, situation_holds
from pitchlab.sim.board.effects.numbers import spans
from pitchlab.sim.board.game import Action
from pitchlab.sim.board.pitch.geometry import distance, on_pitch, squares_to_go, step_towards
from pitchlab.sim.board.queries import ball_lies_on, facing_of, is_carrier, is_empty
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import NO_EFFECT
from pitchlab.sim.board.vocabulary import Heading, Quantity, When
from pitchlab.sim.coach.hazards import fears_crowd, is_blind
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def _ends_badly(match: Match, player: Player, length: int) -> bool:
    """Whether so much of the plan would slide him into the crowd, or into somebody."""
    before, square, strides = player.square, player.square, player.squares_moved
    for step in range(length):
        before, square = square, match.plan.path[step]
        strides += distance(before, square)
    ahead = square + step_towards(before, square)
    is_out = not on_pitch(ahead) and fears_crowd(match)
    is_stopped = not is_empty(match, ahead) and ahead != player.square
    for place in range(match.rules.hazard_count):
        effect = match.rules.effects[int(match.rules.hazards[place])]
        slides = effect.heading == Heading.ONWARD
        is_due = effect.when == When.ACTION_ENDED and spans(effect, Quantity.MOVED, strides)
        hurts = is_out or (is_stopped and effect.failure != NO_EFFECT)
        is_live = slides and is_due and hurts and is_in_force(match, effect)
        if is_live and situation_holds(match, effect, player.number, match.casting):
            return True
    return False


@jitable
def stop_short(match: Match) -> None:
    """Shorten a plain move that would end badly, unless it is to the ball or to score."""
    plan, may_slide = match.plan, has_bit(match.awaited, When.ACTION_ENDED)
    if not may_slide or plan.purpose != Action.MOVE or plan.length == 0:
        return
    player, goal = match.players[plan.player], plan.path[plan.length - 1]
    scores = is_carrier(match, player) and squares_to_go(facing_of(match, player), goal) == 0
    if scores or ball_lies_on(match, goal) or is_blind(match, player.side):
        return
    while plan.length > 0 and _ends_badly(match, player, plan.length):
        plan.length, plan.goes_on = plan.length - 1, False
