"""The page on a caster's fee, position, levels and career."""

import pandas as pd

from pitchlab.analysis.render.downloads import INTERVALS, Downloads
from pitchlab.analysis.render.formatting import Record, gold, share, thousands
from pitchlab.analysis.render.tables import Cells, stacked
from pitchlab.analysis.topics.casters.careers import Careers
from pitchlab.analysis.topics.casters.charts import careers_chart, fees_chart
from pitchlab.analysis.topics.casters.study import CasterPrices, plan_study
from pitchlab.analysis.topics.shared.results import Report
from pitchlab.analysis.topics.shared.scope import MAGIC
from pitchlab.analysis.topics.shared.tables import worth_if_cast
from pitchlab.analysis.topics.shared.topic import Page, Topic

MILESTONES = (5, 10, 20, 40)  # Matches.
_ON_DOUBLES = {"skill": "a skill", "level": "a level", "spells": "two rolls"}

DOWNLOADS = Downloads[CasterPrices]()
_CAREERS = Downloads[Careers](basis=lambda c: f"{c.points:.2f} points earned in a simulated match")


@DOWNLOADS.table(
    "fees",
    "The fair fee for each team's caster",
    lambda c: c.fees,
    f"{INTERVALS} A listed fee is dear if it is too high, and cheap if it is too low.",
)
def _fees(caster: CasterPrices) -> pd.DataFrame:
    rows: dict[str, Cells] = {}
    for row in caster.fees.to_dict("records"):
        names = {"Team": row["race"], "Racial spell": row["racial_spell"]}
        heading = f"With {row['choice']}" if row["choice"] else "Fair fee"
        rows.setdefault(row["race"], names)[heading] = f"{worth_if_cast(row)}: {row['verdict']}"
    return pd.DataFrame(rows.values())


def fees_finding(caster: CasterPrices) -> str:
    fees = caster.fees
    counts = [f"{count} {verdict}" for verdict, count in fees["verdict"].value_counts().items()]
    listed = "" if caster.rule.price is None else f", against a listed {gold(caster.rule.price)}"
    return (
        f"The median caster is worth {thousands(fees['gold'].median())}{listed}. "
        f"Of {len(fees)} fees, by team and spell: {', '.join(counts)}."
    )


@DOWNLOADS.table("positions", "Who should cast", lambda c: c.positions, INTERVALS)
def _positions(caster: CasterPrices) -> pd.DataFrame:
    rows = []
    for race, table in caster.positions.groupby("race", sort=False):
        best, *others = table.to_dict("records")
        rest = ", ".join(f"{row['position']} {gold(row['gold'])}" for row in others)
        rows.append((race, best["position"], worth_if_cast(best), rest))
    return pd.DataFrame(rows, columns=["Team", "Position", "Fair fee", "Others"])


@DOWNLOADS.by_row("levels", "What each casting level adds", lambda c: c.levels, INTERVALS)
def _level(_: object, row: Record) -> Cells:
    level = f"{row['level']}, over {row['level'] - 1}"
    return {"Level": level, "Adds": worth_if_cast(row), "Casts": f"{row['fired']:.2f}"}


def _by_milestone(table: pd.DataFrame, names: "pd.Series[str]", heading: str) -> pd.DataFrame:
    shown = table.assign(name=names)[table["matches"].isin(MILESTONES)]
    wide = shown.pivot_table(index="name", columns="matches", values="probability", sort=False)
    view = wide.map(share).rename(columns="After {} matches".format)
    return view.reset_index(names=heading)


@_CAREERS.table(
    "careers", "The odds that a caster has had each Star Player Roll", lambda c: c.rolls
)
def _rolls(careers: Careers) -> pd.DataFrame:
    rolls = careers.rolls
    return _by_milestone(rolls, rolls["points"].map("At {} points".format), "Star Player Roll")


@_CAREERS.table("career-levels", "The odds of a caster's level", lambda c: c.levels)
def _career_levels(careers: Careers) -> pd.DataFrame:
    levels = careers.levels[careers.levels["level"] <= careers.levels["level"].min() + 2]
    choices = "On doubles " + levels["on_doubles"].map(_ON_DOUBLES)
    return _by_milestone(levels, choices + ": level " + levels["level"].map(str), "Choice")


def career_spells_view(careers: Careers, on_doubles: str) -> pd.DataFrame:
    spells = careers.spells[careers.spells["on_doubles"] == on_doubles]
    return _by_milestone(spells, spells["spell"], "Spell")


@_CAREERS.table("career-spells", "The odds that a caster knows each spell", lambda c: c.spells)
def _career_spells(careers: Careers) -> pd.DataFrame:
    choices = {"a skill or a level": "level", "two rolls": "spells"}
    views = [(name, career_spells_view(careers, choice)) for name, choice in choices.items()]
    return stacked("On doubles", views)


DOWNLOADS.chart("fees", fees_chart)
_CAREERS.chart("careers", careers_chart)
DOWNLOADS.include(_CAREERS, lambda caster: caster.careers)


def fill_page(report: Report, caster: CasterPrices) -> Page:
    return Page(report.scope.editions_of(*MAGIC), is_shown=bool(len(caster.fees) or caster.careers))


TOPIC = Topic(plan_study, fill_page, DOWNLOADS)
