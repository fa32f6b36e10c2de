"""The pitches whose weather is their own: Waterlogged, Mega-Maul and Fungal Bog."""

import pytest

from pitchlab.sim.board.game import AWAY, HOME, Action
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.placing import give_ball
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.rulebook.packing.match import pack
from tests.pitch import BOTH_DOWN, HOLDS, POW, PUSH, STUMBLE, E, N, Pitch, Pitch2020, S
from tests.sim.data.pitches.totals import BLIZZARD, CHANGING_WEATHER, GET_THE_REF, NICE, RAIN

DAZZLE, DRIZZLE, DOWNPOUR = 5, 6, 9


def waterlogged(total, diagram="A", **described):
    return Pitch2020(diagram, "waterlogged", **described).start_match([total])


def flooded(diagram, **described):
    return waterlogged(DRIZZLE, diagram, **described).whistle([5])


def test_the_waterlogged_table_serves_at_the_start_and_at_each_change():
    pitch = waterlogged(2)
    found = [pitch.kick_off(CHANGING_WEATHER, total).weather for total in range(2, 13)]
    assert found == ["dazzling-sun"] * 4 + ["light-drizzle"] * 3 + ["brisk-downpour"] * 4


@pytest.mark.parametrize(
    ("total", "throw", "hands"), [(DAZZLE, 5, 3), (DRIZZLE, 4, 3), (DOWNPOUR, 4, 4)]
)
def test_the_sun_spoils_passes_and_the_downpour_handling(total, throw, hands):
    pitch = waterlogged(total, "A * . c . B", c="AG4").throw("A", "B", E, dice=[6, 6, 1, 6])
    assert pitch.heard(News.THROW)[0].value == throw + 1  # It is a short pass.
    assert pitch.needed() == [hands, hands + 2, hands]


@pytest.mark.parametrize(
    ("total", "dice", "breaks_on"),
    [
        (DAZZLE, [], 9),
        (DRIZZLE, [4], 9),
        (DRIZZLE, [5], 10),
        (DOWNPOUR, [2], 9),
        (DOWNPOUR, [3], 10),
    ],
)
def test_rain_may_flood_the_pitch_as_a_drive_ends(total, dice, breaks_on):
    pitch = waterlogged(total, A="MA0").whistle(dice)
    assert pitch.move("A", E, dice=[1, HOLDS]).armour_needed() == [breaks_on]


def test_the_flood_stays_and_softens_a_failed_dodge_but_no_block_or_foul():
    pitch = flooded("A b . . C d . . E f", d="prone").whistle().half_time()
    pitch.kick_off(CHANGING_WEATHER, DAZZLE).block("A", "b", [POW, HOLDS]).foul("C", "d", [1, 2])
    assert pitch.move("E", N, dice=[1, HOLDS]).armour_needed() == [9, 9, 10]


def test_the_flood_softens_a_rush_into_a_block():
    pitch = flooded("A . b", A="MA1").blitz("A", "b", E, dice=[1, HOLDS])
    assert pitch.armour_needed() == [10]


@pytest.mark.parametrize(("die", "status"), [(1, "stunned"), (2, "prone")])
def test_the_flood_may_keep_a_player_stunned(die, status):
    assert flooded("A", A="stunned").start_turn(HOME).end_turn([die]).status("A") == status
    assert waterlogged(DRIZZLE, A="stunned").start_turn(HOME).end_turn().status("A") == "prone"


def windy(diagram="A", **described):
    return Pitch2020(diagram, "mega-maul", **described).start_match()


def snowy(diagram="A", **described):
    return windy(diagram, **described).kick_off(CHANGING_WEATHER, deviation=(E, 1, S, 1))


def test_the_wind_takes_a_kick_d3_squares_before_it_deviates():
    pitch = windy().kick_off(GET_THE_REF, deviation=(E, 3, S, 2))
    assert (pitch.weather, pitch.ball) == ("strong-winds", (10, 10))


def test_the_same_wind_takes_an_inaccurate_pass_before_it_scatters():
    pitch = windy("A . B", A="ball").throw("A", "B", dice=[3, S, 2, E, E, E, E])
    assert pitch.where("*") == (6, 2)
    assert pitch.kick_off(GET_THE_REF, deviation=(1, E, 1)).ball == (8, 9)


def test_the_wind_leaves_an_accurate_pass_and_a_fumble_alone():
    assert windy("A . B", A="ball").throw("A", "B", dice=[4, 3]).carrier == "B"
    assert windy("A . B", A="ball").throw("A", "B", dice=[1, S]).where("*") == (0, 1)


def test_the_wind_drops_after_the_first_drive_and_a_blizzard_can_still_come():
    pitch = windy().end_drive()
    assert (pitch.weather, pitch.kick_off(GET_THE_REF).ball) == ("nice", (7, 9))
    assert pitch.half_time().kick_off(CHANGING_WEATHER).weather == "sudden-blizzard"


