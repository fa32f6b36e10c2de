"""Checks of the official inducements and the common skills. `make checks PARTS=inducements`."""

from checks.measuring import clearly_below_zero, in_words, until_sharp
from pitchlab.analysis.pricing.estimates import Estimate
from pitchlab.analysis.pricing.gold.rate import gold_rate
from pitchlab.analysis.pricing.prices import price_of
from pitchlab.analysis.render.formatting import gold, gold_span
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.buyers import compare
from pitchlab.analysis.topics.shared.inducements import official
from pitchlab.sim.rulebook.files.edition_rules import as_played_in
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.teams import standard_teams
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.model.rules.rule import Rule


def worth(runner: Runner, rule: Rule, edition: str, coach: str) -> Estimate:
    field = standard_teams(edition, coach)
    return until_sharp(runner, [compare(built_in(), rule, buyer, field) for buyer in field])


def check_inducements() -> bool:
    """One that is off by more than a factor of 2 is played by the casual coach too."""
    found: dict[str, Estimate] = {}
    marked = []
    with Runner() as runner:
        for edition in EDITIONS:
            rate = gold_rate(runner, standard_teams(edition))
            for rule in official():
                name, listed = f"{rule.id} in {edition}", as_played_in(edition, rule).price or 0
                found[name] = worth(runner, rule, edition, "strong")
                fair, low, high = price_of(found[name], rate, 1.0).gold.in_whole_gold()
                price = f"{gold(fair)} ({gold_span(low, high)}) for {gold(listed)}"
                print(f"{name}: {price}, {in_words(found[name])}", flush=True)
                if high < listed / 2 or low > 2 * listed:
                    marked.append((rule, edition))
        for rule, edition in marked:
            casual = in_words(worth(runner, rule, edition, "casual"))
            print(f"Off: {rule.id} in {edition}. With the casual coach: {casual}", flush=True)
    idle, harmful = [name for name, e in found.items() if not e.fired], clearly_below_zero(found)
    print(f"Never took effect: {idle or 'none'}. Clearly below zero: {harmful or 'none'}.")
    return not idle and not harmful
