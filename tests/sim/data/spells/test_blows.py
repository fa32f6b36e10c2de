"""The spells that knock a player over, or take him off the pitch."""

import pytest

from pitchlab.sim.board.game import Status
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import COMPASS, distance
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.rulebook.model.rules.rule import ALTERNATIVE
from tests.pitch import BADLY_HURT, CAST, FAIL, HOLDS, STUNNED, E, N, Pitch, Pitch2020, S, W

ACCURATE, INACCURATE, FUMBLE = 6, 2, 1


def test_lightning_hits_over_agility_with_one_on_each_roll(board):
    pitch = board("A . b c", "lightning-bolt").cast(over="bc", dice=[CAST, 4, 8, 7])
    assert (pitch.status("b"), pitch.status("c"), pitch.turnover) == (
        "knocked-out",
        "standing",
        False,
    )


def test_lightning_that_misses_goes_on_past_players_who_are_down():
    pitch = Pitch("A . b c d", "lightning-bolt", c="prone").cast(
        over="bd", dice=[CAST, 3, 4, HOLDS]
    )
    assert [pitch.status(letter) for letter in "bd"] == ["standing", "prone"]


def test_lightning_reaches_five_squares_two_wide_in_eight_directions():
    pitch = Pitch("A", "lightning-bolt", at=(13, 8))
    origin, aims = pitch["A"].square, pitch.aims()
    assert {len(squares) for squares in aims} == {10}
    assert max(distance(origin, square) for squares in aims for square in squares) == 5
    for direction in COMPASS:
        line = {origin + direction * step for step in range(1, 6)}
        assert sum(line <= squares for squares in aims) == 2


@pytest.mark.parametrize(("die", "struck"), [(1, "b"), (2, "c")])
def test_chance_picks_between_two_players_equally_far(die, struck):
    pitch = Pitch("A . b\n. . c", "lightning-bolt").cast(over="bc", dice=[CAST, die, 12, HOLDS])
    assert [letter for letter in "bc" if pitch.status(letter) == "prone"] == [struck]


def test_lightning_on_a_team_mate_is_a_turnover():
    assert Pitch("A . B", "lightning-bolt").cast(over="B", dice=[CAST, 12, HOLDS]).turnover


def test_lightning_on_the_carrier_scatters_the_ball():
    pitch = Pitch("A . b .", "lightning-bolt", b="ball").cast(over="b", dice=[CAST, 12, HOLDS, E])
    assert pitch.shows("A . b *")


def test_failed_lightning_floors_the_caster_at_plus_one(board):
    pitch = board("A . b", "lightning-bolt").cast(over="b", dice=[FAIL, 7, 9, BADLY_HURT])
    assert (pitch.status("A"), pitch.turnover) == ("casualty", True)


def test_a_fireball_covers_nine_squares_and_is_not_the_teams_pass(board):
    pitch = board("A . b c d e", "fireball")
    pitch.cast(at=(3, 0), dice=[CAST, ACCURATE, 4, 8, 7, 3, 6, HOLDS])
    assert [pitch.status(letter) for letter in "bcde"] == [
        "knocked-out",
        "standing",
        "prone",
        "standing",
    ]
    assert (pitch.home.tally[Tally.PASSES], pitch.turnover) == (0, False)


def test_the_ball_bounces_after_the_whole_blast():
    pitch = Pitch("A . b c .", "fireball", b="ball")
    assert pitch.cast(at=(3, 0), dice=[CAST, ACCURATE, 6, HOLDS, 6, HOLDS, E, E]).shows("A . b c *")


def test_a_fireball_on_a_team_mate_is_a_turnover_only_if_he_has_the_ball():
    assert (
        not Pitch("A . . B", "fireball").cast(at=(3, 0), dice=[CAST, ACCURATE, 6, HOLDS]).turnover
    )
    pitch = Pitch("A . . B", "fireball", B="ball")
    assert pitch.cast(at=(3, 0), dice=[CAST, ACCURATE, 6, HOLDS, E]).turnover


def test_an_inaccurate_fireball_scatters_three_times_and_is_not_rerolled(board):
    pitch = board("A . . b . . . c", "fireball", A="Pass", rerolls=1)
    pitch.cast(at=(3, 0), dice=[CAST, INACCURATE, E, E, E, 6, HOLDS])
    assert (pitch.status("b"), pitch.status("c"), pitch.turnover) == ("standing", "prone", False)


def test_a_fireball_that_scatters_back_onto_the_caster_is_a_turnover():
    assert (
        Pitch("A . . b", "fireball")
        .cast(at=(3, 0), dice=[CAST, INACCURATE, W, W, N, 6, HOLDS])
        .turnover
    )


def test_a_fumbled_fireball_lands_beside_the_caster_and_is_a_turnover(board):
    pitch = board("A . . b", "fireball").cast(at=(3, 0), dice=[CAST, FUMBLE, S, 3])
    assert (pitch.status("A"), pitch.turnover) == ("standing", True)


