"""The groups of columns that several topics' tables have."""

from collections.abc import Sequence

from pitchlab.analysis.pricing.estimates import mean_change, tally_differences
from pitchlab.analysis.pricing.gains import Gain
from pitchlab.analysis.pricing.holm import p_value
from pitchlab.analysis.pricing.pairs import Sample
from pitchlab.analysis.runs.results import MEASURES
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.price_rows import change_columns
from pitchlab.sim.rulebook.model.rules.rule import Rule


def named(rule: Rule) -> Row:
    return {"rule": rule.id, "name": rule.title}


def gain_columns(gain: Gain, size: str = "score_change", ends: str = "score") -> Row:
    """A change with its interval, and the `p_value` by which it can be flagged."""
    figures = {size: gain.size, f"{ends}_low": gain.low, f"{ends}_high": gain.high}
    return figures | {"matches": gain.pairs, "p_value": p_value(gain.size, gain.error)}


def match_changes(samples: Sequence[Sample]) -> Row:
    """The columns for the change in touchdowns, casualties and the other counts of a match."""
    return change_columns({m: mean_change(tally_differences(samples, m)) for m in MEASURES})
