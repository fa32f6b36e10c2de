"""What standing next to opponents takes from them, and the blocks that it invites."""

from pitchlab.sim.board.allowances import turns_left
from pitchlab.sim.board.game import SLOTS, Skill
from pitchlab.sim.board.pitch.geometry import SQUARES, distance
from pitchlab.sim.board.pitch.neighbours import first_in_patch, patch_around
from pitchlab.sim.board.queries import (
    bonus_for,
    has,
    has_zone,
    is_beside,
    is_carrier,
    other,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import MAX_ZONES, Contact
from pitchlab.sim.board.rolls.contact import block_dice
from pitchlab.sim.coach.blocking.block_odds import (
    is_scoring_threat,
    knock_down_chance,
    last_receiver_worth,
)
from pitchlab.sim.coach.choices import is_loaded_caster, weights_of
from pitchlab.sim.coach.worth import fall_worth
from pitchlab.sim.jit.decorators import jitable

STURDY_AV = 10
NIMBLE_AG = 5  # With this much, a tackle zone is no bother.


@jitable
def _hold_worth(match: Match, rival: Player) -> float:
    """The worth of the first tackle zone on him. It holds a clumsy player best."""
    weights = weights_of(match)
    clumsiness = max(0, NIMBLE_AG - rival.ag - bonus_for(rival, Skill.DODGE))
    worth = weights.mark + weights.pin * clumsiness
    gap = distance(rival.square, match.notes.anchor)
    worth += weights.ties_down * (gap <= rival.ma) + weights.marks_escort * (gap == 1)
    if is_loaded_caster(match, rival):
        worth += match.teams[rival.side].casting_turn_worth
    if is_carrier(match, rival):
        worth += weights.mark_carrier
        return worth + weights.last_ditch if is_scoring_threat(match, rival) else worth
    if is_scoring_threat(match, rival):
        return worth + weights.mark_receiver + last_receiver_worth(match, rival)
    return worth


@jitable
def _strength_worth(match: Match, player: Player, edge: int, markers: int) -> float:
    """The worth of contact, by his lead in strength and by how well he takes a block."""
    weights = weights_of(match)
    if edge > 0:
        return weights.outmuscle / max(1, markers)
    softness = STURDY_AV - player.av + (0 if has(player, Skill.BLOCK) else 1)
    return -weights.exposure * softness * (1 - max(edge, -1))


@jitable
def _size_up(match: Match, player: Player, rival: Player, zones: int) -> Contact:
    """The worth of contact with one opponent. It is kept until a player or the anchor moves."""
    contact = match.notes.contacts[rival.number * MAX_ZONES + zones - 1]
    moment = (match.notes.changes * SQUARES + match.notes.anchor) * SLOTS + player.number
    if contact.moment == moment:
        return contact
    weights, markers = weights_of(match), zones_on(match, rival, rival.square)
    markers -= int(has_zone(player) & is_beside(player, rival))
    ours, theirs = player.st + min(markers, 1), rival.st + zones - 1
    blow = knock_down_chance(rival, player, block_dice(theirs + 1, ours))
    contact.moment, contact.holds = moment, _hold_worth(match, rival) / (1 + markers)
    contact.worth = _strength_worth(match, player, ours - theirs, markers)
    contact.worth += weights.gang_up if markers == 1 else 0.0
    contact.suffers = blow / (1.0 + weights.shared_blow * markers)
    contact.deals = knock_down_chance(player, rival, block_dice(ours, theirs))
    return contact


@jitable
def _own_fall_worth(match: Match, player: Player) -> float:
    """It is kept until a player moves, since every square of a search needs it."""
    ground, moment = match.notes.ground, match.notes.changes * SLOTS + player.number
    if ground.moment != moment:
        ground.moment, ground.fall = moment, fall_worth(match, player)
    return ground.fall


@jitable
def contact_worth(match: Match, player: Player, square: int, falling: int) -> float:
    """The worth of the marks that he would make there, and of the blocks that may follow."""
    weights, zones = weights_of(match), min(zones_on(match, player, square), MAX_ZONES)
    worth = holds = suffers = deals = 0.0
    patch = patch_around(match.teams[other(player.side)].markers, square)
    while patch:
        rival = match.players[match.occupant[first_in_patch(patch, square)]]
        patch &= patch - 1
        if rival.number != falling:
            contact = _size_up(match, player, rival, zones)
            worth, holds = worth + contact.worth, holds + contact.holds
            suffers, deals = max(suffers, contact.suffers), max(deals, contact.deals)
    if weights.invites > 0.0 and turns_left(match, other(player.side)) > 0:
        worth -= suffers * weights.invites * _own_fall_worth(match, player)
    worth += holds / (1.0 + weights.brushed_aside * suffers * suffers)
    return worth + weights.sets_up * deals
