"""Findings on casters, the official wizard and the lore system."""

from collections.abc import Iterator

import pandas as pd

from pitchlab.analysis.render.formatting import Record, gold, worth
from pitchlab.analysis.topics.lores.page import USUAL_VALUE
from pitchlab.analysis.topics.shared.findings import (
    MAX_NAMED,
    Finding,
    agreeing,
    finding,
    series,
)
from pitchlab.analysis.topics.shared.price_findings import tally, verdict_on
from pitchlab.analysis.topics.shared.scope import LORES

_BESIDE_OFFICIAL = {
    "less": (
        "The official wizard is worth less here than he costs.",
        "People may get more from magic than this coach does, so read its prices as floors.",
    ),
    "more": (
        "The official wizard is worth more here than he costs.",
        "So magic that is sold at its fair price will look dear beside him.",
    ),
    "fair": (
        "The official wizard is worth about what he costs.",
        "So this coach's prices for magic are on the scale that people know.",
    ),
    "unclear": (
        "The official wizard is not clearly worth more or less than he costs.",
        "More matches would show how this coach's prices for magic compare with people's.",
    ),
}


def caster_fee(headline: Record, fees: pd.DataFrame) -> Finding:
    own, counts = verdict_on(headline, "casters"), tally(fees["verdict"])
    by_race = f"Of {len(fees)} fees, by race and choice of spell, {counts}." if counts else ""
    return finding(own.claim, [own.figures, by_race], own.page)


def _beside_official(wizard: Record) -> str:
    if wizard["verdict"] == "fair":
        return "fair"
    if wizard["gold_high"] < wizard["listed_gold"]:
        return "less"
    return "more" if wizard["gold_low"] > wizard["listed_gold"] else "unclear"


def yardstick(wizard: Record) -> Finding:
    claim, moral = _BESIDE_OFFICIAL[_beside_official(wizard)]
    figures = f"He is listed at {gold(wizard['listed_gold'])}, and worth {worth(wizard)}."
    return finding(claim, [figures, moral], "realism")


def lore_items(worths: pd.DataFrame) -> Iterator[Finding]:
    """These figures are exact, so the highest is the highest."""
    usual = worths[worths["value"].isin([USUAL_VALUE])].dropna(subset="worth")
    if usual.empty:
        return
    most = usual["worth"].max()
    best = usual.loc[usual["worth"] == most, "name"]
    rest = usual.loc[usual["worth"] < most, "worth"]
    verb = agreeing(len(best), "is the strongest lore item", "are the strongest lore items")
    sentences = [
        f"At a casting value of {USUAL_VALUE}, a unit with {agreeing(len(best), 'it', 'one')} is "
        f"worth {most:.2f} plain casters, counted in successful casts.",
        f"The next best is worth {rest.max():.2f}." if len(rest) else "",
        "These odds are exact, so they have no interval.",
    ]
    yield finding(f"{series(best, MAX_NAMED)} {verb}.", sentences, LORES)
