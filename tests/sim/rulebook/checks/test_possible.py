"""A condition that can never hold is refused, and one that can is not."""

import pytest
from ruamel.yaml import YAML

import pitchlab
from pitchlab.sim.batch import COLUMNS, play_batch, prepare
from pitchlab.sim.rulebook.checks.settling import settled
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.teams import find_team
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.model.rules.rule import Rule

# A moment, a condition that never holds then, and one like it that can.
AT_MOMENTS = [
    ("end-of-turn", "turn: 16", "turn: 8-16"),
    ("end-of-turn", "turn: 9+", "turn: 8+"),
    ("start-of-turn", "turn: 0", "turn: 1 or less"),
    ("end-of-turn", "half: 3", "half: 2"),
    ("end-of-turn", "half: 0", "half: 1"),
    ("half-time", "half: 1", "half: 2"),
    ("start-of-match", "half: 1", "half: 0"),
    ("start-of-match", "touchdowns: 1+", "touchdowns: 0"),
    ("start-of-half", "turn: 1", "turn: 0"),
    ("kick-off", "drive: 0", "drive: 3"),
    ("end-of-drive", "casualties: -1 or less", "lead: -1 or less"),
    ("end-of-drive", "lead: 1+, whose: trailing-team", "lead: 1+, whose: leading-team"),
    ("end-of-turn", "players: carrier, number: 2+", "players: everyone, number: 2+"),
    ("end-of-turn", "during: kick-off", "during: play"),
    ("start-of-drive", "during: play", "during: kick-off"),
    ("start-of-drive", "ball: loose", "kicking: owner"),
    ("kick-off", "turn-of: receivers", "turn-of: kickers"),
    ("kick-off", "kicking: receivers", "kicking: visitors"),
    ("kick-off", "natural: 13", "natural: 12"),
    ("injury-rolled", "natural: 1", "natural: 2"),
    ("end-of-turn", "turn-of: inactive-team", "turn-of: receivers"),
    ("ball-lands", "ball: held", "ball: loose"),
    ("picking-up", "has-ball: true", "has-ball: false"),
    ("ball-caught", "has-ball: false", "has-ball: true"),
    ("ball-released", "ball: loose", "ball: held"),
    ("touchdown", "is: down", "is: marked"),
    ("touchdown", "has-ball: true", "touchdowns: 1"),
    ("touchdown", "touchdowns: 0", "touchdowns: 0, whose: visitors"),
    ("going-down", "is: prone", "is: standing"),
    ("knocked-down", "is: standing", "is: prone"),
    ("gone-down", "is: casualty", "is: stunned"),
    ("gone-down", "cause: [foul, crowd]", "cause: [foul, block]"),
    ("square-entered", "came-by: [push, follow-up, fall]", "came-by: rush"),
    ("action-declared", "moved: 1+", "moved: 0"),
    ("roll-made", "roll: dodge, natural: 7+", "roll: armour, natural: 7+"),
    ("roll-made", "roll: armour, natural: 1", "natural: 1"),
    ("roll-made", "natural: 1, result: success", "natural: 2, result: success"),
    ("roll-made", "roll: rush, natural: 6, result: failure", "natural: 6, result: failure"),
    ("gone-down", "with: Block, without: Block", "with: [Block, Dodge], without: Block"),
    ("gone-down", "at-least: {ST: 4}, at-most: {ST: 3}", "at-least: {ST: 3}, at-most: {ST: 3}"),
    ("gone-down", "race: orc, except: {race: orc}", "race: orc, except: {position: lineman}"),
    ("gone-down", "in: centre-field, sideline: 4", "in: centre-field, sideline: 5"),
    ("gone-down", "in: wide-zone, square: [[13, 5]]", "in: wide-zone, square: [[13, 4]]"),
    ("gone-down", "in: own-end-zone, square: [[2, 8]]", "in: own-end-zone, square: [[1, 8]]"),
    ("blocking", "has-ball: true, ball: loose", "has-ball: false, ball: loose"),
]


def effect_at(moment, condition):
    return f"{{when: {moment}, if: {{{condition}}}, fans: +1, for: owner}}"


