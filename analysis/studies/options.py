"""The options that the studies share, checked before any work starts."""

from collections.abc import Iterable, Sequence
from numbers import Integral
from pathlib import Path
from typing import TypeAlias

from pitchlab.analysis.runs.runner import Runner
from pitchlab.sim.rulebook.basics.documents import looks_like_file
from pitchlab.sim.rulebook.basics.errors import InputError, MistakeError, quoted
from pitchlab.sim.rulebook.basics.values import read_gold
from pitchlab.sim.rulebook.files.teams import own_edition
from pitchlab.sim.rulebook.game.editions import DEFAULT_EDITION, EDITIONS, load_edition
from pitchlab.sim.rulebook.model.rules.rule import Rule

Names: TypeAlias = str | Path | Iterable["Names"] | None  # Ids or files: none, one or several.

Row: TypeAlias = dict[str, object]

MAX_MATCHES = 100_000_000
MAX_JOBS = 1024
BY_AGE = sorted(EDITIONS, key=lambda name: name != DEFAULT_EDITION)  # The later ones have a year.


def listed(names: Names) -> list[str | Path]:
    if names is None:
        return []
    if isinstance(names, str | Path):
        return [names]
    if not isinstance(names, Iterable):
        raise InputError(f"{quoted(names)} is neither an id nor a file.")
    return [name for each in names for name in listed(each)]


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        span = f"from {least:,} to {most:,}"
        raise InputError(f"{name} must be a whole number {span}, not {value!r}.")
    return int(value)


def gold_amount(name: str, value: str | int) -> int:
    try:
        return read_gold(value)
    except MistakeError as error:
        raise InputError(f"{name}: {error}") from None


def checked_seed(seed: int) -> int:
    return whole_number("seed", seed, 0, 2**64 - 1)


def edition_for(edition: str | None, rules: Sequence[Rule], teams: Names = None) -> str:
    """The one asked for, or else that of a team's file, or else the rules' own."""
    if edition is None:
        written = [*filter(None, map(own_edition, listed(teams))), *(r.edition for r in rules)]
        edition = next(iter(written), DEFAULT_EDITION)
    return load_edition(edition).id


def checked_jobs(jobs: int | None) -> int | None:
    return None if jobs is None else whole_number("jobs", jobs, 1, MAX_JOBS)


def open_runner(jobs: int | None, scheduler: str | None) -> Runner:
    if jobs is not None and scheduler is not None:
        raise InputError("give either jobs or a scheduler: a cluster has its own threads.")
    if scheduler is not None and not scheduler.strip():
        raise InputError("scheduler must be an address, like tcp://HOST:8786.")
    return Runner(checked_jobs(jobs), scheduler)


def shareable(name: str | Path) -> str:
    """A file's name without its folders, which a shared page must not give away. An id stays."""
    return Path(name).name if looks_like_file(name) else str(name)


def as_flags(**options: int | Names) -> list[str]:
    """The words of a command line that gives these options, for a page that will be shared."""
    words = []
    for flag, given in options.items():
        for value in [str(given)] if isinstance(given, int) else listed(given):
            words += [f"--{flag}", shareable(value)]
    return words
