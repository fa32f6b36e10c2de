"""What became of a player in a scene."""

from collections.abc import Iterator

from pitchlab.sim.board.game import (
    Injury,
)
from pitchlab.sim.board.news import Item, News
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.referee.effects import on_match, on_player, on_team

HARMS = ("armour-holds", *(injury.word for injury in Injury))
FATES = ("knocked-down", *HARMS, "affected")
# The effects that have an outcome of their own, or none for him. Any other leaves him `affected`.
_REPORTED = (
    on_player.knock_down,
    on_player.injure,
    on_player.stun,
    on_match.turnover,
    on_team.draw,
    on_team.change_rerolls,
)


def harm_to(news: list[Item], player: int) -> Iterator[str]:
    """One of the HARMS, or none if nothing tried his armour."""
    own = [item for item in news if item.player == player]
    if injuries := [Injury(item.detail) for item in own if item.news == News.INJURY]:
        yield max(injuries).word
    elif any(item.news in (News.KNOCKED_DOWN, News.ARMOUR) for item in own):
        yield HARMS[0]


def fates_of(match: Match, news: list[Item], player: int) -> Iterator[str]:
    own = [item for item in news if item.player == player]
    if any(item.news == News.KNOCKED_DOWN for item in own):
        yield "knocked-down"
    yield from harm_to(own, player)
    effects = match.rules.effects[: match.rules.effect_count]
    called = (index for index, each in enumerate(effects) if each.when == When.CALLED)
    told = (effects[item.detail] for item in own if item.news == News.EFFECT)
    handlers = {each.handler for each in told if each.when != When.ALWAYS}
    handlers -= {handler.number for handler in _REPORTED}
    if handlers or any(has_bit(match.holds[index].players, player) for index in called):
        yield "affected"
