"""A balance report's pages, tables and charts, as the bytes of each file."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from pitchlab.analysis.commands import price_tables
from pitchlab.analysis.publish.condition_exhibits import CONDITION_FILE_NAMES, condition_files
from pitchlab.analysis.publish.editions import EDITION_FILE_NAMES, render_editions
from pitchlab.analysis.publish.findings import findings
from pitchlab.analysis.publish.lores import LORE_FILE_NAMES, render_lores
from pitchlab.analysis.publish.price_exhibits import PRICE_FILE_NAMES, price_files
from pitchlab.analysis.publish.spell_exhibits import SPELL_FILE_NAMES, spell_files
from pitchlab.analysis.publish.stadium_exhibits import STADIUM_FILE_NAMES, stadium_files
from pitchlab.analysis.render import formatting
from pitchlab.analysis.render.downloads import Origin
from pitchlab.analysis.render.templating import template
from pitchlab.analysis.topics.editions.study import Conversion
from pitchlab.analysis.topics.injuries.study import KERNEL_SAMPLES
from pitchlab.analysis.topics.lores.study import LoreStudy
from pitchlab.analysis.topics.shared.field_words import FieldWords
from pitchlab.analysis.topics.shared.ownerless.rules import PAGES
from pitchlab.analysis.topics.shared.results import Balance
from pitchlab.analysis.topics.shared.scope import CONVERSION, LORES, TOPICS
from pitchlab.sim.rulebook.game.editions import load_edition

_SPELL_PAGES = ("spells", "casters", "cards")
_PAGES = ("index", *_SPELL_PAGES, "stadiums", *PAGES.values(), "injuries", "realism", "checks")
FILE_NAMES = (
    *(f"{page}.html" for page in _PAGES),
    *PRICE_FILE_NAMES,
    *SPELL_FILE_NAMES,
    *STADIUM_FILE_NAMES,
    *CONDITION_FILE_NAMES,
    *LORE_FILE_NAMES,
    *EDITION_FILE_NAMES,
)
_HELPERS = {
    "views": price_tables,
    "price_views": price_views,
    "spell_views": spell_views,
    "stadium_views": stadium_views,
    "condition_views": condition_views,
    "injury_views": injury_views,
    "inducement_views": inducement_views,
    "realism_views": realism_views,
    "checks": check_views,
    "figures": formatting,
    "kernel_samples": KERNEL_SAMPLES,
    "edition_name": lambda edition: load_edition(edition).name,
}


@dataclass(frozen=True)
class Provenance:
    quality: str
    seed: int
    command: str


def _topics(priced: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The headlines of each topic that has any."""
    by_topic = {topic: priced[priced["kind"].isin(kinds)] for topic, kinds in TOPICS.items()}
    return {topic: rows for topic, rows in by_topic.items() if len(rows)}


def _spell_pages(balance: Balance) -> list[str]:
    caster = balance.caster
    has_caster = caster is not None and (len(caster.fees) > 0 or caster.careers is not None)
    wanted = (balance.spells is not None, has_caster, len(balance.casting) > 0)
    return [page for page, is_so in zip(_SPELL_PAGES, wanted, strict=True) if is_so]


def _pages(balance: Balance, topics: dict[str, pd.DataFrame]) -> dict[str, list[str]]:
    """In the order of the menu, each with the editions that its matches were played in."""
    rows = dict.fromkeys(_spell_pages(balance), topics["spells"]) if "spells" in topics else {}
    rows |= {name: headlines for name, headlines in topics.items() if name != "spells"}
    rows |= {name: effects.summary for name, effects in balance.conditions.items()}
    pages = {name: list(dict.fromkeys(table["edition"])) for name, table in rows.items()}
    pages |= {name: list(balance.agenda.fields) for name in ("injuries", "realism")}
    return pages | ({"checks": list(balance.rates)[:1]} if balance.checks else {})


def _league_name(balance: Balance) -> str:
    return balance.agenda.league.name if balance.agenda.league else ""


def _exhibits(balance: Balance, pages: dict[str, list[str]], seed: int) -> dict[str, bytes]:
    def origin(page: str) -> Origin:
        return Origin(pages.get(page, ()), seed, _league_name(balance))

    return (
        price_files(balance, origin("checks"))
        | spell_files(balance, origin("spells"))
        | stadium_files(balance, origin("stadiums"))
        | condition_files(balance, origin("injuries"))
    )


def render_report(
    balance: Balance,
    provenance: Provenance,
    lores: LoreStudy | None,
    conversion: Conversion | None,
    more_pages: Sequence[str] = (),
) -> dict[str, bytes]:
    """`more_pages` are rendered by the caller, and come first in the menu."""
    topics = _topics(balance.priced)
    pages = _pages(balance, topics)
    menu = [*more_pages, *pages]
    for page, study in ((CONVERSION, conversion), (LORES, lores)):
        if study:
            menu.insert(menu.index("realism"), page)
    context = _HELPERS | {"balance": balance, "provenance": provenance, "pages": menu}
    context |= {"topics": topics, "findings": findings(balance, conversion, lores)}
    context |= {"league_name": _league_name(balance)}
    files = _exhibits(balance, pages, provenance.seed)
    for page, editions in ({"index": list(balance.agenda.fields)} | pages).items():
        field = FieldWords(balance.agenda.fields[editions[0]])
        text = template(f"{page}.html").render(context, topic=page, editions=editions, field=field)
        files[f"{page}.html"] = text.encode()
    files |= render_editions(conversion, provenance.command, menu) if conversion else {}
    return files | (render_lores(lores, provenance.command, menu) if lores else {})
