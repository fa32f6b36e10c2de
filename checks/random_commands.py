"""Every command on a random rule file. It may refuse the file, and may raise nothing else."""

import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import pitchlab
from checks.random_rules import write_random_file
from pitchlab.sim.rulebook.game.editions import DEFAULT_EDITION, EDITIONS

FEW = 4  # Matches.


def _commands(file: Path, edition: str, out: Path) -> dict[str, Callable[..., object]]:
    """Prices are in one edition, so that one gold rate serves them all."""
    priced: dict[str, Any] = {"team": "orc", "against": "skaven", "matches": FEW}
    priced["edition"] = DEFAULT_EDITION
    played: dict[str, Any] = {"with_": file, "edition": edition}
    return {
        "rules": partial(pitchlab.rules, file, edition=edition),
        "new": partial(pitchlab.new, file, out=out / "copy.yaml", edition=edition),
        "stadium": partial(pitchlab.stadium, file, team="orc"),
        "odds injury": partial(pitchlab.odds, "injury", av=8, **played),
        "odds spell": partial(pitchlab.odds, "spell", file, zones=1, edition=edition),
        "odds weather": partial(pitchlab.odds, "weather", matches=FEW, **played),
        "play": partial(pitchlab.play, "goblin", "elf", matches=FEW, **played),
        "replay": partial(pitchlab.replay, "goblin", "elf", match=0, out=out / "a.html", **played),
        "price": partial(pitchlab.price, file, **priced),
        "compare": partial(pitchlab.compare, file, out / "copy.yaml", **priced),
        "sweep": partial(pitchlab.sweep, file, target="20k", out=out / "sweep", **priced),
    }


def commands_answered(seed: int) -> Counter[str]:
    """Those that gave a table for this seed's file."""
    random, answered = Random(seed), Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        write_random_file(random, file := Path(folder, "rules.yaml"), 1)
        for name, command in _commands(file, random.choice(EDITIONS), Path(folder)).items():
            try:
                command()
            except pitchlab.InputError:
                continue
            answered[name] += 1
    return answered
