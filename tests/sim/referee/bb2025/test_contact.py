"""The skills of blocks, weapons, fouls and injuries."""

import pytest

from pitchlab.sim.board.game import Action, Casualty, TeamRule
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.placing import set_distracted
from pitchlab.sim.board.rolls.contact import block_assists
from tests.pitch import (
    BOTH_DOWN,
    BREAKS,
    CASUALTY,
    HOLDS,
    POW,
    PUSH,
    SKULL,
    STUNNED,
    E,
    Pitch2025,
    S,
)
from tests.sim.referee.bb2025.editions import alike, differs

# Pairs of dice, for a foul.
MISS, DOUBLE_MISS, HIT, STUN = [1, 2], [1, 1], [6, 5], [1, 2]


@differs(needs=([9, 9], [8, 8]))
@pytest.mark.parametrize("skill", ["MightyBlow", "Claw"])
def test_a_blow_counts_for_a_defender_and_for_one_who_falls(game, needs, skill):
    pitch = game("A b", A=skill, b=skill).block("A", "b", dice=[BOTH_DOWN, HOLDS, HOLDS])
    assert pitch.armour_needed() == needs


def test_a_distracted_player_keeps_claws_and_loses_mighty_blow():
    def needs(skill):
        pitch = Pitch2025("A b", b=skill)
        set_distracted(pitch.match, pitch["b"], True)
        return pitch.block("A", "b", dice=[SKULL, HOLDS]).armour_needed()

    assert (needs("Claw"), needs("MightyBlow")) == ([8], [9])


@differs(needs=(2, 3), dice=(1, 2))
def test_dauntless_comes_after_horns_or_before(game, needs, dice):
    pitch = game("A b", A="Dauntless Horns", b="ST5").blitz("A", "b", dice=[6, *[PUSH] * dice])
    assert (pitch.needed(), pitch.block_dice()) == ([needs], dice)


@differs(dice=([BOTH_DOWN, PUSH], [BOTH_DOWN, HOLDS, HOLDS]), turnover=(False, True))
def test_brawler_in_both_of_a_frenzys_blocks_or_one(game, dice, turnover):
    pitch = game("A b", A="Brawler Frenzy").block("A", "b", dice=[BOTH_DOWN, PUSH, *dice])
    assert pitch.turnover == turnover


@alike
def test_brawler_does_not_work_in_a_blitz(game):
    assert game("A b", A="Brawler").blitz("A", "b", dice=[BOTH_DOWN, HOLDS, HOLDS]).turnover


@pytest.mark.parametrize(("hated", "last"), [(True, PUSH), (False, HOLDS)])
def test_hatred_rerolls_a_skull_against_those_whom_he_hates(hated, last):
    pitch = Pitch2025("A b", A="Hatred")
    pitch["A"].sheet.hates = hated << pitch["b"].number
    assert pitch.blitz("A", "b", dice=[SKULL, last]).turnover != hated


@differs(dice=([PUSH, S], [PUSH]), carrier=(None, "b"))
def test_strip_ball_against_stand_firm(game, dice, carrier):
    pitch = game("A b", A="StripBall", b="ball StandFirm")
    assert pitch.block("A", "b", dice=dice).carrier == carrier


