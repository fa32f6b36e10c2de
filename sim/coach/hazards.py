"""What the field's rules risk for a square, a play or a turn. A blind coach sees none of it."""

from pitchlab.sim.board.effects.conditions import is_in_force, rolling_target, situation_holds
from pitchlab.sim.board.effects.numbers import spans
from pitchlab.sim.board.effects.traits import allows
from pitchlab.sim.board.game import NOBODY, Arrival
from pitchlab.sim.board.pitch.area import next_in
from pitchlab.sim.board.pitch.geometry import NOWHERE
from pitchlab.sim.board.pitch.terrain import stopping_target, terrain_at
from pitchlab.sim.board.queries import is_standing, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import MAX_STEPS
from pitchlab.sim.board.record.packed import Effect
from pitchlab.sim.board.vocabulary import Danger, Quantity, When
from pitchlab.sim.coach.odds import chance, dice_chance
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def is_blind(match: Match, side: int) -> bool:
    return match.teams[side].playbook.blind


@jitable
def _risk_of(match: Match, effect: Effect, player: int) -> float:
    if not effect.is_roll:
        return effect.risk_of_success
    target = rolling_target(match, effect, NOBODY if effect.rolled_once else player, match.casting)
    passes = dice_chance(effect.dice, target)
    return passes * effect.risk_of_success + (1.0 - passes) * effect.risk_of_failure


@jitable
def _danger_chance(
    match: Match, when: int, danger: int, player: Player, band: int, strides: int = 0
) -> float:
    safe = 1.0
    for place in range(0 if is_blind(match, player.side) else match.rules.hazard_count):
        effect = match.rules.effects[int(match.rules.hazards[place])]
        threatens = (
            effect.when == when and has_bit(effect.dangers, danger) and not effect.on_squares
        )
        suits = allows(effect.ranges, band) and allows(effect.arrivals, Arrival.STEP)
        suits = suits and spans(effect, Quantity.MOVED, strides) and effect.actions == 0
        is_live = threatens and suits and is_in_force(match, effect)
        if is_live and situation_holds(match, effect, player.number, match.casting):
            safe *= 1.0 - _risk_of(match, effect, player.number)
    return 1.0 - safe


@jitable
def safe_chance(match: Match, when: int, player: Player, band: int = 0) -> float:
    """The chance that nothing goes wrong for him at this moment."""
    if not has_bit(match.awaited, when):
        return 1.0
    return 1.0 - _danger_chance(match, when, Danger.PLAYER, player, band)


@jitable
def _note_slips(match: Match, player: Player) -> None:
    """A risk at the end of a move counts at the step that brings it on."""
    notes = match.notes
    notes.first_slip = 0
    ending = _danger_chance(match, When.ACTION_ENDED, Danger.PLAYER, player, 0, 0)
    for step in range(1, MAX_STEPS + 1):
        before = ending
        ending = _danger_chance(match, When.ACTION_ENDED, Danger.PLAYER, player, 0, step)
        steady = 1.0 - _danger_chance(match, When.SQUARE_REACHED, Danger.PLAYER, player, 0, step)
        steady *= 1.0 - _danger_chance(match, When.SQUARE_ENTERED, Danger.PLAYER, player, 0, step)
        notes.slips[step] = 1.0 - steady * (1.0 - max(0.0, ending - before))
        if notes.first_slip == 0 and notes.slips[step] > 0.0:
            notes.first_slip = step


@jitable
def safe_steps(match: Match, player: Player, steps: int) -> int:
    """Of so many, those that he can take before a house rule puts him at risk."""
    first_slip = match.notes.first_slip
    return steps if first_slip == 0 else min(steps, first_slip - 1 - player.squares_moved)


@jitable
def _stand_in(match: Match) -> int:
    """The moving team's first who is on his feet."""
    for player in squad(match, match.moving):
        if is_standing(player):
            return player.number
    return match.teams[match.moving].first


@jitable
def note_hazards(match: Match) -> None:
    """Note the field's risks for this turn. One player's risks stand for the whole team's."""
    notes, player = match.notes, match.players[_stand_in(match)]
    _note_slips(match, player)
    notes.blast = _danger_chance(match, When.END_OF_TURN, Danger.BYSTANDERS, player, 0)
    notes.restart = _danger_chance(match, When.END_OF_TURN, Danger.DRIVE, player, 0)


@jitable
def ground_risk(match: Match, square: int) -> float:
    """The chance that a player who comes into this square suffers for it."""
    return 0.0 if is_blind(match, match.moving) else terrain_at(match, square).risk


@jitable
def fears_crowd(match: Match) -> bool:
    return not match.rules.is_walled or is_blind(match, match.moving)


@jitable
def clear_flight_chance(match: Match, origin: int, target: int, band: int) -> float:
    """The chance that no obstacle knocks a pass down."""
    odds, square = 1.0, next_in(match.obstacles, NOWHERE)
    while square != NOWHERE and not is_blind(match, match.moving):
        odds *= 1.0 - chance(stopping_target(match, square, origin, target, band))
        square = next_in(match.obstacles, square)
    return odds
