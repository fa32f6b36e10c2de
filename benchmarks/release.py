"""The time of matches and of prices, beside that of another installed pitchlab, such as a release.

Run `python -m benchmarks.release PATH/TO/bin/python`. The two run at once, on one thread each, and
each is timed inside its process, with its engine loaded and any gold rate saved.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from pitchlab.sim.rulebook.game.editions import DEFAULT_EDITION, EDITIONS

PLAIN_MATCHES, CASTERS_MATCHES = "600", "120"  # For each pairing.
CASTERS = ("rookie", "fireball", "zap", "siren-call", "conjure", "weather-control", "wizard")
BUYERS = {
    "astrogranite": "dwarf",
    "mud": "skaven",
    "ball/explosive": "human",
    "pit-traps": "orc",
    "home-reroll": "chaos",
    "skill/guard": "orc",
    "keg": "wood-elf",
    "spell/fireball": "human",
    "spell/zap": "dwarf",
    "spell/guidance": "skaven",
}
# Each seed is new, so that no match is found saved.
PLAYING = """
import sys, time, pitchlab
edition, matches, *rules = sys.argv[1:]
races = ["chaos", "dwarf", "human", "orc", "skaven", "wood-elf"]
def seconds(matches):
    start = time.process_time()
    for home, away in zip(races, races[1:] + races[:1]):
        seed = time.time_ns() % 10**9
        pitchlab.play(home, away, with_=rules, edition=edition, matches=matches, seed=seed, jobs=1)
    return time.process_time() - start
seconds(1)
print(min(seconds(int(matches)) for _ in range(3)))
"""
PRICING = """
import sys, time, pitchlab
pitchlab.price("keg", team="orc", matches=1, seed=time.time_ns() % 10**9)
start = time.process_time()
pitchlab.price(sys.argv[1], team=sys.argv[2], precision="5k", jobs=1)
print(time.process_time() - start)
"""


def seconds(program: str, arguments: Sequence[str], python: str, folder: str) -> float:
    """Of a core."""
    settings = os.environ | {"PITCHLAB_CACHE": folder}
    command = [python, "-c", program, *arguments]
    run = subprocess.run(command, capture_output=True, check=True, cwd=folder, env=settings)
    return float(run.stdout)


def show(title: str, program: str, cases: Mapping[str, Sequence[str]], other: str) -> None:
    print(title)
    ratios = []
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        for name, arguments in cases.items():
            timed = partial(seconds, program, arguments)
            with ThreadPoolExecutor() as pool:
                now, then = pool.map(timed, (sys.executable, other), (ours, theirs))
            ratios.append(now / then)
            print(f"  {name}: {now:.1f} s, against {then:.1f} s, or {now / then:.2f}", flush=True)
    print(f"  The median takes {median(ratios):.2f} times as long as the other's.")


def main(other: str) -> None:
    plain = {edition: (edition, PLAIN_MATCHES) for edition in EDITIONS}
    show("Plain matches", PLAYING, plain, other)
    casters = {rule: (DEFAULT_EDITION, CASTERS_MATCHES, rule) for rule in CASTERS}
    show("Matches with a caster or a wizard", PLAYING, casters, other)
    prices = {f"{rule} for {team}": (rule, team) for rule, team in BUYERS.items()}
    show("A price to 5k either way", PRICING, prices, other)


if __name__ == "__main__":
    main(sys.argv[1])