def test_a_fireball_is_not_thrown_in_or_intercepted():
    pitch = Pitch("A . c b", "fireball", at=(10, 1)).cast(at=(3, 0), dice=[CAST, INACCURATE, N])
    assert pitch.status("b") == pitch.status("c") == "standing"


def test_the_weather_applies_to_a_fireball():
    pitch = Pitch("A . . b", "fireball", "very-sunny").cast(at=(3, 0), dice=[CAST, 3, E, E, E])
    assert pitch.status("b") == "standing"


def test_a_failed_fireball_floors_the_caster_and_rolls_for_his_neighbours(board):
    pitch = board("B A . . c", "fireball").cast(at=(4, 0), dice=[FAIL, 4, HOLDS, 7, STUNNED])
    assert ([pitch.status(p) for p in "ABc"], pitch.turnover) == (
        ["stunned", "prone", "standing"],
        True,
    )


def test_warp_bolt_skips_the_armour_roll(board):
    pitch = board("A . b", "warp-bolt", b="AV10").cast("b", dice=[3, 8])
    assert (pitch.status("b"), pitch.turnover) == ("knocked-out", False)


def test_a_failed_warp_bolt_injures_the_caster_and_is_a_turnover(board):
    pitch = board("A . b", "warp-bolt", "broken-glass").cast("b", dice=[2, 7])
    assert (pitch.status("A"), pitch.turnover) == ("stunned", True)


def test_lightning_that_misses_everyone_stops_at_the_end_of_the_template():
    pitch = Pitch("A . . . . b c", "lightning-bolt").cast(over="b", dice=[CAST, 3])
    assert pitch.status("b") == pitch.status("c") == "standing"


def test_the_one_wide_ruling_narrows_both_templates():
    for spell in ("lightning-bolt", "stream-of-corruption"):
        aims = Pitch("A", f"{spell}{ALTERNATIVE}one-wide", at=(13, 8)).aims()
        assert [len(squares) for squares in aims] == [5] * 8


@pytest.mark.parametrize(("gap", "needs"), [(3, 3), (6, 4), (10, 5), (13, 6)])
def test_a_fireball_is_thrown_by_the_range_ruler(gap, needs):
    def throw(*dice):
        pitch = Pitch("A " + ". " * (gap - 1) + "b", "fireball", at=(2, 6))
        return pitch.cast(at=(gap, 0), dice=[CAST, *dice]).status("b")

    assert throw(needs, 6, HOLDS) == "prone"
    assert throw(needs - 1, N, N, N) == "standing"


def test_a_bb2020_fireball_tests_passing_ability_and_can_go_wild():
    pitch = Pitch2020("A . . b", "fireball", A="PA2").cast(at=(3, 0), dice=[CAST, 2, 6, HOLDS])
    assert pitch.status("b") == "prone"
    pitch = Pitch2020("A . . b . . .", "fireball").cast(at=(6, 0), dice=[CAST, 2, E, 3, 6, HOLDS])
    assert (pitch.status("b"), pitch.turnover) == ("prone", False)


def test_a_fireball_is_not_spent_on_a_range_that_the_weather_forbids():
    assert Pitch("A", "fireball", "weather/blizzard").cast(at=(8, 0), dice=[]).home.casts == 1


def test_a_fireball_does_not_hurt_a_player_who_is_down():
    pitch = Pitch("A . . b", "fireball", b="prone").cast(at=(3, 0), dice=[CAST, ACCURATE, 6])
    assert pitch.heard(News.ARMOUR) == []


def test_the_stream_is_rolled_for_everyone_under_it_and_must_beat_agility_plus_one(board):
    pitch = board("A . b c d e f", "stream-of-corruption", d="prone")
    pitch.cast(over="bce", dice=[3, 5, 8, 4, 5, 9, 7])
    assert [pitch.status(p) for p in "bcef"] == ["prone", "standing", "stunned", "standing"]
    assert not pitch.turnover


def test_each_opposing_zone_on_a_player_adds_one_to_the_stream():
    def stream(*dice):
        pitch = Pitch("A b . . .\n. . . . .", "stream-of-corruption")
        return pitch.cast(over="b", dice=[CAST, *dice]).status("b")

    assert (stream(3), stream(4, HOLDS)) == ("standing", "prone")


def test_a_natural_six_is_not_enough_for_the_stream():
    pitch = Pitch("A . b", "stream-of-corruption", b="AG5").cast(over="b", dice=[CAST, 6])
    assert pitch.status("b") == "standing"


def test_the_stream_floors_team_mates_too_for_a_turnover():
    assert Pitch("A . B", "stream-of-corruption").cast(over="B", dice=[CAST, 5, HOLDS]).turnover


