"""Who goes deep for a pass, and who is kept from other work so that he can score from one."""

from pitchlab.sim.board.allowances import moves_left, turns_left
from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import NOBODY, RUSHES, Skill
from pitchlab.sim.board.pitch.geometry import squares_to_go
from pitchlab.sim.board.queries import (
    carrier_of,
    facing_of,
    has,
    holds_ball,
    is_carrier,
    is_marked,
    is_playing,
    squad,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.coach.ball.carrying import choose_ball_play, note_markers
from pitchlab.sim.coach.ball.passing import USELESS
from pitchlab.sim.coach.ball.safety import look_out
from pitchlab.sim.coach.ball.throwing import choose_throw, could_be_thrown, has_thrower
from pitchlab.sim.coach.choices import is_loaded_caster, is_spare, most_promising, weights_of
from pitchlab.sim.coach.worth import TYPICAL_MA, drive_turns
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.jit.decorators import jitable

NIMBLE_AGILITY = 4
MAX_RECEIVERS = 2
PLAYERS_FOR_RECEIVER = 6
NIMBLE_FOR_RECEIVER = 4
SQUARES_FOR_POINT = 2  # What a point of MA or AG, or Catch, is worth in a receiver.
MARKED_SQUARES = 4  # What being marked costs a receiver.


@jitable
def _receivers_wanted(match: Match, side: int) -> int:
    """Any team sends two when the carrier may not get there. An agile one may send some anyway."""
    team, weights, turns = match.teams[side], weights_of(match), drive_turns(match, side)
    if turns == 0 or (count_bits(team.on_pitch) < PLAYERS_FOR_RECEIVER and turns > 1):
        return 0
    to_go = squares_to_go(team.facing, match.notes.anchor)
    if to_go > weights.running_pace * turns - RUSHES:
        return MAX_RECEIVERS
    nimble = 0
    for player in squad(match, side):
        if is_playing(player) and (player.ag >= NIMBLE_AGILITY or has(player, Skill.CATCH)):
            nimble += 1
    wanted = int(weights.early_receivers * (1.0 + nimble / NIMBLE_FOR_RECEIVER))
    return min(wanted, MAX_RECEIVERS) if to_go > TYPICAL_MA else 0


@jitable
def _could_receive(match: Match, player: Player) -> bool:
    has_job = is_carrier(match, player) or is_loaded_caster(match, player)
    return is_spare(match, player) and not has_job and not has(player, Skill.NO_HANDS)


@jitable
def _can_score_in_time(match: Match, player: Player) -> bool:
    reach = moves_left(player) + player.rushes + player.ma * turns_left(match, player.side)
    return squares_to_go(facing_of(match, player), player.square) <= reach


@jitable
def _receiving_merit(match: Match, player: Player) -> float:
    """How well he suits going deep, counted in squares of ground."""
    points = player.ma + player.ag + int(has(player, Skill.CATCH))
    merit = SQUARES_FOR_POINT * points - squares_to_go(facing_of(match, player), player.square)
    return float(merit - MARKED_SQUARES if is_marked(match, player) else merit)


@jitable
def _best_receivers(match: Match, count: int) -> int:
    players = 0
    for player in squad(match, match.moving):
        if count > 0 and _could_receive(match, player) and _can_score_in_time(match, player):
            players |= only(player.number)
            match.notes.promises[player.number] = _receiving_merit(match, player)
    return most_promising(match, players, count)


@jitable
def choose_receivers(match: Match) -> None:
    if match.notes.attacking and turns_left(match, match.moving) > 0:
        match.notes.receivers = _best_receivers(match, _receivers_wanted(match, match.moving))


@jitable
def release_receivers(match: Match) -> None:
    """Once the blocks are thrown, those who were kept from them may go deep."""
    if turns_left(match, match.moving) > 0:
        match.notes.earmarked &= ~match.notes.receivers
        match.notes.receivers = 0


@jitable
def earmark_target(match: Match, play: Choice) -> None:
    """Keep back whoever is to get the ball, and whoever could then throw him."""
    if play.target != NOBODY:
        thrower = choose_throw(match, match.players[play.target], 0.0).player
        match.notes.earmarked |= only(play.target) | only(thrower)


@jitable
def _earmark_flyer(match: Match) -> None:
    """Keep back the pair with the best throw, while a third player fetches the ball."""
    notes, best, thrower, has_looked = match.notes, 0.0, NOBODY, False
    for mate in squad(match, match.moving):
        if is_spare(match, mate) and could_be_thrown(match, mate):
            if not has_looked:
                look_out(match, mate)
            choice, has_looked = choose_throw(match, mate, best), True
            if choice.player != NOBODY:
                notes.flyer, best, thrower = only(mate.number), choice.worth, choice.player
    notes.receivers = notes.flyer
    notes.earmarked |= only(thrower)


@jitable
def _earmark_last_target(match: Match, carrier: Player) -> None:
    """If the half's last play is to be a delivery, those who mark its two ends are in the way."""
    if _best_receivers(match, 1) == 0 and not has_thrower(match, carrier.side):
        return
    notes, play = match.notes, choose_ball_play(match, carrier)
    if play.target == NOBODY or play.worth <= USELESS + weights_of(match).pass_appetite:
        return
    earmark_target(match, play)
    notes.scores_now, notes.obstacles = True, 0
    note_markers(match, carrier.square)
    note_markers(match, match.players[play.target].square)


@jitable
def earmark_scorers(match: Match) -> None:
    """In the last two turns of a half, a player who could score from a pass does no other work."""
    notes, side = match.notes, match.moving
    turns = turns_left(match, side)
    to_go = squares_to_go(match.teams[side].facing, match.ball.square)
    if not notes.attacking or turns > 1:
        return
    if turns == 1:
        notes.receivers = _best_receivers(match, int(to_go > 2 * TYPICAL_MA))
    elif holds_ball(match, side):
        _earmark_last_target(match, carrier_of(match))
    else:
        notes.receivers = _best_receivers(match, MAX_RECEIVERS)
        if notes.receivers == 0 and to_go > TYPICAL_MA:
            _earmark_flyer(match)
    notes.earmarked |= notes.receivers
