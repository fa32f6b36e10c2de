"""The time to a price, beside that of another installed pitchlab, such as an earlier release.

Run `python -m benchmarks.release PATH/TO/bin/python`. The two run at once, on one thread each, and
each is timed inside its process, with its engine loaded and its gold rate saved.
"""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

CASES = {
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
TIMING = """
import sys, time, pitchlab
pitchlab.price("keg", team="orc", matches=1, seed=time.time_ns() % 10**9)  # Not a saved match.
start = time.process_time()
pitchlab.price(sys.argv[1], team=sys.argv[2], precision="5k", jobs=1)
print(time.process_time() - start)
"""


def seconds(case: tuple[str, str], python: str, folder: str) -> float:
    """Of a core."""
    settings = os.environ | {"PITCHLAB_CACHE": folder}
    command = [python, "-c", TIMING, *case]
    run = subprocess.run(command, capture_output=True, check=True, cwd=folder, env=settings)
    return float(run.stdout)


def main(other: str) -> None:
    ratios = []
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        for case in CASES.items():
            with ThreadPoolExecutor() as pool:
                now, then = pool.map(
                    partial(seconds, case), (sys.executable, other), (ours, theirs)
                )
            ratios.append(now / then)
            print(f"{case[0]} for {case[1]}: {now:.1f} s, against {then:.1f} s", flush=True)
    print(f"The median time to 5k either way is {median(ratios):.2f} of the other's.")


if __name__ == "__main__":
    main(sys.argv[1])
