"""How fast matches, kernels, the compiler and the commands are. Run with `make benchmark`."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping

import numpy as np

from analysis.runs.runner import Order, Runner
from benchmarks.checks import CATALOGUE, EDITION, PAIRINGS
from sim import batch
from sim.outcomes import scenes
from sim.outcomes.kernels import FAILED, Harm, Outcomes, Strike, roll_strikes
from sim.outcomes.sampling import strike_of
from sim.rulebook.fixtures import Fixture

MATCHES_EACH = 100
OUTCOMES = 1 << 20
COMMAND = [sys.executable, "-c", "from analysis.cli.app import main; main()"]
ONE_MATCH = ["play", "human", "orc", "--matches", "1"]


def _seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The best of some repeats."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def matches_a_second(jobs: int) -> float:
    orders = [Order(Fixture(*teams), n, MATCHES_EACH) for n, teams in enumerate(PAIRINGS)]
    with Runner(jobs) as runner:
        runner.meter.expect(len(orders) * MATCHES_EACH)
        return len(orders) * MATCHES_EACH / _seconds(lambda: runner.play(orders))


def numpy_strikes(strike: Strike, generator: np.random.Generator, count: int) -> Outcomes:
    """The kernel's work in vectorised NumPy, with the smallest types that it can use."""
    dice = generator.integers(1, 7, size=(7, count), dtype=np.uint8)
    hit, armour, injury = (
        dice[1] + dice[2] * (strike.hit_dice - 1),
        dice[3] + dice[4],
        dice[5] + dice[6],
    )

    def steps(harm: Harm) -> Outcomes:
        severity = np.uint8(1) + (injury >= harm.knock_out) + (injury >= harm.casualty)
        return np.asarray((hit >= harm.hit) * (1 + (armour >= harm.armour) * severity))

    return np.where(dice[0] >= strike.cast, steps(strike.target), FAILED + steps(strike.caster))


def outcomes_a_second() -> tuple[float, float]:
    """Of Lightning Bolt on a lone target: the kernel's, and NumPy's."""
    fixture = scenes.plain_fixture(CATALOGUE, EDITION, [CATALOGUE.find("lightning-bolt")])
    strike = strike_of(scenes.cast_scene(fixture, 0, scenes.Profile(3, 8), scenes.Profile(3, 7)))
    generator = np.random.default_rng(0)
    kernel = _seconds(lambda: roll_strikes(strike, 0, range(OUTCOMES)), repeats=20)
    vectorised = _seconds(lambda: numpy_strikes(strike, generator, OUTCOMES), repeats=20)
    return OUTCOMES / kernel, OUTCOMES / vectorised


def _command_seconds(arguments: list[str], repeats: int, environment: Mapping[str, str]) -> float:
    def run() -> None:
        variables = os.environ | dict(environment)
        subprocess.run(COMMAND + arguments, check=True, capture_output=True, env=variables)

    return _seconds(run, repeats)


def main() -> None:
    batch.warm_up()
    for jobs in (1, 2):
        print(f"Matches a second on {jobs} thread(s): {matches_a_second(jobs):,.0f}")
    kernel, vectorised = outcomes_a_second()
    print(f"Kernel: {kernel / 1e6:,.0f} million outcomes a second")
    print(f"NumPy: {vectorised / 1e6:,.0f} million. Ratio: {kernel / vectorised:.1f}")
    print(f"--help: {_command_seconds(['--help'], 3, {}):.2f} s")
    print(f"Warm play of one match: {_command_seconds(ONE_MATCH, 3, {}):.2f} s")
    with tempfile.TemporaryDirectory() as empty:
        cold = _command_seconds(ONE_MATCH, 1, {"NUMBA_CACHE_DIR": empty})
    print(f"Cold play of one match, compile included: {cold:.0f} s")


if __name__ == "__main__":
    main()
