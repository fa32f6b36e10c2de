"""Cards: drawn or hired, held until their coach plays them, and then used up."""

from pitchlab.sim.board.game import NOBODY, Roll
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.queries import is_drive_over, other
from pitchlab.sim.board.record.foresight import Question
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.board.record.packed import NO_EFFECT
from pitchlab.sim.board.rolls.dice import EVERY_TOTAL, draw_one, roll_dice
from pitchlab.sim.board.vocabulary import Moment, When
from pitchlab.sim.coach.turn import looks_afresh
from pitchlab.sim.jit.bits import count_bits, has_bit, lowest_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.actions.casting import begin_spell
from pitchlab.sim.referee.effects.moments import announce, offer_cards
from pitchlab.sim.referee.match.questions import ask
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
def _playable(match: Match, side: int, moment: int) -> int:
    """A mask of the cards in a team's hand that can be played at this moment."""
    cards, hand = 0, match.teams[side].hand
    while hand:
        card = lowest_bit(hand)
        cards |= int(has_bit(match.rules.spells[card].moments, moment)) << card
        hand &= hand - 1
    return cards


@jitable
def offer_next_card(match: Match, side: int, moment: int, offered: int) -> None:
    """Ask about a card that is not among those `offered`, with any that playing it would use up."""
    cards = _playable(match, side, moment) & ~offered
    if cards != 0 and not (is_drive_over(match) or (match.in_turn and match.turnover)):
        cards &= match.rules.spells[lowest_bit(cards)].discards
        push(match, Step.CARDS, other=side, value=moment, players=offered | cards)
        ask(match, Question.CARD, side, NOBODY, moment, NO_EFFECT, cards)


@jitable
def offer_cards_in_turn(match: Match) -> None:
    """Between two actions: any card that was just drawn, and then those of the moving team."""
    if looks_afresh(match):
        offer_cards(match, match.moving, Moment.DURING_TURN)
    offer_cards(match, other(match.moving), Moment.AT_ONCE)
    offer_cards(match, match.moving, Moment.AT_ONCE)
