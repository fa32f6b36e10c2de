"""Prices and changes in score, with their intervals."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from pitchlab.analysis.commands.charts import marks
from pitchlab.analysis.commands.charts.marks import MAX_ROWS, captioned, in_words
from pitchlab.analysis.commands.price_tables import as_judged
from pitchlab.analysis.pricing.verdicts import BREAKS_PLAY, NEVER_FIRED, NOT_JUDGED
from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.drawing import LONGEST_LABEL, label
from pitchlab.analysis.render.formatting import POINTS, gold
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS
from pitchlab.sim.rulebook.model.rules.stadiums import GOLD_FOR_RATING

_LISTED = ("listed_gold", "listed_rating")
_MARK = " (not judged)"


def with_unjudged_marked(rows: pd.DataFrame) -> pd.DataFrame:
    """A rule that is not judged says so, and loses its listed price, which would suggest one."""
    is_unjudged = rows["verdict"] == NOT_JUDGED
    names = [label(name, LONGEST_LABEL - len(_MARK)) + _MARK for name in rows["name"]]
    listed = {name: rows[name].mask(is_unjudged) for name in _LISTED if name in rows}
    return rows.assign(name=rows["name"].mask(is_unjudged, pd.Series(names, rows.index)), **listed)


def team_title(name: str) -> str:
    """A race's id is spelled as its name is."""
    return name.replace("-", " ").title() if name.islower() else name


def _names(rows: pd.DataFrame) -> list[str]:
    """Each row is named by what sets it apart from the others. A team's name is never cut."""
    if "rule" not in rows:
        return list(rows["name" if "name" in rows else "team"])
    titles = rows.attrs.get("names", {})
    subject = next(name for name in ("variant", "version", "rule") if name in rows)
    subjects = [titles.get(each, each) for each in rows[subject]]
    if "version" in rows:
        pairs = zip(rows["version"], rows["rule"], strict=True)
        subjects = [
            version if len(version) > 1 else f"{version}: {rule}" for version, rule in pairs
        ]
    teams = [
        "all" if team == "all" else label(team_title(team), LONGEST_LABEL // 2)
        for team in rows["team"]
    ]
    ends = [[team] * (rows["team"].nunique() > 1) for team in teams]
    if "edition" in rows and rows["edition"].nunique() > 1:
        ends = [[*end, edition] for end, edition in zip(ends, rows["edition"], strict=True)]
    if len(set(subjects)) == 1 and ends[0] and rows.attrs.get("title"):
        return [in_words(", ".join(end)) for end in ends]
    tails = ["".join(f", {each}" for each in end) for end in ends]
    return [
        label(name, LONGEST_LABEL - len(tail)) + tail
        for name, tail in zip(subjects, tails, strict=True)
    ]


def _buyer(rows: pd.DataFrame) -> str:
    teams = rows["team"].unique() if "rule" in rows else []
    return (
        f"For {'all the buyers' if teams[0] == 'all' else team_title(teams[0])}."
        if len(teams) == 1
        else ""
    )


def scores_chart(table: pd.DataFrame) -> Figure:
    rows = table[:MAX_ROWS].reset_index(drop=True)
    caption = "The change in score, with its 95% interval. A win is 1, and a draw half."
    remark = drawing.first_of(MAX_ROWS, len(table), "rows")
    figure = captioned(
        table, "Who gains", marks.rows_height(len(rows)), _buyer(rows), caption, remark
    )
    axes = figure.subplots()
    drawing.intervals(axes, POINTS * rows[["score_change", "score_low", "score_high"]])
    drawing.row_axes(axes, _names(rows), "Points of score in a hundred")
    return figure


def _goes_by_rating(rows: pd.DataFrame) -> bool:
    """Stadiums share one scale. It is gold if any has a listed price and no listed rating."""
    if "rating_verdict" not in rows:
        return False
    stadiums = rows[rows["kind"] == "stadium"]
    is_rated = stadiums["listed_rating"].notna()
    return bool(is_rated.any() and (is_rated | stadiums["listed_gold"].isna()).all())


def _at_home(rows: pd.DataFrame) -> pd.DataFrame:
    """A stadium that has no listed rating, or a difference between two, is scaled as the others."""
    rows, is_stadium = as_judged(rows), rows["kind"] == "stadium"
    worths = {f"gold{end}": GOLD_FOR_RATING * rows[f"rating{end}"] for end in ("", "_low", "_high")}
    return rows.assign(
        **{name: rows[name].mask(is_stadium, w.round()) for name, w in worths.items()}
    )


def prices_chart(table: pd.DataFrame) -> Figure:
    """If any rule has no owner, and so no price, all are drawn by the change in score."""
    if "kind" in table and table["kind"].isin(OWNERLESS).any():
        return scores_chart(table)
    if len(table) > MAX_ROWS and "variant" not in table:  # Each rule's headline comes first.
        table = table.drop_duplicates(list(table.filter(["rule", "edition"])))
    rows = table[:MAX_ROWS].reset_index(drop=True)
    is_rated = _goes_by_rating(rows)
    rows = (_at_home(rows) if is_rated else rows).assign(name=_names(rows))
    remarks = ["Fair price in gold, with its 95% interval.", _buyer(rows)]
    remarks += ["A stadium is shown by its rating, at 10k a point." * is_rated]
    remarks += [drawing.first_of(MAX_ROWS, len(table), "rows")]
    has_price = ~rows.get("verdict", pd.Series("", rows.index)).isin([NEVER_FIRED, BREAKS_PLAY])
    rows = with_unjudged_marked(rows) if "verdict" in rows else rows
    figure = captioned(table, "Fair prices", marks.rows_height(len(rows)) + marks.LEGEND, *remarks)
    axes = figure.subplots()
    drawing.gold_intervals(axes, rows[has_price], "Fair price")
    if "listed_gold" in rows:
        drawing.listed_prices(axes, rows[has_price])
    for place in rows.index[~has_price]:
        text = f"  {in_words(rows['verdict'][place])}, so no price"
        axes.text(0, place, text, transform=axes.get_yaxis_transform(), va="center", size=9)
    drawing.gold_rows(axes, list(rows["name"]), "Gold")
    drawing.legend_below(figure, axes)
    return figure


def amounts_chart(table: pd.DataFrame) -> Figure:
    """Teams by their value, or a stadium's bill."""
    rows, column = table[:MAX_ROWS], "value" if "value" in table else "gold"
    remark = drawing.first_of(MAX_ROWS, len(table), "rows")
    title = "Team value" if column == "value" else "What a stadium costs"
    figure = captioned(table, title, marks.rows_height(len(rows)), remark)
    axes = figure.subplots()
    names = rows["name"] if rows["name"].is_unique else rows["id"].map(team_title)
    marks.bars(axes, list(names), {"": np.asarray(rows[column].astype(float), np.float64)}, gold)
    drawing.scale_in_gold(axes)
    axes.set_xlabel("Gold")
    return figure
