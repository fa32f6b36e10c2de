"""Making a fork: a copy of a match with no house rule, nor anything of one that can be taken away.

Lasting effects, terrain, summoned players, spells, cards and gifts of re-rolls all go. The value of
a position then need not know what they are worth, since each turn that they last is forked too.
"""

from pitchlab.sim.board.game import AWAY, HOME, NOBODY, Status
from pitchlab.sim.board.pitch.area import clear, exclude
from pitchlab.sim.board.pitch.geometry import NOWHERE, SQUARES
from pitchlab.sim.board.pitch.placing import remove
from pitchlab.sim.board.pitch.terrain import has_terrain
from pitchlab.sim.board.queries import is_playing, squad
from pitchlab.sim.board.record.match import Match, Team
from pitchlab.sim.board.record.packed import BARE_GROUND, NO_EFFECT
from pitchlab.sim.board.rolls.targets import result_of
from pitchlab.sim.coach.hazards import note_hazards
from pitchlab.sim.foresight.copies import copy_state
from pitchlab.sim.jit.decorators import compiled_as, jitable
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.match.steps import Step


def _compiled_take_state(fork: Match, match: Match) -> None:
    copy_state(fork, match)
    for index in range(fork.rules.effect_count):
        fork.holds[index] = match.holds[match.rules.core_effects[index]]


@compiled_as(_compiled_take_state)
def _take_state(fork: Match, match: Match) -> None:
    """The fork keeps its own rules. Of the effects in force, it takes those that they have too."""
    rules = fork.rules
    fork.become_branch_of(match)
    fork.rules = rules
    fork.holds = [match.holds[i].branch() for i in match.rules.core_effects[: rules.effect_count]]


@jitable
def _restore_weather(fork: Match, match: Match) -> None:
    """It is what the edition's table would have made of the latest roll."""
    table, thrown = fork.rules.weather, match.rules.weather.dice
    is_alike = thrown.count == table.dice.count and thrown.sides == table.dice.sides
    is_known = is_alike and match.weather_total > 0
    fork.weather = result_of(table, match.weather_total) if is_known else fork.rules.calm_weather
    fork.weather_is_fixed = fork.weather_will_end = False


@jitable
def _clear_ground(fork: Match) -> None:
    clear(fork.obstacles)
    clear(fork.hazards)
    clear(fork.fleeting)
    for square in range(SQUARES):
        if fork.terrain[square] != BARE_GROUND and fork.occupant[square] == NOBODY:
            exclude(fork.occupied, square)
        fork.terrain[square] = BARE_GROUND


@jitable
def _end_magic(fork: Match, side: int) -> None:
    team = fork.teams[side]
    team.caster, team.casts, team.spells, team.hand = NOBODY, 0, 0, 0
    team.held = team.tested_rerolls = 0
    team.spell_worth = team.casting_turn_worth = 0.0
    for player in squad(fork, side):
        if player.sheet.summoned and is_playing(player):
            remove(fork, player, Status.ABSENT)


@jitable
def _take_back_gifts(team: Team) -> None:
    """A team is taken to spend its own stock first."""
    team.rerolls = max(0, team.rerolls - team.gifts.rerolls)
    team.drive_rerolls = min(team.drive_rerolls, team.rerolls)
    team.rerolls_bought = max(0, team.rerolls_bought - team.gifts.rerolls_bought)
    team.apothecaries = max(0, team.apothecaries - team.gifts.apothecaries)
    team.bribes = max(0, team.bribes - team.gifts.bribes)
    team.cheerleaders = max(0, team.cheerleaders - team.gifts.cheerleaders)
    team.assistant_coaches = max(0, team.assistant_coaches - team.gifts.assistant_coaches)


@jitable
def strip(match: Match, fork: Match) -> None:
    """Make the fork the match as it stands, under the core rules. It has the same dice to come."""
    _take_state(fork, match)
    fork.audited = False
    for depth in range(fork.depth):
        frame = fork.stack[depth]
        if frame.effect != NO_EFFECT or frame.step == Step.DECIDE:
            frame.step = Step.CANCELLED
    _restore_weather(fork, match)
    fork.tunnel.near_end = fork.tunnel.far_end = NOWHERE
    if has_terrain(match):
        _clear_ground(fork)
    for side in (HOME, AWAY):
        _end_magic(fork, side)
        _take_back_gifts(fork.teams[side])
    refold(fork)
    note_hazards(fork)  # Or its coach would still hold back for fear of the rules that are gone.
