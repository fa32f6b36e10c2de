"""A skill written as data is worth what the built-in one is. `make checks PARTS=skills`."""

from pathlib import Path

from checks.measuring import holm, in_words, until_sharp
from pitchlab.analysis.pricing.holm import p_value
from pitchlab.analysis.pricing.pairs import Comparison
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.buyers import compare
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.teams import standard_teams
from pitchlab.sim.rulebook.game.editions import EDITIONS

RULES = Path(__file__).with_suffix(".yaml")
COPIED = ("sure-feet", "mighty-blow")


def check_own_skills() -> bool:
    """A whole team has the skill, so that a small difference shows."""
    catalogue, p_values = open_catalogue([RULES]), []
    with Runner() as runner:
        for edition in EDITIONS:
            field = standard_teams(edition)
            for skill in COPIED:
                copy, original = (
                    [compare(catalogue, catalogue.find(name), buyer, field) for buyer in field]
                    for name in (f"all-own-{skill}", f"all-{skill}")
                )
                both = zip(copy, original, strict=True)
                gap = until_sharp(runner, [Comparison(a.bought, b.bought) for a, b in both])
                print(f"{skill} in {edition}: {in_words(until_sharp(runner, original))}")
                print(f"  the copy, less that: {in_words(gap)}", flush=True)
                if gap.score_change:
                    p_values.append(p_value(gap.score_change, gap.score_error))
    return not any(holm(p_values))
