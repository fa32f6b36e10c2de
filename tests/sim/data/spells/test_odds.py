"""Odds worked out from the source by brute force, against the referee and its ordinary dice."""

import copy
from fractions import Fraction

import pytest
from scipy.stats import binomtest

from pitchlab.sim.board.game import Throw
from pitchlab.sim.board.news import News
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.outcomes.exact import exact_odds, sampled_counts
from tests.answers import choose_weather_with
from tests.pitch import Pitch

SAMPLES = 120
MARKED = ["A .\n. .", "A b\n. .", "A b\nc .", "A b\nc d"]  # In no tackle zones, up to three.
CASTING = {
    "lucky-day": ["5/6", "2/3", "1/2", "1/3"],
    "weather-control": ["2/3", "1/2", "1/3", "1/6"],
    "time-bubble": ["1/2", "1/3", "1/6", "1/6"],
}
LIGHTNING = {
    2: {"b down": "175/216", "c down": "175/7776", "b casualty": "4375/46656"},
    3: {"b down": "55/72", "c down": "55/864", "b casualty": "1375/15552", "A casualty": "35/1296"},
    4: {"b down": "25/36", "c down": "25/216", "b casualty": "625/7776"},
}
FIREBALL = {2: "25/324", 3: "25/432", 4: "25/648"}  # Once it has landed on him.
DRAIN = {(1, 1): "1/9", (3, 1): "4/9", (1, 3): "1/36"}

# The board, the spell, where it is aimed, the rest of the set-up, and the odds of some events.
CASES = [
    *(
        (diagram, spell, {"target": "A"}, {}, {"cast": odds})
        for spell, by_zones in CASTING.items()
        for diagram, odds in zip(MARKED, by_zones, strict=True)
    ),
    ("A . b", "warp-bolt", {"target": "b"}, {}, {"b casualty": "1/9", "A casualty": "1/18"}),
    *(
        ("A . b c", "lightning-bolt", {"over": "bc"}, {"b": f"AG{ag}", "c": f"AG{ag}"}, odds)
        for ag, odds in LIGHTNING.items()
    ),
    *(
        ("A . . b", "fireball", {"at": (3, 0)}, {"b": f"AG{ag}"}, {"b casualty": odds})
        for ag, odds in FIREBALL.items()
    ),
    ("A . . . . b", "zap", {"target": "b"}, {}, {"b weakened": "1015/2304"}),
    ("A . b", "stream-of-corruption", {"over": "b"}, {}, {"b down": "2/9"}),
    ("A . . . . b C", "stream-of-corruption", {"over": "b"}, {}, {"b down": "1/3"}),
    ("A . b", "siren-call", {}, {}, {"b weakened": "1/4"}),
    ("A", "weather-control", {}, {}, {"any weather": "1/6"}),
    *(
        (
            "A a",
            "knowledge-drain",
            {"target": "a"},
            {"rival": ["zap"], "levels": levels},
            {"steals": odds},
        )
        for levels, odds in DRAIN.items()
    ),
]


def events(pitch):
    if any(item.value > 0 for item in pitch.heard(News.TEST)[:1]):
        yield "cast"
    for news, word in ((News.KNOCKED_DOWN, "down"), (News.CASUALTY, "casualty")):
        yield from (f"{pitch.letter_of(item.player)} {word}" for item in pitch.heard(news))
    yield from (f"{pitch.letter_of(p.number)} weakened" for p in pitch.match.players if p.st == 1)
    if pitch.heard(News.LEARNS):
        yield "steals"


def scene(monkeypatch, diagram, spell, aim, described):
    """The match at the start, and a trial that casts the spell and names what came of it."""
    start, offers = Pitch(diagram, spell, **described), []

    def choose_weather(match, weathers):
        offers.append(count_bits(weathers))
        return match.weather

    def trial(match):
        pitch = copy.copy(start)
        pitch.match, pitch.news = match, []
        offers.clear()
        return [*events(pitch.cast(**aim)), *["any weather"] * (offers == [5])]

    choose_weather_with(monkeypatch, choose_weather)
    monkeypatch.setattr("pitchlab.sim.referee.actions.sequence.plan_extra_action", lambda *_: False)
    if spell == "fireball":
        monkeypatch.setattr("pitchlab.sim.referee.actions.casting.roll_to_cast", lambda *_: True)
        monkeypatch.setattr(
            "pitchlab.sim.referee.actions.casting.roll_throw", lambda *_: Throw.ACCURATE
        )
    return start.match, trial


@pytest.mark.parametrize("case", CASES, ids=[case[1] for case in CASES])
def test_the_exact_odds_are_the_sources(case, monkeypatch):
    *setting, odds = case
    found = exact_odds(*scene(monkeypatch, *setting))
    assert {event: str(found[event]) for event in odds} == odds


def test_ordinary_dice_agree_with_those_odds(monkeypatch):
    found = []
    for seed, (*setting, odds) in enumerate(CASES):
        with monkeypatch.context() as patch:
            counts, _ = sampled_counts(*scene(patch, *setting), SAMPLES, seed)
        for event, exact in odds.items():
            found.append(binomtest(counts[event], SAMPLES, float(Fraction(exact))).pvalue)
    assert min(found) * len(found) > 0.01  # Holm's first step.