@pytest.fixture
def check(write):
    def checked(effects, keys="kind: stadium, effects"):
        return pitchlab.rules(write(f"format: 2\nrules:\n  - {{id: ours, {keys}: [{effects}]}}\n"))

    return checked


@pytest.mark.parametrize(("moment", "never", "sometimes"), AT_MOMENTS)
def test_at_a_moment(check, moment, never, sometimes):
    assert len(check(effect_at(moment, sometimes))) == 1
    with pytest.raises(pitchlab.InputError, match="line 3: this can never hold"):
        check(effect_at(moment, never))


@pytest.mark.compiled
@pytest.mark.parametrize("edition", EDITIONS)
def test_the_referee_agrees_that_they_never_hold(edition):
    """These rules do not come from a file, so they are not refused."""
    effects = YAML(typ="base").load(f"[{', '.join(effect_at(*case[:2]) for case in AT_MOMENTS)}]")
    rule = settled(Rule.model_validate({"id": "ours", "kind": "stadium", "effects": effects}))
    teams = [find_team(race, edition) for race in ("goblin-1300", "wood-elf-1300")]
    results = play_batch(prepare(arrange(built_in(), *teams, [rule])), 1, range(100))
    assert results[:, COLUMNS.index("fired")].sum() == 0


@pytest.mark.parametrize(
    "effects",
    [
        "{if: {turn: 16}, modify: rush, by: +1}",
        "{grant: Pro, for: {who: carrier, has-ball: false}}",
        "{grant: Pro, for: {who: everyone, with: Block, without: [Block, Dodge]}}",
        "{when: end-of-turn, if: {half: 1}, do: [stun: carrier, {if: {half: 2}, hurt: carrier}]}",
        "{when: end-of-turn, if: {turn: 1-4}, do: [{if: {turn: 5+}, hurt: carrier}]}",
        "{when: half-time, set-counter: D6}, {if: {counter: 7+}, forbid: foul}",
        "{fix-weather: nice}, {if: {weather: blizzard}, forbid: foul}",
    ],
)
def test_elsewhere_in_a_rule(check, effects):
    with pytest.raises(pitchlab.InputError, match="this can never hold"):
        check(effects)


@pytest.mark.parametrize(
    "effects",
    [
        "{when: ball-caught, do: [drop-ball: player, {if: {has-ball: false}, stun: player}]}",
        "{when: ball-caught, drop-ball: player}, " + effect_at("ball-caught", "has-ball: false"),
        "{when: ball-caught, for: opponent, do: [{if: {has-ball: false}, stun: player}]}",
        "{when: end-of-turn, if: {half: 1}, stun: carrier, otherwise: [{if: {half: 2}, clock: 1}]}",
        "{when: half-time, set-counter: 1}, {when: touchdown, counter: 1}, "
        "{if: {counter: 7+}, forbid: foul}",
        "{fix-weather: nice}, {if: {weather: Nice Weather}, forbid: foul}",
        "{table: kick-off, dice: D16, results: {1-16: nothing}}, "
        + effect_at("kick-off", "natural: 13"),
    ],
)
def test_what_an_effect_can_bring_about_is_allowed(check, effects):
    assert len(check(effects)) == 1


def test_a_casting_roll_of_1_never_succeeds(check):
    spell = "kind: spell, cast: 2+, target: opponent, success"
    assert len(check("{if: {casting-roll: 1-2}, stun: target}", spell)) == 1
    with pytest.raises(pitchlab.InputError, match="a natural 1 fails"):
        check("{if: {casting-roll: 1}, stun: target}", spell)


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        (effect_at("kick-off", "result: time-out"), "the kick-off table of classic has no such"),
        (effect_at("action-declared", "action: punt"), "classic has no such action"),
        (effect_at("gone-down", "tallied: true"), "no effect of yours adds to a `tally`"),
        ("{modify: argue-the-call, by: +1}", "nobody argues the call in classic"),
    ],
)
def test_what_needs_another_edition_or_rule_is_named(check, capsys, effect, reason):
    check(effect)
    assert f"line 3: this effect does nothing: {reason}" in capsys.readouterr().err
