"""The spells that hinder a player or a team for a while."""

import pytest

from pitchlab.sim.board.allowances import can_cast
from pitchlab.sim.board.game import HOME, Action, Skill
from pitchlab.sim.board.queries import has_zone
from pitchlab.sim.board.record.counts import Tally
from tests.pitch import (
    BADLY_HURT,
    BOTH_DOWN,
    BREAKS,
    CAST,
    CASUALTY,
    DEAD,
    FAIL,
    HOLDS,
    NW,
    POW,
    PUSH,
    STUMBLE,
    E,
    N,
    Pitch,
    Pitch2020,
    S,
    W,
)

TOAD = (4, 1, 4, 4)


def stats(player):
    return player.ma, player.st, player.ag, player.av


def acts(pitch, letter):
    """Whether he takes a step when he is told to."""
    before = pitch[letter].square
    return pitch.move(letter, S)[letter].square != before


@pytest.mark.parametrize("spell", ["medusas-gaze", "warpfire"])
def test_the_petrified_and_the_blind_keep_the_ball_and_lose_a_turn_and_their_zone(board, spell):
    pitch = board("A . B c", spell, c="ball").cast("c", dice=[3])
    assert pitch.carrier == "c"
    assert not pitch.move("B", W, dice=[]).turnover
    assert not acts(pitch.next_turn(), "c")
    assert not has_zone(pitch["c"])
    assert has_zone(pitch.next_turn()["c"])
    assert acts(pitch.next_turn(), "c")


@pytest.mark.parametrize("spell", ["medusas-gaze", "warpfire"])
def test_they_give_no_assist_even_with_guard(board, spell):
    pitch = board("A . c B d", spell, c="Guard").cast("c", dice=[3])
    assert pitch.block("B", "d", [PUSH]).block_dice() == 1


@pytest.mark.parametrize("spell", ["medusas-gaze", "warpfire"])
def test_they_cannot_catch(spell):
    pitch = Pitch("A . b c .", spell, "tormented-soul", levels=(2, 1), b="ball")
    pitch.cast("c", dice=[3]).cast("b", spell="tormented-soul", dice=[3, E, E])
    assert pitch.shows("A . b c *")


