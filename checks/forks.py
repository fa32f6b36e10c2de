"""Does the default figure agree with whole matches, and does the search find the best buyer?

`make checks PARTS="forks verbs buyers"` runs these. Nothing was fitted on the first's cases.
"""

import math
from dataclasses import replace

from checks.measuring import LEVEL
from checks.methods import ELSEWHERE, Case, cases_of, try_verbs
from pitchlab.analysis.pricing.effort import Effort
from pitchlab.analysis.pricing.estimates import Estimate, method_of
from pitchlab.analysis.pricing.gains import Z_95, model_error
from pitchlab.analysis.pricing.gold.rate import gold_rate
from pitchlab.analysis.pricing.holm import p_value, significant
from pitchlab.analysis.pricing.stopping import Pricer, Question
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.plans import QUALITIES
from pitchlab.analysis.studies.prices import DEFAULT_EFFORT, best_buyer
from pitchlab.analysis.studies.requests import PriceRequest
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.rulebook.basics.seeds import stream
from pitchlab.sim.rulebook.game.editions import DEFAULT_EDITION
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH

CASES: dict[str, dict[tuple[str, str], tuple[str, ...]]] = {
    DEFAULT_COACH: {
        ("high-elf", "classic"): ("rubber", "spell/speed-of-light", "trap/trap-door"),
        ("chaos-dwarf", "classic"): ("trap/mine", "spell/medusas-gaze"),
        ("nurgle", "classic"): ("ball/spiked", "walled-sidelines"),
        ("orc", "classic"): ("spell/waaagh-armour", "weather/blizzard"),
        ("skaven", "classic"): ("trap/snap", "warp-lightning"),
        ("undead", "classic"): ("spell/necromancy", "visitor-dirty-card"),
        ("ogre", "classic"): ("ball/floating",),
        ("wood-elf", "classic"): ("climate-hot", "skill/tackle"),
        ("dwarf", "bb2020"): ("pitch/frozen", "temporal-distortion"),
        ("lizardmen", "bb2020"): ("bad-habits", "sandstorm"),
        ("amazon", "bb2025"): ("skill/mighty-blow", "natural-maiming"),
        ("dark-elf", "bb2025"): ("pitch/graveyard",),
    },
    "casual": {("goblin", "classic"): ("mud",), ("chaos", "bb2020"): ("extra-reroll",)},
}
JUDGE = Effort(most_pairs=40_000, side_pairs=0, half_width=0.006, method="pairs")
MOST_APART = 3

BINDING = (
    *("glue", "astrogranite", "broken-glass", "soft-grass", "mud", "surface/ice", "rubber"),
    *("ball/explosive", "ball/magnetic", "ball/iron"),
)
LONG_RUN = 768  # Pairs for each race.
NEAR = 0.015


def _pricer(runner: Runner, effort: Effort) -> Pricer:
    races = open_setting(None, None, DEFAULT_COACH).field(DEFAULT_EDITION)
    return Pricer(runner, races, gold_rate(runner, races), effort)


def _points(found: Estimate) -> str:
    return f"{100 * found.score_change:+.2f} ± {100 * Z_95 * found.score_error:.2f}"


def _gap(pricer: Pricer, coach: str, case: Case) -> tuple[float, float, float]:
    """How far the default figure lies above the judge's, the error of that, and their mean."""
    question = Question([case.comparison(open_setting(ELSEWHERE, None, coach))], None, 1.0)
    usual, judged = (
        replace(pricer, effort=effort).price(question, stream(0, case, effort.method)).estimate
        for effort in (DEFAULT_EFFORT, JUDGE)
    )
    gap = usual.score_change - judged.score_change
    error = math.hypot(usual.score_error, judged.score_error)
    figures = f"{_points(usual)} by {method_of(usual.fork_weight)}, and {_points(judged)} by pairs"
    print(
        f"  {', '.join(case)}, {coach}: {figures}{': apart' * (abs(gap) > Z_95 * error)}",
        flush=True,
    )
    return gap, error, judged.score_change + gap / 2


def check_forks() -> bool:
    """A lean could be upwards, or towards zero. Holm's correction allows for the two."""
    with Runner() as runner:
        pricer = _pricer(runner, DEFAULT_EFFORT)
        found = [_gap(pricer, coach, case) for coach in CASES for case in cases_of(CASES[coach])]
    apart = sum(abs(gap) > Z_95 * error for gap, error, _ in found)
    error = math.hypot(*(error for _, error, _ in found)) / len(found)
    upwards = sum(gap for gap, _, _ in found) / len(found)
    outwards = sum(gap * math.copysign(1, size) for gap, _, size in found) / len(found)
    print(
        f"{apart} of {len(found)} are apart. The default leans {100 * upwards:+.2f} points upwards "
        f"and {100 * outwards:+.2f} away from zero, each ± {100 * Z_95 * error:.2f}."
    )
    has_lean = min(p_value(upwards, error), p_value(outwards, error)) < LEVEL / 2
    return apart <= MOST_APART and not has_lean


def check_verbs() -> bool:
    """Forks alone, for each thing that a rule can leave behind. The rough error is from these."""
    with Runner() as runner:
        trials, p_values = try_verbs(runner), {}
    for name, found in trials.items():
        error = math.hypot(found.noise, model_error(found.forks, found.spread, found.rough))
        p_values[name] = p_value(found.gap, error)
        print(f"  {name}: {found}, p {p_values[name]:.3f}")
    rejected = significant(list(p_values.values()), LEVEL)
    off = [name for name, is_off in zip(p_values, rejected, strict=True) if is_off]
    print(f"Of {len(p_values)} kinds, forks are clearly off for: {', '.join(off) or 'none'}.")
    return not off


def _long_run(pricer: Pricer, request: PriceRequest, chosen: str) -> dict[str, Estimate]:
    """Every race, and then the chosen one and any that may be clearly better, to 1 point."""
    dice, questions = (
        stream(0, "long"),
        {each: request.question(each) for each in request.comparisons},
    )
    found = {team: pricer.price_on(each, dice, LONG_RUN) for team, each in questions.items()}
    found[chosen] = pricer.price(questions[chosen], dice)
    line = found[chosen].score.middle + NEAR
    for team, price in found.items():
        if price.score.high > line and price.score.half_width > pricer.effort.half_width:
            found[team] = pricer.price(questions[team], dice)
    return {team: price.estimate for team, price in found.items()}


def check_buyers() -> bool:
    """The buyer that a standard report chooses, in a long run of every race on other dice."""
    setting, shortfalls = open_setting(None, None, DEFAULT_COACH), []
    with Runner() as runner:
        pricer = _pricer(runner, QUALITIES["standard"].effort)
        for name in BINDING:
            request = setting.request(setting.catalogue.find(name, "stadium"), DEFAULT_EDITION)
            chosen = best_buyer(pricer, [request], 0)
            found = _long_run(pricer, request, chosen)
            best = max(found, key=lambda team: found[team].score_change)
            shortfalls.append(found[best].score_change - found[chosen].score_change)
            both = f"{chosen} {_points(found[chosen])}. The best: {best} {_points(found[best])}"
            print(f"  {name}: {both}", flush=True)
    print(f"The chosen buyer falls short by {100 * max(shortfalls):.1f} points at most.")
    return max(shortfalls) <= NEAR
