"""What a command answers with: a table for programs, and how it is shown to people."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pandas as pd


@dataclass(frozen=True)
class Result:
    table: pd.DataFrame  # As Python, CSV and JSON get it.
    view: Callable[[pd.DataFrame], pd.DataFrame]  # Rewords the table for people.
    notes: Sequence[str] = ()  # Printed under the view.
    text: Sequence[str] = ()  # If there is any, a terminal gets it in place of the view and notes.
    remarks: Sequence[str] = ()  # Findings and next steps, for standard error.
    file: str | None = None  # One that the command wrote under a name of its own choosing.