@pytest.mark.parametrize(("st", "halved"), [(1, 1), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_medusas_gaze_halves_strength_until_the_opponents_turn_ends(st, halved):
    pitch = Pitch("A . b", "medusas-gaze", b=f"ST{st}").cast("b", dice=[3])
    assert [pitch["b"].st, pitch.next_turn()["b"].st, pitch.next_turn()["b"].st] == [
        halved,
        halved,
        st,
    ]


def test_medusas_gaze_takes_skills_and_leaves_traits(board):
    pitch = board("A . B c", "medusas-gaze", B="ST1 Block", c="Block Stunty Regeneration")
    pitch.cast("c", dice=[3]).block("B", "c", [BOTH_DOWN, HOLDS])
    assert pitch.status("c") == "prone"
    assert pitch.has("c", "Stunty")
    assert pitch.has("c", "Regeneration")
    assert pitch.next_turn(2).has("c", "Block")


def test_a_failed_gaze_falls_on_the_caster():
    pitch = Pitch("A . b", "medusas-gaze", A="Block ball").cast("b", dice=[2])
    assert (pitch.carrier, pitch.turnover, pitch["b"].st) == ("A", False, 3)
    pitch.next_turn()
    assert (pitch["A"].st, has_zone(pitch["A"]), pitch.has("A", "Block")) == (1, False, False)
    assert acts(pitch.next_turn(), "A")


def test_warpfire_leaves_strength_and_skills():
    pitch = Pitch("A . b", "warpfire", b="Block").cast("b", dice=[2])
    assert (pitch["b"].st, pitch.has("b", "Block")) == (3, True)


def test_failed_warpfire_blinds_the_caster_through_his_own_next_turn():
    pitch = Pitch("A . b", "warpfire", A="ball").cast("b", dice=[FAIL])
    assert (pitch.carrier, pitch.turnover) == ("A", False)
    assert not acts(pitch.next_turn(2), "A")
    assert has_zone(pitch.next_turn()["A"])


def test_siren_call_is_resisted_on_four_by_each_opponent_within_three(board):
    pitch = board("A B c d e", "siren-call").cast(dice=[4, 3, 4])
    assert [pitch[letter].st for letter in "ABcde"] == [3, 3, 1, 3, 3]
    pitch.next_turn()
    assert [acts(pitch, letter) for letter in "cde"] == [False, True, True]
    assert pitch.next_turn()["c"].st == 3


def test_the_entranced_are_blocked_at_half_strength_but_mark_and_assist(board):
    pitch = board("A . c B d", "siren-call", c="ST4").cast(dice=[4, 1])
    assert pitch.block("B", "d", [PUSH, PUSH]).block_dice() == -2
    pitch = board("A . c B", "siren-call", c="ST5").cast(dice=[4, 1])
    assert pitch.block("B", "c", [PUSH, PUSH]).block_dice() == 2
    assert board("A . c B", "siren-call").cast(dice=[4, 1]).move("B", E, dice=[1, HOLDS]).turnover


def test_one_who_is_entranced_on_the_ground_stays_there():
    pitch = Pitch("A . b", "siren-call", b="prone").cast(dice=[4, 1]).next_turn()
    assert pitch.move("b", dice=[]).status("b") == "prone"


@pytest.mark.parametrize("skill", ["Shadowing", "DivingTackle"])
def test_no_skill_moves_the_entranced(board, skill):
    pitch = board("A . c B .", "siren-call", c=skill).cast(dice=[4, 1]).move("B", E, dice=[3])
    assert pitch.shows("A . c . B")
    assert not pitch.turnover


def test_the_entranced_do_not_run_to_cover_a_pass():
    pitch = Pitch2020(
        "B . . . . C\n. . . . . .\nA . . d . .", "siren-call", B="ball", d="OnTheBall"
    )
    del pitch.cast(dice=[4, 1]).match.loaded_dice
    assert pitch.throw("B", "C").where("d") == (3, 2)


def test_the_entranced_do_not_dump_off(board):
    pitch = board("A . B c . d", "siren-call", c="ball DumpOff AG6 PA2", d="AG6")
    assert pitch.cast(dice=[4, 1]).block("B", "c", [PUSH] * 3).carrier == "c"


@pytest.mark.parametrize("roll", [4, 5, 6])
def test_zap_makes_a_toad_until_the_drive_ends(board, roll):
    pitch = board("A . b", "zap", b="Block Regeneration").cast("b", dice=[2, roll]).next_turn(4)
    assert stats(pitch["b"]) == TOAD
    skills = {skill for skill in Skill if pitch["b"].skills[skill]}
    assert skills == {Skill.DODGE, Skill.LEAP, Skill.STUNTY, Skill.NO_HANDS}
    assert (stats(pitch.end_drive()["b"]), pitch.has("b", "Block")) == ((6, 3, 3, 8), True)


@pytest.mark.parametrize(
    ("scatter", "toads"),
    [([E], "c"), ([E, E], "D"), ([W, W], "A"), ([E, S, NW], "b"), ([E, E, E], "")],
)
def test_zap_scatters_as_often_as_a_low_roll_shows(scatter, toads):
    pitch = Pitch("A . b c D", "zap").cast("b", dice=[2, len(scatter), *scatter])
    assert "".join(letter for letter in "AbcD" if stats(pitch[letter]) == TOAD) == toads
    assert not pitch.turnover


def test_a_zap_that_leaves_the_pitch_is_lost():
    assert Pitch("A . b", "zap", at=(10, 1)).cast("b", dice=[2, 2, N])["b"].st == 3


@pytest.mark.parametrize(("letter", "turnover"), [("b", False), ("B", True)])
def test_a_toad_drops_the_ball(letter, turnover):
    pitch = Pitch(f"A . {letter} .", "zap", **{letter: "ball"}).cast(letter, dice=[2, 4, E])
    assert pitch.shows(f"A . {letter} *")
    assert pitch.turnover == turnover


def test_a_toad_neither_picks_up_nor_catches(board):
    pitch = board("A . B * .", "zap").cast("B", dice=[2, 4]).move("B", E, dice=[E])
    assert pitch.shows("A . . B *")
    pitch = board("A . B C .", "zap", B="ball").cast("C", dice=[2, 4]).hand_off("B", "C", [E])
    assert pitch.shows("A . B C *")


def test_a_toads_injury_stays_with_him(board):
    pitch = board("A . B c", "zap", B="ST1").cast("c", dice=[2, 4])
    pitch.block("B", "c", [POW, 5, CASUALTY, BADLY_HURT]).end_drive()
    assert (pitch.status("c"), pitch["c"].st) == ("casualty", 3)


def test_a_failed_zap_makes_a_toad_of_the_caster_who_neither_casts_nor_earns():
    pitch = Pitch("A b", "zap", levels=(2, 1), b="ST1").cast("b", dice=[2])
    assert (stats(pitch["A"]), pitch.turnover, can_cast(pitch.match, HOME)) == (TOAD, False, False)
    pitch.next_turn(2).block("A", "b", [POW, BREAKS, CASUALTY, DEAD])
    assert pitch.home.tally[Tally.CASTER_SPP] == 0
    assert (pitch.end_drive()["A"].av, can_cast(pitch.match, HOME)) == (7, True)


def test_a_toad_has_no_use_of_what_other_spells_gave_him():
    pitch = Pitch("A . B", "rune-of-fear", "zap", levels=(2, 1)).cast(dice=[3])
    assert not pitch.cast("B", spell="zap", dice=[2, 4]).has("B", "Foul Appearance")


@pytest.mark.parametrize("skill", ["Dodge", "Pass", "Catch", "Sure Feet", "Sure Hands", "Brawler"])
@pytest.mark.parametrize(("roll", "loser", "other"), [(3, "c", "B"), (2, "B", "c")])
def test_by_the_other_ruling_the_imp_takes_whole_skills(skill, roll, loser, other):
    described = dict.fromkeys("Bc", skill.replace(" ", "") + " Pro Block")
    pitch = Pitch("A B . c", "mischievous-imp@whole-skills", **described).cast(dice=[roll])
    assert not pitch.turnover
    assert (pitch.next_turn(4).has(loser, skill), pitch.has(other, skill)) == (False, True)
    assert (pitch.has(loser, "Pro"), pitch.has(loser, "Block")) == (True, True)
    assert pitch.end_drive().has(loser, skill)


@pytest.mark.parametrize(("roll", "dice"), [(FAIL, [1, HOLDS]), (CAST, [1, 6])])
def test_the_imp_takes_one_teams_skill_rerolls(board, roll, dice):
    pitch = board("A . c B", "mischievous-imp", B="Dodge").cast(dice=[roll])
    assert pitch.move("B", E, dice=dice).turnover == (roll == FAIL)


def test_the_imp_leaves_dodge_its_use_in_a_block(board):
    pitch = board("A . B c .", "mischievous-imp", c="Dodge").cast(dice=[CAST])
    assert pitch.block("B", "c", [STUMBLE]).status("c") == "standing"


def test_the_imp_leaves_team_rerolls(board):
    pitch = board("A . c B", "mischievous-imp", B="Dodge", rerolls=1).cast(dice=[FAIL])
    assert (pitch.move("B", E, dice=[1, 6]).turnover, pitch.home.rerolls) == (False, 0)


def twinned(board, diagram, *rules, **described):
    return board(diagram, "evil-twin", *rules, **described).cast("B", dice=[3])


def test_with_an_evil_twin_every_step_is_a_dodge_at_minus_one(board):
    pitch = twinned(board, "A B").move("B", E, E, E, dice=[4, 4, 3, HOLDS])
    assert (pitch.where("B"), pitch.status("B")) == ((4, 0), "prone")


def test_the_twin_adds_to_real_zones(board):
    assert twinned(board, "A B . c").move("B", E, dice=[4, HOLDS]).turnover
    assert not twinned(board, "A B . c").move("B", E, dice=[5]).turnover


def test_the_twin_hinders_a_pick_up_a_catch_and_a_pass(board):
    assert twinned(board, "A B *").move("B", E, dice=[6, 3, E]).turnover
    assert twinned(board, "A B *").move("B", E, dice=[6, 4]).carrier == "B"
    assert twinned(board, "A B C", C="ball").hand_off("C", "B", [3, S]).turnover
    assert twinned(board, "A B C", C="ball").hand_off("C", "B", [4]).carrier == "B"
    needs = 4 if board is Pitch else 5
    assert twinned(board, "A B C", B="ball").throw("B", "C", dice=[needs, 6]).carrier == "C"
    assert twinned(board, "A B C", B="ball").throw("B", "C", dice=[needs - 1, *[S] * 4]).turnover


def test_the_twin_assists_against_his_blocks_and_fouls(board):
    assert twinned(board, "A B c").block("B", "c", [PUSH, PUSH]).block_dice() == -2
    assert twinned(board, "A B c", c="prone").foul("B", "c", [4, 5]).status("c") == "prone"


def test_the_twin_stays_until_the_drive_ends():
    pitch = twinned(Pitch, "A B").next_turn(4)
    assert (pitch["B"].extra_zones, pitch.end_drive()["B"].extra_zones) == (1, 0)


def test_invisibility_does_not_shake_off_the_twin(board):
    for described in ("", "Titchy", "PrehensileTail"):
        pitch = twinned(board, "A B . .\n. . c .", "invisibility", levels=(2, 1), c=described)
        pitch.cast("B", spell="invisibility", dice=[3]).move("B", E, E, dice=[4, 3, HOLDS])
        assert (pitch.where("B"), pitch.status("B")) == ((3, 0), "prone")


def test_a_failed_twin_haunts_the_caster_and_his_later_casts():
    pitch = Pitch("A . b", "evil-twin", levels=(3, 1)).cast("b", dice=[2])
    assert (pitch["A"].extra_zones, pitch["b"].extra_zones, pitch.turnover) == (1, 0, False)
    assert pitch.next_turn(2).cast("b", dice=[3])["b"].extra_zones == 0
    assert pitch.next_turn(2).cast("b", dice=[4])["b"].extra_zones == 1


def trap(board, spell, diagram="A . . b", **described):
    """It holds b, and it is his turn."""
    pitch = board(diagram, spell, **described)
    aim = {"at": pitch.where("b")} if spell == "swamp-call" else {"target": "b"}
    return pitch.cast(**aim, dice=[3]).next_turn()


def escapes(pitch, letter, *dice):
    """Whether he takes a step. If he cannot, his coach is free to think again."""
    before = pitch[letter].square
    return pitch.move(letter, S, dice=dice)[letter].square != before


TRAPS = pytest.mark.parametrize("spell", ["swamp-call", "call-roots"])


@TRAPS
@pytest.mark.parametrize(("st", "needs"), [(1, 6), (3, 4), (4, 3), (6, 2)])
def test_a_trapped_player_moves_only_on_a_strength_roll(board, spell, st, needs):
    assert escapes(trap(board, spell, b=f"ST{st}"), "b", needs)
    pitch = trap(board, spell, b=f"ST{st} Pro Sprint")
    pitch.away.rerolls = 1
    assert not escapes(pitch, "b", needs - 1)
    assert (pitch.turnover, pitch.away.rerolls) == (False, 1)


@TRAPS
def test_one_who_is_stuck_can_block_with_no_follow_up(board, spell):
    for blitz in (False, True):
        pitch = trap(board, spell, "A . . b . \n. . . . C", b="Frenzy")
        action = Action.BLITZ if blitz else Action.BLOCK
        pitch.act("b", action, Action.BLOCK, "C", dice=[1, PUSH])
        assert (pitch.where("b"), pitch.away.tally[Tally.BLOCKS]) == ((3, 0), 1)


@TRAPS
def test_one_who_is_stuck_cannot_hit_and_run(spell, monkeypatch):
    monkeypatch.setattr(
        "pitchlab.sim.referee.actions.blocks.choose_retreat", lambda _, player: player.square - 1
    )
    pitch = trap(Pitch2020, spell, "A . . b D", b="HitAndRun ST9")
    assert pitch.block("b", "D", [1, PUSH, PUSH, PUSH]).where("b") == (3, 0)


@TRAPS
def test_one_who_is_stuck_can_pass_hand_off_foul_and_cast(board, spell):
    diagram = "A . . b c\n. . D . ."
    assert (
        trap(board, spell, diagram, b="ball", D="prone").throw("b", "c", dice=[1, 6, 6]).carrier
        == "c"
    )
    assert trap(board, spell, diagram, b="ball").hand_off("b", "c", [1, 6]).carrier == "c"
    pitch = trap(board, spell, diagram, D="prone").foul("b", "D", [1, 1, 2])
    assert pitch.away.tally[Tally.FOULS] == 1
    assert trap(board, spell, rival=["rune-of-fear"]).cast(dice=[1, 3]).has("b", "Foul Appearance")


@TRAPS
def test_one_who_is_stuck_on_the_ground_stands_on_a_four(spell):
    assert trap(Pitch, spell, b="prone").move("b", dice=[1, 3]).status("b") == "prone"
    assert trap(Pitch, spell, b="prone").move("b", dice=[1, 4]).status("b") == "standing"


@TRAPS
def test_a_trap_ends_with_the_drive(spell):
    pitch = trap(Pitch, spell).set_up().next_turn(2)
    assert pitch.move("b", dice=[])["b"].moves == 6


def test_the_swamp_takes_everyone_on_nine_squares():
    pitch = Pitch("A . B . c\n. . . d e\n. . . . f", "swamp-call").cast(at=(3, 0), dice=[3])
    pitch.move("B", dice=[1]).next_turn()
    for letter, dice in (("c", [1]), ("d", [1]), ("e", [1]), ("f", [])):
        assert pitch.move(letter, dice=dice)[letter].moves == (0 if dice else 6)


def test_the_swamp_holds_a_player_until_he_passes_once_and_nobody_who_comes_later():
    pitch = trap(Pitch, "swamp-call", "A . . b . c")
    assert not escapes(pitch, "b", 3)
    pitch.move("c", W, dice=[])
    assert escapes(pitch.next_turn(2), "b", 4)
    assert escapes(pitch.next_turn(2), "b")
    assert escapes(pitch, "c")


def test_a_swamped_player_can_be_pushed_and_is_still_trapped():
    pitch = Pitch("A . B c", "swamp-call").cast(at=(4, 0), dice=[3]).block("B", "c", [PUSH])
    assert pitch.where("c")[0] == 4
    assert not escapes(pitch.next_turn(), "c", 1)


def test_a_failed_swamp_is_round_the_caster():
    pitch = Pitch("A B . c", "swamp-call").cast(at=(3, 0), dice=[2])
    assert not pitch.turnover
    assert not escapes(pitch, "B", 1)
    assert escapes(pitch.next_turn(), "c")
    assert not escapes(pitch.next_turn(), "A", 1)


def test_the_roots_try_again_in_every_turn():
    pitch = trap(Pitch, "call-roots")
    assert escapes(pitch, "b", 4)
    assert not escapes(pitch.next_turn(2), "b", 3)
    assert escapes(pitch.next_turn(2), "b", 4)


def test_the_roots_give_stand_firm_while_they_last(board):
    pitch = board("A . B c", "call-roots").cast("c", dice=[2]).block("B", "c", [PUSH])
    assert pitch.shows("A . B c")
    assert not pitch.end_drive().has("c", "Stand Firm")


def test_failed_roots_grab_the_caster():
    pitch = Pitch("A . b", "call-roots").cast("b", dice=[FAIL])
    assert (pitch.has("A", "Stand Firm"), pitch.turnover) == (True, False)
    assert escapes(pitch.next_turn(), "b")
    assert not escapes(pitch.next_turn(), "A", 3)
