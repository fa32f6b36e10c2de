"""How long `rate` takes, with the engine compiled and the gold rate saved."""

import itertools
import shutil

from benchmarks.timing import cost_of, empty_cache
from pitchlab.analysis.runs.saved import runs_folder
from pitchlab.sim.rulebook.files.teams import DEVELOPED
from pitchlab.sim.rulebook.game.rosters import load_rosters

EDITION = ("--edition", "bb2025")


def show_ratings() -> None:
    teams = map("".join, itertools.product(load_rosters(EDITION[1]), ("", DEVELOPED)))
    questions = {
        "one team": ["orc"],
        "a roster's six positions": ["human", "--by", "position"],
        "64 teams": list(teams)[:64],
    }
    with empty_cache():
        cost_of("price", "mud", "--matches", "1", *EDITION)
        for name, arguments in questions.items():
            shutil.rmtree(runs_folder())
            cost = cost_of("rate", *arguments, *EDITION)
            print(f"Rating {name}: {cost.seconds:.0f} s, {cost.processor_seconds:.0f} s of a core")
