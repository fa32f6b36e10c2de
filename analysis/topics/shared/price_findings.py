"""Findings on prices of any kind: verdicts, moves between editions, and what gold buys."""

from collections.abc import Iterator, Mapping

import pandas as pd

from pitchlab.analysis.pricing.estimates import Z_95
from pitchlab.analysis.pricing.gold_rate import GoldRate, score_for_100k
from pitchlab.analysis.render.formatting import (
    Record,
    gain,
    gold,
    gold_span,
    points,
    signed,
    thousands,
    worth,
)
from pitchlab.analysis.studies.price_rows import ENTRY_FEE
from pitchlab.analysis.topics.shared.findings import (
    MAX_NAMED,
    SELECTED,
    Finding,
    agreeing,
    finding,
    rating,
    series,
)
from pitchlab.analysis.topics.shared.scope import CONVERSION
from pitchlab.analysis.topics.stadiums.price_list import helps_visitors
from pitchlab.sim.rulebook.game.editions import load_edition

FEW = 3  # So many rules of a kind get a finding each. More get one between them.
_VERDICTS = {
    "dear": "too dear",
    "cheap": "too cheap",
    "fair": "fairly priced",
    "unclear": "too close to call",
}
_CLAIMS = {
    "dear": "{name} is too dear at {listed}.",
    "cheap": "{name} is too cheap at {listed}.",
    "fair": "{name} is fairly priced at {listed}.",
    "unclear": "These matches cannot tell whether {listed} is fair for {name}.",
}


def tally(verdicts: "pd.Series[str]") -> str:
    """Such as `24 are too dear and 1 is too cheap`."""
    counts = {words: int((verdicts == each).sum()) for each, words in _VERDICTS.items()}
    return series(f"{n} {agreeing(n, 'is', 'are')} {words}" for words, n in counts.items() if n)


def _claim(row: Record) -> str:
    name = row["name"]
    if row["verdict"] in _CLAIMS:
        by_rating = f"a rating of {signed(row['listed_rating'])}"
        listed = by_rating if helps_visitors(row) else gold(row["listed_gold"])
        return _CLAIMS[row["verdict"]].format(name=name, listed=listed)
    if row["gold_low"] > 0:
        return f"{name} is worth about {thousands(row['gold'])}."
    if row["gold_high"] < 0:
        return f"{name} harms its owner."
    return f"{name} is not clearly worth anything."


def verdict_on(row: Record, page: str) -> Finding:
    """From the rule's headline."""
    if row["verdict"] == "never-fired":
        why = "Its moment never came, it had no legal target, or the coach saw no gain in it."
        return finding(f"{row['name']} never took effect, so it has no price.", [why], page)
    price = f"rating is {rating(row)}" if helps_visitors(row) else f"price is {worth(row)}"
    buyer = " for the race that it suits best" if row["basis"] == "best-buyer" else ""
    match = "a home match" if row["kind"] == "stadium" else "a match"
    figures = f"Its fair {price}{buyer}. In {match} it gives its owner {gain(row)} points of score."
    return finding(_claim(row), [figures], page)


def _list_claim(verdicts: "pd.Series[str]", plural: str) -> str:
    for verdict, words in _VERDICTS.items():
        share = (verdicts == verdict).mean()
        if share > 1 / 2:
            return f"{'All' if share == 1 else 'Most'} of the listed {plural} are {words}."
    return f"No one verdict fits most of the listed {plural}."


def _price_list(listed: pd.DataFrame, plural: str, page: str) -> Finding:
    """The prices share matches, so the mean's interval assumes that they all err together."""
    mean = listed[["listed_gold", "gold", "gold_low", "gold_high"]].astype(float).mean().round(-3)
    ratings = tally(listed["rating_verdict"])
    sentences = [
        f"Of {len(listed)} with a price in gold, {tally(listed['verdict'])}.",
        f"On average one is listed at {gold(mean['listed_gold'])} and worth {worth(dict(mean))}.",
        f"Judged by their ratings, which count only at home, {ratings}." if ratings else "",
    ]
    return finding(_list_claim(listed["verdict"], plural), sentences, page)


def verdicts(headlines: pd.DataFrame, plural: str, page: str) -> Iterator[Finding]:
    """On each of a few rules of one kind, or on the list that many of them make."""
    rows = headlines[headlines["verdict"] != ENTRY_FEE]
    if len(rows) <= FEW:
        yield from (verdict_on(row, page) for row in rows.to_dict("records"))
        return
    by_gold = [not helps_visitors(row) for row in rows.to_dict("records")]
    listed = rows[rows["verdict"].isin(list(_VERDICTS)) & pd.Series(by_gold, index=rows.index)]
    if len(listed) > FEW:
        yield _price_list(listed, plural, page)
    else:
        yield from (verdict_on(row, page) for row in listed.to_dict("records"))


def _move(move: Record) -> str:
    """In the direction of the move, so that its size and its interval agree."""
    sign = 1 if move["change"] > 0 else -1
    low, high = sorted((sign * move["change_low"], sign * move["change_high"]))
    return (
        f"{move['name']} is worth {gold(sign * move['change'])} ({gold_span(low, high)}) "
        f"{'more' if sign > 0 else 'less'} in {move['to']} than in {move['from']}."
    )


def between_editions(moves: pd.DataFrame) -> Iterator[Finding]:
    if moves.empty:
        return
    clear = moves[moves["flagged"]].drop_duplicates("rule")
    if clear.empty:
        margin = thousands((moves["change_high"] - moves["change_low"]).median() / 2)
        figures = f"A typical move is measured to {margin} either way, so small ones are missed."
        yield finding("No price clearly moves between editions.", [figures], CONVERSION)
        return
    count, rules = len(clear), moves["rule"].nunique()
    claim = (
        f"{count} of {rules} prices clearly {agreeing(count, 'moves', 'move')} between editions."
    )
    named = map(_move, clear.head(MAX_NAMED).to_dict("records"))
    yield finding(claim, [*named, SELECTED if count > MAX_NAMED else ""], CONVERSION)


def gold_buys(rates: Mapping[str, GoldRate]) -> Finding:
    """The claim is for the first edition."""
    scores = {
        load_edition(edition).name: [
            score_for_100k(rate.rate + z * rate.error) for z in (0, -Z_95, Z_95)
        ]
        for edition, rate in rates.items()
    }
    spans = [
        "{} ({} to {}) in {}".format(*map(points, ends), name) for name, ends in scores.items()
    ]
    sentences = [
        f"Spent on players, skills and re-rolls, it changes the score by {series(spans)}.",
        "A win is 100 points and a draw 50. Every price is set against this.",
    ]
    first = next(iter(scores.values()))[0]
    return finding(f"100k buys about {100 * first:.0f} points of score.", sentences, "index")
