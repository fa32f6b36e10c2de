"""Cards: drawn or hired, held until their coach plays them, and then used up."""

from pitchlab.sim.board.game import NOBODY, Roll
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.board.rolls.dice import EVERY_TOTAL, draw_one, roll_dice
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.jit.bits import count_bits, lowest_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.actions.casting import begin_spell
from pitchlab.sim.referee.effects.moments import announce
from pitchlab.sim.referee.match.steps import Step, push


@jitable
def _draws_blank(match: Match, deck: int, blanks: int) -> bool:
    blanks -= match.blanks_drawn[lowest_bit(deck)]
    cards = blanks + count_bits(deck & ~match.drawn)
    if blanks == 0 or roll_dice(match, Roll.HOUSE_RULE, NOBODY, 1, cards, EVERY_TOTAL) > blanks:
        return False
    match.blanks_drawn[lowest_bit(deck)] += 1
    return True


@jitable
def draw_card(match: Match, side: int, deck: int, blanks: int) -> None:
    """Both teams draw from the one deck, which is a mask of cards and so many blanks."""
    if _draws_blank(match, deck, blanks):
        tell(match, News.BLANK, NOBODY, side)
    elif deck & ~match.drawn != 0:
        card = draw_one(match, Roll.HOUSE_RULE, deck & ~match.drawn)
        match.drawn |= 1 << card
        match.teams[side].hand |= 1 << card
        tell(match, News.DRAWS, NOBODY, card, side)


@jitable
def play_card(match: Match, casting: Casting) -> None:
    card = begin_spell(match, casting)
    match.teams[casting.side].hand &= ~card.discards
    push(match, Step.EFFECT, effect=card.success)
    announce(match, When.CARD_PLAYED, match.teams[casting.side].first)


@jitable
def play_cards(match: Match, side: int, moment: int) -> None:
    """Play as many cards as the coach wants to, one after another."""


@jitable
def plays_card_in_turn(match: Match) -> bool:
    """Between two actions, play a card that was just drawn or that the mover wants."""
    return False
