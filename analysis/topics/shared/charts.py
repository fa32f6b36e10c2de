"""What the charts of several topics' prices share."""

import pandas as pd

from pitchlab.analysis.pricing.verdicts import NOT_JUDGED
from pitchlab.analysis.render.drawing import LONGEST_LABEL, label

_LISTED = ("listed_gold", "listed_rating")
_MARK = " (not judged)"


def with_unjudged_marked(rows: pd.DataFrame) -> pd.DataFrame:
    """A rule that is not judged says so, and loses its listed price, which would suggest one."""
    is_unjudged = rows["verdict"] == NOT_JUDGED
    names = [label(name, LONGEST_LABEL - len(_MARK)) + _MARK for name in rows["name"]]
    listed = {name: rows[name].mask(is_unjudged) for name in _LISTED if name in rows}
    return rows.assign(name=rows["name"].mask(is_unjudged, pd.Series(names, rows.index)), **listed)
