"""The pitches that may be turned over at half-time."""

import pytest

from pitchlab.sim.board.game import AWAY, HOME
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.rulebook.files.teams import standard_team
from tests.pitch import (
    BADLY_HURT,
    BREAKS,
    CASUALTY,
    HOLDS,
    KNOCKED_OUT,
    POW,
    PUSH,
    SKULL,
    E,
    N,
    Pitch,
    Pitch2020,
    W,
)
from tests.sim.data.pitches.totals import BLIZZARD, CHANGING_WEATHER, GET_THE_REF, NICE, RAIN
from tests.sim.referee.classic.test_ball import lane

BLOOD = {"casualties": (1, 0)}
CHEERS = {"touchdowns": (1, 0)}
AUTUMN = {"casualties": (2, 1)}


@pytest.mark.parametrize(
    ("rule", "first_half", "weather"),
    [
        ("chaos-temple", BLOOD, "sweltering-heat"),
        ("chaos-temple", {"casualties": (0, 1)}, "sweltering-heat"),
        ("chaos-temple", CHEERS, "blizzard"),
        ("nurgles-garden", BLOOD, "pouring-rain"),
        ("nurgles-garden", CHEERS, "blizzard"),
        ("lustrian-temple", CHEERS, "sweltering-heat"),
        ("lustrian-temple", {"touchdowns": (0, 2)}, "sweltering-heat"),
        ("lustrian-temple", BLOOD, "blizzard"),
        ("dark-elf-corsair", CHEERS, "blizzard"),
        ("graveyard", {}, "blizzard"),
        ("rural-idyll", {}, "blizzard"),
        ("arboreal-sanctuary", AUTUMN, "blizzard"),
    ],
)
def test_the_weather_is_rolled_and_then_the_first_half_may_replace_it(rule, first_half, weather):
    pitch = Pitch2020("A", rule).start_match([BLIZZARD])
    assert (pitch.weather, pitch.half_time(**first_half).weather) == ("blizzard", weather)


@pytest.mark.parametrize(
    ("diagram", "action"),
    [
        ("A b", lambda p: p.block("A", "b", [POW, BREAKS, CASUALTY, BADLY_HURT])),
        ("A b", lambda p: p.move("A", W, dice=[1, BREAKS, CASUALTY, BADLY_HURT])),
        ("b\nA", lambda p: p.block("A", "b", [PUSH, CASUALTY, BADLY_HURT])),
    ],
    ids=["block", "dodge", "crowd"],
)
def test_a_casualty_for_any_reason_lights_the_temple_but_only_at_half_time(diagram, action):
    pitch = action(Pitch2020(diagram, "chaos-temple", at=(9, 1)))
    assert (pitch.weather, pitch.half_time().weather) == ("nice", "sweltering-heat")


def test_a_knock_out_is_not_blood_enough():
    pitch = Pitch2020("A b", "chaos-temple").block("A", "b", [POW, BREAKS, KNOCKED_OUT])
    assert pitch.half_time().weather == "nice"


@pytest.mark.parametrize(("first_half", "needs", "fans"), [(BLOOD, 3, 0), ({}, 2, -1)])
def test_the_chaos_temple_trips_rushers_or_else_hushes_the_fans(first_half, needs, fans):
    pitch = Pitch2020("A", "chaos-temple", A="MA0").start_match([NICE]).move("A", E, dice=[2])
    before = [team.support + fans for team in pitch.match.teams]
    assert pitch.half_time(**first_half).move("A", E, dice=[3]).needed() == [2, needs]
    assert [team.support for team in pitch.match.teams] == before


@pytest.mark.parametrize(
    ("rule", "weather"), [("chaos-temple", "sweltering-heat"), ("nurgles-garden", "pouring-rain")]
)
def test_once_flipped_changing_weather_only_moves_the_kick_a_square(rule, weather):
    pitch = Pitch2020("A", rule).half_time(**BLOOD)
    assert pitch.kick_off(GET_THE_REF).ball == (7, 9)
    assert (pitch.kick_off(CHANGING_WEATHER, E).ball, pitch.weather) == ((8, 9), weather)
    assert pitch.end_drive().weather == weather


