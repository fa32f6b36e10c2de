"""How fast odds, their charts and raw rows are. These are parts of `make benchmark`."""

import itertools
from functools import partial

import pitchlab
from benchmarks.timing import best_seconds, cost_of, empty_cache

QUESTIONS = (
    "dice 12D20k6",
    "rush --with mud",
    "pass --edition bb2020 --skill pass --reroll --catcher-ag 2",
    "block --dice 3 --skill frenzy --skill mighty-blow --reroll --with astrogranite",
    "foul --skill dirty-player --bribes 1",
    "spell fireball",
    "spell fireball --edition bb2020 --with very-sunny",
    "spell zap",
    "block --with inducement/prayer",
)
GRIDS = (
    "dodge --ag 1-5 --zones 0-3 --with mud",
    "block --dice -2-3 --av 6-10 --skill block",
    "block --dice -2-3 --av 6-10 --reroll --with astrogranite",
    "foul --av 7-10 --assists 0-4",
    "injury --av 6-10 --armour 0-3 --with astrogranite",
    "spell fireball --av 7-10 --zones 0-4",
    "spell fireball --av 7-10 --zones 0-4 --with very-sunny",
)
ROWS = 10_000_000
MATCHES, STREAMED = 4000, 100_000


def _best_of_three(*words: str) -> float:
    return min(cost_of(*words).seconds for _ in range(3))


def show_odds() -> None:
    """Whole commands, each as a multiple of reading one rule back."""
    least = _best_of_three("rules", "mud")
    print(f"rules mud: {least:.2f} s")
    with empty_cache() as folder:
        for asked in (*QUESTIONS, *GRIDS):
            chart = ("--chart", str(folder / "chart.png")) if asked in GRIDS else ()
            ratio = _best_of_three("odds", *asked.split(), *chart) / least
            print(f"odds {asked}{', with its chart' * bool(chart)}: {ratio:.2f} times as long")


def show_outcomes() -> None:
    for names in (["injury"], ["weather"], ["spell", "fireball"]):
        seconds = best_seconds(partial(pitchlab.outcomes, *names, samples=ROWS), 2)
        print(f"{ROWS:,} rows of outcomes {' '.join(names)}: {seconds:.2f} s")


def show_events() -> None:
    seeds = itertools.count()  # So that `play` finds no match saved.
    with empty_cache() as folder:
        played, listed = (
            best_seconds(lambda f=function: f("human", "orc", matches=MATCHES, seed=next(seeds)), 2)  # type: ignore[misc]
            for function in (pitchlab.play, pitchlab.events)
        )
        print(f"events runs at {played / listed:.2f} of the rate of play")
        file = folder / "events.parquet"
        cost = cost_of("events", "human", "orc", "--matches", str(STREAMED), "--out", str(file))
        size = f"{file.stat().st_size / 1e6:.0f} MB on disk"
    print(f"{STREAMED:,} matches: {cost.seconds:.0f} s, {cost.megabytes:.0f} MB at most, {size}")
