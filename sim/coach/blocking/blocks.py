"""Which block to throw next."""

from pitchlab.sim.board.allowances import has_reroll, may_declare, moves_left
from pitchlab.sim.board.effects.selection import is_among
from pitchlab.sim.board.game import NOBODY, Action, Skill
from pitchlab.sim.board.pitch.neighbours import first_in_patch, patch_around
from pitchlab.sim.board.queries import (
    can_be_blocked,
    has,
    is_beside,
    is_carrier,
    is_marked,
    is_standing,
    other,
    squad,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.board.rolls.contact import block_dice, weapon_of
from pitchlab.sim.coach.blocking.assists import (
    assists_in_prospect,
    can_spare_helper,
    gang_share,
    plan_assist,
)
from pitchlab.sim.coach.blocking.block_odds import (
    backfire_chance,
    backfire_worth,
    block_worth,
    expected_dice,
    expected_strengths,
    is_sure_knock_down,
    marks_our_ball,
    victim_worth,
)
from pitchlab.sim.coach.blocking.multiple_blocks import choose_second_target
from pitchlab.sim.coach.choices import (
    WORTHLESS,
    declare,
    is_available,
    offer,
    spare_players,
    start_choice,
    weights_of,
)
from pitchlab.sim.coach.tempers import acting_worth
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable

TWO_DICE = 2
BLITZ_ON_MOVES = 3
MAX_GANG = 3  # The most assists that are brought up for one block.


@jitable
def _is_armed(match: Match, player: Player) -> bool:
    """Whether he has an attack that is no riskier against a stronger opponent."""
    weapon = weapon_of(match, player)
    return weapon == Skill.STAB or weapon == Skill.CHAINSAW or weapon == Skill.MONSTROUS_MOUTH


@jitable
def _offer_block(
    match: Match, attacker: Player, defender: Player, most_risk: float, with_help: bool
) -> None:
    square = attacker.square
    attack, defence = expected_strengths(match, attacker, square, defender, False)
    wanted = defence + 1 - attack if with_help else 0
    if with_help and not 0 < wanted <= MAX_GANG:
        return
    if with_help and assists_in_prospect(match, attacker, square, defender, wanted) < wanted:
        return
    dice = block_dice(attack + wanted, defence)
    pressing = is_carrier(match, defender) or marks_our_ball(match, defender)
    bars_score = match.notes.scores_now and is_among(match.notes.obstacles, defender)
    pressing = pressing or (dice > 0 and bars_score)
    is_rash = dice < 0 or backfire_chance(attacker, dice) > most_risk
    is_rash = is_rash and not is_sure_knock_down(attacker, dice)
    if is_rash and not pressing and not _is_armed(match, attacker):
        return
    gain = victim_worth(match, defender) * gang_share(match, wanted)
    loss = backfire_worth(match, attacker)
    worth = block_worth(match, attacker, square, defender, dice, gain, loss)
    worth = acting_worth(match, attacker, Action.BLOCK, square, worth)
    if offer(match, match.notes.choice, worth, attacker, defender.square):
        match.notes.choice.target = defender.number


@jitable
def _best_block(match: Match, most_risk: float, with_help: bool, passed_over: int) -> Choice:
    choice, rivals = start_choice(match.notes.choice, 0.0), match.teams[other(match.moving)]
    attackers = spare_players(match)
    while attackers:
        attacker = match.players[lowest_bit(attackers)]
        attackers &= attackers - 1
        patch = patch_around(rivals.markers, attacker.square)
        patch |= patch_around(rivals.helpless, attacker.square)
        if patch == 0 or not may_declare(match, attacker, Action.BLOCK):
            continue
        while patch:
            defender = match.players[match.occupant[first_in_patch(patch, attacker.square)]]
            patch &= patch - 1
            if not is_among(passed_over, defender) and can_be_blocked(defender):
                _offer_block(match, attacker, defender, most_risk, with_help)
    return choice


@jitable
def _would_blitz_on(match: Match, attacker: Player) -> bool:
    """When nobody is free to blitz, a block made as one lets him move on afterwards."""
    if not may_declare(match, attacker, Action.BLITZ) or match.notes.long_shot != 0:
        return False
    if weights_of(match).blitz_on == 0.0 or moves_left(attacker) < BLITZ_ON_MOVES:
        return False
    for player in squad(match, attacker.side):
        if is_available(match, player) and not is_marked(match, player):
            return False
    return zones_on(match, attacker, attacker.square) == 1 and is_standing(attacker)


@jitable
def plan_block(match: Match, most_risk: float) -> bool:
    choice = _best_block(match, most_risk, False, 0)
    if choice.player == NOBODY:
        return False
    attacker = match.players[choice.player]
    blitzes = _would_blitz_on(match, attacker)
    declare(match, attacker, Action.BLITZ if blitzes else Action.BLOCK, Action.BLOCK, choice.target)
    match.plan.goes_on = blitzes
    if has(attacker, Skill.MULTIPLE_BLOCK) and not blitzes:
        match.plan.second_target = choose_second_target(
            match, attacker, match.players[choice.target]
        )
    return True


@jitable
def _plan_help(match: Match, most_risk: float, least_worth: float) -> bool:
    """Bring the assist that turns the most valuable block into two dice."""
    out_of_reach = 0
    while can_spare_helper(match, match.moving):
        choice = _best_block(match, most_risk, True, out_of_reach)
        if choice.player == NOBODY or choice.worth < least_worth:
            break
        attacker = match.players[choice.player]
        if plan_assist(match, attacker, attacker.square, match.players[choice.target]):
            return True
        out_of_reach |= 1 << choice.target
    return False


@jitable
def plan_safe_block(match: Match) -> bool:
    """Blocks on two dice come first, since each may free the assist for the next."""
    weights = weights_of(match)
    most_risk = weights.safe_risk + weights.covered_risk * has_reroll(match, match.moving)
    if not plan_block(match, most_risk):
        return _plan_help(match, most_risk, 0.0)
    attacker, defender = match.players[match.plan.player], match.players[match.plan.target]
    if expected_dice(match, attacker, attacker.square, defender, False) < TWO_DICE:
        plan_assist(match, attacker, attacker.square, defender)
    return True


@jitable
def plan_help_for_later(match: Match) -> bool:
    """Bring an assist for a block that waits until the safe moves are made."""
    weights = weights_of(match)
    return weights.helps_later > 0.0 and _plan_help(match, 1.0, weights.helps_later)


@jitable
def choose_forced_block(match: Match, attacker: Player, players: int) -> int:
    """Whom to block, of these players, when a rule leaves no choice but to block."""
    best, best_worth = NOBODY, WORTHLESS
    for defender in squad(match, other(attacker.side)):
        if not (is_among(players, defender) and is_standing(defender) and is_standing(attacker)):
            continue
        if not is_beside(attacker, defender):
            continue
        dice = expected_dice(match, attacker, attacker.square, defender, False)
        if -backfire_chance(attacker, dice) > best_worth:
            best, best_worth = defender.number, -backfire_chance(attacker, dice)
    return best
