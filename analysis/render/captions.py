"""What a chart or a post says of itself. A table carries it in its `attrs`, for `chart`."""

import pandas as pd

EXACT = "exact odds"


def source_line(
    *editions: str,
    matches: int | None = None,
    seed: int | None = None,
    setting: str = "",
    basis: str = "",
) -> str:
    """For the foot of a chart or a post. `basis` is what the figures rest on, in other words."""
    facts = ["Source: pitchlab", ", ".join(editions), setting, basis]
    facts += [] if matches is None else [f"{matches:,} simulated matches"]
    facts += [] if seed is None else [f"seed {seed}"]
    return " · ".join(filter(None, facts))


def set_caption(table: pd.DataFrame, title: str, conditions: str, source: str) -> None:
    table.attrs |= {"title": title, "conditions": conditions, "source": source}