@pytest.mark.parametrize("rule", ["chaos-temple", "nurgles-garden", "lustrian-temple"])
def test_unflipped_changing_weather_is_as_usual(rule):
    pitch = Pitch2020("A", rule).half_time().kick_off(CHANGING_WEATHER, RAIN)
    assert (pitch.weather, pitch.ball) == ("pouring-rain", (7, 9))


@pytest.mark.parametrize(("edition", "dice"), [(Pitch2020, [2]), (Pitch, [1, 1])])
def test_the_temples_heat_is_the_editions_own(edition, dice):
    pitch = edition("A b", "chaos-temple").half_time(**BLOOD).whistle(dice)
    assert pitch["A"].misses_drive and pitch["b"].misses_drive


@pytest.mark.parametrize(
    ("first_half", "moves"), [(CHEERS, [5, 3, 3, 2]), (BLOOD, [6, 4, 3, 2])], ids=["sunk", "calm"]
)
def test_a_touchdown_sinks_the_corsair_and_slows_everyone_to_no_less_than_three(first_half, moves):
    pitch = Pitch2020("A B c d", "dark-elf-corsair", B="MA4", c="MA3", d="MA2")
    assert [pitch.half_time(**first_half)["A"].ma, *(pitch[each].ma for each in "Bcd")] == moves


def test_on_a_sinking_deck_a_one_keeps_a_player_stunned_for_one_more_turn():
    pitch = Pitch2020(
        "A B C d", "dark-elf-corsair", A="stunned", B="stunned", C="prone", d="stunned"
    )
    pitch.half_time(**CHEERS).start_turn(HOME).end_turn([1, 2])
    assert sorted(pitch.status(each) for each in "AB") == ["prone", "stunned"]
    pitch.start_turn(AWAY).end_turn([6]).start_turn(HOME).end_turn([2])
    assert {pitch.status(each) for each in "ABCd"} == {"prone"}


def test_on_a_calm_deck_he_turns_over_with_no_roll():
    pitch = Pitch2020("A", "dark-elf-corsair", A="stunned").half_time()
    assert pitch.start_turn(HOME).end_turn().status("A") == "prone"


@pytest.mark.parametrize("is_second_half", [False, True])
def test_lustrian_stone_adds_one_to_the_armour_roll_of_a_fall_or_a_block(is_second_half):
    pitch = Pitch2020("A b . . C d", "lustrian-temple")
    if is_second_half:
        pitch.half_time(**CHEERS)
    pitch.block("A", "b", [POW, HOLDS]).move("C", N, dice=[1, HOLDS])
    assert pitch.armour_needed() == [8, 8]


