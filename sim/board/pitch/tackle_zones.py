"""Tackle zones, kept up to date as players come, go and lose them."""

from pitchlab.sim.board.edition import plays
from pitchlab.sim.board.game import Switch
from pitchlab.sim.board.pitch.area import exclude, include
from pitchlab.sim.board.pitch.geometry import COMPASS
from pitchlab.sim.board.queries import has_zone, is_banned, is_standing
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.vocabulary import Ban
from pitchlab.sim.jit.decorators import jitable


@jitable
def _add_zones(match: Match, player: Player, change: int) -> None:
    team = match.teams[player.side]
    for direction in COMPASS:
        team.zones[player.square + direction] += change


@jitable
def lift_zone(match: Match, player: Player) -> None:
    if has_zone(player):
        _add_zones(match, player, -1)
        exclude(match.teams[player.side].markers, player.square)
    else:
        exclude(match.teams[player.side].helpless, player.square)


@jitable
def lay_zone(match: Match, player: Player) -> None:
    if has_zone(player):
        _add_zones(match, player, 1)
        include(match.teams[player.side].markers, player.square)
    elif is_standing(player) and is_banned(player, Ban.TACKLE_ZONE):
        include(match.teams[player.side].helpless, player.square)


@jitable
def update_zone(match: Match, player: Player) -> None:
    """Call this when he is distracted or recovers, or a rule takes or returns his zone."""
    match.notes.changes += 1
    lift_zone(match, player)
    player.lacks_zone = player.distracted or is_banned(player, Ban.TACKLE_ZONE)
    player.lacks_skills = player.lacks_zone and plays(match, Switch.SKILLS_NEED_ZONE)
    lay_zone(match, player)
