"""The charts and tables of the pages on spells, on casters and of odds cards."""

import pandas as pd

from pitchlab.analysis.commands.price_tables import stacked
from pitchlab.analysis.render.downloads import (
    EXACT,
    HALF_WIDTHS,
    INTERVALS,
    Chart,
    Exhibit,
    Origin,
    Table,
    exhibit_files,
    exhibit_names,
)
from pitchlab.analysis.studies.odds import REFEREE_SAMPLES
from pitchlab.analysis.topics.casters.careers import Careers
from pitchlab.analysis.topics.casters.study import CasterPrices
from pitchlab.analysis.topics.shared.results import Balance
from pitchlab.analysis.topics.spells import charts, page
from pitchlab.analysis.topics.spells.study import SpellPrices

_RANKING = Table[SpellPrices](
    "spells",
    "What each spell is worth",
    lambda spells: spells.ranking,
    page.ranking_view,
    (f"In gold, over the same caster with no spell. {INTERVALS}",),
)
_OF_SPELLS: list[Exhibit[SpellPrices]] = [
    _RANKING,
    Chart("spells", _RANKING, charts.ranking_chart),
    Table(
        "learned",
        "What each spell adds to a rookie who learns it",
        lambda spells: spells.learned,
        page.learned_view,
        (INTERVALS,),
    ),
    Table(
        "rivals",
        "Spells against casters",
        lambda spells: spells.rivals,
        page.rivals_view,
        (INTERVALS,),
    ),
    Table(
        "coaches",
        "How far the coach moves the prices",
        lambda spells: spells.coaches,
        page.coaches_view,
        (f"{INTERVALS} {HALF_WIDTHS}",),
    ),
    Table(
        "alternatives",
        "How far each alternative ruling moves a spell's price",
        lambda spells: spells.alternatives,
        page.alternatives_view,
        (INTERVALS,),
    ),
]

_FEES = Table[CasterPrices](
    "fees",
    "The fair fee for each team's caster",
    lambda caster: caster.fees,
    page.fees_view,
    (f"{INTERVALS} A listed fee is dear if it is too high, and cheap if it is too low.",),
)
_OF_CASTER: list[Exhibit[CasterPrices]] = [
    _FEES,
    Table(
        "positions",
        "Who should cast",
        lambda caster: caster.positions,
        page.positions_view,
        (INTERVALS,),
    ),
    Table(
        "levels",
        "What each casting level adds",
        lambda caster: caster.levels,
        page.levels_view,
        (INTERVALS,),
    ),
]


def _fees_chart(yardsticks: pd.DataFrame) -> Chart[CasterPrices]:
    return Chart("fees", _FEES, lambda caster: charts.fees_chart(caster, yardsticks))


def _earning(careers: Careers) -> str:
    return f"{careers.points:.2f} points earned in a simulated match"


def _career_spells_view(careers: Careers) -> pd.DataFrame:
    choices = {"a skill or a level": "level", "two rolls": "spells"}
    views = [(key, page.career_spells_view(careers, way)) for key, way in choices.items()]
    return stacked("On doubles", views)


_ROLLS = Table[Careers](
    "careers",
    "The odds that a caster has had each Star Player Roll",
    lambda careers: careers.rolls,
    page.rolls_view,
    basis=_earning,
)
_OF_CAREERS: list[Exhibit[Careers]] = [
    _ROLLS,
    Chart("careers", _ROLLS, charts.careers_chart),
    Table(
        "career-levels",
        "The odds of a caster's level",
        lambda careers: careers.levels,
        page.career_levels_view,
        basis=_earning,
    ),
    Table(
        "career-spells",
        "The odds that a caster knows each spell",
        lambda careers: careers.spells,
        _career_spells_view,
        basis=_earning,
    ),
]


def _casts(balance: Balance) -> str:
    if balance.casting["exact"].all():
        return EXACT
    return f"{EXACT}, or else {balance.plan.casts or REFEREE_SAMPLES:,} simulated casts"


def _on_targets(balance: Balance) -> pd.DataFrame:
    odds = balance.casting
    return odds[odds["by"] == "target"] if len(odds) else odds


_CASTING = Table[Balance](
    "casting",
    "The odds of one cast on a lone target, by tackle zones",
    lambda balance: balance.casting,
    lambda balance: page.by_spell(balance.casting, page.zones_view),
    ("Caster hurt is a knock-out or a casualty.",),
    _casts,
    is_general=True,
)
_OF_CASTS: list[Exhibit[Balance]] = [
    _CASTING,
    Chart("casting", _CASTING, lambda balance: charts.casting_chart(balance.casting)),
    Table(
        "casting-targets",
        "The odds of one cast on a lone target, by its agility and armour",
        _on_targets,
        lambda balance: page.by_spell(_on_targets(balance), page.targets_view),
        ("Down is floored or stunned. Off is a knock-out or a casualty.",),
        _casts,
        is_general=True,
    ),
]
SPELL_FILE_NAMES = exhibit_names(
    [*_OF_SPELLS, *_OF_CASTER, _fees_chart(pd.DataFrame()), *_OF_CAREERS, *_OF_CASTS]
)


def spell_files(balance: Balance, origin: Origin) -> dict[str, bytes]:
    caster = balance.caster
    return (
        exhibit_files(_OF_SPELLS, balance.spells, origin)
        | exhibit_files([*_OF_CASTER, _fees_chart(balance.yardsticks)], caster, origin)
        | exhibit_files(_OF_CAREERS, caster.careers if caster else None, origin)
        | exhibit_files(_OF_CASTS, balance, origin)
    )
