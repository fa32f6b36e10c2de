"""Who casts, when and how often, and what each spell needs and reaches."""

import pytest

import pitchlab
from pitchlab.sim.board.allowances import can_cast, may_declare
from pitchlab.sim.board.game import AWAY, HOME, NOBODY, Action, Skill
from pitchlab.sim.board.news import News
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.coach.choices import declare, is_available
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.outcomes.scenes.staging import empty_pitch
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.teams import read_team, standard_team
from tests.conftest import EXAMPLES
from tests.pitch import (
    BADLY_HURT,
    BREAKS,
    CAST,
    CASUALTY,
    DEAD,
    FAIL,
    HOLDS,
    KNOCKED_OUT,
    POW,
    STUNNED,
    E,
    Pitch,
    fixture_with,
)

LEAGUE = str(EXAMPLES / "league.yaml")

# From the source: the roll that each needs, and the race that starts with it.
NEEDS = {
    2: "healing-hand lightning-bolt zap guidance fireball rune-of-protection mcmurtys lucky-day"
    " blizzard waaagh-armour warpfire call-roots",
    3: "medusas-gaze speed-of-light mischievous-imp weather-control long-door invisibility conjure"
    " warp-bolt rune-of-fear stream-of-corruption tormented-soul evil-twin artificer swamp-call",
    4: "knowledge-drain soul-in-chains time-bubble siren-call necromancy summon-oni",
}
RACIAL = {
    "amazon": "siren-call",
    "chaos": "warp-bolt",
    "chaos-dwarf": "rune-of-fear",
    "dark-elf": "tormented-soul",
    "dwarf": "rune-of-protection",
    "elf": "artificer",
    "goblin": "evil-twin",
    "halfling": "mcmurtys",
    "high-elf": "artificer",
    "human": "lucky-day",
    "khemri": "necromancy",
    "lizardmen": "swamp-call",
    "nippon": "summon-oni",
    "norse": "blizzard",
    "nurgle": "stream-of-corruption",
    "orc": "waaagh-armour",
    "skaven": "warpfire",
    "undead": "necromancy",
    "vampire": "conjure",
    "wood-elf": "call-roots",
}


def names(spells):
    return {spell.id.removeprefix("spell/") for spell in spells}


def row(gap, letter="b"):
    return "A " + ". " * (gap - 1) + letter


def casts_made(pitch):
    return pitch.home.tally[Tally.CASTS]


@pytest.mark.parametrize("edition", ["classic", "bb2020"])
def test_each_of_the_32_spells_has_odds_and_needs_the_sources_roll(edition, monkeypatch):
    needs = {spell: roll for roll, spells in NEEDS.items() for spell in spells.split()}
    assert len(needs) == 32
    assert names(rule for rule in open_catalogue().rules if rule.kind == "spell") == set(needs)
    # Zap! and Fireball scatter in many ways. They are sampled here, as that is quicker.
    monkeypatch.setattr("pitchlab.sim.outcomes.exact.MAX_BRANCHES", 100)
    monkeypatch.setattr("pitchlab.analysis.studies.odds.REFEREE_SAMPLES", 50)
    for spell, roll in needs.items():
        odds = pitchlab.odds("spell", spell, edition=edition).set_index("outcome")
        assert odds["probability"].between(0, 1).all()
        assert open_catalogue().find(spell, "spell").cast == roll
        if spell not in ("zap", "fireball"):
            marked = spell == "knowledge-drain"  # By the rival, who must be next to him.
            assert odds["probability"]["cast"] == pytest.approx((7 - roll - marked) / 6), spell


@pytest.mark.parametrize("edition", ["classic", "bb2020"])
@pytest.mark.parametrize(("race", "spell"), RACIAL.items())
def test_a_rookie_starts_with_his_races_spell(race, spell, edition):
    team = standard_team(race, edition)
    assert names(fixture_with("rookie", home=team, away=team).spells) == {"lightning-bolt", spell}


