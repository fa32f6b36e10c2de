"""The odds of a D6 test: a dodge, a rush, a leap, a pick-up, a catch or a pass."""

from dataclasses import replace

from pitchlab.analysis.commands.odds.flags import (
    Cell,
    Flag,
    Numbers,
    number_flag,
    pieces_of,
    skills_flag,
    stat_flag,
    switch_flag,
    varying,
)
from pitchlab.analysis.commands.odds.kinds.players import (
    USUAL,
    actors_in,
    ball_flag,
    player_flags,
    strength_flag,
)
from pitchlab.analysis.commands.odds.question import Question, SetPiece
from pitchlab.analysis.render.wording import number_of
from pitchlab.analysis.studies.options import Names
from pitchlab.sim.board.game import D6, Range, Skill, Stat, Switch
from pitchlab.sim.outcomes.scenes import handling, moves
from pitchlab.sim.outcomes.scenes.staging import Profile, Scene
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import Edition
from pitchlab.sim.rulebook.game.skills import Talent

MAX_RUSHES = 6
_RANGES = {band.word.removesuffix("-pass"): band for band in Range if band != Range.TOO_FAR}
_SITUATIONS = {
    "dodge": "A player dodges away from an opponent.",
    "rush": "A player who has used up his movement rushes.",
    "leap": "A player leaps over a prone opponent.",
    "pick-up": "A player tries to pick up the ball.",
    "catch": "A player tries to catch the ball.",
    "pass": "A player throws, and nobody intercepts. Success is an accurate pass.",
}
TESTS = tuple(_SITUATIONS)
_MOVES = TESTS[:3]


def _range_flag(given: Numbers, *, is_stated: bool) -> Flag:
    """A band of the ruler, by its name."""

    def band(piece: int | str) -> str:
        word = normalise(piece).removesuffix("-pass")
        word = "long-bomb" if word == "bomb" else word
        if word not in _RANGES:
            raise InputError(unknown("range", piece, _RANGES))
        return word

    def words(word: str) -> str:
        return f"a {_RANGES[word].word.replace('-', ' ')}" * is_stated

    flag = Flag(
        "range", ["short"], "short", words, label=lambda w: w.replace("-", " ").capitalize()
    )
    bands = list(map(band, pieces_of(given))) if given is not None else []
    return flag if given is None else varying(flag, given, bands, "Range")


def _unstated(flag: Flag) -> Flag:
    """For one that counts only if a house rule says so."""
    return flag._replace(words=lambda value: flag.words(value) * (value != flag.usual))


def _zones_flag(test: str, given: Numbers) -> Flag:
    is_moving = test in ("dodge", "leap")
    most, place = (moves.MAX_ZONES, "into") if is_moving else (handling.MAX_ZONES, "in")

    def words(zones: int) -> str:
        return f"{place} {number_of(zones, 'tackle zone')}" * (test != "rush")

    return number_flag("zones", given, range(most + 1), 0, "Tackle zones", words)


def _stat_flags(test: str, edition: Edition, ag: Numbers, pa: Numbers) -> list[Flag]:
    if pa is not None and not edition.has_target_numbers:
        raise InputError(f"{edition.name} has no PA. Give --ag, or another --edition.")
    agility = stat_flag(edition, "ag", ag, USUAL.ag)
    passing = number_flag("pa", pa, range(1, D6 + 1), USUAL.pa, "PA", "PA {}+".format, "{}+".format)
    uses_pa = test == "pass" and edition.has_target_numbers
    return [
        _unstated(agility) if uses_pa or test == "rush" else agility,
        passing if uses_pa else _unstated(passing),
    ]


def _times_flag(test: str, given: Numbers) -> Flag:
    most = moves.MAX_DODGES if test == "dodge" else MAX_RUSHES
    flag = number_flag(
        "times", given, range(1, most + 1), 1, "In a row", lambda n: f"{n} in a row" * (n > 1)
    )
    return flag._replace(usual=None)


