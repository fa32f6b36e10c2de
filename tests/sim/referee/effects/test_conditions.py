"""What an `if` can test, and the ways to name players."""

import pytest

from pitchlab.sim.board.game import AWAY, HOME
from pitchlab.sim.board.record.counts import Tally
from tests.pitch import BREAKS, HOLDS, POW, PUSH, E, N, Pitch
from tests.sim.referee.effects.rules import general, stadium

BRIBE = "bribes: +1, for: owner"


def in_play(*effects):
    """Turn 3 of the home team, which received, leads 2-1, and has lost three players."""
    pitch = Pitch("A B . c", stadium(*effects), rerolls=2, A="ball")
    pitch.match.receiving, pitch.home.turn, pitch.away.turn = HOME, 3, 2
    pitch.home.tally[Tally.TOUCHDOWNS], pitch.away.tally[Tally.TOUCHDOWNS] = 2, 1
    pitch.away.tally[Tally.CASUALTIES], pitch.home.support, pitch.away.rerolls = 3, 2, 7
    return pitch


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ("half: 1", "half: 2"),
        ("turn: 2-3", "turn: 4+"),
        ("drive: 1", "drive: 2 or more"),
        ("touchdowns: 3", "touchdowns: 2 or less"),
        ("touchdowns: 1, whose: visitors", "touchdowns: 1, whose: owner"),
        ("casualties: 3, whose: owner", "casualties: 1+, whose: visitors"),
        ("lead: 1", "lead: 0+, whose: kickers"),
        ("fans: 2", "fans: 3+"),
        ("rerolls: 2", "rerolls: none"),
        ("rerolls: more-than-turns, whose: visitors", "rerolls: more-than-turns"),
        ("turn-of: leading-team", "turn-of: trailing-team"),
        ("kicking: visitors", "kicking: active-team"),
        ("weather: nice", "weather: [very-sunny, pouring-rain]"),
        ("players: {who: everyone, is: standing}, number: 3", "players: {who: owner, is: down}"),
    ],
)
def test_a_condition_on_the_match(holds, fails):
    pitch = in_play(
        f"when: end-of-turn, if: {{{holds}}}, {BRIBE}",
        f"when: end-of-turn, if: {{{fails}}}, touchdowns: +5, for: owner, otherwise: [{{{BRIBE}}}]",
    )
    assert pitch.end_turn().home.bribes == 2


@pytest.mark.parametrize(
    ("team", "letters"),
    [
        ("kickers", "c"),
        ("receivers", "AB"),
        ("active-team", "AB"),
        ("inactive-team", "c"),
        ("leading-team", "AB"),
        ("trailing-team", "c"),
    ],
)
def test_a_standing_effect_for_a_team_in_a_role(team, letters):
    pitch = in_play(f"change: ST, by: +1, for: {team}").start_turn(HOME)
    assert "".join(each for each in "ABc" if pitch[each].st == 4) == letters


def test_a_standing_effect_follows_the_turn_and_the_score():
    pitch = Pitch(
        "A b",
        general("change: ST, by: +1, for: inactive-team", "change: MA, by: +1, for: trailing-team"),
    )
    pitch.start_turn(AWAY)
    assert (pitch["A"].st, pitch["b"].st, pitch["A"].ma, pitch["b"].ma) == (4, 3, 6, 6)


def test_a_standing_effect_follows_a_number_that_changes_within_a_turn():
    rule = stadium("if: {rerolls: none}, modify: rush, by: -2, for: owner")
    pitch = Pitch("A", rule, rerolls=1, A="MA0").move("A", E, E, dice=[1, 6, 6])
    assert pitch.needed()[-1] == 4


def test_a_standing_effect_follows_a_casualty_within_a_turn():
    rule = general("if: {casualties: 1+}, change: ST, by: +1")
    pitch = Pitch("A b", rule).block("A", "b", [POW, BREAKS, 10, 1])
    assert pitch["A"].st == 4


@pytest.mark.parametrize(
    ("traits", "letters"),
    [
        ("in: own-half", "ABd"),
        ("in: opposing-half", "Ce"),
        ("in: wide-zone", "A"),
        ("in: centre-field", "BCde"),
        ("in: line-of-scrimmage", "Bd"),
        ("is: marked", "Bd"),
        ("is: open", "Ae"),
        ("is: prone", "C"),
        ("has-ball: true", "A"),
        ("at-most: {ST: 2}", "B"),
        ("with: [Block, Dodge]", "de"),
        ("line: along, of: ball", "A"),
        ("line: across, of: ball", "AB"),
        ("position: lineman, race: human", "ABCde"),
    ],
)
def test_players_by_their_traits(traits, letters):
    slowed = "when: end-of-turn, change: MA, to: 1, until: end-of-drive"
    rule = general(f"{slowed}, for: {{who: everyone, {traits}}}")
    diagram = ". . A . . .\n. . . . . .\ne . B d . C"
    pitch = Pitch(diagram, rule, at=(11, 3), A="ball", B="ST2", C="prone", d="Block", e="Dodge")
    pitch.end_turn()
    assert "".join(each for each in "ABCde" if pitch[each].ma == 1) == letters


def test_the_end_zones_are_as_a_players_own_team_sees_them():
    rule = general(
        "when: end-of-turn, stun: {who: everyone, in: own-end-zone}",
        "when: end-of-turn, remove: {who: everyone, in: opposing-end-zone}",
    )
    pitch = Pitch("A\nb", rule, at=(26, 5)).end_turn()
    assert (pitch.status("A"), pitch.status("b")) == ("reserve", "stunned")


def test_the_attacker_and_the_defender_of_a_block():
    rule = general("when: block-rolled, if: {result: pow}, stun: attacker")
    pitch = Pitch("A b", rule).block("A", "b", [POW])
    assert (pitch.status("A"), pitch.status("b")) == ("stunned", "standing")
    rule = general("when: roll-made, if: {roll: foul, result: failure}, stand-up: defender")
    assert Pitch("A b", rule, b="prone").foul("A", "b", [1, 2]).status("b") == "standing"


@pytest.mark.parametrize(("die", "bribes"), [(5, 0), (6, 1)])
def test_the_natural_of_a_roll(die, bribes):
    rule = stadium(f"when: roll-made, if: {{roll: dodge, natural: 6}}, {BRIBE}")
    assert Pitch("b A", rule, A="MA0").move("A", E, dice=[6, die]).home.bribes == bribes


def test_the_action_that_a_player_declared():
    rule = stadium(f"when: action-declared, if: {{action: blitz}}, {BRIBE}")
    assert (
        Pitch("A b . C", rule).move("C", E, dice=[]).blitz("A", "b", dice=[PUSH]).home.bribes == 1
    )


@pytest.mark.parametrize(
    ("cause", "bribes"),
    [("fall", 1), ("block", 1), ("knock-down", 1), ("[knock-down, fall]", 2), ("rush", 0)],
)
def test_why_he_went_down(cause, bribes):
    rule = stadium(f"when: knocked-down, if: {{cause: {cause}}}, {BRIBE}")
    pitch = Pitch("A b . . C d", rule).block("A", "b", [POW, HOLDS]).move("C", N, dice=[1, HOLDS])
    assert pitch.home.bribes == bribes


@pytest.mark.parametrize(("cause", "status"), [("crowd", "knocked-out"), ("block", "reserve")])
def test_an_injury_modifier_for_one_cause(cause, status):
    pitch = Pitch("b\nA", general(f"modify: injury, by: +1, if: {{cause: {cause}}}"), at=(9, 1))
    assert pitch.block("A", "b", [PUSH, 7]).status("b") == status
