"""Words of the vocabulary that no built-in rule exercises in full."""

from fractions import Fraction

import pytest

from pitchlab.sim.board.allowances import may_declare
from pitchlab.sim.board.game import Action, KickOff, Skill
from pitchlab.sim.board.news import News
from pitchlab.sim.board.queries import has
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.referee.match.turns import FREE_TURN
from tests.pitch import HOLDS, KNOCKED_OUT, E, Pitch, fixture_with
from tests.sim.referee.effects.rules import stadium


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


def test_first_only_favours_neither_team():
    rule = "when: end-of-turn, roll: D6, for: everyone, needs: 4+, first-only: true,"
    rule += " success: [{miss-next-drive: player}]"
    pitch = Pitch("A b", stadium(rule))
    odds = [pitch.odds(lambda p, x=x: p.step(Step.END_TURN)[x].misses_drive) for x in "Ab"]
    assert odds == [Fraction(3, 8)] * 2


def test_a_condition_tells_friend_from_foe():
    blast = "roll: D6, for: {who: everyone, within: 1, of: target}, needs: 2+"
    rule = spell(f"{blast}, success: [{{knock-down: player, if: {{player: opponent}}}}]")
    pitch = Pitch("A . b C", rule).cast("b", dice=[6, 6, 6, HOLDS])
    assert (pitch.status("b"), pitch.status("C")) == ("prone", "standing")


def test_a_caster_rules_effects_are_for_the_caster():
    effect = "{when: end-of-turn, change: ST, by: +1, until: end-of-next-turn}"
    pitch = Pitch("A B c", f"kind: caster, effects: [{effect}]").step(Step.END_TURN, [])
    assert [pitch[letter].st for letter in "ABc"] == [4, 3, 3]
    assert pitch.step(Step.END_TURN, [], value=FREE_TURN)["A"].st == 3


def test_later_effects_outlive_the_player_whom_an_earlier_one_removes():
    mine = (
        "when: square-entered, roll: D6, needs: 6+, success: "
        "[{injure: player}, {miss-next-drive: player}, {knock-down: {who: others, within: 1}}]"
    )
    pitch = Pitch("A . b", stadium(mine)).move("A", E, dice=[6, KNOCKED_OUT, HOLDS])
    assert (pitch["A"].misses_drive, pitch.status("b")) == (True, "prone")


@pytest.mark.parametrize("action", [Action.HAND_OFF, Action.PASS])
@pytest.mark.parametrize(
    "effect",
    [
        "when: square-entered, forbid: [hand-off, pass], until: end-of-turn",
        "when: ball-released, turnover: player",
    ],
)
def test_an_effect_can_overtake_a_declared_deed(action, effect):
    pitch = Pitch("A . B", stadium(effect), A="ball").act("A", action, action, "B", [E], dice=[])
    assert pitch.carrier == "A"


def test_the_pick_up_comes_before_the_effects_of_its_square():
    pitch = Pitch("A *", stadium("when: square-entered, move-ball: D3, towards: player"))
    assert pitch.move("A", E, dice=[1, E]).turnover


def test_a_roll_for_nobody_is_one_roll_for_the_whole_pitch():
    rule = stadium("when: end-of-turn, roll: D6, needs: 6+, success: [{knock-down: everyone}]")
    assert Pitch("A b", rule).step(Step.END_TURN, [5]).status("A") == "standing"
    assert Pitch("A b", rule).step(Step.END_TURN, [6, HOLDS, HOLDS]).status("b") == "prone"
