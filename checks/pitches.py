"""Checks of the pitches, the weather and the outside rules. `make checks PARTS=pitches`."""

import itertools
import math
from pathlib import Path

import numpy as np
import pandas as pd

from checks.flips import (
    AT_HALF_TIME,
    BY_DICE,
    CATALOGUE,
    PITCH_EDITION,
    half_time_flips,
    play_under,
)
from checks.measuring import LEVEL, SPARE, WIDEST, holm
from checks.stadiums import say
from pitchlab.analysis.commands.price import price
from pitchlab.analysis.pricing.estimates import Change, mean_change, tally_differences
from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.holm import p_value
from pitchlab.analysis.pricing.pairs import Sample, whole_rounds
from pitchlab.analysis.pricing.seasons.round_robin import RoundRobin, play_season
from pitchlab.analysis.render.formatting import change, gold, gold_span, points
from pitchlab.analysis.runs.results import Numbers, both_teams
from pitchlab.analysis.runs.runner import Order, Runner
from pitchlab.analysis.studies.buyers import default_field
from pitchlab.analysis.topics.shared.ownerless.rules import OwnerlessRule
from pitchlab.analysis.topics.shared.ownerless.study import Played, tabulate
from pitchlab.sim.batch import Results
from pitchlab.sim.rulebook.basics.seeds import stream
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.teams import standard_teams
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS

OUTSIDE_FILES = sorted((Path(__file__).parent.parent / "examples" / "elsewhere").glob("*.yaml"))
HALF_TIME_MATCHES = 1200
DICE_MATCHES = 4320  # Enough for any share to be sharp enough.
EFFECT_PAIRS = 3000
FIRST_PAIRING_PAIRS = 240
OUTSIDE_PAIRS = 240  # For each buyer.
AUDITED_EACH = 12


def check_flips() -> bool:
    say("Flips")
    with Runner() as runner:
        halves = {name: half_time_flips(runner, name, HALF_TIME_MATCHES) for name in AT_HALF_TIME}
        rates = {n: find(runner, CATALOGUE.find(n), DICE_MATCHES) for n, find in BY_DICE.items()}
    for name, (flipped, called_for) in halves.items():
        wrong = np.count_nonzero(flipped != called_for)
        say(f"  {name}: {flipped.mean():.1%} of {len(flipped):,} matches. {wrong} disagree")
    for name, each in rates.items():
        margin = f"± {100 * Z_95 * each.error:.1f} points"
        say(f"  {name}: {each.measured:.1%}, against {each.expected:.1%} {margin}")
    is_off = holm([p_value(each.measured - each.expected, each.error) for each in rates.values()])
    return all(np.array_equal(*pair) for pair in halves.values()) and not any(is_off)


def _sample(runner: Runner, name: str, pairs: int) -> Sample:
    return Sample(play_under(runner, [CATALOGUE.find(name)], pairs), play_under(runner, [], pairs))


def tally_change(runner: Runner, name: str, measure: str, pairs: int) -> Change:
    return mean_change(tally_differences([_sample(runner, name, pairs)], measure))


def failed_rush_change(runner: Runner, name: str, pairs: int) -> Change:
    """In the share of rushes that fail. Its error is by the delta method."""

    def share_and_pulls(results: Results) -> tuple[float, Numbers]:
        failed, tried = both_teams(results, "failed_rushes"), both_teams(results, "rushes")
        share = float(failed.sum() / tried.sum())
        return share, (failed - share * tried) / tried.mean()

    sample = _sample(runner, name, pairs)
    (after, pulls), (before, plain_pulls) = map(share_and_pulls, (sample.bought, sample.plain))
    return Change(after - before, mean_change(pulls - plain_pulls).half_width)


def expected_changes(runner: Runner, pairs: int) -> dict[str, tuple[int, Change]]:
    """Each with the sign that its rule's text leads one to expect."""
    rain = tally_change(runner, "weather/pouring-rain", "completions", pairs)
    snow = failed_rush_change(runner, "weather/blizzard", pairs)
    stone = tally_change(runner, "pitch/lustrian-temple", "casualties", pairs)
    return {
        "completions in a match, in rain": (-1, rain),
        "the share of rushes that fail, in a blizzard": (1, snow),
        "casualties in a match, in the Lustrian Temple": (1, stone),
    }


