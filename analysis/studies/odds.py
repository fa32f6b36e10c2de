"""What are the odds of one fall, one cast, one weather roll or the roll for home field?"""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
from scipy.stats import binomtest

from pitchlab.analysis.pricing.home_field import home_field_odds
from pitchlab.analysis.runs.runner import stream
from pitchlab.analysis.studies.arguments import public
from pitchlab.analysis.studies.lore_odds import stage_lore
from pitchlab.analysis.studies.options import Names, checked_seed, edition_for, listed, whole_number
from pitchlab.analysis.studies.setting import Setting, open_setting
from pitchlab.analysis.studies.weather_shares import play_for_shares, with_shares
from pitchlab.sim.board.game import Stat
from pitchlab.sim.lores import exact as lore_exact
from pitchlab.sim.lores import sampling as lore_sampling
from pitchlab.sim.lores.casting import Casting
from pitchlab.sim.outcomes import scenes
from pitchlab.sim.outcomes.differences import have_same_odds, play_alike
from pitchlab.sim.outcomes.exact import TooManyBranchesError, exact_odds, sampled_counts
from pitchlab.sim.outcomes.sampling import NoKernelError, sample_casts, sample_falls, sample_weather
from pitchlab.sim.outcomes.scenes import Profile, Scene
from pitchlab.sim.rulebook.basics.errors import InputError, quoted, unknown
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import normal
from pitchlab.sim.rulebook.files.rules import select_playable, select_rules
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.fixtures.league_fixtures import standing_beside
from pitchlab.sim.rulebook.game.editions import Edition
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.rules.stadiums import in_one_stadium

MAX_SAMPLES = 10_000_000_000
REFEREE_SAMPLES = 20_000  # The plain referee is slow, so this is the most that it is asked for.
MAX_BONUS = 12
MAX_ZONES = 8
LONE_TARGET = Profile(ag=3, av=8)
LONE_CASTER = Profile(ag=3, av=7)

_A_FALL = (
    "They are for a visitor whom the owner's lineman knocks down in a block, in the middle of the "
    "pitch and in the first turn."
)

Kernel = Callable[[Scene, int, int], Mapping[str, int]]


def _by_referee(_scene: Scene, _samples: int, _seed: int) -> Mapping[str, int]:
    """For a scene in which more can happen than any kernel knows of."""
    raise NoKernelError


def _sample(scene: Scene, kernel: Kernel, samples: int, seed: int) -> tuple[Mapping[str, int], int]:
    try:
        return kernel(scene, samples, seed), samples
    except NoKernelError:
        wanted = min(samples, REFEREE_SAMPLES)
        counts, samples = sampled_counts(scene.start, scene.trial, wanted, seed)
        if samples < wanted:
            notify(f"effects keep setting each other off, so there are only {samples:,} samples.")
        return {outcome: counts[outcome] for outcome in scene.outcomes}, samples


def sampled_table(
    scene: Scene,
    kernel: Kernel,
    samples: int,
    seed: int,
    exact: Mapping[str, Fraction] | None = None,
) -> pd.DataFrame:
    counts, samples = _sample(scene, kernel, samples, stream(seed, "odds")) if samples else ({}, 0)
    return _tabulate(scene.outcomes, exact, counts, samples)


def odds_table(
    scene: Scene, kernel: Kernel, samples: int | None, seed: int, or_else: int = REFEREE_SAMPLES
) -> pd.DataFrame:
    """Exact, unless samples are asked for or there are too many ways for the dice to fall."""
    try:
        exact = exact_odds(scene.start, scene.trial)
    except TooManyBranchesError:
        return sampled_table(scene, kernel, samples or or_else, seed)
    return sampled_table(scene, kernel, samples or 0, seed, exact)


def _tabulate(
    outcomes: Iterable[str],
    exact: Mapping[str, Fraction] | None,
    counts: Mapping[str, int],
    samples: int,
) -> pd.DataFrame:
    rows = []
    for outcome in outcomes:
        fraction = None if exact is None else exact[outcome]
        probability, low, high = float(fraction or 0), None, None
        if outcome in counts:
            probability = counts[outcome] / samples
            low, high = binomtest(counts[outcome], samples).proportion_ci(method="wilson")
        text = None if fraction is None else str(fraction)
        rows.append((outcome, probability, text, low, high))
    table = pd.DataFrame(rows, columns=["outcome", "probability", "exact", "low", "high"])
    return table.astype({"low": float, "high": float})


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
    """Between plain teams. In a league, the rules that all its teams host hold too."""
    catalogue, edition = setting.catalogue, setting.edition_for(edition, chosen)
    alone = scenes.plain_fixture(catalogue, edition, chosen)
    if setting.league is None:
        return alone
    host = replace(alone.home, standing=setting.league.standing)
    held = standing_beside(catalogue, host, alone.away, chosen)
    return scenes.plain_fixture(catalogue, edition, [*held, *chosen])


def _idle_rules(
    setting: Setting, fixture: Fixture, chosen: Sequence[Rule], stage: Callable[[Fixture], Scene]
) -> Iterator[Rule]:
    """Those without which the odds are the same."""
    for rule in in_one_stadium(chosen):
        others = [each for each in in_one_stadium(chosen) if each is not rule]
        if have_same_odds(stage(fixture), stage(_staged(setting, fixture.edition.id, others))):
            yield rule


