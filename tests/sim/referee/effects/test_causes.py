"""A knock-down and a fall are different causes. An ordinary player's armour breaks on 9."""

import pytest

import pitchlab
from pitchlab.sim.board.game import Throw
from pitchlab.sim.referee.actions.thrown_players import CRASHING
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.rulebook.packing.match import pack
from tests.pitch import BREAKS, HOLDS, POW, E, N, Pitch, Pitch2020, Pitch2025, fixture_with


def general(*effects):
    return f"kind: general, effects: [{', '.join(f'{{{each}}}' for each in effects)}]"


def blocked(rule, *dice):
    return Pitch("A b .", rule).block("A", "b", [POW, *dice]), "b"


def tripped(rule, *dice):
    return Pitch("A b", rule).move("A", N, dice=[1, *dice]), "A"


def landed(rule, *dice, board=Pitch, manner=Throw.INACCURATE):
    pitch = board("A . .", rule)
    frame = {"player": pitch["A"].number, "square": pitch.square(2, 0), "value": manner}
    return pitch.step(Step.LAND, [1] * (manner != CRASHING) + list(dice), **frame), "A"


def struck(rule, *dice, falls="false"):
    trap = general(f"when: square-entered, knock-down: player, falls: {falls}")
    return Pitch("A .", rule, trap).move("A", E, dice=dice), "A"


def slipped(rule, *dice):
    return struck(rule, *dice, falls="true")


WAYS = [blocked, struck, tripped, landed, slipped]
COVERS = {
    "knock-down": [1, 1, 0, 0, 0],
    "fall": [0, 0, 1, 1, 1],
    "[knock-down, fall]": [1, 1, 1, 1, 1],
    "[knock-down, dodge]": [1, 1, 1, 0, 0],
    "[knock-down, fall, block]": [1, 1, 1, 1, 1],
    "[dodge, rush, leap]": [0, 0, 1, 0, 0],
}


@pytest.mark.parametrize(("cause", "covered"), COVERS.items())
def test_a_modifier_to_armour(cause, covered):
    rule = general(f"modify: armour, by: +1, if: {{cause: {cause}}}")
    assert [9 - way(rule, HOLDS)[0].armour_needed()[0] for way in WAYS] == covered


@pytest.mark.parametrize(("cause", "covered"), COVERS.items())
def test_a_modifier_to_injuries(cause, covered):
    rule = general(f"modify: injury, by: +1, if: {{cause: {cause}}}")
    falls = [way(rule, BREAKS, 7) for way in WAYS]
    assert [pitch.status(victim) == "knocked-out" for pitch, victim in falls] == covered


@pytest.mark.parametrize(("cause", "covered"), [*COVERS.items(), ("other", [0, 1, 0, 1, 1])])
def test_a_condition(cause, covered):
    rule = general(f"when: gone-down, if: {{cause: {cause}}}, bribes: +1, for: everyone")
    assert [way(rule, HOLDS)[0].home.bribes for way in WAYS] == covered


@pytest.mark.parametrize(("board", "needs"), [(Pitch2020, 9), (Pitch2025, 8)])
def test_one_who_bounces_off_a_player_is_knocked_down_in_bb2020_and_falls_in_bb2025(board, needs):
    rule = general("modify: armour, by: +1, if: {cause: fall}")
    assert landed(rule, HOLDS, board=board, manner=CRASHING)[0].armour_needed() == [needs]


def test_a_redraw_for_both_is_one_for_the_roll():
    def packed(condition):
        rules = pack(
            fixture_with(general(f"redraw: armour, if: {{cause: {condition}}}"))
        ).match.rules
        return rules.effects[rules.effect_count - 1]

    assert packed("[knock-down, fall]").subject.bit_count() == 1
    with pytest.raises(pitchlab.InputError, match="knock-down, fall"):
        packed("knock-down")


@pytest.mark.parametrize("effect", ["modify: armour, by: +1", "when: gone-down, stun: player"])
@pytest.mark.parametrize(("cause", "says"), [("knock-down", "not a fall"), ("fall", "landing")])
def test_the_read_back_says_which(write, effect, cause, says):
    rule = general(f"{effect}, if: {{cause: {cause}}}")
    table = pitchlab.rules(write(f"format: 2\nrules: [{{id: it, {rule}}}]"))
    assert says in table.to_csv()


@pytest.mark.parametrize(
    ("rule", "needs"), [("astrogranite", 8), ("soft-grass", 10), ("lustrian-temple", 8)]
)
def test_the_grounds_that_count_falls_too(rule, needs):
    assert [way(rule, HOLDS)[0].armour_needed() for way in (blocked, tripped)] == [[needs]] * 2
