"""Simulated matches beside real ones, reworded for people."""

import pandas as pd

from pitchlab.analysis.topics.realism.study import BY_RACE, Realism

LEAST_CORRELATIONS = {"score": 0.4, "touchdowns": 0.7, "blocks": 0.8}
SCORE_GAP = 0.1  # A race that is further than this from its real score is a miss.
CREDIT = (
    "FUMBBL games are as collected in gsverhoeven/fumbbl_datasets (CC0) and, for BB2025, in "
    "seconds-0/bloodbowl-rl. NAF results are as in gsverhoeven/NAF and gsverhoeven/hugo_source."
)


def _label(measure: str) -> str:
    return measure.replace("_", "-").capitalize()


def _mean(measure: str, mean: float) -> str:
    return f"{mean:.1%}" if measure == "draws" else f"{mean:.2f}"


def overall_view(realism: Realism) -> pd.DataFrame:
    cells = [
        (
            _label(row["measure"]),
            _mean(row["measure"], row["simulated"]),
            _mean(row["measure"], row["real"]),
            f"{row['matches']:,} on {row['games']}",
        )
        for row in realism.overall.to_dict("records")
    ]
    return pd.DataFrame(cells, columns=["In a match", "Simulated", "Real", "Real games"])


def _beside_real(simulated: float, real: float) -> str:
    return f"{simulated:.2f}" + ("" if pd.isna(real) else f" ({real:.2f})")


def race_view(realism: Realism) -> pd.DataFrame:
    races = realism.races
    view = {"Race": races["race"].str.replace("-", " ").str.title().tolist()}
    for name in BY_RACE:
        view[name.capitalize()] = [*map(_beside_real, races[name], races[f"real_{name}"])]
    return pd.DataFrame(view)


def _shares(table: pd.DataFrame, title: str, labels: "pd.Series[str]") -> pd.DataFrame:
    view = table[["simulated", "real"]].map(lambda share: f"{share:.1%}")
    view.insert(0, title, labels)
    return view.rename(columns=str.capitalize)


def scoreline_view(realism: Realism) -> pd.DataFrame:
    return _shares(realism.scorelines, "scoreline", realism.scorelines["scoreline"])


def block_dice_view(realism: Realism) -> pd.DataFrame:
    dice = realism.block_dice
    return _shares(dice, "blocks on", dice["dice"].str.replace("_", " ").str.capitalize())


def misses(realism: Realism) -> list[str]:
    found = [
        f"{_label(row['measure'])}: {_mean(row['measure'], row['simulated'])} in simulated "
        f"matches, against {_mean(row['measure'], row['real'])} in real ones."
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
