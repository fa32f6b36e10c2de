"""The odds of a scene's outcomes as a table: exact, sampled or both."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

import pandas as pd
from scipy.stats import binomtest

from pitchlab.analysis.runs.runner import stream
from pitchlab.sim.outcomes.exact import odds_if_countable, sampled_counts
from pitchlab.sim.outcomes.sampling import NoKernelError
from pitchlab.sim.outcomes.scenes import Profile, Scene
from pitchlab.sim.rulebook.basics.notices import notify

REFEREE_SAMPLES = 20_000  # The plain referee is slow, so this is the most that it is asked for.
LONE_TARGET = Profile(ag=3, av=8)
LONE_CASTER = Profile(ag=3, av=7)


Kernel = Callable[[Scene, int, int], Mapping[str, int]]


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
    return tabulate(scene.outcomes, exact, counts, samples)


def odds_table(
    scene: Scene, kernel: Kernel, samples: int | None, seed: int, or_else: int = REFEREE_SAMPLES
) -> pd.DataFrame:
    """Exact, unless samples are asked for or there are too many ways for the dice to fall."""
    exact = odds_if_countable(scene.start, scene.trial)
    if exact is None:
        return sampled_table(scene, kernel, samples or or_else, seed)
    return sampled_table(scene, kernel, samples or 0, seed, exact)


def tabulate(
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
