"""Which studies a report holds. All are set out, and so checked, before any match is played."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.agenda import CONVERSION, LEAGUE, LORES, TOPICS, Agenda, draw_up
from pitchlab.analysis.studies.balance import Balance, study_balance
from pitchlab.analysis.studies.conversion import Conversion, LineUp, line_up, study_conversion
from pitchlab.analysis.studies.league_effects import LeagueEffects, study_league
from pitchlab.analysis.studies.league_seasons import Seasons
from pitchlab.analysis.studies.lores import LoreStudy, study_lores
from pitchlab.analysis.studies.plans import Plan, within_budget
from pitchlab.analysis.studies.setting import Setting
from pitchlab.sim.rulebook.basics.errors import InputError, quoted, unknown
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import normal
from pitchlab.sim.rulebook.model.rules.rule import Rule

EVERY_TOPIC = (*TOPICS, LORES, CONVERSION, LEAGUE)


class Contents(NamedTuple):
    agenda: Agenda | None
    seasons: Seasons | None
    line_up: LineUp | None
    lores: LoreStudy | None  # It needs no match, so it is made at once.

    @property
    def needs_matches(self) -> bool:
        return bool(self.agenda or self.seasons or self.line_up)


class Studies(NamedTuple):
    balance: Balance | None = None
    league: LeagueEffects | None = None
    conversion: Conversion | None = None
    lores: LoreStudy | None = None

    @property
    def headline(self) -> pd.DataFrame:
        """The table of the first that was made."""
        if self.balance:
            return self.balance.prices
        if self.league:
            return self.league.standings
        if self.conversion:
            return self.conversion.prices
        assert self.lores
        return self.lores.worth


def _convertible(setting: Setting, topics: Sequence[str], agenda: Agenda | None) -> list[Rule]:
    """The rules of the topics, or else of the user's files, or else all."""
    catalogue = setting.catalogue
    if agenda and topics:
        return [catalogue.find(each.rule.id) for each in agenda.requests]
    return catalogue.own_playable or catalogue.rules


def _seasons(setting: Setting, edition: str | None, seed: int) -> Seasons:
    if setting.league is None:
        raise InputError("a report on a league needs its file, with --league.")
    played_in = setting.edition_for(edition, [])
    return Seasons(setting.league, setting.field(played_in), seed)


def _unasked(setting: Setting, has_lore_files: bool) -> set[str]:
    """The pages beside a report's prices, or in their place, when no topic is named."""
    if setting.catalogue.own_rules or has_lore_files:
        return {LORES} if has_lore_files else set()
    return {LEAGUE} if setting.league else {LORES, *TOPICS}


def plan_contents(
    setting: Setting,
    topics: Sequence[str],
    lore_files: Sequence[str | Path],
    edition: str | None,
    plan: Plan,
    seed: int,
) -> Contents:
    for topic in topics:
        if normal(topic) not in EVERY_TOPIC:
            raise InputError(unknown("topic", topic, EVERY_TOPIC))
    asked = set(map(normal, topics)) or _unasked(setting, bool(lore_files))
    has_rules = asked & set(TOPICS) or (setting.catalogue.own_rules and not topics)
    agenda = draw_up(setting, topics, edition) if has_rules else None
    has_room = not (topics or plan.is_rough or setting.league)
    converts = CONVERSION in asked or (has_room and agenda and agenda.requests)
    for file in () if LORES in asked else lore_files:
        notify(f"{quoted(Path(file).name)} plays no part here. It is for the topic `lores`.")
    contents = Contents(
        agenda,
        _seasons(setting, edition, seed) if LEAGUE in asked else None,
        line_up(setting, _convertible(setting, topics, agenda), edition) if converts else None,
        study_lores(lore_files) if LORES in asked else None,
    )
    setting.catalogue.name_unused_files()
    return contents


def carry_out(runner: Runner, contents: Contents, plan: Plan, seed: int) -> Studies:
    agenda, seasons, line, lores = contents
    afforded = within_budget(plan, agenda.most_matches) if agenda else plan
    return Studies(
        study_balance(runner, agenda, afforded, seed) if agenda else None,
        study_league(runner, seasons, plan) if seasons else None,
        study_conversion(runner, line, plan, seed) if line else None,
        lores,
    )
