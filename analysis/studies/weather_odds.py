"""The odds of each weather table's roll, beside the turns that were played under it."""

from collections.abc import Sequence

import pandas as pd

from pitchlab.analysis.pricing.round_robin import RoundRobin
from pitchlab.analysis.studies.condition_effects import Played
from pitchlab.analysis.studies.conditions import WEATHER_PAGE
from pitchlab.analysis.studies.injuries import KERNEL_SAMPLES
from pitchlab.analysis.studies.odds import odds_table
from pitchlab.analysis.studies.weather_shares import weather_shares, with_shares
from pitchlab.sim.outcomes import scenes
from pitchlab.sim.outcomes.sampling import sample_weather
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.model.catalogue import Catalogue

STANDARD = "Standard table"


def _roll(fixture: Fixture, seed: int) -> pd.DataFrame:
    table = odds_table(scenes.weather_scene(fixture), sample_weather, KERNEL_SAMPLES, seed)
    return table.assign(weather=[weather.title for weather in fixture.weathers])


def _table(played: Played, seed: int, *, plain: bool) -> pd.DataFrame:
    """Under its rule, or else in the same matches without it."""
    condition, samples = played.condition, played.season.among_field
    versions = [condition.versions(*pairing) for pairing in RoundRobin(condition.field).pairings]
    fixtures = [without if plain else under for under, without in versions]
    shares = weather_shares(fixtures, [each.plain if plain else each.bought for each in samples])
    return with_shares(_roll(fixtures[0], seed), shares).assign(
        rule="" if plain else condition.id,
        table=STANDARD if plain else condition.title,
        edition=condition.edition,
        matches=len(played.results),
    )


def weather_odds(
    catalogue: Catalogue, played: Sequence[Played], edition: str, seed: int
) -> pd.DataFrame:
    """The standard table comes first. With no weather in the report, it has only its odds."""
    shown = [each for each in played if WEATHER_PAGE in each.condition.pages]
    if not shown:
        odds = _roll(scenes.plain_fixture(catalogue, edition), seed)
        return odds.assign(rule="", table=STANDARD, edition=edition)
    tables = [e for e in shown if e.condition.rule.kind != "weather" and not e.condition.held]
    frames = [_table(shown[0], seed, plain=True), *(_table(e, seed, plain=False) for e in tables)]
    table = pd.concat(frames, ignore_index=True)
    return table.assign(weather=table["weather"].fillna(table["outcome"].str.capitalize()))
