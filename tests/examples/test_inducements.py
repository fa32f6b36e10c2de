"""Balls, wizards and prayers from other books. The home team has bought them."""

from dataclasses import replace

import pytest

from pitchlab.sim.board.allowances import is_forbidden
from pitchlab.sim.board.game import AWAY, HOME, Action, Skill
from pitchlab.sim.board.news import News
from pitchlab.sim.board.queries import squad
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.foresight import Question
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.rulebook.files.teams import standard_team
from pitchlab.sim.rulebook.model.teams.members import Member
from tests.answers import answer_with
from tests.examples.examples import example
from tests.pitch import BREAKS, FAIL, HOLDS, STUNNED, E, N, Pitch, Pitch2020

BURNS, RACES, FIZZLES = 2, 6, 1


def lit(diagram, receiving=AWAY, rerolls=0, **described):
    """The coach takes a fuse of four."""
    pitch = Pitch2020(diagram, example("fused-ball"), **described).start_match([7])
    pitch.match.receiving, pitch.home.rerolls = receiving, rerolls
    return pitch.announce(When.START_OF_DRIVE)


def test_the_fuse_burns_by_one_or_two_and_then_the_ball_goes_off():
    pitch = lit("B A c . d\n. e . . .", A="ball", e="prone").end_turn([RACES]).end_turn([5])
    neighbours = [4, HOLDS, 3, 4, BREAKS, STUNNED]
    pitch.end_turn([BURNS, *neighbours, HOLDS, N, N, N, N])
    statuses = [pitch.status(each) for each in "ABcde"]
    assert statuses == ["prone", "prone", "standing", "standing", "stunned"]
    assert pitch.end_turn().where("*") == (1, -4)


def test_two_squares_of_fuse_can_burn_when_only_one_is_left():
    pitch = lit("*").end_turn([RACES]).end_turn([BURNS]).end_turn([RACES, E, E, E, E])
    assert pitch.where("*") == (4, 0)


@pytest.mark.parametrize("rerolls", [0, 1])
def test_a_one_puts_the_fuse_out(rerolls):
    assert lit("*", rerolls=rerolls).end_turn([FIZZLES]).end_turn().home.rerolls == rerolls


def test_a_team_reroll_can_keep_the_fuse_alight(monkeypatch):
    pitch = lit("*", rerolls=1)
    answer_with(monkeypatch, Question.CHOICE, lambda *_: 1)
    pitch.away.rerolls = 1
    assert pitch.end_turn([FIZZLES]).home.rerolls == 0
    assert pitch.end_turn([FIZZLES]).end_turn().away.rerolls == 1


def test_the_fuse_is_lit_only_at_the_owners_kick_off_and_ends_with_the_drive():
    pitch = lit("*", receiving=HOME).end_turn().whistle()
    pitch.match.receiving = AWAY
    pitch.announce(When.START_OF_DRIVE).end_turn([BURNS]).whistle().announce(When.START_OF_DRIVE)
    assert pitch.end_turn().where("*") == (0, 0)


@pytest.mark.parametrize(
    ("lead", "die", "turns"), [(1, 5, (7, 7)), (1, 4, (6, 6)), (-1, 5, (5, 5))]
)
def test_temporal_distortion_moves_both_markers_the_coachs_way_on_a_five(lead, die, turns):
    holder = "b" if lead > 0 else "A"
    pitch = Pitch2020("A . . b", example("temporal-distortion"), **{holder: "ball"}).half_time()
    pitch.home.turn = pitch.away.turn = 6
    pitch.match.teams[HOME if lead > 0 else AWAY].tally[Tally.TOUCHDOWNS] = 1
    pitch.play("distortion", dice=[die])
    assert (pitch.home.turn, pitch.away.turn, pitch.home.hand) == (*turns, 0)


def test_a_coach_who_leads_plays_it_after_an_opposing_turn_late_in_the_match():
    pitch = Pitch2020("A . . b", example("temporal-distortion"), b="ball").half_time((1, 0))
    pitch.home.turn, pitch.away.turn = 6, 7
    assert pitch.start_turn(HOME, [5]).away.turn == 8


