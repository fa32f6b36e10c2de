"""The odds of plain dice, and of the roll-off for home field."""

import itertools

from pitchlab.analysis.commands.odds.question import Answer, Question
from pitchlab.analysis.pricing.seasons.home_field import home_field_odds
from pitchlab.analysis.studies.odds import odds_frame, rows_of
from pitchlab.analysis.studies.options import edition_for
from pitchlab.sim.outcomes.dice_expressions import total_odds


def _name_strays(asked: Question) -> None:
    setting = asked.open_setting() if asked.rules else None
    edition_for(asked.edition, [])  # It makes no difference, but an unknown one is refused.
    if setting:
        setting.catalogue.name_unused_files()


def dice_odds(asked: Question, expression: str, /, *more: str) -> Answer:
    """Words that came without quotes are one expression."""
    _name_strays(asked)
    written = " ".join(" ".join(map(str, (expression, *more))).split())
    odds = total_odds(written)
    table = odds_frame(rows_of(map(str, odds), {str(total): p for total, p in odds.items()}))
    tails = list(itertools.accumulate(reversed(odds.values())))[::-1]
    mean = sum(total * probability for total, probability in odds.items())
    table = table.assign(outcome=list(odds), at_least=list(map(float, tails)))
    return Answer(table, written, f"The mean is {float(round(mean, 2)):,.12g}.")


def roll_off_odds(asked: Question) -> Answer:
    _name_strays(asked)
    odds = home_field_odds()
    conditions = "Each coach rolls a D6 for whose stadium it is. A tie is a neutral field."
    return Answer(odds_frame(rows_of(odds, odds)), "Home field", conditions)
