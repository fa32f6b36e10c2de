"""Checks of the stadiums at full size. `make checks PARTS=stadiums` runs them all."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

import pandas as pd

from checks.measuring import LEVEL, clearly_below_zero, holm, pooled_samples, until_sharp
from checks.random_stadiums import EXTRAS, ITEMS, play_grounds
from checks.spells import CATALOGUE, EDITION
from pitchlab.analysis.pricing.estimates import (
    Estimate,
    estimate,
    mean_change,
    tally_differences,
)
from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.gaps import Term, sum_of
from pitchlab.analysis.pricing.gold.rate import gold_rate
from pitchlab.analysis.pricing.holm import p_value
from pitchlab.analysis.pricing.pairs import Comparison
from pitchlab.analysis.pricing.prices import Interval, price_of
from pitchlab.analysis.render.exports import markdown_parts
from pitchlab.analysis.render.formatting import gold, gold_span, signed
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.buyers import binds_both_teams, compare, default_buyers
from pitchlab.analysis.studies.plans import QUALITIES
from pitchlab.analysis.studies.prices import price_table, start_pricer
from pitchlab.analysis.studies.requests import request_price
from pitchlab.analysis.topics.stadiums.price_list import LIST_NOTES, list_view, price_list
from pitchlab.sim.rulebook.basics.seeds import stream
from pitchlab.sim.rulebook.files.teams import standard_team, standard_teams
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.model.rules.rule import Rule

FIRST_PAIRS = 288  # The fewest that could be sharp enough.
CASUALTY_PAIRS = 720
CASUALTY_SIGNS = {"astrogranite": 1, "broken-glass": 1, "soft-grass": -1}
REROLL_PAIRS = 3600
LEAST_DECIDED = 0.7
GROUNDS, MATCHES_IN_GROUND = 4000, 50
DICE = stream(0, "stadium checks")

say = partial(print, flush=True)


def _measure(runner: Runner, comparisons: Sequence[Comparison], seed: int = DICE) -> Estimate:
    return until_sharp(runner, comparisons, seed, FIRST_PAIRS)


def _bought(rule: Rule) -> list[Comparison]:
    races = standard_teams(EDITION)
    return [compare(CATALOGUE, rule, buyer, races) for buyer in races]


def _points(change: float, error: float) -> str:
    return f"{100 * change:+.2f} ± {100 * Z_95 * error:.2f} points"


def _shown(name: str, found: Estimate) -> Estimate:
    say(f"  {name}: {_points(found.score_change, found.score_error)}, {found.pairs:,} pairs")
    return found


def _casualties_move(runner: Runner, name: str, sign: int) -> bool:
    samples = pooled_samples(runner, _bought(CATALOGUE.find(name, "stadium")), CASUALTY_PAIRS, DICE)
    change, half_width = mean_change(tally_differences(samples, "casualties"))
    say(f"  {name}: {change:+.2f} ± {half_width:.2f} casualties in a match")
    return sign * change > half_width


def _glue_hurts_elves(runner: Runner) -> bool:
    elves, dwarves = (standard_team(race, EDITION) for race in ("wood-elf", "dwarf"))
    found = _measure(runner, [compare(CATALOGUE, CATALOGUE.find("surface/glue"), elves, [dwarves])])
    _shown("glue, for Wood Elves against Dwarves", found)
    return found.score_change + Z_95 * found.score_error < 0


def _in_gold(worth: Interval) -> str:
    middle, low, high = worth.in_whole_gold()
    return f"{gold(middle)} ({gold_span(low, high)})"


def _rerolls_agree(runner: Runner) -> bool:
    at_home = _bought(CATALOGUE.find("stadium/home-reroll"))

    def richer(plain: Fixture) -> Fixture:
        return replace(plain, home=replace(plain.home, rerolls=plain.home.rerolls + 1))

    bought = [Comparison(tuple(map(richer, each.plain)), each.plain) for each in at_home]
    built, owned = (pooled_samples(runner, each, REROLL_PAIRS, DICE) for each in (at_home, bought))
    rate = gold_rate(runner, standard_teams(EDITION))
    gap = sum_of([Term(built, 1.0), Term(owned, 1.0, -1)], rate)
    for name, samples in (("a home re-roll", built), ("a bought one", owned)):
        say(f"  {name}: {_in_gold(price_of(estimate(samples), rate, 1.0).match_gold)} in a match")
    say(f"  the gap: {_in_gold(gap.match_gold)}")
    return p_value(gap.estimate.score_change, gap.estimate.score_error) >= LEVEL


def mirror_edge(runner: Runner, rule: Rule) -> Estimate:
    return _measure(runner, [compare(CATALOGUE, rule, t, [t]) for t in standard_teams(EDITION)])


def _mirrors_are_even(runner: Runner) -> bool:
    say("The owner's gain in mirror matches")
    found = {r.id: _shown(r.id, mirror_edge(runner, r)) for r in EXTRAS if binds_both_teams(r)}
    flags = holm([p_value(each.score_change, each.score_error) for each in found.values()])
    uneven = [name for name, is_uneven in zip(found, flags, strict=True) if is_uneven]
    say(f"  Clear of zero, of {len(found)}: {uneven or 'none'}")
    return not uneven


def check_effects() -> bool:
    """What the rule texts lead one to expect."""
    say("Effects")
    with Runner() as runner:
        passed = [_casualties_move(runner, name, sign) for name, sign in CASUALTY_SIGNS.items()]
        passed += [_glue_hurts_elves(runner), _rerolls_agree(runner), _mirrors_are_even(runner)]
    return all(passed)


def lead_over_blindness(runner: Runner, rule: Rule) -> Estimate:
    """Each rule has dice of its own, so that the errors of several are independent."""
    fields = [each.bought for each in _bought(rule)]
    blind = [Comparison(field, tuple(replace(f, blind=True) for f in field)) for field in fields]
    return _measure(runner, blind, stream(DICE, rule.id))


def _mean(found: Mapping[str, Estimate]) -> tuple[float, float]:
    """With its standard error."""
    error = math.hypot(*(each.score_error for each in found.values())) / len(found)
    return fmean(each.score_change for each in found.values()), error


def check_sight() -> bool:
    say("The lead of a coach who sees the stadium's rules, over one who is blind to them")
    with Runner() as runner:
        leads = {rule.id: _shown(rule.id, lead_over_blindness(runner, rule)) for rule in EXTRAS}
    (mean, error), worse = _mean(leads), clearly_below_zero(leads)
    say(f"  Mean {_points(mean, error)}. Clearly below zero: {worse or 'none'}")
    return not worse and mean > Z_95 * error


def _shown_headline(prices: pd.DataFrame) -> pd.DataFrame:
    row = prices.iloc[0]
    say(
        f"  {row['rule']}, for {row['team']}, {row['matches']:,} pairs: "
        f"listed {gold(row['listed_gold']) or 'none'}, fair {gold(row['gold'])} "
        f"({gold_span(row['gold_low'], row['gold_high'])}), {row['verdict']}; "
        f"rating {signed(row['listed_rating']) or 'none'}, fair {row['rating']:.1f} "
        f"({row['rating_low']:.1f} to {row['rating_high']:.1f}), {row['rating_verdict']}"
    )
    return prices[:1]


def check_price_list(quality: str = "standard") -> bool:
    say(f"Prices at {quality} quality")
    races = standard_teams(EDITION)
    requests = [
        request_price(CATALOGUE, rule, default_buyers(rule, races), races) for rule in ITEMS
    ]
    with Runner() as runner:
        pricer = start_pricer(runner, races, QUALITIES[quality].effort, requests)
        headlines = pd.concat([_shown_headline(price_table(pricer, [e], 0)) for e in requests])
    say("".join(markdown_parts(list_view(price_list(ITEMS, headlines)), LIST_NOTES)))
    verdicts = headlines.loc[headlines["listed_rating"].notna(), "rating_verdict"]
    decided = float((verdicts != "unclear").mean())
    counts = ", ".join(f"{count} {name}" for name, count in verdicts.value_counts().items())
    say(f"Of {len(verdicts)} listed items, {decided:.0%} are not unclear: {counts}.")
    return decided >= LEAST_DECIDED


def check_audit() -> bool:
    played = play_grounds(GROUNDS, MATCHES_IN_GROUND)
    say(f"Invariants held in {played:,} matches, in {GROUNDS:,} random stadiums with casters.")
    return True


STADIUM_CHECKS = {
    "stadium-effects": check_effects,
    "stadium-sight": check_sight,
    "stadium-prices": check_price_list,
    "stadium-audit": check_audit,
}
