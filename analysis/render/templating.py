"""The pages' templates. Everything that goes into one is escaped."""

from functools import cache

import pandas as pd
from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, Template

from pitchlab.analysis.render import formatting
from pitchlab.analysis.render.formats import CHART_FORMATS, TABLE_FORMATS
from pitchlab.analysis.render.formatting import holds_figures
from pitchlab.sim.rulebook.game.editions import load_edition

LONGEST_UNBROKEN = 24  # Letters. A column of longer words wraps.


def _column_kinds(view: pd.DataFrame) -> list[str | None]:
    """The class of each column in `style.css`. One of figures needs none."""

    def kind(cells: list[str]) -> str | None:
        if holds_figures(cells):
            return None
        return "prose" if max(map(len, cells), default=0) > LONGEST_UNBROKEN else "words"

    return [kind(list(map(str, column))) for column in view.to_numpy().T]


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=ChoiceLoader(
            [PackageLoader("pitchlab.analysis.render"), PackageLoader("pitchlab.analysis", ".")]
        ),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["column_kinds"] = _column_kinds
    environment.globals |= {"chart_formats": CHART_FORMATS, "table_formats": TABLE_FORMATS}
    environment.globals |= {"figures": formatting, "load_edition": load_edition}
    return environment


def template(name: str) -> Template:
    """By its path from `analysis`, or by its bare name if it is one of `render/templates`."""
    return _environment().get_template(name)