def bolt(dice, at=(0, 0), **described):
    pitch = Pitch2020("A .\nb c\nd .\ne .", example("warp-lightning"), d="prone", **described)
    pitch.play("bolt", at=at, dice=dice)
    return [letter for letter in "Abce" if pitch.status(letter) != "standing"], pitch


def test_warp_lightning_floors_the_standing_in_its_row_on_a_three():
    assert bolt([3, 2, HOLDS, 2, 3, 2, HOLDS])[0] == ["A", "e"]


@pytest.mark.parametrize(("at", "victim"), [((0, -5), "A"), ((0, 9), "e")])
def test_a_one_earths_the_bolt_which_starts_from_either_sideline(at, victim):
    assert bolt([3, 1, HOLDS], at)[0] == [victim]


@pytest.mark.parametrize(("armour", "status"), [(8, "stunned"), (9, "knocked-out")])
def test_the_bolts_one_goes_on_the_armour_or_else_on_the_injury(armour, status):
    assert bolt([3, 1, armour, 7])[1].status("A") == status


def test_bad_habits_make_d3_opponents_loners_for_the_whole_match():
    pitch = Pitch2020(".", example("bad-habits")).start_match([7, 2, 1, 5]).end_half().half_time()
    home, away = (
        [player.skills[Skill.LONER] for player in squad(pitch.match, side)] for side in (HOME, AWAY)
    )
    assert (any(home), [level for level in away if level]) == (False, [2, 2])


@pytest.mark.parametrize(
    ("fouler", "victim", "dice", "status"),
    [
        ("a", "B", [6, 5, 1, 2], "sent-off"),
        ("a", "B", [1, 2], "standing"),
        ("B", "a", [6, 5, 1, 2], "standing"),
    ],
)
def test_under_scrutiny_an_opponent_who_breaks_armour_is_sent_off(fouler, victim, dice, status):
    pitch = Pitch2020("a B", example("under-scrutiny"), **{victim: "prone"})
    pitch.start_turn(pitch[fouler].side).away.coach_ejected = True
    assert pitch.foul(fouler, victim, dice).status(fouler) == status


def test_scrutiny_ends_with_the_foul():
    pitch = Pitch2020("a B", example("under-scrutiny"), B="prone").start_turn(AWAY)
    pitch.away.coach_ejected, pitch.away.bribes = True, 1
    assert pitch.foul("a", "B", [6, 5, 1, 2, 2]).foul("a", "B", [1, 2]).status("a") == "standing"


@pytest.fixture
def dwarves(monkeypatch):
    team = standard_team("dwarf", "classic")
    monkeypatch.setattr(
        Pitch, "linemen", replace(team, members=(Member(team.roster.lineman),) * 11)
    )


def resisting(*rules, rival=("warp-bolt",)):
    return Pitch("a . A", example("magic-resistance"), *rules, rival=rival).start_turn(AWAY)


@pytest.mark.usefixtures("dwarves")
def test_on_a_six_dwarves_cancel_a_spell_and_silence_its_caster():
    pitch = resisting().cast("A", dice=[6]).end_half()
    assert not pitch.heard(News.TEST)
    assert is_forbidden(pitch["a"], Action.CAST)


@pytest.mark.usefixtures("dwarves")
def test_on_a_five_the_spell_goes_on():
    pitch = resisting().cast("A", dice=[5, FAIL, HOLDS])
    assert not is_forbidden(pitch["a"], Action.CAST)


@pytest.mark.usefixtures("dwarves")
def test_dwarves_with_a_wizard_resist_neither_a_spell_nor_a_card():
    assert resisting("rune-of-fear").cast("A", dice=[FAIL, HOLDS]).heard(News.TEST)
    pitch = resisting("rune-of-fear", example("warp-lightning"))
    assert pitch.play("bolt", at=(2, 0), dice=[6, 1, HOLDS], side=AWAY).status("A") == "prone"


@pytest.mark.usefixtures("dwarves")
def test_they_can_cancel_a_hired_wizards_spell():
    pitch = resisting(example("warp-lightning")).play("bolt", at=(2, 0), dice=[6], side=AWAY)
    assert pitch.status("A") == "standing"
