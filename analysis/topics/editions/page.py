"""The page on the prices that move between editions."""

import pandas as pd

from pitchlab.analysis.commands.edition_tables import edition_cell, side_by_side
from pitchlab.analysis.commands.price_tables import price_notes
from pitchlab.analysis.render.downloads import INTERVALS, Downloads, pairs_in
from pitchlab.analysis.render.formatting import Record, gold, gold_span, thousands
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.render.tables import view_of
from pitchlab.analysis.studies.options import BY_AGE
from pitchlab.analysis.topics.editions.charts import MAX_CHARTED, editions_chart
from pitchlab.analysis.topics.editions.findings import between_editions
from pitchlab.analysis.topics.editions.study import EditionPrices, plan_study
from pitchlab.analysis.topics.shared.evidence import half_widths
from pitchlab.analysis.topics.shared.field_words import FieldWords
from pitchlab.analysis.topics.shared.results import Report
from pitchlab.analysis.topics.shared.topic import Page, Topic

DOWNLOADS = Downloads[EditionPrices]()


def _move(move: Record) -> str:
    size = f"{'+' * (move['change'] > 0)}{gold(move['change'])}"
    return f"{size} ({gold_span(move['change_low'], move['change_high'])})"


@DOWNLOADS.table(
    "edition-moves",
    "Each price's largest move between editions",
    lambda e: e.moves,
    f"{INTERVALS} A move that is not marked as clear may be chance.",
    basis=lambda e: pairs_in(e.prices),
)
def _moves(editions: EditionPrices) -> pd.DataFrame:
    """Each rule's largest move, of the clear ones if it has any."""
    return view_of(
        editions.moves.drop_duplicates("rule"),
        lambda move: {
            "Rule": move["name"],
            "Largest move": f"{move['from']} to {move['to']}",
            "Change": _move(move),
            "Clear": ("rises" if move["change"] > 0 else "falls") if move["flagged"] else "",
        },
    )


@DOWNLOADS.table("editions", "Fair prices in each edition", lambda e: e.prices, INTERVALS)
def _prices(editions: EditionPrices) -> pd.DataFrame:
    rows = {rule: {"Rule": editions.names[rule]} for rule in editions.in_order}
    for row in editions.prices.to_dict("records"):
        rows[row["rule"]] |= {"Team": row["team"], row["edition"]: edition_cell(row)}
    return pd.DataFrame(rows.values()).fillna("")


def moves_finding(editions: EditionPrices) -> str:
    moves, rules = editions.moves, len(editions.names)
    clear, margin = moves[moves["flagged"]], thousands(half_widths(moves, "change").median())
    if clear.empty:
        return (
            f"None of these {rules} prices clearly moves between editions. A typical move is "
            f"measured to {margin} either way, and a clear one must be well beyond that."
        )
    count, most = clear["rule"].nunique(), clear.to_dict("records")[0]
    return (
        f"{count} of these {rules} prices clearly move{'s' * (count == 1)} between editions. Most "
        f"of all, {most['name']} moves {_move(most)} from {most['from']} to {most['to']}."
    )


DOWNLOADS.chart("editions", editions_chart)


def fill_page(report: Report, editions: EditionPrices) -> Page:
    field = FieldWords(report.scope.setting.field(BY_AGE[0]))
    return Page(
        BY_AGE,
        between_editions(editions.moves),
        {"notes": price_notes(editions.prices), "most": MAX_CHARTED},
        Result(editions.prices, side_by_side),
        setting=field.all if field.is_league else "",
    )


TOPIC = Topic(plan_study, fill_page, DOWNLOADS)
