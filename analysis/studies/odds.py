"""What are the odds of one fall, one cast or one weather roll?"""

import inspect
from collections.abc import Callable, Mapping
from pathlib import Path

import pandas as pd
from scipy.stats import binomtest

from analysis.runs.runner import stream
from analysis.studies.options import Names, checked_seed, edition_for, listed, whole_number
from sim.outcomes import scenes
from sim.outcomes.exact import TooManyBranchesError, exact_odds, sampled_counts
from sim.outcomes.sampling import NoKernelError, sample_casts, sample_falls, sample_weather
from sim.outcomes.scenes import Profile, Scene
from sim.rulebook.catalogue import Catalogue, open_catalogue
from sim.rulebook.errors import InputError, unknown
from sim.rulebook.values import normal

MOST_SAMPLES = 10_000_000_000
REFEREE_SAMPLES = 20_000  # The plain referee is slow, so this is the most that it is asked for.
MOST_STAT = 12
MOST_ZONES = 8

Kernel = Callable[[Scene, int, int], Mapping[str, int]]


def _sample(scene: Scene, kernel: Kernel, samples: int, seed: int) -> tuple[Mapping[str, int], int]:
    try:
        return kernel(scene, samples, seed), samples
    except NoKernelError:
        samples = min(samples, REFEREE_SAMPLES)
        counts = sampled_counts(scene.start, scene.trial, samples, seed)
        return {outcome: counts[outcome] for outcome in scene.outcomes}, samples


def odds_table(scene: Scene, kernel: Kernel, samples: int | None, seed: int) -> pd.DataFrame:
    """Exact, unless samples are asked for or there are too many ways for the dice to fall."""
    try:
        exact = exact_odds(scene.start, scene.trial)
    except TooManyBranchesError:
        exact, samples = None, samples or REFEREE_SAMPLES
    counts, samples = _sample(scene, kernel, samples, stream(seed, "odds")) if samples else ({}, 0)
    rows = []
    for outcome in scene.outcomes:
        fraction = None if exact is None else exact[outcome]
        probability, low, high = float(fraction or 0), None, None
        if outcome in counts:
            probability = counts[outcome] / samples
            low, high = binomtest(counts[outcome], samples).proportion_ci(method="wilson")
        text = None if fraction is None else str(fraction)
        rows.append((outcome, probability, text, low, high))
    table = pd.DataFrame(rows, columns=["outcome", "probability", "exact", "low", "high"])
    return table.astype({"low": float, "high": float})


def _stat(name: str, value: object) -> int:
    return whole_number(name, value, 1, MOST_STAT)


def _injury(
    catalogue: Catalogue, edition: str | None, *, av: int, armour: int = 0, injury: int = 0
) -> tuple[Scene, Kernel]:
    armour = whole_number("armour", armour, -MOST_STAT, MOST_STAT)
    injury = whole_number("injury", injury, -MOST_STAT, MOST_STAT)
    fixture = scenes.plain_fixture(catalogue, edition_for(edition, []))
    return scenes.fall_scene(fixture, _stat("av", av), armour, injury), sample_falls


def _spell(
    catalogue: Catalogue,
    edition: str | None,
    spell: str | Path,
    *,
    zones: int = 0,
    ag: int = 3,
    av: int = 8,
    caster_ag: int = 3,
    caster_av: int = 7,
) -> tuple[Scene, Kernel]:
    spells = [rule for rule in catalogue.select([spell]) if rule.kind == "spell"]
    if len(spells) != 1:
        found = " and ".join(rule.id for rule in spells) or "none"
        raise InputError(f"{spell} must name one spell, and it names {found}.")
    fixture = scenes.plain_fixture(catalogue, edition_for(edition, spells), spells)
    target = Profile(_stat("ag", ag), _stat("av", av))
    caster = Profile(_stat("caster-ag", caster_ag), _stat("caster-av", caster_av))
    zones = whole_number("zones", zones, 0, MOST_ZONES)
    return scenes.cast_scene(fixture, zones, target, caster), sample_casts


def _weather(
    catalogue: Catalogue, edition: str | None, *, with_: Names = None
) -> tuple[Scene, Kernel]:
    chosen = catalogue.select(listed(with_))
    fixture = scenes.plain_fixture(catalogue, edition_for(edition, chosen), chosen)
    return scenes.weather_scene(fixture), sample_weather


_TOPICS: dict[str, Callable[..., tuple[Scene, Kernel]]] = {
    "injury": _injury,
    "spell": _spell,
    "weather": _weather,
}


def odds(
    topic: str,
    *spell: str | Path,
    samples: int | None = None,
    rules: Names = None,
    edition: str | None = None,
    seed: int = 0,
    **options: int | Names,
) -> pd.DataFrame:
    """Exact odds, with a row for each outcome. With `samples`, simulated ones beside them.

    odds("injury", av=8, armour=0, injury=0)
    odds("spell", "fireball", zones=0, ag=3, av=8, caster_ag=3, caster_av=7)
    odds("weather", with_="climate-hot")
    """
    if normal(topic) not in _TOPICS:
        raise InputError(unknown("kind of odds", topic, _TOPICS))
    stage = _TOPICS[normal(topic)]
    try:
        inspect.signature(stage).bind(None, edition, *spell, **options)
    except TypeError as error:
        raise InputError(f"odds {normal(topic)}: {error}.") from None
    if samples is not None:
        samples = whole_number("samples", samples, 1, MOST_SAMPLES)
    scene, kernel = stage(open_catalogue(listed(rules)), edition, *spell, **options)
    return odds_table(scene, kernel, samples, checked_seed(seed))
