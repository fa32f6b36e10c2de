"""Fouls: on a valuable victim, with assists, by a player whom the team can do without."""

from sim.board.area import contains
from sim.board.contact import foul_bonus
from sim.board.geometry import COMPASS, NOWHERE, distance
from sim.board.match import Match, Player
from sim.board.notes import Choice
from sim.board.packed import Ban
from sim.board.queries import (
    bonus_for,
    has,
    is_carrier,
    is_marked,
    is_playing,
    is_standing,
    may_declare,
    moves_left,
    other,
    share_of_match_left,
    squad,
)
from sim.board.selection import only
from sim.board.targets import armour_target
from sim.board.words import NOBODY, Action, Roll, Skill, Status
from sim.coach.choices import (
    declare,
    is_loaded_caster,
    is_spare,
    offer,
    spare_players,
    start_choice,
    weights_of,
)
from sim.coach.flood import follow_flood, free_reach
from sim.coach.odds import chance_2d6
from sim.coach.worth import TYPICAL_COST, ball_at_stake, injury_worth
from sim.machine.bits import count_bits, has_bit
from sim.machine.jit import jitable

GANG = 3  # With more players than this yet to act, the coach counts on one more assist.
DOUBLES = 1 / 6
BRIBE_FAILS = 1 / 6


@jitable
def _sending_off_worth(match: Match, fouler: Player) -> float:
    """A bench halves the loss, and a bribe nearly removes it."""
    side = fouler.side
    loss = weights_of(match).removal * fouler.sheet.cost / TYPICAL_COST
    for player in squad(match, side):
        if player.status == Status.RESERVE:
            loss /= 2
            break
    loss = loss * share_of_match_left(match, side) + weights_of(match).stun
    if has(fouler, Skill.SECRET_WEAPON):
        loss /= 2  # He goes at the end of the drive in any case.
    return loss * BRIBE_FAILS if match.teams[side].bribes > 0 else loss


@jitable
def _seen_chance(fouler: Player, broken: float) -> float:
    if has_bit(fouler.bans, Ban.UNSEEN_FOUL):
        return 1.0
    return DOUBLES * (broken + (0.0 if has(fouler, Skill.SNEAKY_GIT) else 1.0))


@jitable
def _offer_fouls(match: Match, fouler: Player, victim: Player, hoped_for: int) -> None:
    reach = free_reach(match, fouler, moves_left(fouler))
    gain, loss = injury_worth(match, victim, 0), _sending_off_worth(match, fouler)
    if is_carrier(match, victim):
        gain += ball_at_stake(match, victim)
    for direction in COMPASS:
        square = victim.square + direction
        if not contains(reach, square):
            continue
        assists = foul_bonus(match, fouler, square, victim) + hoped_for
        assists += bonus_for(fouler, Skill.DIRTY_PLAYER)
        broken = chance_2d6(armour_target(match, victim, Roll.FOUL_ARMOUR, assists))
        worth = broken * gain - _seen_chance(fouler, broken) * loss
        if offer(match, match.notes.choice, worth, fouler, square):
            match.notes.choice.target = victim.number


@jitable
def _choose_foul(match: Match, hoped_for: int) -> Choice:
    """With so many assists still to come."""
    side = match.moving
    choice = start_choice(match.notes.choice, weights_of(match).foul)
    for victim in squad(match, other(side)):
        if not is_playing(victim) or is_standing(victim):
            continue
        if match.teams[side].zones[victim.square] + hoped_for == 0 and not is_carrier(
            match, victim
        ):
            continue
        for fouler in squad(match, side):
            willing = is_spare(match, fouler) and not is_loaded_caster(match, fouler)
            if (
                not willing
                or is_carrier(match, fouler)
                or not may_declare(match, fouler, Action.FOUL)
            ):
                continue
            reach = 0 if is_marked(match, fouler) else moves_left(fouler)
            if distance(fouler.square, victim.square) <= reach + 1:
                _offer_fouls(match, fouler, victim, hoped_for)
    return choice


@jitable
def earmark_fouler(match: Match) -> None:
    """Keep him back, and have the players who are still to move gather round his victim."""
    notes = match.notes
    gathers = weights_of(match).foul_assist > 0.0 and count_bits(spare_players(match)) > GANG
    choice = _choose_foul(match, int(gathers))
    notes.fouler = only(choice.player)
    notes.earmarked |= notes.fouler
    notes.foul_square = match.players[choice.target].square if notes.fouler else NOWHERE


@jitable
def plan_foul(match: Match) -> bool:
    choice = _choose_foul(match, 0)
    if choice.player == NOBODY:
        return False
    fouler = match.players[choice.player]
    declare(match, fouler, Action.FOUL, Action.FOUL, choice.target)
    free_reach(match, fouler, moves_left(fouler))
    follow_flood(match, fouler, choice.square)
    return True


@jitable
def wants_to_argue(match: Match, player: Player) -> bool:
    """A bribe is surer, so he risks losing its use only when he has none."""
    return match.teams[player.side].bribes == 0
