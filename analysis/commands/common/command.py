"""A command gives a Result. Python gets its table, and the command line all of it."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import cast

import pandas as pd

from pitchlab.analysis.commands.common.arguments import Arguments, public
from pitchlab.analysis.render.result import Result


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
