"""Exact odds under a rule of one effect."""

from fractions import Fraction

import pitchlab

HEAD = "format: 2\nrules:\n  - {id: ours, kind: stadium, effects: [%s]}\n"


def odds_of(*arguments, **options):
    table = pitchlab.odds(*arguments, **options)
    return dict(zip(table["outcome"], map(Fraction, table["exact"]), strict=True))
