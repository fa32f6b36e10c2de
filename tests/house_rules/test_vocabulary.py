"""Words of the vocabulary that no built-in rule exercises in full."""

import pytest

from sim.board.match import has, may_declare
from sim.board.witness import News
from sim.board.words import Action, KickOff, Skill
from sim.referee.steps import Step
from tests.pitch import HOLDS, E, Pitch, fixture_with


def stadium(*effects):
    return f"kind: stadium, effects: [{', '.join(f'{{{effect}}}' for effect in effects)}]"


def spell(effect):
    return f"kind: spell, cast: 2+, target: opponent, success: [{{{effect}}}]"


@pytest.mark.parametrize(
    ("whom", "moves"),
    [("owner", (7, 6)), ("visitors", (6, 7)), ("opponent", (6, 7)), ("everyone", (7, 7))],
)
def test_whom_a_standing_effect_is_for(whom, moves):
    pitch = Pitch("A b", stadium(f"change: MA, by: +1, for: {whom}"))
    assert (pitch["A"].ma, pitch["b"].ma) == moves


def test_an_effect_for_the_carrier_follows_the_ball():
    pitch = Pitch("A B", stadium("change: ST, by: +1, for: carrier"), A="ball")
    assert (pitch["A"].st, pitch["B"].st) == (4, 3)
    pitch.hand_off("A", "B", [6])
    assert (pitch["A"].st, pitch["B"].st) == (3, 4)


def test_a_floor_stops_a_fall_and_raises_nobody():
    pitch = Pitch("A B", stadium("change: MA, by: -4, minimum: 3"), B="MA2")
    assert (pitch["A"].ma, pitch["B"].ma) == (3, 2)


def test_a_modifier_with_no_cause_covers_fouls_and_fires_once_a_roll():
    pitch = Pitch("A b", stadium("modify: armor, by: +1"), b="prone").foul("A", "b", [6, 2, 1, 2])
    assert (pitch.status("b"), pitch.match.fired) == ("stunned", 1)


def test_skills_can_be_granted_and_actions_forbidden():
    pitch = Pitch("A . .", stadium("grant: Sure Feet", "forbid: [gfi, blitz]"), A="MA1")
    assert has(pitch["A"], Skill.SURE_FEET)
    assert not may_declare(pitch.match, pitch["A"], Action.BLITZ)
    assert pitch.move("A", E, E, dice=[]).where("A") == (1, 0)


def test_an_extra_rush():
    pitch = Pitch("A", stadium("extra: rush"), A="MA1")
    assert pitch.move("A", *[E] * 5, dice=[2, 2, 2]).where("A") == (4, 0)


@pytest.mark.parametrize(
    ("until", "strengths"),
    [
        ("end-of-turn", [3, 3, 3]),
        ("end-of-next-turn", [2, 3, 3]),
        ("end-of-drive", [2, 2, 3]),
        ("end-of-half", [2, 2, 2]),
    ],
)
def test_how_long_an_effect_lasts(until, strengths):
    pitch = Pitch("A . b", spell(f"change: ST, by: -1, until: {until}")).cast("b", dice=[6])
    assert pitch["b"].st == 2
    moments = (Step.END_TURN, Step.END_TURN, Step.CLEAR_PITCH)
    assert [pitch.step(moment, [])["b"].st for moment in moments] == strengths


def test_an_effect_does_not_stack_with_itself():
    pitch = Pitch("A", stadium("when: square-entered, change: AV, by: -1, until: end-of-drive"))
    assert pitch.move("A", E, E, dice=[])["A"].av == 7


def test_a_redraw_throws_twice_and_keeps_the_second():
    pitch = Pitch("b A .", stadium("redraw: dodge")).move("A", E)
    _first, second = (item.value for item in pitch.heard(News.DICE)[:2])
    assert pitch.turnover == (second < 3)


def test_a_roll_on_entering_a_square_can_end_the_move():
    slip = "when: square-entered, roll: D6, needs: 2+, failure: [{knock-down: player}]"
    pitch = Pitch("A . . .", stadium(slip)).move("A", E, E, E, dice=[2, 1, HOLDS])
    assert (pitch.where("A"), pitch.turnover) == ((2, 0), True)


def test_the_kick_off_table_can_be_remapped():
    table = fixture_with(stadium("remap: kick-off, results: {10-12: 7}")).table("kick-off")
    assert [table[total] for total in (9, 10, 12)] == [
        KickOff.QUICK_SNAP.word,
        *[KickOff.CHANGING_WEATHER.word] * 2,
    ]
