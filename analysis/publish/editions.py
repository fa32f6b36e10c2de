"""The report's page on the editions, with its chart and tables."""

from collections.abc import Sequence

from pitchlab.analysis.commands.price_tables import price_notes
from pitchlab.analysis.render.downloads import (
    INTERVALS,
    Chart,
    Exhibit,
    Origin,
    Table,
    exhibit_files,
    exhibit_names,
    pairs_in,
)
from pitchlab.analysis.render.templating import template
from pitchlab.analysis.studies.options import BY_AGE
from pitchlab.analysis.topics.editions import page
from pitchlab.analysis.topics.editions.charts import MAX_CHARTED, editions_chart
from pitchlab.analysis.topics.editions.study import Conversion
from pitchlab.analysis.topics.shared.field_words import FieldWords
from pitchlab.analysis.topics.shared.scope import CONVERSION

PAGE = "editions.html"
_PRICES = Table[Conversion](
    "editions",
    "Fair prices in each edition",
    lambda conversion: conversion.prices,
    page.prices_view,
    (INTERVALS,),
)
_EXHIBITS: list[Exhibit[Conversion]] = [
    _PRICES,
    Chart("editions", _PRICES, editions_chart),
    Table(
        "edition-moves",
        "Each price's largest move between editions",
        lambda conversion: conversion.moves,
        page.moves_view,
        (f"{INTERVALS} A move that is not marked as clear may be chance.",),
        lambda conversion: pairs_in(conversion.prices),
    ),
]
EDITION_FILE_NAMES = (PAGE, *exhibit_names(_EXHIBITS))


def render_editions(
    conversion: Conversion, command: str, pages: Sequence[str], *, is_index: bool = False
) -> dict[str, bytes]:
    """`pages` are those that the report links to."""
    context = {"conversion": conversion, "views": edition_views, "command": command, "pages": pages}
    field = FieldWords(conversion.field)
    context |= {"notes": price_notes(conversion.prices), "field": field}
    page = template(PAGE).render(context, topic=CONVERSION, most=MAX_CHARTED).encode()
    files = {PAGE: page, "index.html": page} if is_index else {PAGE: page}
    origin = Origin(BY_AGE, conversion.seed, field.all if field.is_league else "")
    return files | exhibit_files(_EXHIBITS, conversion, origin)
