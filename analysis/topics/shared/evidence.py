"""Which of many figures can be singled out, given that some stand out by chance."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.stats import norm

from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.holm import FLAG_LEVEL, significant
from pitchlab.analysis.studies.options import Row


def flag(
    rows: Sequence[Row] | pd.DataFrame, level: float = FLAG_LEVEL, column: str = "flagged"
) -> pd.DataFrame:
    """Mark the rows whose `p_value` is clear, after Holm's correction over all of them."""
    table = pd.DataFrame(rows)
    return table.assign(**{column: significant(list(table.get("p_value", [])), level)})


def half_widths(rows: pd.DataFrame, measure: str) -> "pd.Series[float]":
    return (rows[f"{measure}_high"] - rows[f"{measure}_low"]) / 2


def clearly_positive(sizes: "pd.Series[float]", margins: "pd.Series[float]") -> "pd.Series[bool]":
    """After Holm's correction over all of them. A margin is half of a 95% interval."""
    z_scores = (Z_95 * sizes / margins).to_numpy(float, na_value=0.0)
    p_values = 2 * norm.sf(z_scores)
    return pd.Series(significant(list(p_values), FLAG_LEVEL), index=sizes.index, dtype=bool)


def clearly_leads(sizes: "pd.Series[float]", margins: "pd.Series[float]", leader: int) -> bool:
    """Whether the figure with this label is above each of the others by more than chance."""
    gaps = sizes.loc[leader] - sizes.drop(leader)
    return bool((gaps > np.hypot(margins.loc[leader], margins.drop(leader))).all())


def clear_changes(rows: pd.DataFrame, measure: str) -> pd.DataFrame:
    """From the largest rise to the largest fall."""
    is_clear = clearly_positive(rows[f"{measure}_change"].abs(), rows[f"{measure}_half_width"])
    return rows[is_clear].sort_values(f"{measure}_change", ascending=False, kind="stable")
