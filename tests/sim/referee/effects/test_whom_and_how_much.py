"""Amounts that are rolled, players who are named by their place or kind, and the first moments."""

import pytest

import pitchlab
from pitchlab.sim.board.game import HOME, BallState, Skill
from pitchlab.sim.board.queries import is_playing, squad
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.referee.ball.wind import drift
from pitchlab.sim.referee.match.set_up import set_up
from tests.pitch import BREAKS, KNOCKED_OUT, E, N, Pitch, S, fixture_with
from tests.sim.referee.effects.rules import general, stadium


@pytest.mark.parametrize(
    ("by", "changes"), [("D3+1", [2, 3, 4]), ("-D3", [-3, -2, -1]), ("D3 - 2", [-1, 0, 1])]
)
def test_dice_may_be_added_to_or_taken_away(by, changes):
    rule = general(f"when: end-of-turn, change: MA, by: {by}, until: end-of-drive")
    after = [Pitch("A", rule).announce(When.END_OF_TURN, [die])["A"].ma for die in (1, 2, 3)]
    assert after == [6 + change for change in changes]


def test_a_standing_modifier_follows_a_player_into_a_zone():
    rule = general("modify: dodge, by: -1, for: {who: everyone, in: wide-zone}")
    assert Pitch("A\nb", rule, at=(10, 5)).move("A", N, dice=[6]).needed() == [4]
    assert Pitch("b\nA", rule, at=(10, 3)).move("A", S, dice=[6]).needed() == [3]


def test_a_standing_effect_follows_a_players_state():
    pitch = Pitch("A . . b", general("change: AV, by: +1, for: {who: everyone, is: marked}"))
    assert (pitch["b"].av, pitch.move("A", E, E, dice=[])["b"].av) == (8, 9)


@pytest.mark.parametrize(("race", "ma"), [("human", 6), ("orc", 5)])
def test_a_race_may_be_left_out(race, ma):
    rule = general(f"change: MA, by: -1, for: {{who: everyone, except: {{race: {race}}}}}")
    assert Pitch("A", rule)["A"].ma == ma


def test_stats_may_be_written_as_target_numbers():
    rule = general("grant: Pro, for: {who: everyone, at-least: {AG: 2+, AV: 9+}}")
    pitch = Pitch("A B C", rule, A="AG4 AV8", B="AG3 AV8", C="AG4 AV7")
    assert [pitch.has(each, "Pro") for each in "ABC"] == [True, False, False]


def test_what_starts_with_the_match_lasts_through_the_first_half():
    gift = "when: start-of-match, grant: Pro, until: end-of-half"
    pitch = Pitch("A", stadium(gift, "when: start-of-match, rerolls: +1, for: owner"))
    pitch.start_match([7]).match.half = 0
    assert (pitch.start_half(1).has("A", "Pro"), pitch.home.rerolls) == (True, 1)
    assert (pitch.start_half(2).has("A", "Pro"), pitch.home.rerolls) == (False, 0)


def test_a_pick_before_the_set_up_is_from_the_reserves():
    gift = "when: start-of-half, grant: Pro, for: {who: owner, chosen: 2}, until: end-of-half"
    match = Pitch(".", stadium(gift)).start_half(2).match
    assert sum(player.skills[Skill.PRO] for player in squad(match, HOME)) == 2


def test_an_inducement_may_have_several_uses():
    card = "{id: tea, play: start-of-turn, effects: [{rerolls: +1, for: owner}]}"
    pitch = Pitch(".", f"kind: inducement, uses: 2, cards: [{card}]")
    assert pitch.home.hand.bit_count() == 2
    assert pitch.play("tea", dice=[]).home.hand.bit_count() == 1


def test_placing_a_stunned_player_prone_leaves_him_stunned():
    rule = general("when: end-of-turn, knock-down: everyone, unhurt: true, even-if-down: true")
    assert Pitch("a", rule, a="stunned").announce(When.END_OF_TURN).status("a") == "stunned"


GUEST = stadium("when: start-of-drive, summon: {name: X, MA: 4, ST: 3, AG: 3+, AV: 9+}, for: owner")


def test_nobody_is_summoned_while_the_pitch_is_empty():
    assert Pitch(".", GUEST).announce(When.START_OF_DRIVE).home.on_pitch == 0


def test_a_summoned_player_stays_through_a_new_set_up():
    pitch = Pitch("a", GUEST).announce(When.START_OF_DRIVE)
    set_up(pitch.match, HOME, pitch.home.on_pitch)
    (summoned,) = filter(is_playing, squad(pitch.match, HOME))
    assert (pitch.name("X", summoned.number).status("X"), summoned.av) == ("standing", 8)


def test_a_gust_does_not_move_a_ball_that_is_held():
    pitch = Pitch("A", A="ball")
    drift(pitch.match, 1, 3)
    assert (pitch.where("*"), pitch.match.ball.state) == ((0, 0), BallState.HELD)


def test_a_ball_bounces_from_under_a_player_who_is_carried_off():
    pitch = Pitch("A * .\nb . .").move("A", E, dice=[1, BREAKS, KNOCKED_OUT, E])
    assert pitch.shows(". . *\nb . .")


@pytest.mark.parametrize(
    ("effect", "says"),
    [
        ("when: half-time, stun: everyone", "nobody is on the pitch then"),
        ("limit: players, to: 7, for: carrier", "for a whole team"),
        ("when: touchdown, move: player, heading: random, distance: D3-2", "less than 0"),
        ("grant: Pro, for: {who: everyone, except: {race: Orcz}}", "Did you mean 'orc'"),
    ],
)
def test_what_could_not_work_is_refused(effect, says):
    with pytest.raises(pitchlab.InputError, match=says):
        fixture_with(general(effect))
