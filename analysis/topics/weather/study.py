"""The odds of each weather table's roll, beside the turns that were played under it."""

from dataclasses import dataclass

import pandas as pd

from pitchlab.analysis.pricing.seasons.round_robin import RoundRobin
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.odds import odds_table
from pitchlab.analysis.studies.plans import KERNEL_SAMPLES
from pitchlab.analysis.studies.weather_shares import weather_shares, with_shares
from pitchlab.analysis.topics.shared.ownerless.rules import WEATHER_PAGE
from pitchlab.analysis.topics.shared.ownerless.study import OwnerlessEffects, Played
from pitchlab.analysis.topics.shared.results import Report
from pitchlab.analysis.topics.shared.scope import Scope
from pitchlab.analysis.topics.shared.topic import Study
from pitchlab.sim.outcomes.sampling import sample_weather
from pitchlab.sim.outcomes.scenes.staging import plain_fixture
from pitchlab.sim.outcomes.scenes.weather import weather_scene
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

STANDARD = "Standard table"


@dataclass(frozen=True)
class Weather:
    odds: pd.DataFrame
    effects: OwnerlessEffects | None  # The summary shows the odds even if no weather was played.


def _roll(fixture: Fixture, seed: int) -> pd.DataFrame:
    table = odds_table(weather_scene(fixture), sample_weather, KERNEL_SAMPLES, seed)
    return table.assign(weather=[weather.title for weather in fixture.weathers])


def _table(played: Played, seed: int, *, plain: bool) -> pd.DataFrame:
    """The odds and the share of turns under a rule, or in the same matches without it."""
    ownerless, samples = played.ownerless, played.season.among_field
    versions = [ownerless.versions(*pairing) for pairing in RoundRobin(ownerless.field).pairings]
    fixtures = [without if plain else under for under, without in versions]
    shares = weather_shares(fixtures, [each.plain if plain else each.bought for each in samples])
    return with_shares(_roll(fixtures[0], seed), shares).assign(
        rule="" if plain else ownerless.id,
        table=STANDARD if plain else ownerless.title,
        edition=ownerless.edition,
        matches=len(played.results),
    )


def _study_weather(_: Runner, report: Report) -> Weather:
    """The standard table comes first."""
    scope, seed = report.scope, report.scope.seed
    shown = [each for each in report.played if WEATHER_PAGE in each.ownerless.pages]
    if not shown:
        edition = next(iter(scope.teams))
        odds = _roll(plain_fixture(scope.setting.catalogue, edition), seed)
        return Weather(odds.assign(rule="", table=STANDARD, edition=edition), None)
    tables = [e for e in shown if e.ownerless.rule.kind != "weather" and not e.ownerless.held]
    frames = [_table(shown[0], seed, plain=True), *(_table(e, seed, plain=False) for e in tables)]
    odds = pd.concat(frames, ignore_index=True)
    odds["weather"] = odds["weather"].fillna(odds["outcome"].str.capitalize())
    return Weather(odds, report.ownerless[WEATHER_PAGE])


def plan_study(scope: Scope) -> Study[Weather] | None:
    return Study(_study_weather) if scope.teams else None