@pytest.mark.parametrize(
    ("race", "given", "known"),
    [
        ("chaos", ["rookie"], {"lightning-bolt", "warp-bolt"}),
        ("chaos", ["rookie", "fireball"], {"fireball", "warp-bolt"}),
        ("human", ["rookie"], {"lightning-bolt", "lucky-day"}),
        ("human", ["rookie", "conjure"], {"lightning-bolt", "conjure"}),
        ("ogre", ["rookie"], {"lightning-bolt", "conjure"}),
        ("chaos", ["time-bubble"], {"time-bubble"}),
    ],
)
def test_which_spells_a_caster_knows(race, given, known):
    spells = fixture_with(*given, home=standard_team(race, "classic")).spells
    assert {spell.id.removeprefix("spell/") for spell in spells} == known


def test_a_failed_cast_is_used_up_is_not_rerolled_and_need_not_be_a_turnover():
    pitch = Pitch("A B", "time-bubble", rerolls=1).cast("B", dice=[3])
    assert (pitch.home.casts, pitch.home.rerolls, pitch.turnover) == (0, 1, False)
    assert pitch.cast("B", dice=[]).home.tally[Tally.CASTS] == 1


def test_the_caster_has_a_point_less_armour_and_one_cast(board):
    pitch = board("A B", "rookie")
    assert (pitch["A"].av, pitch["B"].av, pitch.home.casts) == (7, 8, 1)


def test_a_caster_costs_100k():
    team = standard_team("orc", "classic")
    assert fixture_with("rookie", home=team).home.value == team.value + 100_000


def test_a_team_file_gives_the_casters_position_level_and_spells(write):
    text = """
    format: 1
    race: human
    players: [{position: Lineman, count: 10}, {position: Blitzer, count: 1}]
    caster: {position: Blitzer, level: 3, spells: [zap, guidance]}
    """
    fixture = fixture_with(away=read_team(write(text, "team.yaml"), "classic"))
    match = empty_pitch(fixture)
    team = match.teams[AWAY]
    caster = match.players[team.caster]
    assert (caster.side, caster.ma, caster.av, caster.skills[Skill.BLOCK]) == (AWAY, 7, 7, 1)
    assert (team.casts, count_bits(team.spells)) == (3, 2)
    assert names(fixture.spells) == {"zap", "guidance"}
    assert not can_cast(match, HOME)


def test_he_may_move_before_he_casts_and_the_range_is_from_there(board):
    pitch = board(row(9), "tormented-soul").cast("b", path=[E, E], dice=[CAST])
    assert (pitch.where("A"), pitch.status("b")) == ((2, 0), "stunned")


@pytest.mark.parametrize("roll", [CAST, FAIL])
def test_he_may_not_move_after_the_attempt(roll, monkeypatch):
    monkeypatch.setattr(
        "pitchlab.sim.referee.actions.sequence.plan_next_leg", lambda *_: pytest.fail("he went on")
    )
    pitch = Pitch("A", "rune-of-fear")
    declare(pitch.match, pitch["A"], Action.CAST, Action.CAST, NOBODY)
    pitch.match.plan.goes_on = True
    pitch.step(Step.START_ACTION, [roll], player=pitch["A"].number)
    assert not is_available(pitch.match, pitch["A"])


def test_one_who_falls_on_the_way_does_not_cast():
    pitch = Pitch("b A .", "rune-of-fear").cast(path=[E], dice=[1, HOLDS])
    assert (pitch.home.casts, pitch.turnover) == (1, True)


def test_there_is_one_cast_in_a_turn_and_it_leaves_the_other_actions(board):
    pitch = board("A B", "rune-of-fear", levels=(3, 1)).cast(dice=[FAIL])
    assert not may_declare(pitch.match, pitch["A"], Action.CAST)
    for action in (Action.BLITZ, Action.PASS, Action.FOUL, Action.HAND_OFF):
        assert may_declare(pitch.match, pitch["B"], action)
    assert may_declare(pitch.next_turn(2).match, pitch["A"], Action.CAST)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_he_has_a_cast_for_each_level_and_may_repeat_a_spell(level):
    pitch = Pitch("A", "rune-of-fear", levels=(level, 1))
    for _ in range(level):
        pitch.cast(dice=[CAST]).next_turn(2)
    assert casts_made(pitch.cast(dice=[])) == level
    assert not can_cast(pitch.end_half().match, HOME)


