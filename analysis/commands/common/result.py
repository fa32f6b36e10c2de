"""What a command answers with: a table for programs, and how it is shown to people."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import cast

import pandas as pd

from pitchlab.analysis.commands.common.arguments import Arguments, public


@dataclass(frozen=True)
class Result:
    table: pd.DataFrame  # As Python, CSV and JSON get it.
    view: Callable[[pd.DataFrame], pd.DataFrame]  # Rewords the table for people.
    notes: Sequence[str] = ()  # Printed under the view.
    text: Sequence[str] = ()  # If there is any, a terminal gets it in place of the view and notes.
    remarks: Sequence[str] = ()  # Findings and next steps, for standard error.
    file: str | None = None  # One that the command wrote under a name of its own choosing.


def command(function: Callable[Arguments, Result]) -> Callable[Arguments, pd.DataFrame]:
    """Make it a public function that returns the table. The command line gets the rest too."""
    checked = public(function)

    @wraps(checked)
    def table(*given: Arguments.args, **named: Arguments.kwargs) -> pd.DataFrame:
        return checked(*given, **named).table

    signature = inspect.signature(function).replace(return_annotation=pd.DataFrame)
    vars(table)["__signature__"] = signature  # For `help`.
    return table


def whole_result(function: Callable[..., object], /, *given: object, **named: object) -> Result:
    """Call a function that `command` made, for its Result in place of its table."""
    return cast(Result, vars(function)["__wrapped__"](*given, **named))
