"""The page that sets simulated matches beside real ones."""

import pandas as pd

from pitchlab.analysis.commands.price_tables import PRICE_NOTES
from pitchlab.analysis.render.downloads import Downloads, TableOf
from pitchlab.analysis.render.formatting import Record
from pitchlab.analysis.render.tables import Cells, View, view_by, view_of
from pitchlab.analysis.topics.realism import inducements
from pitchlab.analysis.topics.realism.study import BY_RACE, Realism, RealismByEdition, plan_study
from pitchlab.analysis.topics.shared.topic import Page, Topic

LEAST_CORRELATIONS = {"score": 0.4, "touchdowns": 0.7, "blocks": 0.8}
SCORE_GAP = 0.1  # A race that is further than this from its real score is a miss.
_RACES_NOTE = "For one team in one match. Real figures are in brackets."
CREDIT = (
    "FUMBBL games are as collected in gsverhoeven/fumbbl_datasets (CC0) and, for BB2025, in "
    "seconds-0/bloodbowl-rl. NAF results are as in gsverhoeven/NAF and gsverhoeven/hugo_source."
)

DOWNLOADS = Downloads[RealismByEdition]()


def _label(measure: str) -> str:
    return measure.replace("_", "-").capitalize()


def _mean(row: Record, column: str) -> str:
    return f"{row[column]:.1%}" if row["measure"] == "draws" else f"{row[column]:.2f}"


def overall_view(overall: pd.DataFrame) -> pd.DataFrame:
    def cells(row: Record) -> Cells:
        means = {name.capitalize(): _mean(row, name) for name in ("simulated", "real")}
        games = f"{row['matches']:,} on {row['games']}"
        return {"In a match": _label(row["measure"]), **means, "Real games": games}

    return view_of(overall, cells)


def _beside_real(simulated: float, real: float) -> str:
    return f"{simulated:.2f}" + ("" if pd.isna(real) else f" ({real:.2f})")


def race_view(races: pd.DataFrame) -> pd.DataFrame:
    view = {"Race": races["race"].str.replace("-", " ").str.title().tolist()}
    for name in BY_RACE:
        view[name.capitalize()] = [*map(_beside_real, races[name], races[f"real_{name}"])]
    return pd.DataFrame(view)


def _shares(table: pd.DataFrame, title: str, labels: "pd.Series[str]") -> pd.DataFrame:
    view = table[["simulated", "real"]].map(lambda share: f"{share:.1%}")
    view.insert(0, title, labels)
    return view.rename(columns=str.capitalize)


def scoreline_view(scorelines: pd.DataFrame) -> pd.DataFrame:
    return _shares(scorelines, "scoreline", scorelines["scoreline"])


def block_dice_view(dice: pd.DataFrame) -> pd.DataFrame:
    return _shares(dice, "blocks on", dice["dice"].str.replace("_", " ").str.capitalize())


def misses(realism: Realism) -> list[str]:
    found = [
        f"{_label(row['measure'])}: {_mean(row, 'simulated')} in simulated "
        f"matches, against {_mean(row, 'real')} in real ones."
        for row in realism.overall.to_dict("records")
        if not row["is_close"]
    ]
    found += [
        f"Across the races, the correlation with real {measure} is only {value:.2f}."
        for measure, value in realism.correlations.items()
        if not value >= LEAST_CORRELATIONS[measure]
    ]
    return found + [
        f"The {row['race']} team scores {row['score']:.2f}; people score {row['real_score']:.2f}."
        for row in realism.races.to_dict("records")
        if abs(row["score"] - row["real_score"]) > SCORE_GAP
    ]


def _declare(name: str, title: str, part: TableOf[Realism], view: View, *notes: str) -> None:
    """A table that holds one part of each edition's comparison with real games."""

    def rows(realism: RealismByEdition) -> pd.DataFrame:
        parts = [part(each).assign(edition=edition) for edition, each in realism.editions.items()]
        return pd.concat([each for each in parts if len(each)] or parts)

    def basis(realism: RealismByEdition) -> str:
        return f"{realism.matches_each:,} simulated matches for each pairing of races"

    @DOWNLOADS.table(name, title, rows, *notes, CREDIT, basis=basis, is_general=True)
    def by_edition(realism: RealismByEdition) -> pd.DataFrame:
        return view_by(rows(realism), "edition", "Edition", view)


_declare("realism-overall", "Simulated matches and real ones", lambda r: r.overall, overall_view)
_declare("realism", "Simulated races and real ones", lambda r: r.races, race_view, _RACES_NOTE)
_declare("scorelines", "Scorelines", lambda realism: realism.scorelines, scoreline_view)
_declare("block-dice", "Block dice", lambda realism: realism.block_dice, block_dice_view)


@DOWNLOADS.table(
    "inducements",
    "The official inducements, beside their official prices",
    lambda r: r.inducements.drop(columns="is_headline"),
    PRICE_NOTES[0],
    "Standing: low or high if off the official price by a factor of 2.",
)
def _inducements(realism: RealismByEdition) -> pd.DataFrame:
    return view_by(realism.inducements, "edition", "Edition", inducements.prices_view)


TOPIC = Topic(plan_study, lambda report, _: Page(list(report.scope.teams)), DOWNLOADS)