@pytest.mark.parametrize(
    ("spell", "aim", "turnover"),
    [
        ("stream-of-corruption", {"over": "b"}, True),
        ("summon-oni", {}, True),
        ("soul-in-chains", {"target": "b"}, False),
    ],
)
def test_a_failure_that_costs_the_caster_the_rest_of_the_half(board, spell, aim, turnover):
    pitch = board("A . b", spell).cast(**aim, dice=[2])
    assert (pitch.status("A"), pitch.status("b")) == ("reserve", "standing")
    assert pitch.turnover == turnover
    assert short_of_players(pitch).set_up().status("A") == "reserve"
    assert pitch.end_half().set_up().status("A") == "standing"


def short_of_players(pitch):
    """So that everyone who can be fielded is."""
    for team in pitch.match.teams:
        pitch.match.players[team.first + 11].status = Status.SENT_OFF
    return pitch


def test_a_soul_in_chains_misses_the_half_and_drops_the_ball(board):
    pitch = board("A . b .", "soul-in-chains", b="ball").cast("b", dice=[4, E])
    assert pitch.shows("A . . *")
    assert not pitch.turnover
    assert short_of_players(pitch).set_up().status("b") == "reserve"
    assert pitch.end_half().set_up().status("b") == "standing"


def test_a_substitute_replaces_a_soul_in_chains():
    pitch = Pitch("A . b", "soul-in-chains").cast("b", dice=[4]).set_up()
    assert count_bits(pitch.away.on_pitch) == 11


def test_a_caster_who_leaves_with_the_ball_causes_a_turnover():
    assert Pitch("A . b", "soul-in-chains", A="ball").cast("b", dice=[FAIL, S]).turnover


def test_a_tormented_soul_is_stunned_with_no_roll_and_drops_the_ball(board):
    pitch = board("A . b .", "tormented-soul", b="ball").cast("b", dice=[3, E])
    assert pitch.shows("A . b *")
    assert (pitch.status("b"), pitch.turnover) == ("stunned", False)
    assert (pitch.next_turn().status("b"), pitch.next_turn().status("b")) == ("stunned", "prone")


def test_a_player_who_is_down_can_be_tormented():
    assert Pitch("A . b", "tormented-soul", b="prone").cast("b", dice=[3]).status("b") == "stunned"


def test_a_failed_torment_stuns_the_caster_through_his_next_turn():
    pitch = Pitch("A . b", "tormented-soul").cast("b", dice=[2])
    assert pitch.turnover
    assert (pitch.next_turn(2).status("A"), pitch.next_turn().status("A")) == ("stunned", "prone")


@pytest.mark.parametrize(("roll", "status"), [(3, "reserve"), (4, "standing")])
def test_off_for_a_bite_is_rolled_before_every_later_drive(board, roll, status):
    pitch = short_of_players(board("A . b", "mcmurtys").cast("b", dice=[2]))
    assert pitch.status("b") == "standing"
    assert pitch.set_up([roll]).status("b") == status
    assert pitch.end_half().set_up([1]).status("b") == "reserve"
    assert pitch.set_up([6]).status("b") == "standing"


def test_a_hungry_caster_misses_the_rest_of_the_match():
    pitch = short_of_players(Pitch("A . b", "mcmurtys").cast("b", dice=[FAIL]))
    assert (pitch.status("A"), pitch.turnover) == ("reserve", False)
    assert pitch.end_half().set_up().status("A") == "reserve"


@pytest.mark.parametrize("letter", "Bb")
@pytest.mark.parametrize("state", ["knocked-out", "badly-hurt", "seriously-injured"])
def test_healing_hand_sends_one_player_of_either_team_to_the_reserves(letter, state):
    pitch = Pitch(f"A {letter} Z", "healing-hand", Z="badly-hurt", **{letter: state})
    assert (pitch.cast(letter, dice=[2]).status(letter), pitch.status("Z")) == (
        "reserve",
        "casualty",
    )


@pytest.mark.parametrize("state", ["dead", "stunned"])
def test_healing_hand_is_not_for_the_dead_or_for_those_on_the_pitch(state):
    assert Pitch("A B", "healing-hand", B=state).cast("B", dice=[]).home.casts == 1


@pytest.mark.parametrize("state", ["badly-hurt", "seriously-injured", "dead"])
def test_necromancy_raises_one_who_failed_to_regenerate(board, state):
    pitch = board("A B", "necromancy", B=f"Regeneration {state}")
    assert pitch.cast("B", dice=[4]).status("B") == "reserve"


@pytest.mark.parametrize("described", ["dead", "Regeneration knocked-out", "Regeneration"])
def test_necromancy_is_for_nobody_else(described):
    assert Pitch("A B", "necromancy", B=described).cast("B", dice=[]).home.casts == 1


def test_a_fireball_from_out_of_range_is_thrown_as_a_long_bomb():
    """A rule can ban the range, or move him, after he has taken aim. AG 3 then needs a 6."""
    ban = "kind: pitch, effects: [{when: spell-cast, forbid: pass, until: end-of-action}]"
    pitch = Pitch("A . . b", "fireball", ban).cast(at=(3, 0), dice=[CAST, 6, 6, HOLDS])
    assert pitch.status("b") == "prone"
