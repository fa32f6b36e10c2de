"""Home Fans, on the kick-off events of the 3rd edition. The home team has the more fans."""

from fractions import Fraction

import pytest

from pitchlab.sim.board.game import KickOff
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import square_at
from pitchlab.sim.referee.match.steps import Step, on_top, push
from pitchlab.sim.rulebook.files.rules import open_catalogue, select_rules
from pitchlab.sim.rulebook.fixtures.league_fixtures import baseline
from pitchlab.sim.rulebook.packing.match import pack
from tests.pitch import LINEMEN, STUNNED, Pitch, Pitch2020, Pitch2025, S

RIOT, REF, FANS, BAD_KICK, COACHING, ROCK, INVASION = 2, 3, 5, 6, 9, 11, 12


def stadium(diagram="A . . . . b", *rules, fans=(9, 2), board=Pitch, **described):
    pitch = board(diagram, *(rules or ["home-fans"]), at=(10, 3), **described)
    pitch.home.support, pitch.away.support = fans
    return pitch


def invade(pitch):
    push(pitch.match, Step.KICK_OFF_EVENT)
    on_top(pitch.match).result = KickOff.PITCH_INVASION
    return pitch.run()


def odds_of_a_stun(pitch):
    return [pitch.odds(lambda p, who=who: invade(p).status(who) == "stunned") for who in "Ab"]


@pytest.mark.parametrize("board", [Pitch, Pitch2020, Pitch2025])
@pytest.mark.parametrize(("fans", "sixths"), [((9, 2), (1, 2)), ((5, 5), (1, 1)), ((2, 3), (2, 1))])
def test_an_invasion_stuns_on_a_six_or_on_a_five_where_the_others_have_more_fans(
    board, fans, sixths
):
    pitch = stadium(fans=fans, board=board)
    assert odds_of_a_stun(pitch) == [Fraction(count, 6) for count in sixths]
    assert pitch.kick_off(INVASION, 4, 6).status("b") == "stunned"


def test_counting_all_fans_alone_leaves_the_editions_events():
    pitch = stadium("A . . . . b", "kind: stadium, effects: [count-fans: all]", fans=(4, 0))
    assert odds_of_a_stun(pitch) == [Fraction(1, 6), Fraction(5, 6)]


def test_the_other_ruling_keeps_the_editions_table():
    pitch = stadium("A . . . . b", "home-fans@fame", fans=(1, 0)).kick_off(2)
    assert (pitch.home.bribes, pitch.away.bribes) == (1, 1)


@pytest.mark.parametrize(
    ("dice", "rerolls"),
    [((FANS, 1, 2), (1, 0)), ((FANS, 1, 3, 1, 4), (0, 1)), ((COACHING, 3, 3, 1, 2), (0, 1))],
)
def test_one_team_gains_a_reroll_and_fans_count_only_for_cheering(dice, rerolls):
    pitch = stadium(fans=(4, 2)).kick_off(*dice)
    assert (pitch.home.rerolls, pitch.away.rerolls) == rerolls


@pytest.mark.parametrize(("away", "hit"), [(8, "b"), (9, "Ab"), (10, "A")])
def test_a_rock_goes_by_two_dice_and_the_fans(away, hit):
    pitch = stadium().kick_off(ROCK, 2, away, *[STUNNED] * len(hit))
    assert "".join(who for who in "Ab" if pitch.status(who) == "stunned") == hit


@pytest.mark.parametrize(("away", "status"), [(8, "standing"), (10, "sent-off")])
def test_the_team_that_gets_the_ref_is_not_penalised(away, status):
    pitch = stadium("A b", b="prone").kick_off(REF, 2, away)
    assert pitch.foul("A", "b", dice=[1, 1]).status("A") == status


def test_the_ref_recovers_at_half_time():
    pitch = stadium("A b", b="prone").kick_off(REF, 2, 2).start_half(2)
    assert pitch.foul("A", "b", dice=[1, 1]).status("A") == "sent-off"


def test_a_riot_loses_d6_turns_and_a_bad_kick_deviates_2d6():
    assert stadium().kick_off(RIOT, 4).away.turn == 4
    assert stadium().kick_off(BAD_KICK, 3, deviation=(S, 2)).match.ball.square == square_at(7, 13)


def test_a_leagues_own_table_keeps_its_rows_and_its_own_bad_kick():
    own = "events: [{id: bad-kick, effects: [{bribes: +1, for: everyone}]}]"
    table = f"kind: general, {own}, effects: [{{table: kick-off, results: {{3: bad-kick}}}}]"
    assert stadium("A . . . . b", "home-fans", table).kick_off(3).home.bribes == 1
    pitch = stadium("A . . . . b", "home-fans", table).kick_off(6, 1, 6)
    assert pitch.heard(News.KICK_OFF)[0].detail == KickOff.CHEERING_FANS


def test_the_baseline_has_the_same_events():
    catalogue = open_catalogue()
    rules = pack(
        baseline(catalogue, LINEMEN, LINEMEN, select_rules(catalogue, ["home-fans"]))
    ).match.rules
    assert (rules.has_old_events, rules.kick_off.results[BAD_KICK]) == (True, KickOff.BAD_KICK)