def test_the_blizzard_outlasts_its_drive_and_then_the_usual_table_is_back_for_good():
    pitch = snowy().end_drive().half_time()
    assert pitch.weather == "sudden-blizzard"
    assert pitch.kick_off(CHANGING_WEATHER, RAIN).weather == "pouring-rain"
    assert pitch.kick_off(CHANGING_WEATHER, NICE, E, E, E).weather == "nice"


def test_the_blizzard_weakens_a_blitzer_but_not_a_blocker():
    assert snowy("A b").blitz("A", "b", dice=[PUSH, PUSH]).block_dice() == -2
    assert snowy("A b").block("A", "b", [PUSH]).block_dice() == 1
    assert snowy("A b", A="ST1", b="ST1").blitz("A", "b", dice=[PUSH]).block_dice() == 1
    assert snowy("A b", A="Horns").blitz("A", "b", dice=[PUSH]).block_dice() == 1


@pytest.mark.parametrize(("action", "needs"), [(Action.MOVE, 5), (Action.BLITZ, 4)])
def test_a_blitzer_is_weaker_against_tentacles_too(action, needs):
    pitch = snowy("b A", b="ST4 Tentacles").act("A", action, path=[E], dice=[1, 6])
    assert pitch.needed()[0] == needs


@pytest.mark.parametrize(("action", "dice"), [(Action.MOVE, [2]), (Action.BLITZ, [2, HOLDS])])
def test_a_blitzer_is_weaker_at_breaking_tackles_too(action, dice):
    pitch = snowy("b A", A="ST5 AG2 BreakTackle", b="ST5")
    assert pitch.act("A", action, path=[E], dice=dice).turnover == (action == Action.BLITZ)


def test_the_blizzard_adds_to_the_armour_roll_of_a_knock_down_and_nothing_else():
    pitch = snowy("A b . . C d . . E", d="prone", E="MA0").block("A", "b", [POW, HOLDS])
    pitch.foul("C", "d", [1, 2]).move("E", E, dice=[2])
    assert (pitch.armour_needed(), pitch.needed()) == ([8, 9], [2])


def spores(diagram, rule="fungal-bog", **described):
    return Pitch2020(diagram, rule, **described).start_match().kick_off(CHANGING_WEATHER)


@pytest.mark.parametrize("edition", [Pitch, Pitch2020])
def test_the_bog_starts_in_perfect_weather_with_no_roll(edition):
    pitch = edition("A", "fungal-bog")
    pitch.match = pack(pitch.fixture).match
    assert pitch.start_match().weather == "nice"
    assert pitch["A"].ma == 6


def test_changing_weather_brings_the_spores_and_then_the_usual_table():
    pitch = spores("A")
    assert (pitch.ball, pitch.end_drive().half_time().weather) == ((7, 9), "choking-spores")
    assert pitch.kick_off(CHANGING_WEATHER, BLIZZARD).weather == "blizzard"
    assert pitch.kick_off(CHANGING_WEATHER, RAIN).start_turn(HOME).weather == "pouring-rain"


def test_on_a_one_the_spores_drive_off_an_active_player_without_the_ball():
    pitch = spores("A B C d")
    give_ball(pitch.match, pitch["A"])
    pitch.start_turn(HOME, [2]).start_turn(HOME, [1, 1])
    assert [pitch.status(each) for each in "ABCd"] == [
        "standing",
        "reserve",
        "standing",
        "standing",
    ]
    assert not pitch.turnover
    assert pitch.start_turn(AWAY, [1]).status("d") == "reserve"


def test_by_the_other_ruling_each_team_rolls_once_a_drive():
    pitch = spores("A b", "fungal-bog@once-a-drive").start_turn(HOME)
    pitch.announce(When.START_OF_DRIVE, [2, 1])
    assert (pitch.status("A"), pitch.status("b")) == ("standing", "reserve")


@pytest.mark.parametrize(
    ("skills", "dice", "status"),
    [
        ("", [PUSH, 2], "standing"),
        ("", [PUSH, 1, HOLDS], "prone"),
        ("", [PUSH + 1, 1, HOLDS], "prone"),
        ("Dodge", [PUSH, 1, HOLDS], "prone"),
        ("Dodge", [STUMBLE, 1, HOLDS], "prone"),
        ("", [STUMBLE, HOLDS], "prone"),
        ("", [POW, HOLDS], "prone"),
        ("Block", [BOTH_DOWN], "standing"),
    ],
)
def test_in_the_bog_a_push_may_floor_him(skills, dice, status):
    pitch = Pitch2020("A b", "fungal-bog", A="Block", b=skills).block("A", "b", dice)
    assert pitch.status("b") == status


def test_the_bog_is_there_in_the_spores_and_for_a_blitz_and_ends_a_frenzy():
    pitch = spores("A b", A="Frenzy").blitz("A", "b", dice=[PUSH, 1, HOLDS])
    assert (pitch.status("b"), pitch.where("b")[0]) == ("prone", 2)
