"""Setting up: which eleven play, and who takes which place in the formation."""

from pitchlab.sim.board.allowances import team_limit, turns_left
from pitchlab.sim.board.effects.selection import is_among, only
from pitchlab.sim.board.game import MAX_ON_PITCH, NOBODY, Skill
from pitchlab.sim.board.pitch.geometry import (
    CENTRE_ROW,
    HALF_LENGTH,
    WIDE_ZONE_ROWS,
    as_seen,
    square_at,
)
from pitchlab.sim.board.pitch.terrain import is_bare
from pitchlab.sim.board.queries import bonus_for, has, line_of, other, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.playbook import Duty, Formation, Place
from pitchlab.sim.board.rolls.ball import can_kick_from
from pitchlab.sim.board.vocabulary import Limit, When
from pitchlab.sim.coach.choices import WORTHLESS
from pitchlab.sim.coach.hazards import is_blind, safe_chance
from pitchlab.sim.coach.positioning.terrain import choose_stand_in
from pitchlab.sim.coach.worth import TYPICAL_COST
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.jit.decorators import jitable

NEEDED_MERIT = 10.0  # A captain must be fielded, and so are a caster, a Leader and a kicker.
SPARE_DEPTH = 4
PLAYERS_FOR_FLIGHT = 5
LINE_SHIFT = CENTRE_ROW - WIDE_ZONE_ROWS - 2  # As far as a line of three can move to either side.


@jitable
def handling(player: Player) -> float:
    """How well he suits fetching and carrying the ball."""
    hands = 2 * bonus_for(player, Skill.SURE_HANDS) + bonus_for(player, Skill.PASS)
    return 0.0 if has(player, Skill.NO_HANDS) else 2 * player.ag + hands + player.ma / 4


@jitable
def _throws_mates(player: Player) -> bool:
    return has(player, Skill.THROW_TEAM_MATE) or has(player, Skill.KICK_TEAM_MATE)


@jitable
def _running(player: Player) -> int:
    skills = bonus_for(player, Skill.DODGE) + bonus_for(player, Skill.CATCH)
    return player.ma + skills + bonus_for(player, Skill.SPRINT)


@jitable
def _may_lead(match: Match, side: int) -> bool:
    """Whether a Leader's re-roll is to come in this half, or is unspent."""
    return match.drive <= 1 or match.teams[side].has_leader_reroll


@jitable
def _merit(match: Match, player: Player, duty: int) -> float:
    price = player.sheet.cost / TYPICAL_COST
    if duty == Duty.HANDLER:
        return handling(player) * safe_chance(match, When.PICKING_UP, player)
    if duty == Duty.LINE:
        sturdiness = 2 * player.st + player.av - player.ma / 2
        sturdiness -= 2 * bonus_for(player, Skill.SURE_HANDS)
        sturdiness -= 2 * bonus_for(player, Skill.LEADER)
        hitting = match.receiving == player.side
        return sturdiness + (bonus_for(player, Skill.BLOCK) if hitting else -3 * price)
    if duty == Duty.RUNNER:
        return _running(player)
    if duty == Duty.THROWER:
        return _throws_mates(player) * (1.0 + bonus_for(player, Skill.STRONG_ARM))
    if duty == Duty.FLYER:
        return _running(player) * has(player, Skill.RIGHT_STUFF)
    team = match.teams[player.side]
    is_needed = player.number == team.captain or player.number == team.caster
    is_needed = is_needed or (has(player, Skill.LEADER) and _may_lead(match, player.side))
    is_needed = is_needed or (has(player, Skill.KICK) and match.receiving != player.side)
    return price + NEEDED_MERIT * int(is_needed)


@jitable
def _best_for(match: Match, side: int, players: int, duty: int) -> int:
    best, best_merit = NOBODY, WORTHLESS
    for player in squad(match, side):
        if is_among(players, player) and _merit(match, player, duty) > best_merit:
            best, best_merit = player.number, _merit(match, player, duty)
    return best


