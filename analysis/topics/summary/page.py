"""The report's front page: its findings, every price, and how far to trust them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import pandas as pd

from pitchlab.analysis.commands import price_tables
from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.gold.rate import GoldRate
from pitchlab.analysis.render.downloads import Downloads, counted
from pitchlab.analysis.render.formatting import Record, gain, gold
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.render.tables import Cells, records, view_by, view_of
from pitchlab.analysis.studies.plans import KERNEL_SAMPLES
from pitchlab.analysis.topics.casters.study import CasterPrices
from pitchlab.analysis.topics.checks import page as checks_page
from pitchlab.analysis.topics.checks.study import PriceChecks
from pitchlab.analysis.topics.realism.page import overall_view
from pitchlab.analysis.topics.realism.study import RealismByEdition
from pitchlab.analysis.topics.shared.ownerless.findings import ranking_finding
from pitchlab.analysis.topics.shared.results import Report
from pitchlab.analysis.topics.shared.scope import Scope
from pitchlab.analysis.topics.shared.tables import team_cells
from pitchlab.analysis.topics.shared.topic import Page, Study, Topic
from pitchlab.analysis.topics.summary.charts import prices_chart
from pitchlab.analysis.topics.summary.findings import how_far, opening, score_bought
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS
from pitchlab.sim.rulebook.model.teams.team import Team

DOWNLOADS = Downloads[Report]()


@DOWNLOADS.table("fair-prices", "Fair prices", lambda r: r.priced, *price_tables.PRICE_NOTES)
def _headlines(report: Report) -> pd.DataFrame:
    """The price comes before the team, to be in view on a phone. Several editions are named."""
    priced = report.priced
    view = price_tables.price_view(priced)
    view.insert(list(view).index("Verdict"), "Team", view.pop("Team"))
    return view.assign(Edition=list(priced["edition"])) if priced["edition"].nunique() > 1 else view


@DOWNLOADS.table(
    "prices", "Every rule, team by team", lambda r: r.prices, *price_tables.PRICE_NOTES
)
def _every_team(report: Report) -> pd.DataFrame:
    view = view_of(report.prices.join(report.rules.set_index("id")["name"], on="rule"), team_cells)
    return price_tables.without_blank(view, "Rating", price_tables.BEYOND)


@DOWNLOADS.by_row(
    "rules", "The rules in this report", lambda r: r.rules, basis=lambda _: "the rules as read"
)
def _in_english(_: object, row: Record) -> Cells:
    names = {"Rule": row["name"], "Kind": row["kind"]}
    return names | {"Listed": gold(row["listed_gold"]), "Reads": " ".join(row["english"])}


def rate_within(rate: GoldRate) -> str:
    return f"{Z_95 * rate.relative_error:.1%}"


def rate_rows(rate: GoldRate, teams: Sequence[Team]) -> pd.DataFrame:
    """The score that 100k buys, on average and for each team."""
    buyers = [team for team in teams if team.name not in rate.left_out]
    slopes = [(t.name, rate.by_race[t.tag], rate.by_race_error[t.tag]) for t in buyers]
    slopes.insert(0, ("Average (used for every price)", rate.rate, rate.error))
    rows = [{"buyer": name, **score_bought(slope, error)} for name, slope, error in slopes]
    return pd.DataFrame(rows).assign(matches=rate.pairs)


def rate_view(rates: pd.DataFrame) -> pd.DataFrame:
    return view_of(rates, lambda row: {"Buyer": row["buyer"], "Score for 100k": gain(row)})


def _rates(report: Report) -> pd.DataFrame:
    rates, teams = report.rates, report.scope.teams
    tables = [rate_rows(rate, teams[name]).assign(edition=name) for name, rate in rates.items()]
    return pd.concat(tables) if tables else pd.DataFrame()


@DOWNLOADS.table(
    "gold-rates",
    "What gold buys",
    _rates,
    "Points of score in a hundred, for 100k of purchases, with the 95% interval.",
    basis=lambda r: counted(_rates(r)["matches"], "pairs of simulated matches a rate"),
)
def _rates_by_edition(report: Report) -> pd.DataFrame:
    return view_by(_rates(report), "edition", "Edition", rate_view)


DOWNLOADS.chart("prices", lambda r: prices_chart(r.priced, r.yardsticks), table="fair-prices")


def _printed(prices: pd.DataFrame) -> pd.DataFrame:
    """Each rule's headline. If none has a price, what each does to a match."""
    headlines = prices.drop_duplicates("rule")
    priced = headlines[~headlines["kind"].isin(OWNERLESS)]
    if len(priced):
        return price_tables.full_price_view(priced)
    return view_of(headlines, lambda row: {"Rule": row["rule"]} | price_tables.change_cells(row))


def plan_study(scope: Scope) -> Study[Report] | None:
    """A report on rules has a summary, which needs only the results that the topics share."""
    return Study(lambda _, report: report) if scope.teams else None


def fill_page(report: Report, _: Report) -> Page:
    realism, checks = report.result(RealismByEdition), report.result(PriceChecks)
    assert realism, "Every report on rules is compared with real games."
    overall = {edition: each.overall for edition, each in realism.editions.items()}
    trust = how_far(overall, checks.coverage if checks else None, is_rough=report.plan.is_rough)
    context = {
        "opening": partial(opening, rates=report.rates, trust=trust),
        "caster": report.result(CasterPrices),
        "leads": {name: ranking_finding(effects) for name, effects in report.ownerless.items()},
        "verdicts": Counter(map(price_tables.leading_verdict, records(report.priced))),
        "kernel_samples": KERNEL_SAMPLES,
        "notes": price_tables.price_notes(report.priced),
        "beside_real": {edition: overall_view(rows) for edition, rows in overall.items()},
        "checks": checks,
        "checks_page": checks_page,
    }
    printout = Result(report.prices, _printed)
    return Page(list(report.scope.teams), context=context, printout=printout)


TOPIC = Topic(plan_study, fill_page, DOWNLOADS)