def _injury(
    setting: Setting,
    edition: str | None,
    *,
    av: int | str,
    armour: int = 0,
    injury: int = 0,
    with_: Names = None,
) -> tuple[Scene, Kernel]:
    armour = whole_number("armour", armour, -MAX_BONUS, MAX_BONUS)
    injury = whole_number("injury", injury, -MAX_BONUS, MAX_BONUS)
    chosen = select_playable(setting.catalogue, listed(with_))
    fixture = _staged(setting, edition, chosen)
    armour_value = _stat(fixture.edition, "av", av, LONE_TARGET.av)
    stage = partial(scenes.fall_scene, av=armour_value, armour=armour, injury=injury)
    scene = stage(fixture)
    for rule in _idle_rules(setting, fixture, chosen, stage):
        notify(f"{quoted(rule.id)} does not change these odds. {_A_FALL}")
    return scene, _by_referee if fixture.in_play else sample_falls


def _spell(
    setting: Setting,
    edition: str | None,
    spell: str | Path,
    *,
    zones: int = 0,
    ag: int | str | None = None,
    av: int | str | None = None,
    caster_ag: int | str | None = None,
    caster_av: int | str | None = None,
) -> tuple[Scene, Kernel]:
    spells = [
        rule for rule in select_rules(setting.catalogue, [spell], "spell") if rule.kind == "spell"
    ]
    if not spells:
        raise InputError(f"{spell} is no spell, so it has no casting odds. Try `price` or `rules`.")
    if len(spells) > 1:
        found = " and ".join(rule.id for rule in spells)
        raise InputError(f"{spell} must name one spell, and it names {found}.")
    fixture = _staged(setting, edition, spells)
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
    return scene, _by_referee if fixture.rules or fixture.fixed_weather else sample_casts


def _weather(
    setting: Setting,
    edition: str | None,
    *,
    with_: Names = None,
    matches: int | None = None,
    samples: int | None = None,
    seed: int = 0,
) -> pd.DataFrame:
    chosen = select_rules(setting.catalogue, listed(with_), "weather")
    fixture = _staged(setting, edition, chosen)
    scene = scenes.weather_scene(fixture)
    for rule in _idle_rules(setting, fixture, chosen, scenes.weather_scene):
        notify(f"{quoted(rule.id)} does not change the odds of the weather roll.")
    setting.catalogue.name_unused_files()
    shares, note = play_for_shares(setting, chosen, fixture.edition.id, matches, seed)
    table = with_shares(odds_table(scene, sample_weather, samples, seed), shares)
    table.attrs["notes"] = note
    return table


def _lore_table(casting: Casting, notes: list[str], samples: int, seed: int) -> pd.DataFrame:
    counts = lore_sampling.sampled_counts(casting, samples, stream(seed, "odds")) if samples else {}
    table = _tabulate(casting.outcomes, lore_exact.exact_odds(casting), counts, samples)
    table.attrs["notes"] = notes
    return table


def _naming_idle_seed(table: pd.DataFrame, seed: int) -> pd.DataFrame:
    if seed and table.filter(["low", "share_low"]).isna().all(axis=None):
        notify("--seed plays no part here, since these odds are exact. It goes with --samples.")
    return table


def _home_field(setting: Setting, edition: str | None) -> pd.DataFrame:
    """It is the same in every edition."""
    edition_for(edition, [])
    setting.catalogue.name_unused_files()
    exact = home_field_odds()
    return _tabulate(exact, exact, {}, 0)


_TOPICS: dict[str, Callable[..., Any]] = {
    "injury": _injury,
    "spell": _spell,
    "weather": _weather,
    "lore": stage_lore,
    "home-field": _home_field,
}


@public
def odds(
    topic: str,
    *spell: str | Path,
    samples: int | None = None,
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | None = None,
    seed: int = 0,
    **options: int | Names,
) -> pd.DataFrame:
    """Exact odds, with a row for each outcome. With `samples`, simulated ones beside them.

    odds("injury", av=8, armour=0, injury=0, with_="astrogranite")
    odds("spell", "fireball", zones=0, ag=3, av=8, caster_ag=3, caster_av=7)
    odds("weather", with_="climate-hot", matches=1200)
    odds("home-field")
    odds("lore", value=7, with_="aetherstave", against="dispeller")

    AG and AV are in the edition's notation, so in bb2020 that armour is `av=9` or `av="9+"`.
    Weather also has `share_of_turns`, from so many `matches`. Unless that is set, they are played
    only if the engine is compiled already.
    """
    if normal(topic) not in _TOPICS:
        raise InputError(unknown("kind of odds", topic, _TOPICS))
    stage = _TOPICS[normal(topic)]
    try:
        inspect.signature(stage).bind(None, edition, *spell, **options)
    except TypeError as error:
        raise InputError(f"odds {normal(topic)}: {error}.") from None
    if league is not None and stage in (_home_field, stage_lore):
        raise InputError(f"odds {normal(topic)} is the same in every league, and takes none.")
    if stage is _home_field:
        if samples is not None:
            raise InputError("odds home-field is exact, and takes no samples.")
        return _home_field(open_setting(rules, None, DEFAULT_COACH), edition)
    if samples is not None:
        samples = whole_number("samples", samples, 1, MAX_SAMPLES)
    if stage is stage_lore:
        casting, notes = stage(rules, edition, *spell, **options)
        return _naming_idle_seed(
            _lore_table(casting, notes, samples or 0, checked_seed(seed)), seed
        )
    setting, seed = open_setting(rules, league, DEFAULT_COACH), checked_seed(seed)
    if stage is _weather:
        return _naming_idle_seed(
            stage(setting, edition, samples=samples, seed=seed, **options), seed
        )
    scene, kernel = stage(setting, edition, *spell, **options)
    setting.catalogue.name_unused_files()
    return _naming_idle_seed(odds_table(scene, kernel, samples, seed), seed)
