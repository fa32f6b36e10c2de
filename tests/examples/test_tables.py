"""Changes to the kick-off and injury tables, from other leagues and books."""

import pytest

from pitchlab.sim.board.game import AWAY, HOME, Casualty, Skill
from pitchlab.sim.board.pitch.geometry import column_of, in_wide_zone
from pitchlab.sim.board.queries import is_playing, squad
from tests.examples.examples import example
from tests.pitch import BREAKS, DEAD, POW, Pitch, Pitch2020


def fielded(pitch, side):
    return [player for player in squad(pitch.match, side) if is_playing(player)]


def test_a_twelve_gives_each_team_a_tomb_guardian_for_the_drive():
    pitch = Pitch2020(".", example("tomb-guardians")).set_up()
    for _ in range(2):
        pitch.kick_off(12)
        for side, columns in ((HOME, range(1, 14)), (AWAY, range(14, 27))):
            *others, guardian = fielded(pitch, side)
            assert (len(others), guardian.ma, guardian.st, guardian.av) == (11, 4, 5, 9)
            assert guardian.skills[Skill.REGENERATION]
            assert column_of(guardian.square) in columns
            assert not in_wide_zone(guardian.square)
        assert [player.st for player in fielded(pitch.set_up(), HOME)] == [3] * 11


def test_the_other_rows_of_the_kick_off_table_stay():
    assert Pitch2020(".", example("tomb-guardians")).kick_off(2).home.bribes == 1


@pytest.mark.parametrize(
    ("skill", "dice", "casualty"),
    [
        ("", [10], Casualty.BADLY_HURT),
        ("MightyBlow", [9], Casualty.BADLY_HURT),
        ("MightyBlow", [10], Casualty.BADLY_HURT),
        ("", [11, DEAD], Casualty.DEAD),
        ("MightyBlow", [12, 4], Casualty.SERIOUSLY_INJURED),
    ],
)
def test_only_a_natural_eleven_or_twelve_maims(skill, dice, casualty):
    pitch = Pitch("A b", example("natural-maiming"), A=skill).block("A", "b", [POW, BREAKS, *dice])
    assert (pitch.status("b"), pitch["b"].casualty) == ("casualty", casualty)


def test_it_holds_for_fouls_and_the_crowd_and_leaves_a_knock_out_alone():
    def maiming(diagram, **described):
        return Pitch(diagram, example("natural-maiming"), **described)

    assert maiming("A b", b="prone").foul("A", "b", [6, 5, 6, 4]).status("b") == "casualty"
    assert maiming("b\nA", at=(9, 1)).block("A", "b", [POW, 10]).status("b") == "casualty"
    assert maiming("A b").block("A", "b", [POW, BREAKS, 9]).status("b") == "knocked-out"
