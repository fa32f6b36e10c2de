"""The opponents whose skills reach a square, and the team-mates who keep a player in line."""

from pitchlab.sim.board.edition import since_bb2025
from pitchlab.sim.board.game import NOBODY, Skill
from pitchlab.sim.board.pitch.geometry import COMPASS, NOWHERE, distance
from pitchlab.sim.board.queries import (
    facing_of,
    has,
    ignores,
    is_beside,
    is_fielded,
    is_playing,
    is_standing,
    marks_from,
    other,
    squad,
    stands_on,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.vocabulary import Immunity
from pitchlab.sim.jit.decorators import jitable

DISTURBING_SQUARES = 3


@jitable
def _find_marker(match: Match, player: Player, square: int, skill: int) -> int:
    for direction in COMPASS:
        neighbour = square + direction * facing_of(match, player)
        number = match.occupant[neighbour]
        if marks_from(match, other(player.side), neighbour) and has(match.players[number], skill):
            return number
    return NOBODY


@jitable
def marker_with(match: Match, player: Player, square: int, skill: int) -> int:
    """An opponent with this skill who marks the square, or NOBODY."""
    if not is_fielded(match, other(player.side), skill) or square == NOWHERE:
        return NOBODY
    return _find_marker(match, player, square, skill)


@jitable
def hinderer_with(match: Match, player: Player, square: int, skill: int) -> int:
    """As `marker_with`, for a skill that acts on him as he leaves the square."""
    if ignores(player, Immunity.TACKLE_ZONES):
        return NOBODY
    return marker_with(match, player, square, skill)


@jitable
def hinderers_with(match: Match, player: Player, square: int, skill: int) -> int:
    """How many opponents mark the square with this skill, which hinders his movement."""
    rivals, count, is_immune = other(player.side), 0, ignores(player, Immunity.TACKLE_ZONES)
    if is_immune or square == NOWHERE or not is_fielded(match, rivals, skill):
        return 0
    for direction in COMPASS:
        if marks_from(match, rivals, square + direction):
            count += 1 if has(match.players[match.occupant[square + direction]], skill) else 0
    return count


@jitable
def is_tackled(match: Match, player: Player, square: int) -> bool:
    return hinderer_with(match, player, square, Skill.TACKLE) != NOBODY


@jitable
def disturbance(match: Match, player: Player, square: int) -> int:
    """Each opposing Disturbing Presence nearby counts, upright or not."""
    if not is_fielded(match, other(player.side), Skill.DISTURBING_PRESENCE):
        return 0
    count = 0
    for rival in squad(match, other(player.side)):
        near = is_playing(rival) and distance(rival.square, square) <= DISTURBING_SQUARES
        if near and has(rival, Skill.DISTURBING_PRESENCE):
            count += 1
    return count


@jitable
def has_alert_mate(match: Match, player: Player) -> bool:
    """Whether a team-mate who is not Really Stupid stands beside him."""
    for mate in squad(match, player.side):
        beside = is_standing(mate) and is_beside(mate, player)
        is_alert = not (mate.lacks_zone and since_bb2025(match, Skill.REALLY_STUPID))
        if beside and is_alert and not has(mate, Skill.REALLY_STUPID):
            return True
    return False


@jitable
def thralls_beside(match: Match, player: Player, square: int) -> int:
    """A mask of the team-mates whom he could bite from this square."""
    thralls = 0
    for mate in squad(match, player.side):
        beside = is_playing(mate) and distance(mate.square, square) == 1
        if beside and mate.sheet.is_thrall and not has(mate, Skill.BLOOD_LUST):
            thralls |= 1 << mate.number
    return thralls


@jitable
def open_mates_beside(match: Match, player: Player) -> int:
    """How many team-mates stand next to him, unmarked."""
    count = 0
    for direction in COMPASS:
        square = player.square + direction
        if stands_on(match, player.side, square) and zones_on(match, player, square) == 0:
            count += 1
    return count


@jitable
def mates_beside(match: Match, player: Player) -> int:
    """A mask of the team-mates who stand next to him."""
    mates = 0
    for direction in COMPASS:
        if stands_on(match, player.side, player.square + direction):
            mates |= 1 << match.occupant[player.square + direction]
    return mates