@pytest.mark.parametrize(
    ("diagram", "described", "needs"),
    [
        ("B A .", {}, 3),
        ("b A .", {}, 4),
        ("b A c", {}, 5),
        ("b A c", {"b": "prone"}, 4),
        ("b A c", {"A": "NervesOfSteel Stunty"}, 5),
    ],
)
def test_each_enemy_tackle_zone_takes_one_from_the_roll(board, diagram, described, needs):
    for roll in (needs - 1, needs):
        pitch = board(diagram, "rune-of-fear", **described).cast(dice=[roll])
        assert pitch.has("A", "Foul Appearance") == (roll == needs)


def test_a_prone_caster_stands_up_first(board):
    pitch = board("A", "rune-of-fear", A="prone").cast(dice=[CAST])
    assert (pitch.status("A"), casts_made(pitch)) == ("standing", 1)
    assert casts_made(board("A", "rune-of-fear", A="prone MA2").cast(dice=[3])) == 0


@pytest.mark.parametrize("state", ["stunned", "knocked-out"])
def test_he_must_be_on_the_pitch_and_standing(state):
    assert casts_made(Pitch("A", "rune-of-fear", A=state).cast(dice=[])) == 0


def test_nobody_else_can_cast():
    assert casts_made(Pitch("A B", "rune-of-fear").act("B", Action.CAST, Action.CAST, dice=[])) == 0


def test_neither_pro_nor_the_team_rerolls_any_die_of_a_spell(board):
    assert board("A", "rune-of-fear", A="Pro", rerolls=1).cast(dice=[2]).home.rerolls == 1
    pitch = board("A . b", "lightning-bolt", A="Pro", rerolls=1).cast(over="b", dice=[CAST, 2])
    assert (pitch.status("b"), pitch.home.rerolls) == ("standing", 1)


@pytest.mark.parametrize(
    ("spell", "reach"),
    [
        ("medusas-gaze", 7),
        ("speed-of-light", 7),
        ("invisibility", 7),
        ("warp-bolt", 7),
        ("tormented-soul", 7),
        ("call-roots", 7),
        ("warpfire", 5),
        ("long-door", 7),
        ("swamp-call", 7),
        ("fireball", 13),
    ],
)
def test_a_spell_reaches_so_far_and_is_not_spent_beyond_that(spell, reach):
    for gap in (reach, reach + 1):
        pitch = Pitch(row(gap) + "\n" + ". " * (gap + 1), spell, at=(2, 6))
        if spell in ("long-door", "swamp-call", "fireball"):
            pitch.cast(at=(gap, 1))
        else:
            pitch.cast("b")
        assert casts_made(pitch) == (gap == reach)


@pytest.mark.parametrize(
    ("spell", "targets"),
    [
        ("soul-in-chains", "bB"),
        ("zap", "bB"),
        ("guidance", "bB"),
        ("time-bubble", "bB"),
        ("evil-twin", "bB"),
        ("waaagh-armour", "bB"),
        ("mcmurtys", "b"),
        ("artificer", "B"),
    ],
)
def test_a_spell_that_reaches_anywhere_on_the_pitch_but_not_the_dugout(spell, targets):
    for letter in "bB":
        pitch = Pitch(row(25, letter), spell, at=(1, 6))
        assert casts_made(pitch.cast(letter)) == (letter in targets)
        pitch = Pitch(f"A {letter}", spell, **{letter: "knocked-out"})
        assert casts_made(pitch.cast(letter)) == 0


def test_warp_bolt_is_for_a_standing_enemy():
    assert casts_made(Pitch("A . B", "warp-bolt").cast("B", dice=[])) == 0
    assert casts_made(Pitch("A . b", "warp-bolt", b="prone").cast("b", dice=[])) == 0