def test_taunt_forces_a_follow_up(monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.actions.pushes.wants_follow_up", lambda *_: False)
    assert Pitch2025("A b", b="Taunt").block("A", "b", dice=[PUSH]).where("A") == (1, 0)


def test_a_gouged_player_gives_no_assist_until_he_has_acted():
    pitch = Pitch2025(". . e .\nA b . C\n. . f .", A="EyeGouge", b="Guard")
    pitch.block("A", "b", dice=[PUSH])

    def against_c():
        return block_assists(pitch.match, pitch["C"], pitch["C"].square, pitch["e"])[1]

    assert (pitch.where("b"), against_c()) == ((2, 1), 0)
    pitch.next_turn().move("b", dice=[]).next_turn()
    assert against_c() == 1


def test_stand_firm_keeps_his_eyes():
    pitch = Pitch2025("A b", A="EyeGouge", b="StandFirm").block("A", "b", dice=[PUSH])
    assert pitch.away.gouged == 0


@pytest.mark.parametrize(("dice", "status"), [([6], "standing"), ([5, HOLDS], "prone")])
def test_steady_footing_keeps_either_player_up_on_a_six(dice, status):
    assert Pitch2025("A b", b="SteadyFooting").block("A", "b", [POW, *dice]).status("b") == status
    pitch = Pitch2025("A b", A="SteadyFooting").block("A", "b", [SKULL, *dice])
    assert (pitch.status("A"), pitch.turnover) == (status, status == "prone")


@pytest.mark.parametrize(("dice", "blocks"), [([6, PUSH], 2), ([5, HOLDS], 1)])
def test_frenzy_strikes_again_only_if_steady_footing_keeps_him_up(dice, blocks):
    pitch = Pitch2025("A b", A="Frenzy", b="SteadyFooting").block("A", "b", [POW, *dice])
    assert len(pitch.heard(News.BLOCK)) == blocks


def test_wrestle_gives_steady_footing_no_roll():
    pitch = Pitch2025("A b", A="Wrestle", b="SteadyFooting Block ball")
    assert pitch.block("A", "b", [BOTH_DOWN, E]).status("b") == "prone"


@pytest.mark.parametrize(("face", "turnover"), [(POW, False), (BOTH_DOWN, True)])
def test_a_saboteur_takes_his_attacker_with_him(face, turnover):
    pitch = Pitch2025("A b", b="Saboteur").block("A", "b", [face, 4, HOLDS])
    assert (pitch.status("A"), pitch.status("b")) == ("prone", "knocked-out")
    assert pitch.turnover == turnover


def test_a_sabotage_that_fails_is_an_ordinary_fall():
    pitch = Pitch2025("A b", b="Saboteur").block("A", "b", [POW, 3, HOLDS])
    assert (pitch.status("A"), pitch.status("b")) == ("standing", "prone")


def test_a_safe_pair_of_hands_puts_the_ball_down_with_no_bounce():
    pitch = Pitch2025("A b", b="ball SafePairOfHands").block("A", "b", [POW, HOLDS])
    gaps = [abs(a - b) for a, b in zip(pitch.where("*"), pitch.where("b"), strict=True)]
    assert (pitch.carrier, max(gaps)) == (None, 1)


@differs(turnover=(False, True))
def test_a_team_mate_pushed_into_the_crowd(game, turnover):
    pitch = game("C D E\n. b .\n. A .", at=(10, 1), A="ST9").block("A", "b", [PUSH] * 3 + [STUNNED])
    assert pitch.turnover == turnover


@differs(moves=(False, True))
def test_hit_and_run_after_a_stab(game, moves):
    pitch = game("A b", A="Stab HitAndRun ST1").block("A", "b", [HOLDS])
    assert (pitch.where("A") != (0, 0)) == moves


@differs(status=("standing", "prone"))
def test_a_chainsaw_that_kicks_back_floors_him(game, status):
    pitch = game("A b", A="Chainsaw").block("A", "b", [1, HOLDS])
    assert (pitch.status("A"), pitch.armour_needed(), pitch.turnover) == (status, [6], True)


@differs(needs=(6, 9))
def test_falling_against_a_chainsaw(game, needs):
    assert game("A b", b="Chainsaw").block("A", "b", [SKULL, HOLDS]).armour_needed() == [needs]


@differs(halted=(False, True))
def test_vomit_ends_a_blitz(game, halted, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "pitchlab.sim.referee.actions.sequence.go_on", lambda _, player: asked.append(player.halted)
    )
    game("A b", A="ProjectileVomit ST1").blitz("A", "b", dice=[2, HOLDS])
    assert asked == [halted]


@differs(news=(News.PLACED_PRONE, News.KNOCKED_DOWN))
def test_a_bomb_lays_him_prone_or_knocks_him_down(game, news):
    pitch = game("A . . b", A="Bombardier")
    pitch.act("A", Action.THROW_BOMB, Action.THROW_BOMB, dice=[6, 1, HOLDS], at=(3, 0))
    assert [item.player for item in pitch.heard(news)] == [pitch["b"].number]


@differs(dice=([4, HOLDS], [1, HOLDS]), throws=(1, 2))
def test_a_caught_bomb_may_go_off_or_is_always_thrown_on(game, dice, throws):
    pitch = game("A . . b", A="Bombardier")
    pitch.act("A", Action.THROW_BOMB, Action.THROW_BOMB, dice=[6, 6, *dice], at=(3, 0))
    assert len(pitch.heard(News.THROW)) == throws


def test_a_lone_fouler_rerolls_the_armour_and_its_double():
    pitch = Pitch2025("A b", A="LoneFouler", b="prone").foul("A", "b", DOUBLE_MISS + HIT + STUN)
    assert (pitch.status("A"), pitch.status("b")) == ("standing", "stunned")


@pytest.mark.parametrize("diagram", ["A b C\n. . .", "A b .\nd . ."])
def test_an_assist_for_either_side_stops_a_lone_fouler(diagram):
    pitch = Pitch2025(diagram, A="LoneFouler", b="prone").foul("A", "b", MISS)
    assert len(pitch.armour_needed()) == 1


@pytest.mark.parametrize(
    ("helper", "marker", "needs"),
    [("Guard", "", 9), ("PutTheBootIn", "", 8), ("PutTheBootIn", "Defensive", 9)],
)
def test_put_the_boot_in_assists_a_foul_while_marked(helper, marker, needs):
    pitch = Pitch2025("A b C d", b="prone", C=helper, d=marker)
    assert pitch.foul("A", "b", MISS).armour_needed() == [needs]


@pytest.mark.parametrize(("skill", "halted"), [("", True), ("QuickFoul", False)])
def test_quick_foul_lets_him_run_on(skill, halted, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "pitchlab.sim.referee.actions.sequence.go_on", lambda _, player: asked.append(player.halted)
    )
    Pitch2025("A b", A=skill, b="prone").foul("A", "b", MISS)
    assert asked == [halted]


@differs(argument=([], [2]), status=("standing", "sent-off"))
def test_a_sneaky_git_whose_double_breaks_armour(game, argument, status):
    pitch = game("A b", A="SneakyGit", b="prone").foul("A", "b", [6, 6, *STUN, *argument])
    assert pitch.status("A") == status


@differs(dice=([1, 2], [1]), status=("standing", "sent-off"))
def test_a_second_bribe_after_one_that_fails(game, dice, status):
    pitch = game("A b", b="prone")
    pitch.home.bribes = 2
    assert pitch.foul("A", "b", DOUBLE_MISS + dice).status("A") == status


@alike
def test_a_coach_who_has_been_ejected_can_still_bribe(game):
    pitch = game("A b", b="prone")
    pitch.home.bribes, pitch.home.coach_ejected = 1, True
    assert not pitch.foul("A", "b", [*DOUBLE_MISS, 2]).turnover


def test_bribery_and_corruption_rerolls_one_ejection():
    pitch = Pitch2025("A b", b="prone")
    pitch.home.special_rules = 1 << TeamRule.BRIBERY_AND_CORRUPTION
    pitch.foul("A", "b", [*DOUBLE_MISS, 1, 6])
    assert (pitch.status("A"), pitch.turnover) == ("standing", True)
    assert pitch.next_turn(2).foul("A", "b", [*DOUBLE_MISS, 1]).home.coach_ejected


@differs(badly_hurt=(6, 8))
def test_the_casualty_table(game, badly_hurt):
    def result(die):
        return game("A b").block("A", "b", [POW, BREAKS, CASUALTY, die])["b"].casualty

    rolled = [result(die) for die in (badly_hurt, badly_hurt + 1, 14, 15)]
    assert rolled == [Casualty.BADLY_HURT, *[Casualty.SERIOUSLY_INJURED] * 2, Casualty.DEAD]


@differs(dice=([16, 4], [4]))
def test_regeneration_comes_after_the_casualty_roll_or_before(game, dice):
    pitch = game("A b", b="Regeneration").block("A", "b", [POW, BREAKS, CASUALTY, *dice])
    assert pitch.status("b") == "reserve"


def recruits(pitch):
    return len(pitch.heard(News.RECRUIT))


@pytest.mark.parametrize(("victim", "raised"), [("ST4", 1), ("ST5", 0), ("Stunty", 0)])
def test_masters_of_undeath_raise_the_dead(victim, raised):
    pitch = Pitch2025("A b", A=victim, b=victim)
    pitch.home.special_rules, pitch.home.recruits = 1 << TeamRule.MASTERS_OF_UNDEATH, 1
    assert recruits(pitch.block("A", "b", [POW, BREAKS, CASUALTY, 16])) == raised


@differs(by_foul=(1, 0), strong=(0, 1))
def test_whom_plague_ridden_infects(game, by_foul, strong):
    fouled, blocked = (
        game("A b", A="PlagueRidden", b="prone"),
        game("A b", A="PlagueRidden ST5", b="ST5"),
    )
    fouled.home.recruits = blocked.home.recruits = 1
    assert recruits(fouled.foul("A", "b", [*HIT, *HIT, 16])) == by_foul
    assert recruits(blocked.block("A", "b", [POW, BREAKS, CASUALTY, 16])) == strong
