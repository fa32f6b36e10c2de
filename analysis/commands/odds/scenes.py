"""The odds of one fall, one cast or one weather roll, as the referee plays it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from pitchlab.analysis.commands.odds.question import Answer, Question
from pitchlab.analysis.pricing.pairs import play_each
from pitchlab.analysis.pricing.seasons.round_robin import RoundRobin
from pitchlab.analysis.runs.results import cut_short
from pitchlab.analysis.runs.runner import Runner, stream
from pitchlab.analysis.studies.caveats import chains_cut
from pitchlab.analysis.studies.odds import LONE_CASTER, LONE_TARGET, odds_table
from pitchlab.analysis.studies.options import Names, listed, whole_number
from pitchlab.analysis.studies.setting import Setting
from pitchlab.analysis.studies.weather_shares import SHARE_COLUMNS, weather_shares, with_shares
from pitchlab.sim import batch
from pitchlab.sim.board.game import Stat
from pitchlab.sim.outcomes import scenes
from pitchlab.sim.outcomes.differences import play_alike
from pitchlab.sim.outcomes.exact import odds_if_countable
from pitchlab.sim.outcomes.sampling import NoKernelError, sample_casts, sample_falls, sample_weather
from pitchlab.sim.outcomes.scenes import Profile, Scene
from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.files.rules import select_playable, select_rules
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.fixtures.league_fixtures import hosted, league_rules_with
from pitchlab.sim.rulebook.game.editions import Edition
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.rules.stadiums import in_one_stadium

MAX_BONUS = 12
MAX_ZONES = 8
_A_FALL = (
    "They are for a visitor whom the owner's lineman knocks down in a block, in the middle of the "
    "pitch and in the first turn."
)
USUAL_MATCHES = 1200
MAX_MATCHES = 1_000_000
NOT_COMPILED = (
    "The share of turns in each weather needs the match engine, which is not compiled yet. "
    f"`--matches {USUAL_MATCHES}` compiles it, which takes a few minutes, and only once."
)


def _by_referee(_scene: Scene, _samples: int, _seed: int) -> Mapping[str, int]:
    """For a scene in which more can happen than any kernel knows of."""
    raise NoKernelError


def _stat(edition: Edition, name: str, written: int | str | None, usual: int) -> int:
    """An AG or AV in the edition's notation, as the engine holds it."""
    if written is None:
        return usual
    stat = Stat.AG if name.endswith("ag") else Stat.AV
    text = str(written).strip().removesuffix("+" if edition.has_target_numbers else "")
    span = edition.stat_range(stat)
    number = whole_number(name, int(text) if text.isdecimal() else written, span[0], span[-1])
    return edition.old_style(stat, number)


def _staged(setting: Setting, edition: str | None, chosen: Sequence[Rule]) -> Fixture:
    """A fixture between plain teams. In a league, the rules that all its teams host hold too."""
    catalogue, edition = setting.catalogue, setting.edition_for(edition, chosen)
    alone = scenes.plain_fixture(catalogue, edition, chosen)
    if setting.league is None:
        return alone
    host = replace(alone.home, league_rules=setting.league.league_rules)
    held = league_rules_with(catalogue, host, alone.away, chosen)
    return scenes.plain_fixture(catalogue, edition, [*held, *chosen])


def _idle_rules(
    setting: Setting, fixture: Fixture, chosen: Sequence[Rule], stage: Callable[[Fixture], Scene]
) -> Iterator[Rule]:
    """The chosen rules that make no difference to the odds."""

    def odds_in(staged: Fixture) -> Mapping[str, Fraction] | None:
        scene = stage(staged)
        return odds_if_countable(scene.start, scene.trial)

    rules = in_one_stadium(chosen)
    if not rules or (with_all := odds_in(fixture)) is None:
        return
    for rule in rules:
        others = [each for each in rules if each is not rule]
        if odds_in(_staged(setting, fixture.edition.id, others)) == with_all:
            yield rule


def injury_odds(
    asked: Question, *, av: int | str, armour: int = 0, injury: int = 0, with_: Names = None
) -> Answer:
    setting = asked.open_setting()
    armour = whole_number("armour", armour, -MAX_BONUS, MAX_BONUS)
    injury = whole_number("injury", injury, -MAX_BONUS, MAX_BONUS)
    chosen = select_playable(setting.catalogue, listed(with_))
    fixture = _staged(setting, asked.edition, chosen)
    armour_value = _stat(fixture.edition, "av", av, LONE_TARGET.av)
    stage = partial(scenes.fall_scene, av=armour_value, armour=armour, injury=injury)
    scene = stage(fixture)
    for rule in _idle_rules(setting, fixture, chosen, stage):
        notify(f"{quoted(rule.id)} does not change these odds. {_A_FALL}")
    setting.catalogue.name_unused_files()
    kernel = _by_referee if fixture.in_play else sample_falls
    table = odds_table(scene, kernel, asked.samples, asked.seed)
    if (spared := round(1 - table["probability"].sum(), 4)) > 0:
        notify(f"{spared:.1%} of the time, these rules save him from any armour or injury roll.")
    return Answer(table)