@pytest.mark.parametrize(
    ("spell", "aim"),
    [
        ("speed-of-light", {"target": "B"}),
        ("healing-hand", {"target": "C"}),
        ("guidance", {"target": "B"}),
        ("weather-control", {}),
        ("long-door", {"at": (0, 2)}),
        ("invisibility", {"target": "B"}),
        ("time-bubble", {"target": "B"}),
        ("siren-call", {}),
        ("rune-of-fear", {}),
        ("rune-of-protection", {}),
        ("necromancy", {"target": "C"}),
        ("spell/blizzard", {}),
        ("waaagh-armour", {"target": "B"}),
    ],
)
def test_a_failure_with_no_effect(spell, aim):
    pitch = Pitch("A B C a", spell, rival=["zap"], C="badly-hurt Regeneration")
    pitch.cast(**aim, dice=[FAIL])
    assert (casts_made(pitch), pitch.turnover, pitch.heard(News.EFFECT)) == (1, False, [])


def points(pitch, side=HOME):
    return pitch.match.teams[side].tally[Tally.CASTER_SPP]


@pytest.mark.parametrize(
    ("spell", "aim", "dice"),
    [
        ("warp-bolt", {"target": "b"}, []),
        ("lightning-bolt", {"over": "b"}, [12, BREAKS]),
        ("fireball", {"at": (2, 0)}, [6, 6, BREAKS]),
        ("stream-of-corruption", {"over": "b"}, [6, BREAKS]),
    ],
)
def test_a_spells_casualty_earns_two_star_player_points(board, spell, aim, dice):
    assert points(board("A . b", spell).cast(**aim, dice=[CAST, *dice, CASUALTY, BADLY_HURT])) == 2
    assert points(board("A . b", spell).cast(**aim, dice=[CAST, *dice, KNOCKED_OUT])) == 0


def test_a_casualty_that_is_mended_still_earns_them():
    pitch = Pitch("A . b", "warp-bolt", b="Regeneration").cast("b", dice=[CAST, CASUALTY, DEAD, 4])
    assert (pitch.status("b"), points(pitch)) == ("reserve", 2)


def test_his_own_teams_casualties_earn_nothing():
    dice = [CAST, 12, BREAKS, CASUALTY, DEAD]
    assert points(Pitch("A . B", "lightning-bolt").cast(over="B", dice=dice)) == 0
    assert points(Pitch("A . b", "warp-bolt").cast("b", dice=[FAIL, CASUALTY, DEAD])) == 0


def test_he_earns_points_as_any_player_does_and_nobody_earns_them_for_him():
    hurt = [POW, BREAKS, CASUALTY, BADLY_HURT]
    assert points(Pitch("A b", "zap").block("A", "b", hurt)) == 2
    assert points(Pitch("A . B", "zap", A="ball").throw("A", "B", dice=[6, 6])) == 1
    assert points(Pitch("A", "zap", at=(25, 8), A="ball").move("A", E, dice=[])) == 3
    pitch = Pitch("A . B c", "rune-of-fear").cast(dice=[CAST])
    assert points(pitch.block("B", "c", hurt)) == 0


def test_a_block_that_needs_no_armour_roll_earns_them_too():
    pitch = Pitch("A b", "zap", b="BallAndChain")
    assert points(pitch.block("A", "b", [POW, CASUALTY, BADLY_HURT])) == 2


def test_both_teams_can_have_casters_each_with_his_own_casts_and_points(board):
    pitch = board("A B . a b", "warp-bolt", rival=["warp-bolt"])
    assert [pitch[letter].av for letter in "ABab"] == [7, 8, 7, 8]
    pitch.cast("b", dice=[CAST, STUNNED]).next_turn()
    assert (pitch.home.casts, pitch.away.casts) == (0, 1)
    pitch.cast("B", dice=[CAST, CASUALTY, BADLY_HURT])
    assert (pitch.away.casts, points(pitch), points(pitch, AWAY)) == (0, 0, 2)