@jitable
def _best_eleven(match: Match, side: int, players: int) -> int:
    chosen = 0
    for _ in range(min(MAX_ON_PITCH, team_limit(match, side, Limit.PLAYERS, MAX_ON_PITCH))):
        chosen |= only(_best_for(match, side, players & ~chosen, Duty.SUPPORT))
    return chosen


@jitable
def _square_of(match: Match, side: int, place: Place, shift: int) -> int:
    lane = place.lane + (shift if place.depth == 0 else 0)
    square = square_at(line_of(match, side) - place.depth, CENTRE_ROW + lane)
    return as_seen(match.teams[side].facing, square)


@jitable
def _quietest_shift(match: Match, side: int, formation: Formation) -> int:
    """Where the fewest opponents face our line. It matters only if they have set up already."""
    best, fewest = 0, MAX_ON_PITCH * MAX_ON_PITCH
    for shift in (0, -LINE_SHIFT, LINE_SHIFT):
        zones = 0
        for index in range(MAX_ON_PITCH):
            square = _square_of(match, side, formation.places[index], shift)
            zones += match.teams[other(side)].zones[square]
        if zones < fewest:
            best, fewest = shift, zones
    return best


@jitable
def _has_flyer(match: Match, side: int, players: int) -> bool:
    """Whether one of these players could throw another, and there are enough to fetch the ball."""
    if count_bits(players) < PLAYERS_FOR_FLIGHT:
        return False
    thrower = match.players[_best_for(match, side, players, Duty.THROWER)]
    flyer = match.players[_best_for(match, side, players, Duty.FLYER)]
    return _throws_mates(thrower) and has(flyer, Skill.RIGHT_STUFF)


@jitable
def _bring_kicker_in(match: Match, side: int) -> None:
    """If nobody with Kick stands where he can use it, one swaps with the last who does stand so."""
    line_up, kicker, place = match.notes.line_up, NOBODY, NOBODY
    for index in range(line_up.size):
        is_placed = can_kick_from(match, side, line_up.squares[index])
        if has(match.players[line_up.players[index]], Skill.KICK):
            if is_placed:
                return
            kicker = index
        place = index if is_placed else place
    if kicker != NOBODY and place != NOBODY:
        players = line_up.players
        players[kicker], players[place] = players[place], players[kicker]


@jitable
def plan_set_up(match: Match, side: int, players: int) -> None:
    """Fill the line-up from a mask of players."""
    playbook, line_up = match.teams[side].playbook, match.notes.line_up
    receives = side == match.receiving
    formation = playbook.offence if receives else playbook.defence
    shift = 0 if receives else _quietest_shift(match, side, formation)
    players = _best_eleven(match, side, players)
    if receives and turns_left(match, side) == 1 and _has_flyer(match, side, players):
        formation = playbook.one_turn
    line_up.size = count_bits(players)
    for duty in range(Duty.SUPPORT + 1):
        for index in range(line_up.size):
            place = formation.places[index]
            if place.duty == duty:
                line_up.players[index] = _best_for(match, side, players, duty)
                line_up.squares[index] = _square_of(match, side, place, shift)
                players &= ~only(line_up.players[index])
    if not receives:
        _bring_kicker_in(match, side)


@jitable
def choose_spare_square(match: Match, side: int) -> int:
    """The square for a player beyond the eleven: in the middle, behind the rest."""
    facing = match.teams[side].facing
    for column in range(HALF_LENGTH - SPARE_DEPTH, 0, -1):
        for lane in (0, -2, 2):
            square = as_seen(facing, square_at(column, CENTRE_ROW + lane))
            if is_bare(match, square):
                return square
    return choose_stand_in(match, side, as_seen(facing, square_at(1, CENTRE_ROW)))


@jitable
def choose_line(match: Match, most: int) -> int:
    """How far the kickers move the line: all they may, so the others have further to go."""
    return 0 if is_blind(match, other(match.receiving)) else most