def spell_odds(
    asked: Question,
    spell: str | Path,
    *,
    zones: int = 0,
    ag: int | str | None = None,
    av: int | str | None = None,
    caster_ag: int | str | None = None,
    caster_av: int | str | None = None,
) -> Answer:
    setting = asked.open_setting()
    spells = [
        rule for rule in select_rules(setting.catalogue, [spell], "spell") if rule.kind == "spell"
    ]
    if not spells:
        raise InputError(f"{spell} is no spell, so it has no casting odds. Try `price` or `rules`.")
    if len(spells) > 1:
        found = " and ".join(rule.id for rule in spells)
        raise InputError(f"{spell} must name one spell, and it names {found}.")
    fixture = _staged(setting, asked.edition, spells)
    stat = partial(_stat, fixture.edition)
    usual = {"zones": 0, "ag": LONE_TARGET.ag, "av": LONE_TARGET.av}
    usual |= {"caster-ag": LONE_CASTER.ag, "caster-av": LONE_CASTER.av}
    stats = {"ag": ag, "av": av, "caster-ag": caster_ag, "caster-av": caster_av}
    given = {flag: stat(flag, written, usual[flag]) for flag, written in stats.items()}
    given["zones"] = whole_number("zones", zones, 0, MAX_ZONES)

    def stage(flags: Mapping[str, int]) -> Scene:
        target, caster = (Profile(flags[f"{w}ag"], flags[f"{w}av"]) for w in ("", "caster-"))
        return scenes.cast_scene(fixture, flags["zones"], target, caster)

    scene = stage(given)
    for flag, value in usual.items():
        if given[flag] != value and play_alike(scene, stage(given | {flag: value})):
            notify(
                f"this --{flag} gives the same odds for {quoted(spells[0].id)} as the usual one."
            )
    setting.catalogue.name_unused_files()
    kernel = _by_referee if fixture.rules or fixture.fixed_weather else sample_casts
    return Answer(odds_table(scene, kernel, asked.samples, asked.seed))


def _play_for_shares(
    setting: Setting, rules: Sequence[Rule], edition: str, matches: int | None, seed: int
) -> tuple[pd.DataFrame, list[str]]:
    """Each weather's share of turns, and notes. The engine is compiled only if `matches` is set."""
    unplayed = pd.DataFrame(
        {"outcome": pd.Series(dtype=str)} | dict.fromkeys(SHARE_COLUMNS, np.nan)
    )
    if matches is None and batch.needs_compiling():
        return unplayed, [NOT_COMPILED]
    matches = USUAL_MATCHES if matches is None else whole_number("matches", matches, 0, MAX_MATCHES)
    if matches == 0:
        return unplayed, []
    pairings = RoundRobin(setting.field(edition)).pairings
    fixtures = [hosted(setting.catalogue, *pairing, rules) for pairing in pairings]
    with Runner() as runner:
        runner.meter.expect(matches)
        (runs,) = play_each(runner, [fixtures], stream(seed, "league"), matches)
    teams = "the league's teams" if setting.league else "six races"
    note = f"The share of turns is from {matches:,} matches among {teams}, with its 95% interval."
    return weather_shares(fixtures, runs), [note, *chains_cut(cut_short(np.concatenate(runs)))]


def weather_odds(asked: Question, *, with_: Names = None, matches: int | None = None) -> Answer:
    setting = asked.open_setting()
    chosen = select_rules(setting.catalogue, listed(with_), "weather")
    fixture = _staged(setting, asked.edition, chosen)
    scene = scenes.weather_scene(fixture)
    for rule in _idle_rules(setting, fixture, chosen, scenes.weather_scene):
        notify(f"{quoted(rule.id)} does not change the odds of the weather roll.")
    setting.catalogue.name_unused_files()
    shares, notes = _play_for_shares(setting, chosen, fixture.edition.id, matches, asked.seed)
    table = odds_table(scene, sample_weather, asked.samples, asked.seed)
    return Answer(with_shares(table, shares), notes)