def test_he_cannot_cast_his_rivals_spell():
    pitch = Pitch("A . a", "zap", rival=["warp-bolt"])
    assert casts_made(pitch.cast("a", spell="warp-bolt", dice=[])) == 0


def test_the_away_casters_template_and_backfire_are_his_own():
    pitch = Pitch("B . a", rival=["lightning-bolt"]).next_turn()
    assert pitch.cast(over="B", dice=[CAST, 12, HOLDS]).status("B") == "prone"
    pitch = Pitch("A . a", "warp-bolt", rival=["warp-bolt"]).next_turn()
    pitch.cast("A", dice=[FAIL, STUNNED])
    assert (pitch.status("A"), pitch.status("a"), pitch.turnover) == ("standing", "stunned", True)


def drain(roll, *more, levels=(1, 1)):
    pitch = Pitch("A a", "knowledge-drain", rival=["warp-bolt"], levels=levels)
    return pitch.cast("a", dice=[roll, *more])


@pytest.mark.parametrize(
    ("levels", "needs"),
    [((1, 1), 5), ((2, 1), 4), ((3, 1), 3), ((1, 2), 6), ((1, 4), 6), ((6, 1), 2)],
)
def test_knowledge_drain_sets_level_against_level_and_the_rivals_zone_counts(levels, needs):
    assert not can_cast(drain(needs, FAIL, levels=levels).match, AWAY)
    assert can_cast(drain(needs - 1, levels=levels).match, AWAY)


def test_a_drained_caster_is_silent_all_match_and_a_failed_second_roll_does_nothing():
    pitch = drain(CAST, FAIL, levels=(2, 1))
    assert (count_bits(pitch.home.spells), can_cast(pitch.match, HOME)) == (1, True)
    assert pitch.next_turn().cast("A", dice=[]).away.casts == 1
    assert not can_cast(pitch.end_half().match, AWAY)


def test_the_second_roll_steals_a_spell_even_a_racial_one():
    assert count_bits(drain(CAST, 3, levels=(2, 1)).home.spells) == 1
    pitch = drain(CAST, 4, levels=(2, 1)).next_turn(2)
    assert pitch.cast("a", spell="warp-bolt", dice=[CAST, STUNNED]).status("a") == "stunned"


def test_a_failed_drain_silences_the_caster_himself():
    pitch = drain(FAIL, levels=(3, 1))
    assert not pitch.turnover
    assert (can_cast(pitch.end_half().match, HOME), can_cast(pitch.match, AWAY)) == (False, True)


@pytest.mark.parametrize(("diagram", "target"), [("A . a", "a"), ("b A . a", "b")])
def test_knowledge_drain_needs_the_rival_caster_next_to_him(diagram, target):
    assert casts_made(Pitch(diagram, "knowledge-drain", rival=["zap"]).cast(target, dice=[])) == 0


@pytest.mark.parametrize("state", ["", "knocked-out"])
def test_the_rune_of_protection_silences_the_rival_wherever_he_is(state):
    pitch = Pitch("A . a", "rune-of-protection", rival=["zap"], levels=(2, 1), a=state)
    match = pitch.cast(dice=[2]).end_half().match
    assert (can_cast(match, HOME), can_cast(match, AWAY)) == (True, False)


def test_the_rune_of_protection_stops_no_wizard_and_needs_no_rival():
    pitch = Pitch("A . a", "wizard", rival=["rune-of-protection"]).next_turn().cast(dice=[CAST])
    assert pitch.next_turn().play("lightning-bolt", "a", dice=[2, HOLDS]).status("a") == "prone"


def test_frost_dart_floors_and_slows_until_the_drive_ends():
    pitch = Pitch("A . b", LEAGUE).cast("b", dice=[3, HOLDS])
    assert (pitch.status("b"), pitch["b"].ma) == ("prone", 4)
    assert pitch.step(Step.END_TURN, [])["b"].ma == 4
    assert pitch.step(Step.CLEAR_PITCH, [])["b"].ma == 6
