"""What does each pitch, weather or table do to a match, and to each race?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from pitchlab.analysis.pricing.estimates import mean_change, tally_differences
from pitchlab.analysis.pricing.holm import FLAG_LEVEL, p_value, significant
from pitchlab.analysis.pricing.pairs import Sample
from pitchlab.analysis.pricing.round_robin import RoundRobin, Season, play_season
from pitchlab.analysis.pricing.shares import share_of_matches, share_of_turns
from pitchlab.analysis.pricing.spread import spread
from pitchlab.analysis.runs.results import MEASURES, column, cut_short, team_turns
from pitchlab.analysis.runs.runner import Runner, stream
from pitchlab.analysis.studies.caveats import chains_cut, not_modelled
from pitchlab.analysis.studies.conditions import Condition
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.plans import Plan
from pitchlab.analysis.studies.price_rows import change_columns, unpriced_row
from pitchlab.sim.batch import Results
from pitchlab.sim.board.game import TURNS_IN_HALF
from pitchlab.sim.rulebook.files.rule_loader import INSTEAD

TURNS = range(1, 2 * TURNS_IN_HALF + 1)


@dataclass(frozen=True)
class Played:
    condition: Condition
    season: Season
    alternatives: Sequence["Played"] = ()

    @cached_property
    def results(self) -> Results:
        """The field's matches under it."""
        return np.concatenate([sample.bought for sample in self.season.among_field])

    @property
    def names(self) -> Row:
        each = self.condition
        return {"rule": each.id, "name": each.title, "edition": each.edition}

    @cached_property
    def notes(self) -> list[str]:
        fixture = self.condition.fixture(*self.season.round_robin.pairings[-1])
        everything = np.concatenate([sample.bought for sample in self.season.samples])
        return [*not_modelled(fixture), *chains_cut(cut_short(everything))]


@dataclass(frozen=True)
class ConditionEffects:
    """Of the conditions on one page."""

    summary: pd.DataFrame  # A row for each, from the fairest to the most lopsided.
    races: pd.DataFrame
    first_flips: pd.DataFrame
    alternatives: pd.DataFrame


def play_condition(runner: Runner, condition: Condition, plan: Plan, seed: int) -> Played:
    """An alternative ruling is played by the field alone."""

    def season(each: Condition, round_robin: RoundRobin) -> Season:
        return play_season(
            runner, round_robin, each.versions, stream(seed, "league"), plan.pairing_pairs
        )

    usual = season(condition, condition.round_robin(plan.every_race))
    others = [Played(each, season(each, RoundRobin(each.field))) for each in condition.alternatives]
    return Played(condition, usual, others)


def _changes(samples: Sequence[Sample]) -> Row:
    return change_columns({m: mean_change(tally_differences(samples, m)) for m in MEASURES})


def _fired(samples: Sequence[Sample]) -> float:
    return float(np.mean([column(sample.bought, "fired") for sample in samples]))


def _flips(played: Played) -> Row:
    """A flip after the last turn is none."""
    results = played.results
    if not played.condition.rule.sides or played.condition.held:
        return {}
    first = column(results, "first_flip")
    flipped = share_of_matches(np.sign(first))
    row: Row = dict(zip(("flipped", "flipped_low", "flipped_high"), flipped, strict=True))
    row["flips"] = float(column(results, "flips").mean())
    row["first_flip"] = (
        int(np.quantile(first[first > 0], 0.5, method="lower")) if first.any() else 0
    )
    row["second_side"] = played.condition.rule.sides[1]
    turns = share_of_turns(column(results, "flipped_turns"), team_turns(results))
    return row | {"second_side_turns": turns.size}


def _summary(played: Played) -> Row:
    season, samples = played.season, played.season.among_field
    found = spread([season.gain(team) for team in season.round_robin.field])
    return played.names | {
        "kind": "weather" if played.condition.held else played.condition.rule.kind,
        "spread": found.size,
        "spread_low": found.low,
        "spread_high": found.high,
        "noise": found.noise,
        "p_value": found.p_value,
        **_changes(samples),
        **_flips(played),
        "fired": _fired(samples),
        "matches": len(played.results),
        "notes": played.notes,
    }


def _cells(played: Played) -> Iterator[Row]:
    own_teams = played.condition.own_teams
    for team in played.season.round_robin.teams:
        gain = played.season.gain(team)
        yield played.names | {
            "team": team.id,
            "race": team.name,
            "in_field": team in played.season.round_robin.field,
            "is_own": team in own_teams,
            "score_change": gain.size,
            "score_low": gain.low,
            "score_high": gain.high,
            "matches": gain.pairs,
            "p_value": p_value(gain.size, gain.error),
        }


def _first_flips(played: Played) -> Iterator[Row]:
    first = column(played.results, "first_flip")
    for turn in TURNS if _flips(played) else ():
        yield played.names | {"turn": turn, "share": float(np.mean(first == turn))}


def _against_usual(variant: Played, usual: Played) -> Row:
    both = zip(variant.season.samples, usual.season.among_field, strict=True)
    return variant.names | {
        "ruling": variant.condition.rule.rulings[0].removeprefix(INSTEAD),
        **_changes([Sample(changed.bought, same.bought) for changed, same in both]),
        "flipped": _flips(variant).get("flipped"),
        "usually_flipped": _flips(usual).get("flipped"),
        "matches": len(variant.results),
    }


def tabulate(played: Sequence[Played], level: float = FLAG_LEVEL) -> ConditionEffects:
    """Rules, and cells, are flagged at this level, with Holm's correction over all of them."""
    summary = pd.DataFrame([_summary(each) for each in played])
    summary["is_lopsided"] = significant(list(summary["p_value"]), level)
    summary = summary.sort_values(["spread", "spread_high"], kind="stable")
    ranked = [played[place] for place in summary.index]
    races = pd.DataFrame([cell for each in ranked for cell in _cells(each)])
    rulings = [_against_usual(variant, each) for each in ranked for variant in each.alternatives]
    return ConditionEffects(
        summary.reset_index(drop=True),
        races.assign(flagged=significant(list(races["p_value"]), level)),
        pd.DataFrame([row for each in ranked for row in _first_flips(each)]),
        pd.DataFrame(rulings),
    )


def price_rows(played: Played) -> Iterator[Row]:
    """For the table of prices. Over the whole field, the gains and the losses cancel exactly."""
    condition, season = played.condition, played.season
    cases = [("all", (0.0, 0.0, 0.0), season.among_field)]
    for team in season.round_robin.teams:
        gain = season.gain(team)
        cases.append((team.id, (gain.size, gain.low, gain.high), season.played_by(team)))
    for name, scores, samples in cases:
        yield unpriced_row(condition.rule, name, scores, _fired(samples)) | {
            "matches": sum(len(sample.plain) for sample in samples),
            "edition": condition.edition,
            "notes": played.notes,
            **_changes(samples),
        }
