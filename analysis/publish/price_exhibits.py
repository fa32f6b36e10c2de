"""The charts and tables of the prices as a whole, and of how far they can be trusted."""

from collections.abc import Callable

import pandas as pd

from pitchlab.analysis.commands import price_tables
from pitchlab.analysis.render.downloads import (
    Chart,
    Exhibit,
    Origin,
    Table,
    counted,
    exhibit_files,
    exhibit_names,
    pairs_in,
)
from pitchlab.analysis.topics.checks import page
from pitchlab.analysis.topics.checks.study import PriceChecks
from pitchlab.analysis.topics.realism import inducements, page
from pitchlab.analysis.topics.realism.study import Realism
from pitchlab.analysis.topics.shared.results import Balance
from pitchlab.analysis.topics.summary import page
from pitchlab.analysis.topics.summary.charts import prices_chart


def _rates(balance: Balance) -> pd.DataFrame:
    fields = balance.agenda.fields
    tables = [
        page.rate_rows(rate, fields[edition]).assign(edition=edition)
        for edition, rate in balance.rates.items()
    ]
    return pd.concat(tables) if tables else pd.DataFrame()


def _of_realism(
    name: str, title: str, part: str, view: Callable[[Realism], pd.DataFrame], *notes: str
) -> Table[Balance]:
    """One part of each edition's comparison with real games."""

    def known(balance: Balance) -> list[tuple[str, Realism]]:
        return [(key, each) for key, each in balance.realism.items() if len(getattr(each, part))]

    def rows(balance: Balance) -> pd.DataFrame:
        parts: list[pd.DataFrame] = [
            getattr(each, part).assign(edition=edition) for edition, each in known(balance)
        ]
        return pd.concat(parts) if parts else pd.DataFrame()

    def worded(balance: Balance) -> pd.DataFrame:
        return price_tables.stacked(
            "Edition", [(edition, view(each)) for edition, each in known(balance)]
        )

    def basis(balance: Balance) -> str:
        return f"{balance.plan.realism_matches:,} simulated matches for each pairing of races"

    return Table(name, title, rows, worded, (*notes, page.CREDIT), basis, is_general=True)


_HEADLINES = Table[Balance](
    "fair-prices",
    "Fair prices",
    lambda balance: balance.priced,
    lambda balance: page.headline_view(balance.priced),
    price_tables.PRICE_NOTES,
)
_OF_BALANCE: list[Exhibit[Balance]] = [
    _HEADLINES,
    Chart("prices", _HEADLINES, lambda balance: prices_chart(balance.priced, balance.yardsticks)),
    Table(
        "prices",
        "Every rule, team by team",
        lambda balance: balance.prices,
        lambda balance: page.every_team_view(balance.prices, balance.rules),
        price_tables.PRICE_NOTES,
    ),
    Table(
        "rules",
        "The rules in this report",
        lambda balance: balance.rules,
        lambda balance: page.english_view(balance.rules),
        basis=lambda _: "the rules as read",
    ),
    Table(
        "inducements",
        "The official inducements, beside their official prices",
        lambda balance: balance.inducements.drop(columns="is_headline"),
        lambda balance: price_tables.view_by(
            balance.inducements, "edition", "Edition", inducements.prices_view
        ),
        (
            price_tables.PRICE_NOTES[0],
            "Standing: low or high if off the official price by a factor of 2.",
        ),
    ),
    Table(
        "gold-rates",
        "What gold buys",
        _rates,
        lambda balance: price_tables.view_by(_rates(balance), "edition", "Edition", page.rate_view),
        ("Points of score in a hundred, for 100k of purchases, with the 95% interval.",),
        lambda balance: counted(_rates(balance)["matches"], "pairs of simulated matches a rate"),
    ),
    _of_realism("realism-overall", "Simulated matches and real ones", "overall", page.overall_view),
    _of_realism(
        "realism",
        "Simulated races and real ones",
        "races",
        page.race_view,
        "For one team in one match. Real figures are in brackets.",
    ),
    _of_realism("scorelines", "Scorelines", "scorelines", page.scoreline_view),
    _of_realism("block-dice", "Block dice", "block_dice", page.block_dice_view),
]
_OF_CHECKS: list[Exhibit[PriceChecks]] = [
    Table(
        "coverage",
        "Are the intervals honest?",
        lambda checks: checks.coverage,
        lambda checks: page.coverage_view(checks.coverage),
        ("Covered: how often a 95% interval held the long-run price.",),
        lambda checks: pairs_in(checks.coverage.rename(columns={"long_run_pairs": "matches"})),
    ),
    Table(
        "additivity",
        "Do prices add up?",
        lambda checks: checks.additivity.gaps,
        lambda checks: pd.concat([page.gap_view(checks.additivity, n) for n in (1, 2)]),
        ("Gap: the rule's worth over its price in other purchases, with its 95% interval.",),
    ),
]
PRICE_FILE_NAMES = exhibit_names([*_OF_BALANCE, *_OF_CHECKS])


def price_files(balance: Balance, origin: Origin) -> dict[str, bytes]:
    files = exhibit_files(_OF_BALANCE, balance, origin)
    return files | exhibit_files(_OF_CHECKS, balance.checks, origin)