def check_effects() -> bool:
    say(f"Changes, over {EFFECT_PAIRS:,} pairs")
    with Runner() as runner:
        found = expected_changes(runner, EFFECT_PAIRS)
    for name, (_, each) in found.items():
        say(f"  {name}: {each.size:+.3f} ± {each.half_width:.3f}")
    return all(sign * each.size > each.half_width for sign, each in found.values())


def placebo_races(runner: Runner, pairing_pairs: int) -> pd.DataFrame:
    """The report's own table, flagged at LEVEL."""
    field = standard_teams(PITCH_EDITION)
    placebo = OwnerlessRule(CATALOGUE, CATALOGUE.find("placebo-pitch"), field, ())
    dice = stream(0, "pitch checks")
    season = play_season(runner, RoundRobin(field), placebo.versions, dice, pairing_pairs)
    return tabulate([Played(placebo, season)], LEVEL).races


def check_placebo() -> bool:
    """Only the spread decides when to stop, and never the size."""
    pairs = FIRST_PAIRING_PAIRS
    with Runner() as runner:
        while True:
            races = placebo_races(runner, pairs)
            widest = float((races["score_high"] - races["score_change"]).max())
            if widest <= WIDEST:
                break
            pairs = whole_rounds(math.ceil(pairs * (widest / WIDEST) ** 2 * SPARE), 1)
    gains = ", ".join(f"{r['race']} {points(r['score_change'])}" for r in races.to_dict("records"))
    say(f"The placebo, on {pairs} pairs for each pairing: {gains}; ± {100 * widest:.2f} or less")
    say(f"  Flagged: {list(races.loc[races['flagged'], 'race']) or 'none'}")
    return not races["flagged"].any()


def check_outside() -> bool:
    say("Outside rules")
    headlines = price(OUTSIDE_FILES, matches=OUTSIDE_PAIRS).drop_duplicates("rule")
    for row in headlines.to_dict("records"):
        effect = ", ".join(f"{name} {change(row, name)}" for name in ("touchdowns", "casualties"))
        worth = f"{gold(row['gold'])} ({gold_span(row['gold_low'], row['gold_high'])})"
        found = effect if row["kind"] in OWNERLESS else f"{worth} for {row['team']}"
        say(f"  {row['rule']}: fired {row['fired']:.2f} times in a match; {found}")
    return len(headlines) == len(OUTSIDE_FILES) and bool((headlines["fired"] > 0).all())


def play_audited(pairings: slice, matches_each: int) -> int:
    """Every pitch, ruling and outside rule, in each edition. Raises if an invariant breaks."""
    catalogue = open_catalogue(OUTSIDE_FILES)
    rules = [r for r in catalogue.rules if r.kind == "pitch" or r in catalogue.own_rules]
    rules += [variant for rule in rules for variant in catalogue.alternatives_of(rule)]
    orders: list[Order] = []
    for rule, edition in itertools.product(rules, EDITIONS):
        field = standard_teams(edition)
        for teams in [*itertools.product(field, default_field(catalogue, rule, field))][pairings]:
            dice = stream(0, "pitch audit", len(orders))
            orders.append(Order(arrange(catalogue, *teams, [rule]), dice, matches_each))
    with Runner(audited=True) as runner:
        runner.meter.expect(len(orders) * matches_each)
        return sum(map(len, runner.play(orders)))


def check_audit() -> bool:
    played = play_audited(slice(None), AUDITED_EACH)
    say(f"Invariants held in {played:,} matches, under every pitch and outside rule.")
    return True


PITCH_CHECKS = {
    "pitch-flips": check_flips,
    "pitch-effects": check_effects,
    "pitch-placebo": check_placebo,
    "pitch-outside": check_outside,
    "pitch-audit": check_audit,
}
