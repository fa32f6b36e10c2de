"""Findings on what rules do to a match: its casualties, its touchdowns, and who is favoured."""

from collections.abc import Iterator

import pandas as pd

from pitchlab.analysis.render.formatting import POINTS, Record, change
from pitchlab.analysis.topics.shared.evidence import clearly_leads, clearly_positive, half_widths
from pitchlab.analysis.topics.shared.findings import (
    MAX_NAMED,
    SELECTED,
    Finding,
    agreeing,
    finding,
    series,
)

_PLURALS = {"pitches": "pitches", "weather": "weathers and weather tables"}
_OTHER_PLURAL = "rules that bind both teams"


def _clear_changes(rows: pd.DataFrame, measure: str) -> pd.DataFrame:
    """From the largest rise to the largest fall."""
    is_clear = clearly_positive(rows[f"{measure}_change"].abs(), rows[f"{measure}_half_width"])
    return rows[is_clear].sort_values(f"{measure}_change", ascending=False, kind="stable")


def _in_a_match(rows: pd.DataFrame, measure: str) -> str:
    changes = [f"{change(row, measure)} with {row['name']}" for row in rows.to_dict("records")]
    return f"{measure.capitalize()} in a match, for both teams together: {series(changes)}."


def bloodiest(casualties: pd.DataFrame) -> Iterator[Finding]:
    clear = _clear_changes(casualties, "casualties")
    if clear.empty:
        return
    adding, sparing = (clear[sign * clear["casualties_change"] > 0] for sign in (1, -1))
    sizes, margins = casualties["casualties_change"], casualties["casualties_half_width"]
    if adding.empty:
        claim = f"{sparing['name'].iloc[-1]} makes for fewer casualties."
    elif len(casualties) == 1:
        claim = f"{adding['name'].iloc[0]} makes for more casualties."
    elif clearly_leads(sizes, margins, adding.index[0]):
        claim = f"{adding['name'].iloc[0]} is the bloodiest rule."
    else:
        claim = f"{adding['name'].iloc[0]} is among the bloodiest rules."
    shown = pd.concat([adding.head(MAX_NAMED), sparing.tail(1)])
    yield finding(claim, [_in_a_match(shown, "casualties")], "injuries")


def scoring(summary: pd.DataFrame, page: str) -> Iterator[Finding]:
    clear = _clear_changes(summary, "touchdowns")
    largest = clear.sort_values("touchdowns_change", key=abs, ascending=False).head(MAX_NAMED)
    for row in largest.to_dict("records")[:1]:
        way = "more" if row["touchdowns_change"] > 0 else "fewer"
        claim = f"{row['name']} makes for {way} touchdowns."
        yield finding(claim, [_in_a_match(largest, "touchdowns")], page)


def _sides(races: pd.DataFrame, rule: str) -> str:
    cells = races[(races["rule"] == rule) & races["flagged"]]
    sides = {"favours": cells["score_change"] > 0, "hurts": cells["score_change"] < 0}
    clauses = [
        f"{verb} {series(cells.loc[is_so, 'race'])} teams"
        for verb, is_so in sides.items()
        if is_so.any()
    ]
    return f"It clearly {', and '.join(clauses)}." if clauses else ""


def _tilt_of(row: Record) -> str:
    size, low, high = (POINTS * row[name] for name in ("spread", "spread_low", "spread_high"))
    return (
        f"With {row['name']}, a typical race gains or loses {size:.1f} points of score "
        f"({low:.1f} to {high:.1f})."
    )


def _fairest(summary: pd.DataFrame) -> str:
    """By the top of the interval. One that never took effect has not been tried."""
    level = summary[~summary["is_lopsided"] & (summary["fired"] > 0)]
    surest = level.sort_values("spread_high", kind="stable").head(MAX_NAMED)
    if surest.empty:
        return ""
    most = POINTS * surest["spread_high"].max()
    return f"Surest to be fair, at {most:.1f} points or less: {series(surest['name'])}."


def _untilted(summary: pd.DataFrame, plural: str, page: str) -> Finding:
    first, most = summary.iloc[0], POINTS * summary["spread_high"].max()
    if len(summary) > 1:
        claim = f"None of the {len(summary)} {plural} clearly favours some races over others."
    else:
        claim = f"{first['name']} does not clearly favour some races over others."
    missed = f"These matches could miss a typical gain or loss of up to {most:.1f} points of score."
    return finding(claim, [missed], page)


def tilt(summary: pd.DataFrame, races: pd.DataFrame, page: str) -> Finding:
    """The most lopsided of the rules on one page, and the fairest."""
    plural, lopsided = _PLURALS.get(page, _OTHER_PLURAL), summary[summary["is_lopsided"]]
    if lopsided.empty:
        return _untilted(summary, plural, page)
    place, count = lopsided.nlargest(1, "spread").index[0], len(lopsided)
    worst = dict(summary.loc[place])
    leads = clearly_leads(summary["spread"], half_widths(summary, "spread"), place)
    if len(summary) == 1:
        claim = f"{worst['name']} favours some races over others."
    else:
        which = ": {}" if count == 1 else ", and {} most of all" if leads else ", such as {}"
        some = f"{count} of the {len(summary)} {plural}"
        verb = agreeing(count, "favours", "favour")
        claim = f"{some} clearly {verb} some races{which.format(worst['name'])}."
    chance = SELECTED if len(summary) > MAX_NAMED and not leads else ""
    sentences = [_tilt_of(worst), _sides(races, worst["rule"]), chance, _fairest(summary)]
    return finding(claim, sentences, page)
