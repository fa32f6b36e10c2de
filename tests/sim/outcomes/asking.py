"""Exact odds as fractions, and a rule file of one effect to ask them under."""

from fractions import Fraction

import pitchlab

HEAD = "format: 2\nrules:\n  - {id: ours, kind: stadium, effects: [%s]}\n"


def odds_of(*arguments, **options):
    table = pitchlab.odds(*arguments, **options)
    return dict(zip(table["outcome"], map(Fraction, table["exact"]), strict=True))