def test_lustrian_stone_adds_nothing_to_a_foul_or_a_stab(monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.actions.blocks.wants_weapon", lambda *_: True)
    pitch = Pitch2020("A b . . C d", "lustrian-temple", b="prone", C="Stab")
    assert pitch.foul("A", "b", [1, 2]).block("C", "d", [HOLDS]).armour_needed() == [9, 9]


def test_the_awoken_temple_has_no_event_at_the_first_kick_off_of_the_half():
    pitch = Pitch2020("A", "lustrian-temple").half_time(**CHEERS).kick_off(GET_THE_REF)
    assert (pitch.home.bribes, pitch.ball, pitch.weather) == (0, (7, 9), "sweltering-heat")
    pitch.match.drive = 2
    assert pitch.kick_off(GET_THE_REF).home.bribes == 1
    assert pitch.kick_off(CHANGING_WEATHER).weather == "sweltering-heat"


def blooming(diagram="A", **described):
    return Pitch2020(diagram, "nurgles-garden", **described).half_time(**BLOOD)


def test_the_blooming_garden_calls_for_a_roll_in_each_square_after_the_sixth():
    assert blooming(A="MA9").move("A", *[E] * 6, dice=[]).where("A") == (6, 0)
    pitch = blooming(A="MA9").move("A", *[E] * 9, dice=[2, 1, HOLDS])
    assert (pitch.where("A"), pitch.status("A"), pitch.turnover) == ((8, 0), "prone", True)
    assert not Pitch2020("A", "nurgles-garden", A="MA9").move("A", *[E] * 9, dice=[]).turnover


def test_a_seventh_square_that_is_a_rush_takes_both_rolls():
    assert blooming().move("A", *[E] * 7, dice=[2, 1, HOLDS]).turnover
    assert blooming().move("A", *[E] * 7, dice=[1, HOLDS]).turnover


def test_a_team_reroll_helps_against_the_plants_and_sure_feet_does_not():
    assert blooming(A="MA7 SureFeet").move("A", *[E] * 7, dice=[1, HOLDS]).turnover
    pitch = blooming(A="MA7")
    pitch.home.rerolls = 1
    assert not pitch.move("A", *[E] * 7, dice=[1, 2]).turnover


def test_the_plants_come_before_a_touchdown_and_a_pick_up():
    pitch = blooming(at=(19, 8), A="MA7 ball").move("A", *[E] * 7, dice=[1, HOLDS, W])
    assert pitch.home.tally[Tally.TOUCHDOWNS] == 0
    pitch = blooming("A . . . . . . *", A="MA7").move("A", *[E] * 7, dice=[1, HOLDS, E])
    assert pitch.where("*") == (8, 0)


def test_standing_up_is_no_square_and_the_count_starts_again_with_each_action():
    pitch = blooming(A="MA9 prone").move("A", *[E] * 6, dice=[])
    assert pitch.move("A", *[W] * 6, dice=[]).where("A") == (0, 0)


def test_the_maggots_spoil_the_pick_up():
    assert blooming("A *").move("A", E, dice=[4]).needed() == [4]


@pytest.mark.parametrize(("race", "gain"), [("undead", 1), ("necromantic", 0), ("khemri", 0)])
def test_night_in_the_graveyard_brings_only_the_undead_a_fan(race, gain, monkeypatch):
    monkeypatch.setattr(Pitch2020, "linemen", standard_team(race, "bb2020"))
    pitch = Pitch2020(".", "graveyard").start_match([NICE])
    expected = [team.support + gain for team in pitch.match.teams]
    assert [team.support for team in pitch.half_time().match.teams] == expected


@pytest.mark.parametrize(("squares", "at_night"), [(3, 1), (6, 1), (7, 0), (11, 0)])
def test_night_in_the_graveyard_allows_only_quick_and_short_passes(squares, at_night):
    dusk, night = (Pitch2020(lane(squares), "graveyard", A="ball PA2") for _ in range(2))
    assert dusk.throw("A", "B", dice=[6, 6]).carrier == "B"
    night.half_time().throw("A", "B", dice=[6, 6] * at_night)
    assert night.home.tally[Tally.PASSES] == at_night


@pytest.mark.parametrize(
    ("casualties", "rushes"), [(None, [3, 4]), ((1, 1), [3, 4]), ((2, 1), [2, 3]), ((0, 3), [2, 3])]
)
def test_summer_gives_an_extra_rush_until_three_casualties_bring_autumn(casualties, rushes):
    pitch = Pitch2020("A b", "arboreal-sanctuary", b="Sprint")
    if casualties:
        pitch.half_time(casualties=casualties)
    assert [pitch[each].rushes for each in "Ab"] == rushes


@pytest.mark.parametrize(("first_half", "breaks_on"), [(AUTUMN, 10), ({}, 9)])
def test_autumn_softens_blocks_and_fouls_but_not_falls(first_half, breaks_on):
    pitch = Pitch2020("A b . . C d . . E f", "arboreal-sanctuary", d="prone").half_time(
        **first_half
    )
    pitch.block("A", "b", [POW, HOLDS]).foul("C", "d", [1, 2]).block("E", "f", [SKULL, HOLDS])
    pitch.start_turn(AWAY)
    pitch["f"].moves = 0
    assert pitch.move("f", E, dice=[1, HOLDS]).armour_needed() == [*[breaks_on] * 3, 9]


@pytest.mark.parametrize(("first_half", "status"), [(AUTUMN, "standing"), ({}, "knocked-out")])
def test_in_autumn_the_knocked_out_wake_on_three(first_half, status):
    pitch = Pitch2020("A", "arboreal-sanctuary", A="knocked-out").half_time(**first_half)
    pitch.short_of([Step.KICK, Step.START_TURN], Step.SET_UP, [3])
    assert pitch.status("A") == status