def _zones_on_a_run(zones: Flag) -> Flag:
    if not 1 <= min(zones.values) <= max(zones.values) <= moves.MAX_ZONES_ON_A_RUN:
        raise InputError(
            "a dodge is followed by another only if it ends in a tackle zone. With times, give "
            f"zones from 1 to {moves.MAX_ZONES_ON_A_RUN}."
        )
    return zones._replace(usual=None)


def _stage(test: str, fixture: Fixture, cell: Cell) -> Scene:
    edition, zones = fixture.edition, cell["zones"]
    actors = actors_in(edition, cell)
    if test == "dodge":
        return moves.dodge_scene(fixture, actors, zones, cell["times"])
    if test == "rush":
        return moves.rush_scene(fixture, actors, cell["times"])
    if test == "leap":
        needed = () if Switch.JUMPING in edition.switches else (Talent(Skill.LEAP),)
        player = replace(actors.player, skills=(*needed, *actors.player.skills))
        return moves.leap_scene(fixture, replace(actors, player=player), zones)
    if test == "pick-up":
        return handling.pick_up_scene(fixture, actors, zones)
    if test == "catch":
        return handling.catch_scene(
            fixture, actors, zones, _RANGES[cell["range"]], is_bouncing=cell["bouncing"]
        )
    catcher = None
    if "catcher_ag" in cell:
        agility = edition.old_style(Stat.AG, cell["catcher_ag"])
        catcher = Profile(ag=agility, skills=cell["catcher_skill"])
    squares = handling.longest_pass(fixture, _RANGES[cell["range"]])
    return handling.pass_scene(fixture, actors, zones, squares, catcher)


def _refuse_strays(test: str, **given: object) -> None:
    homes = {"times": ("dodge", "rush"), "bouncing": ("catch",), "ball": _MOVES}
    for name, value in given.items():
        if value not in (None, False) and test not in (tests := homes.get(name, ("pass",))):
            raise InputError(f"odds {test} takes no {name}. That is for: {', '.join(tests)}.")


def set_test(
    test: str,
    asked: Question,
    *,
    ag: Numbers = None,
    pa: Numbers = None,
    st: Numbers = None,
    zones: Numbers = None,
    range: Numbers = None,
    times: Numbers = None,
    ball: bool = False,
    bouncing: bool = False,
    catcher_ag: Numbers = None,
    catcher_skill: Names = None,
    skill: Names = None,
    their_skill: Names = None,
    reroll: int = 0,
    visitor: bool = False,
    with_: Names = None,
) -> SetPiece:
    _refuse_strays(
        test,
        times=times,
        ball=ball,
        bouncing=bouncing,
        catcher_ag=catcher_ag,
        catcher_skill=catcher_skill,
    )
    ground = asked.ground(with_)
    edition, situation = ground.fixture.edition, _SITUATIONS[test]
    flags = [*_stat_flags(test, edition, ag, pa), strength_flag("st", st, "ST", is_stated=False)]
    flags += [
        _range_flag(range, is_stated=test == "pass" or range is not None),
        _zones_flag(test, zones),
    ]
    if test in ("dodge", "rush"):
        flags.append(_times_flag(test, times))
    if test == "dodge" and max(flags[-1].values) > 1:
        flags[-2] = _zones_on_a_run(flags[-2])
    if test == "catch":
        flags.append(switch_flag("bouncing", bouncing, "a bouncing ball", "an accurate pass"))
    if test == "leap" and Switch.JUMPING not in edition.switches:
        situation = "A player with Leap leaps over a prone opponent."
    if test == "leap" and their_skill:
        situation += " Another marks him as he takes off."
    flags += [ball_flag("ball", ball, "he")] * (test in _MOVES)
    flags += player_flags(skill, their_skill, reroll, visitor)
    if catcher_ag is not None or catcher_skill:
        flags.append(stat_flag(edition, "catcher_ag", catcher_ag, USUAL.ag, "the catcher's"))
        flags.append(skills_flag("catcher_skill", catcher_skill, "who has"))
    title = test.capitalize()
    return SetPiece(title, ground, flags, lambda *both: [_stage(test, *both)], situation)
